//! One gesture is one move.
//!
//! The host answers a move sooner than the second click of a double click arrives, so that click
//! would press a button of the next decision. A key that bounces or is held does the same.

use egui::{Event, InputState, Key, PointerButton, Pos2};

use super::actions::Act;

/// The usual double-click time of Windows. egui's own is shorter.
const DOUBLE_CLICK_SECONDS: f64 = 0.5;
/// How far a hand strays between two clicks, in points. A click further off is a new one at once.
const DOUBLE_CLICK_REACH: f32 = 10.0;

#[derive(Clone, Copy)]
enum Stroke {
    Click(PointerButton, Pos2),
    Key(Key),
}

impl Stroke {
    fn is_like(self, other: Stroke) -> bool {
        match (self, other) {
            (Stroke::Click(button, at), Stroke::Click(other_button, other_at)) => {
                button == other_button && at.distance(other_at) <= DOUBLE_CLICK_REACH
            }
            (Stroke::Key(key), Stroke::Key(other_key)) => key == other_key,
            _ => false,
        }
    }
}

/// Tells a new click or key from the repeat of the last one.
#[derive(Default)]
pub(super) struct Gestures {
    /// The last stroke that counted, and its time.
    last: Option<(Stroke, f64)>,
    /// Whether it did nothing but step, as Hint and the slider's + do, and so may be repeated.
    may_repeat: bool,
    /// Whether the pointer's button, when it went down, was the second of a double click.
    is_second_press: bool,
}

impl Gestures {
    /// Takes out of this frame's `acts` whatever only a repeat asked for.
    pub(super) fn drop_repeats(&mut self, input: &InputState, acts: &mut Vec<Act>) {
        let mut is_new = false;
        let mut repeated = None;
        // The raw events include those that a dialog over the table has taken.
        for event in &input.raw.events {
            let Some((stroke, is_repeat)) = self.read(event, input.time) else { continue };
            if is_repeat {
                repeated = Some(stroke);
            } else {
                is_new = true;
                self.last = Some((stroke, input.time));
            }
        }
        if is_new {
            self.may_repeat = !acts.is_empty() && acts.iter().all(Act::is_step);
        } else if let Some(stroke) = repeated {
            acts.retain(|act| self.may_repeat && act.is_step());
            if !acts.is_empty() {
                self.last = Some((stroke, input.time));
            }
        }
    }

    /// The last gesture has come to a move after all, as Hint does when it can only pass.
    pub(super) fn finish(&mut self) {
        self.may_repeat = false;
    }

    /// The stroke that `event` completes, and whether it repeats the last.
    fn read(&mut self, event: &Event, now: f64) -> Option<(Stroke, bool)> {
        match *event {
            Event::PointerButton { button, pos, pressed: true, .. } => {
                self.is_second_press = self.repeats_last(Stroke::Click(button, pos), now);
                None
            }
            Event::PointerButton { button, pos, pressed: false, .. } => {
                Some((Stroke::Click(button, pos), self.is_second_press))
            }
            Event::Key { key, pressed: true, repeat: is_held, .. } => {
                Some((Stroke::Key(key), is_held || self.repeats_last(Stroke::Key(key), now)))
            }
            _ => None,
        }
    }

    fn repeats_last(&self, stroke: Stroke, now: f64) -> bool {
        self.last.is_some_and(|(last, at)| stroke.is_like(last) && now - at < DOUBLE_CLICK_SECONDS)
    }
}
