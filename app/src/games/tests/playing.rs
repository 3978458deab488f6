use std::time::Duration;

use egui::pos2;

use super::*;
use crate::i18n::{Language, set_language};
use crate::sound::{Cue, Sound};
use crate::table::Clock;

fn play_each_game(take_turn: fn(&mut Bench), again: fn(&mut Bench)) {
    for (game, language) in all().iter().zip(Language::ALL.into_iter().cycle()) {
        set_language(language);
        let mut bench = Bench::new(game.id, &json!({}), game.default_seats, 1);
        assert!(bench.play_out(take_turn) > 0, "{}", game.id);
        assert!(bench.has(&tr!("table-see-table")), "{} has no result sheet", game.id);
        bench.pause();
        again(&mut bench);
        assert_eq!(bench.intents(), [TableIntent::Ready(true)]);
    }
}

/// Hint picks the cards. From a short hand they are put down, and picked again with the cursor.
#[test]
fn each_game_is_played_by_keyboard_alone() {
    let take_turn = |bench: &mut Bench| {
        bench.press(Key::H);
        bench.await_hint();
        let wanted = bench.picked();
        if let Some(&last) = wanted.last().filter(|_| bench.cards().len() <= 5) {
            bench.press(Key::ArrowRight);
            bench.press(Key::Backspace);
            assert_eq!(bench.picked(), [0; 0]);
            for _ in 0..bench.cards().len() {
                let at = bench.cards().iter().position(Node::is_focused).unwrap();
                if at <= last && wanted.contains(&at) {
                    bench.press(Key::Space);
                }
                bench.press(Key::ArrowRight);
            }
            assert_eq!(bench.picked(), wanted);
        }
        bench.press(if bench.hinted_button().is_some() { Key::F } else { Key::Enter });
    };
    play_each_game(take_turn, |bench| bench.press(Key::Enter));
}

#[test]
fn each_game_is_played_by_clicks() {
    let take_turn = |bench: &mut Bench| {
        // Each card is to be clicked.
        bench.0.state_mut().adjust = |around| around.aids.complete = false;
        if bench.has(&tr!("table-hint")) {
            bench.click(&tr!("table-hint"));
        }
        bench.await_hint();
        let wanted = bench.picked();
        if !wanted.is_empty() {
            bench.click_at(pos2(300.0, 10.0));
            assert_eq!(bench.picked(), [0; 0]);
            for &index in &wanted {
                bench.cards()[index].click();
                bench.0.run();
            }
            assert_eq!(bench.picked(), wanted);
        }
        if !bench.has_sent() {
            bench.hinted_button().unwrap_or_else(|| bench.main_button()).click();
            bench.0.run();
        }
    };
    play_each_game(take_turn, |bench| bench.click(&tr!("table-again")));
}

#[test]
fn what_a_raised_card_uncovers_belongs_to_its_neighbour() {
    let mut bench = Bench::landlord(&json!({}), 1);
    let foot = bench.cards()[5].rect().center_bottom() - vec2(0.0, 8.0);
    bench.click_at(foot);
    assert_eq!(bench.picked(), [5]);
    bench.click_at(foot);
    assert_eq!(bench.picked(), [4, 5]);
}

#[test]
fn a_drag_sweeps_a_run_and_a_right_click_plays_once() {
    let mut bench = Bench::landlord(&json!({}), 1);
    let [from, to] = [7, 3].map(|index| bench.cards()[index].rect().center());
    bench.0.hover_at(from);
    bench.0.drag_at(from);
    bench.0.hover_at(to - vec2(0.0, 200.0));
    bench.0.drop_at(to - vec2(0.0, 200.0));
    bench.0.run();
    assert_eq!(bench.picked(), [3, 4, 5, 6, 7]);

    bench.click_at(pos2(300.0, 10.0));
    bench.cards()[19].click();
    for _ in 0..2 {
        bench.0.run();
        bench.cards()[0].click_secondary();
    }
    bench.0.run();
    assert_eq!(bench.intents(), [TableIntent::Move("play 3c".to_owned())]);
}

