//! The cards, the bets and the pots.

use paiyou_rules::holdem::{Format, Player};
use paiyou_rules::holdem2::View;
use paiyou_rules::{Card, Chips, MAX_SEATS, Seat};

use super::names::{act_name, category_name};
use super::result::{shown_best, winning_cards, won};
use crate::look::Tone;
use crate::table::{CardPlace, Cards, Glow, Ink, NotePlace, Placed, Scene, Spot};
use crate::tr;

pub(super) fn lay_out(view: &View, scene: &mut Scene<'_>) {
    let table = &view.base.table;
    let winning = winning_cards(view);
    for (seat, player) in (0..).zip(&table.players) {
        light(lay_held(view, seat, player, scene), &winning);
        note_seat(view, seat, player, scene);
    }
    scene.outline(CardPlace::Board, 5);
    let board = Cards::piled(0, table.board.iter().copied().map(Some));
    light(scene.lay(CardPlace::Board, board), &winning);
    note_pots(view, scene);

    let blinds = table.blinds;
    let mut text = tr!("holdem-blinds", small = blinds.small, big = blinds.big);
    if blinds.ante > 0 {
        text = format!("{text} · {}", tr!("holdem-ante", ante = blinds.ante));
    }
    scene.note(NotePlace::Blinds, Ink::Plain, text);
}

fn light(cards: &mut [Placed], winning: &[Card]) {
    if winning.is_empty() {
        return;
    }
    for card in cards {
        card.glow = if card.face.is_some_and(|face| winning.contains(&face)) {
            Glow::Lit
        } else {
            Glow::Dim
        };
    }
}

fn lay_held<'s>(
    view: &View,
    seat: Seat,
    player: &Player,
    scene: &'s mut Scene<'_>,
) -> &'s mut [Placed] {
    let known = if view.base.seat == Some(seat) { view.base.hand } else { player.shown };
    let is_open = !known.is_empty();
    let faces = if is_open {
        known.to_vec().into_iter().rev().map(Some).collect()
    } else if player.folded {
        Vec::new()
    } else {
        vec![None; 2]
    };
    let cards = Cards { exit: Some(Spot::Deck), ..Cards::piled(0, faces).of(seat) };
    let laid = scene.lay(CardPlace::Pocket { seat, is_open }, cards);
    if player.folded {
        for card in laid.iter_mut() {
            card.glow = Glow::Dim;
        }
    }
    laid
}

fn note_seat(view: &View, seat: Seat, player: &Player, scene: &mut Scene<'_>) {
    let table = &view.base.table;
    let marks = scene.marks(seat);
    marks.stack = Some(player.stack);
    marks.out = player.folded;
    if table.rebought.contains(seat)
        && table.board.is_empty()
        && player.shown.is_empty()
        && table.rules.format == Format::Cash
    {
        marks.role = Some((tr!("game-refilled"), Tone::Secondary));
    }
    if table.button == seat {
        scene.note(NotePlace::Button(seat), Ink::Token, tr!("holdem-button"));
    }
    if view.base.seat == Some(seat)
        && !player.folded
        && let Some(best) = view.base.best_of(seat)
    {
        scene.note(NotePlace::BestHand(seat), Ink::Gold, category_name(&best));
    }
    let won = won(view, seat);
    if won > 0 {
        let text = tr!("holdem-took", chips = won);
        scene.note_with_chips(NotePlace::Front(seat), Ink::Gold, text, won);
    } else if view.base.seat != Some(seat)
        && let Some(best) = shown_best(view, seat)
    {
        scene.note(NotePlace::Front(seat), Ink::Plain, category_name(&best));
    } else if view.base.result.is_none() {
        note_last_act(view, seat, player, scene);
    }
}

fn note_last_act(view: &View, seat: Seat, player: &Player, scene: &mut Scene<'_>) {
    let front = NotePlace::Front(seat);
    // A seat that is asked again shows only a bet that still lies before it.
    let is_stale = view.base.table.waiting.contains(seat) && player.bet == 0;
    match view.base.table.last_act(seat).filter(|_| !is_stale) {
        Some(act) if player.bet > 0 && !player.folded => {
            let ink = if act.all_in { Ink::Alarm } else { Ink::Plain };
            let text = format!("{} {}", act_name(view, act), player.bet);
            scene.note_with_chips(front, ink, text, player.bet);
        }
        Some(act) if !player.is_all_in() => scene.note(front, Ink::Plain, act_name(view, act)),
        _ if player.is_all_in() => scene.note(front, Ink::Alarm, tr!("holdem-all-in")),
        _ => {}
    }
}

fn note_pots(view: &View, scene: &mut Scene<'_>) {
    let mut pots: Vec<Chips> = match &view.base.result {
        Some(result) => result.awards.iter().map(|award| award.chips).collect(),
        None => {
            let total = view.total_pot();
            let text = tr!("holdem-pot", chips = total);
            scene.note_with_chips(NotePlace::Pot, Ink::Gold, text, total);
            view.pots().iter().map(|pot| pot.chips).collect()
        }
    };
    // No true hand has more.
    pots.truncate(MAX_SEATS);
    if pots.len() == 1 {
        return;
    }
    for (index, &chips) in pots.iter().enumerate() {
        let text = if index == 0 {
            tr!("holdem-main-pot", chips = chips)
        } else {
            tr!("holdem-side-pot", chips = chips)
        };
        let place = NotePlace::PotShare { index, count: pots.len() };
        scene.note_with_chips(place, Ink::Plain, text, chips);
    }
}
