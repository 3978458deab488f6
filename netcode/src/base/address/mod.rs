//! A host's address, as people type it.

mod pasted;

use std::fmt;
use std::net::{IpAddr, Ipv6Addr, SocketAddr, SocketAddrV6, ToSocketAddrs};
use std::str::FromStr;

use unicode_normalization::UnicodeNormalization;

use crate::text;
pub use pasted::UnclearAddress;

/// The UDP port that is meant where none is given.
pub const DEFAULT_PORT: u16 = 27_154;

/// Where a host is. Parsing forgives full-width letters, stray spaces and a missing port.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Address {
    /// An IP address and a port.
    Socket(SocketAddr),
    /// A name in lower case, still to be looked up, and a port.
    Name(String, u16),
}

/// The window turns each into a sentence, by its kebab-case name.
#[derive(
    Clone, Copy, Debug, PartialEq, Eq, thiserror::Error, strum::IntoStaticStr, strum::VariantNames,
)]
#[strum(serialize_all = "kebab-case")]
pub enum BadAddress {
    /// There is no host in it, though there may be a port.
    #[error("the address is empty")]
    Empty,
    /// The port is no number, or is out of range.
    #[error("the port must be a number from 1 to 65535")]
    Port,
    /// It is all digits and dots, but not four numbers that fit.
    #[error("an IPv4 address is four numbers from 0 to 255")]
    Ipv4,
    /// It has colons or brackets, but not as IPv6 has them.
    #[error("that is not an IPv6 address")]
    Ipv6,
    /// It would be a name, but is too long or has a letter that none has.
    #[error("a host's name has only letters, digits, hyphens and dots")]
    Name,
}

impl Address {
    /// Blocks while a name is looked up.
    pub fn resolve(&self) -> std::io::Result<Vec<SocketAddr>> {
        match self {
            Address::Socket(socket) => Ok(vec![*socket]),
            Address::Name(name, port) => Ok((name.as_str(), *port).to_socket_addrs()?.collect()),
        }
    }

    /// Where to listen. Here port 0 is allowed, and picks a free one.
    pub fn parse_for_listening(text: &str) -> Result<Address, BadAddress> {
        Address::parse(text, DEFAULT_PORT)
    }

    pub(super) fn parse_to_dial(text: &str, usual_port: u16) -> Result<Address, BadAddress> {
        match Address::parse(text, usual_port)? {
            Address::Name(_, 0) => Err(BadAddress::Port),
            Address::Socket(socket) if socket.port() == 0 => Err(BadAddress::Port),
            address => Ok(address),
        }
    }

    fn parse(text: &str, usual_port: u16) -> Result<Address, BadAddress> {
        let text = narrowed(text);
        let (host, port) = split_port(&text)?;
        let port = port.map_or(Ok(usual_port), |port| port.parse().or(Err(BadAddress::Port)))?;
        if host.is_empty() {
            return Err(BadAddress::Empty);
        }
        if host.contains(':') {
            let (ip, zone) = host.split_once('%').unwrap_or((host, "0"));
            let parts = ip.parse::<Ipv6Addr>().ok().zip(zone.parse().ok());
            let (ip, zone) = parts.ok_or(BadAddress::Ipv6)?;
            return Ok(Address::Socket(SocketAddrV6::new(ip, port, 0, zone).into()));
        }
        let host = host.strip_suffix('.').unwrap_or(host);
        if host.chars().all(|letter| letter.is_ascii_digit() || letter == '.') {
            // Read here, since the standard parser refuses the leading zeros that routers show.
            let numbers: Option<Vec<u8>> = host.split('.').map(|part| part.parse().ok()).collect();
            let octets = numbers.and_then(|numbers| <[u8; 4]>::try_from(numbers).ok());
            return Ok(Address::Socket(
                (IpAddr::from(octets.ok_or(BadAddress::Ipv4)?), port).into(),
            ));
        }
        let is_label = |label: &str| {
            (1..=63).contains(&label.len())
                && label.chars().all(|it| it.is_alphanumeric() || "-_".contains(it))
        };
        let is_name = host.len() <= 253 && host.split('.').all(is_label);
        if is_name { Ok(Address::Name(host.to_lowercase(), port)) } else { Err(BadAddress::Name) }
    }
}

