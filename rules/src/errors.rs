//! Why rules, a deal or the text of a move are refused, in any game.

use std::ops::RangeInclusive;

use crate::{BadCard, Card, Seat};

/// House rules that cannot be played.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("the option {option} must be {expected}")]
pub struct BadRules {
    /// Its name in JSON.
    pub option: &'static str,
    /// The values that it may have, in English.
    pub expected: &'static str,
}

impl BadRules {
    pub(crate) fn unless(
        fine: bool,
        option: &'static str,
        expected: &'static str,
    ) -> Result<(), BadRules> {
        if fine { Ok(()) } else { Err(BadRules { option, expected }) }
    }
}

/// Why a hand cannot be dealt.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub enum BadDeal {
    /// The house rules cannot be played.
    #[error(transparent)]
    Rules(#[from] BadRules),
    /// Too few or too many would be dealt in.
    #[error("this game seats {} to {}, not {given}", allowed.start(), allowed.end())]
    Seats {
        /// How many were asked for.
        given: u8,
        /// What the game seats.
        allowed: RangeInclusive<u8>,
    },
    /// This first seat is not among those dealt in.
    #[error("there is no seat {0} to go first")]
    First(Seat),
    /// The deal has more copies of this card than the deck.
    #[error("{0} is dealt more often than the deck holds it")]
    TooOften(Card),
    /// The deck has this card, and the deal lacks it.
    #[error("{0} is missing from the deal")]
    Missing(Card),
    /// The start does not fit the rules, the seats or the cards, for this reason.
    #[error("the start is impossible: {0}")]
    Start(&'static str),
}

/// Text that is not a move of this game.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub enum BadMove {
    /// A word that should be a card is not one.
    #[error(transparent)]
    Card(#[from] BadCard),
    /// The first word is no move. Holds a list of the game's moves.
    #[error("not a move of this game, which has: {0}")]
    Unknown(&'static str),
    /// The move is known, but what follows it is wrong in this way.
    #[error("the move is malformed: {0}")]
    Malformed(&'static str),
}
