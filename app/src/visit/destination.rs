//! Where a visit goes, and what it does there.

use paiyou_netcode::protocol::{Plan, Setup, TableId, ToHost};
use paiyou_netcode::{Address, BadAddress, Fingerprint, Invite, PageLink, UnclearAddress};

use crate::profile::Settings;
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
    pub(crate) table: Option<TableId>,
    /// The player wants to log in to an account there.
    pub(crate) wants_form: bool,
}

impl From<Invite> for Destination {
    fn from(Invite { addresses, fingerprint, table }: Invite) -> Destination {
        Destination { addresses, pin: Some(fingerprint), table, wants_form: false }
    }
}

impl Destination {
    /// The error is a sentence for the player.
    pub(crate) fn read(pasted: &str, settings: &Settings) -> Result<Destination, String> {
        if let Some(invite) = Invite::find(pasted) {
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
        Ok(Destination { addresses: vec![address], pin, table: None, wants_form: false })
    }

    /// The host that served the page at `url`. The error is a sentence for the player.
    pub(crate) fn of_page(url: &str) -> Result<Destination, String> {
        let PageLink { fingerprint, table, .. } = PageLink::read(url).map_err(words::bad_invite)?;
        Ok(Destination { addresses: Vec::new(), pin: fingerprint, table, wants_form: false })
    }

    /// A host that has been joined before.
    pub(crate) fn known(host: Fingerprint, settings: &Settings) -> Destination {
        let addresses = settings.host(host).map(|known| known.addresses()).unwrap_or_default();
        Destination { addresses, pin: Some(host), table: None, wants_form: false }
    }
}
