//! What other tasks and threads tell the one that owns the host.

use tokio::sync::oneshot;

use super::outbox::Outbox;
use crate::host::{ConnectionId, Order, OrderError, Thought};
use crate::store::{Store, StoreError};
use crate::transport::Peer;

pub(super) enum Event {
    Connected { connection: ConnectionId, peer: Peer, outbox: Outbox },
    Bytes(ConnectionId, Vec<u8>),
    Lost(ConnectionId),
    Thought(Thought),
    Written(Written),
    Order(Order, oneshot::Sender<Result<(), OrderError>>),
    Shutdown,
}

pub(super) enum Written {
    Done(Box<Store>, Result<(), StoreError>),
    Panicked,
}
