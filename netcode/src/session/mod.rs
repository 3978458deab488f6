//! Drives a [`Client`] over any [`Dial`]: connects, reads, writes, and connects again.

mod driver;
mod race;
mod route;
mod shared;

use std::net::SocketAddr;
use std::sync::Arc;
use std::time::Duration;

pub use driver::Observer;
pub use route::Route;

use crate::client::Client;
use crate::transport::{Dial, Path};
use crate::{Dialer, FullInvite, Invite, RelayFailure};
use driver::Driver;
use race::RacingDial;
use route::QuicDial;
use shared::Shared;

/// A running client. Clones share it.
#[derive(Clone)]
pub struct Session(Arc<Shared>);

impl Session {
    /// Nothing is sent until one clone is [`run`](Self::run).
    pub fn new(client: Client) -> Session {
        Session(Arc::new(Shared::new(client)))
    }

    /// Reads or acts. Whatever the client has to send afterwards is sent.
    pub fn with<T>(&self, act: impl FnOnce(&mut Client) -> T) -> T {
        let result = act(&mut self.0.client());
        self.0.has_effects.notify_one();
        result
    }

    /// The address that answered, and the time there and back. `None` between connections,
    /// through a relay, and over a transport that does not tell, such as the in-memory link.
    pub fn path(&self) -> Option<(SocketAddr, Duration)> {
        let path = self.current_path()?;
        Some((path.address?, path.round_trip))
    }

    /// As [`path`](Self::path), and through a relay too.
    pub fn current_path(&self) -> Option<Path> {
        self.0.path().as_ref().and_then(|path| path())
    }

    /// If the latest attempt found no host, and tried a relay: the step at which that failed.
    pub fn relay_failure(&self) -> Option<RelayFailure> {
        self.0.relay_failure().clone()
    }

    /// Makes [`run`](Self::run) return, once what is waiting has been sent.
    pub fn close(&self) {
        self.0.closing.notify_one();
    }

    /// Runs, in a tokio runtime, until the link has ended or the session is closed.
    pub async fn run(self, route: Route, observer: impl Observer) {
        match route {
            Route::Quic { dialer, addresses, pin } => {
                self.run_over(QuicDial::new(dialer, addresses, pin), observer).await;
            }
            Route::Memory(door) => self.run_over(door, observer).await,
        }
    }

    /// As [`run`](Self::run), to the host of an invite. Its addresses and its relays are tried
    /// together, and the first at which the host proves its fingerprint is taken.
    pub async fn run_invited(self, dialer: Dialer, invite: FullInvite, observer: impl Observer) {
        let Invite { addresses, fingerprint, .. } = invite.direct;
        let direct = QuicDial::new(dialer, addresses, Some(fingerprint));
        match invite.relay {
            Some(relay) => {
                self.run_over(RacingDial::new(direct, relay, fingerprint), observer).await;
            }
            None => self.run_over(direct, observer).await,
        }
    }

    /// As [`run`](Self::run), over any transport. If a later connection has another fingerprint
    /// than the first, nothing is sent on it, and the link ends.
    pub async fn run_over(self, dial: impl Dial, observer: impl Observer) {
        Driver::new(self.0, observer).run(dial).await;
    }
}
