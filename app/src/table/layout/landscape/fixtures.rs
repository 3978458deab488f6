//! Where the things that every table has go: its outline, the buttons, the prompt and the sheet.

use egui::{Pos2, Rangef, Rect, Vec2, pos2, vec2};

use super::chairs::HEIGHT;
use super::frame::Layout;
use crate::look::space;
use crate::table::layout::places::{Plan, Slot};

const BUTTON_HEIGHT: f32 = 40.0;
const WIDEST_COLUMN: f32 = 116.0;
const SIDE_BUTTON: Vec2 = vec2(100.0, 26.0);
/// Kept at each end of the row for the small buttons.
const MARGIN: f32 = 120.0;

impl Layout<'_> {
    /// The table's outline, and the radius of its corners. It may reach past the stage.
    pub(crate) fn table(&self) -> (Rect, f32) {
        let across = |margin: f32, top: f32, bottom: f32| {
            Rect::from_x_y_ranges(margin..=self.width - margin, top..=bottom)
        };
        match self.plan {
            Plan::Sides => (across(16.0, 26.0, HEIGHT + 700.0), 190.0),
            Plan::Ring => (across(30.0, 52.0, 476.0), 200.0),
            Plan::Arc => (across(8.0, -700.0, 466.0), 150.0),
        }
    }

    /// The middle of the game's name on the cloth.
    pub(crate) fn emblem(&self) -> Pos2 {
        self.middle(222.0)
    }

    /// The middle of a big play's banner.
    pub(crate) fn banner(&self) -> Pos2 {
        self.middle(190.0)
    }

    /// The card counter's top right corner.
    pub(crate) fn counter(&self) -> Pos2 {
        pos2(self.width - 8.0, 5.0)
    }

    /// The middle of a first-time player's tip: over what matters least to someone about to move.
    pub(crate) fn tip(&self) -> Pos2 {
        match self.plan {
            Plan::Sides => self.middle(300.0),
            Plan::Ring => self.middle(88.0),
            Plan::Arc => self.middle(232.0),
        }
    }

    /// The line for the prompt.
    pub(crate) fn prompt(&self) -> Rect {
        let y = if self.plan == Plan::Sides { 352.0 } else { 514.0 };
        Rect::from_center_size(self.middle(y), vec2(self.width - 2.0 * MARGIN, 26.0))
    }

    /// The slider stands in for the prompt.
    pub(crate) fn slider(&self) -> Rect {
        Rect::from_center_size(self.prompt().center(), vec2(500.0, 26.0))
    }

    /// The most that the result sheet may take. It leaves room for its crown, and ends above the
    /// prompt so that the buttons stay where they are when it opens.
    pub(crate) fn sheet(&self) -> Rect {
        let across = Rangef::point(self.width / 2.0).expand(330.0);
        Rect::from_x_y_ranges(across, 50.0..=self.prompt().center().y - 14.0)
    }

    pub(crate) fn button(&self, slot: Slot) -> Rect {
        let prompt = self.prompt();
        let row_y = if self.plan == Plan::Sides { 388.0 } else { 556.0 };
        let across = |from: f32, to: f32, y: f32| {
            let size = vec2(to - from - space::S, BUTTON_HEIGHT);
            Rect::from_center_size(self.middle(y) + vec2((from + to) / 2.0, 0.0), size)
        };
        let at_side = |x: f32, line: f32| {
            Rect::from_center_size(pos2(x, row_y + 7.0 - 29.0 * line), SIDE_BUTTON)
        };
        let left = MARGIN / 2.0;
        let right = self.width - MARGIN / 2.0;
        match (slot, self.plan) {
            (Slot::Row { columns, from, to }, _) => {
                let column = (prompt.width() / f32::from(columns)).min(WIDEST_COLUMN);
                let half = f32::from(columns) / 2.0;
                across((from - half) * column, (to - half) * column, row_y)
            }
            (Slot::Answer { index, count }, _) => {
                let column = (prompt.width() / count as f32).min(2.0 * WIDEST_COLUMN);
                let from = (index as f32 - count as f32 / 2.0) * column;
                across(from, from + column, prompt.center().y - BUTTON_HEIGHT)
            }
            (Slot::Sheet, _) => at_side(right, 0.0),
            (Slot::SitOut, _) => at_side(right, 1.0),
            // There the player's own chair takes the left side.
            (Slot::Autoplay, Plan::Sides) => at_side(right, 2.0),
            (Slot::Switch, Plan::Sides) => at_side(right, 3.0),
            (Slot::Extra(index), Plan::Sides) => at_side(right, 4.0 + f32::from(index)),
            (Slot::Extra(0), _) => at_side(right, 2.0),
            (Slot::Extra(_), _) => at_side(left, 2.0),
            (Slot::Autoplay, _) => at_side(left, 0.0),
            (Slot::Switch, _) => at_side(left, 1.0),
        }
    }
}
