//! What every game's computer player provides.

use paiyou_rules::Game;
use serde::{Deserialize, Serialize};

use crate::Estimate;

/// How well a bot plays. `docs/bots.md` has each level's method and strength.
#[derive(
    Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, strum::EnumString, strum::Display,
)]
#[serde(rename_all = "kebab-case")]
#[strum(serialize_all = "kebab-case")]
pub enum Level {
    /// Uniform over the legal moves. For measuring; the window does not offer it.
    Random,
    /// Makes a beginner's mistakes.
    Easy,
    /// Follows sound rules of thumb.
    Normal,
    /// The strongest, and the only one whose thinking depends on an [`Effort`].
    Expert,
}

/// The share of its full budget that a bot may spend. Budgets are counted in steps, not in time,
/// so the same seed gives the same move on every machine.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Effort {
    percent: u8,
}

impl Effort {
    /// The whole budget, as the referee and Hint use.
    pub const FULL: Effort = Effort { percent: 100 };

    /// So many hundredths of the budget. More than 100 counts as 100.
    pub fn percent(percent: u8) -> Effort {
        Effort { percent: percent.min(100) }
    }

    /// That share of `steps`, rounded down.
    pub fn of(self, steps: usize) -> usize {
        steps * usize::from(self.percent) / 100
    }
}

/// The computer players of a game.
pub trait Bot: Game {
    /// A legal move for the view's seat. `None` if it may not act, or need not and would rather not.
    fn choose(view: &Self::View, level: Level, seed: u64, effort: Effort) -> Option<Self::Move>;

    /// What Hint steps through, best first, starting with `level`'s own choice where that is a play.
    fn hints(view: &Self::View, level: Level) -> Vec<Self::Move> {
        Self::choose(view, level, 0, Effort::FULL).into_iter().collect()
    }

    /// What the expert expects if the view's seat makes `mv`. One `seed` imagines the same deals
    /// for every move, so that their estimates compare. `None` for a move that is not legal, and
    /// where the expert goes by a rule and not by a figure.
    fn estimate(_view: &Self::View, _mv: &Self::Move, _seed: u64) -> Option<Estimate> {
        None
    }
}
