//! The lobby's tables, each drawn as a small one.

use egui::{Align, Align2, Layout, Painter, Rect, RichText, Sense, Ui, Vec2, vec2};
use paiyou_netcode::protocol::{Chair, Reason, Sitter, TableView};

use crate::look::{self, Button, ON_FELT, Tone, bold, regular, size, space};
use crate::screens::action::{Action, Actions, VisitAction};
use crate::screens::state::State;
use crate::screens::widgets;
use crate::{games, tr, words};

const CARD_WIDTH: f32 = 320.0;
/// At a larger table names would cover the faces, so they are listed beneath it.
const NAMED_CHAIRS: usize = 4;

pub(super) fn show_none(ui: &mut Ui, is_filtered: bool) {
    ui.add_space(80.0);
    ui.vertical_centered(|ui| {
        let (rect, _) = ui.allocate_exact_size(vec2(240.0, 130.0), Sense::hover());
        look::paint_table(ui.painter(), rect, 65.0, 9.0, look::appearance(ui.ctx()).felt);
        look::paint_icon(ui.painter(), Rect::from_center_size(rect.center(), Vec2::splat(64.0)));
        look::heading(ui, if is_filtered { tr!("lobby-none-found") } else { tr!("lobby-empty") });
        look::muted(ui, tr!("lobby-empty-text"));
    });
}

pub(super) fn show(ui: &mut Ui, state: &State<'_>, tables: &[TableView], actions: &mut Actions) {
    let columns = ((ui.available_width() / CARD_WIDTH) as usize).max(1);
    for row in tables.chunks(columns) {
        ui.columns(columns, |cells| {
            for (ui, table) in cells.iter_mut().zip(row) {
                let card = look::surface(ui).inner_margin(space::M).shadow(egui::Shadow::NONE);
                ui.push_id(table.id, |ui| {
                    card.show(ui, |ui| ui.vertical(|ui| show_table(ui, state, table, actions)))
                });
            }
        });
    }
}

fn describe(table: &TableView) -> String {
    let Some(game) = games::find(&table.setup.game) else {
        return words::reason(Reason::UpdateNeeded);
    };
    let rules = game.describe_rules(&serde_json::from_str(&table.setup.rules).unwrap_or_default());
    let clock = match table.setup.clock {
        Some(seconds) => tr!("lobby-clock", seconds = seconds),
        None => tr!("setup-no-clock"),
    };
    if rules.is_empty() { clock } else { format!("{rules} · {clock}") }
}

fn show_table(ui: &mut Ui, state: &State<'_>, table: &TableView, actions: &mut Actions) {
    ui.style_mut().wrap_mode = Some(egui::TextWrapMode::Truncate);
    ui.horizontal(|ui| {
        ui.label(RichText::new(words::game_name(&table.setup.game)).font(bold(size::LARGE)));
        look::muted(ui, tr!("lobby-table", number = table.id));
        if table.has_password {
            look::badge(ui, Tone::Secondary, tr!("table-code"));
        }
    });
    look::muted(ui, describe(table));
    let (rect, _) = ui.allocate_exact_size(vec2(ui.available_width(), 132.0), Sense::hover());
    paint_small_table(ui, rect, state, table);
    widgets::at_right(ui, |ui| show_ways_in(ui, table, actions));
}

fn show_ways_in(ui: &mut Ui, table: &TableView, actions: &mut Actions) {
    let is_known = games::find(&table.setup.game).is_some();
    let has_room = table.chairs.iter().any(Option::is_none);
    let enter =
        |sit| Action::Visit(VisitAction::Enter { table: table.id, sit, code: String::new() });
    let sit = if has_room { tr!("lobby-sit") } else { tr!("lobby-full") };
    if ui.add_enabled(has_room && is_known, Button::new(Tone::Primary, sit)).clicked() {
        actions.push(enter(true));
    }
    if ui.add_enabled(is_known, Button::new(Tone::Secondary, tr!("lobby-watch"))).clicked() {
        actions.push(enter(false));
    }
    if table.spectators > 0 {
        look::muted(ui, tr!("status-spectators", count = table.spectators));
    }
    if table.chairs.len() > NAMED_CHAIRS {
        let people = table.chairs.iter().flatten().filter_map(Chair::person);
        let names = words::list(people.map(|person| person.nickname.clone()));
        ui.with_layout(Layout::left_to_right(Align::Center), |ui| look::muted(ui, names));
    }
}

fn paint_small_table(ui: &Ui, rect: Rect, state: &State<'_>, table: &TableView) {
    let painter = ui.painter();
    let colours = look::theme(ui.ctx());
    let top = Rect::from_center_size(rect.center() - vec2(0.0, 6.0), vec2(210.0, 88.0));
    look::paint_table(painter, top, 44.0, 6.0, look::appearance(ui.ctx()).felt);
    let (text, ink) = if table.playing {
        (tr!("lobby-playing"), ON_FELT.gold)
    } else {
        (tr!("lobby-waiting"), ON_FELT.text)
    };
    painter.text(top.center(), Align2::CENTER_CENTER, text, bold(size::BODY), ink);
    let side = if table.chairs.len() > 6 { 28.0 } else { 36.0 };
    for (at, chair) in (0..).zip(&table.chairs) {
        let turn = std::f32::consts::TAU * f32::from(at) / table.chairs.len() as f32;
        let centre = top.center() + vec2(turn.sin() * 112.0, turn.cos() * 42.0);
        let seat = Rect::from_center_size(centre, Vec2::splat(side));
        let name = match chair.as_ref().map(|chair| &chair.sitter) {
            None => {
                painter.circle(centre, side / 2.0 - 3.0, colours.raised, (1.5, colours.outline));
                continue;
            }
            Some(Sitter::Bot(skill)) => {
                look::paint_face(painter, seat, look::bot_face(at), None);
                words::bot_of_skill(*skill)
            }
            Some(Sitter::Person(person)) => {
                let photo = state.photo_of(ui.ctx(), person);
                look::paint_face(painter, seat, person.face, photo.as_ref());
                person.nickname.clone()
            }
        };
        let response =
            ui.interact(seat, ui.scope_id().with(at), Sense::hover()).on_hover_text(&name);
        response.widget_info(|| egui::WidgetInfo::labeled(egui::Role::Image, true, &name));
        if table.chairs.len() <= NAMED_CHAIRS {
            paint_name(painter, seat, name);
        }
    }
}

fn paint_name(painter: &Painter, seat: Rect, name: String) {
    let mut job = egui::text::LayoutJob::simple(name, regular(11.0), ON_FELT.text, 76.0);
    job.wrap.max_rows = 1;
    job.wrap.break_anywhere = true;
    let name = painter.layout_job(job);
    let plate = Rect::from_center_size(seat.center_bottom() + vec2(0.0, 4.0), name.size());
    painter.rect_filled(plate.expand2(vec2(4.0, 0.0)), 6.0, ON_FELT.sheet);
    painter.galley(plate.min, name, ON_FELT.text);
}
