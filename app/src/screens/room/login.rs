//! Entering as a guest, logging in, and registering.

use egui::{Context, Ui};
use paiyou_netcode::client::{Link, Model};
use paiyou_netcode::protocol::{Credential, Login};
use paiyou_netcode::{Fingerprint, limits, stretch_host_password, stretch_password, text};

use crate::look::{self, Button, Tone, space};
use crate::profile::Settings;
use crate::screens::action::{Action, Actions, Travel, VisitAction};
use crate::screens::background::{self, Task};
use crate::screens::state::State;
use crate::screens::{invitation, keyboard, widgets};
use crate::visit::{self, Visit};
use crate::{tr, words};

#[derive(Clone, Copy, Default, PartialEq)]
enum Way {
    #[default]
    Guest,
    LogIn,
    Register,
}

#[derive(Default)]
pub(super) struct LoginForm {
    way: Way,
    account: String,
    password: String,
    repeated: String,
    nickname: String,
    /// `None` where the room has none, or it is remembered.
    host_password: Option<String>,
    remember: bool,
    /// What is wrong with the fields, before the host is asked.
    problem: Option<String>,
    stretching: Option<Task<Login>>,
    focused: bool,
}

impl LoginForm {
    pub(super) fn new(settings: &Settings, model: &Model) -> LoginForm {
        let known = model.fingerprint.and_then(|host| settings.host(host));
        let account = known.map(|host| host.account_name.clone()).unwrap_or_default();
        LoginForm {
            way: if account.is_empty() { Way::Guest } else { Way::LogIn },
            account,
            nickname: settings.nickname.clone(),
            remember: true,
            ..LoginForm::default()
        }
    }

    pub(super) fn show(
        &mut self,
        ui: &mut Ui,
        state: &State<'_>,
        visit: &Visit,
        actions: &mut Actions,
    ) {
        let (Some(host), Some(info)) = (visit.model.fingerprint, &visit.model.host) else { return };
        if let Some(login) = Task::finish(&mut self.stretching) {
            actions.push(Action::Visit(VisitAction::LogIn(login)));
        }
        let has_secret = state.settings().host(host).is_some_and(|it| it.host_secret.is_some());
        if info.has_password && !has_secret {
            self.host_password.get_or_insert_default();
        } else {
            self.host_password = None;
        }
        let is_hosting = state.own_host.is_some();
        widgets::card_on_felt(ui, if is_hosting { 820.0 } else { 440.0 }, |ui| {
            ui.horizontal(|ui| {
                if widgets::back_button(ui, state.keys) {
                    actions.push(Action::Travel(Travel::AskToGoHome));
                }
                ui.style_mut().wrap_mode = Some(egui::TextWrapMode::Truncate);
                look::heading(ui, &info.name);
            });
            ui.separator();
            let Some(own_host) = state.own_host else {
                self.show_form(ui, state, visit, host, actions);
                invitation::show_fingerprint(ui, host);
                return;
            };
            ui.spacing_mut().item_spacing.x = space::XXL;
            ui.columns_const(|[left, right]| {
                left.spacing_mut().item_spacing.x = space::S;
                right.spacing_mut().item_spacing.x = space::S;
                left.vertical(|ui| self.show_form(ui, state, visit, host, actions));
                right.vertical(|ui| invitation::show(ui, state, &own_host.invite, actions));
            });
        });
    }

    fn show_form(
        &mut self,
        ui: &mut Ui,
        state: &State<'_>,
        visit: &Visit,
        host: Fingerprint,
        actions: &mut Actions,
    ) {
        let ways = [
            (Way::Guest, tr!("account-guest")),
            (Way::LogIn, tr!("login-have-account")),
            (Way::Register, tr!("login-new-account")),
        ];
        // The host wrote the page, so no account's password is typed into it.
        if state.page_url.is_none() && look::segmented(ui, &mut self.way, ways) {
            self.focused = false;
            self.problem = None;
            actions.push(Action::Visit(VisitAction::ClearLoginError));
        }
        ui.add_space(space::XS);
        self.show_fields(ui, state.settings());
        widgets::error(ui, self.problem.as_ref().or(visit.login_error()));
        let name = match self.way {
            Way::Guest => tr!("login-as-guest"),
            Way::LogIn => tr!("login-log-in"),
            Way::Register => tr!("login-register"),
        };
        let button = Button::new(Tone::Primary, name).large().min_width(ui.available_width());
        let is_free = self.stretching.is_none() && visit.model.link != Link::LoggingIn;
        if ui.add_enabled(is_free, button).clicked()
            || (is_free && state.keys && keyboard::entered(ui))
        {
            actions.push(Action::Visit(VisitAction::ClearLoginError));
            self.problem = self.find_problem();
            if self.problem.is_none() {
                self.stretching = Some(self.stretch(ui.ctx(), host, state.settings()));
            }
        }
    }

    fn show_fields(&mut self, ui: &mut Ui, settings: &Settings) {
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
        if let Some(typed) = &mut self.host_password {
            field(ui, typed, tr!("login-host-password"), true, password_chars);
        }
        if self.way == Way::Guest {
            look::muted(ui, tr!("login-guest-text", nickname = settings.nickname.as_str()));
            return;
        }
        field(ui, &mut self.account, tr!("account-name"), false, limits::ACCOUNT_CHARS);
        field(ui, &mut self.password, tr!("password"), true, password_chars);
        if self.way == Way::Register {
            field(ui, &mut self.repeated, tr!("password-again"), true, password_chars);
            field(ui, &mut self.nickname, tr!("nickname"), false, limits::NICKNAME_CHARS);
        }
        ui.checkbox(&mut self.remember, tr!("login-remember"));
    }

    fn find_problem(&self) -> Option<String> {
        match self.way {
            Way::Guest => None,
            _ if text::account_name(&self.account).is_none() => Some(tr!("refusal-bad-name")),
            Way::LogIn => None,
            Way::Register if text::nickname(&self.nickname).is_none() => {
                Some(tr!("refusal-bad-nickname"))
            }
            Way::Register => words::password_problem(&self.password, &self.repeated),
        }
    }

    /// Stretching a password is slow on purpose.
    fn stretch(&self, ctx: &Context, host: Fingerprint, settings: &Settings) -> Task<Login> {
        let mut login = visit::login_with(visit::guest_credential(host, settings), host, settings);
        login.remember = self.remember;
        if self.way == Way::Register {
            login.nickname.clone_from(&self.nickname);
        }
        let way = self.way;
        let name = self.account.clone();
        let password = self.password.clone();
        let host_password = self.host_password.clone();
        background::start(ctx, move || {
            let secret = || stretch_password(&host, &name, &password);
            match way {
                Way::Guest => {}
                Way::LogIn => login.credential = Credential::Password { secret: secret(), name },
                Way::Register => login.credential = Credential::Register { secret: secret(), name },
            }
            if let Some(typed) = host_password {
                login.host_secret = Some(stretch_host_password(&host, &typed));
            }
            login
        })
    }
}
