//! Chat bubbles, each beside its speaker wherever there is room, and never over a card.

use egui::{Align2, Color32, Rect, Role, Shape, Stroke, Vec2, vec2};

use super::brush::{Brush, Words, id};
use super::layout::Chair;
use super::obstacles::Obstacles;
use super::scene::Scene;
use crate::look::{ON_FELT, regular, size};

const PADDING: Vec2 = vec2(20.0, 14.0);
const TAIL: f32 = 8.0;
/// How wide and how many lines the words may be, roomiest first.
const SHAPES: [(f32, usize); 2] = [(190.0, 3), (110.0, 4)];
/// How many places are tried on each side of the speaker, and how far apart they are.
const STEPS: i8 = 6;
const STEP: f32 = 22.0;

/// The best place for a bubble of `size` near `chair`, and how bad it is.
fn nearest(obstacles: &Obstacles, chair: &Chair, size: Vec2) -> Option<(f32, Rect)> {
    let mouth = chair.face - vec2(0.0, chair.radius() / 2.0);
    // The hand lies between the bar and any room.
    let up = if chair.is_in_bar() { 2 * STEPS } else { STEPS };
    let offsets = (-up..=STEPS).flat_map(|down| {
        (-2 * STEPS..=2 * STEPS).map(move |across| vec2(across.into(), down.into()) * STEP)
    });
    obstacles.best(offsets.map(|offset| {
        let mut rect = Rect::from_center_size(mouth + offset, size);
        if chair.is_in_bar() && offset.y == 0.0 {
            rect.set_center(egui::pos2(rect.center().x, chair.face.y));
        }
        let gap = rect.distance_to_pos(chair.face) - chair.radius() - TAIL;
        (gap.abs() + offset.length() / 8.0, rect)
    }))
}

/// `taken` is what else has been painted that a bubble had better not hide.
pub(super) fn paint_bubbles(brush: &Brush<'_>, scene: &Scene<'_>, taken: &[Rect]) {
    if scene.around.chairs.iter().flatten().all(|sitter| sitter.bubble.is_none()) {
        return;
    }
    let mut obstacles = Obstacles::new(brush, scene, taken);
    for (place, chair) in scene.layout.chairs().iter().zip(0u8..) {
        let Some(line) = scene.around.sitter(chair).and_then(|it| it.bubble.as_ref()) else {
            continue;
        };
        let (rect, words) = fit(brush, &obstacles, place, line);
        brush.glow(rect.translate(vec2(0.0, 3.0)), Color32::from_black_alpha(90), 8.0);
        paint_tail(brush, &obstacles, rect, place);
        brush.fill(rect, 10.0, ON_FELT.paper);
        brush.write(rect.center(), Align2::CENTER_CENTER, &words, ON_FELT.ink);
        brush.name(rect, id(("bubble", chair)), Role::Tooltip, || line.clone());
        obstacles.others.push(rect.expand(2.0));
    }
}

fn fit(brush: &Brush<'_>, obstacles: &Obstacles, place: &Chair, line: &str) -> (Rect, Words) {
    let placed = SHAPES.into_iter().filter_map(|(width, lines)| {
        let words = brush.wrapped(line, regular(size::BODY), width, lines);
        let (cost, rect) = nearest(obstacles, place, words.size + PADDING)?;
        Some((cost, rect, words))
    });
    match placed.min_by(|one, other| one.0.total_cmp(&other.0)) {
        Some((_, rect, words)) => (rect, words),
        // No card ever lies on a name plate.
        None => {
            (place.plate(), brush.wrapped(line, regular(size::SMALL), place.plate().width(), 2))
        }
    }
}

/// As much of a point toward the speaker as covers no card.
fn paint_tail(brush: &Brush<'_>, obstacles: &Obstacles, bubble: Rect, chair: &Chair) {
    let face = chair.face;
    let root = bubble.shrink(TAIL).clamp(face);
    let way = (face - root).normalized();
    let whole = (root.distance(face) - chair.radius()).max(2.0 * TAIL);
    let mut tips = [whole, 2.0 * TAIL].into_iter().map(|length| root + way * length);
    let Some(tip) = tips.find(|&tip| obstacles.allows(Rect::from_two_pos(root, tip).expand(3.0)))
    else {
        return;
    };
    let corners = [tip, root - way.rot90() * TAIL, root + way.rot90() * TAIL];
    let corners = corners.map(|corner| brush.stage.point(corner)).to_vec();
    brush.painter.add(Shape::convex_polygon(corners, ON_FELT.paper, Stroke::NONE));
}
