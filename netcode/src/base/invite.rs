//! An invite: one link with a host's addresses, its fingerprint, and perhaps a table.
//!
//! After `paiyou://` comes base 32 of: a version byte, the payload's length, the payload and a
//! checksum. The length lets it be found amid other text, and tells a cut one from a damaged one.
//! A host that is open to other homes adds to the end of the payload, which the first release skips.

use std::fmt;
use std::net::{IpAddr, SocketAddr};

use data_encoding::BASE32_NOPAD;
use serde::{Deserialize, Serialize};
use unicode_normalization::UnicodeNormalization;

use crate::{Address, Bytes, Fingerprint, Relay, RelayAddress, limits, text};

const SCHEME: &str = "paiyou://";
const VERSION: u8 = 1;
const HEADER_BYTES: usize = 3;
const CHECKSUM_BYTES: usize = 4;

/// A table's number, which people say aloud. It counts from 1, and is used again once it is free.
pub type TableId = u32;

/// All that a friend needs to join. It displays as a `paiyou://` link, and holds no password.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Invite {
    /// Likeliest first. A link keeps the first [`INVITE_ADDRESSES`](limits::INVITE_ADDRESSES).
    pub addresses: Vec<Address>,
    /// Only the host that proves this one is trusted, at whichever address.
    pub fingerprint: Fingerprint,
    /// Where to go after logging in; `None` for the lobby.
    pub table: Option<TableId>,
}

/// An [`Invite`] with the way from other homes, if the host has opened one.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct FullInvite {
    /// What the first release reads of it.
    pub direct: Invite,
    /// Where to ask for the host if none of its addresses answers.
    pub relay: Option<RelayAddress>,
}

#[derive(Serialize, Deserialize)]
struct RelayPayload {
    id: Bytes<32>,
    named: Vec<String>,
}

impl RelayPayload {
    /// `None` if there is none, or none that this version can use.
    fn read(bytes: &[u8]) -> Option<RelayAddress> {
        let RelayPayload { id, named } = postcard::from_bytes(bytes).ok()?;
        Some(RelayAddress { id, named: Relay::parse_all(&named).ok()? })
    }
}

#[derive(Serialize, Deserialize)]
struct Payload {
    fingerprint: Fingerprint,
    table: Option<TableId>,
    addresses: Vec<(Place, u16)>,
}

#[derive(Serialize, Deserialize)]
enum Place {
    Ip(IpAddr),
    Name(String),
}

impl Place {
    /// `None` for a name that no host can have.
    fn at(self, port: u16) -> Option<Address> {
        match self {
            Place::Ip(ip) => Some(Address::Socket(SocketAddr::new(ip, port))),
            Place::Name(name) => format!("{name}:{port}").parse().ok(),
        }
    }
}

/// The window turns each into a sentence, by its kebab-case name.
#[derive(
    Clone, Copy, Debug, PartialEq, Eq, thiserror::Error, strum::IntoStaticStr, strum::VariantNames,
)]
#[strum(serialize_all = "kebab-case")]
pub enum BadInvite {
    /// It stops before the length that it states.
    #[error("the invite is cut short")]
    Cut,
    /// It is whole, but fails its checksum or holds no address.
    #[error("the invite is damaged")]
    Damaged,
    /// Its format is a later one, so the reader should update.
    #[error("the invite is from a newer version")]
    Newer,
}

fn checksum(bytes: &[u8]) -> [u8; CHECKSUM_BYTES] {
    Bytes::derive("paiyou 1 invite", &[bytes]).0
}

impl Invite {
    /// Finds an invite in whatever was pasted. `None` if there is no `paiyou://` in it.
    pub fn find(pasted: &str) -> Option<Result<Invite, BadInvite>> {
        Some(FullInvite::find(pasted)?.map(|invite| invite.direct))
    }
}

impl FullInvite {
    /// With no `relay` it displays just as `direct` does.
    pub fn new(direct: Invite, relay: Option<RelayAddress>) -> FullInvite {
        FullInvite { direct, relay }
    }

    /// As [`Invite::find`].
    pub fn find(pasted: &str) -> Option<Result<FullInvite, BadInvite>> {
        let narrow: String = text::clean(pasted).nfkc().collect();
        // Line breaks, and the marks with which mail and chat quote a line.
        let joined = narrow.replace([' ', '>'], "").to_ascii_uppercase();
        let scheme = SCHEME.to_ascii_uppercase();
        let found = joined.split(&scheme).skip(1).map(FullInvite::read);
        found.reduce(|first, next| first.or_else(|error| next.or(Err(error))))
    }

