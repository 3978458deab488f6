//! The standings, painted as the picture that people pass on.

use egui::{Align2, Color32, FontId, Painter, Pos2, Rect, Role, Sense, Ui, Vec2, WidgetInfo, vec2};
use paiyou_netcode::protocol::{Player, Scoring};

use super::summary::{Line, Summary};
use crate::look::{self, Mark, ON_FELT, bold, regular, size, space};
use crate::screens::state::State;
use crate::screens::widgets;
use crate::{tr, words};

const HEAD: f32 = 72.0;
const FOOT: f32 = 30.0;
const ROW_HEIGHTS: std::ops::RangeInclusive<f32> = 16.0..=62.0;
/// With more players than this, they stand in two columns.
const ONE_COLUMN: usize = 10;
/// A picture that is narrower than this has narrower columns.
const ROOMY: f32 = 420.0;

/// The widths of the columns of figures, from the right: the result, the stack and the buy-in.
fn figure_widths(painter: &Painter) -> [f32; 3] {
    if painter.clip_rect().width() < ROOMY { [68.0, 48.0, 48.0] } else { [104.0, 76.0, 76.0] }
}

/// Returns where the picture is. It takes no more than `height` unless its rows cannot be read so.
pub(super) fn show(ui: &mut Ui, summary: &Summary, state: &State<'_>, height: f32) -> Rect {
    let is_narrow = ui.available_width() < ROOMY;
    let columns = if summary.lines.len() > ONE_COLUMN && !is_narrow { 2 } else { 1 };
    let rows = summary.lines.len().div_ceil(columns).max(1);
    let row_height = (height - HEAD - FOOT) / rows as f32;
    let row_height = row_height.clamp(*ROW_HEIGHTS.start(), *ROW_HEIGHTS.end());
    let size = vec2(ui.available_width(), HEAD + row_height * rows as f32 + FOOT);
    let (rect, _) = ui.allocate_exact_size(size, Sense::hover());
    let painter = ui.painter_at(rect);
    look::paint_felt(&painter, rect, look::appearance(ui.ctx()).felt);
    paint_head_and_foot(ui, &painter, rect, summary);

    let inner = rect.shrink2(vec2(if is_narrow { space::XS } else { space::M }, 0.0));
    let cell = vec2(inner.width() / columns as f32, row_height);
    let has_ledger = summary.scoring == Scoring::Chips;
    for (at, line) in summary.lines.iter().enumerate() {
        let corner =
            inner.min + vec2(cell.x * (at / rows) as f32, HEAD + cell.y * (at % rows) as f32);
        let row = Rect::from_min_size(corner, cell).shrink2(vec2(2.0, row_height * 0.04));
        if has_ledger && at % rows == 0 {
            paint_ledger_titles(&painter, row);
        }
        paint_line(&painter, row, line, summary.scoring, state);
        let spoken = format!(
            "{}. {} {} {}",
            line.place,
            line.name,
            result(line, summary.scoring),
            line.story()
        );
        name_for_screen_readers(ui, row, at, &spoken);
    }
    rect
}

fn name_for_screen_readers(
    ui: &Ui,
    rect: Rect,
    salt: impl std::hash::Hash + std::fmt::Debug,
    text: &str,
) {
    let response = ui.interact(rect, ui.scope_id().with(salt), Sense::hover());
    response.widget_info(|| WidgetInfo::labeled(Role::Label, true, text));
}

fn paint_head_and_foot(ui: &Ui, painter: &Painter, rect: Rect, summary: &Summary) {
    let top = rect.left_top() + vec2(space::L, 0.0);
    let title = painter.text(
        top + vec2(0.0, 24.0),
        Align2::LEFT_CENTER,
        &summary.title,
        bold(24.0),
        ON_FELT.gold,
    );
    name_for_screen_readers(ui, title, "title", &summary.title);
    let (down, type_size, room) = if rect.width() < ROOMY {
        (47.0, size::SMALL, rect.width() - space::XL)
    } else {
        (52.0, size::BODY, rect.width() - figure_widths(painter).iter().sum::<f32>() - space::XXL)
    };
    write(painter, top + vec2(0.0, down), &summary.about, regular(type_size), room, ON_FELT.muted);

    let foot = rect.bottom() - FOOT / 2.0;
    let right = Pos2::new(rect.right() - space::L, foot);
    let name =
        painter.text(right, Align2::RIGHT_CENTER, tr!("app-name"), bold(size::BODY), ON_FELT.gold);
    look::paint_icon(
        painter,
        Rect::from_center_size(name.left_center() - vec2(14.0, 0.0), Vec2::splat(20.0)),
    );
    if let Some(balance) = summary.balance() {
        let left = Pos2::new(top.x, foot);
        let room = name.left() - left.x - 26.0;
        let written = write(painter, left, &balance, regular(type_size), room, ON_FELT.text);
        name_for_screen_readers(ui, written, "balance", &balance);
    }
}

