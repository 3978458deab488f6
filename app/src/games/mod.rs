//! The only list of games, and for each its table, house rules and rules page.

mod amounts;
mod bigtwo;
mod blackjack;
mod climbing;
mod doudizhu;
mod duel21;
mod entry;
mod fishing;
mod gongzhu;
mod guandan;
mod holdem;
mod house_rules;
mod ids;
mod listing;
mod paodekuai;
mod rehearsal;
mod rules_page;
pub(crate) mod shelf;
pub(crate) mod study;
#[cfg(test)]
mod tests;
mod tractor;
mod twenty_one;
mod words;

use std::sync::LazyLock;

use paiyou_netcode::protocol::Setup;

pub use self::entry::GameEntry;
use self::entry::entry;
pub use self::listing::Preset;
pub use self::rehearsal::{Rehearsal, Staging};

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
            $($f)::+::<paiyou_rules::guandan::Guandan>(),
            $($f)::+::<paiyou_rules::paodekuai::PaoDeKuai>(),
            $($f)::+::<paiyou_rules::gongzhu::GongZhu>(),
            $($f)::+::<paiyou_rules::holdem2::Holdem2>(),
            $($f)::+::<paiyou_rules::tractor2::Tractor2>(),
            $($f)::+::<paiyou_rules::doudizhu2::DouDizhu2>(),
            $($f)::+::<paiyou_rules::bigtwo2::BigTwo2>(),
        ])
    };
}

pub use crate::each_game;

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

/// A table's game and its house rules, in one line; `None` for a game that this version lacks.
pub(crate) fn describe(setup: &Setup) -> Option<String> {
    let game = find(&setup.game)?;
    let rules = game.describe_rules(&serde_json::from_str(&setup.rules).unwrap_or_default());
    Some(format!("{} · {rules}", game.name()))
}

/// The family of an id. One that this program does not know is a family of its own.
pub fn family_of(id: &str) -> &str {
    find(id).map_or(id, |game| game.family)
}
