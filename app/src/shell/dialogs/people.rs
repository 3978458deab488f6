//! Another player's card, leaving other people's hand, and this machine's profiles.

use std::path::PathBuf;

use egui::Ui;
use paiyou_netcode::host::Order;
use paiyou_netcode::limits::FLIGHT_PENALTY;
use paiyou_netcode::protocol::{Motion, Person, ToHost};

use super::{Confirm, Dialog, Flow, PhotoDialog, Records, closing};
use crate::look::{self, Button, Tone};
use crate::profile::photos::Slot;
use crate::profile::{self, Place, Settings};
use crate::shell::env::{Env, Request};
use crate::shell::widgets;
use crate::{tr, words};

pub(in crate::shell) struct PlayerDialog(Person);

impl PlayerDialog {
    pub(in crate::shell) fn of(person: Person) -> PlayerDialog {
        PlayerDialog(person)
    }

    fn show_dealings(&self, ui: &mut Ui, env: &mut Env) {
        let (account, name) = (self.0.account, self.0.nickname.as_str());
        let mut is_muted = env.profile.settings.muted.contains(&account);
        if ui.checkbox(&mut is_muted, tr!("player-mute")).changed()
            && !env.profile.settings.muted.remove(&account)
        {
            env.profile.settings.muted.insert(account);
        }
        ui.horizontal_wrapped(|ui| {
            if look::secondary_button(ui, tr!("player-back")).clicked() {
                env.open(PhotoDialog::new(Slot::BackOf(account)));
            }
            let who = format!("#{account}");
            let orders = [
                (tr!("order-kick"), Order::Kick { who: who.clone() }),
                (tr!("order-ban"), Order::Ban { who }),
            ];
            let is_hosting = env.place() == Some(Place::Hosting);
            for (action, order) in orders.into_iter().filter(|_| is_hosting) {
                if look::danger_button(ui, &action).clicked() {
                    env.open(Confirm::new(
                        action.clone(),
                        tr!("order-confirm", name = name),
                        action,
                        |env| _ = env.order(order),
                    ));
                }
            }
        });
    }
}

impl Dialog for PlayerDialog {
    fn title(&self) -> String {
        self.0.nickname.clone()
    }

    fn body(&mut self, ui: &mut Ui, env: &mut Env) {
        ui.horizontal(|ui| {
            widgets::face(ui, 96.0, self.0.face, env.photo_of(&self.0).as_ref());
            ui.vertical(|ui| {
                widgets::caption(ui, words::level(self.0.level));
                if env.model().account() != Some(self.0.account) {
                    self.show_dealings(ui, env);
                } else if look::secondary_button(ui, tr!("records")).clicked() {
                    env.open(Records::statistics());
                }
            });
        });
    }
}

pub(in crate::shell) struct LeaveDialog;

impl Dialog for LeaveDialog {
    fn title(&self) -> String {
        tr!("leave-title")
    }

    fn width(&self) -> f32 {
        580.0
    }

    fn body(&mut self, ui: &mut Ui, _: &mut Env) {
        ui.label(tr!("leave-flee-text", penalty = FLIGHT_PENALTY));
    }

    fn buttons(&mut self, ui: &mut Ui, env: &mut Env) -> Flow {
        if look::primary_button(ui, tr!("leave-after")).clicked() || widgets::entered(ui) {
            env.visit.iter_mut().for_each(|visit| visit.leaves_after_hand = true);
            env.send(ToHost::Ready(false));
            env.toast(tr!("leave-after-text"));
        } else if look::secondary_button(ui, tr!("leave-ask")).clicked() {
            env.send(ToHost::Propose(Motion::Leave));
        } else if look::danger_button(ui, tr!("leave-flee", penalty = FLIGHT_PENALTY)).clicked() {
            env.send(ToHost::Leave);
        } else {
            return closing(
                look::secondary_button(ui, tr!("cancel")).clicked() || !env.would_flee(),
            );
        }
        Flow::Close
    }
}

pub(in crate::shell) struct Profiles(Vec<(PathBuf, Settings)>);

impl Profiles {
    pub(in crate::shell) fn new(env: &Env) -> Profiles {
        let folders = profile::folders(&env.launch.data_dir).into_iter();
        Profiles(
            folders
                .filter_map(|folder| profile::peek(&folder).map(|settings| (folder, settings)))
                .collect(),
        )
    }
}

impl Dialog for Profiles {
    fn title(&self) -> String {
        tr!("profiles")
    }

    fn body(&mut self, ui: &mut Ui, env: &mut Env) {
        look::muted(ui, tr!("profiles-text"));
        for (folder, settings) in &self.0 {
            ui.horizontal(|ui| {
                widgets::face(ui, 36.0, settings.face, None);
                let button = Button::new(Tone::Secondary, &settings.nickname)
                    .min_width(ui.available_width());
                if ui.add_enabled(*folder != env.profile.folder, button).clicked() {
                    env.ask(Request::SwitchProfile(Some(folder.clone())));
                }
            });
        }
        if look::secondary_button(ui, tr!("profiles-new")).clicked() {
            env.ask(Request::SwitchProfile(None));
        }
    }
}