    fn read(text: &str) -> Result<FullInvite, BadInvite> {
        let digits =
            text.split(|letter: char| !letter.is_ascii_alphanumeric()).next().unwrap_or_default();
        let decode = |count: usize| {
            let digits = digits.get(..count).ok_or(BadInvite::Cut)?;
            BASE32_NOPAD.decode(digits.as_bytes()).or(Err(BadInvite::Damaged))
        };
        // Eight digits are five whole bytes.
        let header = decode(8)?;
        match header[0] {
            VERSION => {}
            2..=9 => return Err(BadInvite::Newer),
            _ => return Err(BadInvite::Damaged),
        }
        let checked = HEADER_BYTES + usize::from(u16::from_le_bytes([header[1], header[2]]));
        let bytes = decode(BASE32_NOPAD.encode_len(checked + CHECKSUM_BYTES))?;
        let (bytes, sum) = bytes.split_at(checked);
        let payload = postcard::take_from_bytes::<Payload>(&bytes[HEADER_BYTES..]).ok();
        let (payload, rest) =
            payload.filter(|_| sum == checksum(bytes)).ok_or(BadInvite::Damaged)?;
        let places = payload.addresses.into_iter().take(limits::INVITE_ADDRESSES);
        let addresses: Option<Vec<_>> = places.map(|(place, port)| place.at(port)).collect();
        let addresses = addresses.filter(|addresses| !addresses.is_empty());
        let direct = Invite {
            addresses: addresses.ok_or(BadInvite::Damaged)?,
            fingerprint: payload.fingerprint,
            table: payload.table,
        };
        Ok(FullInvite { direct, relay: RelayPayload::read(rest) })
    }
}

impl fmt::Display for Invite {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        FullInvite::new(self.clone(), None).fmt(f)
    }
}

impl fmt::Display for FullInvite {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let addresses = self.direct.addresses.iter().take(limits::INVITE_ADDRESSES).map(
            |address| match address {
                Address::Socket(socket) => (Place::Ip(socket.ip()), socket.port()),
                Address::Name(name, port) => (Place::Name(name.clone()), *port),
            },
        );
        let payload = Payload {
            fingerprint: self.direct.fingerprint,
            table: self.direct.table,
            addresses: addresses.collect(),
        };
        let mut payload = postcard::to_stdvec(&payload).or(Err(fmt::Error))?;
        if let Some(RelayAddress { id, named }) = &self.relay {
            let relay =
                RelayPayload { id: *id, named: named.iter().map(Relay::to_string).collect() };
            payload.extend(postcard::to_stdvec(&relay).or(Err(fmt::Error))?);
        }
        let mut bytes = vec![VERSION];
        bytes.extend((payload.len() as u16).to_le_bytes());
        bytes.extend(payload);
        bytes.extend(checksum(&bytes));
        write!(f, "{SCHEME}{}", BASE32_NOPAD.encode(&bytes).to_ascii_lowercase())
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn invite() -> Invite {
        let addresses = ["192.168.1.5", "[2001:db8::1]:9", "cards.example.org"];
        let addresses = addresses.map(|text| text.parse().unwrap()).to_vec();
        Invite { addresses, fingerprint: Bytes([7; 16]), table: Some(12) }
    }

    #[test]
    fn an_invite_is_found_amid_chat_and_across_lines() {
        let link = invite().to_string();
        let (head, tail) = link.split_at(30);
        for pasted in [
            format!("来打牌！{link}快点"),
            format!("join {link} see you"),
            format!("> {head}\r\n> {tail}/"),
            format!("{head}… {link}"),
            link.to_uppercase().replace(':', "："),
        ] {
            assert_eq!(Invite::find(&pasted), Some(Ok(invite())), "{pasted}");
        }
        assert_eq!(Invite::find("192.168.1.5"), None);
    }

    fn with_relays(named: &str) -> FullInvite {
        let named = Relay::parse_all(&[named.to_owned()]).unwrap();
        FullInvite::new(invite(), Some(RelayAddress { id: Bytes([9; 32]), named }))
    }

    #[test]
    fn an_invite_keeps_its_relays_and_is_whole_without_them() {
        for (named, count) in [("", 4), ("relay.example.org, http://203.0.113.7:3340", 2)] {
            let link = with_relays(named).to_string();
            let found = FullInvite::find(&link).unwrap().unwrap();
            assert_eq!(found, with_relays(named));
            assert_eq!(found.relay.unwrap().relays().len(), count);
            assert_eq!(Invite::find(&link), Some(Ok(invite())));
        }
        let plain = FullInvite::find(&invite().to_string());
        assert_eq!(plain, Some(Ok(FullInvite::new(invite(), None))));
    }

    #[test]
    fn every_cut_is_called_cut_and_every_changed_letter_is_noticed() {
        assert_flaws_are_noticed(&invite().to_string());
        assert_flaws_are_noticed(&with_relays("relay.example.org").to_string());
    }

    fn assert_flaws_are_noticed(link: &str) {
        for at in SCHEME.len()..link.len() {
            assert_eq!(Invite::find(&format!("{}…", &link[..at])), Some(Err(BadInvite::Cut)));
            let other = if link.as_bytes()[at] == b'a' { "q" } else { "a" };
            let changed = format!("{}{other}{}", &link[..at], &link[at + 1..]);
            assert!(Invite::find(&changed).unwrap().is_err(), "{changed}");
        }
    }
}
