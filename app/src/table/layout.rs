//! Geometry. A table is laid out on a stage of fixed height, which is scaled to the window.

use egui::{Align, Align2, Pos2, Rect, Vec2, pos2, vec2};

use crate::look::CARD_ASPECT;

pub(crate) const HEIGHT: f32 = 584.0;
pub(crate) const MIN_WIDTH: f32 = 764.0;
const MAX_WIDTH: f32 = 1180.0;
/// The corner that the program around the table keeps for itself, in points. Every layout leaves
/// as many units free there.
const KEPT: Vec2 = vec2(260.0, 44.0);
pub(super) const FACE_RADIUS: f32 = 27.0;
const PLATE: Vec2 = vec2(104.0, 36.0);
/// The most that zoom enlarges a long hand.
pub(super) const MOST_ZOOM: f32 = 1.5;
/// The width of a card in a long hand.
pub(crate) const HAND_WIDTH: f32 = 100.0;
/// How far a picked card rises.
pub(crate) const RISE: f32 = 20.0;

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

    pub(super) fn kept_corner(&self) -> Rect {
        Rect::from_min_size(Pos2::ZERO, vec2(KEPT.x / self.scale.min(1.0), KEPT.y))
    }

    pub(crate) fn bounds(&self) -> Rect {
        Rect::from_min_size(Pos2::ZERO, vec2(self.width, HEIGHT))
    }
}

/// How the chairs stand.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Plan {
    /// Up to four, at the sides, with a long hand along the bottom.
    Sides,
    /// Up to ten, around an oval.
    Ring,
    /// Up to six in a row, facing a dealer.
    Arc,
}

/// Where one chair's things go.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) struct Place {
    pub face: Pos2,
    /// What it plays or bets starts here, and spreads as `align` says.
    pub front: Pos2,
    pub align: Align,
    /// The cards that it holds.
    pub held: Pos2,
}

impl Plan {
    /// The table's outline, and the radius of its corners. It may reach past the stage.
    pub(crate) fn table(self, width: f32) -> (Rect, f32) {
        let across = |margin: f32, top: f32, bottom: f32| {
            Rect::from_x_y_ranges(margin..=width - margin, top..=bottom)
        };
        match self {
            Plan::Sides => (across(16.0, 26.0, HEIGHT + 700.0), 190.0),
            Plan::Ring => (across(30.0, 52.0, 476.0), 200.0),
            Plan::Arc => (across(8.0, -700.0, 466.0), 150.0),
        }
    }

    /// The heights of the prompt's line and of the row of buttons.
    pub(crate) fn control_heights(self) -> (f32, f32) {
        if self == Plan::Sides { (352.0, 388.0) } else { (514.0, 556.0) }
    }

    /// Clockwise: from the bottom, or in an arc from the dealer's left.
    pub(crate) fn places(self, width: f32, count: usize) -> Vec<Place> {
        let slots: &[usize] = match (self, count) {
            (Plan::Arc, _) => {
                return (0..count).map(|index| arc_place(width, index, count)).collect();
            }
            (Plan::Sides, ..=2) => &[0, 2],
            (Plan::Sides, 3) => &[0, 1, 3],
            (Plan::Sides, _) => &[0, 1, 2, 3],
            (_, ..=2) => &[0, 5],
            (_, 3) => &[0, 3, 7],
            (_, 4) => &[0, 2, 5, 8],
            (_, 5) => &[0, 1, 3, 7, 9],
            (_, 6) => &[0, 1, 3, 5, 7, 9],
            (_, 7) => &[0, 1, 2, 4, 6, 8, 9],
            (_, 8) => &[0, 1, 2, 4, 5, 6, 8, 9],
            (_, 9) => &[0, 1, 2, 3, 4, 6, 7, 8, 9],
            _ => &[0, 1, 2, 3, 4, 5, 6, 7, 8, 9],
        };
        let place = if self == Plan::Sides { side_place } else { ring_place };
        slots.iter().take(count).map(|&slot| place(width, slot)).collect()
    }
}

impl Place {
    pub(super) fn portrait(&self) -> Rect {
        Rect::from_center_size(self.face, Vec2::splat(FACE_RADIUS * 2.0))
    }

