//! The order of the cards, the shapes that they make, and the listing of a hand's plays.

use std::cmp::Reverse;

use serde::{Deserialize, Serialize};

use super::{Flushes, Rules, Straights};
use crate::doudizhu::{ACE, Ranks, TWO, rank_of};
use crate::{Card, CardSet, Rank, Suit};

/// A card's place from 0 for 3♦ to 51 for 2♠: four times its rank, plus its suit.
pub const fn power(card: Card) -> u8 {
    4 * rank_of(card) + [3, 2, 0, 1][card.index() as usize % 4]
}

/// `cards` from high to low.
pub fn sorted(cards: CardSet) -> Vec<Card> {
    let mut cards = cards.to_vec();
    cards.sort_by_key(|&card| Reverse(power(card)));
    cards
}

/// `cards` from spades to diamonds, each suit from high to low.
pub fn sorted_by_suit(cards: CardSet) -> Vec<Card> {
    let mut cards = sorted(cards);
    cards.sort_by_key(|&card| Reverse(power(card) % 4));
    cards
}

/// The cards of a rank, counted from 0 for the 3s.
fn of_rank(cards: CardSet, rank: u8) -> CardSet {
    cards & CardSet::of_rank(Rank::ALL[usize::from(rank + 1) % 13])
}

fn top_power(cards: CardSet) -> u8 {
    cards.iter().map(power).max().unwrap_or(0)
}

/// The five-card shapes are in rising order.
#[derive(
    Clone,
    Copy,
    Debug,
    PartialEq,
    Eq,
    PartialOrd,
    Ord,
    Serialize,
    Deserialize,
    strum::IntoStaticStr,
    strum::VariantArray,
)]
#[serde(rename_all = "kebab-case")]
#[strum(serialize_all = "kebab-case")]
pub enum Shape {
    /// 单张: one card.
    Single,
    /// 对子: two of a rank.
    Pair,
    /// 三条: three of a rank.
    Triple,
    /// 顺子: five ranks in a row.
    Straight,
    /// 同花: five of a suit.
    Flush,
    /// 葫芦: a triple and a pair.
    FullHouse,
    /// 铁支: four of a rank, and any fifth card.
    FourAndOne,
    /// 同花顺: a straight in one suit.
    StraightFlush,
}

/// Cards that make a shape.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Play {
    /// One, two, three or five.
    pub cards: CardSet,
    /// Orders plays of five cards before their height does.
    pub shape: Shape,
    /// Orders the plays of one shape, from 0 to 51.
    pub height: u8,
}

impl Straights {
    /// Each straight's ranks, lowest first, and the rank whose suit breaks a tie.
    fn runs(self) -> impl Iterator<Item = (Ranks, u8)> {
        const FIVE: u8 = 2;
        const SIX: u8 = 3;
        let from_ace = Ranks::run(FIVE, 3) + Ranks::run(TWO, 2);
        let from_two = Ranks::run(SIX, 4) + Ranks::one(TWO);
        let low = (self == Straights::Poker).then_some([(from_ace, FIVE), (from_two, SIX)]);
        let high = (self == Straights::Cantonese).then_some([(from_two, TWO), (from_ace, TWO)]);
        let plain = (4..=ACE).map(|top| (Ranks::run(top, 5), top));
        low.into_iter().flatten().chain(plain).chain(high.into_iter().flatten())
    }
}

impl Play {
    /// What `cards` make under `rules`; `None` if they make no shape.
    pub fn read(cards: CardSet, rules: &Rules) -> Option<Play> {
        let ranks = Ranks::of(cards);
        let (shape, height) = match (cards.len(), ranks.with_at_least(1).len()) {
            _ if !CardSet::SUITED.includes(cards) => return None,
            (1, 1) => (Shape::Single, top_power(cards)),
            (2, 1) => (Shape::Pair, top_power(cards)),
            (3, 1) => (Shape::Triple, top_power(cards)),
            (5, 2) => {
                let is_four = !ranks.with_at_least(4).is_empty();
                let shape = if is_four { Shape::FourAndOne } else { Shape::FullHouse };
                (shape, 4 * ranks.with_at_least(3).lowest()?)
            }
            (5, 5) => read_five_ranks(cards, rules)?,
            _ => return None,
        };
        Some(Play { cards, shape, height })
    }

