//! Moves, what is public in a hand, and what one viewer is shown.

use std::str::FromStr;

use serde::{Deserialize, Serialize};

use crate::notation::verb_and_rest;
use crate::{BadMove, Card, CardSet, Seat, Total};

/// What a seat may do, written and read in the referee's notation.
#[derive(Clone, Copy, Debug, PartialEq, Eq, strum::Display)]
#[strum(serialize_all = "kebab-case")]
pub enum Move {
    /// 要牌: draws one card face up, and the turn moves on.
    Hit,
    /// 停牌: draws no more in this hand.
    Stand,
}

impl FromStr for Move {
    type Err = BadMove;

    fn from_str(text: &str) -> Result<Move, BadMove> {
        let (verb, rest) = verb_and_rest(text);
        match (verb.as_str(), rest) {
            ("hit", "") => Ok(Move::Hit),
            ("stand", "") => Ok(Move::Stand),
            _ => Err(BadMove::Unknown("hit, stand")),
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
}

/// Whether a seat still takes turns.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Standing {
    /// It has neither stood nor gone over 21.
    #[default]
    Drawing,
    /// It waits for the showdown.
    Stood,
    /// It went over 21, and has lost.
    Bust,
}

/// What all can see of one seat.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Player {
    /// The face-down card, once a bust or the end of the hand has turned it.
    pub hole: Option<Card>,
    /// In the order drawn.
    pub open: Vec<Card>,
    /// Whether it still takes turns.
    pub standing: Standing,
}

/// All that is public in a hand.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Table {
    /// `None` once the hand is over.
    pub turn: Option<Seat>,
    /// By seat.
    pub players: Vec<Player>,
}

impl Table {
    /// The cards left to draw.
    pub fn stock(&self) -> usize {
        52usize.saturating_sub(self.players.iter().map(|player| 1 + player.open.len()).sum())
    }
}

/// What everyone at the table sees happen.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Event {
    /// Each seat has its cards, which only its own view shows.
    Dealt,
    /// A seat took the top card of the stock.
    Drew {
        /// Who drew.
        seat: Seat,
        /// Face up.
        card: Card,
    },
    /// A seat chose to keep its total.
    Stood {
        /// Who takes no more cards.
        seat: Seat,
    },
    /// A seat went over 21, and is out of the hand.
    Bust {
        /// Who went over 21.
        seat: Seat,
        /// Its face-down card, now turned.
        hole: Card,
    },
    /// The hand is over, and the other face-down cards are turned.
    Showdown,
}

/// All that one viewer may know of a hand.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct View {
    /// `None` for a spectator.
    pub seat: Option<Seat>,
    /// The seat's own face-down card.
    pub hole: Option<Card>,
    /// What every viewer sees alike.
    pub table: Table,
    /// The scores, once the hand is over.
    pub result: Option<Vec<i64>>,
}

impl View {
    /// Whether the hand waits for this viewer. Never for a spectator.
    pub fn is_my_turn(&self) -> bool {
        self.seat.is_some() && self.seat == self.table.turn
    }

    /// The face-down card of `seat`, if this viewer can see it.
    pub fn hole_of(&self, seat: Seat) -> Option<Card> {
        let shown = self.table.players.get(usize::from(seat))?.hole;
        if self.seat == Some(seat) { self.hole } else { shown }
    }

    /// The cards of `seat` that this viewer can see, the face-down one first.
    pub fn cards_of(&self, seat: Seat) -> Vec<Card> {
        let open = self.table.players.get(usize::from(seat)).into_iter().flat_map(|it| &it.open);
        self.hole_of(seat).into_iter().chain(open.copied()).collect()
    }

    /// What the cards of `seat` that this viewer can see add up to.
    pub fn total_of(&self, seat: Seat) -> Total {
        Total::of(&self.cards_of(seat))
    }

    /// The stock, and the face-down cards that this viewer cannot see.
    pub fn unseen(&self) -> CardSet {
        CardSet::SUITED - self.seen().collect()
    }

    fn seen(&self) -> impl Iterator<Item = Card> {
        (0..self.table.players.len() as Seat).flat_map(|seat| self.cards_of(seat))
    }

    pub(super) fn is_sound(&self) -> bool {
        let seats = self.table.players.len();
        (2..=6).contains(&seats)
            && self.seat.into_iter().chain(self.table.turn).all(|seat| usize::from(seat) < seats)
            && self.seat.is_some() == self.hole.is_some()
            && self.seen().count() + self.unseen().len() == 52
            && self.table.stock() > 0
            && self.result.as_ref().is_none_or(|scores| scores.len() == seats)
    }
}
