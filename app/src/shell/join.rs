//! Join: the hosts nearby, those joined before, and one box for an address or an invite.

use egui::{ScrollArea, Ui, vec2};
use paiyou_netcode::discovery::{Browser, Nearby};
use paiyou_netcode::protocol::TableId;
use paiyou_netcode::{Address, BadAddress, Fingerprint, Invite, UnclearAddress};

use super::env::{Env, Request};
use super::visit::Errand;
use super::widgets;
use crate::look::{self, Tone, space};
use crate::profile::KnownHost;
use crate::{tr, words};

pub(super) struct JoinPage {
    browser: Option<Browser>,
    typed: String,
    error: Option<String>,
    focused: bool,
}

impl JoinPage {
    pub(super) fn new(env: &Env, typed: String) -> JoinPage {
        let ctx = env.ctx.clone();
        // Someone who came with an address has no need to ask the network.
        let browser = (env.launch.devices && typed.is_empty())
            .then(|| Browser::start(move || ctx.request_repaint()))
            .flatten();
        JoinPage {
            browser,
            typed: paiyou_netcode::text::clean(&typed),
            error: None,
            focused: false,
        }
    }

    pub(super) fn submit(&mut self, env: &mut Env) {
        self.error = None;
        match Destination::read(&self.typed, env) {
            Ok(destination) => destination.join(env),
            Err(sentence) => self.error = Some(sentence),
        }
        self.focused = false;
    }

    pub(super) fn show(&mut self, ui: &mut Ui, env: &mut Env) {
        let nearby = self.browser.as_ref().map(Browser::hosts).unwrap_or_default();
        let is_listed = |host: &KnownHost| {
            !host.addresses.is_empty()
                && !nearby.iter().any(|it| it.invite.fingerprint == host.fingerprint)
        };
        let mut known: Vec<_> =
            env.profile.settings.hosts.iter().filter(|host| is_listed(host)).cloned().collect();
        known.sort_by_key(|host| std::cmp::Reverse(host.visited));
        widgets::card_on_felt(ui, 640.0, |ui| {
            ui.horizontal(|ui| {
                if look::secondary_button(ui, tr!("go-back")).clicked()
                    || (env.keys && widgets::escaped(ui))
                {
                    env.ask(Request::Home);
                }
                look::heading(ui, tr!("join-title"));
            });
            ui.separator();
            ScrollArea::vertical()
                .max_height(270.0)
                .min_scrolled_height(270.0)
                .auto_shrink(false)
                .show(ui, |ui| {
                    widgets::caption(ui, tr!("join-nearby"));
                    if nearby.is_empty() {
                        look::muted(ui, tr!("join-none-nearby"));
                    }
                    nearby.iter().for_each(|host| show_nearby(ui, host, env));
                    if !known.is_empty() {
                        widgets::caption(ui, tr!("join-known"));
                    }
                    known.iter().for_each(|host| show_known(ui, host, env));
                });
            ui.separator();
            self.show_box(ui, env);
        });
    }

    fn show_box(&mut self, ui: &mut Ui, env: &mut Env) {
        let submitted = widgets::at_right(ui, |ui| {
            let clicked = look::primary_button(ui, tr!("join-connect")).clicked();
            let field =
                ui.add(look::text_field(&mut self.typed, tr!("join-box")).char_limit(4_000));
            widgets::focus_once(&field, &mut self.focused);
            clicked || (env.keys && widgets::entered(ui))
        });
        if submitted {
            self.submit(env);
        }
        widgets::error(ui, self.error.as_ref());
    }
}

/// Where an invite or an address leads.
pub(super) struct Destination {
    addresses: Vec<Address>,
    pub(super) pin: Option<Fingerprint>,
    pub(super) table: Option<TableId>,
}

impl From<Invite> for Destination {
    fn from(Invite { addresses, fingerprint, table }: Invite) -> Destination {
        Destination { addresses, pin: Some(fingerprint), table }
    }
}

impl Destination {
    /// The error is a sentence for the player.
    pub(super) fn read(pasted: &str, env: &Env) -> Result<Destination, String> {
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
        let pin = env.profile.settings.pin_for(&address);
        Ok(Destination { addresses: vec![address], pin, table: None })
    }

    pub(super) fn join(self, env: &mut Env) {
        env.join(self.addresses, self.pin, self.table.map_or(Errand::None, Errand::Enter));
    }
}

/// Returns whether Join was pressed.
fn show_host(ui: &mut Ui, name: &str, about: String, more: impl FnOnce(&mut Ui)) -> bool {
    let row = egui::Frame::new()
        .fill(look::theme(ui.ctx()).raised)
        .corner_radius(look::radius::CONTROL)
        .inner_margin(space::S);
    let shown = row.show(ui, |ui| {
        widgets::at_right(ui, |ui| {
            let join = look::primary_button(ui, tr!("home-join")).clicked();
            more(ui);
            ui.vertical(|ui| {
                ui.spacing_mut().item_spacing = vec2(0.0, 0.0);
                ui.style_mut().wrap_mode = Some(egui::TextWrapMode::Truncate);
                widgets::caption(ui, name.to_owned());
                look::muted(ui, about);
            });
            join
        })
    });
    shown.inner
}

fn show_nearby(ui: &mut Ui, host: &Nearby, env: &mut Env) {
    let games = host.games.iter().map(|game| words::game_name(game));
    let about = [tr!("lobby-online", count = host.players), words::list(games)];
    let about = about.into_iter().filter(|part| !part.is_empty()).collect::<Vec<_>>().join(" · ");
    let lock = |ui: &mut Ui| {
        _ = host.has_password.then(|| look::badge(ui, Tone::Secondary, tr!("password")))
    };
    if show_host(ui, &host.name, about, lock) {
        Destination::from(host.invite.clone()).join(env);
    }
}

fn show_known(ui: &mut Ui, host: &KnownHost, env: &mut Env) {
    let (addresses, mut forgets) = (host.addresses(), false);
    let about = addresses.first().map(Address::to_string).unwrap_or_default();
    if show_host(ui, &host.name, about, |ui| {
        forgets = look::secondary_button(ui, tr!("join-forget")).clicked()
    }) {
        env.join(addresses, Some(host.fingerprint), Errand::None);
    }
    if forgets {
        // A guest's ticket stays, as it is the only way back to that score.
        let host = env.profile.settings.host_mut(host.fingerprint);
        (host.addresses, host.remembered, host.host_secret) = (Vec::new(), None, None);
    }
}
