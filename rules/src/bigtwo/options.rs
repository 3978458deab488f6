//! The house rules.

use serde::{Deserialize, Serialize};

/// The house rules, which a table chooses before it deals.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct Rules {
    /// Where A2345 and 23456 rank.
    pub straights: Straights,
    /// Which of two flushes is higher.
    pub flushes: Flushes,
    /// What the losers' cards cost them.
    pub scoring: Scoring,
}

/// Where the two straights that hold a 2 rank.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Straights {
    /// A2345 and 23456 are the lowest.
    #[default]
    Poker,
    /// 23456 and A2345 are the highest.
    Cantonese,
    /// No straight holds a 2.
    NoTwos,
}

/// What flushes compare by first.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Flushes {
    /// The highest card's rank, and then the suit.
    #[default]
    Rank,
    /// The suit, and then the highest card's rank.
    Suit,
}

/// How the cards left in a hand become a [`Penalty`](super::Penalty).
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Scoring {
    /// Each card counts twice from 8 cards, three times from 10, and four times at 13.
    #[default]
    Mainland,
    /// A point for each card.
    Plain,
}
