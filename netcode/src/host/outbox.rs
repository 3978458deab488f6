//! Holds each message back until all that happened before it is stored. Where syncs are separate,
//! it then goes through the [`Barrier`].

use std::collections::VecDeque;
use std::sync::Arc;

use super::barrier::{Barrier, Mark};
use super::effects::{ConnectionId, Effect, Job};
use super::saved::{Batch, Checkpoint, Entry};
use crate::Millis;
use crate::protocol::{Message, encode};

const RETRY_MS: Millis = 1_000;

#[derive(Default)]
pub(super) struct Outbox {
    ready: VecDeque<Effect>,
    /// Written next, and the messages that wait for it.
    gathering: Batch,
    held: Vec<Effect>,
    writing: Option<Writing>,
    has_write_failed: bool,
    entries_since_checkpoint: u64,
    /// The end of what has happened, and of what has been stored.
    latest: Mark,
    stored: Mark,
    syncs_separately: bool,
    /// How far the unanswered sync goes.
    syncing: Option<Mark>,
    /// Set from a failed sync until one succeeds.
    sync_again_at: Option<Millis>,
    barrier: Barrier,
}

struct Writing {
    batch: Arc<Batch>,
    end: Mark,
    held: Vec<Effect>,
    retry_at: Option<Millis>,
}

impl Outbox {
    pub(super) fn sync_separately(&mut self) {
        self.syncs_separately = true;
    }

    pub(super) fn syncs_separately(&self) -> bool {
        self.syncs_separately
    }

    pub(super) fn write(&mut self, entry: Entry) {
        self.entries_since_checkpoint += 1;
        self.latest.0 += u64::from(entry.is_durable());
        self.gathering.push(entry);
    }

    /// The end of what has happened so far.
    pub(super) fn mark(&self) -> Mark {
        self.latest
    }

    pub(super) fn has_synced(&self, mark: Mark) -> bool {
        mark <= self.barrier.synced()
    }

    pub(super) fn has_stored_all(&self) -> bool {
        self.writing.is_none() && self.gathering.is_empty()
    }

    /// It also holds what has been sent to the connection at this same moment.
    pub(super) fn hold(&mut self, connection: ConnectionId, until: Mark) {
        if self.syncs_separately {
            self.barrier.hold(connection, until);
        }
    }

    pub(super) fn checkpoint(&mut self, checkpoint: Checkpoint) {
        self.entries_since_checkpoint = 0;
        self.gathering.checkpoint = Some((self.gathering.entries.len(), Arc::new(checkpoint)));
    }

    pub(super) fn entries_since_checkpoint(&self) -> u64 {
        self.entries_since_checkpoint
    }

    pub(super) fn send<'a, M: Message>(&mut self, connection: ConnectionId, message: &'a M)
    where
        &'a M: Into<&'static str>,
    {
        let bytes = encode(message);
        let kind: &str = message.into();
        tracing::debug!("to {connection}: {kind}, {} bytes", bytes.len());
        self.send_encoded(connection, bytes);
    }

    pub(super) fn send_encoded(&mut self, connection: ConnectionId, bytes: Vec<u8>) {
        match self.held.last_mut() {
            Some(Effect::Send { connection: last, bytes: earlier }) if *last == connection => {
                earlier.extend(bytes);
            }
            _ => self.held.push(Effect::Send { connection, bytes }),
        }
    }

    /// For what tells of nothing stored, and cannot wait for the disk.
    pub(super) fn send_at_once(&mut self, connection: ConnectionId, message: &impl Message) {
        self.at_once(Effect::Send { connection, bytes: encode(message) });
    }

    pub(super) fn at_once(&mut self, effect: Effect) {
        self.ready.push_back(effect);
    }

    pub(super) fn close(&mut self, connection: ConnectionId) {
        self.held.push(Effect::Close(connection));
    }

    pub(super) fn think(&mut self, job: Job) {
        self.at_once(Effect::Think(job));
    }

    pub(super) fn is_stalled(&self) -> bool {
        self.has_write_failed || self.sync_again_at.is_some()
    }

    pub(super) fn retry_at(&self) -> Option<Millis> {
        let write = self.writing.as_ref().and_then(|writing| writing.retry_at);
        let sync = self.sync_again_at.filter(|_| self.syncing.is_none());
        write.into_iter().chain(sync).min()
    }

    pub(super) fn stored(&mut self, written: bool, now: Millis) {
        self.has_write_failed = !written;
        if let Some(Writing { end, held, .. }) = self.writing.take_if(|_| written) {
            self.stored = end;
            self.release(held);
        } else if let Some(writing) = &mut self.writing {
            writing.retry_at = Some(now + RETRY_MS);
        }
    }

    fn release(&mut self, effects: Vec<Effect>) {
        self.ready.extend(effects.into_iter().filter_map(|effect| self.barrier.pass(effect)));
    }

    pub(super) fn poll_sync(&mut self, now: Millis) -> bool {
        let is_due = self.syncs_separately
            && self.syncing.is_none()
            && !self.has_synced(self.stored)
            && self.sync_again_at.is_none_or(|at| at <= now);
        if is_due {
            self.syncing = Some(self.stored);
        }
        is_due
    }

    pub(super) fn synced(&mut self, has_succeeded: bool, now: Millis) {
        let Some(mark) = self.syncing.take() else { return };
        self.sync_again_at = (!has_succeeded).then_some(now + RETRY_MS);
        if has_succeeded {
            self.ready.extend(self.barrier.lift_to(mark));
        }
    }

    pub(super) fn poll(&mut self, now: Millis) -> Option<Effect> {
        if let Some(effect) = self.ready.pop_front() {
            return Some(effect);
        }
        if let Some(writing) = &mut self.writing {
            if writing.retry_at.is_none_or(|at| at > now) {
                return None;
            }
            writing.retry_at = None;
            return Some(Effect::Store(writing.batch.clone()));
        }
        let held = std::mem::take(&mut self.held);
        if self.gathering.is_empty() {
            self.release(held);
            return self.ready.pop_front();
        }
        let batch = Arc::new(std::mem::take(&mut self.gathering));
        let end = self.latest;
        self.writing = Some(Writing { batch: batch.clone(), end, held, retry_at: None });
        Some(Effect::Store(batch))
    }
}
