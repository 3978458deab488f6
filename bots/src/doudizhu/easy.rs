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
    let splits_bomb = !play.shape.is_bomb()
        && hand.with_at_least(4).apart_from(play.ranks) != hand.with_at_least(4);
    let wastes_high = !(play.ranks - play.body()).from_rank(TWO).is_empty();
    let extra_plays = i32::from(Plan::of(rest).plays) + 1 - i32::from(Plan::of(hand).plays);
    let whim = luck.below(5) as i32;
    whim - 40 * i32::from(splits_bomb || wastes_high)
        + match position.lead {
            None => {
                i32::from(play.ranks.len())
                    - 2 * top
                    - 6 * extra_plays
                    - 30 * i32::from(play.shape.is_bomb())
            }
            Some((leader, _)) if allied(leader, position.turn) => {
                if play.shape.is_bomb() {
                    -100
                } else {
                    12 - 2 * top - 10 * extra_plays
                }
            }
            Some((leader, _)) if play.shape.is_bomb() => {
                7 - i32::from(position.left[leader]) - top / 4
            }
            Some(_) => 36 - 2 * top - 5 * extra_plays,
        }
}
