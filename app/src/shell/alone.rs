//! Playing alone: one click on a game deals it.

use egui::{Painter, Rect, Ui, vec2};
use paiyou_netcode::protocol::{Pace, Setup, ToHost};

use super::dialogs::{Purpose, SetupDialog};
use super::env::{Env, Request};
use super::visit::Errand;
use super::widgets;
use crate::look::{self, space};
use crate::profile::Place;
use crate::{games, i18n, tr};

const COLUMNS: usize = 4;

impl Env {
    /// At the player's own pace, and with no clock.
    pub(super) fn alone_setup(&self, setup: Setup) -> Setup {
        Setup { clock: None, pace: self.profile.settings.pace, ..setup }
    }

    pub(super) fn play_alone(&mut self, setup: Setup) {
        let skill = self.profile.settings.bot_skill;
        self.profile.settings.last_game.clone_from(&setup.game);
        let bots = (1..setup.chairs).map(|chair| ToHost::AddBot { chair, skill });
        let create = ToHost::Create { setup: self.alone_setup(setup), password: String::new() };
        self.host(
            Place::Alone,
            Errand::Play([create].into_iter().chain(bots).chain([ToHost::Ready(true)]).collect()),
        );
    }
}

pub(super) fn pace_picker(ui: &mut Ui, pace: &mut Pace) -> bool {
    look::segmented(
        ui,
        pace,
        [
            (Pace::Slow, tr!("pace-slow")),
            (Pace::Normal, tr!("pace-normal")),
            (Pace::Fast, tr!("pace-fast")),
        ],
    )
}

pub(super) fn show(ui: &mut Ui, env: &mut Env) {
    widgets::on_felt(ui, 920.0, |ui| {
        look::surface(ui).inner_margin(space::M).show(ui, |ui| {
            ui.set_width(ui.available_width());
            ui.horizontal(|ui| {
                if look::secondary_button(ui, tr!("go-back")).clicked()
                    || (env.keys && widgets::escaped(ui))
                {
                    env.ask(Request::Home);
                }
                look::heading(ui, tr!("home-alone"));
                ui.add_space(space::XL);
                look::muted(ui, tr!("setup-bots"));
                widgets::skill_picker(ui, &mut env.profile.settings.bot_skill);
                ui.add_space(space::L);
                look::muted(ui, tr!("setup-pace"));
                pace_picker(ui, &mut env.profile.settings.pace);
            });
        });
        ui.spacing_mut().item_spacing = vec2(space::M, space::M);
        let tile = vec2(
            (ui.available_width() - space::M * (COLUMNS - 1) as f32) / COLUMNS as f32 - 0.5,
            196.0,
        );
        ui.add_space(space::XS);
        ui.horizontal_wrapped(|ui| {
            for game in games::all() {
                let cards = i18n::try_text(&format!("emblem-{}", game.id))
                    .and_then(|it| paiyou_rules::parse_cards(&it).ok());
                let picture = |painter: &Painter, rect| {
                    widgets::paint_cards(painter, rect, &cards.unwrap_or_default())
                };
                if widgets::tile(ui, tile, &game.name(), game.blurb(), picture).clicked() {
                    env.play_alone(env.profile.settings.setup_for(game));
                }
            }
            let chips = |painter: &Painter, rect: Rect| {
                for (x, amount) in [(-46.0, 20), (46.0, 75), (0.0, 1_306)] {
                    look::paint_chips(painter, rect.center() + vec2(x, 16.0), 48.0, amount);
                }
            };
            if widgets::tile(ui, tile, &tr!("alone-custom"), tr!("alone-custom-about"), chips)
                .clicked()
            {
                env.open(SetupDialog::new(env, Purpose::Alone));
            }
        });
    });
}
