//! The one task that owns the host.

use std::collections::HashMap;
use std::io;
use std::panic::{AssertUnwindSafe, catch_unwind};
use std::time::{Duration, Instant};

use tokio::sync::{mpsc, watch};

use super::events::{DiskResult, Event};
use super::outbox::Outbox;
use super::thinkers::Thinkers;
use crate::base::time::wall_clock;
use crate::discovery::Announcement;
use crate::host::{Batch, ConnectionId, Effect, Host, Input, Summary};
use crate::store::{OpenFiles, Store, StoreError};
use crate::transport::Peer;
use crate::transport::load::Load;
use crate::{Millis, limits, now};

const SUMMARY_MS: Millis = 500;
/// Everything that has arrived is handled before one write, up to this many events.
const EVENTS_PER_WRITE: usize = 256;

/// The tests put faulty ones in their place.
#[derive(Clone, Copy)]
struct DiskCalls {
    append: fn(&mut Store, &Batch) -> Result<(), StoreError>,
    sync: fn(&OpenFiles) -> Result<(), StoreError>,
}

pub(super) struct Driver {
    host: Host,
    /// Read once for all the events of a round, so that no sleep can fall between them unnoticed.
    now: Millis,
    store: Store,
    disk: DiskCalls,
    events: mpsc::Sender<Event>,
    outboxes: HashMap<ConnectionId, Outbox>,
    thinkers: Thinkers,
    summaries: watch::Sender<Summary>,
    summary_due: Option<Millis>,
    announcement: Option<Announcement>,
    load: Load,
    busy_until: Option<Millis>,
    is_syncing: bool,
    /// A write or a sync has panicked. Nobody knows what it left, so nothing more may be written.
    is_broken: bool,
    is_failing: bool,
    is_stopping: bool,
}

impl Driver {
    pub(super) fn new(
        mut host: Host,
        store: Store,
        events: mpsc::Sender<Event>,
        summaries: watch::Sender<Summary>,
        announcement: Option<Announcement>,
        load: Load,
    ) -> io::Result<Driver> {
        host.sync_separately();
        Ok(Driver {
            host,
            now: now(),
            store,
            disk: DiskCalls { append: Store::append, sync: OpenFiles::sync },
            thinkers: Thinkers::start(&events)?,
            events,
            outboxes: HashMap::new(),
            summaries,
            summary_due: None,
            announcement,
            load,
            busy_until: None,
            is_syncing: false,
            is_broken: false,
            is_failing: false,
            is_stopping: false,
        })
    }

    /// Ends by dropping every outbox, the store and the inbox, which tells all other tasks.
    pub(super) async fn run(mut self, mut inbox: mpsc::Receiver<Event>) {
        let mut arrived = Vec::new();
        loop {
            self.carry_out_effects();
            if (self.is_stopping || self.is_broken) && !self.is_syncing {
                break;
            }
            if self.store.wants_checkpoint(self.now) {
                self.checkpoint();
            }
            let wait = self.time_to_wait();
            let _ =
                tokio::time::timeout(wait, inbox.recv_many(&mut arrived, EVENTS_PER_WRITE)).await;
            self.now = now();
            self.host.heartbeat(self.now, wall_clock());
            if !arrived.is_empty() || self.is_failing {
                self.summary_due.get_or_insert(self.now + SUMMARY_MS);
            }
            self.watch_load();
            for event in arrived.drain(..) {
                self.handle(event);
            }
            self.host.handle(self.now, Input::Tick);
            if self.summary_due.is_some_and(|due| due <= self.now) {
                self.summary_due = None;
                self.publish_summary();
            }
        }
        self.checkpoint();
        // The folder is free by the time that anyone sees the inbox closed.
        drop(self);
    }

    /// Until something is due, or else until the next heartbeat.
    fn time_to_wait(&self) -> Duration {
        let now = now();
        let deadlines = [self.host.next_deadline(), self.summary_due];
        let next = deadlines.into_iter().flatten().fold(now + limits::HEARTBEAT_MS, Millis::min);
        Duration::from_millis(next.saturating_sub(now))
    }

