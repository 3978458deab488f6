//! Logging in, and keeping the profile in step with the account.

use std::collections::BTreeMap;

use paiyou_netcode::Fingerprint;
use paiyou_netcode::protocol::{Credential, Login, Me, Refusal, Ticket};

use super::destination::AfterLogin;
use crate::platform::clock;
use crate::profile::{KnownHost, Place, Settings};

#[derive(Default)]
pub(super) struct LoginState {
    pub(super) after: AfterLogin,
    /// Until the host has first asked for a login.
    pub(super) may_skip_form: bool,
    /// Whether the last login found a seat held.
    pub(super) was_seated: bool,
    /// `None` until the first login of this visit.
    pub(super) ticket: Option<Ticket>,
    /// Why the last login was refused.
    pub(super) error: Option<String>,
    pub(super) passwords_set: u32,
}

pub(crate) fn login_with(credential: Credential, host: Fingerprint, settings: &Settings) -> Login {
    Login {
        credential,
        host_secret: settings.host(host).and_then(|host| host.host_secret),
        nickname: settings.nickname.clone(),
        face: settings.face,
        remember: false,
    }
}

/// This device's guest at that host, or a new one.
pub(crate) fn guest_credential(host: Fingerprint, settings: &Settings) -> Credential {
    let ticket = settings.host(host).and_then(|host| host.guest);
    ticket.map_or(Credential::Guest, |ticket| Credential::Ticket(ticket.into()))
}

/// The login that needs no form.
pub(super) fn unasked_login(place: Place, host: Fingerprint, settings: &Settings) -> Option<Login> {
    let remembered = settings.host(host).and_then(|host| host.remembered);
    let seat = settings.resume.as_ref().filter(|resume| resume.host == host);
    let credential = match seat.map(|resume| resume.ticket).or(remembered) {
        Some(ticket) => Credential::Ticket(ticket.into()),
        None if place == Place::Alone => guest_credential(host, settings),
        None => return None,
    };
    Some(Login { remember: remembered.is_some(), ..login_with(credential, host, settings) })
}

pub(super) fn remember_login(known: &mut KnownHost, login: &Login, ticket: Ticket, me: &Me) {
    let is_guest = me.name.is_none();
    known.visited = clock::now();
    known.host_secret = login.host_secret;
    known.remembered = (login.remember || is_guest).then_some(ticket.into());
    if is_guest {
        known.guest = Some(ticket.into());
    }
}

/// `has_been_in` says whether this visit has logged in before.
pub(super) fn forget_refused(known: &mut KnownHost, refusal: &Refusal, has_been_in: bool) {
    match refusal {
        Refusal::HostPassword => known.host_secret = None,
        Refusal::LoggedOut => known.remembered = None,
        Refusal::LoginExpired => {
            let expired = known.remembered.take();
            let was_guests = expired.is_none() || expired == known.guest;
            if was_guests && !has_been_in {
                known.guest = None;
            }
        }
        _ => {}
    }
}

/// A guest that has become an account is no longer this device's guest.
pub(super) fn note_account_name(known: &mut KnownHost, me: &Me) {
    let Some(name) = &me.name else { return };
    known.account_name.clone_from(name);
    if known.guest.is_some_and(|guest| Ticket::from(guest).account == me.person.account) {
        known.guest = None;
    }
}

/// By game: the fines since this device last saw the account, even those from while it was away.
pub(super) fn take_new_fines(known: &mut KnownHost, me: &Me) -> BTreeMap<String, u32> {
    let mut flights = BTreeMap::<String, u32>::new();
    for standing in me.standings.iter().filter(|standing| standing.flights > 0) {
        let count = flights.entry(standing.game.clone()).or_default();
        *count = count.saturating_add(standing.flights);
    }
    let Some(told) = known.flights.insert(me.person.account, flights.clone()) else {
        return BTreeMap::new();
    };
    for (game, count) in &mut flights {
        *count = count.saturating_sub(told.get(game).copied().unwrap_or(0));
    }
    flights.retain(|_, count| *count > 0);
    flights
}
