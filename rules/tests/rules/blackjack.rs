use paiyou_rules::blackjack::{Blackjack, Carry, Illegal, Rules, Start};
use paiyou_rules::{Card, Game, Mode, Total, parse_cards, shuffled};

use crate::script::{Script, entrants, json};

fn deal(rules: &str, shoe: &str) -> Script<Blackjack> {
    Script::deal(1, rules, "{}", shoe)
}

#[test]
fn only_one_ace_counts_eleven() {
    for (cards, points, soft) in [
        ("As Ah Ad 6c", 19, true),
        ("As Ah", 12, true),
        ("As 6h Td", 17, false),
        ("5s 5h As Ah", 12, false),
    ] {
        assert_eq!(Total::of(&parse_cards(cards).unwrap()), Total { points, soft }, "{cards}");
    }
}

#[test]
fn twenty_one_on_the_first_split_ace_does_not_skip_the_second_hand() {
    let mut script = deal("{}", "As 9h Ad Th  Kc 5c");
    assert_eq!(script.play("bet 10, split").scores(), [0]);
    let hands = &script.view(0).table.players[0].hands;
    assert_eq!(
        Vec::from_iter(hands.iter().map(|hand| (hand.total().points, hand.gain()))),
        [(21, 10), (16, -10)]
    );
}

#[test]
fn a_seat_splits_to_four_hands_and_cannot_surrender_them() {
    let mut script = deal("{}", "8s 6h 8d Th  8c 8h 8s");
    assert_eq!(script.play("bet 10, split").refusal("surrender"), Some(Illegal::CannotSurrender));
    assert_eq!(script.play("split, split").refusal("split"), Some(Illegal::TooManyHands));
}

#[test]
fn the_dealer_hits_soft_17_only_by_the_house_rule() {
    for (rules, score) in [("{}", 10), (r#"{"hit_soft_17": true}"#, -10)] {
        assert_eq!(deal(rules, "Ts 6h 8d Ah  4c").play("bet 10, stand").scores(), [score]);
    }
}

#[test]
fn insurance_is_offered_whatever_the_hole_card_and_pays_two_to_one() {
    assert_eq!(deal("{}", "Ts Ah 8d Kh").play("bet 10, insure").scores(), [0]);
    assert_eq!(deal("{}", "Ts Ah 8d 6h").play("bet 10, insure, stand").scores(), [5]);
    assert_eq!(deal("{}", "Ts Ah Ad Kh").play("bet 10, decline").scores(), [0]);
}

#[test]
fn the_shoe_lasts_until_three_quarters_are_dealt() {
    let rules = Rules::default();
    let mut carry = Carry::default();
    let mut shoes = 0;
    let mut left: Vec<Card> = Vec::new();
    for seed in 0..120 {
        let start = Blackjack::lineup(&rules, &mut carry, &entrants(&[0, 3], &[])).unwrap().start;
        let deck = Blackjack::deck(&rules, &start);
        if left.len() <= 78 {
            assert_eq!(deck.len(), 312);
            shoes += 1;
        } else {
            assert_eq!(deck, left);
        }
        let cards = shuffled(deck, seed);
        let mut script =
            Script::<Blackjack>::from_start(2, &rules, &start, Mode::Live, cards.clone());
        script.time_out();
        script.game.carry_over(&[0, 3], &mut carry);
        left = cards[cards.len() - usize::from(script.view(0).table.shoe)..].to_vec();
        left.sort();
    }
    assert!(shoes > 2);
}

#[test]
fn a_player_who_runs_out_gets_more() {
    let mut carry = Carry::default();
    carry.stacks[..3].copy_from_slice(&[1, 2, 77]);
    let start = Blackjack::lineup(&Rules::default(), &mut carry, &entrants(&[0, 1, 2], &[2]))
        .unwrap()
        .start;
    assert_eq!((start.stacks, Vec::from_iter(start.refilled.iter())), (vec![200, 2, 200], vec![0]));
}

#[test]
fn hands_stand_as_they_are_if_the_shoe_runs_dry() {
    let start = Start { discards: Card::suited().skip(5).collect(), ..Start::default() };
    let mut script = Script::<Blackjack>::from_start(
        1,
        &json(r#"{"decks": 1}"#),
        &start,
        Mode::Live,
        Vec::new(),
    );
    assert_eq!(script.play("bet 10, split, hit").scores(), [0]);
}
