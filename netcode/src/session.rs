//! Drives a [`Client`]: connects, reads, writes, and connects again.

use std::net::SocketAddr;
use std::sync::{Arc, Mutex, MutexGuard, PoisonError};
use std::time::Duration;

use tokio::io::{AsyncRead, AsyncReadExt, AsyncWrite, AsyncWriteExt};
use tokio::sync::Notify;

use crate::client::{Client, Effect, Failure, Input, Memo};
use crate::discovery::Browser;
use crate::server::Door;
use crate::{Address, Dialer, Fingerprint, now};

const FIRST_RETRY: Duration = Duration::from_millis(100);
const SLOWEST_RETRY: Duration = Duration::from_secs(2);
/// A host that takes nothing for this long is as good as gone.
const WRITE_PATIENCE: Duration = Duration::from_secs(10);

/// The way to a host.
pub enum Route {
    Quic {
        dialer: Dialer,
        addresses: Vec<Address>,
        pin: Option<Fingerprint>,
    },
    /// To a host in this process, with no socket.
    Memory(Door),
}

/// Is called on the session's task, which runs even while the window does not.
pub trait Observer: Send + 'static {
    fn changed(&mut self, client: &mut Client);

    /// Nothing more is sent until this returns.
    fn remember(&mut self, _host: Fingerprint, _memo: &Memo) {}
}

/// A running client. Clones share it.
#[derive(Clone)]
pub struct Session(Arc<Shared>);

struct Shared {
    client: Mutex<Client>,
    /// `None` for an in-memory link, and between connections.
    connection: Mutex<Option<quinn::Connection>>,
    has_effects: Notify,
    closing: Notify,
}

fn locked<T>(mutex: &Mutex<T>) -> MutexGuard<'_, T> {
    mutex.lock().unwrap_or_else(PoisonError::into_inner)
}

impl Session {
    pub fn new(client: Client) -> Session {
        let (has_effects, closing) = (Notify::new(), Notify::new());
        Session(Arc::new(Shared {
            client: Mutex::new(client),
            connection: Mutex::new(None),
            has_effects,
            closing,
        }))
    }

    /// Reads or acts. Whatever the client has to send afterwards is sent.
    pub fn with<T>(&self, act: impl FnOnce(&mut Client) -> T) -> T {
        let result = act(&mut locked(&self.0.client));
        self.0.has_effects.notify_one();
        result
    }

    /// The address that answered, and the time there and back.
    pub fn path(&self) -> Option<(SocketAddr, Duration)> {
        locked(&self.0.connection)
            .as_ref()
            .map(|connection| (connection.remote_address(), connection.rtt()))
    }

    /// Makes [`run`](Self::run) return, once what is waiting has been sent.
    pub fn close(&self) {
        self.0.closing.notify_one();
    }

    /// Runs until the link has ended or the session is closed.
    pub async fn run(self, route: Route, observer: impl Observer) {
        Driver { session: self, route, observer, browser: None, is_closing: false }.run().await;
    }
}

/// The addresses under which the pinned key is announced on the local network.
fn announced(browser: Option<&Browser>, pin: Option<Fingerprint>) -> Vec<Address> {
    let nearby = browser.map(Browser::hosts).unwrap_or_default();
    let host = nearby.into_iter().find(|host| Some(host.invite.fingerprint) == pin);
    host.map(|host| host.invite.addresses).unwrap_or_default()
}

struct Driver<O> {
    session: Session,
    route: Route,
    observer: O,
    /// Looks for the host while it does not answer.
    browser: Option<Browser>,
    is_closing: bool,
}

impl<O: Observer> Driver<O> {
    async fn run(mut self) {
        let shared = self.session.0.clone();
        let mut wait = Duration::ZERO;
        while !self.is_closing && !locked(&shared.client).has_ended() {
            let started = tokio::time::Instant::now();
            self.connect_and_talk(wait).await;
            let has_lasted = started.elapsed() > wait + Duration::from_secs(5);
            wait =
                if has_lasted { FIRST_RETRY } else { (wait * 2).clamp(FIRST_RETRY, SLOWEST_RETRY) };
        }
    }

