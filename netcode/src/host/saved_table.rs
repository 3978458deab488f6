//! What a table writes down: enough to resume it in the middle of a hand.

use std::collections::BTreeMap;
use std::sync::Arc;

use paiyou_rules::{Action, Record, Seats};
use serde::{Deserialize, Serialize};

use super::chairs::{ChairId, Chairs, Who};
use super::evening::Evening;
use crate::Hash;
use crate::protocol::{AccountId, HandId, ScoreSheet, Setup, TableId};

/// A table as the journal holds it. Only a [`Host`](super::Host) can read it.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct SavedTable {
    pub(super) id: TableId,
    pub(super) setup: Setup,
    pub(super) next_setup: Option<Setup>,
    pub(super) password: Option<Hash>,
    pub(super) owner: AccountId,
    pub(super) chairs: Chairs,
    pub(super) carry: String,
    pub(super) underway: bool,
    #[serde(default, skip_serializing_if = "BTreeMap::is_empty")]
    pub(super) left_by: BTreeMap<ChairId, AccountId>,
    pub(super) paused: bool,
    /// The hand in play, or else the one whose result is on show.
    pub(super) hand: Option<Arc<SavedHand>>,
    #[serde(default, skip_serializing_if = "Evening::is_untouched")]
    pub(super) evening: Evening,
    /// It grows with every hand, so a journal entry holds only what is new to the entries before.
    #[serde(default, skip_serializing_if = "ScoreSheet::is_empty")]
    pub(super) sheet: Arc<ScoreSheet>,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub(super) struct SavedHand {
    pub(super) id: HandId,
    pub(super) secret: Hash,
    pub(super) carry: String,
    /// The carry is not what the last hand left: a stack has moved or grown, or a level has passed.
    #[serde(default)]
    pub(super) is_carry_adjusted: bool,
    pub(super) entrants: Vec<(u8, bool)>,
    /// A rehearsal's deal.
    pub(super) staged: Option<Box<Record>>,
    /// The lists from here on are by seat.
    pub(super) players: Vec<Who>,
    pub(super) names: Vec<Option<String>>,
    pub(super) pledges: Vec<Option<Hash>>,
    pub(super) values: Vec<Option<Hash>>,
    pub(super) contributors: Seats,
    /// The seats whose people have left.
    pub(super) gone: Seats,
    pub(super) stage: Stage,
    pub(super) steps: Vec<Action>,
    pub(super) practice: bool,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub(super) enum Stage {
    Pledging,
    Revealing,
    Playing,
    Over { match_over: bool },
}

impl SavedHand {
    pub(super) fn is_over(&self) -> bool {
        matches!(self.stage, Stage::Over { .. })
    }
}
