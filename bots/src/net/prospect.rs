//! What the network says of a choice.

use super::maths::logistic;
use super::shape::OUTPUTS;

/// What a choice is expected to bring, in units of the present stake.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub(crate) struct Prospect {
    pub win: f32,
    /// The mean of the points won, counting a loss as none; and the other way round.
    pub gain: f32,
    pub loss: f32,
}

impl Prospect {
    pub(super) fn from_outputs([odds, if_won, if_lost]: [f32; OUTPUTS]) -> Prospect {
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

    /// What a bot maximises: the chance of winning and the score, mixed by `score_weight`.
    pub(crate) fn worth(self, score_weight: f32) -> f32 {
        (1.0 - score_weight) * (2.0 * self.win - 1.0) + score_weight * self.score()
    }
}