    async fn connect_and_talk(&mut self, wait: Duration) {
        let shared = self.session.0.clone();
        match &mut self.route {
            Route::Memory(door) => {
                tokio::time::sleep(wait).await;
                let Some((pipe, fingerprint)) = door.knock() else {
                    self.is_closing = true;
                    return self.feed(Input::Unreachable(Failure::NoAnswer));
                };
                let (mut reader, mut writer) = tokio::io::split(pipe);
                self.talk(fingerprint, &mut reader, &mut writer).await;
            }
            Route::Quic { dialer, addresses, pin } => {
                let dial = async {
                    tokio::time::sleep(wait).await;
                    let announced = announced(self.browser.as_ref(), *pin);
                    let (connection, found) = dialer.dial(addresses, &announced, *pin).await?;
                    let stream = tokio::time::timeout(WRITE_PATIENCE, connection.open_bi()).await;
                    Ok((
                        stream.ok().and_then(Result::ok).ok_or(Failure::NoAnswer)?,
                        connection,
                        found,
                    ))
                };
                // Boxed, so that a session does not keep the handshake's memory for life.
                let dialed = tokio::select! {
                    dialed = Box::pin(dial) => dialed,
                    () = shared.closing.notified() => return self.is_closing = true,
                };
                let ((mut writer, mut reader), connection, found) = match dialed {
                    Ok(dialed) => dialed,
                    Err(failure) => {
                        // A first dial that fails ends the link, and leaves nobody to look for.
                        let was_connected = locked(&shared.client).model().fingerprint.is_some();
                        if was_connected && self.browser.is_none() {
                            self.browser = dialer.browser_for(addresses);
                        }
                        return self.feed(Input::Unreachable(failure));
                    }
                };
                self.browser = None;
                *pin = Some(found);
                *locked(&shared.connection) = Some(connection.clone());
                let dialer = dialer.clone();
                self.talk(found, &mut reader, &mut writer).await;
                // Closing at once could drop the last message.
                if self.is_closing && writer.finish().is_ok() {
                    let _ =
                        tokio::time::timeout(Duration::from_millis(500), writer.stopped()).await;
                }
                *locked(&shared.connection) = None;
                connection.close(0u8.into(), b"");
                if self.is_closing {
                    dialer.settle().await;
                }
            }
        }
    }

    fn feed(&mut self, input: Input<'_>) {
        let mut client = locked(&self.session.0.client);
        client.handle(now(), input);
        self.observer.changed(&mut client);
    }

    async fn talk(
        &mut self,
        host: Fingerprint,
        reader: &mut (impl AsyncRead + Unpin),
        writer: &mut (impl AsyncWrite + Unpin),
    ) {
        let shared = self.session.0.clone();
        let mut buffer = vec![0; 4096];
        self.feed(Input::Connected(host));
        while self.carry_out_effects(host, writer).await && !self.is_closing {
            tokio::select! {
                read = reader.read(&mut buffer) => match read {
                    Ok(length @ 1..) => self.feed(Input::Bytes(&buffer[..length])),
                    _ => break,
                },
                () = shared.has_effects.notified() => {}
                () = shared.closing.notified() => self.is_closing = true,
            }
        }
        if !self.is_closing {
            self.feed(Input::Lost);
        }
    }

    /// Returns whether the connection goes on.
    async fn carry_out_effects(
        &mut self,
        host: Fingerprint,
        writer: &mut (impl AsyncWrite + Unpin),
    ) -> bool {
        let (mut outgoing, mut memo, mut goes_on) = (Vec::new(), None, true);
        while let Some(effect) = { locked(&self.session.0.client).poll_effect() } {
            match effect {
                Effect::Send(bytes) => outgoing.extend(bytes),
                Effect::Remember(latest) => memo = Some(latest),
                Effect::Disconnect => goes_on = false,
            }
        }
        memo.inspect(|memo| self.observer.remember(host, memo));
        if outgoing.is_empty() {
            return goes_on;
        }
        matches!(
            tokio::time::timeout(WRITE_PATIENCE, writer.write_all(&outgoing)).await,
            Ok(Ok(()))
        ) && goes_on
    }
}
