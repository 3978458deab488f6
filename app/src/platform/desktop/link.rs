//! A client's link to its host, and finding hosts to link to.

use std::io;
use std::net::SocketAddr;
use std::thread::JoinHandle;
use std::time::Duration;

use paiyou_netcode::client::Client;
use paiyou_netcode::discovery::Browser;
pub(crate) use paiyou_netcode::discovery::Nearby;
use paiyou_netcode::{Address, Dialer, Fingerprint, Session};
pub(crate) use paiyou_netcode::{Observer, Route};

/// With `looks_nearby`, a host that has moved is looked for on the local network.
pub(crate) fn route_to(
    addresses: Vec<Address>,
    pin: Option<Fingerprint>,
    looks_nearby: bool,
) -> Route {
    Route::Quic { dialer: Dialer::default().looking_nearby(looks_nearby), addresses, pin }
}

/// Blocks while a name is looked up. IPv4 comes first.
pub(crate) fn resolve(address: &Address) -> Option<SocketAddr> {
    address.resolve().ok()?.into_iter().min()
}

/// A client that runs on a thread of its own.
pub(crate) struct RunningClient {
    session: Session,
    thread: JoinHandle<()>,
}

impl RunningClient {
    pub(crate) fn start(
        client: Client,
        route: Route,
        observer: impl Observer,
    ) -> io::Result<RunningClient> {
        let runtime = tokio::runtime::Builder::new_current_thread().enable_all().build()?;
        let session = Session::new(client);
        let run = session.clone().run(route, observer);
        let thread = std::thread::spawn(move || {
            runtime.block_on(run);
            // A name that is still being looked up must not hold the program.
            runtime.shutdown_background();
        });
        Ok(RunningClient { session, thread })
    }

    /// Whatever the client has to send afterwards is sent.
    pub(crate) fn with<T>(&self, act: impl FnOnce(&mut Client) -> T) -> T {
        self.session.with(act)
    }

    /// `None` for a host in this process, and between connections.
    pub(crate) fn round_trip(&self) -> Option<Duration> {
        self.session.path().map(|(_, time)| time)
    }

    /// Blocks until the last messages have gone.
    pub(crate) fn close(self) {
        self.session.close();
        let _ = self.thread.join();
    }
}

/// Listens for the hosts on the local network, until it is dropped.
pub(crate) struct NearbyHosts(Browser);

impl NearbyHosts {
    pub(crate) fn start(changed: impl Fn() + Send + 'static) -> Option<NearbyHosts> {
        Browser::start(changed).map(NearbyHosts)
    }

    pub(crate) fn list(&self) -> Vec<Nearby> {
        self.0.hosts()
    }
}
