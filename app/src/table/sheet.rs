//! The result sheet.

use egui::{Align, Align2, Color32, Rect, Role, Sense, Shape, Stroke, Vec2, pos2, vec2};
use paiyou_rules::{Card, MAX_SEATS, Outcome, Seat};

use super::brush::{Brush, id};
use super::contract::Surroundings;
use super::layout::Row;
use super::pieces::{Sheet, SheetRow};
use crate::i18n::card_sign;
use crate::look::{self, Mark, ON_FELT, bold, regular, size, space};
use crate::tr;

/// The sheet's measures. The columns' right edges are counted back from a row's right.
#[derive(Clone, Copy)]
struct Measures {
    /// Of the ribbon and the crown.
    scale: f32,
    head: f32,
    foot: f32,
    margin: f32,
    evening: f32,
    score: f32,
    cards: f32,
}

const IN_WINDOW: Measures = Measures {
    scale: 1.0,
    head: 102.0,
    foot: 12.0,
    margin: 12.0,
    evening: 12.0,
    score: 92.0,
    cards: 168.0,
};
const ON_PHONE: Measures = Measures {
    scale: 0.7,
    head: 68.0,
    foot: 6.0,
    margin: 6.0,
    evening: 6.0,
    score: 52.0,
    cards: 106.0,
};
/// Rows stand in two columns where one would make them lower than this.
const LOWEST_ROW: f32 = 27.0;

fn measures(brush: &Brush<'_>) -> Measures {
    if brush.stage.is_phone { ON_PHONE } else { IN_WINDOW }
}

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
    let Measures { head, foot, margin, .. } = measures(brush);
    let seats = outcome.scores.len().clamp(1, MAX_SEATS);
    let height = room.height() - head - foot;
    let is_low = brush.stage.is_phone && !brush.stage.is_upright();
    let columns = if is_low && height < LOWEST_ROW * seats as f32 { 2 } else { 1 };
    let rows = seats.div_ceil(columns);
    let has_cards = sheet.rows.iter().any(|row| row.cards.len() > 5);
    let highest = if brush.stage.is_upright() && has_cards { 78.0 } else { 58.0 };
    let cell =
        vec2((room.width() - 2.0 * margin) / columns as f32, (height / rows as f32).min(highest));
    let rect = Rect::from_center_size(
        room.center(),
        vec2(room.width(), head + rows as f32 * cell.y + foot),
    );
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
    let blank = SheetRow::default();
    for (&score, seat) in outcome.scores.iter().zip(0..MAX_SEATS as Seat) {
        let (column, row) = (usize::from(seat) / rows, usize::from(seat) % rows);
        let corner = rect.min + vec2(margin, head) + cell * vec2(column as f32, row as f32);
        let line = Rect::from_min_size(corner, cell);
        if row == 0 {
            paint_column_titles(brush, line, around);
        }
        let row = sheet.rows.get(usize::from(seat)).unwrap_or(&blank);
        paint_row(brush, line, around, seat, score, row);
    }
}

fn paint_head(brush: &Brush<'_>, rect: Rect, sheet: &Sheet, glad: bool, match_over: bool) {
    let scale = measures(brush).scale;
    let at = rect.center_top() + vec2(0.0, 16.0 * scale);
    let headline = if match_over {
        tr!("table-match-over", result = &sheet.headline)
    } else {
        sheet.headline.clone()
    };
    let words = brush.fitted(&headline, bold(size::TITLE * scale), rect.width() - 200.0 * scale);
    let band = Rect::from_center_size(
        at,
        vec2((words.size.x + 90.0 * scale).max(300.0 * scale), 54.0 * scale),
    );
    if glad {
        brush.glow(band, ON_FELT.gold.gamma_multiply(0.5), 44.0);
    }
    paint_ribbon(brush, band, if glad { ON_FELT.red } else { ON_FELT.teal });
    let written = brush.write(at, Align2::CENTER_CENTER, &words, ON_FELT.text);
    brush.announce(written, id("headline"), &headline);
    if glad && band.top() > 30.0 * scale {
        brush.mark(
            Rect::from_center_size(
                band.center_top() - vec2(0.0, 13.0 * scale),
                Vec2::splat(44.0 * scale),
            ),
            Mark::Crown,
        );
    }
    let summary =
        brush.fitted(&sheet.summary, regular(size::BODY), rect.width() - space::XXL * scale);
    let written = brush.write(
        at + vec2(0.0, 52.0 * scale * scale.sqrt()),
        Align2::CENTER_CENTER,
        &summary,
        ON_FELT.muted,
    );
    if !sheet.summary.is_empty() {
        brush.name(written, id("summary"), Role::Label, || sheet.summary.clone());
    }
}

fn paint_column_titles(brush: &Brush<'_>, first_row: Rect, around: &Surroundings) {
    let Measures { scale, score, evening, .. } = measures(brush);
    let paint = |inset: f32, title: &str| {
        let at = first_row.right_top() - vec2(inset, 12.0 * scale);
        brush.text(at, Align2::RIGHT_CENTER, title, regular(size::SMALL), ON_FELT.muted)
    };
    let mut this_hand = score;
    // A replay knows of no other hand.
    if !around.read_only {
        let (title, about) = if around.company.totals.is_empty() {
            (tr!("table-evening"), tr!("table-evening-about"))
        } else {
            (tr!("table-match-total"), tr!("table-match-total-about"))
        };
        let written = paint(evening, &title);
        let response =
            brush.name(written, id(("evening", first_row.left() as i32)), Role::Label, || {
                title.clone()
            });
        response.on_hover_text(about);
        // A long title must not run into its neighbour.
        this_hand = this_hand.max(evening + written.width() + space::S);
    }
    paint(this_hand, &tr!("table-this-hand"));
}

