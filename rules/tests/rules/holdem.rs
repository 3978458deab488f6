use paiyou_rules::holdem::{
    Best, Carry, Category, Event, Holdem, Illegal, Phase, Rules, Strength, phh,
};
use paiyou_rules::{
    Action, CardSet, Deal, Game, Mode, Record, Viewer, parse_cards, spell_cards, unnamed_cards,
};

use crate::script::{Script, entrants, json};

fn deal(stacks: &[u64], top: &str) -> Script<Holdem> {
    Script::deal(stacks.len() as u8, "{}", &format!(r#"{{"stacks": {stacks:?}}}"#), top)
}

const THREE_HANDS: &str = "As Ah  Ks Kh  Qs Qh  2c 7d 9c Jd 3h";

#[test]
fn all_five_card_hands_fall_in_the_known_classes() {
    let mut counts = [0; 10];
    let mut seen = vec![0u32; 1 << 16];
    let mut bits = 0b11111u64;
    while bits < 1 << 52 {
        let strength = Strength::of(CardSet::from_bits(bits));
        seen[usize::from(strength.value())] += 1;
        counts[strength.category() as usize] += 1;
        // The next larger number with as many ones.
        let carried = bits + (bits & bits.wrapping_neg());
        bits = carried | (carried ^ bits) >> (bits.trailing_zeros() + 2);
    }
    assert_eq!(counts, [1_302_540, 1_098_240, 123_552, 54_912, 10_200, 5_108, 3_744, 624, 36, 4]);
    assert_eq!(seen.iter().filter(|&&hands| hands > 0).count(), 7_462);
}

#[test]
fn the_best_five_are_named_and_ordered() {
    for (cards, category, five) in [
        ("9c Th Jh Qh Kh 2h 3h", Category::Flush, "Kh Qh Jh Th 3h"),
        ("As 2d 3c 4h 5s Kd Kc", Category::Straight, "5s 4h 3c 2d As"),
        ("2s 2h 2d As Ah Kd 9c", Category::FullHouse, "2s 2h 2d As Ah"),
        ("Tc Jc Qc Kc Ac 9c 2d", Category::RoyalFlush, "Ac Kc Qc Jc Tc"),
        ("7s 7h", Category::Pair, "7s 7h"),
    ] {
        let best = Best::of(cards.parse().unwrap());
        assert_eq!((best.category, spell_cards(best.cards)), (category, five.to_owned()));
    }
}

#[test]
fn all_ins_of_50_200_and_200_make_pots_of_150_and_300() {
    let mut script = deal(&[50, 200, 200], THREE_HANDS);
    let pots = script.play("raise 50, raise 200, call").view(0).table.pots();
    assert_eq!(
        Vec::from_iter(pots.iter().map(|pot| (pot.chips, pot.seats.len()))),
        [(150, 3), (300, 2)]
    );
    assert_eq!(script.scores(), [100, 100, -200]);
}

#[test]
fn after_raises_to_100_and_180_the_least_raise_is_to_260() {
    let mut script = deal(&[1000; 3], "");
    script.play("call, call, check, check, raise 20, raise 100, raise 180");
    assert_eq!(script.legal(), ["fold", "call", "raise 260..998"]);
    assert_eq!(script.refusal("raise 259"), Some(Illegal::RaiseTooSmall));
}

#[test]
fn the_big_blind_acts_after_a_call_and_first_after_the_flop_heads_up() {
    let mut script = deal(&[200, 200], "");
    assert_eq!(
        (script.play("call").turn(), script.legal()),
        (vec![1], vec!["check".into(), "raise 4..200".into()])
    );
    script.play("check").advance();
    assert_eq!(script.turn(), [1]);
}

#[test]
fn a_short_all_in_does_not_reopen_the_betting() {
    let mut script = deal(&[200, 200, 13], "");
    assert_eq!(
        script.play("raise 10, call, raise 13").refusal("raise 50"),
        Some(Illegal::NotReopened)
    );
}

#[test]
fn an_all_in_is_shown_and_run_out_card_by_card() {
    let mut script = deal(&[50, 200, 200], THREE_HANDS);
    let table = script.play("raise 50, fold, call").view(1).table;
    assert_eq!(Vec::from_iter(table.players.iter().map(|player| player.shown.len())), [2, 0, 2]);
    script.events.take();
    script.advance();
    let boards =
        script.events.take().into_iter().filter_map(|it| {
            if let Event::Board { cards } = it { Some(cards.len()) } else { None }
        });
    assert_eq!(Vec::from_iter(boards), [1; 5]);
}

#[test]
fn mucked_and_folded_hands_are_never_known_and_win_nothing() {
    let mut script = deal(&[200; 4], "As Ah  Ks Kh  Qs Qh  4s 5h  2c 7d 9c Jd 3h");
    script
        .play("fold, call, call, check")
        .play(&["check"; 7].join(","))
        .play("raise 10, call, call");
    assert_eq!((script.view(0).table.phase, script.turn()), (Phase::Showdown, vec![0, 1]));
    assert_eq!(Holdem::fallback(&script.view(1)).to_string(), "show");
    assert_eq!(script.play("muck, show").scores(), [-12, 24, -12, 0]);
    let known = (0..52).filter(|&place| script.game.may_know(Viewer::Spectator, place));
    assert_eq!(Vec::from_iter(known), [2, 3, 4, 5, 8, 9, 10, 11, 12]);
}

/// A table that plays hand after hand.
struct Room(Rules, Carry);

impl Room {
    /// Plays `moves` and lets the clocks run out. Returns the chairs of the button and the blinds,
    /// the stacks at the start, and whether a match ended.
    fn hand(&mut self, chairs: &[u8], newcomers: &[u8], moves: &str) -> ([u8; 3], Vec<u64>, bool) {
        let lineup = Holdem::lineup(&self.0, &mut self.1, &entrants(chairs, newcomers)).unwrap();
        let cards = parse_cards("As Ah Ks Kh Qs Qh 2c 7d 9c Jd 3h").unwrap();
        let mut script = Script::<Holdem>::from_start(
            lineup.chairs.len() as u8,
            &self.0,
            &lineup.start,
            Mode::Live,
            cards,
        );
        if !moves.is_empty() {
            script.play(moves);
        }
        script.time_out();
        let table = script.view(0).table;
        let seats = [table.button, table.small_blind_seat(), table.big_blind_seat()];
        let ended = script.game.carry_over(&lineup.chairs, &mut self.1);
        (seats.map(|seat| lineup.chairs[usize::from(seat)]), lineup.start.stacks, ended)
    }

    fn blinds(&mut self, chairs: &[u8], newcomers: &[u8]) -> [u8; 3] {
        self.hand(chairs, newcomers, "").0
    }
}

#[test]
fn the_big_blind_moves_on_whoever_leaves() {
    for (staying, blinds) in [
        (&[1, 4, 7][..], [4, 7, 1]),
        (&[4, 7], [7, 7, 4]),
        (&[1, 7], [7, 7, 1]),
        (&[1, 4], [4, 4, 1]),
    ] {
        let mut room = Room(Rules::default(), Carry::default());
        assert_eq!(room.blinds(&[1, 4, 7], &[1, 4, 7]), [1, 4, 7]);
        assert_eq!(room.blinds(staying, &[]), blinds);
    }
}

#[test]
fn a_latecomer_waits_rather_than_take_the_button() {
    let mut room = Room(Rules::default(), Carry::default());
    room.blinds(&[1, 4, 7], &[1, 4, 7]);
    let (blinds, stacks, _) = room.hand(&[1, 4, 5, 7], &[5], "");
    assert_eq!((blinds, stacks), ([4, 7, 1], vec![200, 199, 201]));
    let (blinds, stacks, _) = room.hand(&[1, 4, 5, 7], &[5], "");
    assert_eq!((blinds, stacks), ([7, 1, 4], vec![201, 199, 200, 200]));
}

#[test]
fn a_seat_keeps_its_stack_while_it_sits_out_and_rebuys_when_broke() {
    let mut room = Room(Rules::default(), Carry::default());
    room.hand(&[0, 1, 2], &[0, 1, 2], "raise 200, call, fold");
    assert_eq!(room.hand(&[0, 1], &[], "").1, [402, 200]);
    assert_eq!(room.hand(&[0, 1, 2], &[], "").1, [403, 199, 198]);
    assert_eq!(Holdem::lineup(&room.0, &mut room.1, &entrants(&[0], &[])), None);
}

#[test]
fn a_sit_and_go_raises_the_blinds_and_ends_with_one_seat_standing() {
    let mut room =
        Room(json(r#"{"format": "sit-and-go", "hands_per_level": 1}"#), Carry::default());
    assert!(!room.hand(&[0, 1, 2], &[0, 1, 2], "raise 200, call, fold").2);
    assert_eq!(room.hand(&[0, 1, 2], &[], ""), ([2, 2, 0], vec![402, 198], false));
    assert_eq!(room.hand(&[0, 1, 2], &[], "raise 404, call"), ([0, 0, 2], vec![404, 196], true));
    assert_eq!(room.hand(&[0, 1, 2], &[], "").1, [200; 3]);
}

#[test]
fn a_record_is_written_as_phh_from_the_buttons_left() {
    let steps = r#"["0 raise 50", "1 fold", "2 call", "advance", "advance", "advance", "advance", "advance", "advance"]"#;
    let deck = format!("As Ah ?? ?? Qs Qh 2c 7d 9c Jd 3h{}", " ??".repeat(41));
    let mut record: Record = json(&format!(
        r#"{{"version": 1, "game": "holdem", "seats": 3, "rules": {{}}, "start": {{"stacks": [50, 200, 90]}},
            "first": 0, "mode": "live", "deck": "{deck}", "steps": {steps}, "scores": [51, -1, -50]}}"#
    ));
    let expected = r#"variant = "NT"
ante_trimming_status = true
antes = [0, 0, 0]
blinds_or_straddles = [1, 2, 0]
min_bet = 2
starting_stacks = [200, 90, 50]
actions = [
  "d dh p1 ????",
  "d dh p2 QsQh",
  "d dh p3 AsAh",
  "p3 cbr 50",
  "p1 f",
  "p2 cc",
  "p3 sm AsAh",
  "p2 sm QsQh",
  "d db 2c7d9c",
  "d db Jd",
  "d db 3h",
]
finishing_stacks = [199, 40, 101]
players = ["\u0022B\u005C\u000A", "阿明", "A"]
"#;
    assert_eq!(phh(&record, &["A", "\"B\\\n", "阿明"].map(String::from)).unwrap(), expected);
    record.steps.pop();
    assert_eq!(phh(&record, &[]), None);
}

/// A hand at 5/10 with the button on seat 0, in which `opening` is followed by checks and calls.
fn checked_down(stacks: &[u64], top: &str, opening: &[&str]) -> Record {
    let rules = json(r#"{"small_blind": 5, "big_blind": 10}"#);
    let start = json(&format!(r#"{{"stacks": {stacks:?}}}"#));
    let mut cards = parse_cards(top).unwrap();
    cards.extend(unnamed_cards::<Holdem>(&rules, &start, cards.clone()).unwrap());
    let seats = stacks.len() as u8;
    let deal =
        Deal { rules: &rules, start: &start, seats, first: 0, mode: Mode::Live, cards: &cards };
    let mut hand = Script::<Holdem>::from_start(seats, &rules, &start, Mode::Live, cards.clone());
    let mut steps = Vec::new();
    let mut opening = opening.iter();
    while hand.game.outcome().is_none() {
        let Some(&seat) = hand.turn().first() else {
            hand.game.advance(&mut hand.events);
            steps.push(Action::Advance);
            continue;
        };
        let mut moves = opening.next().into_iter().chain(&["check", "call", "show"]);
        let text = moves.find(|mv| hand.attempt(seat, mv).is_ok()).unwrap().to_string();
        steps.push(Action::Move { seat, text });
    }
    Record::of(&deal, &steps, &hand.game, None)
}

/// Each verdict is PokerKit 0.7.7's.
#[test]
fn phh_is_withheld_just_where_its_readers_would_reach_other_stacks() {
    const ALL_TIE: &str = "2s 3h  2h 3d  2d 3c  2c 3s  As Ks Qd Jh Tc";
    for (stacks, top, opening, is_written) in [
        // A call of the short big blind costs them 7, and us 10.
        (&[100, 100, 7][..], THREE_HANDS, &[][..], false),
        (&[100, 100, 7], THREE_HANDS, &["raise 20"], true),
        (&[100, 100, 7], THREE_HANDS, &["call", "raise 20"], true),
        (&[100, 100, 7], THREE_HANDS, &["call", "raise 20", "fold"], false),
        (&[100, 100, 7], THREE_HANDS, &["call", "fold"], true),
        // To them the first raise is by 13, so the second is too small.
        (&[100, 100, 7], THREE_HANDS, &["raise 20", "raise 30"], false),
        // Three split 35, with two odd chips; and 70, with one.
        (&[100; 4], ALL_TIE, &["call", "call", "fold"], false),
        (&[100; 4], ALL_TIE, &["call", "call", "call", "raise 20", "call", "call", "fold"], true),
    ] {
        let record = checked_down(stacks, top, opening);
        assert_eq!(phh(&record, &[]).is_some(), is_written, "{stacks:?} {opening:?}");
    }
}

/// The shares of two hands, over every board that can follow `board`.
fn counted(hands: [CardSet; 2], board: CardSet, stock: &[paiyou_rules::Card]) -> [f64; 2] {
    if board.len() == 5 {
        let [one, other] = hands.map(|hand| Strength::of(hand | board));
        let share = 0.5 + 0.5 * f64::from(one.cmp(&other) as i8);
        return [share, 1.0 - share];
    }
    let mut won = [0.0; 2];
    for (place, &card) in stock.iter().enumerate() {
        let more = counted(hands, board | CardSet::only(card), &stock[place + 1..]);
        won = [won[0] + more[0], won[1] + more[1]];
    }
    won
}

#[test]
fn an_all_ins_chances_are_exact_from_the_second_card_and_close_before_it() {
    for top in [
        "As Ah  Ks Kh  2c 7d 9c Jd 3h",
        "Ad Kd  Ac Ks  Qd 7d 2s 2h 5d",
        "7s 6s  2d 2c  8s 9h As Kd 4c",
    ] {
        let mut script = deal(&[200, 200], top);
        assert_eq!(script.play("raise 200").view(0).table.chances(), []);
        script.play("call");
        for dealt in 0..=5 {
            let table = script.view(0).table;
            let hands = [table.players[0].shown, table.players[1].shown];
            let stock = CardSet::SUITED - hands[0] - hands[1] - table.board_set();
            let won = counted(hands, table.board_set(), &stock.to_vec());
            for (chance, own) in table.chances().iter().zip(won) {
                let error = (f64::from(chance.share) - own / (won[0] + won[1])).abs();
                assert_eq!(chance.is_exact, dealt >= 2);
                assert!(error < if chance.is_exact { 1e-6 } else { 0.01 }, "{top}: {error}");
            }
            assert_eq!(table.chances().len(), 2);
            script.game.advance(&mut script.events);
        }
    }
}

#[test]
fn a_card_that_lies_open_twice_gives_no_chances() {
    let mut table = deal(&[200, 200], "As Ah  Ks Kh").play("raise 200, call").view(0).table;
    table.players[1].shown = "As Kh".parse().unwrap();
    assert_eq!(table.chances(), []);
}
