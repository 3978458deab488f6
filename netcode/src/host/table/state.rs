//! The states that a table can be in.

use std::collections::BTreeMap;

use super::hand::TableHand;
use crate::Millis;
use crate::host::chairs::ChairId;
use crate::protocol::{AccountId, Vote};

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

/// The hands that follow from one another, by the same game and rules.
#[derive(Default)]
pub(super) struct Match {
    /// The game's `Carry`, as the last finished hand left it.
    pub(super) carry: String,
    /// Whether a hand has been played.
    pub(super) underway: bool,
    /// A carry goes by chair. These chairs' shares belong to people who have stood up.
    pub(super) left_by: BTreeMap<ChairId, AccountId>,
    /// Alone: the player does not want to come back to it.
    pub(super) is_given_up: bool,
}

pub(super) struct Ballot {
    pub(super) vote: Vote,
    pub(super) closes_at: Millis,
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
