//! Drives a [`Host`] on a thread of its own, with its transports, its disk and its bots.

mod admin;
mod driver;
mod events;
mod internet;
mod links;
mod orders;
mod outbox;
mod thinkers;

use std::io;
use std::net::{SocketAddr, UdpSocket};
use std::path::PathBuf;
use std::sync::Arc;
use std::thread::JoinHandle;

use tokio::sync::{mpsc, oneshot, watch};

pub use admin::{AdminError, administer};

use crate::base::identity::Identity;
use crate::discovery::{self, Announcement, Obstacle, PortMapping, Reach};
use crate::host::{Config, Host, Order, OrderError, Summary};
use crate::protocol::TableId;
use crate::store::{Damage, HostSettings, OnLoss, SetAside, Store};
use crate::transport::load::Load;
use crate::transport::{Accept, memory, quic, web};
use crate::{
    Address, Catalog, Door, Fingerprint, FullInvite, Hash, InternetReach, Invite, Page, StartError,
    limits, now, text,
};
use driver::Driver;
use events::Event;
use internet::Internet;
use links::Links;

/// How many events may wait for the host before their senders do.
const INBOX_EVENTS: usize = 4096;

/// What a [`Server`] is started with.
pub struct ServerOptions {
    /// Where the host keeps its key, accounts and tables. It is made if missing, and held.
    pub folder: PathBuf,
    /// The games that it offers, with their bots.
    pub catalog: Catalog,
    /// Used as they are given: the folder's own `host.json` is not read.
    pub settings: HostSettings,
    /// `None` to play alone, with no socket. `[::]` means every address.
    pub listen: Option<SocketAddr>,
    /// Whether a port that is in use gives way to the next free one.
    pub or_next_port: bool,
}

/// A running host. Dropping it says goodbye to everyone, saves, and waits for that.
pub struct Server {
    door: Door,
    identity: Identity,
    events: mpsc::Sender<Event>,
    links: Arc<Links>,
    address: Option<SocketAddr>,
    public_address: Option<Address>,
    secret: Option<Hash>,
    damage: Vec<Damage>,
    set_aside: Vec<SetAside>,
    unresumed_tables: Vec<TableId>,
    summary: watch::Receiver<Summary>,
    mapping: Option<PortMapping>,
    internet: Option<Internet>,
    runtime: tokio::runtime::Handle,
    thread: Option<JoinHandle<()>>,
}

fn bind(address: SocketAddr, or_next_port: bool) -> Result<UdpSocket, StartError> {
    quic::bind_listening(address, or_next_port)
        .map_err(|source| StartError::Listen { address, source })
}

fn host_config(options: &ServerOptions, fingerprint: Fingerprint) -> io::Result<Config> {
    let settings = &options.settings;
    let password = Some(settings.password.trim()).filter(|password| !password.is_empty());
    Ok(Config {
        name: text::clipped(&settings.name, limits::HOST_NAME_CHARS),
        catalog: options.catalog.clone(),
        limits: settings.limits,
        secret: password.map(|password| crate::stretch_host_password(&fingerprint, password)),
        alone: options.listen.is_none(),
        seed: Hash::random()?,
    })
}

impl Server {
    /// Blocks while the folder is read. Not to be called from inside an async runtime.
    pub fn start(options: ServerOptions) -> Result<Server, StartError> {
        let settings = &options.settings;
        let socket =
            options.listen.map(|address| bind(address, options.or_next_port)).transpose()?;
        let address = socket.as_ref().map(UdpSocket::local_addr).transpose()?;
        // After what is likely to fail, since damage is mended here and can be told only once.
        let mut damage = Vec::new();
        let (store, saved) = Store::recover(&options.folder, OnLoss::Stop, &mut damage)?;
        let fingerprint = store.identity.fingerprint();
        let config = host_config(&options, fingerprint)?;
        let secret = config.secret;
        let listed_at = address.filter(|address| settings.listed && !address.ip().is_loopback());
        let announcement = listed_at
            .and_then(|at| Announcement::start(&config.name, fingerprint, at, secret.is_some()));

        let load = Load::default();
        let runtime = load.measured_runtime()?;
        let (events, inbox) = mpsc::channel(INBOX_EVENTS);
        let links = Links::new(events.clone());
        let (door, local_listener) = memory::listen(fingerprint);
        runtime.spawn(links.clone().accept_from(local_listener));
        if let Some(socket) = socket {
            let _inside = runtime.enter();
            let listener =
                quic::Listener::new(socket, &store.identity, settings.limits, load.clone())?;
            runtime.spawn(links.clone().accept_from(listener));
            runtime.spawn(orders::watch(options.folder.clone(), events.clone()));
        }
        let (summaries, summary) = watch::channel(Summary::default());
        let host = Host::new(config, saved, now());
        let unresumed_tables = host.unresumed_tables();
        let identity = store.identity.clone();
        let driver = Driver::new(host, store, events.clone(), summaries, announcement, load)?;
        let mut server = Server {
            door,
            identity,
            events,
            links: links.clone(),
            address,
            public_address: settings.public_address.parse().ok(),
            secret,
            set_aside: damage.iter().cloned().map(SetAside::from).collect(),
            damage,
            unresumed_tables,
            summary,
            mapping: None,
            internet: None,
            runtime: runtime.handle().clone(),
            thread: None,
        };
        let run = async move {
            driver.run(inbox).await;
            links.wait_for_farewells().await;
        };
        let thread = std::thread::Builder::new().name("host".to_owned());
        server.thread = Some(thread.spawn(move || runtime.block_on(run))?);
        server.map_port(settings.map_port);
        Ok(server)
    }