    fn watch_load(&mut self) {
        let connections = self.outboxes.len();
        if connections >= limits::CROWD && self.load.is_busy(Instant::now()) {
            if self.busy_until.is_none() {
                tracing::warn!("at {connections} connections the host is busy, and takes no more");
            }
            self.busy_until = Some(self.now + limits::BUSY_MS);
        } else if self.busy_until.take_if(|until| *until <= self.now).is_some() {
            tracing::info!("at {connections} connections the host takes newcomers again");
        }
        self.host.set_busy(self.busy_until.is_some());
    }

    fn handle(&mut self, event: Event) {
        let now = self.now;
        match event {
            Event::Connected { connection, peer, outbox } => {
                self.outboxes.insert(connection, outbox);
                match peer {
                    Peer::Network(address) => {
                        self.host.handle(now, Input::Connected { connection, address })
                    }
                    Peer::Browser(address) => self.host.connect_browser(now, connection, address),
                    Peer::Relayed => self.host.connect_relayed(now, connection),
                    Peer::Local => self.host.connect_local(now, connection),
                }
            }
            Event::Bytes(connection, bytes) => {
                self.host.handle(now, Input::Bytes { connection, bytes: &bytes })
            }
            Event::Lost(connection) => self.lose(connection),
            Event::Thought(thought) => self.host.handle(now, Input::Thought(thought)),
            Event::Synced(result) => {
                self.is_syncing = false;
                if let Some(has_succeeded) = self.outcome(result) {
                    self.host.synced(now, has_succeeded);
                }
            }
            Event::Order(order, reply) => {
                let _ = reply.send(self.host.obey(now, &order));
            }
            Event::Shutdown => {
                self.is_stopping = true;
                self.host.handle(now, Input::Shutdown);
            }
        }
    }

    fn lose(&mut self, connection: ConnectionId) {
        self.outboxes.remove(&connection);
        self.host.handle(self.now, Input::Lost(connection));
    }

    fn carry_out_effects(&mut self) {
        while let Some(effect) = self.host.poll_effect() {
            match effect {
                Effect::Send { connection, bytes } => {
                    if self.outboxes.get(&connection).is_some_and(|outbox| !outbox.push(bytes)) {
                        tracing::info!("connection {connection} reads too slowly, and is dropped");
                        self.lose(connection);
                    }
                }
                Effect::Close(connection) => {
                    self.outboxes.remove(&connection);
                }
                Effect::Think(job) => self.thinkers.ask(job),
                Effect::Store(batch) => self.append(&batch),
            }
        }
        if !self.is_broken && self.host.poll_sync() {
            self.start_sync();
        }
    }

    /// It waits for no disk, and so takes microseconds: less than waking a thread.
    fn append(&mut self, batch: &Batch) {
        if self.is_broken {
            return;
        }
        let result = catch_unwind(AssertUnwindSafe(|| (self.disk.append)(&mut self.store, batch)));
        if let Some(has_succeeded) = self.outcome(result) {
            self.host.handle(self.now, Input::Stored(has_succeeded));
        }
    }

    fn start_sync(&mut self) {
        self.is_syncing = true;
        let sync = self.disk.sync;
        let files = self.store.files.clone();
        let events = self.events.clone();
        tokio::task::spawn_blocking(move || {
            let result = catch_unwind(AssertUnwindSafe(move || sync(&files)));
            let _ = events.blocking_send(Event::Synced(result));
        });
    }

    /// Whether a write or a sync has succeeded; `None` if it has broken the disk.
    fn outcome(&mut self, result: DiskResult) -> Option<bool> {
        let Ok(result) = result else {
            tracing::error!("a write has panicked, so the host stops");
            self.is_broken = true;
            return None;
        };
        if let Err(error) = &result
            && !self.is_failing
        {
            tracing::error!("play is held until the disk takes writes again: {error}");
            self.is_failing = true;
        }
        Some(result.is_ok())
    }

    fn checkpoint(&mut self) {
        if !self.is_broken
            && let Some(snapshot) = self.host.snapshot()
        {
            self.store.checkpoint(snapshot, self.now);
        }
    }

    fn publish_summary(&mut self) {
        let summary = self.host.summary();
        if self.is_failing && !summary.stalled {
            tracing::info!("the disk takes writes again, and play goes on");
            self.is_failing = false;
        }
        let earlier = self.summaries.send_replace(summary.clone());
        if let Some(announcement) = self.announcement.as_ref().filter(|_| earlier != summary) {
            announcement.update(&summary);
        }
    }
}

#[cfg(test)]
mod tests;
