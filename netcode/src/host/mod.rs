//! The host, which decides everything: a state machine without I/O.
//!
//! Call [`Host::handle`] with each input, and with [`Input::Tick`] at [`Host::next_deadline`].
//! Then call [`Host::poll_effect`] until it gives `None`. No message comes out before the
//! [`Effect::Store`] of everything that it tells of has been answered.

mod accounts;
mod admin;
mod chat;
mod connections;
mod hall;
mod lobby;
mod login;
mod outbox;
mod rooms;
mod saved;
mod table;
mod throttle;

use std::collections::{BTreeMap, BTreeSet};
use std::net::IpAddr;

use paiyou_rules::Seat;

pub use accounts::Account;
pub use admin::{Order, OrderError, Summary};
pub use saved::{Batch, Checkpoint, Entry, Posting, Saved, Settlement};
pub use table::SavedTable;

use crate::engine::Thinking;
use crate::limits::Limits;
use crate::protocol::{HandId, Refusal, TableId, ToClient};
use crate::{Catalog, Hash, Millis};
use hall::Hall;
use lobby::Lobby;
use table::Table;

/// Chosen by whoever drives the host, and never used twice.
pub type ConnectionId = u64;

#[derive(Clone)]
pub struct Config {
    pub name: String,
    pub catalog: Catalog,
    pub limits: Limits,
    /// From [`crate::stretch_host_password`].
    pub secret: Option<Hash>,
    /// One person's own host, which allows undo and rehearsals.
    pub alone: bool,
    /// The source of all chance. It must come from the system's generator.
    pub seed: Hash,
}

pub enum Input<'a> {
    Connected {
        connection: ConnectionId,
        address: IpAddr,
    },
    Bytes {
        connection: ConnectionId,
        bytes: &'a [u8],
    },
    Lost(ConnectionId),
    Thought(Thought),
    /// Answers [`Effect::Store`]: whether all of the batch is on disk. If not, none of it may be.
    Stored(bool),
    Tick,
    /// Says goodbye to everyone and writes a checkpoint. The tables resume at the next start.
    Shutdown,
}

pub enum Effect {
    Send {
        connection: ConnectionId,
        bytes: Vec<u8>,
    },
    /// After what has been sent.
    Close(ConnectionId),
    /// Run it away from the host, and hand the result back as [`Input::Thought`].
    Think(Job),
    /// At most one is unanswered at a time.
    Store(std::sync::Arc<Batch>),
}

/// The decision that a bot's work answers.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
struct Question {
    table: TableId,
    hand: HandId,
    seat: Seat,
    serial: u64,
}

pub struct Job {
    question: Question,
    work: Thinking,
}

pub struct Thought {
    question: Question,
    text: Option<String>,
}

