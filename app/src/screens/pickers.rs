//! Controls for the settings that more than one screen offers.

use egui::{Ui, Vec2};
use paiyou_netcode::protocol::{Pace, Skill};

use super::action::{Action, Actions};
use super::widgets;
use crate::i18n::{self, Language};
use crate::profile::{Change, Settings};
use crate::{look, tr, words};

/// Returns whether another was chosen.
pub(super) fn face(ui: &mut Ui, side: f32, chosen: &mut u8) -> bool {
    let before = *chosen;
    ui.horizontal_wrapped(|ui| {
        for face in 0..look::FACES {
            let name = look::face_name(face);
            let response = widgets::pressable(ui, Vec2::splat(side), &name, side / 2.0);
            look::paint_face(ui.painter(), response.rect.shrink(3.0), face, None);
            if face == *chosen % look::FACES {
                let ring = (3.0, look::theme(ui.ctx()).accent);
                ui.painter().circle_stroke(response.rect.center(), side / 2.0, ring);
            }
            if response.on_hover_text(name).clicked() {
                *chosen = face;
            }
        }
    });
    before != *chosen
}

pub(super) fn bot_skill(ui: &mut Ui, settings: &Settings, actions: &mut Actions) {
    let mut skill = settings.bot_skill;
    let skills = [Skill::Easy, Skill::Normal, Skill::Expert].map(|it| (it, words::skill(it)));
    if look::segmented(ui, &mut skill, skills) {
        actions.push(Action::change(Change::BotSkill(skill)));
    }
}

pub(super) fn pace(ui: &mut Ui, settings: &Settings, actions: &mut Actions) {
    let mut pace = settings.pace;
    let paces = [
        (Pace::Slow, tr!("pace-slow")),
        (Pace::Normal, tr!("pace-normal")),
        (Pace::Fast, tr!("pace-fast")),
    ];
    if look::segmented(ui, &mut pace, paces) {
        actions.push(Action::change(Change::Pace(pace)));
    }
}

pub(super) fn language(ui: &mut Ui, actions: &mut Actions) {
    let mut language = i18n::language();
    let languages = Language::ALL.map(|it| (it, it.own_name().to_owned()));
    if look::segmented(ui, &mut language, languages) {
        actions.push(Action::change(Change::Language(language)));
    }
}
