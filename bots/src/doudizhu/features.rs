//! What the network is told about a position and each choice. Any change needs new weights.

use paiyou_rules::doudizhu::{Play, RANKS, Ranks, Shape};

use super::normal::can_be_beaten;
use super::plan::Planner;
use super::position::{Choice, LANDLORD, Position, after, before};
use crate::net::{Block, Inputs};

// The position. An axis of 2 is the next seat and the previous one.
/// By rank: how many the seat holds and how many are unseen, as one of 15 cases.
const HOLDING: Block<2> = Block::first([15, 15]);
const PLAYED: Block<3> = HOLDING.then([2, 15, 3]);
const HOLE: Block<2> = PLAYED.then([15, 2]);
const LEFT: Block<2> = HOLE.then([2, 21]);
const BOTH_LEFT: Block<2> = LEFT.then([6, 6]);
const LEADER: Block<1> = BOTH_LEFT.then([3]);
const LATEST: Block<3> = LEADER.then([2, 3, 15]);
const OPENED: Block<3> = LATEST.then([2, 5, 5]);
const PASSED_ON: Block<3> = OPENED.then([2, 2, 14]);
const UNSEEN_BOMBS: Block<2> = PASSED_ON.then([5, 2]);
// A choice, and the hand that it leaves.
const PASS: Block<3> = UNSEEN_BOMBS.then([2, 5, 15]);
const PLAY: Block<2> = PASS.then([5, 15]);
const SIZE: Block<2> = PLAY.then([3, 9]);
const BEATERS: Block<3> = SIZE.then([2, 4, 6]);
const FITS: Block<4> = BEATERS.then([3, 3, 3, 2]);
const CARDS: Block<1> = FITS.then([21]);
const PLAYS: Block<2> = CARDS.then([3, 10]);
const LOOSE: Block<1> = PLAYS.then([7]);
const COST: Block<1> = LOOSE.then([36]);
const MASTERS: Block<2> = COST.then([5, 3]);
const WEAK: Block<2> = MASTERS.then([6, 4]);
const OVER: Block<2> = WEAK.then([3, 10]);
const BOMBS: Block<2> = OVER.then([3, 5]);
pub(super) const FEATURES: usize = BOMBS.end();

fn family(play: Play) -> u8 {
    match play.shape {
        Shape::Single => 0,
        Shape::Pair => 1,
        Shape::Triple | Shape::TripleWithSingle | Shape::TripleWithPair => 2,
        Shape::Bomb | Shape::Rocket => 4,
        _ => 3,
    }
}

fn holding(rank: u8, hand: Ranks, unseen: Ranks) -> u16 {
    let held = hand.count(rank);
    let live = hand.count(rank) + unseen.count(rank);
    HOLDING.at([rank, live * (live + 1) / 2 + held])
}

pub(super) fn describe(
    position: &Position,
    hand: Ranks,
    choices: &[Choice],
    planner: &mut Planner,
    inputs: &mut Inputs,
) {
    let unseen = position.unseen(hand);
    inputs.clear();
    describe_position(position, hand, unseen, &mut inputs.position);
    for &choice in choices {
        let rest = choice.map_or(hand, |play| hand - play.ranks);
        for rank in (hand - rest).iter() {
            inputs.off.push(holding(rank, hand, unseen));
            inputs.on.push(holding(rank, rest, unseen));
        }
        let control = describe_choice(position, choice, unseen, &mut inputs.on);
        describe_rest(rest, unseen, control, planner, &mut inputs.on);
        inputs.end_choice();
    }
}

