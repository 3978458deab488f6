//! Big Two's bots.

mod features;
mod normal;
mod plan;
mod playout;
mod position;

use std::cmp::Reverse;

use paiyou_rules::Game;
use paiyou_rules::bigtwo::{BigTwo, Move, View};

use self::plan::Planner;
use self::playout::Playout;
use self::position::Position;
use crate::net::HAS_WEIGHTS;
use crate::net::Search;
use crate::{Bot, Effort, Estimate, Level, Luck};

/// What a point of the normal bot's appeal is worth to the expert.
const TIE_BREAK: f32 = 0.00005;

impl Bot for BigTwo {
    fn choose(view: &View, level: Level, seed: u64, effort: Effort) -> Option<Move> {
        let mut luck = Luck::new(seed);
        match level {
            Level::Random => luck.pick(&view.moves()),
            _ => ranked(view, level, &mut luck, effort).first().copied(),
        }
    }

    fn hints(view: &View, level: Level) -> Vec<Move> {
        let mut moves = ranked(view, level, &mut Luck::new(0), Effort::FULL);
        if moves.len() > 1 {
            moves.retain(|&mv| mv != Move::Pass);
        }
        moves
    }

    fn estimate(view: &View, mv: &Move, seed: u64) -> Option<Estimate> {
        if !HAS_WEIGHTS || Self::check(view, mv).is_err() {
            return None;
        }
        let choice = if let Move::Play(cards) = *mv { view.read(cards) } else { None };
        let (position, past) = Position::of(&view.table);
        let deal = |luck: &mut Luck| position.imagine(view.hand, luck);
        let mut search = Search::new(Playout::new(position.rules));
        let chance = search.win_chance((position, &past), deal, choice, &mut Luck::new(seed));
        chance.map(Estimate::WinChance)
    }
}

/// All that the seat may do, best first.
fn ranked(view: &View, level: Level, luck: &mut Luck, effort: Effort) -> Vec<Move> {
    if !view.is_my_turn() {
        return Vec::new();
    }
    let (position, past) = Position::of(&view.table);
    let hand = view.hand;
    let mut choices = Vec::new();
    let mut planner = Planner::new(position.rules);
    let mut appeal = |choice| normal::appeal(&position, hand, choice, &mut planner);
    position.list(hand, &mut choices);
    match level {
        Level::Expert if HAS_WEIGHTS => {
            let tie_break = |choice| TIE_BREAK * appeal(choice).max(-100) as f32;
            let mut search = Search::new(Playout::new(position.rules));
            choices = search.ranked(
                (position, &past),
                |luck| position.imagine(hand, luck),
                tie_break,
                luck,
                effort,
            );
        }
        Level::Easy => {
            choices.sort_by_cached_key(|&it| Reverse(normal::easy_appeal(hand, it, luck)))
        }
        _ => choices.sort_by_cached_key(|&choice| Reverse(appeal(choice))),
    }
    choices.iter().map(|choice| choice.map_or(Move::Pass, |play| Move::Play(play.cards))).collect()
}
