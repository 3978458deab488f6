//! Another player's card, and this machine's profiles.

use std::path::{Path, PathBuf};

use egui::Ui;
use paiyou_netcode::host::Order;
use paiyou_netcode::protocol::Person;
use paiyou_netcode::text;

use super::chair::{self, Offer};
use super::dialog::{Dialog, Flow, main_button};
use crate::look::{self, Button, Tone};
use crate::profile::photos::Slot;
use crate::profile::{self, Change, Place, Settings};
use crate::screens::action::{Action, Actions, DialogKind, ProfileAction};
use crate::screens::state::State;
use crate::screens::widgets;
use crate::{tr, words};

pub(super) struct PlayerDialog {
    person: Person,
}

impl PlayerDialog {
    pub(super) fn new(person: Person) -> PlayerDialog {
        PlayerDialog { person }
    }

    /// What can be asked of someone who sits at the player's table.
    fn offers(&self, state: &State<'_>) -> Option<Vec<Offer>> {
        let visit = state.visit?;
        let table = visit.model.table.as_ref()?;
        Some(chair::about_seat(visit, table, table.chair_of(self.person.account)?))
    }

    fn show_dealings(&self, ui: &mut Ui, state: &State<'_>, actions: &mut Actions) {
        let account = self.person.account;
        let mut is_muted = state.settings().muted.contains(&account);
        if ui.checkbox(&mut is_muted, tr!("player-mute")).changed() {
            actions.push(Action::change(Change::Mute { account, is_muted }));
        }
        ui.horizontal_wrapped(|ui| {
            if look::secondary_button(ui, tr!("player-back")).clicked() {
                actions.push(Action::open(DialogKind::Photo(Slot::BackOf(account))));
            }
            if state.place() == Some(Place::Hosting) {
                self.show_orders(ui, actions);
            }
        });
    }

    fn show_orders(&self, ui: &mut Ui, actions: &mut Actions) {
        let who = text::mark(self.person.account);
        let orders = [
            (tr!("order-kick"), Order::Kick { who: who.clone() }),
            (tr!("order-ban"), Order::Ban { who }),
        ];
        for (name, order) in orders {
            if look::danger_button(ui, &name).clicked() {
                let text = tr!("order-confirm", name = self.person.nickname.as_str());
                let then = vec![Action::order(order, Action::toast(tr!("order-done")))];
                actions.push(Action::confirm(name.clone(), text, name, then));
            }
        }
    }
}

impl Dialog for PlayerDialog {
    fn title(&self) -> String {
        self.person.nickname.clone()
    }

    fn body(&mut self, ui: &mut Ui, state: &State<'_>, actions: &mut Actions) {
        let is_me = state.model().and_then(|model| model.account()) == Some(self.person.account);
        ui.horizontal(|ui| {
            let photo = state.photo_of(ui.ctx(), &self.person);
            widgets::face(ui, 96.0, look::person_face(self.person.face), photo.as_ref());
            ui.vertical(|ui| {
                widgets::caption(ui, words::level(self.person.level));
                if !is_me {
                    self.show_dealings(ui, state, actions);
                } else if look::secondary_button(ui, tr!("records")).clicked() {
                    actions.push(Action::open(DialogKind::Statistics));
                }
            });
        });
    }

    fn buttons(&mut self, ui: &mut Ui, state: &State<'_>, actions: &mut Actions) -> Flow {
        if main_button(ui, tr!("close"), true) {
            return Flow::Close;
        }
        for (name, then) in self.offers(state).unwrap_or_default() {
            if look::secondary_button(ui, name).clicked() {
                actions.extend(then);
                return Flow::Close;
            }
        }
        Flow::Stay
    }
}

pub(super) struct Profiles(Vec<(PathBuf, Settings)>);

impl Profiles {
    pub(super) fn in_folder(data_dir: &Path) -> Profiles {
        let with_settings =
            |folder: PathBuf| profile::peek(&folder).map(|settings| (folder, settings));
        Profiles(profile::folders(data_dir).into_iter().filter_map(with_settings).collect())
    }
}

impl Dialog for Profiles {
    fn title(&self) -> String {
        tr!("profiles")
    }

    fn body(&mut self, ui: &mut Ui, state: &State<'_>, actions: &mut Actions) {
        look::muted(ui, tr!("profiles-text"));
        for (folder, settings) in &self.0 {
            ui.horizontal(|ui| {
                widgets::face(ui, 36.0, settings.face, None);
                let button = Button::new(Tone::Secondary, &settings.nickname)
                    .min_width(ui.available_width());
                if ui.add_enabled(*folder != state.profile.folder, button).clicked() {
                    actions.push(Action::Profile(ProfileAction::Switch(Some(folder.clone()))));
                }
            });
        }
        if look::secondary_button(ui, tr!("profiles-new")).clicked() {
            actions.push(Action::Profile(ProfileAction::Switch(None)));
        }
    }
}
