//! Moves, their notation, and the reasons for refusing one.

use std::fmt;
use std::str::FromStr;

use super::{Call, Shape};
use crate::notation::{amount, verb_and_rest};
use crate::{BadMove, CardSet};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Move {
    Pass,
    Bid(u8),
    Call,
    Rob,
    Double,
    /// `shape` chooses a reading where loose kickers allow two.
    Play {
        cards: CardSet,
        shape: Option<Shape>,
    },
}

impl Move {
    pub const fn play(cards: CardSet) -> Move {
        Move::Play { cards, shape: None }
    }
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

#[derive(
    Clone, Copy, Debug, PartialEq, Eq, thiserror::Error, strum::IntoStaticStr, strum::VariantNames,
)]
#[strum(serialize_all = "kebab-case")]
pub enum Illegal {
    #[error("it is not this seat's turn")]
    NotYourTurn,
    #[error("that move does not belong to this part of the hand")]
    WrongPhase,
    #[error("a bid is 1 to 3, and higher than the last")]
    BadBid,
    #[error("a play needs at least one card")]
    NoCards,
    #[error("the seat does not hold all of those cards")]
    NotHeld,
    #[error("those cards make no shape, or not the one named")]
    NoShape,
    #[error("strict kickers do not allow those kickers")]
    BadKickers,
    #[error("those cards can be read in two ways: add `as SHAPE`")]
    Ambiguous,
    #[error("the play must have the shape and length of the last one, or be a bomb")]
    WrongShape,
    #[error("the play does not beat the last one")]
    TooLow,
    #[error("the leader may not pass")]
    MustLead,
}
