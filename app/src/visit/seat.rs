//! Coming to a table, and going from it.

use paiyou_netcode::client::Link;
use paiyou_netcode::protocol::{Feature, Motion, TableId, ToHost, ToHostExt};

use super::destination::AfterLogin;
use super::{Entry, Leaving, Visit};
use crate::conventions::Conventions;
use crate::profile::Place;

impl Visit {
    /// Someone who wants to sit at a full table waits in line there.
    pub(crate) fn enter(&mut self, table: TableId, sit: bool, code: String) {
        self.seat.asked_for = Some(Entry { table, sit, gave_code: !code.is_empty() });
        self.seat.last_code.clone_from(&code);
        if sit && self.has_matches {
            self.send_ext(&ToHostExt::Join { table, code });
        } else {
            self.send(ToHost::Enter { table, password: code, sit });
        }
    }

    /// Now, or once logged in. A host that keeps no line may have no chair, so there one watches.
    pub(crate) fn go_to_table(&mut self, table: TableId) {
        if self.model.me.is_none() {
            self.login.after = AfterLogin::Enter(table);
            return;
        }
        if self.model.table.is_some() {
            self.send(ToHost::Leave);
        }
        self.enter(table, self.has_matches, String::new());
    }

    /// While the player is asked about leaving, no hand is dealt to them that would make it cost.
    pub(crate) fn hesitate(&mut self) {
        let is_ready = self.my_chair().is_some_and(|chair| chair.ready);
        let deals_itself =
            self.model.table.iter().any(|table| Conventions::of(&table.setup).deals_itself);
        let could_be_dealt_in = !self.is_in_hand() || deals_itself;
        if is_ready && could_be_dealt_in && self.place != Place::Alone {
            self.seat.is_hesitating = true;
            self.send(ToHost::Ready(false));
        }
    }

    /// The player has decided against leaving.
    pub(crate) fn stay(&mut self) {
        if self.seat.is_hesitating {
            self.seat.is_hesitating = false;
            self.send(ToHost::Ready(true));
        }
    }

    pub(crate) fn leave(&mut self, how: Leaving) {
        self.seat.is_hesitating = false;
        self.seat.expects_table = false;
        self.seat.leaving = Some(how);
        self.client.with(|client| match how {
            Leaving::Freely if client.host_offers(Feature::FreeLeave) => {
                client.send_ext(&ToHostExt::LeaveIfFree)
            }
            Leaving::Freely | Leaving::Fleeing => client.send(ToHost::Leave),
            Leaving::AfterHand => client.send(ToHost::Ready(false)),
            Leaving::ByVote => client.send(ToHost::Propose(Motion::Leave)),
            Leaving::GivingUp => client.send_ext(&ToHostExt::GiveUpMatch),
        });
    }

    /// Someone who wanted to go after the hand goes as soon as that is free.
    pub(super) fn leave_if_hand_is_over(&mut self) {
        let is_over = self
            .model
            .hand
            .as_ref()
            .is_none_or(|hand| hand.outcome.is_some() || hand.seat.is_none());
        if self.seat.leaving == Some(Leaving::AfterHand) && is_over && self.model.link == Link::In {
            self.leave(Leaving::Freely);
        }
    }

    /// Gives up the seat at another's host, rather than have it held.
    pub(crate) fn say_goodbye(&self) {
        if self.place == Place::Joined && self.model.table.is_some() {
            self.send(ToHost::Leave);
        }
    }
}