    /// Under the portrait, with the name and the score.
    pub(super) fn plate(&self) -> Rect {
        Align2::CENTER_TOP.anchor_size(self.face + vec2(0.0, FACE_RADIUS + 1.0), PLATE)
    }

    fn mirrored(self, width: f32) -> Place {
        let flip = |at: Pos2| pos2(width - at.x, at.y);
        let align = if self.align == Align::Min { Align::Max } else { self.align };
        Place { face: flip(self.face), front: flip(self.front), align, held: flip(self.held) }
    }
}

fn side_place(width: f32, slot: usize) -> Place {
    let (middle, edge) = (width / 2.0, 60.0 + (width - MIN_WIDTH) * 0.06);
    let (face, front, align, held) = match slot {
        0 => (pos2(edge, 342.0), pos2(middle, 300.0), Align::Center, pos2(middle, 506.0)),
        1 => (pos2(edge, 152.0), pos2(edge + 66.0, 222.0), Align::Min, pos2(edge, 254.0)),
        2 => (pos2(middle, 38.0), pos2(middle, 144.0), Align::Center, pos2(middle + 92.0, 78.0)),
        _ => return side_place(width, 1).mirrored(width),
    };
    Place { face, front, align, held }
}

fn ring_place(width: f32, slot: usize) -> Place {
    let (middle, spare) = (width / 2.0, width - MIN_WIDTH);
    let (face, reach, align) = match slot {
        0 => (pos2(middle - 92.0, 432.0), vec2(92.0, -66.0), Align::Center),
        1 => (pos2(122.0 + spare * 0.1, 406.0), vec2(50.0, -40.0), Align::Min),
        2 => (pos2(56.0, 268.0), vec2(70.0, 0.0), Align::Min),
        3 => (pos2(88.0 + spare * 0.03, 130.0), vec2(60.0, 62.0), Align::Min),
        4 => (pos2(238.0 + spare * 0.22, 80.0), vec2(14.0, 86.0), Align::Center),
        5 => (pos2(middle, 52.0), vec2(0.0, 94.0), Align::Center),
        _ => return ring_place(width, 10 - slot).mirrored(width),
    };
    let held = if slot == 0 { pos2(middle + 40.0, 440.0) } else { face + vec2(44.0, -4.0) };
    Place { face, front: face + reach, align, held }
}

fn arc_place(width: f32, index: usize, count: usize) -> Place {
    let column = ((width - 20.0) / count as f32).min(300.0);
    let x = width / 2.0 + column * ((count - 1) as f32 / 2.0 - index as f32);
    let face = pos2(x, 436.0);
    Place { face, front: pos2(x, 388.0), align: Align::Center, held: face }
}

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
}

impl Row {
    pub(crate) fn new(at: Pos2, card_width: f32, step: f32) -> Row {
        Row { at, align: Align::Center, card_width, step, room: f32::INFINITY, wraps: false }
    }

    pub(crate) fn within(self, room: f32) -> Row {
        Row { room, ..self }
    }

    /// A long hand, along the bottom of a stage. Zoomed, it grows as far as every index stays in
    /// sight, and the cards' feet go off the stage.
    pub(crate) fn hand(stage_width: f32, count: usize, zoom: f32) -> Row {
        let usual = if count > 26 { HAND_WIDTH * 0.88 } else { HAND_WIDTH };
        let room = stage_width - 20.0;
        let widest = room / (1.0 + 0.25 * count.saturating_sub(1) as f32);
        // In steps, so that the cards are not drawn anew after every play.
        let card_width = (usual * zoom).min((widest / 10.0).floor() * 10.0).max(usual);
        let y = 506.0 + (card_width - usual) * CARD_ASPECT / 2.0;
        Row::new(pos2(stage_width / 2.0, y), card_width, 0.46).within(room)
    }

    pub(crate) fn rects(self, count: usize) -> Vec<Rect> {
        let size = card_size(self.card_width);
        let slack = (self.room - size.x).max(0.0);
        let most = if self.wraps { (slack / (size.x * 0.34)) as usize } else { count };
        let lines = count.div_ceil(most.saturating_add(1)).max(1);
        let across = count.div_ceil(lines).max(1);
        let step = (size.x * self.step).min(slack / (across - 1).max(1) as f32);
        let left = self.at.x - (size.x + step * (across - 1) as f32) * self.align.to_factor();
        let drop = size.y * 0.58;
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
