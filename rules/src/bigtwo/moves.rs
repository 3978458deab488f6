//! Moves, their notation, and the reasons for refusing one.

use std::fmt;
use std::str::FromStr;

use crate::notation::verb_and_rest;
use crate::{BadMove, CardSet};

/// What a seat may do, written and read in the referee's notation.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Move {
    /// Lets the last play stand. The seat may still play when its turn comes again.
    Pass,
    /// Leads these cards, or beats the last play with them.
    Play(CardSet),
}

impl fmt::Display for Move {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Move::Pass => f.write_str("pass"),
            Move::Play(cards) => write!(f, "play {cards}"),
        }
    }
}

impl FromStr for Move {
    type Err = BadMove;

    fn from_str(text: &str) -> Result<Move, BadMove> {
        let (verb, rest) = verb_and_rest(text);
        match (verb.as_str(), rest) {
            ("pass", "") => Ok(Move::Pass),
            ("play", cards) => cards.parse().map(Move::Play),
            _ => Err(BadMove::Unknown("play CARDS, pass")),
        }
    }
}

/// Why a move is refused. It converts to the referee's error code.
#[derive(
    Clone, Copy, Debug, PartialEq, Eq, thiserror::Error, strum::IntoStaticStr, strum::VariantNames,
)]
#[strum(serialize_all = "kebab-case")]
pub enum Illegal {
    /// It is not this seat's turn.
    #[error("it is not this seat's turn")]
    NotYourTurn,
    /// A play needs at least one card.
    #[error("a play needs at least one card")]
    NoCards,
    /// The seat does not hold all of those cards.
    #[error("the seat does not hold all of those cards")]
    NotHeld,
    /// A play is a single, a pair, a triple or a five-card hand.
    #[error("a play is a single, a pair, a triple or a five-card hand")]
    NoShape,
    /// The first play must contain the lowest card dealt.
    #[error("the first play must contain the lowest card dealt")]
    MustOpenLowest,
    /// A play is beaten only by as many cards.
    #[error("a play is beaten only by as many cards")]
    WrongCount,
    /// The play does not beat the last one.
    #[error("the play does not beat the last one")]
    TooLow,
    /// The leader may not pass.
    #[error("the leader may not pass")]
    MustLead,
}
