//! The result sheet.

use egui::{Align, Align2, Color32, Pos2, Rect, Role, Sense, Shape, Stroke, Vec2, vec2};
use paiyou_rules::{MAX_SEATS, Outcome, Seat};

use super::brush::{Brush, id};
use super::contract::Surroundings;
use super::layout::Row;
use super::pieces::{Sheet, SheetRow};
use crate::i18n::card_sign;
use crate::look::{self, Mark, ON_FELT, bold, regular, size, space};
use crate::tr;

const HEAD: f32 = 102.0;
const FOOT: f32 = 12.0;
/// The right edges of the last two columns, from the sheet's left.
const SCORE_X: f32 = 556.0;
const EVENING_X: f32 = 636.0;

pub(super) fn signed(score: i64) -> String {
    if score > 0 { format!("+{score}") } else { score.to_string().replace('-', "−") }
}

pub(super) fn score_colour(score: i64) -> Color32 {
    match score {
        ..0 => ON_FELT.loss,
        0 => ON_FELT.muted,
        1.. => ON_FELT.gain,
    }
}

pub(super) fn show_sheet(
    brush: &Brush<'_>,
    around: &Surroundings,
    outcome: &Outcome,
    sheet: &Sheet,
    room: Rect,
) {
    let rows = outcome.scores.len().clamp(1, MAX_SEATS) as f32;
    let row_height = ((room.height() - HEAD - FOOT) / rows).min(58.0);
    let rect =
        Rect::from_center_size(room.center(), vec2(room.width(), HEAD + rows * row_height + FOOT));
    brush.painter.rect_filled(brush.painter.clip_rect(), 0.0, Color32::from_black_alpha(110));
    brush.glow(rect.translate(vec2(0.0, 8.0)), Color32::from_black_alpha(160), 30.0);
    brush.fill(rect, 18.0, ON_FELT.sheet);
    brush.outline(rect, 18.0, 1.5, ON_FELT.gold.gamma_multiply(0.7));
    // Keeps clicks from the chairs underneath.
    brush
        .sense(rect, id("sheet"), Sense::CLICK)
        .widget_info(|| egui::WidgetInfo::labeled(Role::Group, true, tr!("table-sheet")));

    paint_head(
        brush,
        rect,
        sheet,
        around.my_seat().is_none_or(|seat| outcome.winners.contains(seat)),
        around.match_over,
    );
    paint_column_titles(brush, rect, around);
    let blank = SheetRow::default();
    for (&score, seat) in outcome.scores.iter().zip(0..MAX_SEATS as Seat) {
        let top = rect.top() + HEAD + row_height * f32::from(seat);
        let line = Rect::from_x_y_ranges(rect.x_range(), top..=top + row_height);
        let row = sheet.rows.get(usize::from(seat)).unwrap_or(&blank);
        paint_row(brush, line, around, seat, score, row);
    }
}

fn paint_head(brush: &Brush<'_>, rect: Rect, sheet: &Sheet, glad: bool, match_over: bool) {
    let at = rect.center_top() + vec2(0.0, 16.0);
    let headline = if match_over {
        tr!("table-match-over", result = &sheet.headline)
    } else {
        sheet.headline.clone()
    };
    let words = brush.fitted(&headline, bold(size::TITLE), rect.width() - 200.0);
    let band = Rect::from_center_size(at, vec2((words.size.x + 90.0).max(300.0), 54.0));
    if glad {
        brush.glow(band, ON_FELT.gold.gamma_multiply(0.5), 44.0);
    }
    paint_ribbon(brush, band, if glad { ON_FELT.red } else { ON_FELT.teal });
    let written = brush.write(at, Align2::CENTER_CENTER, &words, ON_FELT.text);
    brush.announce(written, id("headline"), &headline);
    if glad {
        brush.mark(
            Rect::from_center_size(band.center_top() - vec2(0.0, 13.0), Vec2::splat(44.0)),
            Mark::Crown,
        );
    }
    let summary = brush.fitted(&sheet.summary, regular(size::BODY), rect.width() - space::XXL);
    let written = brush.write(at + vec2(0.0, 52.0), Align2::CENTER_CENTER, &summary, ON_FELT.muted);
    if !sheet.summary.is_empty() {
        brush.name(written, id("summary"), Role::Label, || sheet.summary.clone());
    }
}

