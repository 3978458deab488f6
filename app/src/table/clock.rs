//! A seat's time to move: the ring that counts down, and the player's own clock by the buttons.

use std::f32::consts::{FRAC_PI_2, TAU};

use egui::{Align2, Color32, Rect, Role, Shape, Stroke, Vec2};

use super::brush::{Brush, id};
use super::contract::Clock;
use super::layout::Slot;
use super::scene::Scene;
use crate::look::{ON_FELT, bold, size};
use crate::tr;

/// A clock turns red and ticks from here down.
pub(super) const LAST_SECONDS: f32 = 5.0;

impl Clock {
    pub(super) fn whole_seconds(self) -> u32 {
        self.seconds_left.ceil() as u32
    }

    pub(super) fn is_running_out(self) -> bool {
        self.seconds_left <= LAST_SECONDS
    }

    fn colour(self) -> Color32 {
        if self.is_running_out() { ON_FELT.alarm } else { ON_FELT.gold }
    }
}

/// It steps once a second, so that a running clock costs one repaint a second. With extra time it
/// stays full until no more than a whole turn is left.
pub(super) fn paint_ring(brush: &Brush<'_>, ring: Rect, width: f32, clock: Clock) {
    let radius = ring.width() / 2.0;
    let share = (clock.seconds_left.ceil() / clock.seconds_total.max(1.0)).clamp(0.0, 1.0);
    let point = |step: u8| {
        let angle = -FRAC_PI_2 - TAU * share * f32::from(step) / 40.0;
        brush.stage.point(ring.center() + Vec2::angled(angle) * radius)
    };
    brush.outline(ring, radius, width + 1.5, ON_FELT.sheet);
    if share > 0.0 {
        let stroke = Stroke::new(width * brush.stage.scale, clock.colour());
        brush.painter.add(Shape::line((0..=40).map(point).collect(), stroke));
    }
}

/// The player's clock and its place, while there are buttons for it to stand beside.
pub(super) fn own_clock(scene: &Scene<'_>) -> Option<(Clock, Rect)> {
    let seat = scene.around.my_seat().filter(|&seat| scene.around.waiting.contains(seat))?;
    let (_, clock) = scene.around.clocks.iter().find(|(it, _)| *it == seat)?;
    let row = scene.buttons.iter().filter(|(slot, _)| matches!(slot, Slot::Row { .. }));
    let rects = row.map(|(slot, _)| scene.layout.button(*slot));
    let first = rects.min_by(|one, other| one.left().total_cmp(&other.left()))?;
    let place = scene.layout.clock(first);
    // Then the seconds show on the player's own portrait.
    let is_covered = scene.slider.is_some() && place.intersects(scene.layout.fixtures().slider);
    (!is_covered).then_some((*clock, place))
}

pub(super) fn show_own_clock(brush: &Brush<'_>, scene: &Scene<'_>) {
    let Some((clock, rect)) = own_clock(scene) else { return };
    let seconds = clock.whole_seconds();
    brush.fill(rect, rect.width() / 2.0, ON_FELT.sheet);
    paint_ring(brush, rect.shrink(2.5), 3.0, clock);
    let words = brush.fitted(&seconds.to_string(), bold(size::LARGE), rect.width() - 12.0);
    brush.write(rect.center(), Align2::CENTER_CENTER, &words, clock.colour());
    brush.name(rect, id("clock"), Role::Timer, || tr!("table-seconds-left", count = seconds));
}
