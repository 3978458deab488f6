//! The hosts that a player has joined, with their pinned certificates and remembered logins.

use std::collections::BTreeMap;

use paiyou_netcode::protocol::{AccountId, Ticket};
use paiyou_netcode::store::Checksum;
use paiyou_netcode::{Address, Fingerprint, FullInvite, Hash, Millis};
use serde::{Deserialize, Serialize};

use super::checksum::checksum_of;

/// A host in this process has no address.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub(crate) struct KnownHost {
    pub(crate) fingerprint: Fingerprint,
    pub(crate) name: String,
    pub(crate) addresses: Vec<String>,
    /// The last invite that was followed to it and named a relay.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub(crate) far_invite: Option<String>,
    pub(crate) visited: Millis,
    /// Used without asking.
    pub(crate) remembered: Option<SavedTicket>,
    /// This device's guest, which outlives logging out.
    pub(crate) guest: Option<SavedTicket>,
    pub(crate) account_name: String,
    pub(crate) host_secret: Option<Hash>,
    /// By account and game: the fines that the player has been told of.
    #[serde(default)]
    pub(crate) flights: BTreeMap<AccountId, BTreeMap<String, u32>>,
    /// In the file only. It covers what nobody could edit by hand.
    #[serde(default)]
    pub(super) checksum: Option<Checksum>,
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub(crate) struct SavedTicket {
    account: AccountId,
    token: Hash,
}

impl From<Ticket> for SavedTicket {
    fn from(Ticket { account, token }: Ticket) -> SavedTicket {
        SavedTicket { account, token }
    }
}

impl From<SavedTicket> for Ticket {
    fn from(SavedTicket { account, token }: SavedTicket) -> Ticket {
        Ticket { account, token }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub(crate) enum Place {
    Alone,
    Hosting,
    Joined,
}

/// The seat to go back to at the next launch. It is kept only while the player sits.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub(crate) struct Resume {
    pub(crate) place: Place,
    pub(crate) host: Fingerprint,
    pub(crate) ticket: SavedTicket,
    pub(crate) time: Millis,
    /// In the file only.
    #[serde(default)]
    pub(super) checksum: Option<Checksum>,
}

impl Resume {
    pub(crate) fn new(place: Place, host: Fingerprint, ticket: Ticket, time: Millis) -> Resume {
        Resume { place, host, ticket: ticket.into(), time, checksum: None }
    }

    pub(super) fn login_checksum(&self) -> Checksum {
        checksum_of(&(self.host, self.ticket, self.time))
    }
}

impl KnownHost {
    pub(super) fn new(fingerprint: Fingerprint) -> KnownHost {
        KnownHost {
            fingerprint,
            name: String::new(),
            addresses: Vec::new(),
            far_invite: None,
            visited: 0,
            remembered: None,
            guest: None,
            account_name: String::new(),
            host_secret: None,
            flights: BTreeMap::new(),
            checksum: None,
        }
    }

    pub(super) fn login_checksum(&self) -> Checksum {
        checksum_of(&(self.fingerprint, self.remembered, self.guest, self.host_secret))
    }

    pub(crate) fn far_invite(&self) -> Option<FullInvite> {
        FullInvite::find(self.far_invite.as_ref()?)?.ok()
    }

    /// Those of its invite, and those that are pinned to it.
    pub(crate) fn all_addresses(&self) -> Vec<Address> {
        let mut all = self.far_invite().map(|invite| invite.direct.addresses).unwrap_or_default();
        let mut pinned = self.addresses();
        pinned.retain(|address| !all.contains(address));
        all.append(&mut pinned);
        all
    }

    pub(super) fn addresses(&self) -> Vec<Address> {
        self.addresses.iter().filter_map(|address| address.parse().ok()).collect()
    }
}
