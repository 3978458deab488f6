//! The host, which decides everything: a state machine without I/O.
//!
//! Call [`Host::handle`] with each input, and with [`Input::Tick`] at [`Host::next_deadline`].
//! Then call [`Host::poll_effect`] until it gives `None`. No message comes out before the
//! [`Effect::Store`] of everything that it tells of has been answered.
//!
//! On a machine that can sleep, call [`Host::heartbeat`] too. With many tables, see
//! [`Host::sync_separately`] and [`Host::set_busy`].

mod account;
mod accounts;
mod admin;
mod barrier;
mod chairs;
mod chat;
mod config;
mod connection;
mod directory;
mod disk;
mod effects;
mod evening;
mod gathering;
mod lobby;
mod login;
mod missed;
mod namesakes;
mod network;
mod orders;
mod outbox;
mod ranking;
mod requests;
mod rooms;
mod saved;
mod saved_table;
mod settlement;
mod shared;
mod table;
mod throttle;

use std::collections::{BTreeMap, BTreeSet};
use std::net::{IpAddr, Ipv4Addr};

pub use account::Account;
pub use config::Config;
pub use effects::{ConnectionId, Effect, Input, Job, Thought};
pub use orders::{Order, OrderError, Summary};
pub use saved::{Batch, Checkpoint, Entry, Saved, Snapshot};
pub use saved_table::SavedTable;
pub use settlement::{Posting, Settlement};

use crate::Millis;
use crate::protocol::{Refusal, TableId, ToClient};
use connection::{Origin, Source};
use lobby::Lobby;
use shared::Shared;
use table::Table;

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
enum Timer {
    Table(TableId),
    Login(ConnectionId),
}

/// A room: its accounts, its lobby and its tables.
pub struct Host {
    shared: Shared,
    tables: BTreeMap<TableId, Table>,
    /// Kept as they were found, for a version that can play them.
    unresumed: BTreeMap<TableId, SavedTable>,
    lobby: Lobby,
    timers: BTreeSet<(Millis, Timer)>,
    checkpoint_at: Millis,
    is_busy: bool,
    closed: bool,
}

impl Host {
    /// Resumes the saved tables, which wait for their people.
    pub fn new(config: Config, saved: Saved, now: Millis) -> Host {
        let mut host = Host {
            shared: Shared::new(config, saved.accounts, saved.settled, now),
            tables: BTreeMap::new(),
            unresumed: BTreeMap::new(),
            lobby: Lobby::default(),
            timers: BTreeSet::new(),
            checkpoint_at: now,
            is_busy: false,
            closed: false,
        };
        for (id, saved) in saved.tables {
            match Table::resume(saved.clone(), &mut host.shared) {
                Some(table) => host.open_table(table),
                None => {
                    tracing::warn!("table {id} cannot be resumed by this version, and is kept");
                    host.shared.directory.take_number(id);
                    host.unresumed.insert(id, saved);
                }
            }
        }
        host
    }

    /// The saved tables that this version cannot play. They stay saved, and keep their numbers.
    pub fn unresumed_tables(&self) -> Vec<TableId> {
        self.unresumed.keys().copied().collect()
    }

    /// Takes one input. A `now` that steps back is taken as no time passing.
    pub fn handle(&mut self, now: Millis, input: Input<'_>) {
        self.advance_to(now);
        match input {
            Input::Stored(written) => self.stored(written),
            _ if self.closed => {}
            Input::Connected { connection, address } => {
                self.connected(connection, Origin::Network, Source::of(address));
            }
            Input::Bytes { connection, bytes } => self.receive(connection, bytes),
            Input::Lost(connection) => self.forget(connection),
            Input::Thought(thought) => {
                let table = thought.question.table;
                self.at_table(table, |table, shared| table.thought(thought, shared));
            }
            Input::Tick => self.tick(),
            Input::Shutdown => self.shut_down(),
        }
        if !self.closed {
            self.tell_of_arrivals();
        }
    }

    /// As [`Input::Connected`], for a client in the host's own process. That it stays connected
    /// says nothing of the network.
    pub fn connect_local(&mut self, now: Millis, connection: ConnectionId) {
        self.advance_to(now);
        if !self.closed {
            self.connected(connection, Origin::Local, Source::of(Ipv4Addr::LOCALHOST.into()));
        }
    }

    /// As [`Input::Connected`], for a client in a browser, whose seat is held longer.
    pub fn connect_browser(&mut self, now: Millis, connection: ConnectionId, address: IpAddr) {
        self.advance_to(now);
        if !self.closed {
            self.connected(connection, Origin::Browser, Source::of(address));
        }
    }

