//! Lets in guests from other homes. iroh has a thread of its own, so that whatever befalls it, the
//! room stays open.

use std::panic::{AssertUnwindSafe, catch_unwind};
use std::sync::{Arc, Mutex};
use std::time::Duration;

use tokio::sync::{mpsc, oneshot};

use crate::base::identity::Identity;
use crate::base::lock::locked;
use crate::transport::{Accept, AnyStream, Peer, iroh};
use crate::{InternetReach, Relay, RelayAddress, RelayFailure};

/// How many guests may have shaken hands, and wait for the host to take them.
const WAITING_GUESTS: usize = 16;
/// After the stop, for the guests to be told.
const LINGER: Duration = Duration::from_millis(500);

/// Dropping it ends the connections that it let in.
pub(super) struct Internet {
    status: Arc<Status>,
    address: Option<RelayAddress>,
    _running: oneshot::Sender<()>,
}

struct Status {
    reach: Mutex<InternetReach>,
    changed: Box<dyn Fn(&InternetReach) + Send + Sync>,
}

impl Status {
    fn set(&self, reach: InternetReach) {
        let mut known = locked(&self.reach);
        let earlier = std::mem::replace(&mut *known, reach.clone());
        drop(known);
        if earlier != reach {
            (self.changed)(&reach);
        }
    }

    fn cannot_start(&self, cause: impl ToString) {
        self.set(InternetReach::Failed(RelayFailure::CannotStart(cause.to_string())));
    }
}

/// The streams that iroh's thread has made ready.
pub(super) struct Guests(mpsc::Receiver<AnyStream>);

impl Accept for Guests {
    type Stream = AnyStream;

    async fn accept(&mut self) -> Option<(AnyStream, Peer)> {
        Some((self.0.recv().await?, Peer::Relayed))
    }
}

impl Internet {
    /// Returns at once. A failure is told by [`reach`](Self::reach).
    pub(super) fn start(
        identity: &Identity,
        relays: &[String],
        changed: impl Fn(&InternetReach) + Send + Sync + 'static,
    ) -> (Internet, Guests) {
        let reach = Mutex::new(InternetReach::Connecting);
        let status = Arc::new(Status { reach, changed: Box::new(changed) });
        let (running, stop) = oneshot::channel();
        let (guests, arrivals) = mpsc::channel(WAITING_GUESTS);
        let address = Relay::parse_all(relays).and_then(|named| iroh::address_of(identity, named));
        match address.clone() {
            Ok(address) => {
                let identity = identity.clone();
                Listener { identity, address, guests, stop, status: status.clone() }.spawn();
            }
            Err(failure) => status.set(InternetReach::Failed(failure)),
        }
        (Internet { status, address: address.ok(), _running: running }, Guests(arrivals))
    }

    pub(super) fn reach(&self) -> InternetReach {
        locked(&self.status.reach).clone()
    }

    pub(super) fn address(&self) -> Option<RelayAddress> {
        self.address.clone()
    }
}

struct Listener {
    identity: Identity,
    address: RelayAddress,
    guests: mpsc::Sender<AnyStream>,
    stop: oneshot::Receiver<()>,
    status: Arc<Status>,
}

impl Listener {
    fn spawn(self) {
        let status = self.status.clone();
        let thread = std::thread::Builder::new().name("iroh".to_owned());
        if let Err(error) = thread.spawn(|| self.run()) {
            status.cannot_start(error);
        }
    }

    fn run(self) {
        let status = self.status.clone();
        let runtime = match tokio::runtime::Builder::new_current_thread().enable_all().build() {
            Ok(runtime) => runtime,
            Err(error) => return status.cannot_start(error),
        };
        if catch_unwind(AssertUnwindSafe(|| runtime.block_on(self.listen()))).is_err() {
            status.cannot_start("it has crashed");
        }
        runtime.shutdown_background();
    }

    async fn listen(self) {
        let Listener { identity, address, guests, stop, status } = self;
        let listening = iroh::listen(&identity, &address, guests, |reach| status.set(reach));
        tokio::select! {
            // First, so that a switch that is pressed twice contacts nobody.
            biased;
            _ = stop => tokio::time::sleep(LINGER).await,
            failure = listening => status.set(InternetReach::Failed(failure)),
        }
    }
}
