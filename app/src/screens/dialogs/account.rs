//! An account's password, and a table's code.

use egui::{Context, Ui};
use paiyou_netcode::protocol::{Me, TableId, ToHost};
use paiyou_netcode::{Fingerprint, limits, stretch_password, text};

use super::dialog::{Dialog, Flow, cancel_button, main_button};
use crate::screens::action::{Action, Actions, VisitAction};
use crate::screens::background::{self, Task};
use crate::screens::state::State;
use crate::screens::widgets;
use crate::{look, tr, words};

#[derive(Default)]
pub(super) struct AccountDialog {
    /// A guest's new account name.
    name: String,
    old_password: String,
    password: String,
    repeated: String,
    problem: Option<String>,
    stretching: Option<Task<ToHost>>,
    /// How many passwords the visit had seen set when this one was sent.
    sent_at: Option<u32>,
    focused: bool,
}

impl AccountDialog {
    fn submit(&mut self, ctx: &Context, host: Fingerprint, me: &Me) {
        self.problem = if me.name.is_none() && text::account_name(&self.name).is_none() {
            Some(tr!("refusal-bad-name"))
        } else {
            words::password_problem(&self.password, &self.repeated)
        };
        if self.problem.is_some() {
            return;
        }
        let is_guest = me.name.is_none();
        let name = me.name.clone().unwrap_or_else(|| self.name.clone());
        let old_password = self.old_password.clone();
        let password = self.password.clone();
        self.stretching = Some(background::start(ctx, move || {
            let new = stretch_password(&host, &name, &password);
            if is_guest {
                return ToHost::Claim { secret: new, name };
            }
            ToHost::ChangePassword { old: stretch_password(&host, &name, &old_password), new }
        }));
    }

    fn show_fields(&mut self, ui: &mut Ui, me: &Me) {
        if let Some(name) = &me.name {
            look::muted(ui, tr!("account-change-text", name = name.as_str()));
            ui.add(look::text_field(&mut self.old_password, tr!("password-old")).password(true));
        } else {
            look::muted(ui, tr!("account-claim-text"));
            let field = look::text_field(&mut self.name, tr!("account-name"));
            let field = ui.add(field.char_limit(limits::ACCOUNT_CHARS));
            widgets::focus_once(&field, &mut self.focused);
        }
        ui.add(look::text_field(&mut self.password, tr!("password-new")).password(true));
        ui.add(look::text_field(&mut self.repeated, tr!("password-again")).password(true));
        widgets::error(ui, self.problem.as_ref());
    }
}

fn show_standings(ui: &mut Ui, me: &Me) {
    ui.label(format!("{} · {}", me.person.nickname, words::level(me.person.level)));
    for standing in &me.standings {
        let mut game = words::game_name(&standing.game);
        if standing.with_bots {
            game = format!("{game} ({})", tr!("lobby-with-bots"));
        }
        let line = tr!(
            "account-standing",
            game = game,
            score = words::signed(standing.score),
            wins = standing.wins,
            hands = standing.hands,
            flights = standing.flights
        );
        look::muted(ui, line);
    }
}

fn show_log_out(ui: &mut Ui, me: &Me, actions: &mut Actions) {
    let name = if me.name.is_some() { tr!("account-log-out") } else { tr!("account-log-in") };
    if look::secondary_button(ui, name).clicked() {
        actions.push(Action::send(ToHost::Logout { everywhere: false }));
    }
    if me.name.is_some() && look::secondary_button(ui, tr!("account-log-out-everywhere")).clicked()
    {
        actions.push(Action::send(ToHost::Logout { everywhere: true }));
    }
}

impl Dialog for AccountDialog {
    fn title(&self) -> String {
        tr!("account")
    }

    fn body(&mut self, ui: &mut Ui, state: &State<'_>, actions: &mut Actions) {
        let Some(visit) = state.visit else { return };
        let Some(me) = &visit.model.me else { return };
        show_standings(ui, me);
        ui.separator();
        self.show_fields(ui, me);
        ui.separator();
        ui.add_enabled_ui(!visit.would_flee, |ui| {
            ui.horizontal_wrapped(|ui| show_log_out(ui, me, actions));
        });
    }

    fn buttons(&mut self, ui: &mut Ui, state: &State<'_>, actions: &mut Actions) -> Flow {
        let Some(visit) = state.visit else { return Flow::Close };
        let (Some(host), Some(me)) = (visit.model.fingerprint, &visit.model.me) else {
            return Flow::Close;
        };
        if let Some(message) = Task::finish(&mut self.stretching) {
            actions.push(Action::send(message));
            self.sent_at = Some(visit.passwords_set());
        }
        if self.sent_at.is_some_and(|before| before != visit.passwords_set()) {
            return Flow::Close;
        }
        let name = if me.name.is_none() { tr!("account-claim") } else { tr!("account-change") };
        if main_button(ui, name, self.stretching.is_none()) {
            self.submit(ui.ctx(), host, me);
        }
        cancel_button(ui)
    }
}

pub(super) struct CodePrompt {
    table: TableId,
    sit: bool,
    problem: Option<String>,
    typed: String,
    focused: bool,
}

impl CodePrompt {
    pub(super) fn new(table: TableId, sit: bool, was_wrong: bool) -> CodePrompt {
        let problem = was_wrong.then(|| tr!("refusal-table-password"));
        CodePrompt { table, sit, problem, typed: String::new(), focused: false }
    }
}

impl Dialog for CodePrompt {
    fn title(&self) -> String {
        tr!("lobby-table-code", number = self.table)
    }

    fn body(&mut self, ui: &mut Ui, _: &State<'_>, _: &mut Actions) {
        let field = look::text_field(&mut self.typed, tr!("table-code"));
        let field = ui.add(field.char_limit(*limits::PASSWORD_CHARS.end()));
        widgets::focus_once(&field, &mut self.focused);
        widgets::error(ui, self.problem.as_ref());
    }

    fn buttons(&mut self, ui: &mut Ui, _: &State<'_>, actions: &mut Actions) -> Flow {
        if !main_button(ui, tr!("lobby-enter"), !self.typed.is_empty()) {
            return cancel_button(ui);
        }
        let code = self.typed.clone();
        actions.push(Action::Visit(VisitAction::Enter { table: self.table, sit: self.sit, code }));
        Flow::Close
    }
}