    /// Lets clients in over a further transport too, until the host stops. They meet the same
    /// limits and passwords as all others.
    ///
    /// The transport runs in the host's tokio runtime, on its one thread, so it must not block.
    /// A host that was started with no [`listen`](ServerOptions::listen) address stays
    /// [`alone`](Config::alone), and is no place for guests.
    pub fn accept_from(&self, transport: impl Accept) {
        self.runtime.spawn(self.links.clone().accept_from(transport));
    }

    /// Serves `page` on a TCP port, and lets browsers in through it, as
    /// [`accept_from`](Self::accept_from) does. Returns what the port is bound to.
    pub fn serve_page(
        &self,
        page: Page,
        address: SocketAddr,
        or_next_port: bool,
    ) -> Result<SocketAddr, StartError> {
        let socket = web::bind_listening(address, or_next_port)
            .map_err(|source| StartError::Listen { address, source })?;
        let bound = socket.local_addr()?;
        let _inside = self.runtime.enter();
        self.accept_from(web::Listener::new(socket, &self.identity, page)?);
        Ok(bound)
    }

    /// Lets in guests from other homes, who find the host through one of `relays`, or through one of
    /// the usual relays if that is empty. Until this is called, no relay is contacted.
    ///
    /// It returns at once, and no failure closes the room. `changed` is called, on any thread, with
    /// each new [`internet_reach`](Self::internet_reach).
    pub fn open_to_internet(
        &mut self,
        relays: &[String],
        changed: impl Fn(&InternetReach) + Send + Sync + 'static,
    ) {
        self.close_to_internet();
        let (internet, guests) = Internet::start(&self.identity, relays, changed);
        self.internet = Some(internet);
        self.accept_from(guests);
    }

    /// Leaves the relay. Those who came through it lose their links, and their seats are held.
    pub fn close_to_internet(&mut self) {
        self.internet = None;
    }

    /// `None` unless the host is [open to the internet](Self::open_to_internet).
    pub fn internet_reach(&self) -> Option<InternetReach> {
        self.internet.as_ref().map(Internet::reach)
    }

    /// For the player in this process.
    pub fn door(&self) -> Door {
        self.door.clone()
    }

    /// What the socket is bound to.
    pub fn address(&self) -> Option<SocketAddr> {
        self.address
    }

    /// What clients know this host by. It lasts as long as the folder's key.
    pub fn fingerprint(&self) -> Fingerprint {
        self.identity.fingerprint()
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
        self.events.is_closed()
    }

    /// Waits until [`has_failed`](Self::has_failed).
    pub async fn failure(&self) {
        self.events.closed().await;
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
        let mut guests = self.links.guests();
        self.runtime.spawn(async move {
            while guests.wait_for(|count| *count > 0).await.is_ok() {
                changed(true);
                let _ = guests.wait_for(|count| *count == 0).await;
                changed(false);
            }
        });
    }

    /// With the addresses that the machine has now.
    pub fn invite(&self) -> Invite {
        let mapped = self.reach().and_then(|reach| reach.public_address());
        let own = self.address.into_iter().flat_map(discovery::own_addresses);
        let sockets = mapped.into_iter().chain(own).map(Address::Socket);
        let addresses = self.public_address.clone().into_iter().chain(sockets);
        Invite {
            addresses: addresses.take(limits::INVITE_ADDRESSES).collect(),
            fingerprint: self.fingerprint(),
            table: None,
        }
    }

    /// As [`invite`](Self::invite), and with the relays while the host is open to the internet.
    pub fn full_invite(&self) -> FullInvite {
        FullInvite::new(self.invite(), self.internet.as_ref().and_then(Internet::address))
    }

    /// Blocks for a moment.
    pub fn obey(&self, order: Order) -> Result<(), OrderError> {
        let (reply, answer) = oneshot::channel();
        let _ = self.events.blocking_send(Event::Order(order, reply));
        answer.blocking_recv().unwrap_or(Err(OrderError::Absent))
    }
}

impl Drop for Server {
    fn drop(&mut self) {
        let _ = self.events.blocking_send(Event::Shutdown);
        if let Some(thread) = self.thread.take() {
            let _ = thread.join();
        }
    }
}
