//! What the person who hosts can set and do.

use egui::Ui;
use paiyou_netcode::discovery::{Obstacle, Reach};
use paiyou_netcode::host::Order;
use paiyou_netcode::store::HostSettings;
use paiyou_netcode::{Address, Server, limits, stretch_password, temporary_password, text};

use super::{Dialog, Flow, main_and_cancel};
use crate::profile::Place;
use crate::shell::env::Env;
use crate::shell::task::Task;
use crate::shell::visit::Errand;
use crate::shell::{room, widgets};
use crate::{look, tr, words};

pub(in crate::shell) struct HostDialog {
    /// Or why the file could not be read. Nothing is then saved over it.
    stored: Result<HostSettings, String>,
    edited: HostSettings,
    problem: Option<String>,
    account: String,
    /// Gives the order, and the password to pass on.
    resetting: Option<Task<(Order, String)>>,
}

impl Env {
    /// Returns whether the host obeyed; if not, the player is told why.
    pub(super) fn order(&mut self, order: Order) -> bool {
        let result = self.server.as_ref().map(|server| server.obey(order));
        result.is_some_and(|result| {
            result.inspect_err(|error| self.toast(words::order_error(error))).is_ok()
        })
    }
}

/// The room wrote its file when it opened, so a missing one is as bad as a damaged one.
fn read_settings(env: &Env) -> Result<HostSettings, String> {
    let stored = HostSettings::read(&env.host_folder()).map_err(|it| words::store_error(&it))?;
    stored.ok_or_else(|| {
        let path = words::path(&env.host_folder().join("host.json"));
        tr!("file-failed", path = path, cause = tr!("io-not-found"))
    })
}

/// Reads the file again first, since it may have been edited while the dialog was open.
fn change_settings(env: &Env, change: impl FnOnce(&mut HostSettings)) -> Result<(), String> {
    let mut settings = read_settings(env)?;
    change(&mut settings);
    settings.save(&env.host_folder()).map_err(|error| words::store_error(&error))
}

impl HostDialog {
    pub(in crate::shell) fn new(env: &Env) -> HostDialog {
        let stored = read_settings(env);
        HostDialog {
            edited: stored.clone().unwrap_or_default(),
            stored,
            problem: None,
            account: String::new(),
            resetting: None,
        }
    }

    fn is_edited(&self) -> bool {
        self.stored.as_ref().is_ok_and(|stored| *stored != self.edited)
    }

    fn show_settings(&mut self, ui: &mut Ui, env: &mut Env) {
        widgets::caption(ui, tr!("host-room"));
        if let Err(sentence) = &self.stored {
            widgets::error(ui, Some(sentence));
            look::muted(ui, tr!("host-settings-unread"));
            return;
        }
        ui.add(
            look::text_field(&mut self.edited.name, tr!("host-name"))
                .char_limit(limits::HOST_NAME_CHARS),
        );
        ui.add(
            look::text_field(&mut self.edited.password, tr!("host-password"))
                .char_limit(*limits::PASSWORD_CHARS.end()),
        );
        ui.checkbox(&mut self.edited.listed, tr!("host-listed"));
        ui.separator();
        self.show_reach(ui, env);
    }

    fn show_reach(&mut self, ui: &mut Ui, env: &mut Env) {
        widgets::caption(ui, tr!("host-far"));
        if ui.checkbox(&mut self.edited.map_port, tr!("host-map-port")).changed() {
            let wanted = self.edited.map_port;
            self.problem = change_settings(env, |settings| settings.map_port = wanted).err();
            if let Ok(stored) = &mut self.stored {
                stored.map_port = wanted;
            }
            if let Some(server) = &mut env.server {
                server.map_port(wanted);
            }
        }
        let reach = env.server.as_ref().and_then(Server::reach);
        let sentence = match env.server.as_ref().and_then(Server::obstacle) {
            Some(Obstacle::SecondRouter(router)) => {
                let (ip, port) = (router.ip().to_string(), router.port().to_string());
                tr!("reach-second-router", address = ip, port = port)
            }
            Some(Obstacle::Unknown) => tr!("reach-unknown"),
            _ => reach.map_or_else(|| tr!("reach-off"), words::reach),
        };
        look::muted(ui, sentence);
        if reach == Some(Reach::Asking) {
            ui.ctx().request_repaint_after_secs(0.5);
        }
        ui.add(
            look::text_field(&mut self.edited.public_address, tr!("host-public-address"))
                .char_limit(300),
        );
    }

