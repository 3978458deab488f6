//! Moves, their notation, and the reasons for refusing one.

use std::fmt;
use std::str::FromStr;

use super::Pile;
use crate::BadMove;
use crate::notation::verb_and_rest;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Move {
    Declare(Pile),
    Pass,
    Bury(Pile),
    Play(Pile),
}

impl fmt::Display for Move {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Move::Declare(cards) => write!(f, "declare {cards}"),
            Move::Pass => f.write_str("pass"),
            Move::Bury(cards) => write!(f, "bury {cards}"),
            Move::Play(cards) => write!(f, "play {cards}"),
        }
    }
}

impl FromStr for Move {
    type Err = BadMove;

    fn from_str(text: &str) -> Result<Move, BadMove> {
        let (verb, rest) = verb_and_rest(text);
        match (verb.as_str(), rest) {
            ("declare", cards) => cards.parse().map(Move::Declare),
            ("pass", "") => Ok(Move::Pass),
            ("bury", cards) => cards.parse().map(Move::Bury),
            ("play", cards) => cards.parse().map(Move::Play),
            _ => Err(BadMove::Unknown("declare CARDS, pass, bury CARDS, play CARDS")),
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
    #[error("that move does not belong to this part of the hand")]
    WrongPhase,
    #[error("a play needs at least one card")]
    NoCards,
    #[error("the seat does not hold all of those cards")]
    NotHeld,
    #[error("a declaration is a level card, an identical pair of them, or a pair of jokers")]
    NoDeclaration,
    #[error("the declaration does not overturn the last one")]
    TooWeak,
    #[error("a seat may strengthen its single to a pair, but not overturn itself")]
    OverturnsSelf,
    #[error("the dealer buries exactly 8 cards")]
    BuryEight,
    #[error("a lead must be of one suit, and trumps are one suit")]
    MixedSuits,
    #[error("a follower plays as many cards as were led")]
    WrongCount,
    #[error("a follower plays the led suit as far as it can")]
    MustFollowSuit,
    #[error("a follower that holds a tractor in the led suit must play it")]
    MustFollowTractor,
    #[error("a follower that holds pairs in the led suit must play as many as were led")]
    MustFollowPairs,
}
