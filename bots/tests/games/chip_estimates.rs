//! The estimates of Hold'em and Blackjack, which are in chips.

use std::collections::HashMap;

use paiyou_bots::{Bot, Effort, Estimate, Level};
use paiyou_rules::blackjack::Blackjack;
use paiyou_rules::holdem::Holdem;
use paiyou_rules::holdem2::Holdem2;
use paiyou_rules::{
    Deal, Events, Game, Mode, Status, Total, Viewer, parse_cards, shuffled, unnamed_cards,
};

/// A hand with `top` first in the deck, after `moves`, each made by the first seat that is asked.
fn after<G: Game>(setup: [&str; 2], seats: u8, top: &str, moves: &[&str], seed: u64) -> G {
    let rules = &serde_json::from_str(setup[0]).unwrap();
    let start = &serde_json::from_str(setup[1]).unwrap();
    let mut cards = parse_cards(top).unwrap();
    cards.extend(shuffled(unnamed_cards::<G>(rules, start, cards.clone()).unwrap(), seed));
    let deal = Deal { rules, start, seats, first: 0, mode: Mode::Referee, cards: &cards };
    let mut hand: G = deal.begin(&mut Events::ignored()).unwrap();
    for mv in moves {
        let seat = hand.status().actors().iter().next().unwrap();
        hand.apply(seat, &mv.parse().unwrap(), &mut Events::ignored()).unwrap();
        while let Status::Stepping { .. } = hand.status() {
            hand.advance(&mut Events::ignored());
        }
    }
    hand
}

fn chips<G: Bot>(hand: &G, mv: &str) -> Option<f32> {
    let view = hand.view(Viewer::Seat(hand.status().actors().iter().next().unwrap()));
    match G::estimate(&view, &mv.parse().unwrap(), 1)? {
        Estimate::Chips(chips) => Some(chips),
        other => panic!("{other:?}"),
    }
}

#[test]
fn a_fold_costs_what_was_put_in_and_the_nuts_win_the_pot() {
    let rules = r#"{"ante": 2, "big_blind_ante": true, "straddle": true}"#;
    let start = r#"{"dead_small_blind": true, "missed_big": 8, "missed_small": 8}"#;
    let top = "As Ks  2h 3d  7c 7d  8c 4d  Qs Js Ts";
    let moves = ["fold", "call", "fold", "check", "raise 196"];
    let hand = after::<Holdem2>([rules, start], 4, top, &moves, 0);
    assert_eq!(chips(&hand, "fold"), Some(-4.0));
    // The whole of one stack, a blind and its ante, and a latecomer's two blinds.
    assert_eq!(chips(&hand, "call"), Some(207.0));
    assert_eq!(chips(&hand, "check"), None);
}

#[test]
fn aces_gain_by_a_raise_and_seven_deuce_loses_by_calling_an_all_in() {
    let aces = after::<Holdem>(["{}"; 2], 3, "As Ah", &[], 0);
    assert!(chips(&aces, "raise 6").unwrap() > 4.0);
    let rags = after::<Holdem>(["{}"; 2], 4, "7s 2h", &["raise 200"], 0);
    assert!((-120.0..-50.0).contains(&chips(&rags, "call").unwrap()));
}

#[test]
fn blackjacks_estimates_are_the_means_of_rounds_played_out() {
    const ROUNDS: u64 = 4_000;
    for (top, moves) in [
        ("6s 6h 5s", &["bet 10", "double"][..]),
        ("Ks 7h 6s", &["bet 10", "hit"]),
        ("As 6h Ad", &["bet 10", "split"]),
        ("Ks Ah 9s", &["bet 10", "insure"]),
        ("Ks Ah 9s", &["bet 10", "decline"]),
        ("Ks Ah As", &["bet 10", "insure"]),
    ] {
        let (mv, before) = moves.split_last().unwrap();
        let foretold = chips(&after::<Blackjack>(["{}"; 2], 1, top, before, 0), mv).unwrap();
        // The expert is slow, and goes by the pips alone.
        let mut choices = HashMap::new();
        let score = |seed| {
            let mut round = after::<Blackjack>(["{}"; 2], 1, top, moves, seed);
            while round.status() != Status::Over {
                let view = round.view(Viewer::Seat(0));
                if !view.is_my_turn() {
                    round.advance(&mut Events::ignored());
                    continue;
                }
                let cards = &view.table.players[0].hands[0].cards;
                let pips = Vec::from_iter(cards.iter().copied().map(Total::pips));
                let choose = || Blackjack::choose(&view, Level::Expert, 0, Effort::FULL).unwrap();
                let mv = choices.entry(pips).or_insert_with(choose);
                round.apply(0, mv, &mut Events::ignored()).unwrap();
            }
            round.outcome().unwrap().scores[0]
        };
        let mean = (0..ROUNDS).map(score).sum::<i64>() as f32 / ROUNDS as f32;
        assert!((mean - foretold).abs() < 0.8, "{top} {mv}: {mean} against {foretold}");
    }
}
