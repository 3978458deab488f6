//! Making a table, or changing one: presets first, and the details behind them.

use egui::{CollapsingHeader, Ui};
use paiyou_netcode::limits;
use paiyou_netcode::protocol::{Setup, ToHost};
use serde_json::Value;

use super::{Dialog, Flow, main_and_cancel};
use crate::games::{self, GameEntry};
use crate::profile::Place;
use crate::shell::alone::pace_picker;
use crate::shell::env::Env;
use crate::shell::widgets::{self, row};
use crate::{look, tr};

#[derive(Clone, Copy, PartialEq)]
pub(in crate::shell) enum Purpose {
    Create,
    Change,
    Alone,
}

pub(in crate::shell) struct SetupDialog {
    purpose: Purpose,
    setup: Setup,
    password: String,
}

fn game_of(id: &str) -> &'static GameEntry {
    games::find(id).unwrap_or(&games::all()[0])
}

impl SetupDialog {
    pub(in crate::shell) fn new(env: &Env, purpose: Purpose) -> SetupDialog {
        let settings = &env.profile.settings;
        SetupDialog {
            purpose,
            setup: settings.setup_for(game_of(&settings.last_game)),
            password: String::new(),
        }
    }

    pub(in crate::shell) fn change(setup: Setup) -> SetupDialog {
        SetupDialog { purpose: Purpose::Change, setup, password: String::new() }
    }

    fn is_alone(&self, env: &Env) -> bool {
        self.purpose == Purpose::Alone || env.place() == Some(Place::Alone)
    }

    fn show_rules(&mut self, ui: &mut Ui, game: &GameEntry) {
        let before: Value = serde_json::from_str(&self.setup.rules).unwrap_or_default();
        let mut chosen = (before.clone(), self.setup.chairs);
        let presets =
            game.presets().into_iter().map(|preset| ((preset.rules, preset.seats), preset.name));
        row(ui, tr!("setup-preset"), |ui| look::segmented(ui, &mut chosen, presets));
        let (mut rules, mut chairs) = chosen;
        if game.seats.len() > 1 {
            row(ui, tr!("setup-seats"), |ui| {
                look::segmented(ui, &mut chairs, game.seats.clone().map(|it| (it, it.to_string())))
            });
        }
        let summary = format!("{}  {}", tr!("setup-details"), game.describe_rules(&rules));
        CollapsingHeader::new(summary).id_salt("details").show(ui, |ui| {
            game.edit_rules(ui, &mut rules);
            ui.horizontal(|ui| {
                ui.checkbox(&mut self.setup.hints, tr!("setup-hints"));
                ui.checkbox(&mut self.setup.card_counter, tr!("setup-counter"));
            });
        });
        self.setup.chairs = chairs;
        if rules != before {
            self.setup.rules = rules.to_string();
        }
    }

    fn submit(&self, env: &mut Env) -> Flow {
        let (setup, password) = (self.setup.clone(), self.password.clone());
        let clock = if self.is_alone(env) {
            env.profile.settings.setup_for(game_of(&setup.game)).clock
        } else {
            setup.clock
        };
        env.profile.settings.remember_setup(&Setup { clock, ..setup.clone() });
        match self.purpose {
            Purpose::Alone => env.play_alone(setup),
            Purpose::Create => _ = env.send(ToHost::Create { setup, password }),
            Purpose::Change if self.is_alone(env) => {
                _ = env.send(ToHost::Change(env.alone_setup(setup)))
            }
            Purpose::Change => _ = env.send(ToHost::Change(setup)),
        }
        Flow::Close
    }
}

impl Dialog for SetupDialog {
    fn title(&self) -> String {
        match self.purpose {
            Purpose::Create => tr!("lobby-new-table"),
            Purpose::Change => tr!("setup-change"),
            Purpose::Alone => tr!("alone-custom"),
        }
    }

    fn width(&self) -> f32 {
        700.0
    }

    fn body(&mut self, ui: &mut Ui, env: &mut Env) {
        let mut id = game_of(&self.setup.game).id;
        if look::segmented(ui, &mut id, games::all().iter().map(|game| (game.id, game.name()))) {
            self.setup =
                Setup { clock: self.setup.clock, ..env.profile.settings.setup_for(game_of(id)) };
        }
        look::muted(ui, game_of(id).blurb());
        ui.separator();
        self.show_rules(ui, game_of(id));
        ui.separator();
        row(ui, tr!("setup-bots"), |ui| {
            widgets::skill_picker(ui, &mut env.profile.settings.bot_skill)
        });
        if self.is_alone(env) {
            row(ui, tr!("setup-pace"), |ui| pace_picker(ui, &mut env.profile.settings.pace));
            return;
        }
        let clocks =
            [15u16, 30, 60].map(|seconds| (Some(seconds), tr!("setup-seconds", seconds = seconds)));
        row(ui, tr!("setup-clock"), |ui| {
            look::segmented(
                ui,
                &mut self.setup.clock,
                clocks.into_iter().chain([(None, tr!("setup-no-clock"))]),
            )
        });
        if self.purpose == Purpose::Create {
            let field = look::text_field(&mut self.password, tr!("setup-password"))
                .char_limit(*limits::PASSWORD_CHARS.end());
            row(ui, tr!("password"), |ui| ui.add(field.desired_width(260.0)));
        }
    }

    fn buttons(&mut self, ui: &mut Ui, env: &mut Env) -> Flow {
        let action =
            if self.purpose == Purpose::Change { tr!("setup-apply") } else { tr!("setup-open") };
        main_and_cancel(ui, action, true, || self.submit(env))
    }
}
