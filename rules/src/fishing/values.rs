//! What cards count toward a catch, and what they score.

use crate::{Card, CardSet, Suit};

/// What the values of a catch must add up to.
pub const TARGET: u32 = 14;

/// What a card adds toward fourteen: 1 for an ace, up to 13 for a king.
pub fn value(card: Card) -> u32 {
    card.rank().map_or(0, |rank| (rank as u32 + 1) % 13 + 1)
}

/// ♠ 4, ♥ 3, ♦ 2, ♣ 1.
pub fn points(cards: CardSet) -> u32 {
    let of_suit = |suit: Suit| (4 - suit as u32) * (cards & CardSet::of_suit(suit)).len() as u32;
    Suit::ALL.into_iter().map(of_suit).sum()
}

/// Each part of `hand` but the empty one, with its sum.
pub fn baits(hand: CardSet) -> impl Iterator<Item = (CardSet, u32)> + Clone {
    let next = move |part: &u64| Some(part.wrapping_sub(1) & hand.bits());
    let parts = std::iter::successors(Some(hand.bits()), next).take_while(|&part| part != 0);
    parts.map(CardSet::from_bits).map(|part| (part, part.iter().map(value).sum()))
}
