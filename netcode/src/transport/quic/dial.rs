//! Reaching a host: all of its addresses side by side, and the first with the right certificate wins.

use std::io;
use std::net::{IpAddr, Ipv4Addr, Ipv6Addr, SocketAddr};
use std::sync::{Arc, Mutex};
use std::time::Duration;

use quinn::{Connection, ConnectionError, Endpoint, EndpointConfig, TransportErrorCode};
use rustls::pki_types::CertificateDer;
use tokio::sync::Semaphore;
use tokio::task::JoinSet;
use tokio::time::timeout;

use super::stream::{Closing, QuicStream};
use super::{socket, tls};
use crate::base::lock::locked;
use crate::base::tls::{SERVER_NAME, fingerprint};
use crate::transport::load::Load;
use crate::transport::{DialError, Dialed};
use crate::{Address, Fingerprint, limits};

/// Started all at once, a crowd's handshakes overflow the host's buffers and delay its tables.
const DIALS_AT_ONCE: usize = 16;
/// A host that allows no stream for this long is as good as gone.
const STREAM_PATIENCE: Duration = Duration::from_secs(10);
/// At the end: for the last message to arrive, and then for the news of the close to leave.
const DELIVERY_PATIENCE: Duration = Duration::from_millis(500);
const CLOSE_PATIENCE: Duration = Duration::from_millis(300);

/// Holds the sockets that connections are made from. Clones share them.
#[derive(Clone)]
pub struct Dialer {
    sockets: Arc<Sockets>,
    looks_nearby: bool,
}

struct Sockets {
    /// By the local address that each is bound to.
    endpoints: Mutex<Vec<(IpAddr, Endpoint)>>,
    turns: Semaphore,
}

impl Default for Dialer {
    fn default() -> Dialer {
        let sockets = Sockets { endpoints: Mutex::default(), turns: Semaphore::new(DIALS_AT_ONCE) };
        Dialer { sockets: Arc::new(sockets), looks_nearby: false }
    }
}

impl Dialer {
    /// Whether a session that has lost its host also looks for the host's key on the local network,
    /// in case its address has changed. Each such session takes two threads meanwhile.
    pub fn looking_nearby(self, looks_nearby: bool) -> Dialer {
        Dialer { looks_nearby, ..self }
    }

    pub(crate) fn looks_nearby(&self) -> bool {
        self.looks_nearby
    }

    fn endpoint_for(&self, host: IpAddr) -> io::Result<Endpoint> {
        // Playing on loopback opens no port to the network, and so wakes no firewall.
        let local: IpAddr = match (host, host.is_loopback()) {
            (IpAddr::V4(_), true) => Ipv4Addr::LOCALHOST.into(),
            (IpAddr::V4(_), false) => Ipv4Addr::UNSPECIFIED.into(),
            (IpAddr::V6(_), true) => Ipv6Addr::LOCALHOST.into(),
            (IpAddr::V6(_), false) => Ipv6Addr::UNSPECIFIED.into(),
        };
        let mut endpoints = locked(&self.sockets.endpoints);
        if let Some((_, endpoint)) = endpoints.iter().find(|(bound, _)| *bound == local) {
            return Ok(endpoint.clone());
        }
        let socket = socket::bind((local, 0).into())?;
        let mut endpoint =
            socket::endpoint(socket, EndpointConfig::default(), None, Load::default())?;
        endpoint.set_default_client_config(tls::client_config()?);
        endpoints.push((local, endpoint.clone()));
        Ok(endpoint)
    }

    /// Anyone can announce an address, so one of `announced` counts only if the right host answers.
    pub(crate) async fn connect(
        &self,
        addresses: &[Address],
        announced: &[Address],
        pin: Option<Fingerprint>,
    ) -> Result<Dialed<QuicStream>, DialError> {
        let (connection, fingerprint) = self.first_to_answer(addresses, announced, pin).await?;
        let Ok(Ok((writer, reader))) = timeout(STREAM_PATIENCE, connection.open_bi()).await else {
            return Err(DialError::NoAnswer);
        };
        let farewell = self.clone().take_leave(Closing(connection.clone()), writer.stopped());
        let stream = QuicStream::new((writer, reader), farewell);
        let path = move || (connection.remote_address(), connection.rtt());
        Ok(Dialed::new(stream, fingerprint).with_path(path))
    }

    async fn take_leave(self, connection: Closing, delivered: impl Future) {
        let _ = timeout(DELIVERY_PATIENCE, delivered).await;
        drop(connection);
        self.settle().await;
    }

