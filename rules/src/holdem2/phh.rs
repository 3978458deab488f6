//! A hand in the Poker Hand History format.

use super::Holdem2;
use crate::Record;
use crate::holdem::{self, Forced, write_phh};

/// As [`holdem::phh`], for a record of either id.
///
/// Dead chips are written as antes, as far as they were paid. So it is also `None` where there are
/// some, and a seat is short of the ante that all pay.
pub fn phh(record: &Record, names: &[String]) -> Option<String> {
    holdem::phh(record, names).or_else(|| write_phh(record, names, forced_bets))
}

fn forced_bets(game: &Holdem2) -> Option<Forced> {
    let table = &game.base.table;
    let posts = &game.posts;
    let is_short_of_ante = table.players.iter().any(|player| player.staked < table.blinds.ante);
    if posts.dead_chips() > 0 && is_short_of_ante {
        return None;
    }
    let mut forced = Forced::antes_of(table);
    let before_first = if table.seats() == 2 { posts.big_blind } else { table.button };
    for (place, seat) in table.round_from(before_first).enumerate() {
        let live = posts.live(seat, table.blinds) as i64;
        forced.blinds[place] = if posts.latecomers.contains(seat) { -live } else { live };
        forced.antes[place] += posts.dead[usize::from(seat)];
    }
    Some(forced)
}
