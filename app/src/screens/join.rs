//! Join: the hosts nearby, those joined before, and one box for an address or an invite.

use std::cmp::Reverse;

use egui::{Context, ScrollArea, Ui, vec2};
use paiyou_netcode::{Address, text};

use super::action::{Action, Actions, PageKind, Travel};
use super::{keyboard, widgets};
use crate::look::{self, Tone, space};
use crate::platform::link::{Nearby, NearbyHosts};
use crate::profile::{Change, KnownHost, Settings};
use crate::visit::Destination;
use crate::{tr, words};

const LIST_HEIGHT: f32 = 270.0;
/// Room for an invite inside a pasted conversation.
const BOX_CHARS: usize = 4_000;

#[derive(Default)]
pub(crate) struct JoinPage {
    nearby: Option<NearbyHosts>,
    typed: String,
    error: Option<String>,
    focused: bool,
    /// Without it, someone who has no account at the host goes straight in as a guest.
    wants_form: bool,
}

fn join(destination: Destination) -> Action {
    Action::Travel(Travel::Join(destination))
}

impl JoinPage {
    pub(crate) fn new(ctx: &Context, looks_nearby: bool) -> JoinPage {
        let mut page = JoinPage::default();
        if looks_nearby {
            let ctx = ctx.clone();
            page.nearby = NearbyHosts::start(move || ctx.request_repaint());
        }
        page
    }

    pub(crate) fn with_text(typed: &str) -> JoinPage {
        JoinPage { typed: text::clean(typed), ..JoinPage::default() }
    }

    /// `None` if what is in the box leads nowhere. The page then says why.
    pub(crate) fn submit(&mut self, settings: &Settings) -> Option<Action> {
        let destination = Destination::read(&self.typed, settings);
        self.error = destination.as_ref().err().cloned();
        self.focused = false;
        destination.ok().map(join)
    }

    pub(crate) fn show(
        &mut self,
        ui: &mut Ui,
        settings: &Settings,
        keys: bool,
        actions: &mut Actions,
    ) {
        let nearby = self.nearby.as_ref().map(NearbyHosts::list).unwrap_or_default();
        let first_new = actions.len();
        widgets::card_on_felt(ui, 640.0, |ui| {
            ui.horizontal(|ui| {
                if widgets::back_button(ui, keys) {
                    actions.push(Action::show(PageKind::Home));
                }
                look::heading(ui, tr!("join-title"));
                widgets::at_right(ui, |ui| {
                    ui.checkbox(&mut self.wants_form, tr!("join-with-account"))
                });
            });
            ui.separator();
            ScrollArea::vertical()
                .max_height(LIST_HEIGHT)
                .min_scrolled_height(LIST_HEIGHT)
                .auto_shrink(false)
                .show(ui, |ui| show_hosts(ui, &nearby, settings, actions));
            ui.separator();
            if widgets::at_right(ui, |ui| self.show_box(ui, keys)) {
                actions.extend(self.submit(settings));
            }
            widgets::error(ui, self.error.as_ref());
        });
        for action in &mut actions[first_new..] {
            if let Action::Travel(Travel::Join(destination)) = action {
                destination.wants_form = self.wants_form;
            }
        }
    }

    /// Returns whether it was submitted.
    fn show_box(&mut self, ui: &mut Ui, keys: bool) -> bool {
        let clicked = look::primary_button(ui, tr!("join-connect")).clicked();
        let field =
            ui.add(look::text_field(&mut self.typed, tr!("join-box")).char_limit(BOX_CHARS));
        widgets::focus_once(&field, &mut self.focused);
        clicked || (keys && keyboard::entered(ui))
    }
}

fn show_hosts(ui: &mut Ui, nearby: &[Nearby], settings: &Settings, actions: &mut Actions) {
    widgets::caption(ui, tr!("join-nearby"));
    if nearby.is_empty() {
        look::muted(ui, tr!("join-none-nearby"));
    }
    for host in nearby {
        show_nearby(ui, host, actions);
    }
    let is_nearby =
        |host: &KnownHost| nearby.iter().any(|it| it.invite.fingerprint == host.fingerprint);
    let mut known: Vec<_> = settings
        .hosts
        .iter()
        .filter(|host| !host.all_addresses().is_empty() && !is_nearby(host))
        .collect();
    known.sort_by_key(|host| Reverse(host.visited));
    if !known.is_empty() {
        widgets::caption(ui, tr!("join-known"));
    }
    for host in known {
        show_known(ui, host, settings, actions);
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

fn show_nearby(ui: &mut Ui, host: &Nearby, actions: &mut Actions) {
    let mut about = tr!("lobby-online", count = host.players);
    if !host.games.is_empty() {
        let games = words::list(host.games.iter().map(|game| words::game_name(game)));
        about = format!("{about} · {games}");
    }
    let show_lock = |ui: &mut Ui| {
        if host.has_password {
            look::badge(ui, Tone::Secondary, tr!("password"));
        }
    };
    if show_host(ui, &host.name, about, show_lock) {
        actions.push(join(host.invite.clone().into()));
    }
}

fn show_known(ui: &mut Ui, host: &KnownHost, settings: &Settings, actions: &mut Actions) {
    let about = match host.far_invite {
        Some(_) => tr!("join-far"),
        None => host.all_addresses().first().map(Address::to_string).unwrap_or_default(),
    };
    let show_forget = |ui: &mut Ui| {
        if look::secondary_button(ui, tr!("join-forget")).clicked() {
            actions.push(Action::change(Change::ForgetHost(host.fingerprint)));
        }
    };
    if show_host(ui, &host.name, about, show_forget) {
        actions.push(join(Destination::known(host.fingerprint, settings)));
    }
}
