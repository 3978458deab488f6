//! The expert: opens by position, reads ranges from the betting, mixes its sizes, and bluffs.

use paiyou_rules::holdem::Move;

use super::ranges::{Range, equity, has_draw, starting_rank};
use super::spot::Spot;
use crate::{Effort, Luck};

const DEALS: usize = 1_500;
const FEWEST_DEALS: usize = 200;
/// With so many big blinds or fewer, a raise is all-in.
const SHORT_STACK: u64 = 12;

pub(super) fn choose(spot: &Spot<'_>, luck: &mut Luck, effort: Effort) -> Move {
    let preflop = spot.board.is_empty();
    if preflop && spot.raises() == 0 {
        return open(spot, luck);
    }
    // Before the flop, the seats that have yet to speak will mostly fold.
    let mut rivals = spot.rivals.clone();
    rivals.retain(|&seat| !preflop || spot.has_entered(seat));
    let ranges = Range::read(spot.table, &rivals, spot.hand | spot.board);
    let deals = effort.of(DEALS).max(FEWEST_DEALS);
    let equity = equity(spot.hand, spot.board, &Vec::from_iter(&ranges), deals, luck);
    // 0 for an even share of the pot, and 1 for all of it.
    let par = 1.0 / (rivals.len().max(1) + 1) as f32;
    let edge = (equity - par) / (1.0 - par);
    if spot.to_call == 0 { bet(spot, edge, luck) } else { answer(spot, equity, edge, luck) }
}

fn open(spot: &Spot<'_>, luck: &mut Luck) -> Move {
    let limpers = spot.rivals.iter().filter(|&&seat| spot.has_entered(seat)).count();
    let share = match spot.rivals.len() - limpers {
        0 => 0.4,
        1 if spot.table.seats() == 2 => 0.85,
        1 => 0.55,
        2 => 0.48,
        3 => 0.3,
        4 => 0.22,
        5 => 0.18,
        _ => 0.13,
    };
    let from_top = 1.0 - starting_rank(spot.hand);
    let short = spot.stack() <= SHORT_STACK * spot.table.blinds.big;
    let raising = share * if short { 0.7 } else { 1.0 } / (1.0 + 0.4 * limpers as f32);
    if from_top < raising {
        let percent = if limpers > 0 { 110 } else { 55 + 10 * luck.below(3) as u8 };
        match spot.table.raise_range(spot.seat) {
            Ok(range) if short => Move::Raise(*range.end()),
            _ => spot.raise(percent),
        }
    } else if limpers > 0 && !short && from_top < share * 1.2 {
        spot.stay()
    } else {
        spot.give_up()
    }
}

/// Value bets and bluffs take their sizes from one list, so that a size gives little away.
fn size(luck: &mut Luck) -> u8 {
    luck.pick(&[45, 66, 66, 80, 100]).unwrap_or(66)
}

fn bet(spot: &Spot<'_>, edge: f32, luck: &mut Luck) -> Move {
    let river = spot.board.len() == 5;
    let crowd = spot.rivals.len() as f32;
    let draw = has_draw(spot.hand, spot.board);
    let chance = match edge {
        0.8.. if !river && !spot.in_position() => 0.85,
        0.4.. => 1.0,
        0.2.. if !river => 0.8,
        _ if draw => 0.65 / crowd,
        // Middling hands have too much to lose by a bluff.
        -0.3.. if river => 0.0,
        _ if spot.has_initiative() && spot.board.len() == 3 => 0.6 / (crowd * crowd),
        _ if spot.in_position() => 0.35 / (crowd * crowd),
        _ => 0.15 / (crowd * crowd),
    };
    if luck.chance(chance) { spot.raise(size(luck)) } else { Move::Check }
}

fn answer(spot: &Spot<'_>, equity: f32, edge: f32, luck: &mut Luck) -> Move {
    let preflop = spot.board.is_empty();
    let draw = has_draw(spot.hand, spot.board);
    let raises = spot.raises();
    let needed =
        if preflop { 0.04 + 0.1 * raises.min(3) as f32 } else { 0.45 + 0.1 * raises.min(3) as f32 };
    let cheap = 8 * spot.to_call < spot.stack();
    let bluffable =
        cheap && raises == 1 && if preflop { edge > -0.15 } else { draw && spot.rivals.len() == 1 };
    if edge > needed || bluffable && luck.chance(0.12) {
        return spot.raise(size(luck).max(66));
    }
    // With betting still to come, a weak hand does not get to see all of its equity.
    let realised = match (spot.in_position(), draw) {
        _ if spot.board.len() == 5 || spot.to_call >= spot.stack() => 1.0,
        (_, true) => 1.0,
        (true, _) => 0.9,
        (false, _) => 0.78,
    };
    let behind = if preflop {
        spot.rivals.iter().filter(|&&seat| !spot.has_entered(seat)).count()
    } else {
        0
    };
    if equity * realised > spot.pot_odds() + 0.008 * behind as f32 {
        Move::Call
    } else {
        Move::Fold
    }
}
