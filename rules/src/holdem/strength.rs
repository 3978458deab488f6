//! The worth of a poker hand.

use std::cmp::Reverse;

use serde::{Deserialize, Serialize};

use crate::{Card, CardSet, Rank};

/// The kinds of poker hand, in rising order.
#[derive(
    Clone,
    Copy,
    Debug,
    PartialEq,
    Eq,
    PartialOrd,
    Ord,
    Hash,
    Serialize,
    Deserialize,
    strum::IntoStaticStr,
    strum::VariantArray,
)]
#[serde(rename_all = "kebab-case")]
#[strum(serialize_all = "kebab-case")]
pub enum Category {
    /// 高牌: none of the others.
    HighCard,
    /// 一对: two of a rank.
    Pair,
    /// 两对: two each of two ranks.
    TwoPair,
    /// 三条: three of a rank.
    ThreeOfAKind,
    /// 顺子: five ranks in a row, with the ace high or low.
    Straight,
    /// 同花: five of a suit.
    Flush,
    /// 葫芦: three of one rank and two of another.
    FullHouse,
    /// 四条: all four of a rank.
    FourOfAKind,
    /// 同花顺: a straight in one suit.
    StraightFlush,
    /// 皇家同花顺: ten to ace in one suit.
    RoyalFlush,
}

/// The higher wins, and equals split.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Strength(u16);

impl Strength {
    /// Of the best five among at most seven cards. Jokers, and cards past the seventh, are ignored.
    #[inline]
    pub fn of(cards: CardSet) -> Strength {
        // The evaluator's tables are read unchecked, so it must never see an eighth card.
        let cards = crate::set_bits((cards & CardSet::SUITED).bits()).take(7);
        let hand =
            cards.fold(pokers::Hand::default(), |hand, at| hand + pokers::CARDS[usize::from(at)]);
        Strength(hand.evaluate())
    }

    /// The kind of hand, without the ranks that break a tie.
    pub fn category(self) -> Category {
        let royal = CardSet::of_suit(crate::Suit::Spades)
            & CardSet::from_bits(u64::MAX << (4 * Rank::Ten as u8));
        if self == Strength::of(royal) {
            return Category::RoyalFlush;
        }
        let place = usize::from(self.0 >> pokers::HAND_CATEGORY_SHIFT).saturating_sub(1);
        <Category as strum::VariantArray>::VARIANTS[place]
    }

    /// A number in the same order as the hands.
    pub const fn value(self) -> u16 {
        self.0
    }
}

/// A hand by name, with the cards that make it.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Best {
    /// What the cards make.
    pub category: Category,
    /// Five, or all if there are fewer; the most telling first.
    pub cards: Vec<Card>,
}

impl Best {
    /// Picks the best five of at most seven cards.
    pub fn of(all: CardSet) -> Best {
        let strength = Strength::of(all);
        let mut five = all;
        for card in all.iter() {
            let without = five - CardSet::only(card);
            if five.len() > 5 && Strength::of(without) == strength {
                five = without;
            }
        }
        let category = strength.category();
        let mut cards = five.to_vec();
        let alike = |card: Card| five.iter().filter(|other| other.rank() == card.rank()).count();
        cards.sort_by_key(|&card| Reverse((alike(card), card.rank())));
        let is_run = matches!(category, Category::Straight | Category::StraightFlush);
        if is_run
            && !(five & CardSet::of_rank(Rank::Ace)).is_empty()
            && !(five & CardSet::of_rank(Rank::Two)).is_empty()
        {
            cards.rotate_left(1);
        }
        Best { category, cards }
    }
}
