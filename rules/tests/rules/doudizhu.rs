use std::collections::{BTreeSet, HashSet};

use paiyou_rules::doudizhu::{
    DouDizhu, Illegal, Kickers, Move, Play, Plays, Ranks, Shape, for_each_play,
};
use paiyou_rules::{Card, CardSet, Game, shuffled, spell_cards};

use crate::script::Script;

fn ranks(letters: &str) -> Ranks {
    Ranks::from_letters(letters).unwrap()
}

fn shapes(letters: &str, kickers: Kickers) -> Vec<Shape> {
    Play::readings(ranks(letters), kickers).map(|play| play.shape).collect()
}

fn listed(hand: Ranks, lead: Option<Play>, kickers: Kickers) -> Vec<Play> {
    let mut plays = Vec::new();
    for_each_play(hand, lead, kickers, |play| plays.push(play));
    plays
}

/// The hands, and then the hole cards.
fn deal(rules: &str, packets: [&str; 4]) -> Script<DouDizhu> {
    let mut deck = CardSet::WITH_JOKERS;
    let top = packets.map(|letters| {
        let cards = ranks(letters).pick_from(deck);
        deck -= cards;
        cards.to_string()
    });
    Script::deal(3, rules, "{}", &top.join(" "))
}

fn laying(script: &Script<DouDizhu>, letters: &str) -> String {
    format!("play {}", ranks(letters).pick_from(script.game.hand_in_turn()))
}

/// Makes plays given by their ranks, in which `-` passes.
fn lay(script: &mut Script<DouDizhu>, plays: &str) {
    for letters in plays.split_whitespace() {
        let mv = if letters == "-" { "pass".to_owned() } else { laying(script, letters) };
        script.play(&mv);
    }
}

const PACKETS: [&str; 4] =
    ["333444555666 7777 8", "888 9999 TTTT JJJJ QQ", "QQ KKKK AAAA 2222 BR 3", "456"];

#[test]
fn strict_kickers_give_27471_plays_in_37_shapes_with_one_reading_each() {
    let plays = listed(Ranks::DECK, None, Kickers::Strict);
    assert_eq!(plays.len(), 27_471);
    assert_eq!(plays.iter().map(|it| (it.shape, it.ranks.len())).collect::<HashSet<_>>().len(), 37);
    for play in plays {
        assert!(Play::readings(play.ranks, Kickers::Strict).eq([play]), "{play:?}");
    }
}

#[test]
fn kickers_follow_the_house_rule() {
    use Shape::*;
    for (letters, strict, loose) in [
        ("333444 55", &[PlaneWithSingles][..], &[PlaneWithSingles][..]),
        ("3333 44", &[FourWithSingles], &[FourWithSingles]),
        ("QQQKKKAAA 222", &[PlaneWithSingles], &[PlaneWithSingles]),
        ("33334444", &[], &[PlaneWithSingles, FourWithPairs]),
        ("333444555666", &[Plane], &[Plane, PlaneWithSingles]),
        ("333444 5555", &[], &[PlaneWithPairs]),
        ("3333 BR", &[], &[FourWithSingles]),
        ("333 BR", &[], &[]),
        ("3333", &[Bomb], &[Bomb]),
        ("JQKA2", &[], &[]),
    ] {
        assert_eq!(shapes(letters, Kickers::Strict), strict, "{letters}");
        assert_eq!(shapes(letters, Kickers::Loose), loose, "{letters}");
    }
}

#[test]
fn the_listing_finds_just_what_reading_every_part_of_a_hand_finds() {
    let mut list = Plays::default();
    for (seed, kickers) in (0..40).zip([Kickers::Strict, Kickers::Loose].into_iter().cycle()) {
        // Few ranks, so that triples and fours are common.
        let deck = shuffled(Card::all().skip(4 * (seed % 8)).take(26).collect(), seed as u64);
        let hand = Ranks::of(CardSet::from(&deck[..18]));
        let with_rank = |parts: Vec<Ranks>, rank| {
            let more = |part| (0..=hand.count(rank)).map(move |n| part + Ranks::one(rank).times(n));
            parts.into_iter().flat_map(more).collect()
        };
        let parts: Vec<Ranks> = hand.iter().fold(vec![Ranks::NONE], with_rank);
        let all: Vec<Play> = parts.iter().flat_map(|&part| Play::readings(part, kickers)).collect();
        for lead in all.iter().step_by(7).copied().map(Some).chain([None]) {
            let wanted = all.iter().filter(|play| lead.is_none_or(|lead| play.beats(lead)));
            let found = listed(hand, lead, kickers);
            assert_eq!(found.iter().collect::<HashSet<_>>(), wanted.clone().collect());
            assert_eq!(found.len(), wanted.count());
            list.fill(hand, lead, kickers);
            assert_eq!(
                Vec::from_iter((0..=list.count()).filter_map(|place| list.get(place))),
                found
            );
        }
    }
}

