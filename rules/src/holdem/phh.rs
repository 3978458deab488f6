//! A hand in the Poker Hand History format (PHH), which poker tools read.

use std::fmt::Write;

use super::{Deed, Event, Holdem, Illegal, Move, Phase, Poker, Table};
use crate::{Action, Card, Chips, Events, Game, Record, Seat, Seats};

/// A finished hand as PHH text, with `????` for hole cards that the record lacks. `names` are by
/// seat, and are left out unless there is one for each. `None` for any other or a faulty record.
///
/// Also `None` for a hand that PHH's readers would play out to other stacks. Their rules differ
/// from ours in what it costs to call a short big blind, and in who gets a split pot's odd chips.
pub fn phh(record: &Record, names: &[String]) -> Option<String> {
    write_phh(record, names, |game: &Holdem| {
        let blinds = game.table.blinds;
        let mut forced = Forced::antes_of(&game.table);
        forced.blinds[0] = blinds.small as i64;
        forced.blinds[1] = blinds.big as i64;
        Some(forced)
    })
}

/// A hand's forced bets as PHH lists them: from the button's left, but with two seats from the button.
pub(crate) struct Forced {
    pub(crate) antes: Vec<Chips>,
    /// A latecomer's post is negative, so that the betting does not start after it.
    pub(crate) blinds: Vec<i64>,
}

impl Forced {
    /// The ante that every seat pays, and no blinds yet.
    pub(crate) fn antes_of(table: &Table) -> Forced {
        let seats = table.players.len();
        Forced { antes: vec![table.blinds.ante; seats], blinds: vec![0; seats] }
    }
}

/// `forced` gets the hand as it was dealt, and says `None` if PHH cannot tell its forced bets.
pub(crate) fn write_phh<G: Poker>(
    record: &Record,
    names: &[String],
    forced: impl FnOnce(&G) -> Option<Forced>,
) -> Option<String> {
    let replay =
        record.replay::<G>().ok().filter(|it| record.game == G::ID && it.fault.is_none())?;
    let Forced { antes, blinds } = forced(&replay.frames.first()?.0)?;
    let frames: Vec<(Holdem, Vec<Event>)> =
        replay.frames.into_iter().map(|(game, events)| (game.hand().clone(), events)).collect();
    let game = &frames.last()?.0;
    let deck = record.cards().ok()?;
    let table = &game.table;
    let scores = game.outcome()?.scores;
    let as_read = play_as_read(&frames, &record.steps)?;
    if !table.players.iter().map(|player| player.stack).eq(stacks_as_read(&as_read)?) {
        return None;
    }
    // PHH numbers the players from the button's left.
    let order: Vec<usize> = table.round_from(table.button).map(usize::from).collect();
    let dealt = order.iter().zip(1..).map(|(&seat, player)| {
        let cards = deck[2 * seat..][..2]
            .iter()
            .map(|card| card.map_or("??".to_owned(), |it| it.to_string()));
        format!("d dh p{player} {}", cards.collect::<String>())
    });
    let actions = dealt.chain(actions(table, &frames));
    let stack = |seat: usize| table.players[seat].stack as i64;
    let mut lines = vec![
        "variant = \"NT\"".to_owned(),
        format!("ante_trimming_status = {}", game.dead_chips() == 0),
        format!("antes = {antes:?}"),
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

/// The hand as PHH's readers play it: where the big blind is short, a call matches only the
/// largest blind that was posted. `None` if a move is then out of turn, or too small a raise.
fn play_as_read(frames: &[(Holdem, Vec<Event>)], steps: &[Action]) -> Option<Holdem> {
    let mut game = frames.first()?.0.clone();
    if game.table.phase == Phase::Betting {
        game.table.bet = game.table.players.iter().map(|player| player.bet).max()?;
    }
    let mut events = Events::<Holdem>::kept();
    for (step, (before, _)) in steps.iter().zip(frames) {
        let Action::Move { seat, text } = step else {
            game.advance(&mut events);
            continue;
        };
        let mv = match text.parse().ok()? {
            Move::Raise(_) if !can_be_called(&before.table, *seat) => Move::Call,
            mv => mv,
        };
        match game.table.judge(*seat, mv) {
            // PHH has one word for a check and a call, and lets anyone fold.
            Ok(()) | Err(Illegal::NothingToCall) => game.perform(*seat, mv, &mut events),
            Err(_) => return None,
        }
    }
    Some(game)
}

/// The stacks after PHH's readers have paid a finished hand's pots. They join the pots for which
/// the same winning hands are left, and give all of a pot's odd chips to its first winner.
fn stacks_as_read(game: &Holdem) -> Option<Vec<Chips>> {
    let awards = &game.result.as_ref()?.awards;
    let mut unpaid = game.table.clone();
    let mut winners = Seats::NONE;
    for &(seat, chips) in awards.iter().flat_map(|award| &award.shares) {
        unpaid.players[usize::from(seat)].stack -= chips;
        winners.insert(seat);
    }
    let mut stacks: Vec<Chips> = unpaid.players.iter().map(|player| player.stack).collect();
    let left_in = |seats: Seats| seats.iter().filter(|&it| winners.contains(it)).collect::<Seats>();
    let pots = unpaid.pots_with(game.dead_chips());
    let pots: Vec<_> = pots.iter().map(|pot| left_in(pot.seats)).zip(awards).collect();
    for joined in pots.chunk_by(|one, next| one.0 == next.0) {
        let chips: Chips = joined.iter().map(|(_, award)| award.chips).sum();
        let shares = &joined[0].1.shares;
        let count = shares.len() as Chips;
        stacks[usize::from(shares.first()?.0)] += chips % count;
        for &(seat, _) in shares {
            stacks[usize::from(seat)] += chips / count;
        }
    }
    Some(stacks)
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
