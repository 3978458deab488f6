//! The hosts that a player has joined, with their pinned certificates and remembered logins.

use paiyou_netcode::protocol::{AccountId, Ticket};
use paiyou_netcode::{Address, Fingerprint, Hash, Millis, limits};
use serde::{Deserialize, Serialize};

use super::Settings;

/// A host in this process has no address.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub(crate) struct KnownHost {
    pub(crate) fingerprint: Fingerprint,
    pub(crate) name: String,
    pub(crate) addresses: Vec<String>,
    pub(crate) visited: Millis,
    /// Used without asking.
    pub(crate) remembered: Option<SavedTicket>,
    /// This device's guest, which outlives logging out.
    pub(crate) guest: Option<SavedTicket>,
    pub(crate) account_name: String,
    pub(crate) host_secret: Option<Hash>,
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
}

impl KnownHost {
    pub(crate) fn addresses(&self) -> Vec<Address> {
        self.addresses.iter().filter_map(|address| address.parse().ok()).collect()
    }
}

impl Settings {
    pub(crate) fn host(&self, fingerprint: Fingerprint) -> Option<&KnownHost> {
        self.hosts.iter().find(|host| host.fingerprint == fingerprint)
    }

    /// The certificate that was first seen at this address.
    pub(crate) fn pin_for(&self, address: &Address) -> Option<Fingerprint> {
        self.hosts
            .iter()
            .find(|host| host.addresses().contains(address))
            .map(|host| host.fingerprint)
    }

    pub(crate) fn host_mut(&mut self, fingerprint: Fingerprint) -> &mut KnownHost {
        let at = self.hosts.iter().position(|host| host.fingerprint == fingerprint).unwrap_or_else(
            || {
                let (name, account_name) = (String::new(), String::new());
                self.hosts.push(KnownHost {
                    fingerprint,
                    name,
                    addresses: Vec::new(),
                    visited: 0,
                    remembered: None,
                    guest: None,
                    account_name,
                    host_secret: None,
                });
                self.hosts.len() - 1
            },
        );
        &mut self.hosts[at]
    }

    /// An address is pinned to one certificate at a time.
    pub(crate) fn pin(&mut self, fingerprint: Fingerprint, addresses: &[Address]) {
        let mut addresses: Vec<String> = addresses.iter().map(Address::to_string).collect();
        for host in &mut self.hosts {
            host.addresses.retain(|known| !addresses.contains(known));
        }
        let host = self.host_mut(fingerprint);
        addresses.append(&mut host.addresses);
        addresses.truncate(limits::INVITE_ADDRESSES);
        host.addresses = addresses;
    }
}
