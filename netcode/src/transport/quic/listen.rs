//! Letting clients in, with a bound on the handshakes that strangers can start.

use std::io;
use std::net::UdpSocket;
use std::sync::Arc;
use std::time::{Duration, Instant};

use quinn::{Endpoint, Incoming};
use tokio::sync::Mutex;
use tokio::task::{JoinSet, yield_now};
use tokio::time::{sleep, timeout};

use super::stream::{Closing, QuicStream};
use super::{socket, tls};
use crate::base::identity::Identity;
use crate::limits::{self, HANDSHAKES_AT_ONCE, Limits};
use crate::transport::load::Load;
use crate::transport::{Accept, Peer};

const HANDSHAKE: Duration = Duration::from_millis(2 * limits::DIAL_MS);
/// Between handshakes, while the host is pressed. One costs as much as several moves.
const SPACING: Duration = Duration::from_millis(10);
/// Whoever has stood in line for so long is told that there is no room.
const LONGEST_WAIT: Duration = Duration::from_secs(1);

/// In a crowd, handshakes take turns, and get the time that the tables leave.
struct Line {
    turn: Mutex<()>,
    load: Load,
}

impl Line {
    async fn wait_for_turn(&self) {
        let _turn = self.turn.lock().await;
        if self.load.pressure(Instant::now()).is_some() {
            sleep(SPACING).await
        } else {
            yield_now().await
        }
    }
}

pub(crate) struct Listener {
    endpoint: Endpoint,
    handshakes: JoinSet<Option<(QuicStream, Peer)>>,
    line: Arc<Line>,
    most_connections: usize,
}

impl Listener {
    /// Must be called inside a tokio runtime.
    pub(crate) fn new(
        socket: UdpSocket,
        identity: &Identity,
        limits: Limits,
        load: Load,
    ) -> io::Result<Self> {
        let server = tls::server_config(identity)?;
        Ok(Listener {
            endpoint: socket::endpoint(
                socket,
                tls::endpoint_config(identity),
                Some(server),
                load.clone(),
            )?,
            handshakes: JoinSet::new(),
            line: Arc::new(Line { turn: Mutex::new(()), load }),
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
            let is_crowded = self.endpoint.open_connections() >= limits::CROWD;
            let handshake = shake_hands(incoming, is_crowded.then(|| self.line.clone()));
            self.handshakes.spawn(async { timeout(HANDSHAKE, handshake).await.ok()? });
        }
    }
}

async fn shake_hands(incoming: Incoming, line: Option<Arc<Line>>) -> Option<(QuicStream, Peer)> {
    if let Some(line) = line
        && timeout(LONGEST_WAIT, line.wait_for_turn()).await.is_err()
    {
        incoming.refuse();
        return None;
    }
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
