//! A hand in the Poker Hand History format (PHH), which poker tools read.

use std::fmt::Write;

use super::{Deed, Event, Holdem, Table};
use crate::{Card, Chips, Game, Record, Seat};

/// A finished hand as PHH text, with `????` for hole cards that the record lacks. `names` are by
/// seat, and are left out unless there is one for each. `None` for any other or a faulty record.
pub fn phh(record: &Record, names: &[String]) -> Option<String> {
    let replay = record
        .replay::<Holdem>()
        .ok()
        .filter(|it| record.game == Holdem::ID && it.fault.is_none())?;
    let (game, deck) = (&replay.frames.last()?.0, record.cards().ok()?);
    let (table, scores) = (&game.table, game.outcome()?.scores);
    // PHH numbers the players from the button's left.
    let order: Vec<usize> = table.round_from(table.button).map(usize::from).collect();
    let dealt = order.iter().zip(1..).map(|(&seat, player)| {
        let cards = deck[2 * seat..][..2]
            .iter()
            .map(|card| card.map_or("??".to_owned(), |it| it.to_string()));
        format!("d dh p{player} {}", cards.collect::<String>())
    });
    let actions = dealt.chain(actions(table, &replay.frames));
    let stack = |seat: usize| table.players[seat].stack as i64;
    let blinds: Vec<Chips> = [table.blinds.small, table.blinds.big]
        .into_iter()
        .chain([0; 8])
        .take(order.len())
        .collect();
    let mut lines = vec![
        "variant = \"NT\"".to_owned(),
        "ante_trimming_status = true".to_owned(),
        format!("antes = {:?}", vec![table.blinds.ante; order.len()]),
        format!("blinds_or_straddles = {blinds:?}"),
        format!("min_bet = {}", table.blinds.big),
        format!(
            "starting_stacks = {:?}",
            Vec::from_iter(order.iter().map(|&seat| stack(seat) - scores[seat]))
        ),
        format!(
            "actions = [\n{}]",
            String::from_iter(actions.map(|it| format!("  {},\n", quoted(&it))))
        ),
        format!("finishing_stacks = {:?}", Vec::from_iter(order.iter().map(|&seat| stack(seat)))),
    ];
    if names.len() == order.len() {
        let players = Vec::from_iter(order.iter().map(|&seat| quoted(&names[seat])));
        lines.push(format!("players = [{}]", players.join(", ")));
    }
    Some(lines.join("\n") + "\n")
}

/// Whether any other seat could put in more than the present bet. If none could, a raise is a call
/// in effect, and PHH's readers allow only the call.
fn can_be_called(table: &Table, raiser: Seat) -> bool {
    let deeper = table.seats_where(|it| !it.folded && it.bet + it.stack > table.bet);
    deeper.iter().any(|seat| seat != raiser)
}

fn actions(table: &Table, frames: &[(Holdem, Vec<Event>)]) -> Vec<String> {
    let player = |seat: Seat| (seat + table.seats() - table.button - 1) % table.seats() + 1;
    let joined = |cards: &[Card]| cards.iter().map(Card::to_string).collect::<String>();
    let mut board = Vec::new();
    let action = |(before, event): (&Table, &Event)| match event {
        Event::Acted(act) => Some(match act.deed {
            Deed::SmallBlind | Deed::BigBlind => return None,
            Deed::Fold => format!("p{} f", player(act.seat)),
            Deed::Check | Deed::Call => format!("p{} cc", player(act.seat)),
            Deed::Raise if !can_be_called(before, act.seat) => format!("p{} cc", player(act.seat)),
            Deed::Bet | Deed::Raise => format!("p{} cbr {}", player(act.seat), act.to),
            Deed::Muck => format!("p{} sm", player(act.seat)),
        }),
        Event::Shown { seat, cards } => {
            Some(format!("p{} sm {}", player(*seat), joined(&cards.to_vec())))
        }
        // A run-out turns the flop card by card, but PHH has it as one action.
        Event::Board { cards } => {
            board.extend_from_slice(cards);
            let street = if board.len() == 3 { &board } else { cards };
            (board.len() >= 3).then(|| format!("d db {}", joined(street)))
        }
        _ => None,
    };
    let befores = frames.iter().take(1).chain(frames).map(|(game, _)| &game.table);
    let events = befores
        .zip(frames)
        .flat_map(|(before, (_, events))| events.iter().map(move |it| (before, it)));
    events.filter_map(action).collect()
}

/// A TOML string.
fn quoted(text: &str) -> String {
    let mut quoted = String::from('"');
    for sign in text.chars() {
        if sign.is_control() || matches!(sign, '"' | '\\') {
            let _ = write!(quoted, "\\u{:04X}", u32::from(sign));
        } else {
            quoted.push(sign);
        }
    }
    quoted + "\""
}
