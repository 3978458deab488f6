//! What a table has agreed on, and who waits at it: all that [`TableView`](super::TableView) lacks.

use paiyou_rules::Chips;
use serde::{Deserialize, Serialize};

use super::{AccountId, Length, Person, Player, TableId};
use crate::Millis;

/// Who gives way after a hand, when someone waits for a chair. A bot always does.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
#[non_exhaustive]
pub enum Rotation {
    /// No person does.
    #[default]
    Never,
    /// Whoever lost most in that hand.
    Loser,
    /// Whoever has played most hands since sitting down.
    LongestSeated,
}

/// How a table spends its evening.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct Plan {
    /// Of each match. A tournament always runs to its own end.
    pub length: Length,
    /// Where partners hold levels, it acts between matches.
    pub rotation: Rotation,
}

impl Plan {
    /// Matches of this length, with this rotation.
    pub fn new(length: Length, rotation: Rotation) -> Plan {
        Plan { length, rotation }
    }
}

/// What a player can put to the others, beside a [`Motion`](super::Motion).
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
#[non_exhaustive]
pub enum Proposal {
    /// To change chairs with this player, who alone is asked. A bot agrees.
    Swap(Player),
    /// To end the match early. One no fails it, but silence is consent.
    EndMatch,
}

/// A proposal that waits for answers, which are [`ToHost::Vote`](super::ToHost::Vote).
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct Poll {
    /// What is asked.
    pub proposal: Proposal,
    /// The proposer, who may withdraw it by voting no.
    pub by: AccountId,
    /// Those who have not agreed yet.
    pub awaited: Vec<AccountId>,
}

/// Something that is settled, and happens as soon as the hand or the match allows.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
#[non_exhaustive]
pub enum Pending {
    /// These two change chairs.
    Swap(Player, Player),
    /// All who sit draw lots for their chairs.
    Draw,
    /// The owner has asked this person to stand.
    Stand(AccountId),
    /// This person makes room for the next in line, and joins its end.
    GiveWay(AccountId),
    /// The hand in play is the match's last.
    EndMatch,
}

/// More about whoever is on a chair.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct Sitting {
    /// Names their column of the score sheet.
    pub player: Player,
    /// The chips that they will buy when the hand ends.
    pub top_up: Chips,
    /// How often they can still ask for more time.
    pub time_banks: u8,
}

/// It comes with the table, and again when it changes.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct Seating {
    /// For the next match. The one that goes on has [its own length](super::Match::length).
    pub plan: Plan,
    /// By chair; `None` where it is free.
    pub chairs: Vec<Option<Sitting>>,
    /// Those who watch, in the order in which they came.
    pub watchers: Vec<Person>,
    /// Those of them who want a chair, the next first.
    pub line: Vec<AccountId>,
    /// The one that is open, if any.
    pub poll: Option<Poll>,
    /// Oldest first.
    pub pending: Vec<Pending>,
    /// How long the match had been played when this was sent.
    pub played_ms: Millis,
    /// Whether that time is running.
    pub is_clock_running: bool,
}

/// Something that others have done to the receiver.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[non_exhaustive]
pub enum SeatNotice {
    /// Someone at a table would like them to come over. They need no table code.
    Called {
        /// Its number.
        table: TableId,
        /// The caller's nickname.
        by: String,
    },
    /// The owner has had them stand up.
    AskedToStand,
    /// They have made room for the next in line, and are at its end.
    GaveWay,
    /// Their turn in the line has come, and they have a chair.
    Seated,
}
