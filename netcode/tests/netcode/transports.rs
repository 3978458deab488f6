//! A transport that the crate does not know, beside its own: TCP on loopback.

use std::net::SocketAddr;
use std::sync::mpsc;
use std::time::Duration;

use paiyou_netcode::client::{Client, Failure, Link, Model};
use paiyou_netcode::fair::Verdict;
use paiyou_netcode::protocol::{Pace, Refusal, Setup, Skill, ToHost};
use paiyou_netcode::transport::{Accept, Dial, DialError, Dialed, Peer};
use paiyou_netcode::{Address, Bytes, Dialer, Fingerprint, Route, Server, Session};
use tokio::net::{TcpListener, TcpStream};
use tokio::runtime::Runtime;
use tokio::sync::watch;

use crate::quic::{Reporter, any_port, guest_client, serve};
use crate::tables::{enter, setup};
use crate::toy;

/// Only a test that has failed waits this long.
const PATIENCE: Duration = Duration::from_secs(60);

struct TcpAccept(TcpListener);

impl Accept for TcpAccept {
    type Stream = TcpStream;

    async fn accept(&mut self) -> Option<(TcpStream, Peer)> {
        let (stream, address) = self.0.accept().await.ok()?;
        Some((stream, Peer::Network(address.ip())))
    }
}

/// TCP proves nothing of the host, so the test says who it is.
struct TcpDial {
    address: SocketAddr,
    fingerprint: watch::Receiver<Fingerprint>,
    /// Gets a second handle on each socket, with which to break it.
    sockets: mpsc::Sender<std::net::TcpStream>,
}

impl Dial for TcpDial {
    type Stream = TcpStream;

    async fn dial(&mut self) -> Result<Dialed<TcpStream>, DialError> {
        let stream = TcpStream::connect(self.address).await.or(Err(DialError::NoAnswer))?;
        let socket = stream.into_std().unwrap();
        let _ = self.sockets.send(socket.try_clone().unwrap());
        Ok(Dialed::new(TcpStream::from_std(socket).unwrap(), *self.fingerprint.borrow()))
    }
}

struct Player {
    session: Session,
    models: mpsc::Receiver<Model>,
}

impl Player {
    fn join<F>(runtime: &Runtime, run: impl FnOnce(Session, Reporter) -> F) -> Player
    where
        F: Future<Output = ()> + Send + 'static,
    {
        let session = Session::new(guest_client());
        let (sender, models) = mpsc::channel();
        runtime.spawn(run(session.clone(), Reporter(sender)));
        let player = Player { session, models };
        player.until(|model| model.link == Link::In);
        player
    }

    /// The first model from here on of which that holds.
    fn until(&self, holds: impl Fn(&Model) -> bool) -> Model {
        loop {
            let model = self.models.recv_timeout(PATIENCE).expect("it never came to hold");
            if holds(&model) {
                return model;
            }
        }
    }

    fn send(&self, message: ToHost) {
        assert!(self.session.with(|client| client.send(message)));
    }
}

/// A host that also listens on TCP, and a player who has come that way.
struct Room {
    server: Server,
    over_tcp: Player,
    claimed_fingerprint: watch::Sender<Fingerprint>,
    sockets: mpsc::Receiver<std::net::TcpStream>,
    runtime: Runtime,
    _folder: tempfile::TempDir,
}

impl Room {
    fn open() -> Room {
        let folder = tempfile::tempdir().unwrap();
        let server = serve(folder.path(), any_port());
        let runtime = Runtime::new().unwrap();
        let listener = runtime.block_on(TcpListener::bind(any_port())).unwrap();
        let address = listener.local_addr().unwrap();
        server.accept_from(TcpAccept(listener));
        let (claimed_fingerprint, fingerprint) = watch::channel(server.fingerprint());
        let (sender, sockets) = mpsc::channel();
        let dial = TcpDial { address, fingerprint, sockets: sender };
        let over_tcp = Player::join(&runtime, |session, reporter| session.run_over(dial, reporter));
        Room { server, over_tcp, claimed_fingerprint, sockets, runtime, _folder: folder }
    }

    fn join(&self, route: Route) -> Player {
        Player::join(&self.runtime, |session, reporter| session.run(route, reporter))
    }

