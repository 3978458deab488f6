//! Moves, their notation, and the reasons for refusing one.

use std::fmt;
use std::str::FromStr;

use crate::notation::verb_and_rest;
use crate::{BadMove, Card, CardSet};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Move {
    /// Takes the table's `fish` with cards of one's own.
    Catch {
        fish: Card,
        with: CardSet,
    },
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

#[derive(
    Clone, Copy, Debug, PartialEq, Eq, thiserror::Error, strum::IntoStaticStr, strum::VariantNames,
)]
#[strum(serialize_all = "kebab-case")]
pub enum Illegal {
    #[error("it is not this seat's turn")]
    NotYourTurn,
    #[error("that card is not on the table")]
    NotOnTable,
    #[error("the seat does not hold all of those cards")]
    NotHeld,
    #[error("the cards do not add up to 14")]
    NotFourteen,
    #[error("a seat that has a catch may not pass")]
    MustCatch,
}
