//! Positions in which a person would object to the wrong move.

use paiyou_bots::{Bot, Effort, Level};
use paiyou_rules::blackjack::{self, Blackjack};
use paiyou_rules::doudizhu::{self, DouDizhu, Ranks};
use paiyou_rules::holdem::{self, Holdem};
use paiyou_rules::{
    Card, CardSet, Deal, Events, Game, Mode, NoStart, Status, Viewer, parse_cards, shuffled,
    unnamed_cards,
};

/// The view of the seat in turn. The landlord, seat 0, and the peasants hold `hands`, and have then
/// made the `plays`, in which `-` passes.
fn doudizhu(hands: [&str; 3], plays: &str) -> doudizhu::View {
    let mut deck = CardSet::WITH_JOKERS;
    let events = &mut Events::ignored();
    let [landlord, next, last] = hands.map(|letters| {
        let cards = Ranks::from_letters(letters).unwrap().pick_from(deck);
        deck -= cards;
        cards.to_vec()
    });
    assert_eq!([landlord.len(), next.len(), last.len()], [20, 17, 17]);
    let cards = &[&landlord[3..], &next, &last, &landlord[..3]].concat();
    let rules = &doudizhu::Rules { bidding: doudizhu::Bidding::Random, ..Default::default() };
    let deal = Deal { rules, start: &NoStart {}, seats: 3, first: 0, mode: Mode::Live, cards };
    let mut game: DouDizhu = deal.begin(events).unwrap();
    for letters in plays.split_whitespace() {
        let cards = Ranks::from_letters(letters).map(|ranks| ranks.pick_from(game.hand_in_turn()));
        game.apply(
            game.table().turn,
            &cards.map_or(doudizhu::Move::Pass, doudizhu::Move::play),
            events,
        )
        .unwrap();
    }
    game.view(Viewer::Seat(game.table().turn))
}

fn ranks(mv: doudizhu::Move) -> Ranks {
    if let doudizhu::Move::Play { cards, .. } = mv { Ranks::of(cards) } else { Ranks::NONE }
}

/// Asserts `sensible` of the ranks that normal and the expert play, whatever their seed or budget.
fn assert_plays(view: &doudizhu::View, sensible: impl Fn(&str) -> bool) {
    let experts =
        (0..6).map(|seed| (Level::Expert, seed, Effort::percent(if seed == 0 { 0 } else { 100 })));
    for (level, seed, effort) in experts.chain([(Level::Normal, 0, Effort::FULL)]) {
        let played = format!("{:?}", ranks(DouDizhu::choose(view, level, seed, effort).unwrap()));
        assert!(sensible(&played), "{level} plays {played:?} with seed {seed}");
    }
}

const HANDS: [&str; 3] =
    ["3456789TJQ 333 KK 44 AA 6", "555 777 888 99 TT 22 K J", "4 66 9 T JJ QQQ K AA 22 BR"];

#[test]
fn a_peasant_lets_its_partners_winning_play_stand() {
    // The partner's pair of 2s can only be bombed, and the last seat holds the rocket.
    assert_plays(&doudizhu(HANDS, "KK 22"), str::is_empty);
    // The partner is down to one card with a triple that the landlord is all but sure to let go.
    let hands =
        ["33 44 555 666 99 TT JQ 78 A R", "777888 9T JJJ QQQ KK 2", "33 44 5 6 9 T KK AAA 222 B"];
    assert_plays(&doudizhu(hands, "5557 JJJ9 - - 777888TK - - QQQK"), str::is_empty);
}

#[test]
fn jokers_are_not_thrown_away_as_kickers() {
    let hands = [
        "333 4 555 7 9 JJ KK 88 6 QQ B 2",
        "44 66 777 9 TTT Q AA 22 R",
        "3 4 5 6 88 99 T JJ Q KK AA 2",
    ];
    let sensible = |played: &str| played.len() == 1 || !played.contains(['B', 'R']);
    assert_plays(&doudizhu(hands, ""), sensible);
    assert_plays(&doudizhu(hands, "3334"), sensible);
}

#[test]
fn no_single_is_led_to_an_opponents_last_card() {
    let hands =
        ["3456789TJQ 334455 666 K", "7 88 99 TT JJ QQ K AA 222", "3 4 5 77 8 9 T J Q KK AA 2 BR"];
    // The landlord is down to one card when the first peasant wins the lead.
    assert_plays(&doudizhu(hands, "3456789TJQ - - 334455 - - 666 222 - -"), |played| {
        played.len() > 1
    });
}

#[test]
fn hints_step_through_every_play_and_spare_bombs() {
    let hands =
        ["3456789TJQ 333 KK 44 AA 6", "555 77 8 99 TT 2222 K J Q", "4 66 7 88 9 T JJ QQ K AA BR"];
    let view = doudizhu(hands, "44");
    let hints =
        DouDizhu::hints(&view, Level::Normal).into_iter().map(|mv| format!("{:?}", ranks(mv)));
    let mut hints: Vec<String> = hints.collect();
    hints[..4].sort();
    hints[4..].sort();
    assert_eq!(hints, ["55", "77", "99", "TT", "22", "2222"]);
    assert_eq!(
        DouDizhu::hints(&doudizhu(hands, "44 2222 BR"), Level::Normal),
        [doudizhu::Move::Pass]
    );
}

