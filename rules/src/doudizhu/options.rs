//! The house rules.

use serde::{Deserialize, Serialize};

/// The house rules, which a table chooses before it deals.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct Rules {
    /// How the landlord is chosen.
    pub bidding: Bidding,
    /// Which cards a triple, a plane or a four may carry.
    pub kickers: Kickers,
    /// 春天: the stake doubles if the losers play nothing but the landlord's first lead.
    pub spring: bool,
    /// Before the lead each peasant may double its own stake, and then the landlord both.
    pub doubling: bool,
}

impl Default for Rules {
    fn default() -> Rules {
        Rules { bidding: Bidding::Score, kickers: Kickers::Strict, spring: true, doubling: false }
    }
}

/// How the landlord is chosen.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Bidding {
    /// 叫分: the highest bid, from 1 to 3, takes the hole cards and sets the stake.
    Score,
    /// 抢地主: one seat calls, and each that robs it doubles the stake.
    Rob,
    /// The first seat, which is drawn by lot, is landlord.
    Random,
}

/// 带牌: which cards may go along with a triple, a plane or a four.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Kickers {
    /// None of the body's ranks, no bomb, no rocket, and no triple that would lengthen a plane.
    Strict,
    /// Any cards, so that some plays can be read in two ways.
    Loose,
}
