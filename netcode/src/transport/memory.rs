//! A link to a host in the same process, with no socket.

use tokio::io::DuplexStream;
use tokio::sync::mpsc;

use super::{Accept, Dial, DialError, Dialed, Peer};
use crate::{Fingerprint, limits};

/// The way in to a host that runs in this process. It does not keep the host running.
#[derive(Clone)]
pub struct Door {
    arrivals: mpsc::UnboundedSender<DuplexStream>,
    fingerprint: Fingerprint,
}

/// The host's side of a [`Door`].
pub(crate) struct Listener {
    arrivals: mpsc::UnboundedReceiver<DuplexStream>,
}

pub(crate) fn listen(fingerprint: Fingerprint) -> (Door, Listener) {
    let (sender, receiver) = mpsc::unbounded_channel();
    (Door { arrivals: sender, fingerprint }, Listener { arrivals: receiver })
}

impl Door {
    /// `None` once the host has stopped.
    fn connect(&self) -> Option<DuplexStream> {
        let (client_end, host_end) = tokio::io::duplex(limits::OUTBOX_BYTES);
        self.arrivals.send(host_end).ok()?;
        Some(client_end)
    }
}

impl Dial for Door {
    type Stream = DuplexStream;

    async fn dial(&mut self) -> Result<Dialed<DuplexStream>, DialError> {
        let stream = self.connect().ok_or(DialError::Gone)?;
        Ok(Dialed::new(stream, self.fingerprint))
    }
}

impl Accept for Listener {
    type Stream = DuplexStream;

    async fn accept(&mut self) -> Option<(DuplexStream, Peer)> {
        Some((self.arrivals.recv().await?, Peer::Local))
    }
}
