//! Hold'em's and Blackjack's tables: typed bets, choices in advance, the log, and the result.

use paiyou_rules::holdem2::Holdem2;
use paiyou_rules::{Deal, Events, Game, Mode, Viewer, parse_cards};

use super::*;
use crate::table::Staged;

const BOTH_IDS: [&str; 2] = ["holdem", "holdem-2"];
const THREE_HANDS: &str = "As Ah  Ks Kh  Qs Qh  2c 7d 9c Jd Kd";

fn sent(mv: &str) -> [TableIntent; 1] {
    [TableIntent::Move(mv.to_owned())]
}

impl Bench {
    fn type_text(&mut self, text: &str) {
        for sign in text.chars() {
            self.0.event(egui::Event::Text(sign.to_string()));
            self.0.run_steps(2);
        }
    }

    /// A field's cursor blinks, so the window does not come to rest.
    fn enter(&mut self) {
        self.pause();
        self.0.key_press(Key::Enter);
        self.0.run_steps(3);
    }

    fn log(&self) -> Vec<String> {
        let room = self.0.state();
        let mut around = room.hand.surroundings();
        (room.adjust)(&mut around);
        for (sitter, name) in around.chairs.iter_mut().flatten().zip('A'..) {
            sitter.nickname = name.to_string();
        }
        let mark = |is_heading| if is_heading { "# " } else { "" };
        let lines = room.table.log(&around).unwrap().into_iter();
        lines.map(|line| format!("{}{}", mark(line.is_heading), line.text)).collect()
    }

    fn play(&mut self, script: &str) {
        self.hand().run(script).unwrap();
        self.feed();
    }
}

#[test]
fn a_raise_is_typed_and_entered() {
    for (game, text) in BOTH_IDS.into_iter().zip(["100", "１００"]) {
        let mut bench = Bench::new(game, &json!({}), 3, 1);
        bench.type_text(text);
        assert!(bench.has("Raise to 100") && !bench.has_sent());
        bench.enter();
        assert_eq!(bench.intents(), sent("raise 100"));
    }
}

#[test]
fn a_click_on_the_field_types_over_its_amount() {
    let mut bench = Bench::new("holdem-2", &json!({}), 3, 1);
    bench.0.get_by_role(Role::TextInput).click();
    bench.0.run_steps(2);
    bench.type_text("17");
    assert!(bench.has("Raise to 17"));
}

#[test]
fn an_amount_that_cannot_be_bet_is_not_sent_and_the_limits_are_said() {
    for (game, seats, text, limits, nearest) in [
        ("holdem-2", 3, "5000", "From 4 to 200", "raise 200"),
        ("holdem-2", 3, "3", "From 4 to 200", "raise 4"),
        ("holdem-2", 3, "9f", "From 4 to 200", "raise 9"),
        ("blackjack", 1, "15", "An even number from 2 to 100", "bet 14"),
    ] {
        let mut bench = Bench::new(game, &json!({}), seats, 1);
        bench.type_text(text);
        assert!(bench.has(limits), "{text}");
        bench.enter();
        assert!(!bench.has_sent(), "{text}");
        bench.enter();
        assert_eq!(bench.intents(), sent(nearest));
    }
}

#[test]
fn before_the_flop_the_stops_are_multiples_of_the_bet() {
    let rules = json!({"small_blind": 5, "big_blind": 10, "straddle": true, "stack": 1000});
    let mut bench = Bench::new("holdem-2", &rules, 4, 1);
    for (stop, raise) in [("2.5×", "Raise to 50"), ("3×", "Raise to 60"), ("Pot", "Raise to 75")]
    {
        bench.click(stop);
        assert!(bench.has(raise), "{stop}");
    }
    bench.play("0 call;1 call;2 call;3 check;1;1 check;2 check;3 check");
    bench.click("1/2 pot");
    assert!(bench.has("Bet 40") && !bench.has("3×"));
}

#[test]
fn call_any_calls_or_checks_once_and_replaces_check_fold() {
    for game in BOTH_IDS {
        let mut bench = Bench::new(game, &json!({}), 4, 1);
        bench.click("Check/fold");
        bench.click("Call any");
        assert!(bench.has("✓ Call any") && bench.has("Check/fold"));
        bench.play("3 raise 10");
        assert_eq!(bench.intents(), sent("call"));
        bench.play("0 call;1 fold;2 fold;1");
        bench.pause();
        bench.click("Call any");
        bench.play("3 check");
        assert_eq!(bench.intents(), sent("check"));
    }
}

#[test]
fn an_all_in_shows_the_chances_and_then_the_winning_hand() {
    for game in BOTH_IDS {
        let script = "0 raise 200;1 call;2 fold;4";
        let mut bench = Bench::scripted(game, json!({}), 3, THREE_HANDS, script);
        // Two of the 44 cards that nobody at the table has seen are kings.
        assert!(bench.has("95%") && bench.has("5%"));
        bench.0.run();
        bench.0.state_mut().adjust = |around| around.deals_itself = true;
        bench.play("2");
        assert!(bench.has("Won by: Three of a kind, K") && !bench.has("5%"));
    }
}

