//! What every position depends on.

use egui::{Pos2, pos2};
use paiyou_rules::{MAX_SEATS, Seat};

use super::chairs::{self, Chair};
use crate::table::contract::Surroundings;
use crate::table::layout::places::Plan;

/// The most that the window's zoom enlarges the cards.
const MOST_ZOOM: f32 = 1.5;

/// Finds the named places, for one frame.
pub(crate) struct Layout<'a> {
    pub(super) around: &'a Surroundings,
    pub(super) plan: Plan,
    pub(super) width: f32,
    /// The window's zoom, from 1 up.
    pub(super) zoom: f32,
    /// By chair.
    pub chairs: Vec<Chair>,
}

impl<'a> Layout<'a> {
    /// `width` is the stage's.
    pub(crate) fn new(
        around: &'a Surroundings,
        plan: Plan,
        clockwise: bool,
        width: f32,
        zoom: f32,
    ) -> Layout<'a> {
        let mut chairs = chairs::arrange(plan, width, around.chairs.len().clamp(1, MAX_SEATS));
        if plan == Plan::Arc {
            // The chair that counts as the bottom one is in the middle.
            let middle = (chairs.len() - 1) / 2;
            chairs.rotate_left(middle);
        } else if !clockwise {
            chairs[1..].reverse();
        }
        if plan == Plan::Sides && around.read_only {
            chairs::make_room_for_open_hands(&mut chairs);
        }
        let bottom = usize::from(around.chair_at_bottom()) % chairs.len();
        chairs.rotate_right(bottom);
        Layout { around, plan, width, zoom: zoom.clamp(1.0, MOST_ZOOM), chairs }
    }

    pub(crate) fn chair(&self, seat: Seat) -> Chair {
        self.chairs[usize::from(self.around.chair_of(seat)) % self.chairs.len()]
    }

    pub(crate) fn is_bottom(&self, seat: Seat) -> bool {
        self.around.chair_of(seat) == self.around.chair_at_bottom()
    }

    /// On the stage's middle line.
    pub(super) fn middle(&self, y: f32) -> Pos2 {
        pos2(self.width / 2.0, y)
    }

    /// The stage fills the window at any zoom, so it is the cards on it that grow, into the gaps.
    pub(super) fn zoomed(&self, card_width: f32) -> f32 {
        card_width * (1.0 + self.zoom) / 2.0
    }
}
