//! Passwords: a guest's first, a changed one, and a table's.

use egui::Ui;
use paiyou_netcode::protocol::{TableId, ToHost};
use paiyou_netcode::{limits, stretch_password, text};

use super::{Dialog, Flow, main_and_cancel};
use crate::shell::env::Env;
use crate::shell::task::Task;
use crate::shell::widgets;
use crate::{look, tr, words};

pub(in crate::shell) fn password_problem(password: &str, repeated: &str) -> Option<String> {
    let allowed = limits::PASSWORD_CHARS;
    if !allowed.contains(&password.chars().count()) {
        return Some(tr!("password-length", least = *allowed.start(), most = *allowed.end()));
    }
    (password != repeated).then(|| tr!("password-differs"))
}

#[derive(Default)]
pub(in crate::shell) struct AccountDialog {
    /// A guest's new account name, or an account's old password.
    first: String,
    password: String,
    repeated: String,
    problem: Option<String>,
    stretching: Option<Task<ToHost>>,
    /// How many passwords the visit had seen set when this one was sent.
    sent_at: Option<u32>,
}

impl AccountDialog {
    fn submit(&mut self, env: &Env) {
        let model = env.model();
        let (Some(host), Some(me)) = (model.fingerprint, &model.me) else { return };
        let is_unnamed = me.name.is_none() && text::account_name(&self.first).is_none();
        self.problem = is_unnamed
            .then(|| tr!("refusal-bad-name"))
            .or(password_problem(&self.password, &self.repeated));
        let (name, first, password) = (me.name.clone(), self.first.clone(), self.password.clone());
        let stretch = move || match name {
            None => {
                ToHost::Claim { secret: stretch_password(&host, &first, &password), name: first }
            }
            Some(name) => ToHost::ChangePassword {
                old: stretch_password(&host, &name, &first),
                new: stretch_password(&host, &name, &password),
            },
        };
        self.stretching = self.problem.is_none().then(|| Task::start(&env.ctx, stretch));
    }
}

impl Dialog for AccountDialog {
    fn title(&self) -> String {
        tr!("account")
    }

    fn body(&mut self, ui: &mut Ui, env: &mut Env) {
        let Some(me) = env.model().me.clone() else { return };
        ui.label(format!("{} · {}", me.person.nickname, words::level(me.person.level)));
        for it in &me.standings {
            let game = words::game_name(&it.game);
            let game =
                if it.with_bots { format!("{game} ({})", tr!("lobby-with-bots")) } else { game };
            look::muted(
                ui,
                tr!(
                    "account-standing",
                    game = game,
                    score = words::signed(it.score),
                    wins = it.wins,
                    hands = it.hands,
                    flights = it.flights
                ),
            );
        }
        ui.separator();
        match &me.name {
            None => {
                look::muted(ui, tr!("account-claim-text"));
                ui.add(
                    look::text_field(&mut self.first, tr!("account-name"))
                        .char_limit(limits::ACCOUNT_CHARS),
                );
            }
            Some(name) => {
                look::muted(ui, tr!("account-change-text", name = name.as_str()));
                ui.add(look::text_field(&mut self.first, tr!("password-old")).password(true));
            }
        }
        ui.add(look::text_field(&mut self.password, tr!("password-new")).password(true));
        ui.add(look::text_field(&mut self.repeated, tr!("password-again")).password(true));
        widgets::error(ui, self.problem.as_ref());
        ui.separator();
        ui.add_enabled_ui(!env.would_flee(), |ui| {
            ui.horizontal_wrapped(|ui| {
                let here = look::secondary_button(ui, tr!("account-log-out")).clicked();
                let everywhere = me.name.is_some()
                    && look::secondary_button(ui, tr!("account-log-out-everywhere")).clicked();
                (here || everywhere).then(|| env.send(ToHost::Logout { everywhere }));
            });
        });
    }

    fn buttons(&mut self, ui: &mut Ui, env: &mut Env) -> Flow {
        let (model, set) = (env.model(), env.visit.as_ref().map_or(0, |visit| visit.passwords_set));
        if let Some(message) = Task::finish(&mut self.stretching) {
            self.sent_at = env.send(message).then_some(set);
        }
        let Some(me) =
            model.me.as_ref().filter(|_| self.sent_at.is_none_or(|before| before == set))
        else {
            return Flow::Close;
        };
        let action = if me.name.is_none() { tr!("account-claim") } else { tr!("account-change") };
        main_and_cancel(ui, action, self.stretching.is_none(), || {
            self.submit(env);
            Flow::Stay
        })
    }
}

pub(in crate::shell) struct PasswordPrompt {
    table: TableId,
    sit: bool,
    was_wrong: bool,
    typed: String,
    focused: bool,
}

impl PasswordPrompt {
    pub(in crate::shell) fn new(table: TableId, sit: bool, was_wrong: bool) -> PasswordPrompt {
        PasswordPrompt { table, sit, was_wrong, typed: String::new(), focused: false }
    }
}

impl Dialog for PasswordPrompt {
    fn title(&self) -> String {
        tr!("lobby-table-password", number = self.table)
    }

    fn body(&mut self, ui: &mut Ui, _: &mut Env) {
        let field = ui.add(
            look::text_field(&mut self.typed, tr!("password"))
                .char_limit(*limits::PASSWORD_CHARS.end()),
        );
        widgets::focus_once(&field, &mut self.focused);
        widgets::error(ui, self.was_wrong.then(|| tr!("refusal-table-password")).as_ref());
    }

    fn buttons(&mut self, ui: &mut Ui, env: &mut Env) -> Flow {
        main_and_cancel(ui, tr!("lobby-enter"), !self.typed.is_empty(), || {
            env.enter(self.table, self.sit, self.typed.clone());
            Flow::Close
        })
    }
}