#[test]
fn a_play_that_will_not_do_says_why() {
    set_language(Language::ZhCn);
    let mut bench = Bench::landlord(&json!({}), 1);
    for key in [Key::ArrowRight, Key::Space, Key::End, Key::Space, Key::Enter] {
        bench.press(key);
    }
    assert!(bench.has("这些牌不成牌型") && !bench.has_sent());
    bench.press(Key::Space);
    assert!(bench.has("单张"));
    for (code, sentence) in
        [("too-low", "没有大过上家的牌"), ("unheard-of", "这一步没有成功，请再试一次。")]
    {
        bench.pause();
        bench.press(Key::Enter);
        assert_eq!(bench.intents().len(), 1);
        bench.0.state_mut().table.refused(code);
        bench.0.run();
        assert!(bench.has(sentence));
    }
}

#[test]
fn picks_last_while_others_move() {
    let mut bench = Bench::landlord(&json!({}), 1);
    bench.hand().step();
    bench.feed();
    bench.cards()[2].click();
    bench.0.run();
    bench.hand().step();
    bench.feed();
    assert_eq!(bench.picked(), [2]);
}

#[test]
fn keys_do_nothing_while_they_are_off_and_nothing_is_offered_in_a_replay() {
    let mut bench = Bench::new("doudizhu", &json!({}), 3, 1);
    bench.0.state_mut().adjust = |around| around.keys = false;
    bench.press(Key::P);
    bench.0.state_mut().adjust = |around| around.read_only = true;
    bench.press(Key::P);
    assert!(!bench.has_sent() && bench.cards().is_empty() && !bench.has("No bid"));
    bench.0.state_mut().adjust = |_| {};
    bench.pause();
    bench.press(Key::P);
    assert_eq!(bench.intents(), [TableIntent::Move("pass".to_owned())]);
}

#[test]
fn check_fold_in_advance_is_played_when_the_turn_comes() {
    let mut bench = Bench::new("holdem", &json!({}), 4, 1);
    bench.click("Check/fold");
    assert!(!bench.has_sent());
    bench.hand().apply(3, "raise 10").unwrap();
    bench.feed();
    assert_eq!(bench.intents(), [TableIntent::Move("fold".to_owned())]);
}

#[test]
fn a_raise_is_sized_by_its_stops_and_by_the_arrows() {
    let mut bench = Bench::new("holdem", &json!({}), 3, 1);
    bench.click("Pot");
    assert!(bench.has("Raise to 7"));
    for key in [Key::ArrowUp, Key::ArrowLeft, Key::R] {
        bench.press(key);
    }
    assert_eq!(bench.intents(), [TableIntent::Move("raise 11".to_owned())]);
}

#[test]
fn pointers_are_read_once() {
    for game in all() {
        let mut bench = Bench::new(game.id, &json!({}), game.default_seats, 1);
        bench.0.state_mut().adjust = |around| around.pointers = true;
        bench.0.run();
        for label in ["Next", "Next", "Got it"] {
            bench.pause();
            bench.click(label);
        }
        assert_eq!(bench.intents(), [TableIntent::PointersSeen]);
        assert!(!bench.has("Got it"));
    }
}

#[test]
fn the_chairs_offer_sitting_bots_and_ready() {
    let mut bench = Bench::new("doudizhu", &json!({}), 3, 1);
    bench.0.state_mut().table.clear();
    bench.0.state_mut().adjust = |around| {
        around.chairs[2] = None;
        around.manages_bots = true;
    };
    bench.0.run();
    for label in ["Add a bot in chair 3", "Remove Goat", "Ready", "Goat, Total 0"] {
        bench.click(label);
    }
    bench.0.state_mut().adjust = |around| {
        around.chairs[0] = None;
        around.my_chair = None;
    };
    bench.0.run();
    bench.click("Sit in chair 1");
    use TableIntent::*;
    assert_eq!(bench.intents(), [AddBot(2), RemoveBot(1), Ready(true), ShowPlayer(1), Sit(0)]);
}

