//! What the host knows of one client's connection.

use std::fmt;
use std::net::{IpAddr, Ipv6Addr};

use paiyou_rules::FIRST_RELEASE_GAMES;

use super::throttle::Throttle;
use crate::protocol::{AccountId, Decoder, Feature, ToHost};
use crate::{Catalog, Millis, limits};

/// Where a client runs.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Origin {
    /// In the host's own process, where no outage can cut it off.
    Local,
    Network,
    /// On the network too.
    Browser,
}

impl Origin {
    pub(super) fn is_remote(self) -> bool {
        self != Origin::Local
    }

    pub(super) fn seat_held_ms(self) -> Millis {
        if self == Origin::Browser { limits::BROWSER_SEAT_HELD_MS } else { limits::SEAT_HELD_MS }
    }
}

/// What the limits count as one address.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub(super) enum Source {
    Network(IpAddr),
    /// All who come through a relay. Each has an id, but a new one costs nothing.
    Relay,
}

impl Source {
    /// For IPv6, the network: one home has a whole /64.
    pub(super) fn of(address: IpAddr) -> Source {
        Source::Network(match address.to_canonical() {
            IpAddr::V6(v6) => Ipv6Addr::from_bits(v6.to_bits() & (u128::MAX << 64)).into(),
            v4 => v4,
        })
    }
}

impl fmt::Display for Source {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Source::Network(address) => address.fmt(f),
            Source::Relay => f.write_str("a relay"),
        }
    }
}

pub(super) struct Connection {
    pub(super) origin: Origin,
    pub(super) address: Source,
    pub(super) decoder: Decoder<ToHost>,
    pub(super) messages: Throttle,
    pub(super) login_by: Millis,
    pub(super) account: Option<AccountId>,
    pub(super) heard_at: Millis,
    pub(super) pinged_at: Option<Millis>,
    /// Those of the host's games that the client has too. `None` unless it has said.
    games: Option<Vec<&'static str>>,
    features: Vec<Feature>,
}

impl Connection {
    pub(super) fn new(origin: Origin, address: Source, now: Millis) -> Connection {
        Connection {
            origin,
            address,
            decoder: Decoder::default(),
            messages: Throttle::default(),
            login_by: now + limits::LOGIN_MS,
            account: None,
            heard_at: now,
            pinged_at: None,
            games: None,
            features: Vec::new(),
        }
    }

    pub(super) fn learn(&mut self, games: &[String], features: &[String], catalog: &Catalog) {
        let offered = catalog.engines().iter().map(|engine| engine.id);
        self.games = Some(offered.filter(|id| games.iter().any(|game| game == id)).collect());
        self.features = Feature::among(features);
    }

    pub(super) fn knows_game(&self, game: &str) -> bool {
        self.games.as_deref().unwrap_or(&FIRST_RELEASE_GAMES).contains(&game)
    }

    pub(super) fn has(&self, feature: Feature) -> bool {
        self.features.contains(&feature)
    }
}