fn paint_ledger_titles(painter: &Painter, first_row: Rect) {
    let titles = [tr!("scores-net"), tr!("scores-left"), tr!("scores-bought")];
    for (title, inset) in titles.iter().zip(figure_insets(painter)) {
        let at = first_row.right_top() - vec2(inset, 2.0);
        painter.text(at, Align2::RIGHT_BOTTOM, title, regular(size::SMALL), ON_FELT.muted);
    }
}

/// From a row's right edge: of the result, the stack and the buy-in.
fn figure_insets(painter: &Painter) -> [f32; 3] {
    let [result, stack, _] = figure_widths(painter);
    [space::M, space::M + result, space::M + result + stack]
}

fn result(line: &Line, scoring: Scoring) -> String {
    match scoring {
        Scoring::Tournament if line.stack() == 0 => tr!("scores-out"),
        Scoring::Tournament => line.stack().to_string(),
        _ => words::signed(line.total),
    }
}

/// One line from the left, cut where it is wider than `room`.
fn write(
    painter: &Painter,
    at: Pos2,
    text: &str,
    font: FontId,
    room: f32,
    colour: Color32,
) -> Rect {
    let galley = widgets::one_line(painter, text.to_owned(), font, room, colour);
    let rect = Align2::LEFT_CENTER.anchor_size(at, galley.size());
    painter.galley(rect.min, galley, colour);
    rect
}

fn paint_line(painter: &Painter, row: Rect, line: &Line, scoring: Scoring, state: &State<'_>) {
    let is_winner = line.is_winner();
    let edge = if is_winner { (1.5, ON_FELT.gold) } else { (0.0, Color32::TRANSPARENT) };
    painter.rect(row, 8.0, ON_FELT.plate, edge, egui::StrokeKind::Inside);
    let type_size = (row.height() * 0.6).clamp(10.0, size::LARGE);
    let squeeze = if painter.clip_rect().width() < ROOMY { 0.65 } else { 1.0 };
    let side = (row.height() - 6.0).clamp(12.0, 46.0 * squeeze);
    let at = |x: f32| row.left_center() + vec2(x * squeeze, 0.0);
    if is_winner {
        look::paint_mark(
            painter,
            Rect::from_center_size(at(24.0), Vec2::splat(side.min(32.0 * squeeze))),
            Mark::Crown,
        );
    } else {
        painter.text(at(24.0), Align2::CENTER_CENTER, line.place, bold(type_size), ON_FELT.muted);
    }
    let person = match line.player {
        Player::Person(account) => state.visit.and_then(|visit| visit.person(account)),
        _ => None,
    };
    let photo = person.and_then(|person| state.photo_of(painter.ctx(), person));
    let face = Rect::from_center_size(at(48.0) + vec2(side / 2.0, 0.0), Vec2::splat(side));
    look::paint_face(painter, face, line.face, photo.as_ref());

    let left = paint_figures(painter, row, line, scoring, type_size);
    let start = face.right_center() + vec2(space::S, 0.0);
    let room = left - start.x - space::S;
    let story = regular(size::SMALL);
    if row.height() >= 40.0 {
        write(painter, start - vec2(0.0, 10.0), &line.name, bold(type_size), room, ON_FELT.text);
        write(painter, start + vec2(0.0, 11.0), &line.story(), story, room, ON_FELT.muted);
        return;
    }
    let name = write(painter, start, &line.name, bold(type_size), room, ON_FELT.text);
    let spare = room - name.width() - space::M;
    if spare > 120.0 {
        write(
            painter,
            name.right_center() + vec2(space::M, 0.0),
            &line.story(),
            story,
            spare,
            ON_FELT.muted,
        );
    }
}

/// Returns where the leftmost begins.
fn paint_figures(
    painter: &Painter,
    row: Rect,
    line: &Line,
    scoring: Scoring,
    type_size: f32,
) -> f32 {
    let colour = match line.total {
        ..0 => ON_FELT.loss,
        0 => ON_FELT.muted,
        1.. => ON_FELT.gain,
    };
    let [result_width, ledger_width, _] = figure_widths(painter);
    let mut figures = vec![(result(line, scoring), bold(type_size * 1.4), result_width, colour)];
    if scoring == Scoring::Chips {
        let plain =
            |chips: i64| (chips.to_string(), regular(type_size), ledger_width, ON_FELT.text);
        figures.extend([plain(line.stack()), plain(line.bought)]);
    }
    let mut left = row.right();
    for ((text, font, width, colour), inset) in figures.into_iter().zip(figure_insets(painter)) {
        let natural = painter.layout_no_wrap(text.clone(), font.clone(), colour).size().x;
        let font = FontId { size: font.size * ((width - space::S) / natural).min(1.0), ..font };
        let at = row.right_center() - vec2(inset, 0.0);
        left = painter.text(at, Align2::RIGHT_CENTER, text, font, colour).left();
    }
    left
}
