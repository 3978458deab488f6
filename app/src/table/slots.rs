//! Where buttons stand. A slot depends on nothing but the stage, so a button never moves.

use std::ops::RangeInclusive;

use egui::{Rect, Vec2, pos2, vec2};

use super::layout::Plan;
use crate::look::space;

const BUTTON_HEIGHT: f32 = 40.0;
const WIDEST_COLUMN: f32 = 116.0;
const SIDE_BUTTON: Vec2 = vec2(100.0, 26.0);
/// Kept at each end of the row for the small buttons.
pub(super) const MARGIN: f32 = 120.0;

/// The place of one button.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum Slot {
    /// In the row of decisions, which is cut into so many equal columns.
    Row {
        columns: u8,
        from: f32,
        to: f32,
    },
    /// One of several answers to the prompt, in a line above it.
    Answer {
        index: usize,
        count: usize,
    },
    /// The game's own toggle. This and the rest are small, and stand at the sides.
    Switch,
    Autoplay,
    /// Not ready, and sitting out.
    SitOut,
    /// Opens and folds the result sheet.
    Sheet,
}

impl Slot {
    /// Ready, and Again.
    pub(super) const READY: Slot = Slot::Row { columns: 4, from: 1.3, to: 2.7 };
    /// Beside Again, which appears unasked when auto-play has finished the hand.
    pub(super) const END_AUTOPLAY: Slot = Slot::Row { columns: 4, from: 2.7, to: 4.2 };

    /// Column `index` of a row of `columns`.
    pub(crate) const fn column(index: u8, columns: u8) -> Slot {
        Slot::span(index..=index, columns)
    }

    /// Several neighbouring columns.
    pub(crate) const fn span(indices: RangeInclusive<u8>, columns: u8) -> Slot {
        Slot::Row { columns, from: *indices.start() as f32, to: *indices.end() as f32 + 1.0 }
    }

    /// One of `count` equal parts of a slot in the row.
    pub(crate) fn part(self, index: u8, count: u8) -> Slot {
        let Slot::Row { columns, from, to } = self else { return self };
        let width = (to - from) / f32::from(count);
        let from = from + width * f32::from(index);
        Slot::Row { columns, from, to: from + width }
    }

    pub(super) fn is_small(self) -> bool {
        !matches!(self, Slot::Row { .. } | Slot::Answer { .. })
    }

    pub(super) fn rect(self, plan: Plan, stage_width: f32) -> Rect {
        let (prompt_y, row_y) = plan.control_heights();
        let (middle, room) = (stage_width / 2.0, stage_width - 2.0 * MARGIN);
        let across = |from: f32, to: f32, y: f32| {
            let size = vec2(to - from - space::S, BUTTON_HEIGHT);
            Rect::from_center_size(pos2(middle + (from + to) / 2.0, y), size)
        };
        let side = |x: f32, line: f32| {
            Rect::from_center_size(pos2(x, row_y + 7.0 - 29.0 * line), SIDE_BUTTON)
        };
        let (left, right) = (MARGIN / 2.0, stage_width - MARGIN / 2.0);
        match (self, plan) {
            (Slot::Row { columns, from, to }, _) => {
                let column = (room / f32::from(columns)).min(WIDEST_COLUMN);
                let half = f32::from(columns) / 2.0;
                across((from - half) * column, (to - half) * column, row_y)
            }
            (Slot::Answer { index, count }, _) => {
                let column = (room / count as f32).min(2.0 * WIDEST_COLUMN);
                let from = (index as f32 - count as f32 / 2.0) * column;
                across(from, from + column, prompt_y - BUTTON_HEIGHT)
            }
            (Slot::Sheet, _) => side(right, 0.0),
            (Slot::SitOut, _) => side(right, 1.0),
            // There the player's own chair takes the left side.
            (Slot::Autoplay, Plan::Sides) => side(right, 2.0),
            (Slot::Switch, Plan::Sides) => side(right, 3.0),
            (Slot::Autoplay, _) => side(left, 0.0),
            (Slot::Switch, _) => side(left, 1.0),
        }
    }
}
