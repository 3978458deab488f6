//! Hold'em players with one idea each.

use paiyou_rules::holdem::{Category, Holdem, Move, Strength, View};
use paiyou_rules::{Card, Game, Rank};

use crate::Player;

pub(crate) fn named(name: &str) -> Option<Player<Holdem>> {
    Some(Player::Script(match name {
        "always-call" => call,
        "always-raise" => {
            |view| view.raises().map_or(call(view), |range| Move::Raise(*range.start()))
        }
        "tight" => tight,
        _ => return None,
    }))
}

fn call(view: &View) -> Move {
    if view.plain_moves().contains(&Move::Call) { Move::Call } else { Move::Check }
}

/// Plays a sixth of its hands, and goes on only with top pair or better. It never bluffs.
fn tight(view: &View) -> Move {
    let table = &view.table;
    let board = view.table.board_set();
    let ranks: Vec<Rank> = view.hand.iter().filter_map(Card::rank).collect();
    let [low, high] = ranks[..] else { return Holdem::fallback(view) };
    let Some(seat) = view.seat else { return Holdem::fallback(view) };
    let (good, great) = if board.is_empty() {
        (low == high || low >= Rank::Ten, low >= Rank::Queen && (low == high || high == Rank::Ace))
    } else {
        let own = Strength::of(view.hand | board).category();
        let shared = Strength::of(board).category();
        let top = board.iter().filter_map(Card::rank).max();
        let top_pair =
            ranks.iter().any(|&rank| Some(rank) == top) || low == high && Some(low) > top;
        let great = own > shared
            && own > if shared == Category::HighCard { Category::Pair } else { Category::TwoPair };
        (top_pair || great, great)
    };
    let unraised = table.bet <= if board.is_empty() { table.blinds.big } else { 0 };
    match table.pot_raise(seat, 3, 4) {
        Some(to) if great || good && unraised => Move::Raise(to),
        _ if good => call(view),
        _ => Holdem::fallback(view),
    }
}
