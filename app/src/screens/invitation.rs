//! Telling friends the way here: the addresses, the fingerprint and the invite.

use std::net::SocketAddr;

use egui::{CollapsingHeader, Label, RichText, Ui};
use paiyou_netcode::protocol::TableId;
use paiyou_netcode::{Address, Fingerprint, Invite};

use super::action::{Action, Actions, DialogKind, VisitAction};
use super::state::State;
use super::{internet, widgets};
use crate::look::{self, size};
use crate::tr;

const ADDRESSES_SHOWN: usize = 4;

fn is_loopback(address: &Address) -> bool {
    address.to_string().parse().is_ok_and(|it: SocketAddr| it.ip().is_loopback())
}

/// The likeliest address for friends; `None` if nobody else can reach any.
pub(super) fn way_in(invite: &Invite) -> Option<&Address> {
    invite.addresses.iter().find(|address| !is_loopback(address))
}

/// Few people ever compare one, so it is folded away.
pub(super) fn show_fingerprint(ui: &mut Ui, host: Fingerprint) {
    CollapsingHeader::new(tr!("details")).show(ui, |ui| {
        let text = RichText::new(tr!("cli-fingerprint", fingerprint = host.grouped()));
        ui.add(
            Label::new(text.size(size::SMALL).color(look::theme(ui.ctx()).muted)).selectable(true),
        );
    });
}

pub(super) fn show(ui: &mut Ui, state: &State<'_>, invite: &Invite, actions: &mut Actions) {
    let colours = look::theme(ui.ctx());
    widgets::caption(ui, tr!("host-friends"));
    if way_in(invite).is_none() {
        widgets::error(ui, Some(&tr!("host-no-network")));
    } else {
        look::muted(ui, tr!("host-friends-text"));
    }
    for address in invite.addresses.iter().take(ADDRESSES_SHOWN) {
        let text = RichText::new(address.to_string()).size(size::LARGE).color(colours.accent);
        ui.add(Label::new(text).selectable(true));
    }
    internet::show_switch(ui, state, actions);
    ui.horizontal(|ui| show_ways(ui, state, None, actions));
    show_fingerprint(ui, invite.fingerprint);
}

/// The ways to bring someone to that table or to the room, each with its button's name.
pub(super) fn ways(state: &State<'_>, table: Option<TableId>) -> Vec<(String, Action)> {
    let mut ways = Vec::new();
    if state.can_invite_phones() {
        ways.push((tr!("phones"), Action::open(DialogKind::Phones(table))));
    }
    // A page does not know the addresses at which a window would join.
    if state.page_url.is_none() {
        ways.push((tr!("invite-copy"), Action::Visit(VisitAction::CopyInvite(table))));
    }
    ways
}

pub(super) fn show_ways(
    ui: &mut Ui,
    state: &State<'_>,
    table: Option<TableId>,
    actions: &mut Actions,
) {
    for (name, action) in ways(state, table) {
        if look::secondary_button(ui, name).clicked() {
            actions.push(action);
        }
    }
}
