//! In the smallest window, no words or controls overlap, and nothing is cut off.

use paiyou_bots::Level;

use super::*;
use crate::i18n::{Language, set_language};

const KEPT_CORNER: Rect = Rect::from_min_max(Pos2::ZERO, egui::pos2(260.0, 44.0));

fn assert_uncrowded(bench: &Bench, moment: &str) {
    let named = |role| {
        let nodes = bench.0.query_all_by_role(role).filter(|node| node.rect().area() > 0.0);
        nodes.map(|node| {
            (node.accesskit_node().label().or(node.value()).unwrap_or_default(), node.rect())
        })
    };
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

fn watch(game: &str, seats: u8, seed: u64, level: Level, every: usize) {
    let mut bench = Bench::new(game, &json!({}), seats, seed);
    bench.hand().level = level;
    // As at a table that deals by itself, the sheet stays folded, and the last position is seen.
    bench.0.state_mut().adjust = |around| around.deals_itself = true;
    for step in 0.. {
        let over = bench.hand().status() == Status::Over;
        if over || step % every == 0 {
            bench.feed();
            assert_uncrowded(
                &bench,
                &format!("{game} --seats {seats} --seed {seed} --level {level} --moves {step}"),
            );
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
            let every = if matches!(game.id, "holdem" | "blackjack" | "duel21") { 1 } else { 3 };
            for (seed, language, level) in
                [(1, Language::En, Level::Random), (2, Language::ZhCn, Level::Normal)]
            {
                set_language(language);
                watch(game.id, seats, seed, level, every);
            }
        }
    }
}
