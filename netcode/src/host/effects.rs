//! What goes into a host, and what comes out.

use std::net::IpAddr;
use std::panic::{AssertUnwindSafe, catch_unwind};
use std::sync::Arc;

use paiyou_rules::Seat;

use super::saved::Batch;
use crate::engine::Thinking;
use crate::protocol::{HandId, TableId};

/// Chosen by whoever drives the host, and never used twice.
pub type ConnectionId = u64;

/// Something that has happened to a host.
pub enum Input<'a> {
    /// A client has connected over the network.
    Connected {
        /// Names the connection from here on.
        connection: ConnectionId,
        /// The limits count by it.
        address: IpAddr,
    },
    /// A client has sent something.
    Bytes {
        /// Where the bytes came from.
        connection: ConnectionId,
        /// The next part of its stream, cut anywhere.
        bytes: &'a [u8],
    },
    /// A connection has ended.
    Lost(ConnectionId),
    /// Answers [`Effect::Think`].
    Thought(Thought),
    /// Answers [`Effect::Store`]: whether all of the batch is on disk. If not, none of it may be.
    Stored(bool),
    /// Time has passed.
    Tick,
    /// Says goodbye to everyone and writes a checkpoint. The tables resume at the next start.
    Shutdown,
}

/// Something that a host needs done.
pub enum Effect {
    /// Write to a client's stream.
    Send {
        /// Where the bytes go.
        connection: ConnectionId,
        /// Whole frames, or the greeting.
        bytes: Vec<u8>,
    },
    /// End a connection, after what has been sent.
    Close(ConnectionId),
    /// Run it away from the host, and hand the result back as [`Input::Thought`].
    Think(Job),
    /// Write it to disk, and answer with [`Input::Stored`]. At most one is unanswered at a time.
    Store(Arc<Batch>),
}

/// The decision that a bot's work answers.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) struct Question {
    pub(super) table: TableId,
    pub(super) hand: HandId,
    pub(super) seat: Seat,
    pub(super) serial: u64,
}

/// A bot's work on one decision.
pub struct Job {
    pub(super) question: Question,
    pub(super) work: Thinking,
}

/// The result of a [`Job`].
pub struct Thought {
    pub(super) question: Question,
    pub(super) text: Option<String>,
}

impl Job {
    /// Thinks with this percentage of the bot's full effort.
    pub fn run(self, effort: u8) -> Thought {
        // A bot's bug must not hang its table: with no answer, the seat makes its fallback move.
        let work = AssertUnwindSafe(|| (self.work)(effort));
        Thought { question: self.question, text: catch_unwind(work).ok().flatten() }
    }
}
