//! Blackjack's bots. Normal plays basic strategy; the expert also minds which cards make its total.

mod odds;

use paiyou_rules::blackjack::{Blackjack, Hand, Move, Phase, Player, View};
use paiyou_rules::{Chips, Game, Total};

use self::odds::Shoe;
use crate::{Bot, Effort, Estimate, Level, Luck};

impl Bot for Blackjack {
    fn choose(view: &View, level: Level, seed: u64, _: Effort) -> Option<Move> {
        let mut luck = Luck::new(seed);
        if let Some(bets) = view.bets() {
            let (least, most) = bets.into_inner();
            let most = if level == Level::Random { most } else { most.min(5 * least) };
            return Some(Move::Bet(
                least + 2 * luck.below(1 + (most - least) as usize / 2) as Chips,
            ));
        }
        let moves = view.plain_moves();
        if level == Level::Random || moves.len() < 2 {
            return luck.pick(&moves);
        }
        if view.table.phase == Phase::Insuring {
            let tempted = level == Level::Easy && luck.chance(0.5);
            return Some(if tempted { Move::Insure } else { Move::Decline });
        }
        let player = view.player()?;
        let hand = pips(&player.hands[player.active()?]);
        let shoe = Shoe::new(view.table.rules, Total::pips(*view.table.dealer.first()?));
        match level {
            Level::Easy => Some(easy(&hand, &moves)),
            Level::Expert => best(&moves, |mv| worth(shoe, &hand, mv)),
            _ => basic(shoe, &hand, &moves),
        }
    }

    /// Always basic strategy, which a player can learn, and never a bet.
    fn hints(view: &View, _: Level) -> Vec<Move> {
        let least = view.bets().map(|bets| Move::Bet(*bets.start()));
        least.or_else(|| Self::choose(view, Level::Normal, 0, Effort::FULL)).into_iter().collect()
    }

    /// For the whole round, with the seat's other hands and its insurance. No bet has one.
    fn estimate(view: &View, mv: &Move, _: u64) -> Option<Estimate> {
        Blackjack::check(view, mv).ok()?;
        let player = view.player()?;
        let shoe = Shoe::new(view.table.rules, Total::pips(*view.table.dealer.first()?));
        let chips = match view.table.phase {
            Phase::Insuring => before_peek(view, player, shoe, *mv == Move::Insure)?,
            _ => after_peek(player, shoe, *mv),
        };
        Some(Estimate::Chips(chips as f32))
    }
}

fn pips(hand: &Hand) -> Vec<u8> {
    hand.cards.iter().map(|&card| Total::pips(card)).collect()
}

/// The seat's mean gain in chips while the dealer, who shows an ace, may yet have a natural.
fn before_peek(view: &View, player: &Player, shoe: Shoe, insures: bool) -> Option<f64> {
    let hand = player.hands.first()?;
    let cards = pips(hand);
    let natural = cards.iter().fold(shoe, |shoe, &pips| shoe.without(pips)).chance(10);
    let is_open = |mv: &Move| match mv {
        Move::Double => player.stack >= hand.bet,
        Move::Split => player.stack >= hand.bet && matches!(cards[..], [a, b] if a == b),
        Move::Surrender => view.table.rules.surrender,
        _ => true,
    };
    let plays = [Move::Hit, Move::Stand, Move::Double, Move::Split, Move::Surrender];
    let played = plays.into_iter().filter(is_open).map(|mv| worth(shoe, &cards, mv));
    let of_hand = if player.has_natural() {
        (1.0 - natural) * 1.5
    } else {
        (1.0 - natural) * played.fold(f64::MIN, f64::max) - natural
    };
    let of_insurance = if insures { 0.5 * (2.0 * natural - (1.0 - natural)) } else { 0.0 };
    Some((of_hand + of_insurance) * hand.bet as f64)
}

/// The seat's mean gain in chips if it makes `mv` on the hand in play. Any insurance is lost by now.
fn after_peek(player: &Player, shoe: Shoe, mv: Move) -> f64 {
    let gain = |(index, hand): (usize, &Hand)| {
        let mv = match hand.fate {
            Some(_) => return hand.gain() as f64,
            None if player.active() == Some(index) => mv,
            None if hand.done => Move::Stand,
            // It was split off, and has yet to get its second card.
            None => Move::Hit,
        };
        worth(shoe, &pips(hand), mv) * hand.bet as f64
    };
    player.hands.iter().enumerate().map(gain).sum::<f64>() - player.insurance as f64
}

fn total(hand: &[u8]) -> Total {
    hand.iter().fold(Total::default(), |total, &pips| total.plus(pips))
}

/// A beginner who never looks at the dealer's card.
fn easy(hand: &[u8], moves: &[Move]) -> Move {
    let total = total(hand);
    let wish = match hand {
        [1, 1] | [8, 8] => Move::Split,
        _ if total.points == 11 => Move::Double,
        _ => Move::Hit,
    };
    match total.points {
        _ if wish != Move::Hit && moves.contains(&wish) => wish,
        ..16 => Move::Hit,
        _ => Move::Stand,
    }
}

fn worth(shoe: Shoe, hand: &[u8], mv: Move) -> f64 {
    let shoe = hand.iter().fold(shoe, |shoe, &pips| shoe.without(pips));
    shoe.worth(mv, total(hand), hand.first().copied().unwrap_or(1))
}

fn best(moves: &[Move], worth: impl Fn(Move) -> f64) -> Option<Move> {
    let valued = moves.iter().map(|&mv| (mv, worth(mv)));
    valued.max_by(|a, b| a.1.total_cmp(&b.1)).map(|(mv, _)| mv)
}

/// Goes by the total alone: the move that is best over all two cards that make it.
fn basic(shoe: Shoe, hand: &[u8], moves: &[Move]) -> Option<Move> {
    let pairs = (1..10).flat_map(|low| (low + 1..=10).map(move |high| [low, high]));
    let alike: Vec<[u8; 2]> = pairs.filter(|two| total(two) == total(hand)).collect();
    if alike.is_empty() || moves.contains(&Move::Split) {
        return best(moves, |mv| worth(shoe, hand, mv));
    }
    let share =
        |two: &[u8; 2], mv| shoe.chance(two[0]) * shoe.chance(two[1]) * worth(shoe, two, mv);
    best(moves, |mv| alike.iter().map(|two| share(two, mv)).sum())
}
