//! The only list of games, and for each its table, house rules and rules page.

mod amounts;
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
pub(crate) mod study;
#[cfg(test)]
mod tests;
mod tractor;
mod twenty_one;
mod words;

use std::ops::RangeInclusive;
use std::sync::LazyLock;

use egui::Ui;
use paiyou_rules::FIRST_RELEASE_GAMES;
use serde_json::Value;

use self::listing::Listed;
pub use self::listing::Preset;
pub use self::rehearsal::{Rehearsal, Staging};
use crate::i18n;
use crate::table::{AnyTable, Screen};

/// Calls a generic function for each game id: `each_game!(f)` is `vec![f::<DouDizhu>(), …]`.
/// A family's later ids come after its first.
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
            $($f)::+::<paiyou_rules::holdem2::Holdem2>(),
        ])
    };
}

pub use crate::each_game;

/// One game id, whatever its types. All text is in the current language.
#[derive(Clone)]
pub struct GameEntry {
    /// What tables and records name.
    pub id: &'static str,
    /// The game as players know it. Its strings, and all that a profile keeps of it, go by this.
    pub family: &'static str,
    pub seats: RangeInclusive<u8>,
    pub default_seats: u8,
    presets: fn() -> Vec<Preset>,
    adopt_rules: fn(&Value) -> Value,
    edit_rules: fn(&mut Ui, &mut Value),
    describe_rules: fn(&Value) -> String,
    rules_page: [&'static str; 3],
    new_table: fn() -> Box<dyn AnyTable>,
    rehearse: fn(&Staging) -> Option<Rehearsal>,
}

fn entry<G: Listed>() -> GameEntry {
    GameEntry {
        id: G::ID,
        family: G::FAMILY,
        seats: G::SEATS,
        default_seats: G::DEFAULT_SEATS,
        presets: listing::presets::<G>,
        adopt_rules: listing::adopt_rules::<G>,
        edit_rules: listing::edit_rules::<G>,
        describe_rules: listing::describe_rules::<G>,
        rules_page: G::RULES_PAGE,
        new_table: || Box::new(Screen::<G>::new()),
        rehearse: Rehearsal::of::<G>,
    }
}

fn every_id() -> &'static [GameEntry] {
    static IDS: LazyLock<Vec<GameEntry>> = LazyLock::new(|| each_game!(entry));
    &IDS
}

/// The games as players know them: of each family, the id that a new table gets.
pub fn all() -> &'static [GameEntry] {
    static LATEST: LazyLock<Vec<GameEntry>> = LazyLock::new(|| {
        let firsts = every_id().iter().filter(|game| game.id == game.family);
        let latest = |first: &GameEntry| every_id().iter().rfind(|it| it.family == first.family);
        firsts.filter_map(latest).cloned().collect()
    });
    &LATEST
}

/// Exactly that id, whether or not it is its family's latest.
pub fn find(id: &str) -> Option<&'static GameEntry> {
    every_id().iter().find(|game| game.id == id)
}

/// The family of an id. One that this program does not know is a family of its own.
pub fn family_of(id: &str) -> &str {
    find(id).map_or(id, |game| game.family)
}

impl GameEntry {
    /// The frozen id of the same family, if this is not it.
    pub fn first_release(&self) -> Option<&'static GameEntry> {
        let is_frozen = |game: &&GameEntry| FIRST_RELEASE_GAMES.contains(&game.id);
        find(self.family).filter(is_frozen).filter(|first| first.id != self.id)
    }

    pub fn name(&self) -> String {
        i18n::text(&format!("{}-name", self.family))
    }

    /// One line for someone who has not played it.
    pub fn blurb(&self) -> String {
        i18n::text(&format!("{}-blurb", self.family))
    }

    /// At least one, the usual one first.
    pub fn presets(&self) -> Vec<Preset> {
        (self.presets)()
    }

    /// The nearest rules of this id to those of any id of its family; the default ones if they
    /// cannot be read or played.
    pub fn adopt_rules(&self, rules: &Value) -> Value {
        (self.adopt_rules)(rules)
    }

    /// A row for each house rule. Whatever is chosen or typed makes rules that can be played.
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
        words::describe_move(self.family, text)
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
