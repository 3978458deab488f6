//! The order of a hand, and the plays in it.

use std::cmp::Reverse;

use paiyou_rules::tractor::{Group, Lead, Pile, Trump, View, parts};
use paiyou_rules::{Card, Suit};

use crate::games::words::suit_place;

/// The plain suits after the trumps, such that black and red alternate.
pub(super) fn groups(trump: Trump) -> Vec<Group> {
    use Suit::*;
    let plain: &[Suit] = match trump.suit {
        None => &Suit::ALTERNATING,
        Some(Spades) => &[Hearts, Clubs, Diamonds],
        Some(Hearts) => &[Spades, Diamonds, Clubs],
        Some(Clubs) => &[Hearts, Spades, Diamonds],
        Some(Diamonds) => &[Spades, Hearts, Clubs],
    };
    std::iter::once(Group::Trumps).chain(plain.iter().copied().map(Group::Plain)).collect()
}

/// Trumps first, and each group from high to low.
pub(super) fn sorted(cards: Pile, trump: Trump) -> Vec<Card> {
    let groups = groups(trump);
    let mut cards = Vec::from(cards);
    cards.sort_by_key(|&card| {
        let group = groups.iter().position(|&group| group == trump.group(card));
        (group, Reverse(trump.power(card)), suit_place(card))
    });
    cards
}

/// A sample, since a throw or a discard can be almost any cards.
pub(super) fn plays_among(view: &View, cards: &[Card]) -> Vec<Vec<Card>> {
    let pool: Pile = cards.iter().copied().collect();
    let trump = view.table.trump;
    let plays = match view.table.lead() {
        Some(lead) => {
            let mut plays = follows(&lead, pool, trump);
            plays.retain(|&play| lead.check_follow(view.hand, play).is_ok());
            plays
        }
        None => {
            let suits = Group::ALL.map(|group| pool.within(trump.members(group)));
            let parts = suits.into_iter().flat_map(|suit| parts(suit, trump)).map(|it| it.cards);
            pool.faces().iter().map(Pile::only).chain(parts).collect()
        }
    };
    plays.into_iter().map(Vec::from).collect()
}

/// The lowest follow from `pool`; and for each card, the lowest and the highest that have it, both
/// with its twin and without, and one that does without it.
fn follows(lead: &Lead, pool: Pile, trump: Trump) -> Vec<Pile> {
    const DECISIVE: i32 = 100_000;
    let height = |card: Card| i32::from(trump.power(card)) * 64 + i32::from(card.index());
    let mut plays = vec![lead.follow(pool, height)];
    for wanted in pool.faces().iter() {
        let cost = |own: i32, sign: i32| {
            move |card: Card| if card == wanted { own } else { sign * height(card) }
        };
        let without_twin = (pool - Pile::only(wanted)).union(Pile::only(wanted));
        for pool in [pool, without_twin] {
            plays.push(lead.follow(pool, cost(-DECISIVE, 1)));
            plays.push(lead.follow(pool, cost(-DECISIVE, -1)));
        }
        plays.push(lead.follow(pool, cost(DECISIVE, 1)));
    }
    plays
}
