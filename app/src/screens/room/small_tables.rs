//! The lobby's tables, which are as large as their number allows.

use egui::{
    Align, Align2, Layout, Painter, Pos2, Rect, Role, Sense, Ui, UiBuilder, Vec2, WidgetInfo, vec2,
};
use paiyou_netcode::protocol::{Chair, Reason, Sitter, TableView};

use crate::look::{self, Button, ON_FELT, Tone, bold, regular, size, space};
use crate::screens::action::{Action, Actions, DialogKind, VisitAction};
use crate::screens::state::State;
use crate::screens::widgets;
use crate::{games, tr, words};

/// A table with its chairs, and the row of buttons beneath.
const SMALLEST: Vec2 = vec2(330.0, 240.0);
const LARGEST_SCALE: f32 = 2.0;
const BUTTON_ROW: f32 = look::THUMB;

/// The number of columns that makes `count` tables largest, and their scale then.
fn arrange(count: usize, room: Vec2) -> (usize, f32) {
    let most_columns = ((room.x / SMALLEST.x) as usize).max(1);
    let scale_with = |columns: usize| {
        let cell = room / vec2(columns as f32, count.div_ceil(columns) as f32);
        (columns, (cell / SMALLEST).min_elem())
    };
    let best = (1..=most_columns.min(count)).map(scale_with).max_by(|a, b| a.1.total_cmp(&b.1));
    match best {
        Some((columns, scale)) if scale >= 1.0 => (columns, scale.min(LARGEST_SCALE)),
        _ => (most_columns.min(count), 1.0),
    }
}

/// With no table, an empty one stands ready to be made.
pub(super) fn show(
    ui: &mut Ui,
    room: Vec2,
    state: &State<'_>,
    tables: &[TableView],
    is_filtered: bool,
    actions: &mut Actions,
) {
    let count = tables.len().max(1);
    let (columns, scale) = arrange(count, room);
    let rows = count.div_ceil(columns);
    let size = vec2(room.x, room.y.max(rows as f32 * SMALLEST.y * scale));
    let (whole, _) = ui.allocate_exact_size(size, Sense::hover());
    let cell = size / vec2(columns as f32, rows as f32);
    for at in 0..count {
        let centre =
            whole.min + cell * vec2((at % columns) as f32 + 0.5, (at / columns) as f32 + 0.5);
        let place = Rect::from_center_size(centre, SMALLEST * scale);
        if !ui.is_rect_visible(place) {
            continue;
        }
        let id = tables.get(at).map(|table| table.id);
        let ui = &mut ui.new_child(UiBuilder::new().max_rect(place).id_salt(id));
        match tables.get(at) {
            Some(table) => show_table(ui, scale, state, table, actions),
            None => show_none(ui, scale, is_filtered, actions),
        }
    }
}

/// Paints the table itself, and returns its outline.
fn paint_top(ui: &Ui, scale: f32) -> Rect {
    let above_buttons = ui.max_rect().with_max_y(ui.max_rect().bottom() - BUTTON_ROW);
    let top =
        Rect::from_center_size(above_buttons.center() - vec2(0.0, 4.0), vec2(262.0, 128.0) * scale);
    look::paint_table(
        ui.painter(),
        top,
        top.height() / 2.0,
        7.0 * scale,
        look::appearance(ui.ctx()).felt,
    );
    top
}

fn show_buttons(ui: &mut Ui, width: f32, buttons: impl FnOnce(&mut Ui)) {
    let centre = ui.max_rect().center_bottom() - vec2(0.0, BUTTON_ROW / 2.0);
    let row = UiBuilder::new().max_rect(Rect::from_center_size(centre, vec2(width, BUTTON_ROW)));
    buttons(&mut ui.new_child(row.layout(Layout::left_to_right(Align::Center))));
}

/// Centred, and cut where it is wider than `room`.
fn write(
    painter: &Painter,
    at: Pos2,
    text: String,
    font: egui::FontId,
    room: f32,
    colour: egui::Color32,
) -> Rect {
    let galley = widgets::one_line(painter, text, font, room, colour);
    let rect = Rect::from_center_size(at, galley.size());
    painter.galley(rect.min, galley, colour);
    rect
}

fn name(ui: &Ui, rect: Rect, text: &str) {
    let response = ui.interact(rect, ui.scope_id().with("name"), Sense::hover());
    response.widget_info(|| WidgetInfo::labeled(Role::Label, true, text));
}

