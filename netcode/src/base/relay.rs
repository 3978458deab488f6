//! Relays, through which a guest in another home finds a host, and what can go wrong on that way.

use std::fmt;
use std::str::FromStr;

use super::address::{self, Address};
use crate::{Bytes, limits, text};

/// Those of iroh's makers. An invite that names no relay means these, so the list never changes.
const USUAL: [&str; 4] = [
    "aps1-1.relay.n0.iroh.link",
    "usw1-1.relay.n0.iroh.link",
    "use1-1.relay.n0.iroh.link",
    "euc1-1.relay.n0.iroh.link",
];
const HTTP_PORT: u16 = 80;
const HTTPS_PORT: u16 = 443;
const SHOWN_CHARS: usize = 80;

/// Where an `iroh-relay` runs. It is typed as an [`Address`] is, and displays as a URL.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Relay {
    has_tls: bool,
    address: Address,
}

impl Relay {
    /// Reads a list of relays. An entry may hold several, between commas, semicolons or spaces.
    pub fn parse_all(typed: &[String]) -> Result<Vec<Relay>, RelayFailure> {
        let is_gap = |letter: char| letter.is_whitespace() || ",，、;；".contains(letter);
        let words = typed.iter().flat_map(|entry| entry.split(is_gap));
        let words = words.filter(|word| !word.is_empty());
        let relays: Vec<Relay> = words.map(str::parse).collect::<Result<_, _>>()?;
        if relays.len() > limits::RELAYS { Err(RelayFailure::TooMany) } else { Ok(relays) }
    }

    /// Its name or IP address, and its port.
    pub fn address(&self) -> &Address {
        &self.address
    }
}

fn usual_port(has_tls: bool) -> u16 {
    if has_tls { HTTPS_PORT } else { HTTP_PORT }
}

impl FromStr for Relay {
    type Err = RelayFailure;

    fn from_str(typed: &str) -> Result<Relay, RelayFailure> {
        let bad = || RelayFailure::BadRelay(text::clipped(typed, SHOWN_CHARS));
        let has_tls = match address::scheme_of(typed).as_deref() {
            None | Some("https") => true,
            Some("http") => false,
            Some(_) => return Err(bad()),
        };
        let address = Address::parse_to_dial(typed, usual_port(has_tls)).map_err(|_| bad())?;
        Ok(Relay { has_tls, address })
    }
}

impl fmt::Display for Relay {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let scheme = if self.has_tls { "https" } else { "http" };
        let address = self.address.to_string();
        let unsaid_port = format!(":{}", usual_port(self.has_tls));
        write!(f, "{scheme}://{}", address.strip_suffix(&unsaid_port).unwrap_or(&address))
    }
}

/// How to find a host from another home: its iroh id, and the relays at one of which it waits.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct RelayAddress {
    pub(crate) id: Bytes<32>,
    /// Empty for the usual ones.
    pub(crate) named: Vec<Relay>,
}

impl RelayAddress {
    /// Those that the host named, or else the usual ones.
    pub fn relays(&self) -> Vec<Relay> {
        if !self.named.is_empty() {
            return self.named.clone();
        }
        let relay = |name: &str| Address::Name(name.to_owned(), HTTPS_PORT);
        USUAL.map(|name| Relay { has_tls: true, address: relay(name) }).to_vec()
    }
}

/// The step that failed, on the way between homes.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum RelayFailure {
    /// The program was built without the feature `iroh`.
    #[error("this build has no iroh")]
    NotBuilt,
    /// This text names no relay.
    #[error("{0} is not a relay's address")]
    BadRelay(String),
    /// There are more than [`RELAYS`](limits::RELAYS).
    #[error("too many relays are named")]
    TooMany,
    /// iroh did not start on this machine; with its words.
    #[error("iroh did not start: {0}")]
    CannotStart(String),
    /// No relay let this machine in.
    #[error("no relay answers")]
    NoRelay,
    /// A relay answered, but the host did not answer through it.
    #[error("the host is not at the relay")]
    NoHost,
    /// The host was found, but the link failed before it had proved its certificate.
    #[error("the link to the host broke while it was being secured")]
    Broken,
}

/// Whether friends in other homes can find a host that has been opened to them.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum InternetReach {
    /// The first attempt to reach a relay has not ended yet.
    Connecting,
    /// The host waits at a relay.
    Open,
    /// They cannot. After [`RelayFailure::NoRelay`] the host keeps trying.
    Failed(RelayFailure),
}

#[cfg(test)]
mod tests {
    use super::*;

    fn read(typed: &str) -> Result<Vec<String>, RelayFailure> {
        let relays = Relay::parse_all(&[typed.to_owned()])?;
        Ok(relays.iter().map(Relay::to_string).collect())
    }

    #[test]
    fn relays_work_as_people_type_them() {
        for (typed, meant) in [
            ("relay.example.org", "https://relay.example.org"),
            (" HTTPS://Relay.Example.org./ ", "https://relay.example.org"),
            ("“ｈｔｔｐ：／／２０３。０。１１３。７：３３４０”", "http://203.0.113.7:3340"),
            ("http://203.0.113.7:443", "http://203.0.113.7:443"),
            ("203.0.113.7:8443", "https://203.0.113.7:8443"),
            ("2001:db8::443", "https://[2001:db8::443]"),
        ] {
            assert_eq!(read(typed).unwrap(), [meant], "{typed}");
            assert_eq!(read(meant).unwrap(), [meant]);
        }
        assert_eq!(read("a.example，b.example; c.example\n").unwrap().len(), 3);
        assert_eq!(read(" ").unwrap().len(), 0);
    }

    #[test]
    fn a_bad_relay_is_named() {
        for typed in ["ftp://a.example", "a.example/path", "a.example:0", "me@a.example", "http://"]
        {
            let named = RelayFailure::BadRelay(typed.to_owned());
            assert_eq!(read(&format!("b.example {typed}")), Err(named));
        }
        assert_eq!(read("a b c d e"), Err(RelayFailure::TooMany));
    }
}
