use paiyou_rules::tractor::{
    Carry, Event, Illegal, Lead, Level, Phase, Pile, Rules, Shape, Standing, Start, Strain,
    Tractor, Trump, Verdict,
};
use paiyou_rules::{Card, Game, Mode, Rank, Status, Suit, Viewer, parse_cards, shuffled};

use crate::script::{Script, entrants, json};

fn pile(cards: &str) -> Pile {
    cards.parse().unwrap()
}

const THREES_AND_HEARTS: Trump = Trump { level: Level(Rank::Three), suit: Some(Suit::Hearts) };

fn lead(cards: &str) -> Lead {
    Lead::of(pile(cards), THREES_AND_HEARTS).unwrap()
}

/// Each hand starts with the given cards, and is filled up with the others in index order.
fn deal(rules: &str, start: &str, mode: Mode, starts: [&str; 4]) -> Script<Tractor> {
    let mut spare = Vec::from(Pile::DECK - pile(&starts.join(" "))).into_iter();
    let hand = |cards| {
        parse_cards(cards).unwrap().into_iter().chain(&mut spare).take(25).collect::<Vec<Card>>()
    };
    Script::from_start(4, &json(rules), &json(start), mode, starts.map(hand).concat())
}

#[test]
fn tractors_skip_the_level_and_equal_pairs_are_not_adjacent() {
    for (cards, shape) in [
        ("2s 2s 4s 4s", Shape::Tractor),
        ("Ah Ah 3s 3s 3h 3h BJ BJ RJ RJ", Shape::Tractor),
        ("3s 3s 3d 3d", Shape::Throw),
        ("3s 3d", Shape::Throw),
        ("3s 3s BJ BJ", Shape::Throw),
        ("As As 2s 2s", Shape::Throw),
    ] {
        assert_eq!(lead(cards).shape(), shape, "{cards}");
    }
    let no_suit = Trump { suit: None, ..THREES_AND_HEARTS };
    assert_eq!(Lead::of(pile("3s 3s BJ BJ"), no_suit).unwrap().shape(), Shape::Tractor);
    assert_eq!(Lead::of(pile("2s 2s 3s 3s"), THREES_AND_HEARTS), None);
}

#[test]
fn a_follower_owes_the_suit_then_tractors_then_pairs() {
    let lead = lead("Qs Qs Ks Ks As As");
    let hand = pile("5s 5s 6s 6s 9s 9s Js Ts 2d");
    for (cards, verdict) in [
        ("5s 5s 6s 6s 9s 9s", Ok(())),
        ("5s 5s 6s 6s 9s", Err(Illegal::WrongCount)),
        ("5s 5s 6s 6s 9s 2d", Err(Illegal::MustFollowSuit)),
        ("5s 5s 9s 9s Js Ts", Err(Illegal::MustFollowTractor)),
        ("5s 5s 6s 6s Js Ts", Err(Illegal::MustFollowPairs)),
    ] {
        assert_eq!(lead.check_follow(hand, pile(cards)), verdict, "{cards}");
    }
}

#[test]
fn a_throw_is_trumped_only_in_its_whole_shape_and_by_its_largest_part() {
    let strength = |cards| lead("As Ks Ks").strength(pile(cards));
    assert_eq!(strength("RJ BJ Ah"), None);
    assert!(
        strength("As Ks Ks") < strength("RJ 4h 4h") && strength("RJ 4h 4h") < strength("2h 5h 5h")
    );
}