fn show_none(ui: &mut Ui, scale: f32, is_filtered: bool, actions: &mut Actions) {
    let top = paint_top(ui, scale);
    let title = if is_filtered { tr!("lobby-none-found") } else { tr!("lobby-empty") };
    let room = top.width() * 0.8;
    let written = write(
        ui.painter(),
        top.center() - vec2(0.0, 16.0),
        title.clone(),
        bold(size::HEADING),
        room,
        ON_FELT.gold,
    );
    name(ui, written, &title);
    write(
        ui.painter(),
        top.center() + vec2(0.0, 18.0),
        tr!("lobby-empty-text"),
        regular(size::BODY),
        room,
        ON_FELT.text,
    );
    show_buttons(ui, 160.0, |ui| {
        if ui.add(Button::new(Tone::Primary, tr!("lobby-first-table")).min_width(160.0)).clicked() {
            actions.push(Action::open(DialogKind::NewTable));
        }
    });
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

fn status(table: &TableView) -> String {
    let mut parts = vec![tr!("lobby-table", number = table.id)];
    parts.push(if table.playing { tr!("lobby-playing") } else { tr!("lobby-waiting") });
    if table.has_password {
        parts.push(tr!("table-code"));
    }
    if table.spectators > 0 {
        parts.push(tr!("status-spectators", count = table.spectators));
    }
    parts.join(" · ")
}

fn show_table(
    ui: &mut Ui,
    scale: f32,
    state: &State<'_>,
    table: &TableView,
    actions: &mut Actions,
) {
    let top = paint_top(ui, scale);
    let painter = ui.painter();
    let type_scale = scale.sqrt();
    let room = top.width() * 0.7;
    let line = |down: f32| top.center() + vec2(0.0, down * type_scale);
    let game = words::game_name(&table.setup.game);
    let small = || regular(size::SMALL * type_scale);
    write(painter, line(-14.0), game.clone(), bold(size::HEADING * type_scale), room, ON_FELT.gold);
    write(painter, line(9.0), status(table), small(), room, ON_FELT.text);
    let rules = write(painter, line(26.0), describe(table), small(), room, ON_FELT.muted);
    name(
        ui,
        Rect::from_two_pos(line(-26.0), rules.max),
        &format!("{game} {} {}", status(table), describe(table)),
    );

    let is_known = games::find(&table.setup.game).is_some();
    let side = if table.chairs.len() > 6 { 32.0 } else { 42.0 } * scale.min(1.6);
    for (at, chair) in (0..).zip(&table.chairs) {
        let turn = std::f32::consts::TAU * f32::from(at) / table.chairs.len() as f32;
        // Rounder than an ellipse, as the rail is.
        let bend = |along: f32| along.signum() * along.abs().powf(0.8);
        let centre = top.center() + vec2(bend(turn.sin()), bend(turn.cos())) * top.size() / 2.0;
        let seat = Rect::from_center_size(centre, Vec2::splat(side));
        match chair {
            Some(chair) => show_sitter(ui, seat, at, chair, state),
            None if show_empty_chair(ui, seat, at) && is_known => {
                actions.push(Action::open(DialogKind::Chair { table: table.id, chair: at }));
            }
            None => {}
        }
    }
    show_buttons(ui, 2.0 * 96.0 + space::S, |ui| show_ways_in(ui, table, state, is_known, actions));
}

fn show_ways_in(
    ui: &mut Ui,
    table: &TableView,
    state: &State<'_>,
    is_known: bool,
    actions: &mut Actions,
) {
    let has_room = table.chairs.iter().any(Option::is_none);
    let has_line = state.visit.is_some_and(|visit| visit.has_matches);
    let enter =
        |sit| Action::Visit(VisitAction::Enter { table: table.id, sit, code: String::new() });
    let button = |tone, name| Button::new(tone, name).min_width(96.0);
    if ui.add_enabled(is_known, button(Tone::Secondary, tr!("lobby-watch"))).clicked() {
        actions.push(enter(false));
    }
    let sit = match (has_room, has_line) {
        (true, _) => tr!("lobby-sit"),
        (false, true) => tr!("line-join"),
        (false, false) => tr!("lobby-full"),
    };
    if ui.add_enabled((has_room || has_line) && is_known, button(Tone::Primary, sit)).clicked() {
        actions.push(enter(true));
    }
}

/// Returns whether it was pressed.
fn show_empty_chair(ui: &Ui, seat: Rect, at: u8) -> bool {
    let response = ui.interact(seat, ui.scope_id().with(at), Sense::click());
    response.widget_info(|| {
        WidgetInfo::labeled(Role::Button, true, tr!("chair-empty", seat = words::seat_name(at)))
    });
    let is_lit = response.hovered() || response.has_focus();
    let colour = if is_lit { ON_FELT.gold } else { ON_FELT.muted.gamma_multiply(0.7) };
    ui.painter().circle(seat.center(), seat.width() * 0.44, ON_FELT.sheet, (1.5, colour));
    let middle = seat.center() - vec2(0.0, seat.height() * 0.03);
    ui.painter().text(middle, Align2::CENTER_CENTER, "+", regular(seat.height() * 0.55), colour);
    response.on_hover_cursor(egui::CursorIcon::PointingHand).clicked()
}

fn show_sitter(ui: &Ui, seat: Rect, at: u8, chair: &Chair, state: &State<'_>) {
    let painter = ui.painter();
    painter.circle_filled(seat.center(), seat.width() / 2.0 + 2.0, ON_FELT.sheet);
    let name = match &chair.sitter {
        Sitter::Bot(skill) => {
            look::paint_face(painter, seat, look::bot_face(at), None);
            words::bot_of_skill(*skill)
        }
        Sitter::Person(person) => {
            let photo = state.photo_of(ui.ctx(), person);
            look::paint_face(painter, seat, look::person_face(person.face), photo.as_ref());
            person.nickname.clone()
        }
    };
    let response = ui.interact(seat, ui.scope_id().with(at), Sense::hover()).on_hover_text(&name);
    response.widget_info(|| WidgetInfo::labeled(Role::Image, true, &name));
    widgets::paint_name_tag(painter, seat, name);
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn few_tables_are_large_and_many_fill_the_rows() {
        let room = vec2(700.0, 500.0);
        assert_eq!(arrange(1, room), (1, 2.0));
        assert_eq!(arrange(4, room).0, 2);
        assert_eq!(arrange(24, room), (2, 1.0));
        assert_eq!(arrange(3, vec2(100.0, 100.0)), (1, 1.0));
    }
}
