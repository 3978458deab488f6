//! The house rules.

use serde::{Deserialize, Serialize};

use crate::Chips;

/// The house rules, which a table chooses before it deals.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct Rules {
    /// From 1 to the big blind.
    pub small_blind: Chips,
    /// Also the smallest bet.
    pub big_blind: Chips,
    /// What every seat puts in before the deal; 0 for none.
    pub ante: Chips,
    /// What a player sits down with, and rebuys to.
    pub stack: Chips,
    /// Whether a seat that runs out of chips gets more.
    pub format: Format,
    /// A sit-and-go's blinds rise after so many hands.
    pub hands_per_level: u8,
}

impl Default for Rules {
    fn default() -> Rules {
        Rules {
            small_blind: 1,
            big_blind: 2,
            ante: 0,
            stack: 200,
            format: Format::Cash,
            hands_per_level: 10,
        }
    }
}

/// How hands add up to a game.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Format {
    /// The blinds stay, players come and go, and an empty stack is bought again.
    Cash,
    /// The blinds rise, and nobody rebuys, until one seat has all the chips.
    SitAndGo,
}
