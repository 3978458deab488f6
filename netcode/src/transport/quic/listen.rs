//! Letting clients in, with a bound on the handshakes that strangers can start.

use std::io;
use std::net::UdpSocket;
use std::time::Duration;

use quinn::{Endpoint, Incoming};
use tokio::task::JoinSet;
use tokio::time::timeout;

use super::stream::{Closing, QuicStream};
use super::{socket, tls};
use crate::base::identity::Identity;
use crate::limits::{self, HANDSHAKES_AT_ONCE, Limits};
use crate::transport::{Accept, Peer};

const HANDSHAKE: Duration = Duration::from_millis(2 * limits::DIAL_MS);

pub(crate) struct Listener {
    endpoint: Endpoint,
    handshakes: JoinSet<Option<(QuicStream, Peer)>>,
    most_connections: usize,
}

impl Listener {
    /// Must be called inside a tokio runtime.
    pub(crate) fn new(socket: UdpSocket, identity: &Identity, limits: Limits) -> io::Result<Self> {
        let server = tls::server_config(identity)?;
        Ok(Listener {
            endpoint: socket::endpoint(socket, tls::endpoint_config(identity), Some(server))?,
            handshakes: JoinSet::new(),
            // Some room is kept above the limit, so that those over it can be told why.
            most_connections: 2 * limits.clients as usize + HANDSHAKES_AT_ONCE,
        })
    }

    fn answer(&mut self, incoming: Incoming) {
        if self.endpoint.open_connections() >= self.most_connections {
            incoming.refuse();
        } else if self.handshakes.len() > HANDSHAKES_AT_ONCE / 2 && incoming.may_retry() {
            // Under pressure a peer must first show that its address is its own.
            let _ = incoming.retry();
        } else if self.handshakes.len() >= HANDSHAKES_AT_ONCE {
            incoming.ignore();
        } else {
            self.handshakes.spawn(async { timeout(HANDSHAKE, shake_hands(incoming)).await.ok()? });
        }
    }
}

async fn shake_hands(incoming: Incoming) -> Option<(QuicStream, Peer)> {
    let connection = incoming.await.ok()?;
    let halves = connection.accept_bi().await.ok()?;
    let peer = Peer::Network(connection.remote_address().ip().to_canonical());
    // A client closes the connection once it has read the end.
    let farewell = Closing(connection).wait_for_peer();
    Some((QuicStream::new(halves, farewell), peer))
}

impl Accept for Listener {
    type Stream = QuicStream;

    async fn accept(&mut self) -> Option<(QuicStream, Peer)> {
        loop {
            tokio::select! {
                // Finished handshakes go first, so that they do not count against new ones.
                biased;
                Some(handshake) = self.handshakes.join_next() => {
                    if let Ok(Some(accepted)) = handshake {
                        return Some(accepted);
                    }
                }
                incoming = self.endpoint.accept() => self.answer(incoming?),
            }
        }
    }

    async fn close(&mut self) {
        self.endpoint.set_server_config(None);
        self.handshakes.shutdown().await;
        self.endpoint.wait_idle().await;
    }
}
