//! Splits a hand into the plays that would empty it most easily.

use paiyou_rules::doudizhu::{ACE, Ranks, TWO};

use crate::memo::Memo;

/// What a play costs, by rank, in tenths of a turn: a low one needs the lead and gives it away,
/// while a high one wins it back.
const SINGLE: [i16; 15] = [12, 12, 11, 11, 10, 10, 9, 8, 7, 6, 4, 2, -4, -7, -11];
const PAIR: [i16; 13] = [12, 11, 11, 10, 9, 8, 7, 6, 4, 3, 1, -2, -9];
const TRIPLE: [i16; 13] = [9, 9, 8, 8, 7, 6, 5, 4, 3, 2, 0, -3, -13];
const BOMB: i16 = -14;
const ROCKET: i16 = -21;

/// The width and the fewest links of a straight, a pair chain and a plane.
const CHAINS: [(u8, u8); 3] = [(1, 5), (2, 3), (3, 2)];

/// The best that any split of a hand achieves, each measure by itself.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(super) struct Plan {
    pub cost: i16,
    pub plays: u8,
    /// Singles below the ace that fit in no other play.
    pub loose: u8,
}

impl Plan {
    pub(super) fn of(hand: Ranks) -> Plan {
        with_chains(hand, 0, 0)
    }
}

/// Tries each chain that starts at `floor` or above. Planes so far can carry `wings` kickers.
fn with_chains(hand: Ranks, floor: u8, wings: u8) -> Plan {
    let mut best = without_chains(hand, wings);
    for (width, fewest) in CHAINS {
        for first_top in hand.from_rank(floor).run_tops(width, fewest).iter() {
            let bottom = first_top + 1 - fewest;
            for top in (first_top..TWO).take_while(|&top| hand.count(top) >= width) {
                let links = top + 1 - bottom;
                let rest = hand - Ranks::run(top, links).times(width);
                let rest = with_chains(rest, bottom, wings + if width == 3 { links } else { 0 });
                best.cost = best.cost.min(rest.cost + chain_cost(top, links * width));
                best.plays = best.plays.min(rest.plays + 1);
                best.loose = best.loose.min(rest.loose);
            }
        }
    }
    best
}

fn chain_cost(top: u8, cards: u8) -> i16 {
    (i16::from(ACE - top) + 7 - i16::from(cards)).clamp(0, 8)
}

fn without_chains(mut hand: Ranks, wings: u8) -> Plan {
    let mut plan = Plan::default();
    if hand.includes(Ranks::JOKERS) {
        hand = hand - Ranks::JOKERS;
        plan.cost = ROCKET;
        plan.plays = 1;
    }
    let [mut singles, mut pairs, triples, fours] = [1, 2, 3, 4].map(|n| hand.with_exactly(n));
    let kickers = triples.len() + wings;
    plan.plays += triples.len() + fours.len() + (singles + pairs).len().saturating_sub(kickers);
    let cost = |costs: &[i16], rank: u8| costs[usize::from(rank)];
    for _ in 0..kickers {
        let single = singles.lowest().map_or(0, |rank| cost(&SINGLE, rank));
        let pair = pairs.lowest().map_or(0, |rank| cost(&PAIR, rank));
        let spent = if single >= pair { &mut singles } else { &mut pairs };
        match spent.lowest() {
            Some(rank) if single.max(pair) > 0 => *spent = spent.from_rank(rank + 1),
            _ => break,
        }
    }
    let total = |costs, ranks: Ranks| ranks.iter().map(|rank| cost(costs, rank)).sum::<i16>();
    plan.cost += total(&SINGLE, singles) + total(&PAIR, pairs) + total(&TRIPLE, triples);
    plan.cost += BOMB * i16::from(fours.len()) - 5 * i16::from(fours.count(TWO));
    plan.loose = singles.below(ACE).len();
    plan
}

pub(super) struct Planner(Memo<Plan>);

impl Planner {
    pub(super) fn new() -> Planner {
        Planner(Memo::new())
    }

    pub(super) fn plan(&mut self, hand: Ranks) -> Plan {
        if let Some(plan) = self.0.get(hand.bits()) {
            return plan;
        }
        let plan = Plan::of(hand);
        self.0.put(hand.bits(), plan);
        plan
    }
}