#[test]
fn a_failed_throw_leads_its_smallest_beatable_part_and_costs_the_penalty() {
    let hands = ["As Qs Qs 9s", "", "Ks Ks", ""];
    let mut script = deal(r#"{"throw_penalty": 10}"#, r#"{"trump": "h"}"#, Mode::Live, hands);
    let bury = Tractor::fallback(&script.view(0)).to_string();
    script.play(&bury).play("play As Qs Qs 9s");
    let table = script.view(1).table;
    assert_eq!(
        (table.trick.plays[0], table.trick.taken_back, table.penalty),
        (pile("9s"), pile("As Qs Qs"), 10)
    );
    assert!(script.events.take().contains(&Event::ThrowFailed {
        seat: 0,
        thrown: pile(hands[0]),
        penalty: 10
    }));
}

#[test]
fn a_seat_declares_during_the_deal_with_the_cards_that_it_has_so_far() {
    let mut script = deal(
        "{}",
        r#"{"opening": true}"#,
        Mode::Live,
        ["2s 2s RJ RJ", "2h 3c 2h", "2d BJ 4c BJ", ""],
    );
    assert_eq!(script.attempt(0, "declare 2s 2s"), Err(Illegal::NotHeld));
    assert_eq!(script.attempt(0, "pass"), Err(Illegal::WrongPhase));
    assert_eq!(script.attempt(0, "declare 2s"), Ok(()));
    assert_eq!(script.attempt(1, "declare 2h"), Err(Illegal::TooWeak));
    assert_eq!([0, 1].map(|place| script.game.may_know(Viewer::Seat(0), place)), [true, false]);
    for _ in 0..3 {
        script.game.advance(&mut script.events);
    }
    assert_eq!(script.attempt(2, "declare BJ"), Err(Illegal::NoDeclaration));
    assert_eq!(script.attempt(0, "declare RJ RJ"), Err(Illegal::OverturnsSelf));
    assert_eq!(script.attempt(0, "declare 2s 2s"), Ok(()));
    assert_eq!(script.attempt(1, "declare 2h 2h"), Err(Illegal::TooWeak));
    script.advance();
    // The last chance is everyone's, and a declaration gives the others another.
    assert_eq!(script.play("pass, pass").turn(), [2, 3]);
    assert_eq!(script.play("declare BJ BJ").turn(), [0, 1, 3]);
    let view = script.play("pass, pass, pass").view(2);
    assert_eq!((view.table.dealer, view.table.trump.suit, view.hand.len()), (Some(2), None, 33));
}

#[test]
fn who_may_declare_is_never_told_by_who_is_asked() {
    let mut script = deal("{}", "{}", Mode::Live, ["2s 2s 2h 2h 2d 2d 2c 2c", "", "", ""]);
    while let Status::Stepping { open, .. } = script.game.status() {
        assert_eq!(open.len(), 4);
        script.game.advance(&mut script.events);
    }
    assert_eq!((script.turn().len(), script.view(1).declarations()), (4, vec![]));
}

#[test]
fn the_referee_asks_in_turn_until_four_pass_and_the_first_seat_deals() {
    let mut script = deal("{}", "{}", Mode::Referee, ["", "2h 2h", "", ""]);
    assert_eq!(script.play("pass, declare 2h, pass, pass, pass").turn(), [1]);
    let table = script.play("pass").view(0).table;
    assert_eq!(
        (table.phase, table.dealer, table.trump.suit),
        (Phase::Burying, Some(0), Some(Suit::Hearts))
    );
}

#[test]
fn what_the_dealer_buries_is_hidden_from_the_others() {
    let seen = |skip: usize, viewer| {
        let mut script = deal("{}", r#"{"trump": "none"}"#, Mode::Live, [""; 4]);
        let cards: Pile = script.view(0).hand.iter().skip(skip).take(8).collect();
        assert!(Tractor::is_secret(&format!("bury {cards}").parse().unwrap()));
        (script.play(&format!("bury {cards}")).game.view(viewer), script.events.take())
    };
    for viewer in [Viewer::Seat(0), Viewer::Seat(1), Viewer::Seat(2), Viewer::Spectator] {
        assert_eq!(seen(0, viewer) == seen(20, viewer), viewer != Viewer::Seat(0));
    }
}

#[test]
fn the_attackers_points_decide_the_deal_and_the_levels() {
    let verdicts = [-10, 0, 5, 35, 40, 75, 80, 115, 120, 200].map(Verdict::of);
    assert_eq!(verdicts.map(|it| it.steps), [3, 3, 2, 2, 1, 1, 0, 0, 1, 3]);
    assert_eq!(verdicts.iter().position(|it| it.taken), Some(6));
    assert_eq!(Level(Rank::King).raised(3), Level::LAST);
}

#[test]
fn levels_and_the_deal_pass_on_until_a_side_holds_at_the_ace() {
    let rules: Rules = json(r#"{"start_level": "T"}"#);
    let mut carry = Carry::default();
    let mut expected = Standing { levels: [rules.start_level; 2], dealer: 0 };
    for seed in 0..100 {
        let start =
            Tractor::lineup(&rules, &mut carry, &entrants(&[0, 1, 2, 3], &[])).unwrap().start;
        assert_eq!(start.opening, seed == 0);
        let start = Start { trump: Some(Strain(Some(Suit::Clubs))), ..start };
        let mut script = Script::<Tractor>::from_start(
            4,
            &rules,
            &start,
            Mode::Live,
            shuffled(Pile::DECK.into(), seed),
        );
        let scores = script.time_out();
        let view = script.view(0);
        let level = expected.levels[usize::from(expected.dealer % 2)];
        assert_eq!((view.table.dealer, view.table.trump.level), (Some(expected.dealer), level));
        let Verdict { taken, steps } = Verdict::of(view.result.unwrap().points);
        expected.dealer = (expected.dealer + if taken { 1 } else { 2 }) % 4;
        let winners = &mut expected.levels[usize::from(expected.dealer % 2)];
        *winners = winners.raised(steps);
        assert_eq!(scores[usize::from(expected.dealer)], i64::from(steps) + i64::from(taken));
        let won = script.game.carry_over(&[0, 1, 2, 3], &mut carry);
        assert_eq!(
            (won, carry.0),
            (level == Level::LAST && !taken, Some(expected).filter(|_| !won))
        );
        if won {
            return;
        }
    }
    panic!("the match never ended");
}
