//! What lies on Tractor's table.

use paiyou_rules::tractor::{Group, KITTY, Phase, Pile, Table, Trick, Trump, View};
use paiyou_rules::{Rank, Seat};

use super::cards::sorted;
use super::names::{level_name, role, strain_name};
use crate::games::words::count_jokers;
use crate::i18n::rank_name;
use crate::look::{Mark, Tone};
use crate::table::{CardPlace, Cards, Count, Glow, Ink, NotePlace, Scene, Spot};
use crate::tr;

pub(super) fn lay_out(view: &View, scene: &mut Scene<'_>) {
    let table = &view.table;
    let trump = table.trump;
    if let Some(seat) = view.seat {
        for card in scene.lay_hand(seat, sorted(view.hand, trump)) {
            card.is_trump = card.face.is_some_and(|face| trump.group(face) == Group::Trumps);
        }
        if table.phase == Phase::Burying {
            scene.mark_new(scene.arrived.concat());
        }
        scene.counter = count_unseen(view);
    }
    for (seat, left) in (0..).zip(table.cards_left) {
        if view.seat != Some(seat) {
            scene.lay_backs(seat, left);
            note_voids(table, seat, scene);
        }
        let marks = scene.marks(seat);
        if table.dealer == Some(seat) {
            marks.hat = Some(Mark::Crown);
        }
        if table.dealer.is_some() {
            let tone = if table.is_attacker(seat) { Tone::Secondary } else { Tone::Primary };
            marks.role = Some((role(table, seat), tone));
        }
    }
    if matches!(table.phase, Phase::Dealing | Phase::Declaring) {
        scene.lay(CardPlace::Kitty, Cards::down(KITTY));
    }
    match table.tricks.last() {
        Some(last) if scene.picks.switch || table.trick.plays.is_empty() => {
            lay_trick(last, trump, scene)
        }
        _ if !table.trick.plays.is_empty() => lay_trick(&table.trick, trump, scene),
        _ => {
            if let Some(standing) =
                table.declarations.last().filter(|_| table.phase != Phase::Playing)
            {
                let cards = Cards::played(standing.seat, standing.cards.iter());
                scene.lay(CardPlace::Play(standing.seat), cards);
            }
        }
    }
    note_trumps(view, scene);
    lay_points(view, scene);
}

/// The suits that `seat` has failed to follow. It is a help to the memory, as the card counter is.
fn note_voids(table: &Table, seat: Seat, scene: &mut Scene<'_>) {
    if !scene.around.card_counter
        || table.phase != Phase::Playing
        || scene.open_hand(seat).is_some()
    {
        return;
    }
    let trump = table.trump;
    let failed = |trick: &Trick| {
        let (_, cards) = trick.by_seat().find(|(player, _)| *player == seat)?;
        let led = trump.common_group(*trick.plays.first()?)?;
        (trump.common_group(cards) != Some(led)).then_some(led)
    };
    let voids: Vec<Group> = table.all_tricks().filter_map(failed).collect();
    if voids.is_empty() {
        return;
    }
    let sign = |group| match group {
        Group::Trumps => tr!("tractor-void-trumps"),
        Group::Plain(suit) => suit.symbol().to_string(),
    };
    let signs: Vec<_> = Group::ALL.into_iter().filter(|it| voids.contains(it)).map(sign).collect();
    let text = tr!("tractor-void", suits = signs.join(" "));
    scene.note_about(NotePlace::Voids(seat), Ink::Token, text, tr!("tractor-void-about"));
}

