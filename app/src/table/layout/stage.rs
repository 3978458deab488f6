//! A table is laid out on a stage of fixed height, which is scaled to the window.

use egui::{Pos2, Rect, Vec2, vec2};

use super::landscape::{HEIGHT, MAX_WIDTH, MIN_WIDTH, PLATE};

/// The corner that the program around the table keeps for itself, in points. Every layout leaves
/// as many units free there.
const KEPT: Vec2 = vec2(260.0, 44.0);

/// Maps the stage's units to points.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) struct Stage {
    origin: Pos2,
    pub scale: f32,
    pub width: f32,
}

impl Stage {
    pub(crate) fn fit(room: Rect) -> Stage {
        // Below full size the kept corner is larger than the units left free, so the stage goes
        // down: by what is missing, or clear of the corner where that reaches the top chair.
        let whole = Stage::filling(room);
        let missing = KEPT.y * (1.0 - whole.scale).max(0.0);
        let reaches_chair = KEPT.x > room.width() / 2.0 - whole.scale * PLATE.x / 2.0;
        let drop = if reaches_chair { KEPT.y } else { missing };
        Stage::filling(room.with_min_y(room.top() + drop))
    }

    fn filling(room: Rect) -> Stage {
        let fitting = (room.width() / MIN_WIDTH).min(room.height() / HEIGHT);
        // In steps, so that dragging the window's edge does not redraw every glyph and card.
        let scale = ((fitting * 64.0).floor() / 64.0).max(0.1);
        let width = (room.width() / scale).clamp(MIN_WIDTH, MAX_WIDTH).floor();
        Stage { origin: room.center() - vec2(width, HEIGHT) * scale / 2.0, scale, width }
    }

    pub(crate) fn point(&self, at: Pos2) -> Pos2 {
        self.origin + at.to_vec2() * self.scale
    }

    pub(crate) fn rect(&self, rect: Rect) -> Rect {
        Rect::from_min_size(self.point(rect.min), rect.size() * self.scale)
    }

    /// The place on the stage that lies under a point of the window.
    pub(crate) fn under(&self, point: Pos2) -> Pos2 {
        ((point - self.origin) / self.scale).to_pos2()
    }

    pub(crate) fn kept_corner(&self) -> Rect {
        Rect::from_min_size(Pos2::ZERO, vec2(KEPT.x / self.scale.min(1.0), KEPT.y))
    }

    pub(crate) fn bounds(&self) -> Rect {
        Rect::from_min_size(Pos2::ZERO, vec2(self.width, HEIGHT))
    }
}
