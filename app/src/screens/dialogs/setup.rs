//! Making a table, or changing one: presets first, and the details behind them.

use egui::{CollapsingHeader, Ui};
use paiyou_netcode::limits;
use paiyou_netcode::protocol::{Setup, ToHost};
use serde_json::Value;

use super::dialog::{Dialog, Flow, cancel_button, main_button};
use crate::games::GameEntry;
use crate::profile::Change;
use crate::screens::action::{Action, Actions};
use crate::screens::state::State;
use crate::screens::widgets::row;
use crate::screens::{alone, pickers};
use crate::{look, tr};

const CLOCK_SECONDS: [u16; 3] = [15, 30, 60];

#[derive(Clone, Copy, PartialEq)]
pub(super) enum Purpose {
    Create,
    Change,
    Alone,
}

pub(super) struct SetupDialog {
    purpose: Purpose,
    setup: Setup,
    code: String,
}

impl SetupDialog {
    pub(super) fn new(state: &State<'_>, purpose: Purpose) -> SetupDialog {
        let setup = state.settings().setup_for(state.last_game());
        SetupDialog { purpose, setup, code: String::new() }
    }

    pub(super) fn change(setup: Setup) -> SetupDialog {
        SetupDialog { purpose: Purpose::Change, setup, code: String::new() }
    }

    fn is_alone(&self, state: &State<'_>) -> bool {
        self.purpose == Purpose::Alone || state.is_alone()
    }

    fn show_rules(&mut self, ui: &mut Ui, game: &GameEntry) {
        let before: Value = serde_json::from_str(&self.setup.rules).unwrap_or_default();
        let mut chosen = (before.clone(), self.setup.chairs);
        let presets =
            game.presets().into_iter().map(|preset| ((preset.rules, preset.seats), preset.name));
        row(ui, tr!("setup-preset"), |ui| look::segmented(ui, &mut chosen, presets));
        let (mut rules, mut chairs) = chosen;
        if game.seats.len() > 1 {
            let counts = game.seats.clone().map(|count| (count, count.to_string()));
            row(ui, tr!("setup-seats"), |ui| look::segmented(ui, &mut chairs, counts));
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

    fn show_company_options(&mut self, ui: &mut Ui) {
        let timed = CLOCK_SECONDS.map(|it| (Some(it), tr!("setup-seconds", seconds = it)));
        let clocks = timed.into_iter().chain([(None, tr!("setup-no-clock"))]);
        row(ui, tr!("setup-clock"), |ui| look::segmented(ui, &mut self.setup.clock, clocks));
        if self.purpose == Purpose::Create {
            row(ui, tr!("table-code"), |ui| {
                let field = look::text_field(&mut self.code, tr!("setup-password"));
                ui.horizontal(|ui| {
                    ui.add(field.char_limit(*limits::PASSWORD_CHARS.end()).desired_width(160.0));
                    look::muted(ui, tr!("table-code-about"));
                });
            });
        }
    }

    fn submit(&self, state: &State<'_>, actions: &mut Actions) {
        let settings = state.settings();
        let setup = self.setup.clone();
        let mut remembered = setup.clone();
        if self.is_alone(state) {
            // A game alone has no clock, and leaves the one for company as it was.
            remembered.clock = settings.setup_for(state.game_or_first(&setup.game)).clock;
        }
        actions.push(Action::change(Change::Table(remembered)));
        let message = match self.purpose {
            Purpose::Alone => return alone::play(setup, settings, actions),
            Purpose::Create => ToHost::Create { setup, password: self.code.clone() },
            Purpose::Change if state.is_alone() => {
                ToHost::Change(alone::unhurried(setup, settings))
            }
            Purpose::Change => ToHost::Change(setup),
        };
        actions.push(Action::send(message));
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

    fn body(&mut self, ui: &mut Ui, state: &State<'_>, actions: &mut Actions) {
        let mut id = state.game_or_first(&self.setup.game).id;
        look::segmented(ui, &mut id, state.games().iter().map(|game| (game.id, game.name())));
        let game = state.game_or_first(id);
        if game.id != self.setup.game {
            self.setup = Setup { clock: self.setup.clock, ..state.settings().setup_for(game) };
        }
        look::muted(ui, game.blurb());
        ui.separator();
        self.show_rules(ui, game);
        ui.separator();
        row(ui, tr!("setup-bots"), |ui| pickers::bot_skill(ui, state.settings(), actions));
        if self.is_alone(state) {
            row(ui, tr!("setup-pace"), |ui| pickers::pace(ui, state.settings(), actions));
        } else {
            self.show_company_options(ui);
        }
    }

    fn buttons(&mut self, ui: &mut Ui, state: &State<'_>, actions: &mut Actions) -> Flow {
        let name =
            if self.purpose == Purpose::Change { tr!("setup-apply") } else { tr!("setup-open") };
        if !main_button(ui, name, true) {
            return cancel_button(ui);
        }
        self.submit(state, actions);
        Flow::Close
    }
}
