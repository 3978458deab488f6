//! On a phone, upright or on its side, a thumb can do everything, and nothing is cut off.

use super::*;
use crate::i18n::{Language, set_language};

/// What the table has of 360 × 640 and 390 × 844, each way up.
const SCREENS: [Vec2; 4] =
    [vec2(360.0, 596.0), vec2(390.0, 800.0), vec2(640.0, 360.0), vec2(844.0, 390.0)];

fn assert_fits_thumbs(bench: &mut Bench, moment: &str) {
    bench.feed();
    for screen in SCREENS {
        bench.zoom(1.0, screen);
        let moment = format!("{moment} at {screen}");
        let whole = Rect::from_min_size(Pos2::ZERO, screen).expand(0.5);
        let controls = [Role::Button, Role::Slider].map(|role| bench.rects_of(role)).concat();
        for (index, (name, rect)) in controls.iter().enumerate() {
            assert!(whole.contains_rect(*rect), "{moment}: {name} is at {rect}");
            assert!(rect.size().min_elem() >= look::THUMB - 0.01, "{moment}: {name} is {rect}");
            for (other, place) in &controls[..index] {
                assert!(!place.intersects(rect.shrink(1.0)), "{moment}: {name} overlaps {other}");
            }
        }
        for (name, strip) in bench.rects_of(Role::CheckBox) {
            let index = strip.with_max_y(strip.top() + look::THUMB);
            assert!(
                strip.width() >= 23.99 && whole.contains_rect(index),
                "{moment}: {name} is {strip}"
            );
            for (button, place) in &controls {
                assert!(!place.intersects(index.shrink(1.0)), "{moment}: {button} covers {name}");
            }
        }
        for (name, rect) in bench.rects_of(Role::Label) {
            assert!(whole.contains_rect(rect), "{moment}: {name} is at {rect}");
        }
    }
}

#[test]
fn every_table_fits_a_thumb_at_every_number_of_seats() {
    for game in all() {
        for seats in game.seats.clone() {
            set_language([Language::ZhCn, Language::En][usize::from(seats % 2)]);
            let mut bench = Bench::new(game.id, &json!({}), seats, 1);
            bench.0.state_mut().adjust = |around| around.deals_itself = around.outcome.is_some();
            let mut turns = 0;
            while bench.hand().status() != Status::Over {
                if bench.hand().is_viewers_turn() {
                    turns += 1;
                    if turns % 8 == 1 {
                        assert_fits_thumbs(&mut bench, &format!("{} for {seats}", game.id));
                    }
                }
                bench.hand().step();
            }
            assert_fits_thumbs(&mut bench, &format!("the end of {} for {seats}", game.id));
        }
    }
}

fn burying() -> Bench {
    let start = Some(json!({ "trump": "h" }));
    Bench::staged("tractor", &Staging { rules: json!({}), start, seats: 4, ..Staging::default() })
}

#[test]
fn thirty_three_cards_each_show_a_strip() {
    let mut bench = burying();
    assert_eq!(bench.cards().len(), 33);
    assert_fits_thumbs(&mut bench, "burying");
}

#[test]
fn a_sweep_keeps_to_its_line_until_the_finger_goes_to_the_next() {
    for (last, count) in [(14, 3), (22, 11)] {
        let mut bench = burying();
        bench.0.state_mut().adjust = |around| around.aids.sweep = false;
        bench.zoom(1.0, SCREENS[0]);
        let mut cards: Vec<Pos2> = bench.cards().iter().map(|card| card.rect().min).collect();
        cards.sort_by_key(|corner| (corner.y as i32, corner.x as i32));
        let [from, to] = [12, last].map(|at| cards[at] + vec2(12.0, 24.0));
        bench.0.hover_at(from);
        bench.0.drag_at(from);
        bench.0.run();
        bench.0.hover_at(to);
        bench.0.run();
        bench.0.drop_at(to);
        bench.0.run();
        assert_eq!(bench.picked().len(), count);
    }
}
