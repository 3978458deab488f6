//! The rows that set how long a match is, and who gives way.

use std::mem::discriminant;

use egui::Ui;
use paiyou_netcode::limits;
use paiyou_netcode::protocol::{Length, Rotation};

use crate::conventions::Conventions;
use crate::look::{self, space};
use crate::screens::widgets::{self, row};
use crate::{i18n, tr};

/// A game without an end of its own has one way to go on for ever, and not two.
pub(super) fn suited(length: Length, conventions: &Conventions) -> Length {
    match length {
        _ if conventions.is_tournament => Length::OwnEnd,
        Length::Endless if !conventions.has_own_end => Length::OwnEnd,
        other => other,
    }
}

pub(super) fn show_length(ui: &mut Ui, length: &mut Length, game: &str, conventions: &Conventions) {
    if conventions.is_tournament {
        return;
    }
    let mut kinds = vec![
        (Length::Hands(8), tr!("length-hands")),
        (Length::Minutes(60), tr!("length-minutes")),
        (Length::Score(100), tr!("length-score")),
    ];
    if conventions.has_own_end {
        let own = i18n::try_text(&format!("length-own-end-{game}"));
        kinds.insert(0, (Length::OwnEnd, own.unwrap_or_else(|| tr!("length-own-end"))));
    }
    kinds.push((suited(Length::Endless, conventions), tr!("length-endless")));
    let kind = kinds.iter().map(|(it, _)| *it).find(|it| discriminant(it) == discriminant(length));
    let mut kind = kind.unwrap_or_default();
    row(ui, tr!("length"), |ui| {
        if look::segmented(ui, &mut kind, kinds) {
            *length = kind;
        }
        if look::is_phone(ui.ctx()) {
            ui.end_row();
        } else {
            ui.add_space(space::S);
        }
        match length {
            Length::Hands(hands) => {
                amount(ui, hands, [4, 8, 16], limits::MATCH_HANDS, tr!("length-hands-unit"))
            }
            Length::Minutes(minutes) => {
                amount(
                    ui,
                    minutes,
                    [30, 60, 120],
                    limits::MATCH_MINUTES,
                    tr!("length-minutes-unit"),
                );
            }
            Length::Score(score) => {
                amount(ui, score, [50, 100, 200], limits::MATCH_SCORE, tr!("length-score-unit"))
            }
            _ => {}
        }
    });
}

fn amount<T: egui::emath::Numeric + ToString>(
    ui: &mut Ui,
    value: &mut T,
    usual: [T; 3],
    allowed: std::ops::RangeInclusive<T>,
    unit: String,
) {
    look::segmented(ui, value, usual.map(|it| (it, it.to_string())));
    ui.horizontal(|ui| {
        widgets::number(ui, value, allowed, &unit);
        look::muted(ui, unit);
    });
}

pub(super) fn show_rotation(ui: &mut Ui, rotation: &mut Rotation) {
    let rotations = [
        (Rotation::Loser, tr!("rotation-loser")),
        (Rotation::LongestSeated, tr!("rotation-longest")),
        (Rotation::Never, tr!("rotation-never")),
    ];
    row(ui, tr!("rotation"), |ui| look::segmented(ui, rotation, rotations));
}
