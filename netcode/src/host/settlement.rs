//! The only way that a score changes.

use serde::{Deserialize, Serialize};

use crate::Millis;
use crate::protocol::{AccountId, HandId};

/// One line of the ledger: a hand, or the penalty for fleeing one.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Settlement {
    /// Counts from 1, so that none is applied twice.
    pub number: u64,
    /// When it was made.
    pub time: Millis,
    /// The hand that ended, or was fled.
    pub hand: HandId,
    /// The game's id.
    pub game: String,
    /// Whether a bot was dealt in. Such hands count apart.
    pub with_bots: bool,
    /// Whether it is a penalty.
    pub flight: bool,
    /// One for each person.
    pub postings: Vec<Posting>,
    /// The other side of dealers, bots and penalties. With the postings it sums to zero.
    pub house: i64,
}

/// One person's part of a [`Settlement`].
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Posting {
    /// Whose score changes.
    pub account: AccountId,
    /// By how much.
    pub points: i64,
    /// Whether it counts as a win.
    pub won: bool,
}
