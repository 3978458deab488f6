//! Chat bubbles, each beside its speaker wherever there is room, and never over a card.

use egui::{Align2, Color32, Pos2, Rect, Role, Shape, Stroke, Vec2, vec2};

use super::brush::{Brush, Words, id};
use super::layout::{Chair, FACE_RADIUS};
use super::scene::Scene;
use crate::look::{ON_FELT, regular, size};

const PADDING: Vec2 = vec2(20.0, 14.0);
const TAIL: f32 = 8.0;
/// How wide and how many lines the words may be, roomiest first.
const SHAPES: [(f32, usize); 2] = [(190.0, 3), (110.0, 4)];
/// How many places are tried on each side of the speaker, and how far apart they are.
const STEPS: i8 = 6;
const STEP: f32 = 22.0;
/// A bubble goes one unit further from its speaker to uncover this much area.
const AREA_PER_UNIT: f32 = 25.0;

/// What bubbles keep off.
struct Obstacles {
    stage: Rect,
    /// Never covered.
    cards: Vec<Rect>,
    /// Chairs, notes, buttons and other bubbles: covered only where there is no room.
    others: Vec<Rect>,
}

impl Obstacles {
    fn allows(&self, rect: Rect) -> bool {
        self.stage.contains_rect(rect) && !self.cards.iter().any(|card| card.intersects(rect))
    }

    fn area_under(&self, rect: Rect) -> f32 {
        let overlaps = self.others.iter().map(|other| other.intersect(rect));
        overlaps.filter(Rect::is_positive).map(|overlap| overlap.area()).sum()
    }

    /// The best place for a bubble of `size` near `face`, and how bad it is.
    fn nearest(&self, face: Pos2, size: Vec2) -> Option<(f32, Rect)> {
        let mut best: Option<(f32, Rect)> = None;
        let mouth = face - vec2(0.0, FACE_RADIUS / 2.0);
        for down in -STEPS..=STEPS {
            for across in -2 * STEPS..=2 * STEPS {
                let offset = vec2(across.into(), down.into()) * STEP;
                let rect = Rect::from_center_size(mouth + offset, size);
                let gap = rect.distance_to_pos(face) - FACE_RADIUS - TAIL;
                let distance = gap.abs() + offset.length() / 8.0;
                if best.is_some_and(|(least, _)| least <= distance) || !self.allows(rect) {
                    continue;
                }
                let cost = distance + self.area_under(rect) / AREA_PER_UNIT;
                if best.is_none_or(|(least, _)| cost < least) {
                    best = Some((cost, rect));
                }
            }
        }
        best
    }
}

/// `taken` is what else has been painted that a bubble had better not hide.
pub(super) fn paint_bubbles(brush: &Brush<'_>, scene: &Scene<'_>, mut taken: Vec<Rect>) {
    if scene.around.chairs.iter().flatten().all(|sitter| sitter.bubble.is_none()) {
        return;
    }
    taken.extend(scene.layout.chairs.iter().flat_map(|place| [place.portrait(), place.plate()]));
    taken.push(brush.stage.kept_corner());
    let cards = scene.cards.iter().map(|card| card.rect.expand(1.0)).collect();
    let mut obstacles = Obstacles { stage: brush.stage.bounds(), cards, others: taken };
    for (place, chair) in scene.layout.chairs.iter().zip(0u8..) {
        let Some(line) = scene.around.sitter(chair).and_then(|it| it.bubble.as_ref()) else {
            continue;
        };
        let (rect, words) = fit(brush, &obstacles, place, line);
        brush.glow(rect.translate(vec2(0.0, 3.0)), Color32::from_black_alpha(90), 8.0);
        paint_tail(brush, &obstacles, rect, place.face);
        brush.fill(rect, 10.0, ON_FELT.paper);
        brush.write(rect.center(), Align2::CENTER_CENTER, &words, ON_FELT.ink);
        brush.name(rect, id(("bubble", chair)), Role::Tooltip, || line.clone());
        obstacles.others.push(rect.expand(2.0));
    }
}

fn fit(brush: &Brush<'_>, obstacles: &Obstacles, place: &Chair, line: &str) -> (Rect, Words) {
    let placed = SHAPES.into_iter().filter_map(|(width, lines)| {
        let words = brush.wrapped(line, regular(size::BODY), width, lines);
        let (cost, rect) = obstacles.nearest(place.face, words.size + PADDING)?;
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
fn paint_tail(brush: &Brush<'_>, obstacles: &Obstacles, bubble: Rect, face: Pos2) {
    let root = bubble.shrink(TAIL).clamp(face);
    let way = (face - root).normalized();
    let whole = (root.distance(face) - FACE_RADIUS).max(2.0 * TAIL);
    let mut tips = [whole, 2.0 * TAIL].into_iter().map(|length| root + way * length);
    let Some(tip) = tips.find(|&tip| obstacles.allows(Rect::from_two_pos(root, tip).expand(3.0)))
    else {
        return;
    };
    let corners = [tip, root - way.rot90() * TAIL, root + way.rot90() * TAIL];
    let corners = corners.map(|corner| brush.stage.point(corner)).to_vec();
    brush.painter.add(Shape::convex_polygon(corners, ON_FELT.paper, Stroke::NONE));
}
