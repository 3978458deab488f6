//! The one task that carries a client's bytes.

use std::sync::Arc;
use std::time::Duration;

use tokio::io::{AsyncRead, AsyncReadExt, AsyncWrite, AsyncWriteExt};
use tokio::time::{Instant, sleep, timeout};

use super::shared::Shared;
use crate::client::{Client, Effect, Failure, Input, Memo};
use crate::protocol::Refusal;
use crate::transport::{Dial, DialError, Dialed};
use crate::{Fingerprint, now};

const FIRST_RETRY: Duration = Duration::from_millis(100);
const SLOWEST_RETRY: Duration = Duration::from_secs(2);
/// After an attempt that has lasted this long, the next is made quickly again.
const LASTING: Duration = Duration::from_secs(5);
/// A host that takes nothing for this long is as good as gone.
const WRITE_PATIENCE: Duration = Duration::from_secs(10);
/// How long a closing session may take over its last words.
const FAREWELL: Duration = Duration::from_secs(2);

/// Is called on the session's task, which runs even while the window does not.
pub trait Observer: Send + 'static {
    /// After each input. The client is locked meanwhile, so do not call the session from here.
    fn changed(&mut self, client: &mut Client);

    /// Nothing more is sent until this returns.
    fn remember(&mut self, _host: Fingerprint, _memo: &Memo) {}
}

fn failure_of(error: DialError) -> Failure {
    match error {
        DialError::NoAnswer | DialError::Gone | DialError::Relay(_) => Failure::NoAnswer,
        DialError::UnknownName(name) => Failure::UnknownName(name),
        DialError::NoNetwork(cause) => Failure::NoNetwork(cause),
        DialError::OtherHost(fingerprint) => Failure::ChangedCertificate(fingerprint),
        DialError::Stranger => Failure::Stranger,
        DialError::Full => Failure::Refused(Refusal::HostFull),
    }
}

pub(super) struct Driver<O> {
    shared: Arc<Shared>,
    observer: O,
    /// The first that answered.
    host: Option<Fingerprint>,
    is_closing: bool,
}

impl<O: Observer> Driver<O> {
    pub(super) fn new(shared: Arc<Shared>, observer: O) -> Driver<O> {
        Driver { shared, observer, host: None, is_closing: false }
    }

    pub(super) async fn run(mut self, mut dial: impl Dial) {
        let mut wait = Duration::ZERO;
        while !self.is_closing && !self.shared.client().has_ended() {
            let started = Instant::now();
            if let Some(dialed) = self.connect(&mut dial, wait).await {
                self.talk(dialed).await;
            }
            let has_lasted = started.elapsed() > wait + LASTING;
            wait =
                if has_lasted { FIRST_RETRY } else { (wait * 2).clamp(FIRST_RETRY, SLOWEST_RETRY) };
        }
    }

    /// Tells the client if it fails.
    async fn connect<D: Dial>(
        &mut self,
        dial: &mut D,
        wait: Duration,
    ) -> Option<Dialed<D::Stream>> {
        // Boxed, so that a session does not keep the handshake's memory for life.
        let attempt = Box::pin(async {
            sleep(wait).await;
            dial.dial().await
        });
        let result = tokio::select! {
            result = attempt => result,
            () = self.shared.closing.notified() => {
                self.is_closing = true;
                return None;
            }
        };
        *self.shared.relay_failure() = match &result {
            Err(DialError::Relay(failure)) => Some(failure.clone()),
            _ => None,
        };
        let error = match result {
            Ok(dialed) if self.host.is_none_or(|host| host == dialed.fingerprint) => {
                self.host = Some(dialed.fingerprint);
                return Some(dialed);
            }
            Ok(dialed) => DialError::OtherHost(dialed.fingerprint),
            Err(error) => error,
        };
        self.is_closing = error == DialError::Gone;
        self.feed(Input::Unreachable(failure_of(error)));
        None
    }

    fn feed(&mut self, input: Input<'_>) {
        let mut client = self.shared.client();
        client.handle(now(), input);
        self.observer.changed(&mut client);
    }

    async fn talk(&mut self, dialed: Dialed<impl AsyncRead + AsyncWrite + Unpin>) {
        let Dialed { mut stream, fingerprint, path } = dialed;
        let shared = self.shared.clone();
        let mut buffer = vec![0; 4096];
        *shared.path() = path;
        self.feed(Input::Connected(fingerprint));
        while self.carry_out_effects(fingerprint, &mut stream).await && !self.is_closing {
            tokio::select! {
                read = stream.read(&mut buffer) => match read {
                    Ok(length @ 1..) => self.feed(Input::Bytes(&buffer[..length])),
                    _ => break,
                },
                () = shared.has_effects.notified() => {}
                () = shared.closing.notified() => self.is_closing = true,
            }
        }
        *shared.path() = None;
        if self.is_closing {
            // Dropping it at once could lose the last message.
            let _ = timeout(FAREWELL, stream.shutdown()).await;
        } else {
            self.feed(Input::Lost);
        }
    }

    /// Returns whether the connection goes on.
    async fn carry_out_effects(
        &mut self,
        host: Fingerprint,
        stream: &mut (impl AsyncWrite + Unpin),
    ) -> bool {
        let mut outgoing = Vec::new();
        let mut memo = None;
        let mut goes_on = true;
        while let Some(effect) = self.next_effect() {
            match effect {
                Effect::Send(bytes) => outgoing.extend(bytes),
                Effect::Remember(latest) => memo = Some(latest),
                Effect::Disconnect => goes_on = false,
            }
        }
        if let Some(memo) = memo {
            self.observer.remember(host, &memo);
        }
        if outgoing.is_empty() {
            return goes_on;
        }
        let write = async {
            stream.write_all(&outgoing).await?;
            stream.flush().await
        };
        let was_written = matches!(timeout(WRITE_PATIENCE, write).await, Ok(Ok(())));
        was_written && goes_on
    }

    fn next_effect(&self) -> Option<Effect> {
        self.shared.client().poll_effect()
    }
}
