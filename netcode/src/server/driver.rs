//! The one task that owns the host.

use std::collections::HashMap;
use std::io;
use std::panic::{AssertUnwindSafe, catch_unwind};
use std::sync::Arc;
use std::time::Duration;

use tokio::sync::{mpsc, watch};

use super::events::{Event, Written};
use super::outbox::Outbox;
use super::thinkers::Thinkers;
use crate::base::time::wall_clock;
use crate::discovery::Announcement;
use crate::host::{Batch, ConnectionId, Effect, Host, Input, Summary};
use crate::store::{Store, StoreError};
use crate::transport::Peer;
use crate::{Millis, limits, now};

const SUMMARY_MS: Millis = 500;
/// Everything that has arrived is handled before one write, up to this many events.
const EVENTS_PER_WRITE: usize = 256;

enum Disk {
    Idle(Box<Store>),
    /// Another thread has the store.
    Writing,
    /// Nobody knows how much of the last batch was written, so nothing more may be.
    Broken,
}

type WriteFn = fn(&mut Store, &Batch) -> Result<(), StoreError>;

pub(super) struct Driver {
    host: Host,
    /// Read once for all the events of a round, so that no sleep can fall between them unnoticed.
    now: Millis,
    disk: Disk,
    write: WriteFn,
    events: mpsc::Sender<Event>,
    outboxes: HashMap<ConnectionId, Outbox>,
    thinkers: Thinkers,
    summaries: watch::Sender<Summary>,
    summary_due: Option<Millis>,
    announcement: Option<Announcement>,
    is_failing: bool,
    is_stopping: bool,
}

impl Driver {
    pub(super) fn new(
        host: Host,
        store: Store,
        events: mpsc::Sender<Event>,
        summaries: watch::Sender<Summary>,
        announcement: Option<Announcement>,
    ) -> io::Result<Driver> {
        Ok(Driver {
            host,
            now: now(),
            disk: Disk::Idle(Box::new(store)),
            write: Store::write,
            thinkers: Thinkers::start(&events)?,
            events,
            outboxes: HashMap::new(),
            summaries,
            summary_due: None,
            announcement,
            is_failing: false,
            is_stopping: false,
        })
    }

    /// Ends by dropping every outbox, the store and the inbox, which tells all other tasks.
    pub(super) async fn run(mut self, mut inbox: mpsc::Receiver<Event>) {
        let mut arrived = Vec::new();
        loop {
            self.carry_out_effects();
            match self.disk {
                Disk::Broken => break,
                Disk::Idle(_) if self.is_stopping => break,
                Disk::Idle(_) | Disk::Writing => {}
            }
            let wait = self.time_to_wait();
            let _ =
                tokio::time::timeout(wait, inbox.recv_many(&mut arrived, EVENTS_PER_WRITE)).await;
            self.now = now();
            self.host.heartbeat(self.now, wall_clock());
            if !arrived.is_empty() {
                self.summary_due.get_or_insert(self.now + SUMMARY_MS);
            }
            for event in arrived.drain(..) {
                self.handle(event);
            }
            self.host.handle(self.now, Input::Tick);
            if self.summary_due.is_some_and(|due| due <= self.now) {
                self.summary_due = None;
                self.publish_summary();
            }
        }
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
            Event::Written(written) => self.written(written),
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
                Effect::Store(batch) => self.write(batch),
            }
        }
    }

    /// A write that does not wait for the disk takes microseconds, less than waking a thread.
    fn write(&mut self, batch: Arc<Batch>) {
        let Disk::Idle(store) = std::mem::replace(&mut self.disk, Disk::Writing) else { return };
        let write = self.write;
        if batch.is_durable() {
            let events = self.events.clone();
            tokio::task::spawn_blocking(move || {
                let _ = events.blocking_send(Event::Written(attempt(write, store, &batch)));
            });
        } else {
            self.written(attempt(write, store, &batch));
        }
    }

    fn written(&mut self, written: Written) {
        let Written::Done(store, result) = written else {
            tracing::error!("a write has panicked, so the host stops");
            self.disk = Disk::Broken;
            return;
        };
        self.disk = Disk::Idle(store);
        match (&result, self.is_failing) {
            (Err(error), false) => {
                tracing::error!("play is held until the disk takes writes again: {error}")
            }
            (Ok(()), true) => tracing::info!("the disk takes writes again, and play goes on"),
            _ => {}
        }
        self.is_failing = result.is_err();
        self.host.handle(self.now, Input::Stored(result.is_ok()));
    }

    fn publish_summary(&mut self) {
        let summary = self.host.summary();
        let earlier = self.summaries.send_replace(summary.clone());
        if let Some(announcement) = self.announcement.as_ref().filter(|_| earlier != summary) {
            announcement.update(&summary);
        }
    }
}

fn attempt(write: WriteFn, mut store: Box<Store>, batch: &Batch) -> Written {
    match catch_unwind(AssertUnwindSafe(|| write(&mut store, batch))) {
        Ok(result) => Written::Done(store, result),
        Err(_) => Written::Panicked,
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::host::Config;
    use crate::protocol::{Credential, GREETING, Login, ToHost, encode};
    use crate::{Bytes, Catalog};

    #[tokio::test]
    async fn a_write_that_panics_stops_the_host_and_frees_its_folder() {
        assert_panic_stops_host(vec![Event::Shutdown]).await;
    }

    #[tokio::test]
    async fn a_host_whose_write_panics_stops_without_being_asked() {
        let login = ToHost::Login(Login {
            credential: Credential::Guest,
            host_secret: None,
            nickname: "梅".to_owned(),
            face: 0,
            remember: false,
        });
        let (outbox, ..) = Outbox::open();
        let connected = Event::Connected { connection: 1, peer: Peer::Local, outbox };
        let logged_in = Event::Bytes(1, [&GREETING[..], &encode(&login)].concat());
        assert_panic_stops_host(vec![connected, logged_in]).await;
    }

    /// The last of `causes` must lead to a write.
    async fn assert_panic_stops_host(causes: Vec<Event>) {
        let folder = tempfile::tempdir().unwrap();
        let (store, saved) = Store::open(folder.path(), &mut Vec::new()).unwrap();
        let config = Config {
            name: String::new(),
            catalog: Catalog::new(Vec::new()),
            limits: Default::default(),
            secret: None,
            alone: true,
            seed: Bytes([0; 32]),
        };
        let (events, inbox) = mpsc::channel(8);
        let summaries = watch::Sender::default();
        let host = Host::new(config, saved, now());
        let mut driver = Driver::new(host, store, events.clone(), summaries, None).unwrap();
        driver.write = |_, _| panic!("planted");
        for event in causes {
            events.send(event).await.ok().unwrap();
        }
        driver.run(inbox).await;
        assert!(events.is_closed());
        assert!(Store::open(folder.path(), &mut Vec::new()).is_ok());
    }
}
