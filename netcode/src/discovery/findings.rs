//! What is learnt from the local network and from the router.

use std::net::SocketAddr;

use crate::Invite;

/// A host's own word on itself. Anyone on the network can say anything here.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Nearby {
    /// The room's, made safe to show. It may be empty.
    pub name: String,
    /// Its addresses on this network, and the fingerprint that it claims.
    pub invite: Invite,
    /// The ids of the games that have a table now.
    pub games: Vec<String>,
    /// How many people are logged in.
    pub players: u32,
    /// Whether logging in takes the room's password.
    pub has_password: bool,
}

/// Whether friends in other homes are likely to get through.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Reach {
    /// The first search for a router has not ended yet.
    Asking,
    /// The router forwards this public address to the host.
    Open(SocketAddr),
    /// The router itself has no public address: the carrier, or another router, is in the way.
    BehindCarrier,
    /// None answered, or it has UPnP switched off.
    NoRouter,
    /// The router answered, but gave no port.
    Refused,
}

impl Reach {
    pub(crate) fn public_address(self) -> Option<SocketAddr> {
        if let Reach::Open(address) = self { Some(address) } else { None }
    }
}

/// What stands between the router and the internet, when the reach is [`Reach::BehindCarrier`].
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Obstacle {
    /// The carrier shares one public address among many homes.
    Carrier,
    /// Likely a modem that also routes. It would have to forward to this port of the router's.
    SecondRouter(SocketAddr),
    /// The router did not tell its own address.
    Unknown,
}
