//! How cards count toward 21, in both games that do.

use serde::{Deserialize, Serialize};

use crate::{Card, Rank};

/// What some cards count toward 21.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Total {
    /// With one ace as 11, where that does not pass 21.
    pub points: u8,
    /// An ace is counting 11.
    pub soft: bool,
}

impl Total {
    /// 1 for an ace, 10 for a face.
    pub fn pips(card: Card) -> u8 {
        match card.rank() {
            Some(Rank::Ace) => 1,
            Some(rank) => (rank as u8 + 2).min(10),
            None => 0,
        }
    }

    /// The best count of `cards`.
    pub fn of<'a>(cards: impl IntoIterator<Item = &'a Card>) -> Total {
        cards.into_iter().fold(Total::default(), |total, &card| total.plus(Total::pips(card)))
    }

    /// The total after one more card, worth [`Total::pips`].
    pub const fn plus(self, pips: u8) -> Total {
        let hard = self.points.saturating_sub(if self.soft { 10 } else { 0 }).saturating_add(pips);
        let soft = (self.soft || pips == 1) && hard <= 11;
        Total { points: if soft { hard + 10 } else { hard }, soft }
    }

    /// Whether it is over 21.
    pub const fn is_bust(self) -> bool {
        self.points > 21
    }
}

/// Ranks winning hands by their total, and then by their number of cards.
pub(crate) fn merit(cards: &[Card]) -> u32 {
    32 * u32::from(Total::of(cards).points) + cards.len() as u32
}
