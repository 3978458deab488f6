//! Telling friends the way here: the addresses, the fingerprint and the invite.

use std::net::SocketAddr;

use egui::{Label, RichText, Ui};
use paiyou_netcode::{Address, Invite};

use super::action::{Action, Actions, VisitAction};
use super::widgets;
use crate::look::{self, size};
use crate::tr;

const ADDRESSES_SHOWN: usize = 4;

fn is_loopback(address: &Address) -> bool {
    address.to_string().parse().is_ok_and(|it: SocketAddr| it.ip().is_loopback())
}

pub(super) fn show(ui: &mut Ui, invite: &Invite, actions: &mut Actions) {
    let colours = look::theme(ui.ctx());
    widgets::caption(ui, tr!("host-friends"));
    if invite.addresses.iter().all(is_loopback) {
        widgets::error(ui, Some(&tr!("host-no-network")));
    } else {
        look::muted(ui, tr!("host-friends-text"));
    }
    for address in invite.addresses.iter().take(ADDRESSES_SHOWN) {
        let text = RichText::new(address.to_string()).size(size::LARGE).color(colours.accent);
        ui.add(Label::new(text).selectable(true));
    }
    let fingerprint = tr!("cli-fingerprint", fingerprint = invite.fingerprint.grouped());
    let text = RichText::new(fingerprint).size(size::SMALL).color(colours.muted);
    ui.add(Label::new(text).selectable(true));
    if look::secondary_button(ui, tr!("invite-copy")).clicked() {
        actions.push(Action::Visit(VisitAction::CopyInvite));
    }
}
