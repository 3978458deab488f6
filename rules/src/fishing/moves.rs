//! Moves, their notation, and the reasons for refusing one.

use std::fmt;
use std::str::FromStr;

use crate::notation::verb_and_rest;
use crate::{BadMove, Card, CardSet};

/// What a seat may do, written and read in the referee's notation.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Move {
    /// Takes the table's `fish` with cards of one's own.
    Catch {
        /// One of [`Table::pond`](super::Table::pond).
        fish: Card,
        /// One to three cards, which make fourteen with the fish.
        with: CardSet,
    },
    /// Allowed only to a seat that can catch nothing.
    Pass,
}

impl fmt::Display for Move {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Move::Catch { fish, with } => write!(f, "catch {fish} with {with}"),
            Move::Pass => f.write_str("pass"),
        }
    }
}

impl FromStr for Move {
    type Err = BadMove;

    fn from_str(text: &str) -> Result<Move, BadMove> {
        let (verb, rest) = verb_and_rest(text);
        let (fish, after_fish) = verb_and_rest(rest);
        let (link, cards) = verb_and_rest(after_fish);
        match (verb.as_str(), link.as_str()) {
            ("pass", _) if rest.is_empty() => Ok(Move::Pass),
            ("catch", "with") => Ok(Move::Catch { fish: fish.parse()?, with: cards.parse()? }),
            ("catch", _) => Err(BadMove::Malformed("one table card comes before `with`")),
            _ => Err(BadMove::Unknown("catch TABLECARD with CARDS, pass")),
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
    /// That card is not on the table.
    #[error("that card is not on the table")]
    NotOnTable,
    /// The seat does not hold all of those cards.
    #[error("the seat does not hold all of those cards")]
    NotHeld,
    /// The cards do not add up to 14.
    #[error("the cards do not add up to 14")]
    NotFourteen,
    /// A seat that has a catch may not pass.
    #[error("a seat that has a catch may not pass")]
    MustCatch,
}
