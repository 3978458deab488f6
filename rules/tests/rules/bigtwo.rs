use paiyou_rules::bigtwo::{BigTwo, Illegal, Penalty, Play, Rules, Scoring, Shape, for_each_play};
use paiyou_rules::{Card, CardSet, shuffled};

use crate::script::{Script, json};

fn read(rules: &Rules, cards: &str) -> Option<Play> {
    Play::read(cards.parse().unwrap(), rules)
}

fn assert_rising(rules: &str, plays: &[&str]) {
    for [low, high] in plays.array_windows() {
        let [low, high] = [low, high].map(|cards| read(&json(rules), cards).unwrap());
        assert!(high.beats(low) && !low.beats(high), "{high:?} over {low:?}");
    }
}

#[test]
fn straights_rank_by_the_house_rule() {
    let ace = "As 2d 3c 4c 5h";
    let two = "2d 3c 4c 5h 6s";
    let low = "3c 4c 5h 6s 7d";
    let high = "Tc Jc Qh Ks Ad";
    assert_rising("{}", &[ace, "Ad 2c 3d 4d 5s", two, low, high]);
    assert_rising(r#"{"straights": "cantonese"}"#, &[low, high, two, ace, "Ad 2c 3d 4d 5d"]);
    let no_twos = json(r#"{"straights": "no-twos"}"#);
    assert_eq!([ace, two].map(|cards| read(&no_twos, cards)), [None, None]);
    assert_eq!(read(&no_twos, "2s 3s 4s 5s 6s").unwrap().shape, Shape::Flush);
    assert_eq!(read(&Rules::default(), "Jc Qh Ks Ad 2d"), None);
}

#[test]
fn five_card_shapes_and_flushes_rank_by_the_house_rule() {
    let spades = "3s 5s 7s 9s Js";
    let diamonds = "3d 5d 7d 9d 2d";
    let above = ["3s 3h 3d As Ah", "4s 4h 4d 5s 5h", "3s 3h 3d 3c 2s", "3d 4d 5d 6d 7d"];
    assert_rising("{}", &[&["Tc Jc Qh Ks As", spades, diamonds], &above[..]].concat());
    assert_rising(r#"{"flushes": "suit"}"#, &[diamonds, spades]);
}

#[test]
fn the_listing_finds_just_what_reading_every_part_of_a_hand_finds() {
    for (seed, straights) in (0..30).zip(["poker", "cantonese", "no-twos"].iter().cycle()) {
        let rules = json(&format!(r#"{{"straights": "{straights}"}}"#));
        let hand =
            &shuffled(Card::suited().cycle().skip(4 * seed).take(26).collect(), seed as u64)[..13];
        let part =
            |bits: u32| (0..13).filter(|at| bits >> at & 1 == 1).map(|at| hand[at]).collect();
        let mut wanted: Vec<CardSet> = (0..1 << 13)
            .filter_map(|bits| Play::read(part(bits), &rules))
            .map(|it| it.cards)
            .collect();
        let mut found = Vec::new();
        for_each_play(CardSet::from(hand), None, &rules, |play| found.push(play.cards));
        wanted.sort();
        found.sort();
        assert_eq!(found, wanted);
    }
}

#[test]
fn penalties_grow_with_the_cards_left() {
    let points = |skip, count, scoring| {
        Penalty::of(Card::suited().skip(skip).take(count).collect(), scoring).points()
    };
    assert_eq!(
        [7, 8, 9, 10, 12, 13].map(|count| points(1, count, Scoring::Mainland)),
        [7, 16, 18, 30, 36, 52]
    );
    // The first card of the deck is the 2 of spades.
    assert_eq!([7, 8, 13].map(|count| points(0, count, Scoring::Mainland)), [7, 32, 104]);
    assert_eq!(points(0, 13, Scoring::Plain), 13);
}

#[test]
fn the_lowest_card_dealt_opens_and_each_seat_pays_the_differences() {
    let hands = "5s 6s 7s 8s 9s Ts Js Qs Ks As 2s 5h 6h  4d 4c 4h 5d 6d 7d 8d 9d Td Jd Qd Kd Ad";
    let mut script = Script::<BigTwo>::deal(2, "{}", "{}", hands);
    assert_eq!(
        (script.turn(), script.refusal("play 4c")),
        (vec![1], Some(Illegal::MustOpenLowest))
    );
    assert_eq!(script.play("play 4d 4c 4h").refusal("play 2s"), Some(Illegal::WrongCount));
    script.play("pass, play 5d 6d 7d 8d 9d, pass, play Td Jd Qd Kd Ad");
    assert_eq!(script.scores(), [-104, 104]);
}
