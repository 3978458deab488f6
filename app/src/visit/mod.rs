//! One stay at a host: the client's notices come in, and outcomes go out. Nothing here draws.

mod arriving;
mod chat;
mod destination;
mod evening;
mod login;
mod news;
mod outcome;
mod seat;
mod watcher;

use std::io;

use paiyou_netcode::client::{Client, Config, Evening, Link, Model};
use paiyou_netcode::protocol::{Chair, Login, TableId, ToHost, ToHostExt};
use paiyou_netcode::{Address, Fingerprint, FullInvite, Hash, Invite, RelayAddress};

pub(crate) use destination::{AfterLogin, Destination};
pub(crate) use login::{guest_credential, login_with};
pub(crate) use outcome::Outcome;
pub(crate) use watcher::Alerts;

use crate::catalog::catalog;
use crate::platform::files;
use crate::platform::link::{Route, RunningClient};
use crate::platform::path::Path;
use crate::profile::photos::Slot;
use crate::profile::{self, Place, Profile};
use chat::ChatNews;
use login::LoginState;
use watcher::Watcher;

/// How a visit begins.
pub(crate) struct Arrival {
    pub(crate) place: Place,
    pub(crate) route: Route,
    /// Empty for a host in this process.
    pub(crate) addresses: Vec<Address>,
    pub(crate) relay: Option<RelayAddress>,
    pub(crate) host: Option<Fingerprint>,
    pub(crate) after_login: AfterLogin,
    /// The player wants to log in to an account, and not to go in as a guest.
    pub(crate) wants_form: bool,
}

/// The ways to go from a table.
#[derive(Clone, Copy, PartialEq)]
pub(crate) enum Leaving {
    /// Now, if that costs nothing.
    Freely,
    AfterHand,
    /// If the others agree to void the hand.
    ByVote,
    /// Now, with the fine.
    Fleeing,
    /// Alone: without keeping the match.
    GivingUp,
}

pub(crate) struct Visit {
    pub(crate) place: Place,
    addresses: Vec<Address>,
    relay: Option<RelayAddress>,
    /// As of the last [`take_news`](Self::take_news), so that one frame sees one state.
    pub(crate) model: Model,
    pub(crate) evening: Evening,
    /// Whether the host keeps matches and a line for chairs, which the first release does not.
    pub(crate) has_matches: bool,
    /// Whether leaving now would walk out on other people's hand.
    pub(crate) would_flee: bool,
    /// Whether this version has the game of the hand.
    pub(crate) can_check: bool,
    pub(crate) chat: ChatNews,
    client: RunningClient,
    revision: u64,
    login: LoginState,
    seat: SeatState,
}

#[derive(Default)]
struct SeatState {
    /// Alone: the visit ends when there is no table and none is on its way.
    expects_table: bool,
    is_rehearsal: bool,
    /// In case that table wants a code.
    asked_for: Option<Entry>,
    last_table: Option<TableId>,
    last_code: String,
    leaving: Option<Leaving>,
    /// The player was ready, and is not while they make up their mind about leaving.
    is_hesitating: bool,
}

#[derive(Clone, Copy)]
struct Entry {
    table: TableId,
    sit: bool,
    gave_code: bool,
}

impl Visit {
    pub(crate) fn begin(arrival: Arrival, profile: &Profile, alerts: Alerts) -> io::Result<Visit> {
        let Arrival { place, route, addresses, relay, host, after_login, wants_form } = arrival;
        // Its damage was told when the profile opened.
        let read_memo = |host| {
            files::read_sound(&Profile::deal_path(&profile.folder, host), profile::VERSION)
                .ok()?
                .ok()
        };
        let client = Client::new(Config {
            catalog: catalog(),
            seed: Hash::random()?,
            login: host
                .filter(|_| !wants_form)
                .and_then(|host| login::unasked_login(place, host, &profile.settings)),
            memo: host.and_then(read_memo),
            patient: false,
        });
        let watcher = Watcher { alerts, profile: profile.folder.clone(), called: None };
        let visit = Visit {
            place,
            addresses,
            relay,
            model: Model::default(),
            evening: Evening::default(),
            has_matches: false,
            would_flee: false,
            can_check: true,
            chat: ChatNews::default(),
            client: RunningClient::start(client, route, watcher)?,
            revision: 0,
            login: LoginState {
                after: after_login,
                may_skip_form: !wants_form,
                ..LoginState::default()
            },
            seat: SeatState { expects_table: true, ..SeatState::default() },
        };
        visit.share_photo(profile);
        Ok(visit)
    }

    /// The caller closes it, out of the window's way.
    pub(crate) fn into_client(self) -> RunningClient {
        self.client
    }

    /// It is dropped unless the player is logged in.
    pub(crate) fn send(&self, message: ToHost) {
        self.client.with(|client| client.send(message));
    }

    /// As [`send`](Self::send). A host that lacks the message skips it.
    pub(crate) fn send_ext(&self, message: &ToHostExt) {
        self.client.with(|client| client.send_ext(message));
    }

    pub(crate) fn show_cards(&self, is_wanted: bool) {
        self.client.with(|client| client.show_cards(is_wanted));
    }

    /// Returns whether the move could be sent.
    pub(crate) fn play(&self, text: String) -> bool {
        self.client.with(|client| client.play(text))
    }

    pub(crate) fn log_in(&self, login: Login) {
        self.client.with(|client| client.log_in(login));
    }

    pub(crate) fn share_photo(&self, profile: &Profile) {
        self.send(ToHost::SetPhoto(profile.photo(Slot::Face).unwrap_or_default()));
    }

    pub(crate) fn path(&self) -> Option<Path> {
        self.client.path()
    }

    /// For others to come the way that the player came, once the host has answered.
    pub(crate) fn invite(&self) -> Option<FullInvite> {
        let fingerprint = self.model.fingerprint?;
        let direct = Invite { addresses: self.addresses.clone(), fingerprint, table: None };
        Some(FullInvite::new(direct, self.relay.clone()))
    }

    pub(crate) fn login_error(&self) -> Option<&String> {
        self.login.error.as_ref()
    }

    pub(crate) fn clear_login_error(&mut self) {
        self.login.error = None;
    }

    /// How often the host has said that the password is set.
    pub(crate) fn passwords_set(&self) -> u32 {
        self.login.passwords_set
    }

    /// The same host that another fingerprint has answered for.
    pub(crate) fn destination_with(&self, pin: Fingerprint) -> Destination {
        let table = match self.login.after {
            AfterLogin::Enter(table) => Some(table),
            _ => None,
        };
        Destination {
            addresses: self.addresses.clone(),
            pin: Some(pin),
            relay: self.relay.clone(),
            table,
            wants_form: false,
        }
    }

    pub(crate) fn my_chair(&self) -> Option<&Chair> {
        self.model.table.as_ref()?.chairs.get(usize::from(self.model.my_chair()?))?.as_ref()
    }

    /// Whether the player has a seat in a hand that is being played.
    pub(crate) fn is_in_hand(&self) -> bool {
        let is_playing = self.model.table.as_ref().is_some_and(|table| table.playing);
        is_playing && self.model.hand.as_ref().is_some_and(|hand| hand.seat.is_some())
    }

    /// Alone: whether the hand is a replay's deal, played again.
    pub(crate) fn is_rehearsing(&self) -> bool {
        self.seat.is_rehearsal
    }

    /// Alone: whether there is no table, and none on its way.
    pub(crate) fn has_nothing_coming(&self) -> bool {
        self.model.link == Link::In && self.model.table.is_none() && !self.seat.expects_table
    }
}
