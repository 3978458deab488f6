//! Between homes: iroh finds the host through a relay, and then goes direct if the routers allow.
//!
//! iroh proves its own key, but passwords are salted with the host's certificate. So the host's own
//! TLS runs inside the stream, as it does in a browser's socket.

mod endpoint;

use std::sync::Arc;
use std::time::Duration;

use iroh::endpoint::{Connection, Incoming};
use iroh::{Endpoint, EndpointAddr, EndpointId, SecretKey, TransportAddr, Watcher};
use rustls::pki_types::ServerName;
use tokio::sync::mpsc;
use tokio::task::JoinSet;
use tokio::time::{sleep, timeout};
use tokio_rustls::{TlsAcceptor, TlsConnector};

use super::lingering::Lingering;
use super::{AnyStream, Dialed, Path};
use crate::base::identity::Identity;
use crate::base::tls::{self, PROTOCOL, SERVER_NAME};
use crate::{Bytes, InternetReach, Relay, RelayAddress, RelayFailure, limits};
use endpoint::{OpenEndpoint, cannot_start};

const PATIENCE: Duration = Duration::from_millis(limits::RELAY_DIAL_MS);
const RETRY: Duration = Duration::from_millis(250);
/// At the end: for the last message to arrive.
const DELIVERY_PATIENCE: Duration = Duration::from_secs(1);

/// It lasts as long as the host's key, and so do the invites that hold it.
fn key_of(identity: &Identity) -> SecretKey {
    SecretKey::from_bytes(&identity.secret_for("paiyou 1 iroh key").0)
}

pub(crate) fn address_of(
    identity: &Identity,
    named: Vec<Relay>,
) -> Result<RelayAddress, RelayFailure> {
    Ok(RelayAddress { id: Bytes(*key_of(identity).public().as_bytes()), named })
}

/// The caller must compare the fingerprint with the invite's before it sends anything.
///
/// Each attempt has an endpoint and a key of its own, so nothing that was learnt of an earlier
/// network can mislead it, and no relay can tell that two visits are one guest's.
pub(crate) async fn dial(host: RelayAddress) -> Result<Dialed<AnyStream>, RelayFailure> {
    let id = EndpointId::from_bytes(&host.id.0).or(Err(RelayFailure::NoHost))?;
    let urls = endpoint::urls(&host)?;
    let address = EndpointAddr::from_parts(id, urls.iter().cloned().map(TransportAddr::Relay));
    let endpoint = endpoint::for_guest(urls).await?;
    let Ok(connection) = timeout(PATIENCE, connect(&endpoint, address)).await else {
        return Err(if is_at_relay(&endpoint) {
            RelayFailure::NoHost
        } else {
            RelayFailure::NoRelay
        });
    };
    let secured = timeout(PATIENCE, secure(endpoint, connection)).await;
    secured.ok().flatten().ok_or(RelayFailure::Broken)
}

/// Tries until it succeeds, since a relayed start can outlast the time that a link may be silent.
async fn connect(endpoint: &Endpoint, host: EndpointAddr) -> Connection {
    loop {
        match endpoint.connect(host.clone(), PROTOCOL).await {
            Ok(connection) => return connection,
            Err(_) => sleep(RETRY).await,
        }
    }
}

async fn secure(endpoint: OpenEndpoint, connection: Connection) -> Option<Dialed<AnyStream>> {
    let (writer, reader) = connection.open_bi().await.ok()?;
    let delivered = writer.stopped();
    let farewell = async move {
        let _ = timeout(DELIVERY_PATIENCE, delivered).await;
        endpoint.close().await;
    };
    let connector = TlsConnector::from(Arc::new(tls::client_config().ok()?));
    let name = ServerName::try_from(SERVER_NAME).ok()?;
    let stream = connector.connect(name, Lingering::new((writer, reader), farewell)).await.ok()?;
    let fingerprint = tls::fingerprint(stream.get_ref().1.peer_certificates()?.first()?);
    let path = Box::new(move || path_of(&connection));
    Some(Dialed { stream: Box::new(stream), fingerprint, path: Some(path) })
}

fn path_of(connection: &Connection) -> Option<Path> {
    let paths = connection.paths();
    let in_use = paths.iter().find(|path| path.is_selected())?;
    let address = match in_use.remote_addr() {
        TransportAddr::Ip(address) => Some(*address),
        _ => None,
    };
    Some(Path { address, round_trip: in_use.rtt() })
}

fn is_at_relay(endpoint: &Endpoint) -> bool {
    endpoint.home_relay_status().get().iter().any(|relay| relay.is_connected())
}

/// Sends each guest's stream to `guests`, until it is dropped or iroh fails.
pub(crate) async fn listen(
    identity: &Identity,
    address: &RelayAddress,
    guests: mpsc::Sender<AnyStream>,
    report: impl Fn(InternetReach),
) -> RelayFailure {
    let tls = match identity.server_config() {
        Ok(config) => TlsAcceptor::from(Arc::new(config)),
        Err(error) => return cannot_start(error),
    };
    let start = async { endpoint::for_host(key_of(identity), endpoint::urls(address)?).await };
    let endpoint = match start.await {
        Ok(endpoint) => endpoint,
        Err(failure) => return failure,
    };
    tokio::select! {
        () = let_in(&endpoint, tls, guests) => {}
        () = watch_relay(&endpoint, report) => {}
    }
    cannot_start("its sockets have closed")
}

async fn watch_relay(endpoint: &Endpoint, report: impl Fn(InternetReach)) {
    let mut relays = endpoint.home_relay_status();
    let _ = timeout(PATIENCE, endpoint.online()).await;
    loop {
        let lost = InternetReach::Failed(RelayFailure::NoRelay);
        report(if is_at_relay(endpoint) { InternetReach::Open } else { lost });
        if relays.updated().await.is_err() {
            return;
        }
    }
}

async fn let_in(endpoint: &Endpoint, tls: TlsAcceptor, guests: mpsc::Sender<AnyStream>) {
    let mut handshakes = JoinSet::new();
    while let Some(incoming) = endpoint.accept().await {
        while handshakes.try_join_next().is_some() {}
        if handshakes.len() >= limits::HANDSHAKES_AT_ONCE {
            incoming.ignore();
            continue;
        }
        handshakes.spawn(timeout(PATIENCE, shake_hands(incoming, tls.clone(), guests.clone())));
    }
}

async fn shake_hands(
    incoming: Incoming,
    tls: TlsAcceptor,
    guests: mpsc::Sender<AnyStream>,
) -> Option<()> {
    let connection = incoming.await.ok()?;
    let halves = connection.accept_bi().await.ok()?;
    // A guest closes the connection once it has read the end.
    let farewell = async move {
        connection.closed().await;
    };
    let stream = tls.accept(Lingering::new(halves, farewell)).await.ok()?;
    guests.send(Box::new(stream)).await.ok()
}
