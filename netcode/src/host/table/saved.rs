//! What a table writes down: enough to resume it in the middle of a hand.

use paiyou_rules::{Action, Record, Seats};
use serde::{Deserialize, Serialize};

use crate::protocol::{AccountId, HandId, Setup, Skill, TableId};
use crate::{Hash, Millis};

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct SavedTable {
    pub(in crate::host) id: TableId,
    pub(super) setup: Setup,
    pub(super) next_setup: Option<Setup>,
    pub(super) password: Option<Hash>,
    pub(super) owner: AccountId,
    pub(super) chairs: Vec<Option<Occupant>>,
    /// The game's `Carry`, as the last finished hand left it.
    pub(super) carry: String,
    /// Whether a hand has been played in this match.
    pub(super) underway: bool,
    pub(super) paused: bool,
    pub(super) hand: Option<SavedHand>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub(super) enum Who {
    Person(AccountId),
    Bot(Skill),
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub(super) struct Occupant {
    pub(super) who: Who,
    pub(super) ready: bool,
    pub(super) autoplay: bool,
    /// Not yet dealt in on this chair.
    pub(super) newcomer: bool,
    /// Gone, but the chair is in use until the hand ends.
    pub(super) left: bool,
    pub(super) total: i64,
    #[serde(skip)]
    pub(super) timeouts_in_a_row: u8,
    #[serde(skip)]
    pub(super) away: Option<Absence>,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) struct Absence {
    pub(super) since: Millis,
    /// `None` until the hand that the person is in has ended.
    pub(super) held_until: Option<Millis>,
    /// The hand that they fled if they never return, and whether bots played in it.
    pub(super) missed: Option<(HandId, bool)>,
    /// The host itself was away, so nobody is to blame.
    pub(super) excused: bool,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub(super) struct SavedHand {
    pub(super) id: HandId,
    pub(super) secret: Hash,
    pub(super) carry: String,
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

impl SavedTable {
    pub(super) fn new(id: TableId, owner: AccountId, setup: Setup, password: Option<Hash>) -> Self {
        SavedTable {
            id,
            chairs: vec![None; usize::from(setup.chairs)],
            setup,
            next_setup: None,
            password,
            owner,
            carry: String::new(),
            underway: false,
            paused: false,
            hand: None,
        }
    }

    pub(in crate::host) fn add_step(&mut self, action: Action) {
        if let Some(hand) = &mut self.hand {
            hand.steps.push(action);
        }
    }
}

impl Occupant {
    pub(super) fn new(who: Who) -> Occupant {
        Occupant {
            who,
            ready: matches!(who, Who::Bot(_)),
            autoplay: false,
            newcomer: true,
            left: false,
            total: 0,
            timeouts_in_a_row: 0,
            away: None,
        }
    }

    /// `None` for a bot, and for someone who has left.
    pub(super) fn person(&self) -> Option<AccountId> {
        match self.who {
            Who::Person(account) if !self.left => Some(account),
            _ => None,
        }
    }
}
