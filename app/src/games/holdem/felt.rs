//! The cards, the bets and the pots.

use paiyou_rules::holdem::{Category, Deed, Format, Player};
use paiyou_rules::holdem2::View;
use paiyou_rules::{Card, Chips, MAX_SEATS, Seat};

use super::names::{act_name, category_name, chance_name, hand_name, stakes};
use super::result::{shown_best, shown_by_choice, winning_cards, won};
use crate::look::Tone;
use crate::table::{CardPlace, Cards, Glow, Ink, NotePlace, Placed, Scene, Spot};
use crate::tr;

pub(super) fn lay_out(view: &View, scene: &mut Scene<'_>) {
    let table = &view.base.table;
    let winning = winning_cards(view);
    for (seat, player) in (0..).zip(&table.players) {
        lay_held(view, seat, player, &winning, scene);
        note_seat(view, seat, player, scene);
    }
    scene.outline(CardPlace::Board, 5);
    let board = Cards::piled(0, table.board.iter().copied().map(Some));
    light(scene.lay(CardPlace::Board, board), &winning);
    note_pots(view, scene);
    note_winning_hand(view, scene);
    note_button(view, scene);
    scene.note(NotePlace::Blinds, Ink::Plain, stakes(view));
}

fn note_button(view: &View, scene: &mut Scene<'_>) {
    let around = scene.around;
    let seat = view.base.table.button;
    let Some(chair) = view.posts.dead_button else {
        return scene.note(NotePlace::Button(seat), Ink::Token, tr!("holdem-button"));
    };
    // A replay has no chairs but those of its seats.
    let is_drawn = usize::from(chair) < around.chairs.len() && !around.seat_chairs.contains(&chair);
    let place = if is_drawn { NotePlace::DeadButton(chair) } else { NotePlace::Button(seat) };
    scene.note(place, Ink::Token, tr!("holdem-button"));
}

/// It takes the place of the pot, which has been paid.
fn note_winning_hand(view: &View, scene: &mut Scene<'_>) {
    let Some(main) = view.base.result.as_ref().and_then(|result| result.awards.first()) else {
        return;
    };
    let Some(best) = main.shares.first().and_then(|(seat, _)| shown_best(view, *seat)) else {
        return;
    };
    let hand = hand_name(&best);
    let text = match main.shares.len() {
        1 => tr!("holdem-winning-hand", hand = hand),
        _ => tr!("holdem-splitting-hand", hand = hand),
    };
    scene.note(NotePlace::Pot, Ink::Gold, text);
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

fn lay_held(view: &View, seat: Seat, player: &Player, winning: &[Card], scene: &mut Scene<'_>) {
    let chosen = shown_by_choice(view, seat, scene.around);
    let known = if view.base.seat == Some(seat) { view.base.hand } else { player.shown | chosen };
    let is_open = !known.is_empty();
    let mut faces: Vec<_> = known.to_vec().into_iter().rev().map(Some).collect();
    if is_open || !player.folded {
        faces.resize(2, None);
    }
    let cards = Cards { exit: Some(Spot::Deck), ..Cards::piled(0, faces).of(seat) };
    let laid = scene.lay(CardPlace::Pocket { seat, is_open }, cards);
    if chosen.is_empty() {
        light(laid, winning);
        for card in laid.iter_mut().filter(|_| player.folded) {
            card.glow = Glow::Dim;
        }
    }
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
    if view.base.seat == Some(seat)
        && !player.folded
        && let Some(best) = view.base.best_of(seat)
        && (best.category > Category::HighCard || !table.board.is_empty())
    {
        scene.note(NotePlace::BestHand(seat), Ink::Gold, category_name(&best));
    }
    let won = won(view, seat);
    let chances = &scene.picks.chances;
    if let Some(&chance) = chances.iter().find(|chance| chance.seat == seat) {
        let is_ahead = chances.iter().all(|other| other.share <= chance.share);
        let ink = if is_ahead { Ink::Gold } else { Ink::Plain };
        scene.note(NotePlace::Front(seat), ink, chance_name(chance));
    } else if won > 0 {
        scene.note(NotePlace::Front(seat), Ink::Gold, tr!("holdem-took", chips = won));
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
    let dead = view.posts.dead.get(usize::from(seat)).filter(|_| seat != view.posts.big_blind);
    let missed_small = dead.copied().unwrap_or(0);
    // A seat that is asked again shows only a bet that still lies before it.
    let is_stale = view.base.table.waiting.contains(seat) && player.bet == 0;
    match view.base.table.last_act(seat).filter(|_| !is_stale) {
        Some(act) if player.bet > 0 && !player.folded => {
            let ink = if act.all_in { Ink::Alarm } else { Ink::Plain };
            // A check has no amount, though the blind still lies there.
            let name = match act.deed {
                Deed::Check => format!("{} ·", act_name(view, act)),
                _ => act_name(view, act),
            };
            let mut text = format!("{name} {}", player.bet);
            if act.deed == Deed::BigBlind && missed_small > 0 {
                text = format!("{text}+{missed_small}");
            }
            scene.note_with_chips(front, ink, text, player.bet);
        }
        Some(act) if !player.is_all_in() => scene.note(front, Ink::Plain, act_name(view, act)),
        _ if player.is_all_in() => scene.note(front, Ink::Alarm, tr!("holdem-all-in")),
        None if missed_small > 0 && view.base.table.board.is_empty() => {
            let text = format!("{} {missed_small}", tr!("holdem-dead-post"));
            scene.note(front, Ink::Plain, text);
        }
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
