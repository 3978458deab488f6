//! The size of the stage, and where the chairs stand on it.

use egui::{Align, pos2, vec2};

use crate::table::layout::chair::{Chair, Form, side_positions};
use crate::table::layout::places::Plan;

pub(crate) const HEIGHT: f32 = 584.0;
pub(crate) const MIN_WIDTH: f32 = 764.0;
pub(crate) const MAX_WIDTH: f32 = 1180.0;
/// The top of the bar under a long hand, which holds its player and the small buttons.
pub(super) const BAR_TOP: f32 = 544.0;
pub(super) const BAR_MIDDLE: f32 = (BAR_TOP + HEIGHT) / 2.0;

/// Clockwise: from the bottom, or in an arc from the dealer's left.
pub(super) fn arrange(plan: Plan, width: f32, count: usize) -> Vec<Chair> {
    match plan {
        Plan::Sides => {
            side_positions(count).iter().take(count).map(|&it| at_side(width, it)).collect()
        }
        Plan::Ring => {
            ring_positions(count).iter().take(count).map(|&it| on_ring(width, it)).collect()
        }
        Plan::Arc => (0..count).map(|index| on_arc(width, index, count)).collect(),
    }
}

/// A replay has no buttons, so the plays move down, and the top chair's hand lies where its play did.
pub(super) fn make_room_for_open_hands(chairs: &mut [Chair]) {
    for chair in chairs.iter_mut().filter(|chair| chair.align == Align::Center) {
        chair.front.y = if chair.is_in_bar() { 338.0 } else { 210.0 };
    }
}

/// Which of the ring's ten positions so many chairs take.
fn ring_positions(count: usize) -> &'static [usize] {
    match count {
        ..=2 => &[0, 5],
        3 => &[0, 3, 7],
        4 => &[0, 2, 5, 8],
        5 => &[0, 1, 3, 7, 9],
        6 => &[0, 1, 3, 5, 7, 9],
        7 => &[0, 1, 2, 4, 6, 8, 9],
        8 => &[0, 1, 2, 4, 5, 6, 8, 9],
        9 => &[0, 1, 2, 3, 4, 6, 7, 8, 9],
        _ => &[0, 1, 2, 3, 4, 5, 6, 7, 8, 9],
    }
}

fn at_side(width: f32, position: usize) -> Chair {
    let middle = width / 2.0;
    let edge = 60.0 + (width - MIN_WIDTH) * 0.06;
    let (face, front, align, held) = match position {
        0 => (
            pos2(middle - 76.0, BAR_MIDDLE),
            pos2(middle, 280.0),
            Align::Center,
            pos2(middle, 476.0),
        ),
        1 => (pos2(edge, 152.0), pos2(edge + 66.0, 208.0), Align::Min, pos2(edge, 254.0)),
        2 => (pos2(middle, 38.0), pos2(middle, 144.0), Align::Center, pos2(middle + 92.0, 78.0)),
        _ => return at_side(width, 1).mirrored(width),
    };
    let form = if position == 0 { Form::InBar } else { Form::Full };
    Chair { face, front, align, held, form }
}

fn on_ring(width: f32, position: usize) -> Chair {
    let middle = width / 2.0;
    let spare = width - MIN_WIDTH;
    let (face, reach, align) = match position {
        0 => (pos2(middle - 92.0, 432.0), vec2(92.0, -66.0), Align::Center),
        1 => (pos2(122.0 + spare * 0.1, 406.0), vec2(50.0, -40.0), Align::Min),
        2 => (pos2(56.0, 268.0), vec2(70.0, 0.0), Align::Min),
        3 => (pos2(88.0 + spare * 0.03, 130.0), vec2(60.0, 62.0), Align::Min),
        4 => (pos2(238.0 + spare * 0.22, 80.0), vec2(14.0, 86.0), Align::Center),
        5 => (pos2(middle, 52.0), vec2(0.0, 94.0), Align::Center),
        _ => return on_ring(width, 10 - position).mirrored(width),
    };
    let held = if position == 0 { pos2(middle + 40.0, 440.0) } else { face + vec2(44.0, -4.0) };
    Chair { face, front: face + reach, align, held, form: Form::Full }
}

/// The width that each of `count` chairs has in an arc.
pub(super) fn arc_column(width: f32, count: usize) -> f32 {
    ((width - 20.0) / count as f32).min(300.0)
}

fn on_arc(width: f32, index: usize, count: usize) -> Chair {
    let x = width / 2.0 + arc_column(width, count) * ((count - 1) as f32 / 2.0 - index as f32);
    let face = pos2(x, 436.0);
    Chair { face, front: pos2(x, 388.0), align: Align::Center, held: face, form: Form::Full }
}
