//! The easy bot: a beginner who plays its lowest cards first and counts nothing.

use paiyou_rules::doudizhu::{Ranks, TWO};

use super::plan::Plan;
use super::position::{Choice, Position, allied};
use crate::Luck;

pub(super) fn appeal(position: &Position, hand: Ranks, choice: Choice, luck: &mut Luck) -> i32 {
    let Some(play) = choice else { return 0 };
    let rest = hand - play.ranks;
    if rest.is_empty() {
        return 1_000;
    }
    let top = i32::from(play.top);
    let is_bomb = play.shape.is_bomb();
    let extra_plays = i32::from(Plan::of(rest).plays) + 1 - i32::from(Plan::of(hand).plays);
    let leader = position.lead.map(|(leader, _)| (leader, allied(leader, position.turn)));
    let wish = match leader {
        None => {
            let bomb_cost = if is_bomb { 30 } else { 0 };
            i32::from(play.ranks.len()) - 2 * top - 6 * extra_plays - bomb_cost
        }
        Some((_, true)) if is_bomb => -100,
        Some((_, true)) => 12 - 2 * top - 10 * extra_plays,
        Some((leader, false)) if is_bomb => 7 - i32::from(position.left[leader]) - top / 4,
        Some((_, false)) => 36 - 2 * top - 5 * extra_plays,
    };
    // Even a beginner keeps a bomb whole, and uses no 2 or joker as a kicker.
    let splits_bomb = !is_bomb && rest.with_at_least(4) != hand.with_at_least(4);
    let wastes_high = !(play.ranks - play.body()).from_rank(TWO).is_empty();
    let waste = if splits_bomb || wastes_high { 40 } else { 0 };
    wish + luck.below(5) as i32 - waste
}
