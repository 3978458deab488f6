//! The shield, which says whether a deal was proved fair.

use egui::{Align2, Painter, Rect, Shape, Stroke, vec2};

use crate::look::{ON_FELT, bold};
use crate::profile::Shield;
use crate::tr;

/// As shares of the shield's width and height.
const OUTLINE: [(f32, f32); 8] = [
    (0.5, 0.02),
    (0.92, 0.16),
    (0.9, 0.55),
    (0.76, 0.8),
    (0.5, 0.98),
    (0.24, 0.8),
    (0.1, 0.55),
    (0.08, 0.16),
];

pub(super) fn name(shield: Shield) -> String {
    match shield {
        Shield::Sealed => tr!("shield-sealed"),
        Shield::Proved => tr!("shield-proved"),
        Shield::Unproved => tr!("shield-unproved"),
        Shield::Failed => tr!("shield-failed"),
    }
}

/// Each verdict has its own sign as well as its own colour.
pub(super) fn paint(painter: &Painter, rect: Rect, shield: Shield) {
    let at = |(x, y): (f32, f32)| rect.lerp_inside(vec2(x, y));
    let (fill, ink) = match shield {
        Shield::Sealed => (ON_FELT.teal, ON_FELT.text),
        Shield::Proved => (ON_FELT.green, ON_FELT.text),
        Shield::Unproved => (ON_FELT.gold, ON_FELT.ink),
        Shield::Failed => (ON_FELT.red, ON_FELT.text),
    };
    painter.add(Shape::convex_polygon(OUTLINE.map(at).to_vec(), fill, (1.5, ON_FELT.text)));
    let stroke = Stroke::new(rect.width() * 0.09, ink);
    match shield {
        Shield::Proved => {
            painter.line([(0.3, 0.48), (0.45, 0.63), (0.72, 0.33)].map(at).to_vec(), stroke);
        }
        Shield::Failed => {
            painter.line_segment([(0.34, 0.3), (0.66, 0.64)].map(at), stroke);
            painter.line_segment([(0.66, 0.3), (0.34, 0.64)].map(at), stroke);
        }
        Shield::Unproved => {
            let font = bold(rect.height() * 0.62);
            painter.text(at((0.5, 0.47)), Align2::CENTER_CENTER, "?", font, ink);
        }
        Shield::Sealed => {
            painter.circle_stroke(at((0.5, 0.4)), rect.width() * 0.1, (stroke.width * 0.7, ink));
            painter.rect_filled(Rect::from_min_max(at((0.32, 0.42)), at((0.68, 0.68))), 1.0, ink);
        }
    }
}
