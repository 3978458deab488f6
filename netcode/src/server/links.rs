//! One task for each connection, moving bytes between its stream and the host.

use std::net::IpAddr;
use std::sync::Arc;
use std::sync::atomic::{AtomicU64, AtomicUsize, Ordering::Relaxed};
use std::time::Duration;

use tokio::io::{AsyncRead, AsyncReadExt, AsyncWrite, AsyncWriteExt, DuplexStream};
use tokio::runtime::Handle;
use tokio::sync::{Semaphore, mpsc, oneshot};
use tokio::time::{sleep, timeout};

use super::driver::Event;
use crate::Fingerprint;
use crate::limits::{self, Limits};

/// How long a closing connection may take over its last words.
const FAREWELL: Duration = Duration::from_secs(2);
const HANDSHAKE: Duration = Duration::from_millis(2 * limits::DIAL_MS);

/// The host's end of a connection. Dropping it closes that, after what is queued.
pub(super) struct Outbox {
    queue: mpsc::UnboundedSender<Vec<u8>>,
    queued_bytes: Arc<AtomicUsize>,
    _alive: oneshot::Sender<()>,
}

impl Outbox {
    /// Returns whether there was room.
    pub(super) fn push(&self, bytes: Vec<u8>) -> bool {
        let has_room = self.queued_bytes.fetch_add(bytes.len(), Relaxed) < limits::OUTBOX_BYTES;
        if has_room {
            let _ = self.queue.send(bytes);
        }
        has_room
    }
}

/// The way in to a running host.
#[derive(Clone)]
pub struct Door {
    pub(super) events: mpsc::Sender<Event>,
    pub(super) fingerprint: Fingerprint,
    runtime: Handle,
    connections: Arc<AtomicU64>,
}

impl Door {
    pub(super) fn new(
        events: mpsc::Sender<Event>,
        runtime: Handle,
        fingerprint: Fingerprint,
    ) -> Door {
        Door { events, fingerprint, runtime, connections: Arc::default() }
    }

    /// An in-memory connection; `None` once the host has stopped.
    pub(crate) fn knock(&self) -> Option<(DuplexStream, Fingerprint)> {
        if self.events.is_closed() {
            return None;
        }
        let (door, (theirs, ours)) = (self.clone(), tokio::io::duplex(limits::OUTBOX_BYTES));
        self.runtime.spawn(async move {
            let (mut reader, mut writer) = tokio::io::split(ours);
            door.relay(None, &mut reader, &mut writer).await;
        });
        Some((theirs, self.fingerprint))
    }

    /// Returns whether it was the host that ended the connection.
    async fn relay(
        &self,
        address: Option<IpAddr>,
        reader: &mut (impl AsyncRead + Unpin),
        writer: &mut (impl AsyncWrite + Unpin),
    ) -> bool {
        let connection = self.connections.fetch_add(1, Relaxed) + 1;
        let ((queue, mut queued), (alive, dropped)) =
            (mpsc::unbounded_channel(), oneshot::channel());
        let queued_bytes = Arc::new(AtomicUsize::new(0));
        let outbox = Outbox { queue, queued_bytes: queued_bytes.clone(), _alive: alive };
        if self.events.send(Event::Connected { connection, address, outbox }).await.is_err() {
            return true;
        }
        let read = async {
            let mut buffer = [0; 1024];
            while let Ok(length @ 1..) = reader.read(&mut buffer).await {
                let _ = self.events.send(Event::Bytes(connection, buffer[..length].to_vec())).await;
            }
        };
        let write = async {
            while let Some(bytes) = queued.recv().await {
                writer.write_all(&bytes).await.ok()?;
                queued_bytes.fetch_sub(bytes.len(), Relaxed);
            }
            Some(())
        };
        let outstay = async {
            let _ = dropped.await;
            sleep(FAREWELL).await;
        };
        let was_dismissed = tokio::select! {
            () = read => false,
            written = write => written.is_some(),
            () = outstay => false,
        };
        let _ = self.events.send(Event::Lost(connection)).await;
        was_dismissed
    }
}

pub(super) async fn accept(endpoint: quinn::Endpoint, door: Door, limits: Limits) {
    let handshakes = Arc::new(Semaphore::new(limits::HANDSHAKES_AT_ONCE));
    while let Some(incoming) = endpoint.accept().await {
        // Some room is kept above the limit, so that those over it can be told why.
        if endpoint.open_connections() >= 2 * limits.clients as usize + limits::HANDSHAKES_AT_ONCE {
            incoming.refuse();
            continue;
        }
        // Under pressure a peer must first show that its address is its own.
        if handshakes.available_permits() < limits::HANDSHAKES_AT_ONCE / 2 && incoming.may_retry() {
            let _ = incoming.retry();
            continue;
        }
        let Ok(turn) = handshakes.clone().try_acquire_owned() else {
            incoming.ignore();
            continue;
        };
        // Boxed, so that a connection does not keep the handshake's memory for life.
        let handshake = Box::pin(timeout(HANDSHAKE, async move {
            let _turn = turn;
            let connection = incoming.await.ok()?;
            let stream = connection.accept_bi().await.ok()?;
            Some((connection, stream))
        }));
        let door = door.clone();
        tokio::spawn(async move {
            let Ok(Some((connection, (mut writer, mut reader)))) = handshake.await else { return };
            let address = connection.remote_address().ip().to_canonical();
            // Closing at once could drop the last message.
            if door.relay(Some(address), &mut reader, &mut writer).await && writer.finish().is_ok()
            {
                let _ = timeout(FAREWELL, connection.closed()).await;
            }
            connection.close(0u8.into(), b"");
        });
    }
}
