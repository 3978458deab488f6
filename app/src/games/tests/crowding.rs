//! In the smallest window, no words or controls overlap, and nothing is cut off.

use paiyou_bots::Level;
use paiyou_rules::{Card, Total};

use super::*;
use crate::i18n::{Language, set_language};

const KEPT_CORNER: Rect = Rect::from_min_max(Pos2::ZERO, egui::pos2(260.0, 44.0));

fn assert_uncrowded(bench: &Bench, moment: &str) {
    let named = |role| bench.rects_of(role).into_iter().filter(|(_, rect)| rect.area() > 0.0);
    // A chair's box has empty corners beside the round portrait; its plate is what must be clear.
    let solid = |(name, rect): (String, Rect)| {
        (name, if rect.height() > 80.0 { rect.with_min_y(rect.bottom() - 36.0) } else { rect })
    };
    let words: Vec<_> = named(Role::Label)
        .chain(named(Role::Button))
        .chain(named(Role::Slider))
        .map(solid)
        .collect();
    let cards: Vec<_> = named(Role::Image).chain(named(Role::CheckBox)).collect();
    for (name, rect) in words.iter().chain(&cards) {
        let fits = Rect::from_min_size(Pos2::ZERO, SMALLEST).contains_rect(*rect);
        assert!(fits && !KEPT_CORNER.intersects(rect.shrink(1.0)), "{moment}: {name} is at {rect}");
    }
    let buttons: Vec<_> = named(Role::Button).map(solid).collect();
    let pairs = words
        .iter()
        .enumerate()
        .flat_map(|(index, one)| words[..index].iter().map(move |other| (one, other)));
    for (one, other) in
        pairs.chain(cards.iter().flat_map(|card| buttons.iter().map(move |button| (card, button))))
    {
        assert!(!one.1.shrink(1.0).intersects(other.1), "{moment}: {one:?} overlaps {other:?}");
    }
}

/// Plays the hand out, and looks at every so many steps of it.
fn watch(mut bench: Bench, every: usize, name: &str) {
    // As at a table that deals by itself, the sheet stays folded, and the last position is seen.
    bench.0.state_mut().adjust = |around| around.deals_itself = true;
    for step in 0.. {
        let over = bench.hand().status() == Status::Over;
        if over || step % every == 0 {
            bench.feed();
            assert_uncrowded(&bench, &format!("{name}, step {step}"));
        }
        if over {
            return;
        }
        bench.hand().step();
    }
}

#[test]
fn every_table_fits_at_every_number_of_seats() {
    for game in all() {
        for seats in game.seats.clone() {
            let every =
                if matches!(game.family, "holdem" | "blackjack" | "duel21") { 2 } else { 7 };
            let (language, level) =
                [(Language::En, Level::Random), (Language::ZhCn, Level::Normal)]
                    [usize::from(seats % 2)];
            set_language(language);
            let mut bench = Bench::new(game.id, &json!({}), seats, 1);
            bench.hand().level = level;
            watch(bench, every, &format!("{} for {seats}", game.id));
        }
    }
}

#[test]
fn ten_seats_with_nine_pots_fit() {
    let stacks: Vec<_> = (1..=10).map(|seat| seat * 150).collect();
    let start = Some(json!({ "stacks": stacks }));
    for language in [Language::En, Language::ZhCn] {
        set_language(language);
        let mut bench = Bench::staged(
            "holdem",
            &Staging { rules: json!({}), start: start.clone(), seats: 10, ..Staging::default() },
        );
        let all_in = "3 raise 600;4 raise 750;5 raise 900;6 raise 1050;7 raise 1200;8 raise 1350;9 call;0 call;1 call";
        bench.hand().run(all_in).unwrap();
        bench.feed();
        assert_uncrowded(&bench, "all in");
        bench.hand().run("2 call;1").unwrap();
        watch(bench, 1, "side pots");
    }
}

#[test]
fn six_seats_with_four_hands_each_fit() {
    // Every card is worth ten, so every hand can be split.
    let top: Vec<Card> =
        Card::suited().filter(|&card| Total::pips(card) == 10).cycle().take(60).collect();
    for language in [Language::En, Language::ZhCn] {
        set_language(language);
        let mut bench = Bench::staged(
            "blackjack",
            &Staging { rules: json!({}), seats: 6, top: top.clone(), ..Staging::default() },
        );
        for seat in 0..6 {
            bench.hand().apply(seat, "bet 50").unwrap();
        }
        for seat in 0..6 {
            for mv in ["split", "split", "split", "stand", "stand", "stand", "stand"] {
                bench.hand().apply(seat, mv).unwrap();
                if seat == 1 {
                    bench.feed();
                    assert_uncrowded(&bench, "splitting");
                }
            }
        }
        watch(bench, 1, "splits");
    }
}

#[test]
fn thirty_three_cards_fit() {
    let start = Some(json!({ "trump": "h" }));
    let bench = Bench::staged(
        "tractor",
        &Staging { rules: json!({}), start, seats: 4, ..Staging::default() },
    );
    assert_eq!(bench.cards().len(), 33);
    assert_uncrowded(&bench, "burying");
}
