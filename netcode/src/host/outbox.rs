//! Holds each message back until all that happened before it is on disk.

use std::collections::VecDeque;
use std::sync::Arc;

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
    stalled: bool,
    entries_since_checkpoint: u64,
}

struct Writing {
    batch: Arc<Batch>,
    held: Vec<Effect>,
    retry_at: Option<Millis>,
}

impl Outbox {
    pub(super) fn write(&mut self, entry: Entry) {
        self.entries_since_checkpoint += 1;
        self.gathering.push(entry);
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
        self.stalled
    }

    pub(super) fn retry_at(&self) -> Option<Millis> {
        self.writing.as_ref()?.retry_at
    }

    pub(super) fn stored(&mut self, written: bool, now: Millis) {
        self.stalled = !written;
        let Some(writing) = &mut self.writing else { return };
        if written {
            self.ready.extend(writing.held.drain(..));
            self.writing = None;
        } else {
            writing.retry_at = Some(now + RETRY_MS);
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
        if self.gathering.is_empty() {
            self.ready.extend(self.held.drain(..));
            return self.ready.pop_front();
        }
        let batch = Arc::new(std::mem::take(&mut self.gathering));
        let held = std::mem::take(&mut self.held);
        self.writing = Some(Writing { batch: batch.clone(), held, retry_at: None });
        Some(Effect::Store(batch))
    }
}
