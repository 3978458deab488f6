//! Moves, their notation, and the reasons for refusing one.

use std::fmt;
use std::str::FromStr;

use crate::notation::verb_and_rest;
use crate::{BadMove, CardSet};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Move {
    Pass,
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

#[derive(
    Clone, Copy, Debug, PartialEq, Eq, thiserror::Error, strum::IntoStaticStr, strum::VariantNames,
)]
#[strum(serialize_all = "kebab-case")]
pub enum Illegal {
    #[error("it is not this seat's turn")]
    NotYourTurn,
    #[error("a play needs at least one card")]
    NoCards,
    #[error("the seat does not hold all of those cards")]
    NotHeld,
    #[error("a play is a single, a pair, a triple or a five-card hand")]
    NoShape,
    #[error("the first play must contain the lowest card dealt")]
    MustOpenLowest,
    #[error("a play is beaten only by as many cards")]
    WrongCount,
    #[error("the play does not beat the last one")]
    TooLow,
    #[error("the leader may not pass")]
    MustLead,
}