    /// As [`Input::Connected`], for a client that came through a relay. The limits count all of
    /// those as one address.
    pub fn connect_relayed(&mut self, now: Millis, connection: ConnectionId) {
        self.advance_to(now);
        if !self.closed {
            self.connected(connection, Origin::Network, Source::Relay);
        }
    }

    /// Lets the host notice that it has slept, so that nobody pays for that time.
    ///
    /// Call it before the inputs of each `now`, and at least every
    /// [`HEARTBEAT_MS`](crate::limits::HEARTBEAT_MS). `wall_clock` is the system's time of day.
    pub fn heartbeat(&mut self, now: Millis, wall_clock: Millis) {
        self.advance_to(now);
        if self.shared.network.heartbeat(now, wall_clock) && !self.closed {
            tracing::info!("the host has slept, so every clock starts again");
            self.at_every_table(Table::restart_clocks);
        }
    }

    /// While it is busy, a login is answered with [`Refusal::HostFull`], unless the person is
    /// here already, has a seat held, or is in the host's own process.
    pub fn set_busy(&mut self, is_busy: bool) {
        self.is_busy = is_busy;
    }

    /// The next thing to do.
    pub fn poll_effect(&mut self) -> Option<Effect> {
        self.shared.outbox.poll(self.shared.now)
    }

    /// When [`Input::Tick`] is due; `None` if nothing waits for a time.
    pub fn next_deadline(&self) -> Option<Millis> {
        if self.closed || self.shared.outbox.is_stalled() {
            return self.shared.outbox.retry_at();
        }
        let timer = self.timers.first().map(|(at, _)| *at);
        let deadlines = [timer, self.lobby.due_at(&self.shared), self.checkpoint_due_at()];
        deadlines.into_iter().flatten().min()
    }

    fn advance_to(&mut self, now: Millis) {
        self.shared.now = now.max(self.shared.now);
    }

    fn tick(&mut self) {
        let now = self.shared.now;
        if self.shared.outbox.is_stalled() {
            return;
        }
        while let Some(&(_, timer)) = self.timers.first().filter(|(at, _)| *at <= now) {
            self.timers.pop_first();
            match timer {
                Timer::Table(id) => self.wake_table(id),
                Timer::Login(connection) => self.dismiss(connection, Refusal::LoginTooSlow),
            }
        }
        if self.lobby.due_at(&self.shared).is_some_and(|at| at <= now) {
            self.lobby.refresh(&self.tables, &mut self.shared);
        }
        if self.checkpoint_due_at().is_some_and(|at| at <= now) {
            self.checkpoint();
        }
    }

    fn open_table(&mut self, table: Table) {
        let id = table.id();
        self.shared.directory.take_number(id);
        self.tables.insert(id, table);
        self.wake_table(id);
    }

    /// Lets a table do whatever has come due.
    fn wake_table(&mut self, id: TableId) {
        self.at_table(id, |_, _| ());
    }

    /// Every change to a table goes through here, so that it moves on, is saved and is shown.
    fn at_table<T>(
        &mut self,
        id: TableId,
        act: impl FnOnce(&mut Table, &mut Shared) -> T,
    ) -> Option<T> {
        let table = self.tables.get_mut(&id)?;
        if let Some(at) = table.wake_at() {
            self.timers.remove(&(at, Timer::Table(id)));
        }
        let settled_before = self.shared.settled;
        let result = act(table, &mut self.shared);
        table.proceed(&mut self.shared);
        table.wait_for_disk(self.shared.settled > settled_before, &mut self.shared);
        if table.should_close(&self.shared) {
            self.tables.remove(&id);
            self.shared.directory.close(id);
            self.shared.outbox.write(Entry::Closed(id));
            self.shared.lobby_changed = true;
            tracing::info!("table {id} closed");
        } else if let Some(at) = table.wake_at() {
            self.timers.insert((at, Timer::Table(id)));
        }
        Some(result)
    }

    fn at_every_table(&mut self, act: impl Fn(&mut Table, &mut Shared)) {
        let ids: Vec<TableId> = self.tables.keys().copied().collect();
        for id in ids {
            self.at_table(id, &act);
        }
    }

    fn shut_down(&mut self) {
        self.closed = true;
        for connection in std::mem::take(&mut self.shared.connections).into_keys() {
            self.shared.outbox.send(connection, &ToClient::Bye(Refusal::HostClosed));
            self.shared.outbox.close(connection);
        }
        if !self.shared.outbox.syncs_separately() {
            self.checkpoint();
        }
    }
}
