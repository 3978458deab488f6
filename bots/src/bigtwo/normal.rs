//! The normal bot, which keeps the hand that is easiest to play out, and the easy one.

use paiyou_rules::CardSet;
use paiyou_rules::bigtwo::{Play, Shape, power};
use paiyou_rules::doudizhu::Ranks;

use super::plan::Planner;
use super::position::{Choice, Position};
use crate::Luck;

const WINS_NOW: i32 = 10_000;
const WINS_SURELY: i32 = 1_000;

/// Roughly how many of the `unseen` cards' plays beat `play`: cards for a single, else ranks.
pub(super) fn beaters(play: Play, unseen: CardSet) -> u8 {
    let ranks = Ranks::of(unseen);
    let rank = play.height / 4;
    match play.shape {
        Shape::Single => unseen.iter().filter(|&card| power(card) > play.height).count() as u8,
        Shape::Pair => {
            ranks.with_at_least(2).from_rank(rank + u8::from(play.height % 4 == 3)).len()
        }
        Shape::Triple | Shape::FullHouse => ranks.with_at_least(3).from_rank(rank).len(),
        Shape::Straight | Shape::Flush => unseen.len() as u8 / 5,
        Shape::FourAndOne | Shape::StraightFlush => 0,
    }
}

/// How much the seat in turn likes a choice, in tenths of a turn.
pub(super) fn appeal(
    position: &Position,
    hand: CardSet,
    choice: Choice,
    planner: &mut Planner,
) -> i32 {
    let Some(play) = choice else { return 0 };
    let size = play.cards.len() as u8;
    let height = i32::from(play.height);
    let plan = planner.plan(hand - play.cards);
    let gain = i32::from(planner.plan(hand).cost - plan.cost);
    let holds = beaters(play, position.unseen(hand)) == 0
        || position.others().all(|seat| position.left[seat] < size);
    let finish = match plan.plays {
        0 => WINS_NOW,
        1 if holds => WINS_SURELY,
        _ => 0,
    };
    let blocks = size == 1 && position.fewest_left() == 1;
    finish
        + match position.lead {
            None if blocks => 2 * height - 200,
            None => 2 * gain + 10 * i32::from(size) - height / 8 - 2 * i32::from(plan.plays),
            Some(_) if blocks => 20 + 2 * height,
            Some(_) => {
                let urgency = if position.fewest_left() <= 3 {
                    24
                } else if hand.len() >= 8 {
                    12
                } else {
                    4
                };
                gain + urgency + i32::from(size) + if holds { 7 } else { 0 }
            }
        }
}

/// A beginner sheds its lowest cards whenever it can, and plans no further than its pairs.
pub(super) fn easy_appeal(hand: CardSet, choice: Choice, luck: &mut Luck) -> i32 {
    let Some(play) = choice else { return 0 };
    let ranks = Ranks::of(play.cards);
    let rest = Ranks::of(hand - play.cards);
    let splits_a_set = play.cards.len() < 5 && ranks.apart_from(rest) != ranks;
    let waste = if splits_a_set { 8 } else { 0 };
    let lowest = play.cards.iter().map(power).min().unwrap_or(0);
    let out = if rest.is_empty() { 1_000 } else { 0 };
    out + 70 + 3 * play.cards.len() as i32 - i32::from(lowest) - waste + luck.below(8) as i32
}
