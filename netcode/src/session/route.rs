//! The ways to a host that this crate brings.

use crate::discovery::Browser;
use crate::transport::quic::QuicStream;
use crate::transport::{Dial, DialError, Dialed};
use crate::{Address, Dialer, Door, Fingerprint};

/// The way to a host.
pub enum Route {
    /// Over the network.
    Quic {
        /// Sessions that share one share its sockets.
        dialer: Dialer,
        /// All are tried side by side.
        addresses: Vec<Address>,
        /// The only host to accept. `None` trusts the first that answers, and then keeps to it.
        pin: Option<Fingerprint>,
    },
    /// To a host in this process, with no socket.
    Memory(Door),
}

/// Dials one host by QUIC, and follows it to a new address on the local network.
pub(super) struct QuicDial {
    dialer: Dialer,
    addresses: Vec<Address>,
    pin: Option<Fingerprint>,
    has_connected: bool,
    /// Looks for the host while it does not answer.
    browser: Option<Browser>,
}

impl QuicDial {
    pub(super) fn new(dialer: Dialer, addresses: Vec<Address>, pin: Option<Fingerprint>) -> Self {
        QuicDial { dialer, addresses, pin, has_connected: false, browser: None }
    }

    /// The addresses under which the pinned key is announced on the local network.
    fn announced(&self) -> Vec<Address> {
        let nearby = self.browser.as_ref().map(Browser::hosts).unwrap_or_default();
        let host = nearby.into_iter().find(|host| Some(host.invite.fingerprint) == self.pin);
        host.map(|host| host.invite.addresses).unwrap_or_default()
    }

    /// A first dial that fails ends the link, and leaves nobody to look for.
    fn should_look_nearby(&self) -> bool {
        self.dialer.looks_nearby() && self.has_connected && !self.addresses.iter().all(is_here)
    }
}

fn is_here(address: &Address) -> bool {
    match address {
        Address::Socket(socket) => socket.ip().is_loopback() || socket.ip().is_unspecified(),
        Address::Name(name, _) => name == "localhost",
    }
}

impl Dial for QuicDial {
    type Stream = QuicStream;

    async fn dial(&mut self) -> Result<Dialed<QuicStream>, DialError> {
        let announced = self.announced();
        let result = self.dialer.connect(&self.addresses, &announced, self.pin).await;
        if let Ok(dialed) = &result {
            self.pin = Some(dialed.fingerprint);
            self.has_connected = true;
            self.browser = None;
        } else if self.browser.is_none() && self.should_look_nearby() {
            self.browser = Browser::start(|| {});
        }
        result
    }
}
