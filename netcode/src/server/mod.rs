//! Drives a [`Host`] on a thread of its own, with its sockets, its disk and its bots.

mod driver;
mod links;
mod orders;
mod thinkers;

use std::io;
use std::net::SocketAddr;
use std::path::PathBuf;
use std::thread::JoinHandle;
use std::time::Duration;

use tokio::sync::{mpsc, oneshot, watch};

pub use links::Door;
pub use orders::{AdminError, administer};

use crate::discovery::{self, Announcement, Obstacle, PortMapping, Reach};
use crate::host::{Config, Host, Order, OrderError, Summary};
use crate::protocol::TableId;
use crate::store::{Damage, HostSettings, OnLoss, SetAside, Store, StoreError};
use crate::{Address, Catalog, Fingerprint, Hash, Invite, limits, now, quic, text};
use driver::{Driver, Event};

/// How many events may wait for the host before their senders do.
const INBOX_EVENTS: usize = 4096;
const COUNT_GUESTS_EVERY: Duration = Duration::from_secs(1);

pub struct ServerOptions {
    pub folder: PathBuf,
    pub catalog: Catalog,
    pub settings: HostSettings,
    /// `None` to play alone, with no socket. `[::]` means every address.
    pub listen: Option<SocketAddr>,
    /// Whether a port that is in use gives way to the next free one.
    pub or_next_port: bool,
}