fn next_repaint(bench: &Bench) -> Duration {
    bench.0.output().viewport_output[&egui::ViewportId::ROOT].repaint_delay
}

#[test]
fn a_table_at_rest_asks_for_no_repaint_and_a_clock_for_one_a_second() {
    let mut bench = Bench::new("doudizhu", &json!({}), 3, 1);
    let Room { hand, table, looks, .. } = bench.0.state_mut();
    *looks = Appearance::default();
    hand.apply(0, "bid 3").unwrap();
    hand.feed(&mut **table, true);
    assert!(bench.0.run() > 2, "nothing moved");
    assert_eq!(next_repaint(&bench), Duration::MAX);

    bench.0.state_mut().table.take_cues();
    bench.0.state_mut().adjust =
        |around| around.clocks = vec![(0, Clock { seconds_left: 3.75, seconds_total: 30.0 })];
    bench.0.run_steps(3);
    assert!((750..800).contains(&next_repaint(&bench).as_millis()), "{:?}", next_repaint(&bench));
    assert_eq!(bench.0.state_mut().table.take_cues(), [Cue::Sound(Sound::Tick)]);
}

#[test]
fn a_snapshot_shows_no_backlog() {
    let mut bench = Bench::new("doudizhu", &json!({}), 3, 1);
    bench.0.state_mut().looks = Appearance::default();
    bench.0.run();
    bench.hand().run("20").unwrap();
    bench.feed();
    assert_eq!(next_repaint(&bench), Duration::MAX);
    assert_eq!(bench.0.state_mut().table.take_cues(), []);
}

#[test]
fn a_damaged_view_is_refused_or_shown_but_never_panics() {
    let mut dice = paiyou_rules::Dice::from_seed(1);
    for game in all() {
        let mut bench = Bench::new(game.id, &json!({}), *game.seats.end(), 1);
        assert!(!bench.0.state_mut().table.update(&[], &[], true));
        let mut refused = 0;
        for steps in [3, 6, 24, 500] {
            for _ in 0..steps {
                bench.hand().step();
            }
            let mut recorder = Recorder::default();
            bench.hand().feed(&mut recorder, true);
            for _ in 0..24 {
                let mut bytes = recorder.0.clone();
                let part = &mut bytes[dice.below(2) as usize];
                let at = dice.below(part.len() as u32) as usize;
                part[at] ^= 1 << dice.below(8);
                if bench.0.state_mut().table.update(&bytes[0], &bytes[1], true) {
                    bench.0.step();
                } else {
                    refused += 1;
                }
            }
        }
        assert!(refused > 0, "{}", game.id);
    }
}

#[test]
fn a_hint_outlasts_the_move_of_a_seat_that_decides_at_the_same_time() {
    let top = paiyou_rules::parse_cards("5s 6s As 7s 8s 9s").unwrap();
    let mut bench = Bench::staged(
        "blackjack",
        &Staging { rules: json!({}), seats: 2, top, ..Staging::default() },
    );
    bench.hand().run("0 bet 2;1 bet 2").unwrap();
    bench.feed();
    bench.press(Key::H);
    bench.hand().apply(1, "decline").unwrap();
    bench.feed();
    bench.await_hint();
    bench.press(Key::Enter);
    assert_eq!(bench.intents(), [TableIntent::Move("decline".to_owned())]);
}

#[test]
fn a_leader_chooses_between_two_readings() {
    let top = paiyou_rules::parse_cards("3s 3h 3d 3c 4s 4h 4d 4c").unwrap();
    let rules = json!({ "kickers": "loose", "bidding": "random" });
    let mut bench =
        Bench::staged("doudizhu", &Staging { rules, seats: 3, top, ..Staging::default() });
    for index in 12..20 {
        bench.cards()[index].click_accesskit();
        bench.0.run();
    }
    bench.press(Key::Enter);
    assert!(!bench.has_sent() && bench.has("Plane with wings"));
    bench.click("Four with two pairs");
    assert!(
        matches!(&bench.intents()[..], [TableIntent::Move(mv)] if mv.ends_with("as four-with-pairs"))
    );
}
