//! Moves, their notation, and the reasons for refusing one.

use std::fmt;
use std::str::FromStr;

use crate::notation::{amount, verb_and_rest};
use crate::{BadMove, Chips};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Move {
    Fold,
    Check,
    Call,
    /// A bet too. The amount is the seat's total for this street.
    Raise(Chips),
    /// At a live table's showdown.
    Show,
    Muck,
}

impl fmt::Display for Move {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(match self {
            Move::Fold => "fold",
            Move::Check => "check",
            Move::Call => "call",
            Move::Raise(to) => return write!(f, "raise {to}"),
            Move::Show => "show",
            Move::Muck => "muck",
        })
    }
}

impl FromStr for Move {
    type Err = BadMove;

    fn from_str(text: &str) -> Result<Move, BadMove> {
        let (verb, rest) = verb_and_rest(text);
        match (verb.as_str(), rest) {
            ("fold", "") => Ok(Move::Fold),
            ("check", "") => Ok(Move::Check),
            ("call", "") => Ok(Move::Call),
            ("raise", to) => amount(to).map(Move::Raise),
            ("show", "") => Ok(Move::Show),
            ("muck", "") => Ok(Move::Muck),
            _ => Err(BadMove::Unknown("fold, check, call, raise N")),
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
    #[error("there is a bet to call, so the seat cannot check")]
    CannotCheck,
    #[error("there is nothing to call or fold to: the seat can check")]
    NothingToCall,
    #[error("a raise adds at least the last full bet or raise, unless it is all-in")]
    RaiseTooSmall,
    #[error("the seat does not have that many chips")]
    NotEnoughChips,
    #[error("the bet has not grown by a full raise since this seat acted")]
    NotReopened,
    #[error("all the others are all-in, so there is nobody to raise")]
    NobodyToRaise,
}