    async fn first_to_answer(
        &self,
        addresses: &[Address],
        announced: &[Address],
        pin: Option<Fingerprint>,
    ) -> Result<(Connection, Fingerprint), DialError> {
        let _turn = self.sockets.turns.acquire().await;
        let deadline = tokio::time::Instant::now() + Duration::from_millis(limits::DIAL_MS);
        let mut attempts = JoinSet::new();
        for address in addresses.iter().cloned() {
            attempts.spawn(self.clone().attempt(address));
        }
        for address in announced.iter().filter(|address| !addresses.contains(address)) {
            let attempt = self.clone().attempt(address.clone());
            attempts.spawn(async move {
                attempt
                    .await
                    .ok()
                    .filter(|(_, found)| pin == Some(*found))
                    .ok_or(DialError::NoAnswer)
            });
        }
        let mut failure = None;
        loop {
            let attempt = match tokio::time::timeout_at(deadline, attempts.join_next()).await {
                Ok(Some(attempt)) => attempt.unwrap_or(Err(DialError::NoAnswer)),
                Ok(None) => return Err(failure.unwrap_or(DialError::NoAnswer)),
                Err(_) => return Err(failure.filter(is_an_answer).unwrap_or(DialError::NoAnswer)),
            };
            let found = match attempt {
                Ok((connection, found)) if pin.is_none_or(|pin| pin == found) => {
                    return Ok((connection, found));
                }
                Ok((_, found)) => DialError::OtherHost(found),
                Err(found) => found,
            };
            failure = failure.filter(is_an_answer).or(Some(found));
        }
    }

    /// Tries each of the sockets that one address stands for.
    async fn attempt(self, address: Address) -> Result<(Connection, Fingerprint), DialError> {
        let sockets = match address {
            Address::Socket(socket) => vec![socket],
            Address::Name(ref name, _) => {
                let unknown = DialError::UnknownName(name.clone());
                let lookup = tokio::task::spawn_blocking(move || address.resolve());
                let found = timeout(Duration::from_millis(limits::DIAL_MS - 500), lookup).await;
                found.ok().and_then(|found| found.ok()?.ok()).ok_or(unknown)?
            }
        };
        let sockets = sockets.into_iter().take(limits::INVITE_ADDRESSES);
        let mut handshakes: JoinSet<_> =
            sockets.map(|socket| self.clone().shake_hands(socket)).collect();
        let mut failure = DialError::NoAnswer;
        while let Some(Ok(result)) = handshakes.join_next().await {
            match result {
                Ok(connected) => return Ok(connected),
                Err(found) => failure = found,
            }
        }
        Err(failure)
    }

    async fn shake_hands(
        self,
        mut host: SocketAddr,
    ) -> Result<(Connection, Fingerprint), DialError> {
        // A host that prints `[::]:port` as its address is on this machine.
        host.set_ip(if host.ip().is_unspecified() {
            Ipv4Addr::LOCALHOST.into()
        } else {
            host.ip().to_canonical()
        });
        let endpoint = self
            .endpoint_for(host.ip())
            .map_err(|error| DialError::NoNetwork(error.to_string()))?;
        let connecting = endpoint.connect(host, SERVER_NAME).or(Err(DialError::NoAnswer))?;
        let connection = connecting.await.map_err(|error| match error {
            ConnectionError::ConnectionClosed(close) => match close.error_code {
                TransportErrorCode::CONNECTION_REFUSED => DialError::Full,
                // The codes from 0x100 are TLS alerts.
                code if u64::from(code) >= 0x100 => DialError::Stranger,
                _ => DialError::NoAnswer,
            },
            ConnectionError::TransportError(_) | ConnectionError::VersionMismatch => {
                DialError::Stranger
            }
            _ => DialError::NoAnswer,
        })?;
        let chain =
            connection.peer_identity().and_then(|it| it.downcast::<Vec<CertificateDer<'_>>>().ok());
        let found = chain.and_then(|chain| Some(fingerprint(chain.first()?)));
        Ok((connection, found.ok_or(DialError::Stranger)?))
    }

    /// Gives closed connections a moment to tell their hosts.
    async fn settle(&self) {
        let endpoints = locked(&self.sockets.endpoints).clone();
        for (_, endpoint) in endpoints {
            let _ = timeout(CLOSE_PATIENCE, endpoint.wait_idle()).await;
        }
    }
}

/// Whether something at the other end spoke, which tells more than silence elsewhere.
fn is_an_answer(failure: &DialError) -> bool {
    matches!(failure, DialError::OtherHost(_) | DialError::Stranger | DialError::Full)
}