    /// Whether this may follow `other`: as many cards, and higher.
    pub fn beats(self, other: Play) -> bool {
        self.cards.len() == other.cards.len()
            && (self.shape, self.height) > (other.shape, other.height)
    }

    /// The cards as people lay them: the largest group first, and a run in its order.
    pub fn in_order(self) -> Vec<Card> {
        let ranks = Ranks::of(self.cards);
        let mut cards = sorted(self.cards);
        cards.sort_by_key(|&card| Reverse(ranks.count(rank_of(card))));
        if matches!(self.shape, Shape::Straight | Shape::StraightFlush) && ranks.count(TWO) > 0 {
            cards.sort_by_key(|&card| Reverse((rank_of(card) + 2) % 13));
        }
        cards
    }
}

fn read_five_ranks(cards: CardSet, rules: &Rules) -> Option<(Shape, u8)> {
    let is_flush = Suit::ALL.into_iter().any(|suit| CardSet::of_suit(suit).includes(cards));
    let run = (0..).zip(rules.straights.runs()).find(|(_, (ranks, _))| *ranks == Ranks::of(cards));
    if let Some((place, (_, decider))) = run {
        let shape = if is_flush { Shape::StraightFlush } else { Shape::Straight };
        return Some((shape, 4 * place + top_power(of_rank(cards, decider)) % 4));
    }
    let top = top_power(cards);
    let height = if rules.flushes == Flushes::Rank { top } else { 13 * (top % 4) + top / 4 };
    is_flush.then_some((Shape::Flush, height))
}

/// Calls `found` with `chosen` and each `count` cards of `pool`.
fn choose(mut pool: CardSet, count: usize, chosen: CardSet, found: &mut impl FnMut(CardSet)) {
    if count == 0 {
        return found(chosen);
    }
    while pool.len() >= count
        && let Some(card) = pool.iter().next()
    {
        pool.remove(card);
        choose(pool, count - 1, chosen | CardSet::only(card), found);
    }
}

/// Calls `found` with `chosen` and one card of `hand` for each of `ranks`.
fn one_of_each(hand: CardSet, ranks: Ranks, chosen: CardSet, found: &mut impl FnMut(CardSet)) {
    let Some(rank) = ranks.lowest() else { return found(chosen) };
    for card in of_rank(hand, rank).iter() {
        one_of_each(hand, ranks - Ranks::one(rank), chosen | CardSet::only(card), found);
    }
}

/// Calls `found` once with each play of `hand` that beats `lead`, or with all for a leader.
/// Allocates nothing.
pub fn for_each_play(
    hand: CardSet,
    lead: Option<Play>,
    rules: &Rules,
    mut found: impl FnMut(Play),
) {
    // A straight flush comes up as a straight and as a flush; it is taken as the first.
    let mut offer = |cards, skipped: Option<Shape>| {
        if let Some(play) = Play::read(cards, rules)
            && Some(play.shape) != skipped
            && lead.is_none_or(|lead| play.beats(lead))
        {
            found(play);
        }
    };
    let wanted = |size: usize| lead.is_none_or(|lead| lead.cards.len() == size);
    let ranks = Ranks::of(hand & CardSet::SUITED);
    for size in (1..=3).filter(|&size| wanted(size)) {
        for rank in ranks.with_at_least(size as u8).iter() {
            choose(of_rank(hand, rank), size, CardSet::EMPTY, &mut |cards| offer(cards, None));
        }
    }
    if !wanted(5) {
        return;
    }
    for (run, _) in rules.straights.runs().filter(|(run, _)| ranks.includes(*run)) {
        one_of_each(hand, run, CardSet::EMPTY, &mut |cards| offer(cards, None));
    }
    for suit in Suit::ALL {
        let suited = hand & CardSet::of_suit(suit);
        choose(suited, 5, CardSet::EMPTY, &mut |cards| offer(cards, Some(Shape::StraightFlush)));
    }
    for size in [3, 4] {
        for rank in ranks.with_at_least(size as u8).iter() {
            choose(of_rank(hand, rank), size, CardSet::EMPTY, &mut |body| {
                for other in ranks.iter().filter(|&other| other != rank) {
                    choose(of_rank(hand, other), 5 - size, body, &mut |cards| offer(cards, None));
                }
            });
        }
    }
}
