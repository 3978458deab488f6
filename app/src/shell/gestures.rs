//! One gesture is one action: once a press has changed the page or the dialog, the rest of its
//! gesture does not reach what has come up in that place.

use egui::{Context, Event, Id, Key, Plugin, PointerButton, Pos2, RawInput};

/// Windows's usual limit for a double click.
const DOUBLE_CLICK_SECONDS: f64 = 0.5;
/// Wide enough for a finger.
const DOUBLE_CLICK_POINTS: f32 = 12.0;
/// The keys that press buttons, and repeat while they are held.
const ACTING_KEYS: [Key; 3] = [Key::Enter, Key::Space, Key::Escape];

#[derive(Clone, Copy)]
struct Press {
    place: Pos2,
    time: f64,
    /// What showed when its gesture began.
    screen: u64,
}

/// Takes events out before egui sees them, so no widget needs to know.
#[derive(Default)]
struct Guard {
    shown: Option<Id>,
    /// Counts the changes of what shows.
    screen: u64,
    last_press: Option<Press>,
    drops_release: bool,
    /// The key that last went down, and what showed then.
    last_key: Option<(Key, u64)>,
}

/// Call it in every frame, with a value that differs between pages and between dialogs.
pub(super) fn note_screen(ctx: &Context, shown: Id) {
    let guard = ctx.plugin_or_default::<Guard>();
    let mut guard = guard.lock();
    if guard.shown != Some(shown) {
        guard.shown = Some(shown);
        guard.screen += 1;
    }
}

impl Guard {
    fn admits_press(&mut self, place: Pos2, time: f64) -> bool {
        let earlier = self.last_press.filter(|earlier| {
            time - earlier.time < DOUBLE_CLICK_SECONDS
                && earlier.place.distance(place) < DOUBLE_CLICK_POINTS
        });
        let screen = earlier.map_or(self.screen, |earlier| earlier.screen);
        self.last_press = Some(Press { place, time, screen });
        self.drops_release = screen != self.screen;
        !self.drops_release
    }

    fn admits_key(&mut self, key: Key, is_held: bool) -> bool {
        if !is_held {
            self.last_key = Some((key, self.screen));
        }
        self.last_key == Some((key, self.screen))
    }
}

impl Plugin for Guard {
    fn debug_name(&self) -> &'static str {
        "gestures"
    }

    fn input_hook(&mut self, ctx: &Context, input: &mut RawInput) {
        let predicted = ctx.input(|last| last.time) + f64::from(input.predicted_dt);
        let time = input.time.unwrap_or(predicted);
        let mut held = ctx.input(|last| last.keys_down.clone());
        input.events.retain(|event| match *event {
            Event::PointerButton { button: PointerButton::Primary, pressed: true, pos, .. } => {
                self.admits_press(pos, time)
            }
            Event::PointerButton { button: PointerButton::Primary, pressed: false, .. } => {
                !std::mem::take(&mut self.drops_release)
            }
            Event::Key { key, pressed: true, .. } if ACTING_KEYS.contains(&key) => {
                self.admits_key(key, held.contains(&key))
            }
            Event::Key { key, pressed: false, .. } => {
                held.remove(&key);
                true
            }
            _ => true,
        });
    }
}