#[test]
fn the_log_tells_a_whole_hand() {
    let staging = Staging {
        rules: json!({"ante": 2, "big_blind_ante": true, "straddle": true}),
        start: Some(json!({"stacks": [300, 30, 100, 200], "dead_small_blind": true,
            "missed_big": 8, "missed_small": 8})),
        seats: 4,
        top: parse_cards("As Ah  Ks Kh  Qs Qh  3s 4h  2c 7d 9c Jd Kd").unwrap(),
        ..Staging::default()
    };
    let mut bench = Bench::staged("holdem-2", &staging);
    assert!(["BB 2", "Straddle 4", "Post 2+1", "Pot 11"].iter().all(|note| bench.has(note)));
    bench.play("3 fold;0 raise 40;1 call;2 call;1;2 check;0 raise 200;2 call;3");
    let expected = "# Before the flop|Blinds 1/2/4 · BB ante 2|Your cards: ♥A ♠A|A: Button|\
        The small blind is dead|B: Ante 2|D: Missed small blind 1, dead|B: BB 2|C: Straddle 4|\
        D: Post 2|D: Fold|A: Raise to 40|B: Call 28, all-in|C: Call 40|# Flop ♣2 ♦7 ♣9|C: Check|\
        A: Bet 200|C: Call 60, all-in|A: Takes back 140 uncalled|B: Shows ♥K ♠K|C: Shows ♥Q ♠Q|\
        A: Shows ♥A ♠A|# Turn ♦J|# River ♦K|# Result|\
        B: Wins 89 from the main pot · Three of a kind, K|A: Wins 144 from a side pot · Pair, A";
    assert_eq!(bench.log(), Vec::from_iter(expected.split('|')));
}

#[test]
fn folded_cards_are_seen_only_when_their_player_shows_them() {
    let mut bench = Bench::scripted("holdem", json!({}), 3, THREE_HANDS, "0 raise 6;1 fold;2 fold");
    assert!(!bench.has("K of spades") && !bench.log().concat().contains('K'));
    bench.0.state_mut().adjust = |around| around.shown = vec![(1, parse_cards("Ks").unwrap())];
    bench.0.run();
    assert!(bench.has("K of spades") && !bench.has("K of hearts"));
    assert_eq!(bench.log().last().unwrap(), "B: Shows ♠K");
}

#[test]
fn there_are_cards_to_show_after_a_fold_or_an_unseen_win() {
    for (moves, expected) in [
        (&["fold"][..], [true, false, false]),
        (&["fold", "fold"], [true, true, true]),
        (&["fold", "raise 200", "call"], [true, false, false]),
    ] {
        let rules = &Default::default();
        let start = &Default::default();
        let cards = &Holdem2::deck(rules, start);
        let deal = Deal { rules, start, seats: 3, first: 0, mode: Mode::Live, cards };
        let mut hand: Holdem2 = deal.begin(&mut Events::ignored()).unwrap();
        for (seat, mv) in (0..).zip(moves) {
            hand.apply(seat, &mv.parse().unwrap(), &mut Events::ignored()).unwrap();
        }
        let has = |viewer| Holdem2::has_cards_to_show(&hand.view(viewer));
        assert_eq!([0, 1, 2].map(Viewer::Seat).map(has), expected);
        assert!(!has(Viewer::Spectator));
    }
}

#[test]
fn a_dead_button_lies_at_its_own_chair() {
    let start = Some(json!({ "dead_button": 1 }));
    let staging = Staging { rules: json!({}), start, seats: 3, ..Staging::default() };
    let mut bench = Bench::staged("holdem-2", &staging);
    let beside_seat = bench.0.get_by_label("D").rect();
    bench.0.state_mut().adjust = |around| {
        around.chairs.insert(1, None);
        around.seat_chairs = vec![0, 2, 3];
    };
    bench.0.run();
    assert!(bench.0.get_by_label("D").rect().right() < beside_seat.left() - 100.0);
}

#[test]
fn blackjack_keeps_the_last_bet_over_a_cleared_table() {
    let mut bench =
        Bench::scripted("blackjack", json!({}), 1, "5s 9h 6s 8h Ks", "0 bet 30;0 double");
    bench.0.state_mut().table.clear();
    *bench.hand() = find("blackjack").unwrap().rehearse(&json!({}), 1, 2).unwrap();
    bench.feed();
    assert_eq!(bench.gold_button().unwrap(), "Bet 30");
}

#[test]
fn blackjack_shows_insurance_on_the_felt_and_in_the_log() {
    let mut bench =
        Bench::scripted("blackjack", json!({}), 1, "Ks Ah 9s Kh", "0 bet 20;0 insure;3");
    bench.0.state_mut().adjust = |around| around.deals_itself = true;
    bench.0.run();
    let expected = "# Bet|A: Bet 20|# The dealer shows ♥A|A: Insurance 10|A: ♠K ♠9 · 19|\
        # Dealer: ♥A ♥K|The dealer has blackjack|# Result|A: 19 lost −20 · Insurance +20";
    assert_eq!(bench.log(), Vec::from_iter(expected.split('|')));
    let chairs = bench.rects_of(Role::Button);
    assert!(chairs.iter().any(|(name, _)| name.contains("Insurance +20")), "{chairs:?}");
}
