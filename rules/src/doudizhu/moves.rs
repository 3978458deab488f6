//! Moves, their notation, and the reasons for refusing one.

use std::fmt;
use std::str::FromStr;

use serde::{Deserialize, Serialize};

use super::Shape;
use crate::notation::{amount, verb_and_rest};
use crate::{BadMove, CardSet};

/// What a seat may do, written and read in the referee's notation.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Move {
    /// Declines to bid, rob, double or beat the last play.
    Pass,
    /// Offers to be landlord at a stake of 1 to 3.
    Bid(u8),
    /// Offers to be landlord, where seats call and rob.
    Call,
    /// Takes the landlord's place from the last seat to claim it.
    Rob,
    /// Doubles the seat's own stake, before the first lead.
    Double,
    /// `shape` chooses a reading where loose kickers allow two.
    Play {
        /// Out of the seat's hand, kickers included.
        cards: CardSet,
        /// `None` unless the cards are ambiguous.
        shape: Option<Shape>,
    },
}

impl Move {
    /// A play that names no shape.
    pub const fn play(cards: CardSet) -> Move {
        Move::Play { cards, shape: None }
    }
}

/// What a seat says before the play.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Call {
    /// 不叫: does not ask to be landlord.
    NoBid,
    /// 叫分: asks to be landlord at this stake, from 1 to 3.
    Bid(u8),
    /// 叫地主: is the first to ask to be landlord.
    Call,
    /// 不抢: leaves the last claim standing.
    NoRob,
    /// 抢地主: takes over the claim, and doubles the stake.
    Rob,
    /// 不加倍: leaves the stake as it is.
    NoDouble,
    /// 加倍: doubles what this seat wins or loses.
    Double,
}

impl From<Call> for Move {
    fn from(call: Call) -> Move {
        match call {
            Call::NoBid | Call::NoRob | Call::NoDouble => Move::Pass,
            Call::Bid(stake) => Move::Bid(stake),
            Call::Call => Move::Call,
            Call::Rob => Move::Rob,
            Call::Double => Move::Double,
        }
    }
}

impl fmt::Display for Move {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Move::Pass => f.write_str("pass"),
            Move::Bid(stake) => write!(f, "bid {stake}"),
            Move::Call => f.write_str("call"),
            Move::Rob => f.write_str("rob"),
            Move::Double => f.write_str("double"),
            Move::Play { cards, shape: None } => write!(f, "play {cards}"),
            Move::Play { cards, shape: Some(shape) } => write!(f, "play {cards} as {shape}"),
        }
    }
}

impl FromStr for Move {
    type Err = BadMove;

    fn from_str(text: &str) -> Result<Move, BadMove> {
        let (verb, rest) = verb_and_rest(text);
        match (verb.as_str(), rest) {
            ("pass", "") => Ok(Move::Pass),
            ("call", "") => Ok(Move::Call),
            ("rob", "") => Ok(Move::Rob),
            ("double", "") => Ok(Move::Double),
            ("bid", stake) => amount(stake).map(Move::Bid),
            ("play", rest) => read_play(rest),
            _ => Err(BadMove::Unknown("bid N, call, rob, double, pass, play CARDS [as SHAPE]")),
        }
    }
}

/// `as` is also the ace of spades, so it names a shape only if what follows is not cards.
fn read_play(text: &str) -> Result<Move, BadMove> {
    let named =
        text.rsplit_once(" as ").filter(|(_, name)| name.trim().parse::<CardSet>().is_err());
    let Some((cards, name)) = named else {
        return text.parse().map(Move::play);
    };
    let name = name.trim().to_ascii_lowercase().replace([' ', '_'], "-");
    let unknown = "after `as` comes a shape, such as plane, plane-with-singles or four-with-pairs";
    let shape = name.parse().map_err(|_| BadMove::Malformed(unknown))?;
    Ok(Move::Play { cards: cards.parse()?, shape: Some(shape) })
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
    /// A bid is 1 to 3, and higher than the last.
    #[error("a bid is 1 to 3, and higher than the last")]
    BadBid,
    /// A play needs at least one card.
    #[error("a play needs at least one card")]
    NoCards,
    /// The seat does not hold all of those cards.
    #[error("the seat does not hold all of those cards")]
    NotHeld,
    /// Those cards make no shape, or not the one named.
    #[error("those cards make no shape, or not the one named")]
    NoShape,
    /// Strict kickers do not allow those kickers.
    #[error("strict kickers do not allow those kickers")]
    BadKickers,
    /// Those cards can be read in two ways: add `as SHAPE`.
    #[error("those cards can be read in two ways: add `as SHAPE`")]
    Ambiguous,
    /// The play must have the shape and length of the last one, or be a bomb.
    #[error("the play must have the shape and length of the last one, or be a bomb")]
    WrongShape,
    /// The play does not beat the last one.
    #[error("the play does not beat the last one")]
    TooLow,
    /// The leader may not pass.
    #[error("the leader may not pass")]
    MustLead,
}
