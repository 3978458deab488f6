//! The end of a hand: its sound, and when its result sheet opens.

use egui::Context;
use paiyou_rules::{Outcome, Seat};

use crate::sound::Sound;

const FADE_SECONDS: f32 = 0.2;

/// How the result sheet stands in this frame.
#[derive(Clone, Copy)]
pub(super) enum SheetState {
    /// The last cards are still in sight, and it is about to open.
    Due,
    Open {
        opacity: f32,
    },
    Folded,
}

/// What has been seen of a finished hand.
#[derive(Clone, Copy)]
pub(super) enum Ending {
    /// The sheet opens at this time.
    OpensAt(f64),
    Open,
    Folded,
}

impl Ending {
    /// Asks for the repaints that the opening needs. `pace` multiplies its length.
    pub(super) fn sheet(self, ctx: &Context, now: f64, pace: f32) -> SheetState {
        let open_for = match self {
            Ending::OpensAt(time) => (now - time) as f32,
            Ending::Open => f32::INFINITY,
            Ending::Folded => return SheetState::Folded,
        };
        if open_for < 0.0 {
            ctx.request_repaint_after_secs(-open_for);
            SheetState::Due
        } else if open_for < FADE_SECONDS * pace {
            ctx.request_repaint();
            SheetState::Open { opacity: (open_for / (FADE_SECONDS * pace)).max(0.01) }
        } else {
            SheetState::Open { opacity: 1.0 }
        }
    }
}

/// What `seat` hears. Breaking even is silent.
pub(super) fn sound(outcome: &Outcome, seat: Seat) -> Option<Sound> {
    if outcome.winners.contains(seat) {
        Some(Sound::Win)
    } else if outcome.scores.get(usize::from(seat)).is_some_and(|score| *score != 0) {
        Some(Sound::Loss)
    } else {
        None
    }
}
