//! The lobby's tables, each drawn as a small one.

use egui::{Align, Align2, Layout, Rect, RichText, Ui, Vec2, vec2};
use paiyou_netcode::client::Model;
use paiyou_netcode::protocol::{Sitter, TableView};

use super::seats::bot_face;
use crate::look::{self, Button, ON_FELT, Tone, bold, regular, size, space};
use crate::shell::env::Env;
use crate::shell::widgets;
use crate::{games, tr, words};

const CARD_WIDTH: f32 = 320.0;
/// At a larger table names would cover the faces, so they are listed beneath it.
const NAMED_CHAIRS: usize = 4;

pub(super) fn show(ui: &mut Ui, env: &mut Env, model: &Model, is_filtered: bool) {
    if model.lobby.tables.is_empty() {
        ui.add_space(80.0);
        ui.vertical_centered(|ui| {
            let (rect, _) = ui.allocate_exact_size(vec2(240.0, 130.0), egui::Sense::hover());
            look::paint_table(ui.painter(), rect, 65.0, 9.0, look::appearance(ui.ctx()).felt);
            look::paint_icon(
                ui.painter(),
                Rect::from_center_size(rect.center(), Vec2::splat(64.0)),
            );
            look::heading(
                ui,
                if is_filtered { tr!("lobby-none-found") } else { tr!("lobby-empty") },
            );
            look::muted(ui, tr!("lobby-empty-text"));
        });
    }
    let columns = ((ui.available_width() / CARD_WIDTH) as usize).max(1);
    for row in model.lobby.tables.chunks(columns) {
        ui.columns(columns, |cells| {
            for (ui, table) in cells.iter_mut().zip(row) {
                let card = look::surface(ui).inner_margin(space::M).shadow(egui::Shadow::NONE);
                ui.push_id(table.id, |ui| {
                    card.show(ui, |ui| ui.vertical(|ui| show_table(ui, env, table)))
                });
            }
        });
    }
}

fn show_table(ui: &mut Ui, env: &mut Env, table: &TableView) {
    ui.style_mut().wrap_mode = Some(egui::TextWrapMode::Truncate);
    let game = games::find(&table.setup.game);
    ui.horizontal(|ui| {
        ui.label(RichText::new(words::game_name(&table.setup.game)).font(bold(size::LARGE)));
        look::muted(ui, tr!("lobby-table", number = table.id));
        table.has_password.then(|| look::badge(ui, Tone::Secondary, tr!("password")));
    });
    let rules = game.map(|game| {
        game.describe_rules(&serde_json::from_str(&table.setup.rules).unwrap_or_default())
    });
    let clock = table
        .setup
        .clock
        .map_or_else(|| tr!("setup-no-clock"), |seconds| tr!("lobby-clock", seconds = seconds));
    look::muted(
        ui,
        rules
            .into_iter()
            .filter(|it| !it.is_empty())
            .chain([clock])
            .collect::<Vec<_>>()
            .join(" · "),
    );
    let (rect, _) = ui.allocate_exact_size(vec2(ui.available_width(), 132.0), egui::Sense::hover());
    paint_small_table(ui, rect, env, table);
    widgets::at_right(ui, |ui| {
        let has_room = table.chairs.iter().any(Option::is_none);
        let sit =
            Button::new(Tone::Primary, if has_room { tr!("lobby-sit") } else { tr!("lobby-full") });
        let sits = ui.add_enabled(has_room && game.is_some(), sit).clicked();
        let watches = ui
            .add_enabled(game.is_some(), Button::new(Tone::Secondary, tr!("lobby-watch")))
            .clicked();
        if sits || watches {
            env.enter(table.id, sits, String::new());
        }
        (table.spectators > 0)
            .then(|| look::muted(ui, tr!("status-spectators", count = table.spectators)));
        if table.chairs.len() > NAMED_CHAIRS {
            let people = table.chairs.iter().flatten().filter_map(|chair| chair.person());
            let names = words::list(people.map(|person| person.nickname.clone()));
            ui.with_layout(Layout::left_to_right(Align::Center), |ui| look::muted(ui, names));
        }
    });
}

fn paint_small_table(ui: &Ui, rect: Rect, env: &mut Env, table: &TableView) {
    let (painter, colours) = (ui.painter(), look::theme(ui.ctx()));
    let top = Rect::from_center_size(rect.center() - vec2(0.0, 6.0), vec2(210.0, 88.0));
    look::paint_table(painter, top, 44.0, 6.0, look::appearance(ui.ctx()).felt);
    let (state, ink) = if table.playing {
        (tr!("lobby-playing"), ON_FELT.gold)
    } else {
        (tr!("lobby-waiting"), ON_FELT.text)
    };
    painter.text(top.center(), Align2::CENTER_CENTER, state, bold(size::BODY), ink);
    let side = if table.chairs.len() > 6 { 28.0 } else { 36.0 };
    for (at, chair) in (0..).zip(&table.chairs) {
        let turn = std::f32::consts::TAU * f32::from(at) / table.chairs.len() as f32;
        let seat = Rect::from_center_size(
            top.center() + vec2(turn.sin() * 112.0, turn.cos() * 42.0),
            Vec2::splat(side),
        );
        let name = match chair.as_ref().map(|chair| &chair.sitter) {
            None => {
                painter.circle(
                    seat.center(),
                    side / 2.0 - 3.0,
                    colours.raised,
                    (1.5, colours.outline),
                );
                continue;
            }
            Some(Sitter::Bot(skill)) => {
                look::paint_face(painter, seat, bot_face(at), None);
                words::bot_of_skill(*skill)
            }
            Some(Sitter::Person(person)) => {
                look::paint_face(painter, seat, person.face, env.photo_of(person).as_ref());
                person.nickname.clone()
            }
        };
        let response =
            ui.interact(seat, ui.scope_id().with(at), egui::Sense::hover()).on_hover_text(&name);
        response.widget_info(|| egui::WidgetInfo::labeled(egui::Role::Image, true, &name));
        if table.chairs.len() <= NAMED_CHAIRS {
            let mut job = egui::text::LayoutJob::simple(name, regular(11.0), ON_FELT.text, 76.0);
            (job.wrap.max_rows, job.wrap.break_anywhere) = (1, true);
            let name = painter.layout_job(job);
            let plate = Rect::from_center_size(seat.center_bottom() + vec2(0.0, 4.0), name.size());
            painter.rect_filled(plate.expand2(vec2(4.0, 0.0)), 6.0, ON_FELT.sheet);
            painter.galley(plate.min, name, ON_FELT.text);
        }
    }
}