#[test]
fn a_leader_is_asked_which_reading_and_a_follower_gets_the_one_that_wins() {
    let packets =
        ["333444555666 7 8 9 BR", "777888999TTT 3 4 5 6 2", "JJJJ QQQQ KKKK AAAA T", "222"];
    let mut script = deal(r#"{"kickers": "loose", "bidding": "random"}"#, packets);
    let planes = laying(&script, "333444555666");
    assert_eq!(script.refusal(&planes), Some(Illegal::Ambiguous));
    assert_eq!(script.refusal(&format!("{planes} as straight")), Some(Illegal::NoShape));
    assert!(script.legal().contains(&format!("{planes} as plane")));
    script.play(&format!("{planes} as plane-with-singles"));
    lay(&mut script, "777888999TTT");
    let (_, laid) = script.view(0).table.to_beat().unwrap();
    assert_eq!((laid.shape, Some(laid.top)), (Shape::PlaneWithSingles, ranks("T").highest()));
}

#[test]
fn the_ace_of_spades_is_not_taken_for_the_word_as() {
    let cards = "Ah As Ad".parse().unwrap();
    assert_eq!("play ah as ad".parse(), Ok(Move::play(cards)));
    assert_eq!(
        "play ah ad as as triple".parse(),
        Ok(Move::Play { cards, shape: Some(Shape::Triple) })
    );
    assert!("play 3s 3s".parse::<Move>().is_err());
}

#[test]
fn each_refusal_names_its_cause() {
    let mut script = deal("{}", PACKETS);
    assert_eq!(script.attempt(1, "bid 1"), Err(Illegal::NotYourTurn));
    assert_eq!(script.refusal("bid 4"), Some(Illegal::BadBid));
    assert_eq!(script.refusal("rob"), Some(Illegal::WrongPhase));
    script.play("bid 3");
    for (mv, reason) in
        [("pass", Illegal::MustLead), ("play", Illegal::NoCards), ("play RJ", Illegal::NotHeld)]
    {
        assert_eq!(script.refusal(mv), Some(reason));
    }
    assert_eq!(script.refusal(&laying(&script, "34")), Some(Illegal::NoShape));
    assert_eq!(script.refusal(&laying(&script, "44445555")), Some(Illegal::BadKickers));
    lay(&mut script, "8");
    assert_eq!(script.refusal(&laying(&script, "8")), Some(Illegal::TooLow));
    assert_eq!(script.refusal(&laying(&script, "99")), Some(Illegal::WrongShape));
}

#[test]
fn the_last_to_call_or_rob_is_landlord_and_each_rob_doubles() {
    for (calls, landlord, multiplier) in [
        ("call, pass, pass", 0, 1),
        ("call, rob, pass, pass", 1, 2),
        ("call, rob, rob, pass", 2, 4),
        ("call, rob, rob, rob", 0, 8),
        ("pass, call, pass", 1, 1),
        ("pass, call, rob, rob", 1, 4),
        ("pass, pass, call", 2, 1),
    ] {
        let table = deal(r#"{"bidding": "rob"}"#, PACKETS).play(calls).view(0).table;
        assert_eq!((table.landlord, table.turn), (Some(landlord), landlord), "{calls}");
        assert_eq!((table.stake(), table.multiplier()), (1, multiplier), "{calls}");
    }
}

#[test]
fn a_hand_that_all_pass_is_dealt_again_and_shows_nothing() {
    for rules in ["{}", r#"{"bidding": "rob"}"#] {
        let mut script = deal(rules, PACKETS);
        let outcome = script.play("pass, pass, pass").game.outcome().unwrap();
        assert!(outcome.redeal && outcome.scores == [0; 3]);
        let known =
            (0..54).filter(|&place| script.game.may_know(paiyou_rules::Viewer::Seat(1), place));
        assert_eq!(known.collect::<BTreeSet<_>>(), (17..34).collect());
    }
}

#[test]
fn doubles_bombs_and_a_spring_multiply_each_peasants_stake() {
    for (spring, calls, scores) in [
        (false, "pass, pass, pass", [8, -4, -4]),
        (false, "double, pass, pass", [12, -8, -4]),
        (true, "pass, double, double", [48, -16, -32]),
    ] {
        let mut script = deal(&format!(r#"{{"doubling": true, "spring": {spring}}}"#), PACKETS);
        assert_eq!(script.play("bid 2, pass, pass").turn(), [1]);
        script.play(calls);
        lay(&mut script, "333444555666 - - 7777 - - 4 - - 5 - - 6 - - 8");
        assert_eq!(script.scores(), scores);
    }
}

#[test]
fn peasants_win_a_spring_after_a_single_landlord_play() {
    let mut script = deal(r#"{"bidding": "random"}"#, PACKETS);
    lay(&mut script, "8 Q - - 888999TTTJJJ - - 9 - - T - - J - - Q");
    assert_eq!(script.scores(), [-4, 2, 2]);
    let (merit, cards) = DouDizhu::merit(&script.view(1)).unwrap();
    assert_eq!((merit, Ranks::of(spell_cards(cards).parse().unwrap())), (2, ranks(PACKETS[1])));
    assert_eq!(DouDizhu::merit(&script.view(0)), None);
}