    fn show_orders(&mut self, ui: &mut Ui, env: &mut Env) {
        widgets::caption(ui, tr!("host-accounts"));
        ui.add(
            look::text_field(&mut self.account, tr!("host-who")).char_limit(limits::ACCOUNT_CHARS),
        );
        let (who, host) =
            (self.account.clone(), env.server.as_ref().map(|server| server.fingerprint()));
        ui.add_enabled_ui(!who.trim().is_empty(), |ui| {
            ui.horizontal_wrapped(|ui| {
                let orders = [
                    (tr!("order-kick"), Order::Kick { who: who.clone() }),
                    (tr!("order-ban"), Order::Ban { who: who.clone() }),
                    (tr!("order-unban"), Order::Unban { who: who.clone() }),
                ];
                for (name, order) in orders {
                    if ui.button(name).clicked() && env.order(order) {
                        env.toast(tr!("order-done"));
                    }
                }
                if ui.button(tr!("order-reset")).clicked()
                    && let (Some(host), Ok(password)) = (host, temporary_password())
                {
                    let stretch = move || {
                        (
                            Order::ResetPassword {
                                secret: stretch_password(&host, &who, &password),
                                who,
                            },
                            password,
                        )
                    };
                    self.resetting = Some(Task::start(ui.ctx(), stretch));
                }
            });
        });
        if let Some((order, password)) = Task::finish(&mut self.resetting)
            && env.order(order)
        {
            env.tell(tr!("order-reset"), tr!("order-new-password", password = password));
        }
    }

    fn apply(&mut self, env: &mut Env) -> Flow {
        if !self.is_edited() {
            return Flow::Close;
        }
        self.edited.name = text::clipped(&self.edited.name, limits::HOST_NAME_CHARS);
        let address = Some(self.edited.public_address.trim()).filter(|address| !address.is_empty());
        let bad_address =
            address.and_then(|address| address.parse::<Address>().err()).map(words::bad_address);
        self.problem = bad_address
            .or_else(|| change_settings(env, |settings| settings.clone_from(&self.edited)).err());
        if self.problem.is_some() {
            return Flow::Stay;
        }
        env.host(Place::Hosting, Errand::None);
        Flow::Close
    }
}

impl Dialog for HostDialog {
    fn title(&self) -> String {
        tr!("host-manage")
    }

    fn width(&self) -> f32 {
        820.0
    }

    fn body(&mut self, ui: &mut Ui, env: &mut Env) {
        ui.spacing_mut().item_spacing.x = look::space::XL;
        ui.columns_const(|[left, right]| {
            left.vertical(|ui| {
                ui.spacing_mut().item_spacing.x = look::space::S;
                room::show_invitation(ui, env);
                ui.separator();
                self.show_orders(ui, env);
            });
            right.vertical(|ui| {
                ui.spacing_mut().item_spacing.x = look::space::S;
                self.show_settings(ui, env);
            });
        });
        widgets::error(ui, self.problem.as_ref());
    }

    fn buttons(&mut self, ui: &mut Ui, env: &mut Env) -> Flow {
        let flow = main_and_cancel(ui, tr!("save"), self.stored.is_ok(), || self.apply(env));
        if self.is_edited() {
            look::muted(ui, tr!("host-restarts"));
        }
        flow
    }
}
