//! A browser's end of the TLS that runs inside its WebSocket.

use std::io::{self, Read, Write};
use std::sync::Arc;

use rustls::ClientConnection;
use rustls::pki_types::ServerName;

use super::tls;
use crate::Fingerprint;

/// Why a [`Tunnel`] can carry nothing more.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum TunnelError {
    /// A host answered with this fingerprint, which is not the one expected.
    #[error("another host answered, with the fingerprint {0}")]
    OtherHost(Fingerprint),
    /// What came was not TLS, or had been altered; with the reader's words.
    #[error("the tunnel is broken: {0}")]
    Broken(String),
}

fn broken(cause: impl ToString) -> TunnelError {
    TunnelError::Broken(cause.to_string())
}

/// One connection's encryption, with no I/O of its own. After each call, send what
/// [`take_outgoing`](Self::take_outgoing) gives as a binary message.
pub struct Tunnel {
    tls: ClientConnection,
    pin: Option<Fingerprint>,
    host: Option<Fingerprint>,
}

impl Tunnel {
    /// `pin` is the only host to accept. `None` trusts whichever answers.
    pub fn new(pin: Option<Fingerprint>) -> Result<Tunnel, TunnelError> {
        let config = Arc::new(tls::client_config().map_err(broken)?);
        let name = ServerName::try_from(tls::SERVER_NAME).map_err(broken)?;
        let mut tls = ClientConnection::new(config, name).map_err(broken)?;
        tls.set_buffer_limit(None);
        Ok(Tunnel { tls, pin, host: None })
    }

    /// The host at the other end, once it has proved itself.
    pub fn host(&self) -> Option<Fingerprint> {
        self.host
    }

    /// Takes a message from the socket, and returns the next part of the host's stream.
    pub fn receive(&mut self, mut message: &[u8]) -> Result<Vec<u8>, TunnelError> {
        let mut stream = Vec::new();
        // rustls reads nothing past the host's goodbye.
        while !message.is_empty() && self.tls.read_tls(&mut message).map_err(broken)? > 0 {
            self.tls.process_new_packets().map_err(broken)?;
            self.check_host()?;
            match self.tls.reader().read_to_end(&mut stream) {
                Err(error) if error.kind() != io::ErrorKind::WouldBlock => {
                    return Err(broken(error));
                }
                _ => {}
            }
        }
        Ok(stream)
    }

    fn check_host(&mut self) -> Result<(), TunnelError> {
        if self.host.is_some() || self.tls.is_handshaking() {
            return Ok(());
        }
        let certificate = self.tls.peer_certificates().and_then(<[_]>::first);
        let found = tls::fingerprint(certificate.ok_or_else(|| broken("no certificate"))?);
        if self.pin.is_some_and(|pin| pin != found) {
            return Err(TunnelError::OtherHost(found));
        }
        self.host = Some(found);
        Ok(())
    }

    /// Adds to the client's stream. It fails until the [`host`](Self::host) has proved itself.
    pub fn send(&mut self, stream: &[u8]) -> Result<(), TunnelError> {
        self.host.ok_or_else(|| broken("the host is not proved"))?;
        self.tls.writer().write_all(stream).map_err(broken)
    }

    /// The next message for the socket. An empty one need not be sent.
    pub fn take_outgoing(&mut self) -> Vec<u8> {
        let mut message = Vec::new();
        while self.tls.wants_write() && self.tls.write_tls(&mut message).is_ok() {}
        message
    }
}
