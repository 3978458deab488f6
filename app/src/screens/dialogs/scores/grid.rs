//! The score sheet: a column for each player, and a row for each hand, the latest first.

use egui::{Align2, Color32, Rect, Response, Role, ScrollArea, Sense, Ui, Vec2, WidgetInfo, vec2};

use super::summary::{Entry, Summary};
use crate::look::{self, bold, radius, regular, size, space};
use crate::screens::action::{Action, Actions, WindowAction};
use crate::screens::state::State;
use crate::screens::widgets;
use crate::{tr, words};

const HEAD: f32 = 56.0;
const NARROWEST: f32 = 54.0;

/// Where the cells of a row are.
#[derive(Clone, Copy)]
struct Columns {
    count: usize,
    width: f32,
    label_width: f32,
    replay_width: f32,
    row_height: f32,
}

impl Columns {
    fn row_width(self) -> f32 {
        self.label_width + self.width * self.count as f32 + self.replay_width
    }

    fn middle(self, row: Rect, column: usize) -> egui::Pos2 {
        row.left_center() + vec2(self.label_width + self.width * (column as f32 + 0.5), 0.0)
    }
}

pub(super) fn show(
    ui: &mut Ui,
    summary: &Summary,
    state: &State<'_>,
    height: f32,
    actions: &mut Actions,
) {
    let count = summary.lines.len();
    let [label_width, replay_width] =
        if look::is_narrow(ui.ctx()) { [66.0, 20.0] } else { [92.0, 70.0] };
    let row_height = ui.spacing().interact_size.y.max(32.0);
    let room = ui.available_width() - label_width - replay_width - space::M;
    let width = (room / count.max(1) as f32).max(NARROWEST);
    let columns = Columns { count, width, label_width, replay_width, row_height };
    ScrollArea::horizontal().show(ui, |ui| {
        ui.spacing_mut().item_spacing.y = 2.0;
        show_players(ui, summary, columns);
        let totals: Vec<_> = summary.lines.iter().map(|line| Some(line.total)).collect();
        let fill = look::theme(ui.ctx()).selected;
        show_row(ui, columns, &tr!("scores-total"), &totals, fill, Sense::hover());
        let rows_height = (height - HEAD - row_height - space::M).max(row_height);
        let rows = ScrollArea::vertical().max_height(rows_height).min_scrolled_height(rows_height);
        rows.show_rows(ui, row_height, summary.entries.len(), |ui, shown| {
            for entry in summary.entries.iter().rev().skip(shown.start).take(shown.len()) {
                show_entry(ui, columns, entry, state, actions);
            }
        });
    });
}

fn show_players(ui: &mut Ui, summary: &Summary, columns: Columns) {
    let (row, response) = ui.allocate_exact_size(vec2(columns.row_width(), HEAD), Sense::hover());
    let names = || words::list(summary.lines.iter().map(|line| line.name.clone()));
    response.widget_info(|| WidgetInfo::labeled(Role::Label, true, names()));
    let colour = look::theme(ui.ctx()).text;
    for (at, line) in summary.lines.iter().enumerate() {
        let middle = columns.middle(row, at);
        let face = Rect::from_center_size(middle - vec2(0.0, 11.0), Vec2::splat(32.0));
        look::paint_face(ui.painter(), face, line.face, None);
        let font = regular(if columns.width > 80.0 { size::BODY } else { size::SMALL });
        let name =
            widgets::one_line(ui.painter(), line.name.clone(), font, columns.width - 4.0, colour);
        ui.painter().galley(middle + vec2(-name.size().x / 2.0, 7.0), name, colour);
    }
}

fn show_row(
    ui: &mut Ui,
    columns: Columns,
    label: &str,
    scores: &[Option<i64>],
    fill: Color32,
    sense: Sense,
) -> Response {
    let colours = look::theme(ui.ctx());
    let (row, response) =
        ui.allocate_exact_size(vec2(columns.row_width(), columns.row_height), sense);
    let painter = ui.painter();
    let is_lit = sense.senses_click() && (response.hovered() || response.has_focus());
    painter.rect_filled(row, radius::CONTROL, if is_lit { colours.hovered } else { fill });
    let left = row.left_center() + vec2(space::S, 0.0);
    painter.text(left, Align2::LEFT_CENTER, label, regular(size::BODY), colours.text);
    let cells: Vec<_> =
        scores.iter().map(|it| it.map_or_else(|| "–".to_owned(), words::signed)).collect();
    for (at, (cell, score)) in cells.iter().zip(scores).enumerate() {
        let colour = if score.is_some_and(|it| it > 0) { colours.accent } else { colours.text };
        let type_size = (1.6 * columns.width / cell.len() as f32).min(size::LARGE);
        painter.text(columns.middle(row, at), Align2::CENTER_CENTER, cell, bold(type_size), colour);
    }
    let role = if sense.senses_click() { Role::Button } else { Role::Label };
    response
        .widget_info(|| WidgetInfo::labeled(role, true, format!("{label} {}", cells.join(" "))));
    response
}

fn show_entry(
    ui: &mut Ui,
    columns: Columns,
    entry: &Entry,
    state: &State<'_>,
    actions: &mut Actions,
) {
    let colours = look::theme(ui.ctx());
    let replay = entry.hand.and_then(|hand| state.profile.replay_of(hand));
    let sense = if replay.is_some() { Sense::click() } else { Sense::hover() };
    let row = show_row(ui, columns, &entry.label, &entry.scores, colours.raised, sense);
    let Some(path) = replay else {
        if entry.hand.is_some() {
            row.on_hover_text(tr!("scores-no-replay"));
        }
        return;
    };
    let right = row.rect.right_center() - vec2(space::M, 0.0);
    ui.painter().text(
        right,
        Align2::RIGHT_CENTER,
        if look::is_narrow(ui.ctx()) { "›".to_owned() } else { tr!("scores-replay") },
        regular(size::BODY),
        colours.focus,
    );
    if row.on_hover_cursor(egui::CursorIcon::PointingHand).clicked() {
        actions.push(Action::Window(WindowAction::OpenReplay(path)));
    }
}
