//! Rows of cards, and which card is under a point.

use egui::{Align, Pos2, Rect, Vec2, pos2, vec2};

use crate::look::CARD_ASPECT;

pub(crate) fn card_size(width: f32) -> Vec2 {
    vec2(width, width * CARD_ASPECT)
}

/// Cards side by side, overlapping as much as they must.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Row {
    /// Halfway up the first line; at its left, middle or right, as `align` says.
    pub at: Pos2,
    pub align: Align,
    pub card_width: f32,
    /// From one card to the next where there is room, as a share of the width.
    pub step: f32,
    pub room: f32,
    /// Whether to start another line before the indices are covered.
    pub wraps: bool,
    /// So many lines, and the drop from one to the next, whatever `wraps` would choose.
    pub lines: Option<(usize, f32)>,
}

impl Row {
    pub(crate) fn new(at: Pos2, card_width: f32, step: f32) -> Row {
        Row {
            at,
            align: Align::Center,
            card_width,
            step,
            room: f32::INFINITY,
            wraps: false,
            lines: None,
        }
    }

    pub(crate) fn within(self, room: f32) -> Row {
        Row { room, ..self }
    }

    pub(crate) fn aligned(self, align: Align) -> Row {
        Row { align, ..self }
    }

    pub(crate) fn card_height(self) -> f32 {
        card_size(self.card_width).y
    }

    /// How many cards fit in one line without being pushed together.
    pub(crate) fn capacity(self) -> usize {
        (((self.room - self.card_width) / (self.card_width * self.step)) as usize).saturating_add(1)
    }

    /// The middle of a note under the row.
    pub(crate) fn under(self) -> Pos2 {
        self.at + vec2(0.0, self.card_height() / 2.0 + 14.0)
    }

    /// For a note on the edge of the first of so many cards.
    pub(crate) fn first_edge(self, count: usize) -> (Pos2, Align) {
        (self.rects(count).first().map_or(self.at, Rect::left_center), Align::Min)
    }

    /// For a note on the corner of the last of so many cards.
    pub(crate) fn last_corner(self, count: usize) -> (Pos2, Align) {
        let corner = self.rects(count).last().map_or(self.at, Rect::right_bottom);
        (corner + vec2(4.0, -9.0), Align::Max)
    }

    pub(crate) fn rects(self, count: usize) -> Vec<Rect> {
        let size = card_size(self.card_width);
        let slack = (self.room - size.x).max(0.0);
        let most = if self.wraps { (slack / (size.x * 0.34)) as usize } else { count };
        let wrapped = (count.div_ceil(most.saturating_add(1)).max(1), size.y * 0.58);
        let (lines, drop) = self.lines.unwrap_or(wrapped);
        let across = count.div_ceil(lines).max(1);
        let step = (size.x * self.step).min(slack / (across - 1).max(1) as f32);
        let left = self.at.x - (size.x + step * (across - 1) as f32) * self.align.to_factor();
        let top = self.at.y - (size.y + drop * (lines - 1) as f32) / 2.0;
        let corner = |index: usize| {
            pos2(left + step * (index % across) as f32, top + drop * (index / across) as f32)
        };
        (0..count).map(|index| Rect::from_min_size(corner(index), size)).collect()
    }
}

/// Whether a card that fills `rect` covers `point`. Its corners are round.
pub(crate) fn covers(rect: Rect, point: Pos2) -> bool {
    let corner = rect.width() * crate::look::CARD_CORNER;
    rect.shrink(corner).distance_to_pos(point) <= corner
}

/// Which of `cards`, in the order painted, is on top at `point`.
pub(crate) fn hit(cards: &[Rect], point: Pos2) -> Option<usize> {
    cards.iter().rposition(|&rect| covers(rect, point))
}

/// The part of `card` to the left of `next`, which is painted over it.
pub(crate) fn visible_strip(card: Rect, next: Option<Rect>) -> Rect {
    match next.filter(|next| next.intersects(card) && next.left() > card.left()) {
        Some(next) => card.with_max_x(next.left()),
        None => card,
    }
}
