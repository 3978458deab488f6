//! Moves, their notation, and the reasons for refusing one.

use std::fmt;
use std::str::FromStr;

use crate::notation::{amount, verb_and_rest};
use crate::{BadMove, Chips};

#[derive(Clone, Copy, Debug, PartialEq, Eq, strum::IntoStaticStr)]
#[strum(serialize_all = "kebab-case")]
pub enum Move {
    Bet(Chips),
    Insure,
    Decline,
    Hit,
    Stand,
    Double,
    Split,
    Surrender,
}

impl Move {
    /// All but the bets.
    pub const PLAIN: [Move; 7] = {
        use Move::*;
        [Insure, Decline, Hit, Stand, Double, Split, Surrender]
    };
}

impl fmt::Display for Move {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Move::Bet(chips) => write!(f, "bet {chips}"),
            plain => f.write_str(plain.into()),
        }
    }
}

impl FromStr for Move {
    type Err = BadMove;

    fn from_str(text: &str) -> Result<Move, BadMove> {
        let (verb, rest) = verb_and_rest(text);
        if verb == "bet" {
            return amount(rest).map(Move::Bet);
        }
        let plain = Move::PLAIN.into_iter().find(|mv| rest.is_empty() && verb == <&str>::from(mv));
        plain
            .ok_or(BadMove::Unknown("bet N, insure, decline, hit, stand, double, split, surrender"))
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
    #[error("the bet is outside the table's limits")]
    BetOutOfRange,
    #[error("a bet must be even")]
    OddBet,
    #[error("the seat has too few chips that it has not yet staked")]
    NotEnoughChips,
    #[error("only a hand of two cards can double")]
    CannotDouble,
    #[error("only two cards of equal value can be split")]
    CannotSplit,
    #[error("a seat can split to four hands at most")]
    TooManyHands,
    #[error("surrender is a hand's first move, not after a split, at a table that allows it")]
    CannotSurrender,
}