    fn break_tcp(&self) {
        self.sockets.recv().unwrap().shutdown(std::net::Shutdown::Both).unwrap();
    }
}

fn is_dealt(model: &Model) -> bool {
    model.hand.as_ref().is_some_and(|hand| hand.view.is_some())
}

fn is_over(model: &Model) -> bool {
    model.hand.as_ref().is_some_and(|hand| hand.outcome.is_some())
}

fn is_on_turn(model: &Model) -> bool {
    model.hand.as_ref().is_some_and(|hand| hand.is_my_turn())
}

fn play_any_card(client: &mut Client) {
    let view = client.model().hand.as_ref().unwrap().view.as_ref().unwrap();
    let text = toy::game().engine.advise(view, Skill::Easy, 0).unwrap();
    assert!(client.play(text));
}

#[test]
fn a_hand_is_played_over_three_transports_and_outlives_a_broken_link() {
    let room = Room::open();
    let addresses = vec![Address::Socket(room.server.address().unwrap())];
    let over_quic = room.join(Route::Quic { dialer: Dialer::default(), addresses, pin: None });
    let in_memory = room.join(Route::Memory(room.server.door()));
    let players = [&room.over_tcp, &over_quic, &in_memory];
    let paths = players.map(|player| player.session.path().map(|(address, _)| address));
    assert_eq!(paths, [None, room.server.address(), None]);

    let setup = Setup { clock: None, pace: Pace::Instant, ..setup() };
    room.over_tcp.send(ToHost::Create { setup, password: String::new() });
    room.over_tcp.until(|model| model.table.is_some());
    over_quic.send(enter(true, ""));
    in_memory.send(enter(true, ""));
    for player in players {
        player.send(ToHost::Ready(true));
    }
    let before = room.over_tcp.until(is_dealt);

    room.break_tcp();
    room.over_tcp.until(|model| matches!(model.link, Link::Reconnecting { .. }));
    let after = room.over_tcp.until(|model| model.link == Link::In);
    assert_eq!(after.account(), before.account());

    std::thread::scope(|scope| {
        for player in [room.over_tcp, over_quic, in_memory] {
            let dealt = before.hand.as_ref().unwrap().id;
            scope.spawn(move || {
                if !player.session.with(|client| is_on_turn(client.model())) {
                    player.until(is_on_turn);
                }
                player.session.with(play_any_card);
                let hand = player.until(is_over).hand.unwrap();
                assert_eq!((hand.id, hand.verdict), (dealt, Verdict::Proved));
            });
        }
    });
}

#[test]
fn a_stopping_host_says_goodbye_over_every_transport() {
    let room = Room::open();
    let in_memory = room.join(Route::Memory(room.server.door()));
    drop(room.server);
    for player in [&room.over_tcp, &in_memory] {
        let Link::Reconnecting { why, .. } = player.until(|model| model.link != Link::In).link
        else {
            panic!("it has given up");
        };
        assert_eq!(why, Failure::Refused(Refusal::HostClosed));
    }
    // A host in this process cannot come back, so that session ends, and drops its observer.
    while in_memory.models.recv_timeout(PATIENCE).is_ok() {}
    assert_eq!(in_memory.models.try_recv().err(), Some(mpsc::TryRecvError::Disconnected));
}

#[test]
fn a_session_keeps_to_its_first_host_over_any_transport() {
    let room = Room::open();
    let other = Bytes([9; 16]);
    room.claimed_fingerprint.send_replace(other);
    room.break_tcp();
    let ended = room.over_tcp.until(|model| matches!(model.link, Link::Ended(_)));
    assert_eq!(ended.link, Link::Ended(Failure::ChangedCertificate(other)));
    assert_eq!(ended.fingerprint, Some(room.server.fingerprint()));
}

#[test]
fn a_guest_counts_over_any_transport() {
    let room = Room::open();
    let (sender, changes) = mpsc::channel();
    room.server.watch_guests(move |has_guests| {
        let _ = sender.send(has_guests);
    });
    assert_eq!(changes.recv_timeout(PATIENCE), Ok(true));
    room.over_tcp.session.close();
    assert_eq!(changes.recv_timeout(PATIENCE), Ok(false));
}
