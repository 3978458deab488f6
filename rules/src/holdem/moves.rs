//! Moves, their notation, and the reasons for refusing one.

use std::fmt;
use std::str::FromStr;

use crate::notation::{amount, verb_and_rest};
use crate::{BadMove, Chips};

/// What a seat may do, written and read in the referee's notation.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Move {
    /// 弃牌: gives up the hand. Refused where a check is free.
    Fold,
    /// 过牌: stays in when there is nothing to call.
    Check,
    /// 跟注: matches the bet, or goes all-in for less.
    Call,
    /// A bet too. The amount is the seat's total for this street.
    Raise(Chips),
    /// At a live table's showdown.
    Show,
    /// Gives up at a live table's showdown, with the cards unseen.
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

/// Why a move is refused. It converts to the referee's error code.
#[derive(
    Clone, Copy, Debug, PartialEq, Eq, thiserror::Error, strum::IntoStaticStr, strum::VariantNames,
)]
#[strum(serialize_all = "kebab-case")]
pub enum Illegal {
    /// It is not this seat's turn.
    #[error("it is not this seat's turn")]
    NotYourTurn,
    /// That move does not belong to this part of the hand.
    #[error("that move does not belong to this part of the hand")]
    WrongPhase,
    /// There is a bet to call, so the seat cannot check.
    #[error("there is a bet to call, so the seat cannot check")]
    CannotCheck,
    /// There is nothing to call or fold to: the seat can check.
    #[error("there is nothing to call or fold to: the seat can check")]
    NothingToCall,
    /// A raise adds at least the last full bet or raise, unless it is all-in.
    #[error("a raise adds at least the last full bet or raise, unless it is all-in")]
    RaiseTooSmall,
    /// The seat does not have that many chips.
    #[error("the seat does not have that many chips")]
    NotEnoughChips,
    /// The bet has not grown by a full raise since this seat acted.
    #[error("the bet has not grown by a full raise since this seat acted")]
    NotReopened,
    /// All the others are all-in, so there is nobody to raise.
    #[error("all the others are all-in, so there is nobody to raise")]
    NobodyToRaise,
}
