//! Big Two's bots.

mod features;
mod normal;
mod plan;
mod playout;
mod position;

use std::cmp::Reverse;

use paiyou_rules::bigtwo::{BigTwo, Move, View};

use self::plan::Planner;
use self::position::Position;
use crate::{Bot, Effort, Level, Luck};

impl Bot for BigTwo {
    fn choose(view: &View, level: Level, seed: u64, _: Effort) -> Option<Move> {
        let mut luck = Luck::new(seed);
        match level {
            Level::Random => luck.pick(&view.moves()),
            _ => ranked(view, level, &mut luck).first().copied(),
        }
    }

    fn hints(view: &View, level: Level) -> Vec<Move> {
        let mut moves = ranked(view, level, &mut Luck::new(0));
        if moves.len() > 1 {
            moves.retain(|&mv| mv != Move::Pass);
        }
        moves
    }
}

/// All that the seat may do, best first.
fn ranked(view: &View, level: Level, luck: &mut Luck) -> Vec<Move> {
    let (position, hand) = (Position::of(&view.table), view.hand);
    let (mut choices, mut planner) = (Vec::new(), Planner::new(position.rules));
    if view.is_my_turn() {
        position.list(hand, &mut choices);
    }
    choices.sort_by_cached_key(|&choice| match level {
        Level::Easy => Reverse(normal::easy_appeal(hand, choice, luck)),
        _ => Reverse(normal::appeal(&position, hand, choice, &mut planner)),
    });
    choices.iter().map(|choice| choice.map_or(Move::Pass, |play| Move::Play(play.cards))).collect()
}