/// Hint's move for two cards against each dealer's card from 2 to the ace.
fn blackjack_row(rules: &str, cards: &str) -> String {
    let rules = &serde_json::from_str(rules).unwrap();
    let start = &blackjack::Start::default();
    let hint = |up: char| {
        let (first, second) = cards.split_at(1);
        let mut cards: Vec<Card> = parse_cards(&format!("{first}s {up}h {second}d 5c")).unwrap();
        cards.extend(unnamed_cards::<Blackjack>(rules, start, cards.clone()).unwrap());
        let deal = Deal { rules, start, seats: 1, first: 0, mode: Mode::Live, cards: &cards };
        let events = &mut Events::ignored();
        let mut game: Blackjack = deal.begin(events).unwrap();
        loop {
            match Blackjack::hints(&game.view(Viewer::Seat(0)), Level::Expert)[0] {
                blackjack::Move::Split => return 'P',
                blackjack::Move::Surrender => return 'R',
                mv @ (blackjack::Move::Bet(_) | blackjack::Move::Decline) => {
                    game.apply(0, &mv, events).unwrap()
                }
                mv => return mv.to_string().to_uppercase().remove(0),
            }
        }
    };
    "23456789TA".chars().map(hint).collect()
}

/// The usual chart for six decks, with doubling after a split and late surrender.
#[test]
fn blackjack_hints_are_basic_strategy() {
    let chart =
        "53 HHHHHHHHHH  54 HDDDDHHHHH  64 DDDDDDDDHH  65 DDDDDDDDDH  T2 HHSSSHHHHH  T3 SSSSSHHHHH
        T4 SSSSSHHHHH  87 SSSSSHHHRH  T6 SSSSSHHRRR  T7 SSSSSSSSSS  A2 HHHDDHHHHH  A3 HHHDDHHHHH
        A4 HHDDDHHHHH  A5 HHDDDHHHHH  A6 HDDDDHHHHH  A7 SDDDDSSHHH  A8 SSSSSSSSSS  22 PPPPPPHHHH
        33 PPPPPPHHHH  44 HHHPPHHHHH  55 DDDDDDDDHH  66 PPPPPHHHHH  77 PPPPPPHHHH  88 PPPPPPPPPP
        99 PPPPPSPPSS  TT SSSSSSSSSS  AA PPPPPPPPPP";
    let soft_17 =
        "65 DDDDDDDDDD  T5 SSSSSHHHRR  T7 SSSSSSSSSR  A7 DDDDDSSHHH  A8 SSSSDSSSSS  88 PPPPPPPPPR";
    let one_deck = "53 HHHDDHHHHH  54 DDDDDHHHHH  65 DDDDDDDDDD  A2 HHDDDHHHHH  T6 SSSSSHHHHH";
    let tables = [
        ("{}", chart),
        (r#"{"hit_soft_17": true}"#, soft_17),
        (r#"{"decks": 1, "surrender": false}"#, one_deck),
    ];
    for (rules, chart) in tables {
        for [cards, row] in chart.split_whitespace().collect::<Vec<_>>().as_chunks().0 {
            assert_eq!(blackjack_row(rules, cards), *row, "{cards} under {rules}");
        }
    }
}

#[test]
fn the_holdem_expert_varies_its_sizes_and_bluffs() {
    let rules = &holdem::Rules::default();
    let start = &holdem::Start::default();
    let events = &mut Events::ignored();
    let mut sizes = std::collections::BTreeSet::new();
    let mut bluffs = 0;
    let mut bets = 0;
    for seed in 0..400 {
        let cards = &shuffled(Holdem::deck(rules, start), seed);
        let mut game: Holdem =
            Deal { rules, start, seats: 2, first: 0, mode: Mode::Referee, cards }
                .begin(events)
                .unwrap();
        for step in (seed << 8..).take(100) {
            let Status::Waiting(waiting) = game.status() else {
                game.advance(events);
                continue;
            };
            let seat = waiting.iter().next().unwrap();
            let view = game.view(Viewer::Seat(seat));
            let mv = Holdem::choose(&view, Level::Expert, step, Effort::percent(20)).unwrap();
            let opens_river = view.table.bet == 0 && view.table.board.len() == 5;
            if opens_river && let holdem::Move::Raise(to) = mv {
                sizes.insert(5 * to / view.table.total_pot());
                let board = holdem::Strength::of(view.table.board_set()).category();
                if view.best_of(seat).unwrap().category == board {
                    bluffs += 1;
                }
                bets += 1;
            }
            game.apply(seat, &mv, events).unwrap();
        }
    }
    assert!(sizes.len() >= 3, "{sizes:?}");
    assert!(bluffs * 20 > bets && bluffs * 2 < bets, "{bluffs} of {bets} river bets are bluffs");
}