impl Job {
    /// Thinks with this percentage of the bot's full effort.
    pub fn run(self, effort: u8) -> Thought {
        // A bot's bug must not hang its table: with no answer, the seat makes its fallback move.
        let work = std::panic::AssertUnwindSafe(|| (self.work)(effort));
        Thought { question: self.question, text: std::panic::catch_unwind(work).ok().flatten() }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
enum Timer {
    Table(TableId),
    Login(ConnectionId),
}

pub struct Host {
    hall: Hall,
    tables: BTreeMap<TableId, Table>,
    lobby: Lobby,
    timers: BTreeSet<(Millis, Timer)>,
    checkpoint_at: Millis,
    closed: bool,
}

impl Host {
    pub fn new(config: Config, saved: Saved, now: Millis) -> Host {
        let mut host = Host {
            hall: Hall::new(config, saved.accounts, saved.settled, now),
            tables: BTreeMap::new(),
            lobby: Lobby::default(),
            timers: BTreeSet::new(),
            checkpoint_at: now,
            closed: false,
        };
        for (id, saved) in saved.tables {
            match Table::resume(saved, &mut host.hall) {
                Some(table) => host.open_table(table),
                None => tracing::warn!("table {id} cannot be resumed by this version"),
            }
        }
        host
    }

    pub fn handle(&mut self, now: Millis, input: Input<'_>) {
        self.hall.now = now.max(self.hall.now);
        match input {
            Input::Stored(written) => self.stored(written),
            _ if self.closed => {}
            Input::Connected { connection, address } => self.connected(connection, address),
            Input::Bytes { connection, bytes } => self.receive(connection, bytes),
            Input::Lost(connection) => self.forget(connection),
            Input::Thought(thought) => {
                self.at_table(thought.question.table, |table, hall| table.thought(thought, hall));
            }
            Input::Tick => self.tick(),
            Input::Shutdown => self.shut_down(),
        }
    }

    pub fn poll_effect(&mut self) -> Option<Effect> {
        self.hall.outbox.poll(self.hall.now)
    }

    pub fn next_deadline(&self) -> Option<Millis> {
        if self.closed || self.hall.outbox.is_stalled() {
            return self.hall.outbox.retry_at();
        }
        let timer = self.timers.first().map(|(at, _)| *at);
        [timer, self.lobby.due_at(&self.hall), self.checkpoint_due_at()].into_iter().flatten().min()
    }

    fn tick(&mut self) {
        let now = self.hall.now;
        if self.hall.outbox.is_stalled() {
            return;
        }
        while let Some(&(_, timer)) = self.timers.first().filter(|(at, _)| *at <= now) {
            self.timers.pop_first();
            match timer {
                Timer::Table(id) => _ = self.at_table(id, |_, _| ()),
                Timer::Login(connection) => self.dismiss(connection, Refusal::LoginTooSlow),
            }
        }
        if self.lobby.due_at(&self.hall).is_some_and(|at| at <= now) {
            self.lobby.refresh(&self.tables, &mut self.hall);
        }
        if self.checkpoint_due_at().is_some_and(|at| at <= now) {
            self.checkpoint();
        }
    }

    fn open_table(&mut self, table: Table) {
        let id = table.id();
        self.tables.insert(id, table);
        self.at_table(id, |_, _| ());
    }

    /// Every change to a table goes through here, so that it moves on, is saved and is shown.
    fn at_table<T>(
        &mut self,
        id: TableId,
        act: impl FnOnce(&mut Table, &mut Hall) -> T,
    ) -> Option<T> {
        let table = self.tables.get_mut(&id)?;
        if let Some(at) = table.wake_at() {
            self.timers.remove(&(at, Timer::Table(id)));
        }
        let result = act(table, &mut self.hall);
        table.proceed(&mut self.hall);
        if table.is_deserted() {
            self.tables.remove(&id);
            self.hall.outbox.write(Entry::Closed(id));
            self.hall.lobby_changed = true;
            tracing::info!("table {id} closed");
        } else if let Some(at) = table.wake_at() {
            self.timers.insert((at, Timer::Table(id)));
        }
        Some(result)
    }

    fn stored(&mut self, written: bool) {
        let was_stalled = self.hall.outbox.is_stalled();
        self.hall.outbox.stored(written, self.hall.now);
        if was_stalled != written || self.closed {
            return;
        }
        for &connection in self.hall.connections.keys() {
            self.hall.outbox.send_at_once(connection, &ToClient::Stalled(!written));
        }
        if written {
            for id in self.tables.keys().copied().collect::<Vec<_>>() {
                self.at_table(id, Table::restart_clocks);
            }
        }
    }

    /// A checkpoint costs in step with the host's size, so a large host takes them seldom.
    fn checkpoint_due_at(&self) -> Option<Millis> {
        let (accounts, tables) = (self.hall.accounts.len() as u64, self.tables.len() as u64);
        if self.hall.outbox.entries_since_checkpoint() > 20_000 + 100 * tables + accounts {
            return Some(self.hall.now);
        }
        self.hall
            .accounts_changed
            .then_some(self.checkpoint_at + 5_000 + 10 * accounts + 20 * tables)
    }

    fn checkpoint(&mut self) {
        self.checkpoint_at = self.hall.now;
        self.hall.accounts_changed = false;
        self.hall.forget_idle_throttles();
        self.hall.outbox.checkpoint(Checkpoint {
            accounts: self.hall.accounts.iter().cloned().collect(),
            settled: self.hall.settled,
            tables: self.tables.values().map(Table::saved).collect(),
        });
    }

    fn shut_down(&mut self) {
        self.closed = true;
        for connection in std::mem::take(&mut self.hall.connections).into_keys() {
            self.hall.outbox.send(connection, &ToClient::Bye(Refusal::HostClosed));
            self.hall.outbox.close(connection);
        }
        self.checkpoint();
    }
}
