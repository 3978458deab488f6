//! A small network that judges each choice in a position, and the self-play that trains it.
//!
//! Sparse features → 256 → 64 → the chance of winning, and the size of a win and of a loss.
//! The first layer's sum for the position is made once; each choice adds and takes away a few rows.

#[cfg(target_arch = "x86_64")]
mod avx2;
mod inference;
mod learner;
mod menu;
mod search;
mod self_play;
#[cfg(test)]
mod tests;

pub(crate) use inference::Net;
pub(crate) use menu::{Block, Menu};
pub(crate) use search::{Mind, Past, Searchable};
pub(crate) use self_play::Course;
pub use self_play::{BadCheckpoint, Trainer};

const WIDE: usize = 256;
const NARROW: usize = 64;
const OUTPUTS: usize = 3;

/// What a choice is expected to bring, in units of the present stake.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub(crate) struct Prospect {
    pub win: f32,
    /// The mean of the points won, counting a loss as none; and the other way round.
    pub gain: f32,
    pub loss: f32,
}

impl Prospect {
    fn from_outputs([odds, if_won, if_lost]: [f32; OUTPUTS]) -> Prospect {
        let win = logistic(odds);
        Prospect { win, gain: win * (1.0 + if_won), loss: (1.0 - win) * (1.0 + if_lost) }
    }

    /// A hand that is over.
    pub(crate) fn certain(score: f32) -> Prospect {
        Prospect { win: f32::from(score > 0.0), gain: score.max(0.0), loss: (-score).max(0.0) }
    }

    /// The same, counted in a stake that is `factor` times smaller.
    pub(crate) fn scaled(self, factor: f32) -> Prospect {
        Prospect { gain: self.gain * factor, loss: self.loss * factor, ..self }
    }

    pub(crate) fn score(self) -> f32 {
        self.gain - self.loss
    }

    /// What a bot maximises: winning, with `greed` of its care going to the score instead.
    pub(crate) fn worth(self, greed: f32) -> f32 {
        (1.0 - greed) * (2.0 * self.win - 1.0) + greed * self.score()
    }
}

/// Close to `e^x`, by arithmetic alone: `f32::exp` differs between platforms.
fn exp(x: f32) -> f32 {
    let small = x.clamp(-30.0, 30.0) / 64.0;
    let root = 1.0 + small * (1.0 + small * (0.5 + small / 6.0));
    (0..6).fold(root, |power, _| power * power)
}

pub(crate) fn logistic(x: f32) -> f32 {
    1.0 / (1.0 + exp(-x))
}

/// The place of the first of the largest values; 0 if there is none.
fn best_of(values: impl IntoIterator<Item = f32>) -> usize {
    let better = |best: (usize, f32), next: (usize, f32)| if next.1 > best.1 { next } else { best };
    values.into_iter().enumerate().fold((0, f32::NEG_INFINITY), better).0
}