/// The level and the trumps, in the top left corner.
fn note_trumps(view: &View, scene: &mut Scene<'_>) {
    let table = &view.table;
    let level = level_name(table.trump.level);
    let suit = strain_name(table.trump.suit);
    let trumps = match table.declarations.last() {
        Some(standing) => {
            let mut name = scene.around.nickname(standing.seat);
            if let Some((end, _)) = name.char_indices().nth(6) {
                name.replace_range(end.., "...");
            }
            let shown = if standing.cards.len() > 1 {
                tr!("tractor-by-pair")
            } else {
                tr!("tractor-by-single")
            };
            tr!("tractor-named", level = level, suit = suit, name = name, shown = shown)
        }
        None if matches!(table.phase, Phase::Dealing | Phase::Declaring) => {
            tr!("tractor-unnamed", level = level)
        }
        None => tr!("tractor-trumps", level = level, suit = suit),
    };
    scene.note(NotePlace::Trumps, Ink::Gold, trumps);
    let us = view.seat.unwrap_or(0);
    let ours = level_name(table.level_of(us));
    let theirs = level_name(table.level_of((us + 1) % 4));
    scene.note(NotePlace::Levels, Ink::Plain, tr!("tractor-levels", ours = ours, theirs = theirs));
}

/// The points taken, or the kitty while it is looked at, in the top right corner.
fn lay_points(view: &View, scene: &mut Scene<'_>) {
    let table = &view.table;
    let shows_kitty = !view.kitty.is_empty() && (scene.picks.peek || view.result.is_some());
    let cards = if shows_kitty {
        let text = tr!("tractor-kitty", points = view.kitty.points());
        scene.note(NotePlace::Points, Ink::Plain, text);
        sorted(view.kitty, table.trump)
    } else {
        let points = table.points + table.penalty;
        let ink = if points >= 80 { Ink::Alarm } else { Ink::Gold };
        scene.note(NotePlace::Points, ink, tr!("tractor-points", points = points));
        table.taken()
    };
    scene.lay(CardPlace::Points, Cards::up(cards).coming_from(Spot::Deck));
}

fn lay_trick(trick: &Trick, trump: Trump, scene: &mut Scene<'_>) {
    if trick.points() > 0 {
        let text = tr!("tractor-trick-points", points = trick.points());
        scene.note(NotePlace::TrickPoints, Ink::Plain, text);
    }
    let winner = trick.winner(trump);
    for (seat, cards) in trick.by_seat() {
        let leads = seat == trick.leader;
        let taken_back = if leads { trick.taken_back } else { Pile::EMPTY };
        let shown = [sorted(cards, trump), sorted(taken_back, trump)].concat();
        let place = CardPlace::Trick(seat);
        let tag = NotePlace::LastCard(place, shown.len());
        let laid =
            scene.lay(place, Cards { exit: winner.map(Spot::Seat), ..Cards::played(seat, shown) });
        for card in laid.iter_mut().skip(cards.len()) {
            card.glow = Glow::Dim;
        }
        let is_best = winner == Some(seat) && trick.plays.len() > 1;
        if !taken_back.is_empty() {
            scene.note(tag, Ink::Alarm, tr!("tractor-throw-failed"));
        } else if leads && is_best {
            let text = format!("{} · {}", tr!("tractor-led"), tr!("tractor-highest"));
            scene.note(tag, Ink::Gold, text);
        } else if is_best {
            scene.note(tag, Ink::Gold, tr!("tractor-highest"));
        } else if leads {
            scene.note(tag, Ink::Plain, tr!("tractor-led"));
        }
    }
}

/// The card counter, in the order of the trumps: the jokers, the level, and then from the ace down.
fn count_unseen(view: &View) -> Vec<Count> {
    let unseen = view.unseen();
    let level = view.table.trump.level.0;
    let mut counts =
        count_jokers(|joker| unseen.iter().filter(|&it| it == joker).count() as u8).to_vec();
    let others = Rank::ALL.into_iter().rev().filter(|&rank| rank != level);
    for rank in std::iter::once(level).chain(others) {
        let unseen = unseen.iter().filter(|card| card.rank() == Some(rank)).count() as u8;
        counts.push(Count { name: rank_name(rank).to_owned(), unseen, cards: None, alarm: false });
    }
    counts
}
