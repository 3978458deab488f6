//! The house rules, and what one round leaves to the next.

use serde::{Deserialize, Serialize};

use super::Illegal;
use crate::{BadRules, Card, Chips, MAX_SEATS, Seats, Total};

/// The highest limit that a table can set.
const LARGEST_BET: Chips = 1_000_000_000;

/// The house rules, which a table chooses before it deals.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct Rules {
    /// How many make up the shoe, from 1 to 8.
    pub decks: u8,
    /// The dealer draws to a 17 in which an ace counts 11.
    pub hit_soft_17: bool,
    /// A seat may give up its first two cards for half its bet.
    pub surrender: bool,
    /// Even, so that 3 to 2 pays whole chips.
    pub min_bet: Chips,
    /// Even, and at most 10⁹. A double or a split may go beyond it.
    pub max_bet: Chips,
}

impl Default for Rules {
    fn default() -> Rules {
        Rules { decks: 6, hit_soft_17: false, surrender: true, min_bet: 2, max_bet: 100 }
    }
}

impl Rules {
    /// The cards in a full shoe.
    pub const fn shoe_size(&self) -> usize {
        52 * self.decks as usize
    }

    /// What a player sits down with, and gets again on running out.
    pub(crate) const fn buy_in(&self) -> Chips {
        self.max_bet.saturating_mul(2)
    }

    /// Whether the dealer must take another card at `total`.
    pub const fn dealer_draws(&self, total: Total) -> bool {
        total.points < 17 || total.points == 17 && total.soft && self.hit_soft_17
    }

    pub(super) fn validate(&self) -> Result<(), BadRules> {
        let even_from =
            |least, chips: Chips| chips.is_multiple_of(2) && (least..=LARGEST_BET).contains(&chips);
        BadRules::unless((1..=8).contains(&self.decks), "decks", "from 1 to 8")?;
        BadRules::unless(even_from(2, self.min_bet), "min_bet", "even, from 2 to 10^9")?;
        let max_fits = even_from(self.min_bet, self.max_bet);
        BadRules::unless(max_fits, "max_bet", "even, from min_bet to 10^9")
    }

    pub(super) fn judge_bet(&self, chips: Chips) -> Result<Chips, Illegal> {
        if !(self.min_bet..=self.max_bet).contains(&chips) {
            return Err(Illegal::BetOutOfRange);
        }
        if chips.is_multiple_of(2) { Ok(chips) } else { Err(Illegal::OddBet) }
    }
}

/// What a table keeps from one round to the next.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Carry {
    /// By chair.
    pub stacks: [Chips; MAX_SEATS],
    /// The cards that have left the shoe, all of which were shown.
    pub discards: Vec<Card>,
}

/// The chips and the shoe that a round starts from.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct Start {
    /// If empty, every seat has twice the largest bet.
    pub stacks: Vec<Chips>,
    /// The cards that are missing from the shoe. The rest are shuffled anew for each round.
    pub discards: Vec<Card>,
    /// Who had run out, and was given new chips for this round.
    pub refilled: Seats,
}
