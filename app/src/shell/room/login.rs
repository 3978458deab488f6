//! Entering as a guest, logging in, and registering.

use egui::Ui;
use paiyou_netcode::client::{Link, Model};
use paiyou_netcode::protocol::{Credential, Login};
use paiyou_netcode::{Fingerprint, limits, stretch_host_password, stretch_password, text};

use crate::look::{self, Button, Tone, space};
use crate::profile::Place;
use crate::shell::dialogs::password_problem;
use crate::shell::env::Env;
use crate::shell::task::Task;
use crate::shell::widgets;
use crate::tr;

#[derive(Clone, Copy, PartialEq)]
enum Way {
    Guest,
    LogIn,
    Register,
}

pub(super) struct LoginForm {
    way: Way,
    account: String,
    password: String,
    repeated: String,
    nickname: String,
    host_password: String,
    remember: bool,
    stretching: Option<Task<Login>>,
    focused: bool,
}

impl LoginForm {
    pub(super) fn new(env: &Env) -> LoginForm {
        let settings = &env.profile.settings;
        let known = env.model().fingerprint.and_then(|host| settings.host(host));
        let account = known.map(|host| host.account_name.clone()).unwrap_or_default();
        let [password, repeated, host_password] = Default::default();
        let (way, nickname) =
            (if account.is_empty() { Way::Guest } else { Way::LogIn }, settings.nickname.clone());
        LoginForm {
            way,
            account,
            password,
            repeated,
            nickname,
            host_password,
            remember: true,
            stretching: None,
            focused: false,
        }
    }

    pub(super) fn show(&mut self, ui: &mut Ui, env: &mut Env, model: &Model) {
        let (Some(host), Some(info)) = (model.fingerprint, &model.host) else { return };
        if let Some((login, visit)) = Task::finish(&mut self.stretching).zip(env.visit.as_ref()) {
            visit.session.with(|client| client.log_in(login));
        }
        let is_hosting = env.place() == Some(Place::Hosting);
        let needs_host_password =
            info.has_password && env.login_with(Credential::Guest, host).host_secret.is_none();
        let is_busy = self.stretching.is_some() || model.link == Link::LoggingIn;
        widgets::card_on_felt(ui, if is_hosting { 820.0 } else { 440.0 }, |ui| {
            ui.horizontal(|ui| {
                if look::secondary_button(ui, tr!("go-back")).clicked()
                    || (env.keys && widgets::escaped(ui))
                {
                    env.go_home();
                }
                ui.style_mut().wrap_mode = Some(egui::TextWrapMode::Truncate);
                look::heading(ui, &info.name);
            });
            ui.separator();
            ui.spacing_mut().item_spacing.x = space::XXL;
            ui.columns(if is_hosting { 2 } else { 1 }, |columns| {
                columns.iter_mut().for_each(|ui| ui.spacing_mut().item_spacing.x = space::S);
                columns[0].vertical(|ui| {
                    if self.show_fields(ui, env, needs_host_password, is_busy) {
                        self.submit(env, host, needs_host_password);
                    }
                    if !is_hosting {
                        look::muted(ui, tr!("cli-fingerprint", fingerprint = host.grouped()));
                    }
                });
                columns.get_mut(1).map(|ui| ui.vertical(|ui| super::show_invitation(ui, env)));
            });
        });
    }

    /// Returns whether the form was submitted.
    fn show_fields(
        &mut self,
        ui: &mut Ui,
        env: &mut Env,
        needs_host_password: bool,
        is_busy: bool,
    ) -> bool {
        let ways = [
            (Way::Guest, tr!("account-guest")),
            (Way::LogIn, tr!("login-have-account")),
            (Way::Register, tr!("login-new-account")),
        ];
        if look::segmented(ui, &mut self.way, ways) {
            self.focused = false;
            env.visit.iter_mut().for_each(|visit| visit.login_error = None);
        }
        ui.add_space(space::XS);
        let mut field =
            |ui: &mut Ui, text: &mut String, hint: String, is_secret: bool, chars: usize| {
                let field =
                    ui.add(look::text_field(text, hint).password(is_secret).char_limit(chars));
                if text.is_empty() {
                    widgets::focus_once(&field, &mut self.focused);
                }
            };
        // One more than is allowed, so that a long password is refused and not silently cut.
        let password_chars = limits::PASSWORD_CHARS.end() + 1;
        if needs_host_password {
            field(ui, &mut self.host_password, tr!("login-host-password"), true, password_chars);
        }
        if self.way == Way::Guest {
            look::muted(
                ui,
                tr!("login-guest-text", nickname = env.profile.settings.nickname.as_str()),
            );
        } else {
            field(ui, &mut self.account, tr!("account-name"), false, limits::ACCOUNT_CHARS);
            field(ui, &mut self.password, tr!("password"), true, password_chars);
            if self.way == Way::Register {
                field(ui, &mut self.repeated, tr!("password-again"), true, password_chars);
                field(ui, &mut self.nickname, tr!("nickname"), false, limits::NICKNAME_CHARS);
            }
            ui.checkbox(&mut self.remember, tr!("login-remember"));
        }
        widgets::error(ui, env.visit.as_ref().and_then(|visit| visit.login_error.as_ref()));
        let action = match self.way {
            Way::Guest => tr!("login-as-guest"),
            Way::LogIn => tr!("login-log-in"),
            Way::Register => tr!("login-register"),
        };
        let button = Button::new(Tone::Primary, action).large().min_width(ui.available_width());
        ui.add_enabled(!is_busy, button).clicked() || (!is_busy && env.keys && widgets::entered(ui))
    }

    fn problem(&self) -> Option<String> {
        match self.way {
            Way::Guest => None,
            _ if text::account_name(&self.account).is_none() => Some(tr!("refusal-bad-name")),
            Way::LogIn => None,
            Way::Register if text::nickname(&self.nickname).is_none() => {
                Some(tr!("refusal-bad-nickname"))
            }
            Way::Register => password_problem(&self.password, &self.repeated),
        }
    }

    fn submit(&mut self, env: &mut Env, host: Fingerprint, needs_host_password: bool) {
        let problem = self.problem();
        env.visit.iter_mut().for_each(|visit| visit.login_error.clone_from(&problem));
        if problem.is_some() {
            return;
        }
        let mut login =
            Login { remember: self.remember, ..env.login_with(env.guest_credential(host), host) };
        if self.way == Way::Register {
            login.nickname.clone_from(&self.nickname);
        }
        let (way, name, password) = (self.way, self.account.clone(), self.password.clone());
        let host_password = needs_host_password.then(|| self.host_password.clone());
        self.stretching = Some(Task::start(&env.ctx, move || {
            let secret = || stretch_password(&host, &name, &password);
            match way {
                Way::Guest => {}
                Way::LogIn => login.credential = Credential::Password { secret: secret(), name },
                Way::Register => login.credential = Credential::Register { secret: secret(), name },
            }
            login.host_secret =
                host_password.map(|it| stretch_host_password(&host, &it)).or(login.host_secret);
            login
        }));
    }
}
