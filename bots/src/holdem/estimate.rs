//! What a move is worth: the hand is dealt again as the betting suggests, and played out.

use paiyou_rules::holdem::{Deed, Move, Phase};
use paiyou_rules::holdem2::{Holdem2, Rules, Start, View};
use paiyou_rules::{Card, CardSet, Deal, Events, Game, Mode, Seat, Status, Viewer};

use super::ranges::Range;
use crate::{Bot, Effort, Level, Luck};

const DEALS: u32 = 1_000;

/// The chips that the view's seat wins in the whole hand, on average, if it makes `mv` and all play
/// on at the normal level. `None` at a showdown, where there is nothing to weigh.
pub(super) fn chips_won(view: &View, mv: Move, seed: u64) -> Option<f32> {
    let table = &view.base.table;
    let seat = view.base.seat?;
    if table.phase != Phase::Betting || Holdem2::check(view, &mv).is_err() {
        return None;
    }
    if mv == Move::Fold {
        return Some(-(view.put_in(seat) as f32));
    }
    let (rules, start) = setup(view);
    let seen = view.base.hand | table.board_set();
    let ranges = Range::read(table, &Vec::from_iter(0..table.seats()), seen);
    let mut luck = Luck::new(seed);
    let mut won = 0.0;
    for _ in 0..DEALS {
        // Each deal has its own luck, so that every move meets the same deals.
        let luck = &mut Luck::new(luck.word());
        let cards = &imagined_deck(view, seat, &ranges, luck);
        let seats = table.seats();
        let deal = Deal {
            rules: &rules,
            start: &start,
            seats,
            first: table.button,
            mode: Mode::Referee,
            cards,
        };
        let mut hand = replayed(&deal, view)?;
        hand.apply(seat, &mv, &mut Events::ignored()).ok()?;
        won += play_out(hand, luck)?[usize::from(seat)] as f64;
    }
    Some((won / f64::from(DEALS)) as f32)
}

/// Rules and a start that lead to the view's forced bets.
fn setup(view: &View) -> (Rules, Start) {
    let table = &view.base.table;
    let posts = &view.posts;
    let dead = |seat: Seat| posts.dead[usize::from(seat)];
    let mut rules = Rules::default();
    rules.small_blind = table.blinds.small;
    rules.big_blind = table.blinds.big;
    rules.stack = table.blinds.big;
    rules.big_blind_ante = dead(posts.big_blind) > 0;
    rules.ante = table.blinds.ante.max(dead(posts.big_blind));
    rules.straddle = posts.straddle.is_some();
    let mut start = Start::default();
    let seats = (0..).zip(&table.players);
    start.stacks = seats.map(|(seat, player)| player.stack + view.put_in(seat)).collect();
    start.dead_small_blind = posts.small_blind.is_none();
    start.missed_big = posts.latecomers;
    start.missed_small = (0..table.seats()).filter(|&seat| dead(seat) > 0).collect();
    (rules, start)
}

/// A whole deck that agrees with what `seat` has seen. `ranges` are by seat.
fn imagined_deck(view: &View, seat: Seat, ranges: &[Range], luck: &mut Luck) -> Vec<Card> {
    let table = &view.base.table;
    let mut taken = view.base.hand | table.board_set();
    let mut hands = vec![CardSet::EMPTY; ranges.len()];
    hands[usize::from(seat)] = view.base.hand;
    for rival in table.contenders().iter().filter(|&other| other != seat).map(usize::from) {
        hands[rival] = ranges[rival].draw(taken, luck);
        taken |= hands[rival];
    }
    let mut stock = (CardSet::SUITED - taken).to_vec();
    luck.shuffle(&mut stock);
    let mut deck = Vec::new();
    for hand in hands {
        if hand.is_empty() {
            deck.extend(stock.drain(..2));
        } else {
            deck.extend(hand.iter());
        }
    }
    deck.extend(&table.board);
    deck.extend(stock);
    deck
}

/// The hand at the view's moment. `None` if the view's betting could not have happened.
fn replayed(deal: &Deal<'_, Holdem2>, view: &View) -> Option<Holdem2> {
    let mut hand = deal.begin(&mut Events::ignored()).ok()?;
    for act in &view.base.table.acts {
        let mv = match act.deed {
            Deed::SmallBlind | Deed::BigBlind => continue,
            Deed::Fold | Deed::Muck => Move::Fold,
            Deed::Check => Move::Check,
            Deed::Call => Move::Call,
            Deed::Bet | Deed::Raise => Move::Raise(act.to),
        };
        hand.apply(act.seat, &mv, &mut Events::ignored()).ok()?;
        hand.advance(&mut Events::ignored());
    }
    Some(hand)
}

/// Returns the scores.
fn play_out(mut hand: Holdem2, luck: &mut Luck) -> Option<Vec<i64>> {
    while hand.status() != Status::Over {
        let Some(seat) = hand.status().actors().iter().next() else {
            hand.advance(&mut Events::ignored());
            continue;
        };
        let view = hand.view(Viewer::Seat(seat));
        let mv = Holdem2::choose(&view, Level::Normal, luck.word(), Effort::FULL)?;
        hand.apply(seat, &mv, &mut Events::ignored()).ok()?;
    }
    hand.outcome().map(|outcome| outcome.scores)
}