/// Undoes what a Chinese input method, a copy from a web page or a stray space does to an address.
fn tidied(text: &str) -> String {
    let text: String = text::clean(text).nfkc().collect();
    let text = text.replace('。', ".").replace('【', "[").replace('】', "]");
    let text = text.replace(" :", ":").replace(": ", ":").replace(" .", ".").replace(". ", ".");
    text.trim_matches([' ', '"', '\'', '“', '”', ',', ';']).to_owned()
}

/// As [`tidied`], and without what would make it a URL.
fn narrowed(text: &str) -> String {
    let text = tidied(text);
    text.split_once("://").map_or(&*text, |(_, rest)| rest).trim_end_matches('/').to_owned()
}

pub(super) fn scheme_of(text: &str) -> Option<String> {
    tidied(text).split_once("://").map(|(scheme, _)| scheme.to_ascii_lowercase())
}

fn split_port(text: &str) -> Result<(&str, Option<&str>), BadAddress> {
    if let Some(bracketed) = text.strip_prefix('[') {
        return match bracketed.split_once(']').ok_or(BadAddress::Ipv6)? {
            (host, _) if !host.contains(':') => Err(BadAddress::Ipv6),
            (host, "") => Ok((host, None)),
            (host, rest) => Ok((host, Some(rest.strip_prefix(':').ok_or(BadAddress::Port)?))),
        };
    }
    let is_ipv6 =
        |text: &str| text.split('%').next().is_some_and(|ip| ip.parse::<Ipv6Addr>().is_ok());
    Ok(match text.rsplit_once([':', ' ']) {
        Some((host, port)) if !is_ipv6(text) && (!host.contains(':') || is_ipv6(host)) => {
            (host, Some(port).filter(|port| !port.is_empty()))
        }
        _ => (text, None),
    })
}

impl FromStr for Address {
    type Err = BadAddress;

    fn from_str(text: &str) -> Result<Address, BadAddress> {
        Address::parse_to_dial(text, DEFAULT_PORT)
    }
}

impl fmt::Display for Address {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Address::Socket(socket) => socket.fmt(f),
            Address::Name(name, port) => write!(f, "{name}:{port}"),
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn addresses_work_as_people_type_them() {
        for (typed, meant) in [
            (" 192.168.1.5 ", "192.168.1.5:27154"),
            ("１９２。１６８。１。５：９０００\n", "192.168.1.5:9000"),
            ("192.168.001.005 : 9000", "192.168.1.5:9000"),
            ("192.168.1.5 9000", "192.168.1.5:9000"),
            ("http://Cards.Example.org/", "cards.example.org:27154"),
            ("localhost:7", "localhost:7"),
            ("::1", "[::1]:27154"),
            ("[::1]", "[::1]:27154"),
            ("【２００１：ｄｂ８：：１】：８０", "[2001:db8::1]:80"),
            ("2001:db8::1:27000", "[2001:db8::1]:27000"),
            ("fe80::1%3", "[fe80::1%3]:27154"),
        ] {
            assert_eq!(
                typed.parse::<Address>().map(|it| it.to_string()).as_deref(),
                Ok(meant),
                "{typed}"
            );
        }
    }

    #[test]
    fn a_bad_address_names_its_cause() {
        use BadAddress::*;
        for (typed, cause) in [
            ("  ", Empty),
            (":80", Empty),
            ("10.0.0.1:99999", Port),
            ("10.0.0.1:0", Port),
            ("10.0.0.256", Ipv4),
            ("10.0.1", Ipv4),
            ("[::1", Ipv6),
            ("1:2:3", Ipv6),
            ("my/host", Name),
        ] {
            assert_eq!(typed.parse::<Address>(), Err(cause), "{typed}");
        }
    }
}
