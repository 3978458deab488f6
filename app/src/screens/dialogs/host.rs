//! What the person who hosts can set and do.

use egui::Ui;
use paiyou_netcode::discovery::{Obstacle, Reach};
use paiyou_netcode::host::Order;
use paiyou_netcode::{
    Address, Fingerprint, Relay, limits, stretch_password, temporary_password, text,
};

use super::dialog::{Dialog, Flow, cancel_button, main_button};
use crate::look::{self, space};
use crate::platform::hosting::{HostStatus, RoomSettings};
use crate::screens::action::{Action, Actions, OwnHostAction};
use crate::screens::background::{self, Task};
use crate::screens::state::State;
use crate::screens::{invitation, widgets};
use crate::{tr, words};

pub(super) struct HostDialog {
    /// Or why the file could not be read. Nothing is then saved over it.
    stored: Result<RoomSettings, String>,
    edited: RoomSettings,
    problem: Option<String>,
    account: String,
    resetting: Option<Task<Action>>,
}

impl HostDialog {
    pub(super) fn new(stored: Result<RoomSettings, String>) -> HostDialog {
        let edited = stored.clone().unwrap_or_default();
        HostDialog { stored, edited, problem: None, account: String::new(), resetting: None }
    }

    fn is_edited(&self) -> bool {
        self.stored.as_ref().is_ok_and(|stored| *stored != self.edited)
    }

    fn show_settings(&mut self, ui: &mut Ui, host: &HostStatus, actions: &mut Actions) {
        widgets::caption(ui, tr!("host-room"));
        let stored = match &mut self.stored {
            Ok(stored) => stored,
            Err(sentence) => {
                widgets::error(ui, Some(sentence));
                look::muted(ui, tr!("host-settings-unread"));
                return;
            }
        };
        let edited = &mut self.edited.host;
        ui.add(
            look::text_field(&mut edited.name, tr!("host-name"))
                .char_limit(limits::HOST_NAME_CHARS),
        );
        let password = look::text_field(&mut edited.password, tr!("host-password"));
        ui.add(password.char_limit(*limits::PASSWORD_CHARS.end()));
        ui.checkbox(&mut edited.listed, tr!("host-listed"));
        ui.separator();
        widgets::caption(ui, tr!("host-far"));
        if ui.checkbox(&mut edited.map_port, tr!("host-map-port")).changed() {
            // It takes effect at once, so it is no edit that waits for Save.
            stored.host.map_port = edited.map_port;
            actions.push(Action::OwnHost(OwnHostAction::MapPort(edited.map_port)));
        }
        if let Some(sentence) = describe_reach(host) {
            look::muted(ui, sentence);
        }
        if host.reach == Some(Reach::Asking) {
            ui.ctx().request_repaint_after_secs(0.5);
        }
        ui.add(
            look::text_field(&mut edited.public_address, tr!("host-public-address"))
                .char_limit(300),
        );
        ui.add(look::text_field(&mut self.edited.relays, tr!("internet-relays")));
    }

    fn show_orders(&mut self, ui: &mut Ui, host: Fingerprint, actions: &mut Actions) {
        widgets::caption(ui, tr!("host-accounts"));
        ui.add(
            look::text_field(&mut self.account, tr!("host-who")).char_limit(limits::ACCOUNT_CHARS),
        );
        let who = self.account.clone();
        let orders = [
            (tr!("order-kick"), Order::Kick { who: who.clone() }),
            (tr!("order-ban"), Order::Ban { who: who.clone() }),
            (tr!("order-unban"), Order::Unban { who: who.clone() }),
        ];
        ui.add_enabled_ui(!who.trim().is_empty(), |ui| {
            ui.horizontal_wrapped(|ui| {
                for (name, order) in orders {
                    if ui.button(name).clicked() {
                        actions.push(Action::order(order, Action::toast(tr!("order-done"))));
                    }
                }
                if ui.button(tr!("order-reset")).clicked() {
                    self.resetting =
                        Some(background::start(ui.ctx(), move || reset_password(host, who)));
                }
            });
        });
        actions.extend(Task::finish(&mut self.resetting));
    }

    fn save(&mut self, actions: &mut Actions) {
        let RoomSettings { host, relays } = &mut self.edited;
        host.name = text::clipped(&host.name, limits::HOST_NAME_CHARS);
        let bad_address = match host.public_address.trim() {
            "" => None,
            address => address.parse::<Address>().err().map(words::bad_address),
        };
        let bad_relays = Relay::parse_all(std::slice::from_ref(relays)).err();
        self.problem = bad_address.or(bad_relays.as_ref().map(words::relay_trouble));
        if self.problem.is_none() {
            actions.push(Action::OwnHost(OwnHostAction::SaveSettings(self.edited.clone())));
        }
    }
}

fn describe_reach(host: &HostStatus) -> Option<String> {
    Some(match (host.obstacle, host.reach) {
        (Some(Obstacle::SecondRouter(router)), _) => {
            let address = router.ip().to_string();
            tr!("reach-second-router", address = address, port = router.port().to_string())
        }
        (Some(Obstacle::Unknown), _) => tr!("reach-unknown"),
        (_, Some(reach)) => words::reach(reach),
        (_, None) if host.internet.is_some() => return None,
        (_, None) => tr!("reach-off"),
    })
}

/// Slow, since it stretches the new password.
fn reset_password(host: Fingerprint, who: String) -> Action {
    let tell = |text| Action::tell(tr!("order-reset"), text);
    match temporary_password() {
        Ok(password) => {
            let order =
                Order::ResetPassword { secret: stretch_password(&host, &who, &password), who };
            Action::order(order, tell(tr!("order-new-password", password = password)))
        }
        Err(error) => tell(words::io_cause(&error)),
    }
}

impl Dialog for HostDialog {
    fn title(&self) -> String {
        tr!("host-manage")
    }

    fn width(&self) -> f32 {
        820.0
    }

    fn body(&mut self, ui: &mut Ui, state: &State<'_>, actions: &mut Actions) {
        let Some(host) = state.own_host else { return };
        ui.spacing_mut().item_spacing.x = space::XL;
        ui.columns_const(|[left, right]| {
            left.vertical(|ui| {
                ui.spacing_mut().item_spacing.x = space::S;
                invitation::show(ui, state, &host.invite, actions);
                ui.separator();
                self.show_orders(ui, host.invite.fingerprint, actions);
            });
            right.vertical(|ui| {
                ui.spacing_mut().item_spacing.x = space::S;
                self.show_settings(ui, host, actions);
            });
        });
        widgets::error(ui, self.problem.as_ref());
    }

    fn buttons(&mut self, ui: &mut Ui, state: &State<'_>, actions: &mut Actions) -> Flow {
        let saves = main_button(ui, tr!("save"), self.stored.is_ok());
        if state.own_host.is_none() || (saves && !self.is_edited()) {
            return Flow::Close;
        }
        if saves {
            self.save(actions);
        }
        let flow = cancel_button(ui);
        if self.stored.as_ref().is_ok_and(|stored| stored.relays != self.edited.relays) {
            look::muted(ui, tr!("internet-new-invite"));
        } else if self.is_edited() {
            look::muted(ui, tr!("host-restarts"));
        }
        flow
    }
}