fn describe_position(position: &Position, hand: Ranks, unseen: Ranks, on: &mut Vec<u16>) {
    let others = [after(position.turn), before(position.turn)];
    on.extend((0..RANKS).map(|rank| holding(rank, hand, unseen)));
    for (side, role) in (0..).zip(others) {
        let played = position.played[role];
        on.extend(played.iter().map(|rank| PLAYED.at([side, rank, played.count(rank) - 1])));
        on.push(LEFT.at([side, position.left[role]]));
        on.extend(position.latest[role].map(|play| LATEST.at([side, family(play), play.top])));
        on.extend(position.opened[role].map(|play| OPENED.at([side, family(play), play.top / 3])));
        for (width, rank) in (0..).zip(position.passed_on[role]) {
            if let Some(rank) = rank {
                on.push(PASSED_ON.at([side, width, rank]));
            }
        }
    }
    if position.turn != LANDLORD {
        let hole = position.hole;
        on.extend(hole.iter().map(|rank| HOLE.at([rank, hole.count(rank) - 1])));
    }
    on.push(BOTH_LEFT.at(others.map(|role| position.left[role].saturating_sub(1))));
    on.push(LEADER.at([leader(position)]));
    let rocket = u8::from(unseen.includes(Ranks::JOKERS));
    on.push(UNSEEN_BOMBS.at([unseen.with_at_least(4).len(), rocket]));
}

/// 0 if the next seat's play is to be beaten, 1 if the previous seat's, 2 for a leader.
fn leader(position: &Position) -> u8 {
    position.lead.map_or(2, |(role, _)| u8::from(role == before(position.turn)))
}

/// Whether a choice keeps the lead. The network is told its number.
#[derive(Clone, Copy)]
enum Control {
    Passes = 0,
    MayBeBeaten = 1,
    Holds = 2,
}

fn describe_choice(
    position: &Position,
    choice: Choice,
    unseen: Ranks,
    on: &mut Vec<u16>,
) -> Control {
    let Some(standing) = choice.or(position.lead.map(|(_, lead)| lead)) else {
        return Control::Passes;
    };
    let beaters = standing.higher_in(unseen).len();
    on.push(BEATERS.at([choice.is_some().into(), family(standing), beaters]));
    if choice.is_none() {
        on.push(PASS.at([leader(position), family(standing), standing.top]));
        return Control::Passes;
    }
    let size = standing.ranks.len();
    let fit = |role: usize| (position.left[role].cmp(&size) as i8 + 1) as u8;
    let next = fit(after(position.turn));
    let previous = fit(before(position.turn));
    on.push(PLAY.at([family(standing), standing.top]));
    on.push(SIZE.at([leader(position), size - 1]));
    on.push(FITS.at([size - 1, next, previous, beaters]));
    if can_be_beaten(position, standing, unseen) { Control::MayBeBeaten } else { Control::Holds }
}

fn describe_rest(
    rest: Ranks,
    unseen: Ranks,
    control: Control,
    planner: &mut Planner,
    on: &mut Vec<u16>,
) {
    let plan = planner.plan(rest);
    let top_single = unseen.highest().unwrap_or(0);
    let top_pair = unseen.with_at_least(2).highest().unwrap_or(0);
    let bombs = rest.with_at_least(4).len() + u8::from(rest.includes(Ranks::JOKERS));
    on.extend([
        CARDS.at([rest.len()]),
        PLAYS.at([control as u8, plan.plays]),
        LOOSE.at([plan.loose]),
        COST.at([((plan.cost + 36).max(0) / 3) as u8]),
        MASTERS.at([
            rest.from_rank(top_single).len(),
            rest.with_at_least(2).from_rank(top_pair).len(),
        ]),
        WEAK.at([
            rest.with_exactly(1).below(top_single).len(),
            rest.with_exactly(2).below(top_pair).len(),
        ]),
        BOMBS.at([bombs, plan.plays.saturating_sub(bombs)]),
    ]);
    // How many unseen cards beat its lowest rank, its second lowest and its highest.
    for (which, rank) in (0..).zip([rest.lowest(), rest.iter().nth(1), rest.highest()]) {
        let over = rank.map(|rank| unseen.from_rank(rank + 1).len());
        on.extend(over.map(|over| OVER.at([which, over.min(4 + over / 4)])));
    }
}
