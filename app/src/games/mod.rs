//! The only list of games, and for each its table, house rules and rules page.

mod bigtwo;
mod blackjack;
mod doudizhu;
mod duel21;
mod fishing;
mod holdem;
mod house_rules;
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

use self::house_rules::{HouseRule, with_defaults};
pub use self::rehearsal::{Rehearsal, Staging};
use crate::i18n;
use crate::table::{AnyTable, Screen, Staged};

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

/// A game as the lobby offers it. Its strings start with its id.
trait Listed: Staged {
    /// The first is named in every description of the rules; the others where they are unusual.
    const HOUSE_RULES: &[HouseRule] = &[];
    /// A name, the JSON of the rules and the number of seats. The first is the usual one.
    const PRESETS: &[(&str, &str, u8)];
    /// Markdown, in the order of [`i18n::Language::ALL`].
    const RULES_PAGE: [&str; 3];
}

macro_rules! pages_of {
    ($id:literal) => {
        [
            include_str!(concat!(env!("CARGO_MANIFEST_DIR"), "/../docs/rules/zh-CN/", $id, ".md")),
            include_str!(concat!(env!("CARGO_MANIFEST_DIR"), "/../docs/rules/zh-TW/", $id, ".md")),
            include_str!(concat!(env!("CARGO_MANIFEST_DIR"), "/../docs/rules/en/", $id, ".md")),
        ]
    };
}
use pages_of;

/// A usual way to play.
#[derive(Clone, Debug, PartialEq)]
pub struct Preset {
    pub name: String,
    /// With every option spelt out.
    pub rules: Value,
    pub seats: u8,
}

/// One game, whatever its types. All text is in the current language.
pub struct GameEntry {
    pub id: &'static str,
    pub seats: RangeInclusive<u8>,
    pub default_seats: u8,
    house_rules: &'static [HouseRule],
    presets: &'static [(&'static str, &'static str, u8)],
    rules_page: [&'static str; 3],
    defaults: Value,
    new_table: fn() -> Box<dyn AnyTable>,
    rehearse: fn(&Staging) -> Option<Rehearsal>,
}

fn entry<G: Listed>() -> GameEntry {
    GameEntry {
        id: G::ID,
        seats: G::SEATS,
        default_seats: G::DEFAULT_SEATS,
        house_rules: G::HOUSE_RULES,
        presets: G::PRESETS,
        rules_page: G::RULES_PAGE,
        defaults: serde_json::to_value(G::Rules::default()).unwrap_or_default(),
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
        let preset = |&(name, rules, seats): &(&str, &str, u8)| Preset {
            name: i18n::text(&format!("{}-preset-{name}", self.id)),
            rules: with_defaults(&self.defaults, &serde_json::from_str(rules).unwrap_or_default()),
            seats,
        };
        self.presets.iter().map(preset).collect()
    }

    /// A row of choices for each house rule. Any choices make rules that can be played.
    pub fn edit_rules(&self, ui: &mut Ui, rules: &mut Value) {
        let mut whole = with_defaults(&self.defaults, rules);
        if house_rules::edit(ui, self.id, self.house_rules, &mut whole) {
            *rules = whole;
        }
    }

    /// The house rules in a line, such as "Bid 1 to 3 · Doubling".
    pub fn describe_rules(&self, rules: &Value) -> String {
        house_rules::describe(
            self.id,
            self.house_rules,
            &with_defaults(&self.defaults, rules),
            &self.defaults,
        )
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
