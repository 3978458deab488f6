//! Telling friends the way here: the addresses, the fingerprint and the invite.

use std::net::SocketAddr;

use egui::{RichText, Ui};
use paiyou_netcode::{Invite, Server};

use crate::look::{self, size};
use crate::shell::env::Env;
use crate::shell::widgets;
use crate::tr;

impl Env {
    /// For the host that the player is at, and for the table if they are at one.
    pub(in crate::shell) fn copy_invite(&mut self) {
        let (Some(visit), model) = (&self.visit, self.model()) else { return };
        let joined = || {
            Some(Invite {
                addresses: visit.addresses.clone(),
                fingerprint: model.fingerprint?,
                table: None,
            })
        };
        let Some(invite) = self.server.as_ref().map(Server::invite).or_else(joined) else { return };
        self.ctx.copy_text(
            Invite { table: model.table.as_ref().map(|table| table.id), ..invite }.to_string(),
        );
        self.toast(tr!("invite-copied"));
    }

    /// Asking the system costs too much for every frame.
    pub(super) fn own_addresses(&self) -> Vec<String> {
        let (id, time) = (egui::Id::unique("own addresses"), self.time());
        let known = self
            .ctx
            .data(|data| data.get_temp::<(f64, Vec<String>)>(id))
            .filter(|(at, _)| time < at + 2.0);
        known.map(|(_, addresses)| addresses).unwrap_or_else(|| {
            let addresses = self.server.iter().flat_map(|server| server.invite().addresses);
            let addresses: Vec<_> = addresses.map(|address| address.to_string()).collect();
            self.ctx.data_mut(|data| data.insert_temp(id, (time, addresses.clone())));
            addresses
        })
    }
}

pub(in crate::shell) fn show_invitation(ui: &mut Ui, env: &mut Env) {
    let Some(fingerprint) = env.server.as_ref().map(Server::fingerprint) else { return };
    let selectable =
        |ui: &mut Ui, text: RichText| _ = ui.add(egui::Label::new(text).selectable(true));
    widgets::caption(ui, tr!("host-friends"));
    let addresses = env.own_addresses();
    let is_local = |it: &String| it.parse().is_ok_and(|it: SocketAddr| it.ip().is_loopback());
    if addresses.iter().all(is_local) {
        widgets::error(ui, Some(&tr!("host-no-network")));
    } else {
        look::muted(ui, tr!("host-friends-text"));
    }
    for address in addresses.into_iter().take(4) {
        selectable(
            ui,
            RichText::new(address).size(size::LARGE).color(look::theme(ui.ctx()).accent),
        );
    }
    let fingerprint = tr!("cli-fingerprint", fingerprint = fingerprint.grouped());
    selectable(ui, RichText::new(fingerprint).size(size::SMALL).color(look::theme(ui.ctx()).muted));
    if look::secondary_button(ui, tr!("invite-copy")).clicked() {
        env.copy_invite();
    }
}
