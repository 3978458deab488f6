//! Real QUIC, on loopback.

use std::net::{SocketAddr, UdpSocket};
use std::path::Path;
use std::sync::mpsc;

use paiyou_netcode::client::{self, Client, Failure, Link, Model};
use paiyou_netcode::host::Order;
use paiyou_netcode::protocol::{Credential, Refusal};
use paiyou_netcode::store::HostSettings;
use paiyou_netcode::*;

use crate::sim::World;
use crate::toy;

fn catalog() -> Catalog {
    Catalog::new(vec![toy::game().engine])
}

pub(crate) fn serve(folder: &Path, listen: SocketAddr) -> Server {
    Server::start(ServerOptions {
        folder: folder.to_owned(),
        catalog: catalog(),
        settings: HostSettings::default(),
        listen: Some(listen),
        or_next_port: true,
    })
    .unwrap()
}

pub(crate) fn any_port() -> SocketAddr {
    "127.0.0.1:0".parse().unwrap()
}

pub(crate) fn guest_client() -> Client {
    Client::new(client::Config {
        catalog: catalog(),
        seed: Bytes([0; 32]),
        login: Some(World::login(Credential::Guest, "梅")),
        memo: None,
        patient: false,
    })
}

pub(crate) struct Reporter(pub(crate) mpsc::Sender<Model>);

impl Observer for Reporter {
    fn changed(&mut self, client: &mut Client) {
        let _ = self.0.send(client.model().clone());
    }
}

struct Guest {
    models: mpsc::Receiver<Model>,
    _runtime: tokio::runtime::Runtime,
}

impl Guest {
    fn join(addresses: &[SocketAddr], pin: Option<Fingerprint>) -> Guest {
        let addresses = addresses.iter().copied().map(Address::Socket).collect();
        let route = Route::Quic { dialer: Dialer::default(), addresses, pin };
        let runtime = tokio::runtime::Runtime::new().unwrap();
        let (sender, models) = mpsc::channel();
        runtime.spawn(Session::new(guest_client()).run(route, Reporter(sender)));
        Guest { models, _runtime: runtime }
    }

    fn until(&self, holds: impl Fn(&Link) -> bool) -> Model {
        self.models.iter().find(|model| holds(&model.link)).expect("the session ended first")
    }
}

#[test]
fn the_address_with_the_pinned_certificate_wins_and_another_is_refused() {
    let folders = [tempfile::tempdir().unwrap(), tempfile::tempdir().unwrap()];
    let [right, wrong] = folders.each_ref().map(|folder| serve(folder.path(), any_port()));
    let silent = UdpSocket::bind(any_port()).unwrap();
    let addresses =
        [silent.local_addr().unwrap(), wrong.address().unwrap(), right.address().unwrap()];
    let pin = Some(right.fingerprint());
    assert_eq!(Guest::join(&addresses, pin).until(|link| *link == Link::In).fingerprint, pin);
    let changed = Link::Ended(Failure::ChangedCertificate(wrong.fingerprint()));
    Guest::join(&addresses[1..2], pin).until(|link| *link == changed);
    Guest::join(&addresses[..1], pin).until(|link| *link == Link::Ended(Failure::NoAnswer));
}

#[test]
fn a_client_returns_by_itself_to_a_restarted_host_and_hears_its_orders() {
    let folder = tempfile::tempdir().unwrap();
    let server = serve(folder.path(), any_port());
    let address = server.address().unwrap();
    let guest = Guest::join(&[address], None);
    let account = guest.until(|link| *link == Link::In).account();
    drop(server);
    guest.until(|link| {
        matches!(link, Link::Reconnecting { why: Failure::Refused(Refusal::HostClosed), .. })
    });
    let _server = serve(folder.path(), address);
    assert_eq!(guest.until(|link| *link == Link::In).account(), account);
    administer(folder.path(), catalog(), |_| Order::Ban { who: "梅".to_owned() }).unwrap();
    guest.until(|link| *link == Link::Ended(Failure::Refused(Refusal::Banned)));
}

#[test]
fn a_port_in_use_gives_way_to_the_next() {
    let taken = UdpSocket::bind(any_port()).unwrap();
    let folder = tempfile::tempdir().unwrap();
    let wanted = taken.local_addr().unwrap();
    assert!(serve(folder.path(), wanted).address().unwrap().port() > wanted.port());
}

#[test]
fn a_host_tells_when_its_first_guest_comes_and_its_last_goes() {
    let folder = tempfile::tempdir().unwrap();
    let server = serve(folder.path(), any_port());
    let (sender, changes) = mpsc::channel();
    server.watch_guests(move |has_guests| {
        let _ = sender.send(has_guests);
    });
    let guest = Guest::join(&[server.address().unwrap()], None);
    guest.until(|link| *link == Link::In);
    assert_eq!(changes.recv(), Ok(true));
    server.obey(Order::Ban { who: "梅".to_owned() }).unwrap();
    assert_eq!(changes.recv(), Ok(false));
}
