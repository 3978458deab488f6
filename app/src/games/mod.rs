//! The only list of games, and for each its table, house rules and rules page.

mod bigtwo;
mod blackjack;
mod doudizhu;
mod duel21;
mod fishing;
mod holdem;
mod house_rules;
mod listing;
mod rehearsal;
mod rules_page;
#[cfg(test)]
mod tests;
mod tractor;
mod twenty_one;
mod words;

use std::ops::RangeInclusive;
use std::sync::LazyLock;

use egui::Ui;
use serde_json::Value;

use self::listing::Listed;
pub use self::listing::Preset;
pub use self::rehearsal::{Rehearsal, Staging};
use crate::i18n;
use crate::table::{AnyTable, Screen};

/// Calls a generic function for each game: `each_game!(f)` is `vec![f::<DouDizhu>(), …]`.
#[macro_export]
macro_rules! each_game {
    ($($f:ident)::+) => {
        Vec::from([
            $($f)::+::<paiyou_rules::doudizhu::DouDizhu>(),
            $($f)::+::<paiyou_rules::bigtwo::BigTwo>(),
            $($f)::+::<paiyou_rules::tractor::Tractor>(),
            $($f)::+::<paiyou_rules::holdem::Holdem>(),
            $($f)::+::<paiyou_rules::blackjack::Blackjack>(),
            $($f)::+::<paiyou_rules::duel21::Duel21>(),
            $($f)::+::<paiyou_rules::fishing::Fishing>(),
        ])
    };
}

pub use crate::each_game;

/// One game, whatever its types. All text is in the current language.
pub struct GameEntry {
    pub id: &'static str,
    pub seats: RangeInclusive<u8>,
    pub default_seats: u8,
    presets: fn() -> Vec<Preset>,
    edit_rules: fn(&mut Ui, &mut Value),
    describe_rules: fn(&Value) -> String,
    rules_page: [&'static str; 3],
    new_table: fn() -> Box<dyn AnyTable>,
    rehearse: fn(&Staging) -> Option<Rehearsal>,
}

fn entry<G: Listed>() -> GameEntry {
    GameEntry {
        id: G::ID,
        seats: G::SEATS,
        default_seats: G::DEFAULT_SEATS,
        presets: listing::presets::<G>,
        edit_rules: listing::edit_rules::<G>,
        describe_rules: listing::describe_rules::<G>,
        rules_page: G::RULES_PAGE,
        new_table: || Box::new(Screen::<G>::new()),
        rehearse: Rehearsal::of::<G>,
    }
}

pub fn all() -> &'static [GameEntry] {
    static ALL: LazyLock<Vec<GameEntry>> = LazyLock::new(|| each_game!(entry));
    &ALL
}

pub fn find(id: &str) -> Option<&'static GameEntry> {
    all().iter().find(|game| game.id == id)
}

impl GameEntry {
    pub fn name(&self) -> String {
        i18n::text(&format!("{}-name", self.id))
    }

    /// One line for someone who has not played it.
    pub fn blurb(&self) -> String {
        i18n::text(&format!("{}-blurb", self.id))
    }

    /// At least one, the usual one first.
    pub fn presets(&self) -> Vec<Preset> {
        (self.presets)()
    }

    /// A row of choices for each house rule. Any choices make rules that can be played.
    pub fn edit_rules(&self, ui: &mut Ui, rules: &mut Value) {
        (self.edit_rules)(ui, rules);
    }

    /// The house rules in a line, such as "Bid 1 to 3 · Doubling".
    pub fn describe_rules(&self, rules: &Value) -> String {
        (self.describe_rules)(rules)
    }

    /// The whole page; put it in a scroll area.
    pub fn show_rules_page(&self, ui: &mut Ui) {
        rules_page::show(ui, self.rules_page[i18n::language() as usize]);
    }

    /// A move in the referee's notation, in words.
    pub fn describe_move(&self, text: &str) -> String {
        words::describe_move(self.id, text)
    }

    pub fn new_table(&self) -> Box<dyn AnyTable> {
        (self.new_table)()
    }

    /// A dealt hand at a table of bots; `None` if these rules and seats cannot be played.
    pub fn rehearse(&self, rules: &Value, seats: u8, seed: u64) -> Option<Rehearsal> {
        self.rehearse_from(&Staging { rules: rules.clone(), seats, seed, ..Staging::default() })
    }

    pub fn rehearse_from(&self, staging: &Staging) -> Option<Rehearsal> {
        (self.rehearse)(staging)
    }
}