fn paint_column_titles(brush: &Brush<'_>, rect: Rect, around: &Surroundings) {
    let paint = |x: f32, title: &str| {
        let at = rect.min + vec2(x, HEAD - 12.0);
        brush.text(at, Align2::RIGHT_CENTER, title, regular(size::SMALL), ON_FELT.muted)
    };
    paint(SCORE_X, &tr!("table-this-hand"));
    // A replay knows of no other hand.
    if !around.read_only {
        let (title, about) = if around.company.totals.is_empty() {
            (tr!("table-evening"), tr!("table-evening-about"))
        } else {
            (tr!("table-match-total"), tr!("table-match-total-about"))
        };
        let written = paint(EVENING_X, &title);
        let response = brush.name(written, id("evening"), Role::Label, || title.clone());
        response.on_hover_text(about);
    }
}

/// A band with a forked tail behind each end.
fn paint_ribbon(brush: &Brush<'_>, band: Rect, colour: Color32) {
    let shaded = colour.lerp_to_gamma(Color32::BLACK, 0.3);
    for side in [-1.0, 1.0] {
        let root = band.center() + vec2(side * (band.width() / 2.0 - 12.0), 10.0);
        let point = |(out, down): (f32, f32)| brush.stage.point(root + vec2(side * out, down));
        // Each fork is convex by itself. They overlap by a hair, so that no seam shows.
        for fork in [-1.0, 1.0] {
            let mut corners =
                [(0.0, -fork), (42.0, -fork), (60.0, fork * 23.0), (0.0, fork * 23.0)]
                    .map(point)
                    .to_vec();
            if side * fork < 0.0 {
                corners.reverse();
            }
            brush.painter.add(Shape::convex_polygon(corners, shaded, Stroke::NONE));
        }
    }
    look::paint_glossy(&brush.painter, brush.stage.rect(band), 6.0 * brush.stage.scale, colour);
    brush.outline(band.shrink(4.0), 4.0, 1.0, ON_FELT.gold.gamma_multiply(0.8));
}

fn paint_row(
    brush: &Brush<'_>,
    line: Rect,
    around: &Surroundings,
    seat: Seat,
    score: i64,
    row: &SheetRow,
) {
    let at = |x: f32| -> Pos2 { line.left_center() + vec2(x, 0.0) };
    let mine = around.my_seat() == Some(seat);
    let ground =
        if mine { ON_FELT.gold.gamma_multiply(0.13) } else { ON_FELT.text.gamma_multiply(0.04) };
    brush.fill(line.shrink2(vec2(space::M, 1.5)), 8.0, ground);
    let sitter = around.player(seat);
    let face = sitter.map(|it| it.face).or(around.company.faces.get(usize::from(seat)).copied());
    if let Some(face) = face {
        let rect = Rect::from_center_size(at(40.0), Vec2::splat((line.height() - 8.0).min(40.0)));
        let photo = sitter.and_then(|it| it.photo.as_ref());
        look::paint_face(&brush.painter, brush.stage.rect(rect), face, photo);
    }
    let total = match (around.company.totals.get(usize::from(seat)), around.player(seat)) {
        _ if around.read_only => String::new(),
        (Some(&total), _) => signed(total),
        (None, Some(sitter)) if !sitter.left => signed(sitter.total),
        _ => tr!("table-left"),
    };
    brush.text(at(EVENING_X), Align2::RIGHT_CENTER, &total, regular(size::BODY), ON_FELT.text);
    let cards = Row {
        align: Align::Max,
        ..Row::new(at(480.0), ((line.height() - 6.0) / 1.4).min(34.0), 0.74).within(236.0)
    };
    let rects = cards.rects(row.cards.len());
    for (&card, &rect) in row.cards.iter().zip(&rects) {
        look::paint_card(&brush.painter, brush.stage.rect(rect), card);
    }
    let room = rects.first().map_or(at(480.0).x, Rect::left) - at(76.0).x;
    let nickname = around.nickname(seat);
    let name = brush.wrapped(&nickname, regular(size::BODY), room, 1);
    let lift =
        vec2(0.0, if row.detail.is_empty() { 0.0 } else { (line.height() * 0.22).min(10.0) });
    brush.write(
        at(68.0) - lift,
        Align2::LEFT_CENTER,
        &name,
        if mine { ON_FELT.gold } else { ON_FELT.text },
    );
    let detail = brush.fitted(&row.detail, regular(size::SMALL), room);
    brush.write(at(68.0) + lift, Align2::LEFT_CENTER, &detail, ON_FELT.muted);
    brush.text(
        at(SCORE_X),
        Align2::RIGHT_CENTER,
        &signed(score),
        bold(size::HEADING),
        score_colour(score),
    );
    brush.name(line, id(("row", seat)), Role::Label, || {
        let cards: Vec<_> = row.cards.iter().map(|&card| card_sign(card)).collect();
        format!("{nickname} {} {} {} {total}", signed(score), row.detail, cards.join(" "))
    });
}
