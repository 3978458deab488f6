//! A client's link to its host, and finding hosts to link to.

use std::io;
use std::net::SocketAddr;
use std::thread::JoinHandle;

pub(crate) use paiyou_netcode::Observer;
use paiyou_netcode::client::Client;
use paiyou_netcode::discovery::Browser;
pub(crate) use paiyou_netcode::discovery::Nearby;
use paiyou_netcode::{
    Address, Dialer, Fingerprint, FullInvite, Invite, RelayAddress, RelayFailure, Session,
};

use crate::platform::path::Path;

pub(crate) enum Route {
    Plain(paiyou_netcode::Route),
    /// To a host that has named relays.
    Invited(Dialer, FullInvite),
}

impl Route {
    async fn run(self, session: Session, observer: impl Observer) {
        match self {
            Route::Plain(route) => session.run(route, observer).await,
            Route::Invited(dialer, invite) => session.run_invited(dialer, invite, observer).await,
        }
    }
}

/// With `looks_nearby`, a host that has moved is looked for on the local network.
pub(crate) fn route_to(
    addresses: Vec<Address>,
    pin: Option<Fingerprint>,
    relay: Option<RelayAddress>,
    looks_nearby: bool,
) -> Route {
    let dialer = Dialer::default().looking_nearby(looks_nearby);
    let Some(fingerprint) = pin.filter(|_| relay.is_some()) else {
        return Route::Plain(paiyou_netcode::Route::Quic { dialer, addresses, pin });
    };
    Route::Invited(dialer, FullInvite::new(Invite { addresses, fingerprint, table: None }, relay))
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
        let run = route.run(session.clone(), observer);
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
    pub(crate) fn path(&self) -> Option<Path> {
        let path = self.session.current_path()?;
        Some(Path { is_relayed: path.address.is_none(), round_trip: path.round_trip })
    }

    /// Where the last attempt to connect failed, if it tried a relay.
    pub(crate) fn relay_failure(&self) -> Option<RelayFailure> {
        self.session.relay_failure()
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
