//! What other tasks and threads tell the one that owns the host.

use tokio::sync::oneshot;

use super::outbox::Outbox;
use crate::host::{ConnectionId, Order, OrderError, Thought};
use crate::store::StoreError;
use crate::transport::Peer;

pub(super) enum Event {
    Connected { connection: ConnectionId, peer: Peer, outbox: Outbox },
    Bytes(ConnectionId, Vec<u8>),
    Lost(ConnectionId),
    Thought(Thought),
    Synced(DiskResult),
    Order(Order, oneshot::Sender<Result<(), OrderError>>),
    Shutdown,
}

/// What became of a write or a sync. `Err` if it panicked.
pub(super) type DiskResult = std::thread::Result<Result<(), StoreError>>;
