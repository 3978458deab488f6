//! Paints the table and what lies on it: cards, notes and the card counter.

use egui::{Align2, Color32, Pos2, Rect, Role, vec2};

use super::brush::{Brush, id};
use super::card_input::Touch;
use super::layout::{HAND_WIDTH, Layout, card_size};
use super::motion::Drawn;
use super::pieces::{Count, Glow, Ink, Note};
use super::scene::Scene;
use crate::look::{self, CARD_CORNER, ON_FELT, Pose, Side, Tone, bold, regular, size};
use crate::tr;

pub(super) fn paint_table(brush: &Brush<'_>, room: Rect, layout: &Layout<'_>) {
    let felt = look::appearance(brush.ui.ctx()).felt;
    let stage = brush.stage;
    let (table, corner) = layout.table();
    // What reaches past the stage is cut back to just out of sight, which keeps the lamp overhead.
    let table = stage.rect(table).intersect(room.expand2(vec2(0.0, corner * stage.scale)));
    look::paint_room(&brush.painter, room, felt);
    look::paint_table(&brush.painter, table, corner * stage.scale, 17.0 * stage.scale, felt);
}

/// The game's name, pressed into the cloth.
pub(super) fn paint_emblem(brush: &Brush<'_>, at: Pos2, name: &str) {
    brush.text(at, Align2::CENTER_CENTER, name, bold(size::DISPLAY), Color32::from_black_alpha(24));
}

pub(super) fn paint_outline(brush: &Brush<'_>, rect: Rect) {
    let corner = rect.width() * CARD_CORNER;
    brush.fill(rect.shrink(1.0), corner, Color32::from_black_alpha(28));
    brush.outline(rect.shrink(1.0), corner, 1.0, ON_FELT.gold.gamma_multiply(0.18));
}

pub(super) fn paint_card(brush: &Brush<'_>, scene: &Scene<'_>, drawn: &Drawn, touch: Touch) {
    let card = &drawn.card;
    let stage = brush.stage;
    let shade = match (touch, card.glow) {
        (Touch::Swept, _) => ON_FELT.swept,
        (Touch::Hovered, _) => ON_FELT.hovered,
        (_, Glow::Dim) => ON_FELT.dimmed,
        _ => Color32::WHITE,
    };
    let pose = Pose {
        rest_size: card.rect.size() * stage.scale,
        tint: shade.gamma_multiply(drawn.opacity),
        ..Pose::at(stage.rect(drawn.rect))
    };
    let owner = card.owner.and_then(|seat| scene.around.player(seat));
    let back = Side::Back(owner.and_then(|sitter| sitter.back.as_ref()));
    look::paint_side(&brush.painter, pose, drawn.face.map_or(back, Side::Face));
    let rect = drawn.rect;
    if drawn.leaving || drawn.face.is_none() {
        return;
    }
    match card.glow {
        Glow::Lit => brush.outline(rect, rect.width() * CARD_CORNER, 3.0, ON_FELT.gold),
        Glow::Starred => {
            let mut at = rect.lerp_inside(vec2(0.125, 0.9));
            // The foot of a zoomed hand is off the stage.
            at.y -= (rect.height() - card_size(HAND_WIDTH).y).max(0.0);
            brush.fill(Rect::from_center_size(at, vec2(17.0, 17.0)), 8.5, ON_FELT.star);
            brush.text(
                at - vec2(0.0, 0.5),
                Align2::CENTER_CENTER,
                "★",
                regular(size::SMALL),
                ON_FELT.paper,
            );
        }
        Glow::Plain | Glow::Dim => {}
    }
}

pub(super) fn paint_note(brush: &Brush<'_>, index: usize, note: &Note) -> Rect {
    const CHIP: f32 = 20.0;
    let pill = |font, colours| {
        let words = brush.words(&note.text, font);
        if note.chips == 0 {
            return brush.pill(note.at, note.anchor, &words, colours);
        }
        let rect = note.anchor.anchor_size(note.at, words.size + vec2(CHIP + 11.0, 1.0));
        let (fill, ink) = colours;
        brush.fill(rect, rect.height() / 2.0, fill);
        brush.chips(rect.left_center() + vec2(CHIP / 2.0, 3.0), CHIP, note.chips);
        brush.write(rect.left_center() + vec2(CHIP + 4.0, 0.0), Align2::LEFT_CENTER, &words, ink);
        rect
    };
    let rect = match note.ink {
        Ink::Plain => pill(regular(size::BODY), (ON_FELT.plate, ON_FELT.text)),
        Ink::Gold => pill(bold(size::BODY), Tone::Primary.colours()),
        Ink::Alarm => pill(bold(size::BODY), Tone::Danger.colours()),
        Ink::Token => pill(bold(size::SMALL), (ON_FELT.paper, ON_FELT.ink)),
        Ink::Spoken => brush.outlined(note.at, note.anchor, &note.text, size::TITLE, ON_FELT.text),
        Ink::Print => {
            brush.text(note.at, note.anchor, &note.text, regular(size::SMALL), ON_FELT.muted)
        }
    };
    brush.name(rect, id(("note", index)), Role::Label, || note.text.clone());
    rect
}

pub(super) fn paint_counter(brush: &Brush<'_>, top_right: Pos2, counter: &[Count]) -> Rect {
    const COLUMN: f32 = 22.0;
    if counter.is_empty() {
        return Rect::NOTHING;
    }
    let extent = vec2(COLUMN * counter.len() as f32 + 10.0, 40.0);
    let rect = Align2::RIGHT_TOP.anchor_size(top_right, extent);
    brush.fill(rect, 8.0, ON_FELT.sheet);
    brush.outline(rect, 8.0, 1.0, ON_FELT.gold.gamma_multiply(0.45));
    for (count, column) in counter.iter().zip(0u8..) {
        let at = |y: f32| rect.min + vec2(5.0 + COLUMN * (f32::from(column) + 0.5), y);
        let (text, colour) = match count.unseen {
            0 => ("·".to_owned(), ON_FELT.muted),
            unseen if count.alarm => (unseen.to_string(), ON_FELT.alarm),
            unseen => (unseen.to_string(), ON_FELT.gold),
        };
        brush.text(
            at(11.0),
            Align2::CENTER_CENTER,
            &count.name,
            regular(size::SMALL),
            ON_FELT.muted,
        );
        brush.text(at(28.0), Align2::CENTER_CENTER, &text, bold(size::BODY), colour);
    }
    let hover = brush.name(rect, id("counter"), Role::Label, || {
        let counts: Vec<_> =
            counter.iter().map(|count| format!("{} ×{}", count.name, count.unseen)).collect();
        tr!("table-counter", counts = counts.join(", "))
    });
    hover.on_hover_text(tr!("table-counter-about"));
    rect
}
