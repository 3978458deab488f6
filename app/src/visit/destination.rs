//! Where a visit goes, and what it does there.

use paiyou_netcode::protocol::{Plan, Setup, TableId, ToHost};
use paiyou_netcode::{
    Address, BadAddress, Fingerprint, FullInvite, Invite, PageLink, RelayAddress, UnclearAddress,
};

use crate::profile::{KnownHost, Settings};
use crate::{tr, words};

/// What to do once logged in.
#[derive(Clone, Default)]
pub(crate) enum AfterLogin {
    #[default]
    Nothing,
    /// Where the room has one table, goes to it.
    JoinFriends,
    /// Makes this table, unless tonight's is waiting for the player.
    Open { setup: Setup, plan: Plan },
    /// From an invite.
    Enter(TableId),
    /// Alone: sent in place of whatever was being played.
    Play(Vec<ToHost>),
    /// Alone: as `Play`, with the plan for the table that the first message makes.
    PlayMatch(Vec<ToHost>, Plan),
}

/// Where an invite or an address leads.
#[derive(Clone)]
pub(crate) struct Destination {
    pub(crate) addresses: Vec<Address>,
    pub(crate) pin: Option<Fingerprint>,
    pub(crate) relay: Option<RelayAddress>,
    pub(crate) table: Option<TableId>,
    /// The player wants to log in to an account there.
    pub(crate) wants_form: bool,
}

impl From<Invite> for Destination {
    fn from(Invite { addresses, fingerprint, table }: Invite) -> Destination {
        Destination { table, ..Destination::at(addresses, Some(fingerprint)) }
    }
}

impl From<FullInvite> for Destination {
    fn from(invite: FullInvite) -> Destination {
        Destination { relay: invite.relay, ..invite.direct.into() }
    }
}

impl Destination {
    fn at(addresses: Vec<Address>, pin: Option<Fingerprint>) -> Destination {
        Destination { addresses, pin, relay: None, table: None, wants_form: false }
    }

    /// The error is a sentence for the player.
    pub(crate) fn read(pasted: &str, settings: &Settings) -> Result<Destination, String> {
        if let Some(invite) = FullInvite::find(pasted) {
            return invite.map(Destination::from).map_err(words::bad_invite);
        }
        let address = Address::find(pasted).map_err(|unclear| match unclear {
            UnclearAddress::Bad(error) => words::bad_address(error),
            UnclearAddress::Several(found) => {
                let shown = found.iter().take(4).map(Address::to_string);
                tr!("address-several", addresses = words::list(shown))
            }
            _ => words::bad_address(BadAddress::Name),
        })?;
        let pin = settings.pin_for(&address);
        Ok(Destination::at(vec![address], pin))
    }

    /// The host that served the page at `url`. The error is a sentence for the player.
    pub(crate) fn of_page(url: &str) -> Result<Destination, String> {
        let PageLink { fingerprint, table, .. } = PageLink::read(url).map_err(words::bad_invite)?;
        Ok(Destination { table, ..Destination::at(Vec::new(), fingerprint) })
    }

    /// A host that has been joined before.
    pub(crate) fn known(host: Fingerprint, settings: &Settings) -> Destination {
        let known = settings.host(host);
        let addresses = known.map(KnownHost::all_addresses).unwrap_or_default();
        let relay = known.and_then(|known| known.far_invite()?.relay);
        Destination { relay, ..Destination::at(addresses, Some(host)) }
    }
}
