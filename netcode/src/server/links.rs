//! One task for each transport, and one for each connection, moving bytes to and from the host.

use std::sync::Arc;
use std::sync::atomic::{AtomicU64, Ordering::Relaxed};
use std::time::Duration;

use tokio::io::{AsyncRead, AsyncReadExt, AsyncWrite, AsyncWriteExt};
use tokio::sync::{mpsc, watch};
use tokio::time::{sleep, timeout};

use super::events::Event;
use super::outbox::Outbox;
use crate::transport::{Accept, Peer};

/// How long a closing connection may take over its last words.
const FAREWELL: Duration = Duration::from_secs(2);
/// How long a host that has stopped waits for all of those.
const LAST_FAREWELLS: Duration = Duration::from_secs(1);

/// All of a host's connections, over whatever transports.
pub(super) struct Links {
    events: mpsc::Sender<Event>,
    last_connection: AtomicU64,
    guests: watch::Sender<usize>,
    /// Each task holds a receiver until it ends.
    tasks: watch::Sender<()>,
}

impl Links {
    pub(super) fn new(events: mpsc::Sender<Event>) -> Arc<Links> {
        Arc::new(Links {
            events,
            last_connection: AtomicU64::new(0),
            guests: watch::Sender::new(0),
            tasks: watch::Sender::new(()),
        })
    }

    /// How many are connected over the network.
    pub(super) fn guests(&self) -> watch::Receiver<usize> {
        self.guests.subscribe()
    }

    /// For a host that has stopped, so that its goodbyes arrive.
    pub(super) async fn wait_for_farewells(&self) {
        let _ = timeout(LAST_FAREWELLS, self.tasks.closed()).await;
    }

    /// Until the host stops, or the transport has no more.
    pub(super) async fn accept_from(self: Arc<Self>, mut transport: impl Accept) {
        let _running = self.tasks.subscribe();
        loop {
            let accepted = tokio::select! {
                accepted = transport.accept() => accepted,
                () = self.events.closed() => None,
            };
            let Some((stream, peer)) = accepted else { break };
            tokio::spawn(self.clone().serve(stream, peer));
        }
        transport.close().await;
    }

    async fn serve(self: Arc<Self>, mut stream: impl AsyncRead + AsyncWrite + Unpin, peer: Peer) {
        let _running = self.tasks.subscribe();
        let guests = usize::from(peer != Peer::Local);
        self.guests.send_modify(|count| *count += guests);
        let was_dismissed = self.relay(&mut stream, peer).await;
        self.guests.send_modify(|count| *count -= guests);
        if was_dismissed {
            // Dropping it at once could lose the last message.
            let _ = timeout(FAREWELL, stream.shutdown()).await;
        }
    }

    /// Returns whether it was the host that ended the connection.
    async fn relay(&self, stream: impl AsyncRead + AsyncWrite, peer: Peer) -> bool {
        let connection = self.last_connection.fetch_add(1, Relaxed) + 1;
        let (outbox, queued, outbox_dropped) = Outbox::open();
        if self.events.send(Event::Connected { connection, peer, outbox }).await.is_err() {
            return true;
        }
        let (mut reader, writer) = tokio::io::split(stream);
        let read = async {
            let mut buffer = [0; 1024];
            while let Ok(length @ 1..) = reader.read(&mut buffer).await {
                let _ = self.events.send(Event::Bytes(connection, buffer[..length].to_vec())).await;
            }
        };
        // A peer that reads nothing must not keep its connection by that.
        let give_up = async {
            let _ = outbox_dropped.await;
            sleep(FAREWELL).await;
        };
        let was_dismissed = tokio::select! {
            () = read => false,
            written = queued.write_to(writer) => written.is_ok(),
            () = give_up => false,
        };
        let _ = self.events.send(Event::Lost(connection)).await;
        was_dismissed
    }
}
