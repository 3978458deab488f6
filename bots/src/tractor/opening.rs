//! Before the play: what to declare, and what to bury.

use paiyou_rules::Card;
use paiyou_rules::tractor::{Group, KITTY, Phase, Pile, Trump, View};

use super::normal::keep;

/// Declares a suit that is clearly the hand's longest, and overturns only for a clear gain.
pub(super) fn declaration(view: &View) -> Option<Pile> {
    let table = &view.table;
    let hand = view.hand;
    let trumps =
        |suit| hand.within(Trump { suit, ..table.trump }.members(Group::Trumps)).len() as f32;
    // How many more trumps the hand has than an even share of those dealt so far.
    let surplus = |suit: Option<_>| {
        trumps(suit) - hand.len() as f32 * if suit.is_some() { 36.0 } else { 12.0 } / 108.0
    };
    let suit_of = |cards: &Pile| cards.iter().next().and_then(Card::suit);
    let needed = match table.declarations.last() {
        Some(last) if Some(last.seat) == view.seat => surplus(table.trump.suit).max(0.0),
        Some(last) if view.seat == Some((last.seat + 2) % 4) => {
            surplus(table.trump.suit).max(0.0) + 3.5
        }
        Some(_) => surplus(table.trump.suit).max(-1.0) + 1.5,
        None if table.phase == Phase::Declaring || table.dealer.is_none() => 0.0,
        None => 1.2,
    };
    let open = view.declarations().into_iter().filter(|cards| surplus(suit_of(cards)) >= needed);
    open.min_by(|a, b| surplus(suit_of(b)).total_cmp(&surplus(suit_of(a))))
}

/// Buries the least useful cards. `voiding` is the pull toward emptying short suits, and `caution`
/// what each buried point is feared to cost.
pub(super) fn burial(mut hand: Pile, trump: Trump, voiding: f32, caution: f32) -> Pile {
    let dealt = hand;
    for _ in 0..KITTY {
        let cost = |&card: &Card| {
            let group = trump.group(card);
            let length = hand.within(trump.members(group)).len() as f32;
            let pull = if group == Group::Trumps { -20.0 } else { -voiding * length };
            keep(trump, hand, card) - pull + caution * Pile::only(card).points() as f32
        };
        let cheapest = hand.faces().iter().min_by(|a, b| cost(a).total_cmp(&cost(b)));
        hand = hand - cheapest.into_iter().collect();
    }
    dealt - hand
}
