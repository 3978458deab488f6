//! A hand, as a client sees it.

use paiyou_rules::{Action, Entrant, Outcome, Seat, Seats};
use serde::{Deserialize, Serialize};

use crate::Hash;
use crate::fair::Opening;

/// Drawn at random, and small enough for any reader of JSON.
pub type HandId = u64;

/// All that the host binds itself to before anybody reveals a value.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Terms {
    pub hand: HandId,
    pub game: String,
    pub rules: String,
    /// What the table kept from its last hand, as JSON; empty for nothing.
    pub carry: String,
    /// Each chair that asked to be dealt in, and whether someone new has it.
    pub entrants: Vec<(u8, bool)>,
    /// By seat: its chair.
    pub chairs: Vec<u8>,
    /// By seat: the nickname, or `None` for a bot.
    pub names: Vec<Option<String>>,
    /// The receiver's seat.
    pub seat: Option<Seat>,
    /// The seats that are asked for a value.
    pub contributors: Seats,
    /// Whether pledges are still taken. Not so when a snapshot retells the hand.
    pub collecting: bool,
    /// One for each card. None in a rehearsal, whose deal is known.
    pub commitments: Vec<Hash>,
}

impl Terms {
    pub(crate) fn read_entrants(entrants: &[(u8, bool)]) -> Vec<Entrant> {
        entrants.iter().map(|&(chair, newcomer)| Entrant { chair, newcomer }).collect()
    }
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Update {
    pub hand: HandId,
    /// How many steps have been taken since the deal.
    pub step: u32,
    pub view: Vec<u8>,
    /// Empty in a snapshot.
    pub events: Vec<u8>,
    /// For the places that have just become known; in a snapshot, for all that are.
    pub openings: Vec<Opening>,
    /// The number for the receiver's next move.
    pub decision: u32,
    pub turn: Turn,
    pub practice: bool,
}

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Turn {
    /// The seats that must act, each with its milliseconds left if the table has a clock.
    pub waiting: Vec<(Seat, Option<u32>)>,
    /// The seats that may act, and need not.
    pub open: Seats,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Ending {
    pub hand: HandId,
    pub steps: Vec<Action>,
    pub outcome: Outcome,
    pub match_over: bool,
}
