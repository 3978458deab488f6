//! A table is laid out on a stage, which is scaled to the window.

use egui::{Pos2, Rect, Vec2, vec2};

use super::chair::PLATE;
use super::landscape::{HEIGHT, MAX_WIDTH, MIN_WIDTH};
use crate::look::THUMB;

/// The corner that the program around the table keeps for itself, in points. Every layout leaves
/// as many units free there.
const KEPT: Vec2 = vec2(260.0, 44.0);

/// The least and the most that a phone's stage measures: upright, and on its side.
const UPRIGHT: [Vec2; 2] = [vec2(360.0, 560.0), vec2(440.0, 800.0)];
const SIDEWAYS: [Vec2; 2] = [vec2(640.0, 340.0), vec2(900.0, 400.0)];

/// Maps the stage's units to points.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) struct Stage {
    origin: Pos2,
    pub scale: f32,
    pub width: f32,
    pub height: f32,
    pub is_phone: bool,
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
        Stage::centred(room, vec2(width, HEIGHT), scale)
    }

    fn centred(room: Rect, size: Vec2, scale: f32) -> Stage {
        let origin = room.center() - size * scale / 2.0;
        Stage { origin, scale, width: size.x, height: size.y, is_phone: false }
    }

    /// It takes the shape of `room`, and stands on its foot, where the hand may be cut off.
    pub(crate) fn on_phone(room: Rect, is_upright: bool) -> Stage {
        let [least, most] = if is_upright { UPRIGHT } else { SIDEWAYS };
        let scale = (((room.size() / least).min_elem() * 64.0).floor() / 64.0).max(0.1);
        let size = (room.size() / scale).clamp(least, most).floor();
        let foot = room.with_min_y(room.bottom() - size.y * scale);
        Stage { is_phone: true, ..Stage::centred(foot, size, scale) }
    }

    pub(crate) fn is_upright(&self) -> bool {
        self.width < self.height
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

    /// Where the program around the table has its own buttons.
    pub(crate) fn kept_corners(&self) -> Vec<Rect> {
        if !self.is_phone {
            return vec![Rect::from_min_size(
                Pos2::ZERO,
                vec2(KEPT.x / self.scale.min(1.0), KEPT.y),
            )];
        }
        let left = Rect::from_min_size(Pos2::ZERO, Vec2::splat(THUMB));
        let right = left.translate(vec2(self.width - THUMB, 0.0));
        if self.is_upright() { Vec::new() } else { vec![left, right] }
    }

    pub(crate) fn bounds(&self) -> Rect {
        Rect::from_min_size(Pos2::ZERO, vec2(self.width, self.height))
    }
}
