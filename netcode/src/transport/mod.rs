//! Ways to carry bytes between a client and a host.
//!
//! A transport is a [`Dial`] for [`Session::run_over`](crate::Session::run_over), and an [`Accept`]
//! for [`Server::accept_from`](crate::Server::accept_from). It knows nothing of the messages. QUIC,
//! iroh, a browser's WebSocket and the in-memory link are four such.
//!
//! Both sides give a stream that keeps its bytes whole and in order. A read must end or fail within
//! 12 seconds of the link's dying, since the host tells a player's fault from its own by that. To
//! end a stream, its user shuts it down and waits a moment for the last bytes to arrive, or else
//! simply drops it.

#[cfg_attr(not(feature = "iroh"), path = "no_iroh.rs")]
pub(crate) mod iroh;
mod lingering;
pub(crate) mod load;
pub(crate) mod memory;
mod ports;
pub(crate) mod quic;
pub(crate) mod web;

use std::net::{IpAddr, SocketAddr};
use std::time::Duration;

use tokio::io::{AsyncRead, AsyncWrite};

use crate::{Fingerprint, RelayFailure};

/// A client's way to one host.
pub trait Dial: Send {
    /// One connection's bytes, in both directions.
    type Stream: AsyncRead + AsyncWrite + Send + Unpin;

    /// Makes one attempt, which must end by itself. It is called again after a failure or a lost
    /// stream, with a pause, and is dropped unfinished if the session is closed.
    fn dial(&mut self) -> impl Future<Output = Result<Dialed<Self::Stream>, DialError>> + Send;
}

pub(crate) trait ByteStream: AsyncRead + AsyncWrite + Send + Unpin {}

impl<S: AsyncRead + AsyncWrite + Send + Unpin> ByteStream for S {}

/// A stream over whichever transport.
pub(crate) type AnyStream = Box<dyn ByteStream>;

/// The way that a connection's packets take at present.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Path {
    /// Where the host answers; `None` while a relay carries the packets.
    pub address: Option<SocketAddr>,
    /// The time there and back.
    pub round_trip: Duration,
}

/// Gives `None` while the connection is changing paths.
pub(crate) type PathFn = Box<dyn Fn() -> Option<Path> + Send>;

/// An open stream to a host, on which nothing has been sent yet.
#[non_exhaustive]
pub struct Dialed<S> {
    /// Dropping it ends the connection.
    pub stream: S,
    /// Whose host is at the other end.
    pub fingerprint: Fingerprint,
    pub(crate) path: Option<PathFn>,
}

impl<S> Dialed<S> {
    /// The transport vouches that the other end is the host with this `fingerprint`: passwords are
    /// salted with it, and tickets are sent on its word.
    pub fn new(stream: S, fingerprint: Fingerprint) -> Dialed<S> {
        Dialed { stream, fingerprint, path: None }
    }

    /// Lets [`Session::path`](crate::Session::path) answer, by calling `path` on any thread.
    pub fn with_path(self, path: impl Fn() -> (SocketAddr, Duration) + Send + 'static) -> Self {
        let direct = move || {
            let (address, round_trip) = path();
            Some(Path { address: Some(address), round_trip })
        };
        Dialed { path: Some(Box::new(direct)), ..self }
    }

    pub(crate) fn boxed(self) -> Dialed<AnyStream>
    where
        S: ByteStream + 'static,
    {
        Dialed { stream: Box::new(self.stream), fingerprint: self.fingerprint, path: self.path }
    }
}

/// Why an attempt to reach a host gave no stream.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum DialError {
    /// Nothing answered in time.
    #[error("the host does not answer")]
    NoAnswer,
    /// This name could not be looked up.
    #[error("the name {0} is unknown")]
    UnknownName(String),
    /// This machine could not open a socket; with the system's words.
    #[error("there is no network: {0}")]
    NoNetwork(String),
    /// A host answered with this fingerprint, which is not the one expected.
    #[error("another host answered, with the fingerprint {0}")]
    OtherHost(Fingerprint),
    /// Something answered, but not Paiyou.
    #[error("what answered is not Paiyou")]
    Stranger,
    /// The host takes no more connections for now.
    #[error("the host is full")]
    Full,
    /// No later attempt can succeed either, so the session ends.
    #[error("the host has stopped for good")]
    Gone,
    /// None of the host's addresses led to it, and nor did its relays, for this reason.
    #[error(transparent)]
    Relay(#[from] RelayFailure),
}

/// A host's source of connections.
pub trait Accept: Send + 'static {
    /// One connection's bytes, in both directions.
    type Stream: AsyncRead + AsyncWrite + Send + Unpin + 'static;

    /// The next connection that is ready for the greeting; `None` if no more can come. Handshakes
    /// must run side by side and be bounded, or one slow peer keeps all others out.
    fn accept(&mut self) -> impl Future<Output = Option<(Self::Stream, Peer)>> + Send;

    /// Called once, when nothing more will be accepted. A host that is stopping waits up to a
    /// second for it.
    fn close(&mut self) -> impl Future<Output = ()> + Send {
        async {}
    }
}

/// Where a connection comes from.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Peer {
    /// The host's own process, which no outage can cut off, and whose player may end one.
    Local,
    /// Anywhere else. The host's limits count by this address.
    Network(IpAddr),
    /// As `Network`, in a page that is frozen whenever its phone locks. Its seat is held longer.
    Browser(IpAddr),
    /// Found through a relay, so with no address to go by. The limits count all such as one address.
    Relayed,
}
