//! Whatever a player may paste.

use data_encoding::BASE32_NOPAD;
use paiyou_netcode::{Address, FullInvite, PageLink, Relay};

pub(crate) fn invites(bytes: &[u8]) {
    let text = String::from_utf8_lossy(bytes);
    for address in text.parse().ok().into_iter().chain(Address::find(&text).ok()) {
        assert_eq!(address.to_string().parse(), Ok(address));
    }
    for relay in Relay::parse_all(&[text.to_string()]).unwrap_or_default() {
        assert_eq!(relay.to_string().parse(), Ok(relay));
    }
    let _ = PageLink::read(&text);
    for text in [&*text, &invite_with_payload(bytes)] {
        if let Some(Ok(invite)) = FullInvite::find(text) {
            assert_eq!(FullInvite::find(&invite.to_string()), Some(Ok(invite)));
        }
    }
}

/// A fuzzer would never guess the checksum, but someone who forges an invite can compute it.
fn invite_with_payload(payload: &[u8]) -> String {
    let mut bytes = vec![1];
    bytes.extend((payload.len() as u16).to_le_bytes());
    bytes.extend(payload);
    let checksum = blake3::derive_key("paiyou 1 invite", &bytes);
    bytes.extend(&checksum[..4]);
    format!("paiyou://{}", BASE32_NOPAD.encode(&bytes))
}
