//! The house rules.

use std::ops::RangeInclusive;

use serde::{Deserialize, Serialize};

use crate::holdem::{self, Blinds, Format, Holdem};
use crate::table::MOST_CHIPS;
use crate::{BadRules, Chips, Game};

/// The least buy-in in big blinds, where the rules name none.
const USUAL_LEAST_BUY_IN: Chips = 20;

/// The house rules, which a table chooses before it deals.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default, deny_unknown_fields)]
#[non_exhaustive]
pub struct Rules {
    /// From 1 to the big blind.
    pub small_blind: Chips,
    /// Also the smallest bet.
    pub big_blind: Chips,
    /// What is put in before the deal; 0 for none.
    pub ante: Chips,
    /// Whether the big blind alone pays the ante. If not, every seat does.
    pub big_blind_ante: bool,
    /// Whether, at a cash table of three or more, the seat after the big blind posts twice that
    /// blind and acts last before the flop. A seat that this would leave all-in does not.
    pub straddle: bool,
    /// What a player first sits down with: at least a big blind.
    pub stack: Chips,
    /// From the big blind to the stack. `None` is 20 big blinds, or the stack if that is less.
    pub least_buy_in: Option<Chips>,
    /// At least the stack. `None` is the stack.
    pub most_buy_in: Option<Chips>,
    /// Whether a seat that runs out of chips can buy more.
    pub format: Format,
    /// A sit-and-go's blinds rise after so many minutes of play.
    pub level_minutes: u8,
}

impl Default for Rules {
    fn default() -> Rules {
        holdem::Rules::default().into()
    }
}

impl Rules {
    /// The stacks that a player at a cash table may buy up to.
    pub fn buy_ins(&self) -> RangeInclusive<Chips> {
        let usual_least = self.big_blind.saturating_mul(USUAL_LEAST_BUY_IN).min(self.stack);
        self.least_buy_in.unwrap_or(usual_least)..=self.most_buy_in.unwrap_or(self.stack)
    }

    /// The blinds and the ante at a sit-and-go's `level`, from 0, whoever pays that ante.
    pub(super) fn blinds_at(&self, level: u8) -> Blinds {
        holdem::Rules { ante: self.ante, ..(*self).into() }.blinds_at(level)
    }

    pub(super) fn validate(&self) -> Result<(), BadRules> {
        BadRules::unless(self.level_minutes > 0, "level_minutes", "from 1 to 255")?;
        Holdem::validate(&holdem::Rules { ante: self.ante, ..(*self).into() })?;
        BadRules::unless(self.stack >= self.big_blind, "stack", "at least the big blind")?;
        let (least, most) = self.buy_ins().into_inner();
        let least_fits = (self.big_blind..=self.stack).contains(&least);
        BadRules::unless(least_fits, "least_buy_in", "from the big blind to the stack")?;
        let most_fits = (self.stack..=MOST_CHIPS).contains(&most);
        BadRules::unless(most_fits, "most_buy_in", "from the stack to 10^12")
    }
}

/// The nearest rules. A hand of a level is taken to last a minute.
impl From<holdem::Rules> for Rules {
    fn from(rules: holdem::Rules) -> Rules {
        Rules {
            small_blind: rules.small_blind,
            big_blind: rules.big_blind,
            ante: rules.ante,
            big_blind_ante: false,
            straddle: false,
            stack: rules.stack.max(rules.big_blind),
            least_buy_in: None,
            most_buy_in: None,
            format: rules.format,
            level_minutes: rules.hands_per_level,
        }
    }
}

/// The nearest rules. They have no straddle, and no big-blind ante.
impl From<Rules> for holdem::Rules {
    fn from(rules: Rules) -> holdem::Rules {
        holdem::Rules {
            small_blind: rules.small_blind,
            big_blind: rules.big_blind,
            ante: if rules.big_blind_ante { 0 } else { rules.ante },
            stack: rules.stack,
            format: rules.format,
            hands_per_level: rules.level_minutes,
        }
    }
}
