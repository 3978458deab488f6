//! What one viewer is shown.

use serde::{Deserialize, Serialize};

use super::{Call, Laid, Move, Phase, Play, Ranks, Table, for_each_play};
use crate::{CardSet, Seat};

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct View {
    /// `None` for a spectator.
    pub seat: Option<Seat>,
    pub hand: CardSet,
    pub table: Table,
    /// Present once a seat has gone out. A hand that all passed has none.
    pub result: Option<Settlement>,
}

/// How a hand came out. The stake, robs, bombs and doubles are on the [`Table`].
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Settlement {
    pub landlord_won: bool,
    /// The stake was doubled because the losers never got going.
    pub spring: bool,
    pub scores: [i64; 3],
    /// The cards left.
    pub hands: [CardSet; 3],
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Event {
    Dealt,
    Called { seat: Seat, call: Call },
    Landlord { seat: Seat, hole: CardSet },
    Played { seat: Seat, laid: Laid },
    Passed { seat: Seat },
    AllPassed,
    Won { seat: Seat, spring: bool },
}

impl View {
    pub fn is_my_turn(&self) -> bool {
        self.seat == Some(self.table.turn) && self.table.phase != Phase::Over
    }

    /// The card counter: what is neither in this hand nor played.
    pub fn unseen(&self) -> CardSet {
        CardSet::WITH_JOKERS - self.hand - self.table.played()
    }

    /// The shapes that a selection makes, whether or not it could be played now.
    pub fn readings(&self, cards: CardSet) -> Vec<Play> {
        Play::readings(Ranks::of(cards), self.table.rules.kickers).collect()
    }

    /// Every legal move, with one play for each set of ranks and reading.
    pub fn moves(&self) -> Vec<Move> {
        if !self.is_my_turn() {
            return Vec::new();
        }
        let table = &self.table;
        let mut moves: Vec<Move> = table.open_calls().into_iter().map(Move::from).collect();
        if table.phase == Phase::Playing {
            moves.extend(table.to_beat().map(|_| Move::Pass));
            for_each_play(Ranks::of(self.hand), table.lead(), table.rules.kickers, |play| {
                moves.push(table.move_for(play, self.hand));
            });
        }
        moves
    }

    pub(super) fn is_sound(&self) -> bool {
        let held = match self.seat {
            Some(seat) => self.table.cards_left.get(usize::from(seat)).copied(),
            None => Some(0),
        };
        self.table.is_sound()
            && held.is_some_and(|held| usize::from(held) == self.hand.len())
            && (self.hand & self.table.played()).is_empty()
    }
}
