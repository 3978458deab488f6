//! The states that a table can be in.

use std::collections::BTreeMap;

use super::hand::TableHand;
use crate::Millis;
use crate::host::chairs::ChairId;
use crate::protocol::{AccountId, Motion, Poll, Proposal, Vote};

pub(super) enum Phase {
    /// Not everyone who is needed is ready.
    Waiting,
    /// A first hand could be dealt, but someone is about to be ready.
    Gathering { since: Millis },
    /// From the commitments to the last step.
    InHand(Box<TableHand>),
    /// The last result stays on show.
    Resting { until: Millis },
}

impl Phase {
    pub(super) fn hand(&self) -> Option<&TableHand> {
        match self {
            Phase::InHand(hand) => Some(hand),
            _ => None,
        }
    }

    pub(super) fn hand_mut(&mut self) -> Option<&mut TableHand> {
        match self {
            Phase::InHand(hand) => Some(hand),
            _ => None,
        }
    }

    /// Leaves the table waiting, if there was a hand to take.
    pub(super) fn take_hand(&mut self) -> Option<Box<TableHand>> {
        match std::mem::replace(self, Phase::Waiting) {
            Phase::InHand(hand) => Some(hand),
            other => {
                *self = other;
                None
            }
        }
    }
}

/// What stops a table, in whatever phase. A paused table can suffer an outage too.
#[derive(Default)]
pub(super) struct Holds {
    pub(super) pause: Option<Pause>,
    pub(super) outage: Option<Outage>,
}

/// The players have agreed to stop.
#[derive(Clone, Copy)]
pub(super) struct Pause {
    pub(super) until: Millis,
}

/// The table waits for the people whom the host's sleep, restart or network has cut off.
#[derive(Clone, Copy)]
pub(super) enum Outage {
    NobodyBack { since: Millis },
    SomeBack { since: Millis },
}

/// What leads from one hand to the next, under the same game and rules.
#[derive(Default)]
pub(super) struct Carryover {
    /// The game's `Carry`, as the last finished hand left it.
    pub(super) carry: String,
    /// Whether a hand has been played.
    pub(super) underway: bool,
    /// The chairs that people have stood up from, and that nobody has been dealt in on since.
    pub(super) left_by: BTreeMap<ChairId, AccountId>,
    /// Alone: the player does not want to come back to it.
    pub(super) is_given_up: bool,
}

#[derive(Clone, Copy, PartialEq)]
pub(super) enum Question {
    Motion(Motion),
    Proposal(Proposal),
}

pub(super) struct Ballot {
    pub(super) question: Question,
    pub(super) by: AccountId,
    /// Those who have not agreed yet.
    pub(super) awaited: Vec<AccountId>,
    pub(super) is_refused: bool,
    pub(super) closes_at: Millis,
}

impl Ballot {
    pub(super) fn as_vote(&self) -> Option<Vote> {
        let Question::Motion(motion) = self.question else { return None };
        Some(Vote { motion, by: self.by, awaited: self.awaited.clone() })
    }

    pub(super) fn as_poll(&self) -> Option<Poll> {
        let Question::Proposal(proposal) = self.question else { return None };
        Some(Poll { proposal, by: self.by, awaited: self.awaited.clone() })
    }
}

/// Finds the next time at which a table has something to do, as a side effect of asking what is due.
#[derive(Default)]
pub(super) struct Alarm {
    pub(super) next: Option<Millis>,
}

impl Alarm {
    pub(super) fn is_due(&mut self, at: Millis, now: Millis) -> bool {
        if at > now {
            self.next = Some(self.next.map_or(at, |earlier| earlier.min(at)));
        }
        at <= now
    }
}