#[derive(Debug, thiserror::Error)]
pub enum StartError {
    #[error(transparent)]
    Store(#[from] StoreError),
    #[error("cannot listen on {address}: {source}")]
    Listen { address: SocketAddr, source: io::Error },
    #[error(transparent)]
    System(#[from] io::Error),
}

/// A running host. Dropping it says goodbye to everyone, saves, and waits for that.
pub struct Server {
    door: Door,
    address: Option<SocketAddr>,
    public_address: Option<Address>,
    secret: Option<Hash>,
    damage: Vec<Damage>,
    set_aside: Vec<SetAside>,
    unresumed_tables: Vec<TableId>,
    summary: watch::Receiver<Summary>,
    mapping: Option<PortMapping>,
    endpoint: Option<quinn::Endpoint>,
    runtime: tokio::runtime::Handle,
    thread: Option<JoinHandle<()>>,
}

impl Server {
    /// Blocks while the folder is read. Not to be called from inside an async runtime.
    pub fn start(options: ServerOptions) -> Result<Server, StartError> {
        let ServerOptions { folder, catalog, settings, listen, or_next_port } = options;
        let bind = |address| {
            quic::bind_listening(address, or_next_port)
                .map_err(|source| StartError::Listen { address, source })
        };
        let socket = listen.map(bind).transpose()?;
        let address = socket.as_ref().map(|socket| socket.local_addr()).transpose()?;
        // After what is likely to fail, since damage is mended here and can be told only once.
        let mut damage = Vec::new();
        let (store, saved) = Store::recover(&folder, OnLoss::Stop, &mut damage)?;
        let identity = store.identity.clone();
        let fingerprint = identity.fingerprint();
        let name = text::clipped(&settings.name, limits::HOST_NAME_CHARS);
        let password = Some(settings.password.trim()).filter(|password| !password.is_empty());
        let secret = password.map(|password| crate::stretch_host_password(&fingerprint, password));
        let announcement = address
            .filter(|address| settings.listed && !address.ip().is_loopback())
            .and_then(|address| Announcement::start(&name, fingerprint, address, secret.is_some()));
        let config = Config {
            name,
            catalog,
            limits: settings.limits,
            secret,
            alone: listen.is_none(),
            seed: Hash::random()?,
        };

        let runtime = tokio::runtime::Builder::new_current_thread().enable_all().build()?;
        let (events, inbox) = mpsc::channel(INBOX_EVENTS);
        let door = Door::new(events.clone(), runtime.handle().clone(), fingerprint);
        let endpoint = socket.map(|socket| {
            let _inside = runtime.enter();
            quic::endpoint(
                socket,
                quic::endpoint_config(&identity),
                Some(quic::server_config(&identity)?),
            )
        });
        let endpoint = endpoint.transpose()?;
        if let Some(endpoint) = endpoint.clone() {
            runtime.spawn(links::accept(endpoint, door.clone(), settings.limits));
            runtime.spawn(orders::watch(folder, events.clone()));
        }
        let (summaries, summary) = watch::channel(Summary::default());
        let host = Host::new(config, saved, now());
        let unresumed_tables = host.unresumed_tables();
        let driver = Driver::new(host, store, events, summaries, announcement)?;
        let handle = runtime.handle().clone();
        let served = endpoint.clone();
        let run = move || runtime.block_on(driver.run(inbox, served));
        let thread = Some(std::thread::Builder::new().name("host".to_owned()).spawn(run)?);
        let public_address = settings.public_address.parse().ok();
        let mut server = Server {
            door,
            address,
            public_address,
            secret,
            set_aside: damage.iter().cloned().map(SetAside::from).collect(),
            damage,
            unresumed_tables,
            summary,
            mapping: None,
            endpoint,
            runtime: handle,
            thread,
        };
        server.map_port(settings.map_port);
        Ok(server)
    }

    /// For the player in this process.
    pub fn door(&self) -> Door {
        self.door.clone()
    }

    /// What the socket is bound to.
    pub fn address(&self) -> Option<SocketAddr> {
        self.address
    }

    pub fn fingerprint(&self) -> Fingerprint {
        self.door.fingerprint
    }

    /// The host's password, stretched.
    pub fn secret(&self) -> Option<Hash> {
        self.secret
    }

    /// The files that were found damaged at the start, and mended.
    pub fn damage(&self) -> &[Damage] {
        &self.damage
    }

    /// The saved tables that this version cannot play. They are kept.
    pub fn unresumed_tables(&self) -> &[TableId] {
        &self.unresumed_tables
    }

    /// Whether a fault of the program's has ended the host. What it had written is safe.
    pub fn has_failed(&self) -> bool {
        self.door.events.is_closed()
    }

    /// Waits until [`has_failed`](Self::has_failed).
    pub async fn failure(&self) {
        self.door.events.closed().await;
    }

    /// A plainer form of [`damage`](Self::damage).
    pub fn set_aside(&self) -> &[SetAside] {
        &self.set_aside
    }

    /// Up to half a second old.
    pub fn summary(&self) -> Summary {
        self.summary.borrow().clone()
    }

    /// Starts or stops asking the router for a port. A host on loopback never asks.
    pub fn map_port(&mut self, wanted: bool) {
        let address = self.address.filter(|address| wanted && !address.ip().is_loopback());
        if address.is_some() != self.mapping.is_some() {
            self.mapping = address.and_then(|address| PortMapping::start(address).ok());
        }
    }

    /// `None` unless the router is being asked.
    pub fn reach(&self) -> Option<Reach> {
        self.mapping.as_ref().map(PortMapping::reach)
    }

    /// Says more about [`Reach::BehindCarrier`].
    pub fn obstacle(&self) -> Option<Obstacle> {
        self.mapping.as_ref().and_then(PortMapping::obstacle)
    }

    /// Calls `changed` with `true` when the first guest has connected over the network, and with
    /// `false` when the last has gone. It runs on the host's own thread, so it must not block.
    pub fn watch_guests(&self, mut changed: impl FnMut(bool) + Send + 'static) {
        let Some(endpoint) = self.endpoint.clone() else { return };
        self.runtime.spawn(async move {
            let mut had_guests = false;
            loop {
                let has_guests = endpoint.open_connections() > 0;
                if has_guests != had_guests {
                    changed(has_guests);
                }
                had_guests = has_guests;
                tokio::time::sleep(COUNT_GUESTS_EVERY).await;
            }
        });
    }

    /// With the addresses that the machine has now.
    pub fn invite(&self) -> Invite {
        let mapped = self.reach().and_then(|reach| reach.public_address());
        let own = self.address.into_iter().flat_map(discovery::own_addresses);
        let addresses = self
            .public_address
            .iter()
            .cloned()
            .chain(mapped.into_iter().chain(own).map(Address::Socket));
        Invite {
            addresses: addresses.take(limits::INVITE_ADDRESSES).collect(),
            fingerprint: self.fingerprint(),
            table: None,
        }
    }

    /// Blocks for a moment.
    pub fn obey(&self, order: Order) -> Result<(), OrderError> {
        let (reply, answer) = oneshot::channel();
        let _ = self.door.events.blocking_send(Event::Order(order, reply));
        answer.blocking_recv().unwrap_or(Err(OrderError::Absent))
    }
}

impl Drop for Server {
    fn drop(&mut self) {
        let _ = self.door.events.blocking_send(Event::Shutdown);
        let _ = self.thread.take().map(JoinHandle::join);
    }
}
