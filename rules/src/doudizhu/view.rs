//! What one viewer is shown.

use serde::{Deserialize, Serialize};

use super::{Call, Laid, Move, Phase, Play, Ranks, Table, for_each_play};
use crate::{CardSet, Seat};

/// All that one viewer may know of a hand.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct View {
    /// `None` for a spectator.
    pub seat: Option<Seat>,
    /// The viewer's own cards; none for a spectator.
    pub hand: CardSet,
    /// What every viewer sees alike.
    pub table: Table,
    /// Present once a seat has gone out. A hand that all passed has none.
    pub result: Option<Settlement>,
}

/// How a hand came out. The stake, robs, bombs and doubles are on the [`Table`].
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Settlement {
    /// The landlord went out before either peasant.
    pub landlord_won: bool,
    /// The stake was doubled because the losers never got going.
    pub spring: bool,
    /// What each seat won or lost. They add up to zero.
    pub scores: [i64; 3],
    /// The cards left.
    pub hands: [CardSet; 3],
}

/// What everyone at the table sees happen.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Event {
    /// Each seat has its cards, which only its own view shows.
    Dealt,
    /// A seat spoke before the play.
    Called {
        /// Who spoke.
        seat: Seat,
        /// A bid, a rob or a double, or the refusal of one.
        call: Call,
    },
    /// The bidding is over, and its winner takes the hole cards.
    Landlord {
        /// Who plays alone against the other two.
        seat: Seat,
        /// 底牌: the three cards, which all see.
        hole: CardSet,
    },
    /// A seat laid cards on the table.
    Played {
        /// Who played.
        seat: Seat,
        /// The cards, and what they were played as.
        laid: Laid,
    },
    /// A seat let its turn go by.
    Passed {
        /// Who passed.
        seat: Seat,
    },
    /// Nobody would be landlord, so the table deals again.
    AllPassed,
    /// A seat played its last card, which ends the hand.
    Won {
        /// Who went out.
        seat: Seat,
        /// See [`Settlement::spring`].
        spring: bool,
    },
}

impl View {
    /// Whether the hand waits for this viewer. Never for a spectator.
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
            if table.to_beat().is_some() {
                moves.push(Move::Pass);
            }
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
