//! Moves, their notation, and the reasons for refusing one.

use std::fmt;
use std::str::FromStr;

use crate::notation::{amount, verb_and_rest};
use crate::{BadMove, Chips};

/// What a seat may do, written and read in the referee's notation.
#[derive(Clone, Copy, Debug, PartialEq, Eq, strum::IntoStaticStr)]
#[strum(serialize_all = "kebab-case")]
pub enum Move {
    /// 下注: stakes an even number of chips, before any card is dealt.
    Bet(Chips),
    /// 保险: stakes half the bet, at 2 to 1, that the dealer's ace is part of a natural.
    Insure,
    /// Takes no insurance.
    Decline,
    /// 要牌: takes one more card.
    Hit,
    /// 停牌: takes no more cards for this hand.
    Stand,
    /// 加倍: doubles the bet, for exactly one more card.
    Double,
    /// 分牌: makes two hands of a pair, each with the same bet.
    Split,
    /// 投降: gives up the hand for half the bet.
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
    /// The bet is outside the table's limits.
    #[error("the bet is outside the table's limits")]
    BetOutOfRange,
    /// A bet must be even.
    #[error("a bet must be even")]
    OddBet,
    /// The seat has too few chips that it has not yet staked.
    #[error("the seat has too few chips that it has not yet staked")]
    NotEnoughChips,
    /// Only a hand of two cards can double.
    #[error("only a hand of two cards can double")]
    CannotDouble,
    /// Only two cards of equal value can be split.
    #[error("only two cards of equal value can be split")]
    CannotSplit,
    /// A seat can split to four hands at most.
    #[error("a seat can split to four hands at most")]
    TooManyHands,
    /// Surrender is a hand's first move, not after a split, at a table that allows it.
    #[error("surrender is a hand's first move, not after a split, at a table that allows it")]
    CannotSurrender,
}