/// A band with a forked tail behind each end.
fn paint_ribbon(brush: &Brush<'_>, band: Rect, colour: Color32) {
    let shaded = colour.lerp_to_gamma(Color32::BLACK, 0.3);
    let scale = measures(brush).scale;
    for side in [-1.0, 1.0] {
        let root = band.center() + vec2(side * (band.width() / 2.0 - 12.0 * scale), 10.0 * scale);
        let point =
            |(out, down): (f32, f32)| brush.stage.point(root + vec2(side * out, down) * scale);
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
    let measures = measures(brush);
    let mine = around.my_seat() == Some(seat);
    let ground =
        if mine { ON_FELT.gold.gamma_multiply(0.13) } else { ON_FELT.text.gamma_multiply(0.04) };
    brush.fill(line.shrink2(vec2(1.0, 1.5)), 8.0, ground);
    // Where the row is narrow and high, many cards get its lower half to themselves.
    let has_two_lines = line.height() > 62.0 && !row.cards.is_empty();
    let upper =
        if has_two_lines { line.with_max_y(line.top() + line.height() * 0.55) } else { line };
    let at = |x: f32| upper.left_center() + vec2(x * measures.scale, 0.0);
    let from_right = |inset: f32| upper.right_center() - vec2(inset, 0.0);
    let sitter = around.player(seat);
    let face = sitter.map(|it| it.face).or(around.company.faces.get(usize::from(seat)).copied());
    if let Some(face) = face {
        let side = (upper.height() - 8.0).min(40.0 * measures.scale);
        let rect = brush.stage.rect(Rect::from_center_size(at(28.0), Vec2::splat(side)));
        look::paint_face(&brush.painter, rect, face, sitter.and_then(|it| it.photo.as_ref()));
    }
    let total = match (around.company.totals.get(usize::from(seat)), around.player(seat)) {
        _ if around.read_only => String::new(),
        (Some(&total), _) => signed(total),
        (None, Some(sitter)) if !sitter.left => signed(sitter.total),
        _ => tr!("table-left"),
    };
    let words = brush.fitted(&total, regular(size::BODY), measures.score - measures.evening - 4.0);
    brush.write(from_right(measures.evening), Align2::RIGHT_CENTER, &words, ON_FELT.text);
    let words =
        brush.fitted(&signed(score), bold(size::HEADING), measures.cards - measures.score - 4.0);
    brush.write(from_right(measures.score), Align2::RIGHT_CENTER, &words, score_colour(score));

    let between = Rect::from_x_y_ranges(at(56.0).x..=from_right(measures.cards).x, upper.y_range());
    let words_end = if has_two_lines {
        let lower = line.with_min_y(upper.bottom() - 4.0).with_min_x(between.left());
        paint_cards(brush, lower.shrink2(vec2(4.0, 0.0)), Align::Min, &row.cards);
        between.right()
    } else {
        let room = between.with_min_x(between.right() - (between.width() * 0.6).min(236.0));
        paint_cards(brush, room, Align::Max, &row.cards)
    };
    let nickname = around.nickname(seat);
    let colour = if mine { ON_FELT.gold } else { ON_FELT.text };
    paint_name(brush, between.with_max_x(words_end - 4.0), &nickname, colour, &row.detail);
    brush.name(line, id(("row", seat)), Role::Label, || {
        let cards: Vec<_> = row.cards.iter().map(|&card| card_sign(card)).collect();
        format!("{nickname} {} {} {} {total}", signed(score), row.detail, cards.join(" "))
    });
}

/// Returns where they begin.
fn paint_cards(brush: &Brush<'_>, room: Rect, align: Align, cards: &[Card]) -> f32 {
    let at = pos2(egui::lerp(room.x_range(), align.to_factor()), room.center().y);
    let width = ((room.height() - 6.0) / look::CARD_ASPECT).min(34.0);
    let rects = Row::new(at, width, 0.74).aligned(align).within(room.width()).rects(cards.len());
    for (&card, &rect) in cards.iter().zip(&rects) {
        look::paint_card(&brush.painter, brush.stage.rect(rect), card);
    }
    rects.first().map_or(room.right(), Rect::left)
}

fn paint_name(brush: &Brush<'_>, room: Rect, nickname: &str, colour: Color32, detail: &str) {
    let name = brush.wrapped(nickname, regular(size::BODY), room.width(), 1);
    let lift = vec2(0.0, if detail.is_empty() { 0.0 } else { (room.height() * 0.22).min(10.0) });
    brush.write(room.left_center() - lift, Align2::LEFT_CENTER, &name, colour);
    // Its last parts go before its type gets too small to read.
    let cuts = detail.rmatch_indices(" · ").map(|(at, _)| &detail[..at]);
    let fits = |text: &&str| brush.words(text, regular(size::SMALL)).size.x * 0.85 <= room.width();
    let detail = [detail]
        .into_iter()
        .chain(cuts)
        .reduce(|longer, it| if fits(&longer) { longer } else { it });
    let detail = brush.fitted(detail.unwrap_or_default(), regular(size::SMALL), room.width());
    brush.write(room.left_center() + lift, Align2::LEFT_CENTER, &detail, ON_FELT.muted);
}
