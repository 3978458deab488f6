//! What the network is told about a position and each choice. Any change needs new weights.

use paiyou_rules::CardSet;
use paiyou_rules::bigtwo::{Play, Shape, power};
use paiyou_rules::doudizhu::Ranks;

use super::normal::beaters;
use super::plan::Planner;
use super::position::{Choice, Position};
use crate::net::{Block, Inputs};

// The position. An axis of 3 is the other seats, from the next one on.
/// By rank: how many the seat holds and how many are unseen, as one of 15 cases.
const HOLDING: Block<2> = Block::first([13, 15]);
/// The aces and 2s, whose suits matter most: held, or unseen.
const HIGH: Block<2> = HOLDING.then([2, 8]);
const SEATS: Block<1> = HIGH.then([3]);
const LEFT: Block<2> = SEATS.then([3, 13]);
const FEWEST_LEFT: Block<1> = LEFT.then([13]);
const LEADER: Block<1> = FEWEST_LEFT.then([4]);
const PASSED_ON: Block<3> = LEADER.then([3, 3, 7]);
// A choice, and the hand that it leaves.
const PASS: Block<2> = PASSED_ON.then([8, 13]);
const PLAY: Block<2> = PASS.then([8, 13]);
const BEATERS: Block<3> = PLAY.then([2, 4, 10]);
const FITS: Block<4> = BEATERS.then([4, 3, 3, 2]);
const CARDS: Block<1> = FITS.then([14]);
const PLAYS: Block<2> = CARDS.then([3, 10]);
const LOOSE: Block<1> = PLAYS.then([8]);
const FIVE: Block<1> = LOOSE.then([6]);
const COST: Block<1> = FIVE.then([36]);
const MASTERS: Block<2> = COST.then([4, 3]);
const OVER: Block<2> = MASTERS.then([4, 14]);
pub(super) const FEATURES: usize = OVER.end();

/// The power of the lowest ace.
const LOWEST_HIGH: u8 = 44;

fn holding(rank: u8, hand: Ranks, unseen: Ranks) -> u16 {
    let held = hand.count(rank);
    let live = hand.count(rank) + unseen.count(rank);
    HOLDING.at([rank, live * (live + 1) / 2 + held])
}

/// One bit for each card, at its power.
fn powers(cards: CardSet) -> u64 {
    cards.iter().fold(0, |bits, card| bits | 1 << power(card))
}

fn high(side: u8, cards: CardSet) -> impl Iterator<Item = u16> {
    paiyou_rules::set_bits(powers(cards) >> LOWEST_HIGH).map(move |card| HIGH.at([side, card]))
}

pub(super) fn describe(
    position: &Position,
    hand: CardSet,
    choices: &[Choice],
    planner: &mut Planner,
    inputs: &mut Inputs,
) {
    let unseen = position.unseen(hand);
    let own_ranks = Ranks::of(hand);
    let unseen_ranks = Ranks::of(unseen);
    let unseen_powers = powers(unseen);
    inputs.clear();
    inputs.position.extend((0..13).map(|rank| holding(rank, own_ranks, unseen_ranks)));
    inputs.position.extend(high(0, hand).chain(high(1, unseen)));
    describe_others(position, &mut inputs.position);
    for &choice in choices {
        let cards = choice.map_or(CardSet::EMPTY, |play| play.cards);
        for rank in Ranks::of(cards).iter() {
            inputs.off.push(holding(rank, own_ranks, unseen_ranks));
            inputs.on.push(holding(rank, Ranks::of(hand - cards), unseen_ranks));
        }
        inputs.off.extend(high(0, cards));
        let control = describe_choice(position, choice, unseen, &mut inputs.on);
        let rest = hand - cards;
        let plan = planner.plan(hand - cards);
        inputs.on.extend([
            CARDS.at([rest.len() as u8]),
            PLAYS.at([control as u8, plan.plays]),
            LOOSE.at([plan.loose]),
            FIVE.at([plan.five]),
            COST.at([((plan.cost + 27).max(0) / 3) as u8]),
        ]);
        describe_heights(rest, unseen_ranks, unseen_powers, &mut inputs.on);
        inputs.end_choice();
    }
}

fn describe_others(position: &Position, on: &mut Vec<u16>) {
    let leader = position.others().position(|seat| position.lead.is_some_and(|(by, _)| by == seat));
    on.push(SEATS.at([position.seats as u8 - 2]));
    on.push(FEWEST_LEFT.at([position.fewest_left().saturating_sub(1)]));
    on.push(LEADER.at([leader.map_or(3, |side| side as u8)]));
    for (side, seat) in (0..).zip(position.others()) {
        on.push(LEFT.at([side, position.left[seat].saturating_sub(1)]));
        for (size, height) in (0..).zip(position.passed_on[seat]) {
            if let Some(height) = height {
                on.push(PASSED_ON.at([side, size, height / 8]));
            }
        }
    }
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
    unseen: CardSet,
    on: &mut Vec<u16>,
) -> Control {
    let Some(standing) = choice.or(position.lead.map(|(_, lead)| lead)) else {
        return Control::Passes;
    };
    let Play { cards, shape, height } = standing;
    let size = cards.len() as u8;
    let beaters = beaters(standing, unseen);
    let family = shape.min(Shape::Straight) as u8;
    on.push(BEATERS.at([choice.is_some().into(), family, beaters.min(5 + beaters / 5)]));
    if choice.is_none() {
        on.push(PASS.at([shape as u8, height / 4]));
        return Control::Passes;
    }
    let able = position.others().filter(|&seat| position.left[seat] >= size).count() as u8;
    let exact = position.others().position(|seat| position.left[seat] == size);
    on.push(PLAY.at([shape as u8, height / 4]));
    on.push(FITS.at([family, able, exact.map_or(0, |side| side as u8 + 1), beaters]));
    if beaters == 0 || able == 0 { Control::Holds } else { Control::MayBeBeaten }
}

fn describe_heights(rest: CardSet, unseen: Ranks, unseen_powers: u64, on: &mut Vec<u16>) {
    let own = paiyou_rules::set_bits(powers(rest)).collect::<arrayvec::ArrayVec<u8, 13>>();
    let over = |power: u8| (unseen_powers >> power).count_ones() as u8;
    let top_pair = unseen.with_at_least(2).highest().unwrap_or(0);
    let master_pairs = Ranks::of(rest).with_at_least(2).from_rank(top_pair).len();
    on.push(
        MASTERS.at([own.iter().filter(|&&power| over(power) == 0).count() as u8, master_pairs]),
    );
    // How many unseen cards beat its two lowest cards and its two highest.
    let ends = [own.first(), own.get(1), own.iter().nth_back(1), own.last()];
    for (which, power) in (0..).zip(ends) {
        if let Some(&power) = power {
            let over = over(power);
            on.push(OVER.at([which, over.min(5 + over / 4)]));
        }
    }
}
