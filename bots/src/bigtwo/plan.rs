//! Splits a hand into the plays that would empty it most easily.

use paiyou_rules::CardSet;
use paiyou_rules::bigtwo::{Play, Rules, Shape, for_each_play};
use paiyou_rules::doudizhu::{Ranks, TWO};

use crate::memo::Memo;

/// What a play costs, by rank, in tenths of a turn: a low one needs the lead and gives it away,
/// while a high one wins it back.
const SINGLE: [i16; 13] = [14, 13, 12, 12, 11, 10, 9, 8, 7, 5, 3, 0, -8];
const PAIR: [i16; 13] = [13, 12, 11, 10, 9, 8, 7, 5, 4, 2, -1, -5, -16];
const TRIPLE: [i16; 13] = [7, 7, 6, 6, 5, 5, 4, 3, 2, 1, 0, -4, -24];

/// The best that any split of a hand achieves, each measure by itself.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(super) struct Plan {
    pub cost: i16,
    pub plays: u8,
    /// Singles below the 2 that fit in no other play.
    pub loose: u8,
    /// The highest five-card shape that it can make: 1 for a straight and so on, or 0.
    pub five: u8,
}

pub(super) struct Planner {
    rules: Rules,
    known: Memo<Plan>,
}

impl Planner {
    pub(super) fn new(rules: Rules) -> Planner {
        Planner { rules, known: Memo::new() }
    }

    pub(super) fn plan(&mut self, hand: CardSet) -> Plan {
        if let Some(plan) = self.known.get(hand.bits()) {
            return plan;
        }
        let mut best = by_ranks(Ranks::of(hand));
        let rules = self.rules;
        let below_all_fives =
            Play { cards: CardSet::from_bits(0b11111), shape: Shape::Triple, height: 0 };
        for_each_play(hand, Some(below_all_fives), &rules, |five| {
            let rest = self.plan(hand - five.cards);
            let class = five.shape as u8 - Shape::Triple as u8;
            best.cost =
                best.cost.min(rest.cost + 10 - 3 * i16::from(class) - i16::from(five.height / 13));
            best.plays = best.plays.min(rest.plays + 1);
            best.loose = best.loose.min(rest.loose);
            best.five = best.five.max(class);
        });
        self.known.put(hand.bits(), best);
        best
    }
}

fn by_ranks(hand: Ranks) -> Plan {
    let cost = |rank: u8| match (hand.count(rank), usize::from(rank)) {
        (1, rank) => SINGLE[rank],
        (2, rank) => PAIR[rank],
        (3, rank) => TRIPLE[rank],
        (_, rank) => 2 * PAIR[rank],
    };
    Plan {
        cost: hand.iter().map(cost).sum(),
        plays: hand.with_at_least(1).len() + hand.with_at_least(4).len(),
        loose: hand.with_exactly(1).below(TWO).len(),
        five: 0,
    }
}
