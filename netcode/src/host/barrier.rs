//! Holds a connection's messages back until the results and accounts that they tell of are synced.

use std::collections::HashMap;

use super::effects::{ConnectionId, Effect};

/// A point in the journal: so many durable entries from its start.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
pub(super) struct Mark(pub(super) u64);

#[derive(Default)]
pub(super) struct Barrier {
    synced: Mark,
    /// A connection's mark only rises, which keeps its messages in order.
    holds: HashMap<ConnectionId, Mark>,
    waiting: Vec<(Mark, Effect)>,
}

impl Barrier {
    pub(super) fn synced(&self) -> Mark {
        self.synced
    }

    pub(super) fn hold(&mut self, connection: ConnectionId, until: Mark) {
        if until > self.synced {
            let held_until = self.holds.entry(connection).or_default();
            *held_until = until.max(*held_until);
        }
    }

    /// Gives the effect back, unless it must wait.
    pub(super) fn pass(&mut self, effect: Effect) -> Option<Effect> {
        let (Effect::Send { connection, .. } | Effect::Close(connection)) = &effect else {
            return Some(effect);
        };
        let Some(&until) = self.holds.get(connection) else { return Some(effect) };
        self.waiting.push((until, effect));
        None
    }

    /// Returns the effects that have waited for no more than this.
    pub(super) fn lift_to(&mut self, synced: Mark) -> impl Iterator<Item = Effect> {
        self.synced = synced;
        self.holds.retain(|_, until| *until > synced);
        self.waiting.extract_if(.., move |(until, _)| *until <= synced).map(|(_, effect)| effect)
    }
}
