//! From a login to a chair, with as few questions as can be.

use paiyou_netcode::client::Link;
use paiyou_netcode::protocol::{Chair, Plan, Setup, TableView, ToHost, ToHostExt};

use super::destination::AfterLogin;
use super::outcome::Outcome;
use super::{Visit, login};
use crate::platform::clock;
use crate::profile::Settings;
use crate::{games, tr};

/// A match that began longer ago than this belongs to another evening.
const EVENING_MS: u64 = 12 * 3_600_000;

impl Visit {
    /// Someone with no account here, and no password to give, need not see the form.
    pub(super) fn log_in_as_guest(&mut self, settings: &Settings) {
        let (Some(host), Some(info)) = (self.model.fingerprint, &self.model.host) else { return };
        if !self.login.may_skip_form || self.model.link != Link::AtLogin {
            return;
        }
        self.login.may_skip_form = false;
        let known = settings.host(host);
        let has_account = known.is_some_and(|known| !known.account_name.is_empty());
        let lacks_password = info.has_password && known.is_none_or(|it| it.host_secret.is_none());
        if !has_account && !lacks_password && self.login.error.is_none() {
            self.log_in(login::login_with(login::guest_credential(host, settings), host, settings));
            self.model.link = Link::Dialing;
        }
    }

    /// Does what the player came for, once the host has said where they are.
    pub(super) fn go_on_from_login(&mut self) -> Option<Outcome> {
        let has_lobby = !self.login.was_seated && self.model.lobby.online > 0;
        if self.model.link != Link::In || !(has_lobby || self.model.table.is_some()) {
            return None;
        }
        match std::mem::take(&mut self.login.after) {
            AfterLogin::JoinFriends => self.join_the_only_table(),
            AfterLogin::Open { .. } if self.has_unfinished_business() => {
                return Some(Outcome::Toast(tr!("host-resumed")));
            }
            AfterLogin::Open { setup, plan } => {
                self.send(ToHost::Leave);
                self.open_table(setup, plan, String::new());
            }
            _ => {}
        }
        None
    }

    fn join_the_only_table(&mut self) {
        let has_people =
            |table: &TableView| table.chairs.iter().flatten().any(|it| Chair::person(it).is_some());
        if let [table] = &self.model.lobby.tables[..]
            && self.model.table.is_none()
            && has_people(table)
            && !table.has_password
            && games::find(&table.setup.game).is_some()
        {
            self.enter(table.id, true, String::new());
        }
    }

    /// Whether the seat that was held for the player is in a hand, or in tonight's match.
    fn has_unfinished_business(&self) -> bool {
        let current = self.evening.sheet.current();
        self.is_in_hand()
            || current.is_some_and(|it| it.hands > 0 && clock::now() < it.began_at + EVENING_MS)
    }

    /// In place of whatever was being played. The first message makes the table.
    pub(super) fn play_alone(&mut self, messages: Vec<ToHost>, mut plan: Option<Plan>) {
        self.seat.expects_table = true;
        self.send(ToHost::Leave);
        for message in messages {
            self.seat.is_rehearsal |= matches!(message, ToHost::Rehearse { .. });
            self.send(message);
            if let Some(plan) = plan.take() {
                self.send_ext(&ToHostExt::Plan(plan));
            }
        }
    }

    pub(crate) fn open_table(&self, setup: Setup, plan: Plan, code: String) {
        self.send(ToHost::Create { setup, password: code });
        self.send_ext(&ToHostExt::Plan(plan));
    }

    pub(crate) fn quick_start(&self, setup: Setup, plan: Plan) {
        if self.has_matches {
            self.send_ext(&ToHostExt::JoinOthers { setup, plan });
        } else {
            self.send(ToHost::QuickStart(setup));
        }
    }
}
