use paiyou_rules::holdem::{Illegal, Move};
use paiyou_rules::holdem2::{Carry, Holdem2, Rules, View, phh};
use paiyou_rules::{
    Action, Card, Chips, Deal, Dice, Entrant, Game, Mode, Record, Seat, Seats, Status, shuffled,
};

use crate::script::{Script, entrants, json};

const THREE_HANDS: &str = "As Ah  Ks Kh  Qs Qh  2c 7d 9c Jd 3h";
const BIG_BLIND_ANTE: &str =
    r#"{"small_blind": 5, "big_blind": 10, "ante": 10, "big_blind_ante": true}"#;

fn bets(view: &View) -> Vec<Chips> {
    view.base.table.players.iter().map(|player| player.bet).collect()
}

#[test]
fn a_big_blind_ante_is_dead_and_goes_to_the_main_pot() {
    let mut script =
        Script::<Holdem2>::deal(3, BIG_BLIND_ANTE, r#"{"stacks": [4, 200, 200]}"#, THREE_HANDS);
    assert_eq!((bets(&script.view(0)), script.view(0).total_pot()), (vec![0, 5, 10], 25));
    let pots = script.play("call, call, check").view(0).pots();
    assert_eq!(Vec::from_iter(pots.iter().map(|pot| pot.chips)), [22, 12]);
    assert_eq!(script.time_out(), [18, 2, -20]);
}

#[test]
fn a_short_big_blind_pays_the_blind_before_the_ante() {
    for (stack, live, dead) in [(7, 7, 0), (10, 10, 0), (14, 10, 4), (21, 10, 10)] {
        let start = format!(r#"{{"stacks": [200, 200, {stack}]}}"#);
        let view = Script::<Holdem2>::deal(3, BIG_BLIND_ANTE, &start, "").view(0);
        assert_eq!((bets(&view)[2], view.posts.dead[2]), (live, dead));
    }
}

#[test]
fn a_walk_with_no_small_blind_costs_nobody_anything() {
    for rules in ["{}", BIG_BLIND_ANTE] {
        let mut script = Script::<Holdem2>::deal(3, rules, r#"{"dead_small_blind": true}"#, "");
        assert_eq!(script.turn(), [2]);
        assert_eq!(script.play("fold, fold").scores(), [0; 3]);
    }
}

#[test]
fn a_straddle_acts_last_and_sets_the_least_raise_until_the_flop() {
    let mut script = Script::<Holdem2>::deal(4, r#"{"straddle": true}"#, "{}", "");
    assert_eq!((bets(&script.view(0)), script.turn()), (vec![0, 1, 2, 4], vec![0]));
    assert_eq!(script.refusal("raise 7"), Some(Illegal::RaiseTooSmall));
    assert_eq!(script.play("call, call, call").legal(), ["check", "raise 8..200"]);
    assert_eq!(script.play("check").legal(), ["check", "raise 2..196"]);
}

#[test]
fn nobody_straddles_heads_up_all_in_or_in_a_sit_and_go() {
    for (seats, rules, start) in [
        (2, r#"{"straddle": true}"#, "{}"),
        (3, r#"{"straddle": true}"#, r#"{"stacks": [4, 200, 200]}"#),
        (3, r#"{"straddle": true, "format": "sit-and-go"}"#, "{}"),
    ] {
        assert_eq!(Script::<Holdem2>::deal(seats, rules, start, "").view(0).posts.straddle, None);
    }
}

#[test]
fn a_latecomers_big_blind_is_live_and_the_small_one_dead() {
    let start = r#"{"missed_big": 8, "missed_small": 8}"#;
    let mut script = Script::<Holdem2>::deal(5, "{}", start, "");
    assert_eq!((script.turn(), script.legal()[0].as_str()), (vec![3], "check"));
    assert_eq!(script.play("check, raise 10, fold, fold, fold, fold").scores(), [0, -1, -2, -3, 6]);
}

#[test]
fn rules_that_cannot_be_played_name_their_option() {
    for (rules, option) in [
        (r#"{"stack": 1}"#, "stack"),
        (r#"{"least_buy_in": 1}"#, "least_buy_in"),
        (r#"{"least_buy_in": 201}"#, "least_buy_in"),
        (r#"{"most_buy_in": 199}"#, "most_buy_in"),
        (r#"{"level_minutes": 0}"#, "level_minutes"),
        (r#"{"ante": 1000000000001, "big_blind_ante": true}"#, "ante"),
    ] {
        assert_eq!(Holdem2::validate(&json(rules)).unwrap_err().option, option);
    }
    let buy_in = Holdem2::buy_in(&json(r#"{"most_buy_in": 500}"#)).unwrap();
    assert_eq!((buy_in.usual, buy_in.range, buy_in.least_to_play), (200, 40..=500, 2));
}

/// One hand's forced bets, all by chair.
#[derive(Debug, PartialEq)]
struct Dealt {
    chairs: Vec<u8>,
    button: u8,
    small: Option<u8>,
    big: u8,
    posted_big: Vec<u8>,
    posted_small: Vec<u8>,
}

/// A table that plays hand after hand, at random.
struct Room {
    rules: Rules,
    carry: Carry,
    dice: Dice,
    /// All the chips that were ever brought, less those taken away.
    bought: Chips,
    last_record: Option<Record>,
}

impl Room {
    fn new(rules: &str, seed: u64) -> Room {
        let dice = Dice::from_seed(seed);
        Room { rules: json(rules), carry: Carry::default(), dice, bought: 0, last_record: None }
    }

    fn hand(&mut self, chairs: &[u8], newcomers: &[u8]) -> Dealt {
        self.deal_to(&entrants(chairs, newcomers)).0
    }

    /// Also returns whether a match ended.
    fn deal_to(&mut self, entrants: &[Entrant]) -> (Dealt, bool) {
        let before = self.carry.stacks;
        let lineup = Holdem2::lineup(&self.rules, &mut self.carry, entrants).unwrap();
        let chairs = lineup.chairs;
        let buy_in = Holdem2::buy_in(&self.rules);
        for entrant in entrants.iter().filter(|_| buy_in.is_some()) {
            let had = before[usize::from(entrant.chair)];
            let buys = entrant.newcomer || had < self.rules.big_blind;
            let has = if buys && chairs.contains(&entrant.chair) { self.rules.stack } else { had };
            assert_eq!(Holdem2::stack_of(&self.carry, entrant.chair), Some(has));
            self.bought = self.bought + has - had;
        }

        let start = &lineup.start;
        let seats = chairs.len() as u8;
        let cards = shuffled(Card::suited().collect(), self.dice.below(u32::MAX).into());
        let mut script = Script::from_start(seats, &self.rules, start, Mode::Live, cards.clone());
        let steps = self.play(&mut script);
        let first = start.button.unwrap_or(0);
        let rules = &self.rules;
        let deal = Deal { rules, start, seats, first, mode: Mode::Live, cards: &cards };
        self.last_record = Some(Record::of(&deal, &steps, &script.game, None));
        let has_ended = script.game.carry_over(&chairs, &mut self.carry);

        let view = script.view(0);
        let chair = |seat: Seat| chairs[usize::from(seat)];
        let dealt = Dealt {
            button: view.posts.dead_button.unwrap_or(chair(view.base.table.button)),
            small: view.posts.small_blind.map(chair),
            big: chair(view.posts.big_blind),
            posted_big: start.missed_big.iter().map(chair).collect(),
            posted_small: start.missed_small.iter().map(chair).collect(),
            chairs,
        };
        (dealt, has_ended)
    }

    fn play(&mut self, script: &mut Script<Holdem2>) -> Vec<Action> {
        let mut steps = Vec::new();
        while script.game.status() != Status::Over {
            let Some(&seat) = script.turn().first() else {
                script.game.advance(&mut script.events);
                steps.push(Action::Advance);
                continue;
            };
            let view = script.view(seat);
            let mut moves = view.base.plain_moves();
            if let Some(range) = view.base.raises().filter(|_| self.dice.below(3) == 0) {
                moves.extend([Move::Raise(*range.start()), Move::Raise(*range.end())]);
            }
            let text = moves[self.dice.below(moves.len() as u32) as usize].to_string();
            script.attempt(seat, &text).unwrap();
            steps.push(Action::Move { seat, text });
        }
        steps
    }
}

impl Dealt {
    fn places(&self) -> (u8, Option<u8>, u8) {
        (self.button, self.small, self.big)
    }
}

/// After one hand, with the button on the first of `chairs`.
fn room_of(chairs: &[u8]) -> Room {
    let mut room = Room::new("{}", 1);
    room.hand(chairs, chairs);
    room
}

#[test]
fn when_the_big_blind_leaves_the_small_blind_is_dead_and_then_the_button() {
    let mut room = room_of(&[0, 2, 4, 6, 8]);
    assert_eq!(room.hand(&[0, 2, 6, 8], &[]).places(), (2, None, 6));
    assert_eq!(room.hand(&[0, 2, 6, 8], &[]).places(), (4, Some(6), 8));
    assert_eq!(room.hand(&[0, 2, 6, 8], &[]).places(), (6, Some(8), 0));
}

#[test]
fn going_heads_up_the_big_blind_moves_on_and_the_button_posts_the_small_one() {
    for (staying, places) in
        [([4, 7], (7, Some(7), 4)), ([1, 7], (7, Some(7), 1)), ([1, 4], (4, Some(4), 1))]
    {
        assert_eq!(room_of(&[1, 4, 7]).hand(&staying, &[]).places(), places);
    }
}

#[test]
fn a_third_player_comes_in_on_the_big_blind() {
    assert_eq!(room_of(&[1, 4]).hand(&[1, 4, 7], &[7]).places(), (1, Some(4), 7));
    let mut room = room_of(&[1, 4]);
    assert_eq!(room.hand(&[1, 2, 4], &[2]).chairs, [1, 4]);
    assert_eq!(room.hand(&[1, 2, 4], &[2]).places(), (4, Some(1), 2));
}

#[test]
fn a_newcomer_waits_for_the_button_to_pass_and_posts_a_big_blind() {
    let mut room = room_of(&[0, 2, 4, 6]);
    assert_eq!(room.hand(&[0, 2, 3, 4, 6], &[3]).chairs, [0, 2, 4, 6]);
    let dealt = room.hand(&[0, 2, 3, 4, 6], &[3]);
    assert_eq!((dealt.posted_big, dealt.posted_small), (vec![3], vec![]));
}

#[test]
fn who_sat_out_posts_just_the_blinds_that_were_missed() {
    // The blinds were at 1 and 2.
    for (away, hands, big, small) in [(5, 1, 0, 0), (2, 2, 0, 1), (3, 3, 1, 1), (3, 5, 0, 0)] {
        let all = [0, 1, 2, 3, 4, 5];
        let mut room = room_of(&all);
        for _ in 0..hands {
            room.hand(&Vec::from_iter(all.into_iter().filter(|&chair| chair != away)), &[]);
        }
        let dealt = room.hand(&all, &[]);
        assert_eq!(dealt.chairs, all);
        assert_eq!((dealt.posted_big.len(), dealt.posted_small.len()), (big, small), "{away}");
    }
}

/// The chairs after `from`, up to but without `to`.
fn passed(from: u8, to: u8) -> Vec<u8> {
    (1..10).map(|step| (from + step) % 10).take_while(|&chair| chair != to).collect()
}

/// What the test itself remembers of the person on a chair.
#[derive(Clone, Copy, Default)]
struct Person {
    is_playing: bool,
    has_chips: bool,
    has_played: bool,
    missed_big: bool,
    missed_small: bool,
    hands_waited: u8,
}

impl Person {
    fn owes(self) -> bool {
        !self.has_played || self.missed_big || self.missed_small
    }
}

/// Some sit out or come back, and some chairs change hands.
fn come_and_go(room: &mut Room, people: &mut [Person]) {
    for (chair, person) in (0..).zip(people) {
        match room.dice.below(24) {
            0..3 => person.is_playing = !person.is_playing,
            3 => *person = Person { is_playing: true, ..Person::default() },
            4 => {
                *person = Person { is_playing: true, has_chips: true, ..Person::default() };
                let brought = Chips::from(room.dice.below(60));
                room.bought = room.bought + brought - room.carry.stacks[usize::from(chair)];
                Holdem2::change_player(&mut room.carry, chair);
                Holdem2::set_stack(&mut room.carry, chair, brought);
            }
            _ => {}
        }
    }
}

fn assert_fair(last: &Dealt, dealt: &Dealt, people: &[Person]) {
    let person = |chair: u8| people[usize::from(chair)];
    let regulars = people.iter().filter(|it| it.is_playing && !it.owes()).count();
    if regulars == 0 {
        return;
    }
    assert_ne!(dealt.big, last.big);
    let skipped = passed(last.big, dealt.big);
    assert!(
        skipped.iter().all(|&chair| people.get(usize::from(chair)).is_none_or(|it| !it.is_playing))
    );
    if dealt.chairs.len() == 2 {
        assert_eq!(dealt.small, Some(dealt.button));
    } else {
        assert_eq!(dealt.small, Some(last.big).filter(|chair| dealt.chairs.contains(chair)));
    }
    let is_waiting =
        |(chair, person): &(u8, &Person)| person.is_playing && !dealt.chairs.contains(chair);
    for (chair, person) in (0..).zip(people).filter(is_waiting) {
        // Two hands take the button past; a table that shrinks to heads-up meanwhile needs three.
        assert!(person.owes() && person.hands_waited < 3);
        assert!(!passed(dealt.big, dealt.button).contains(&chair) || dealt.chairs.len() == 2);
    }
    if regulars < 2 {
        return assert!(dealt.posted_big.is_empty() && dealt.posted_small.is_empty());
    }
    for &chair in dealt.chairs.iter().filter(|&&chair| chair != dealt.big) {
        let person = person(chair);
        assert_eq!(dealt.posted_big.contains(&chair), !person.has_played || person.missed_big);
        assert_eq!(dealt.posted_small.contains(&chair), person.missed_small);
        assert!(!person.owes() || chair != dealt.button && Some(chair) != dealt.small);
    }
    if last.chairs.len() > 2 && dealt.chairs.len() > 2 {
        assert!(last.small.is_none_or(|small| small == dealt.button));
    }
}

fn remember(last: Option<&Dealt>, dealt: &Dealt, people: &mut [Person]) {
    for (chair, person) in (0..).zip(people) {
        if dealt.chairs.contains(&chair) {
            *person =
                Person { is_playing: true, has_chips: true, has_played: true, ..Person::default() };
            continue;
        }
        person.hands_waited = if person.is_playing { person.hands_waited + 1 } else { 0 };
        if let Some(last) = last.filter(|_| person.has_played) {
            person.missed_big |= passed(last.big, dealt.big).contains(&chair);
            person.missed_small |= person.missed_big || chair == last.big;
        }
    }
}

#[test]
fn whoever_comes_and_goes_the_blinds_are_fair_and_no_chip_is_lost() {
    let all_rules = [
        r#"{"stack": 40}"#,
        r#"{"small_blind": 2, "big_blind": 5, "stack": 30, "ante": 1, "straddle": true}"#,
        r#"{"small_blind": 2, "big_blind": 5, "stack": 30, "ante": 5, "big_blind_ante": true}"#,
    ];
    let mut seen = [0; 5];
    for seed in 0..270 {
        let mut room = Room::new(all_rules[seed % 3], seed as u64);
        let mut people = vec![Person { is_playing: true, ..Person::default() }; 2 + seed / 3 % 9];
        let mut last: Option<Dealt> = None;
        for _ in 0..60 {
            come_and_go(&mut room, &mut people);
            let playing = (0..).zip(&people).filter(|(_, person)| person.is_playing);
            let entrants: Vec<Entrant> =
                playing.map(|(chair, it)| Entrant { chair, newcomer: !it.has_chips }).collect();
            if entrants.len() < 2 {
                continue;
            }
            let (dealt, _) = room.deal_to(&entrants);
            assert_eq!(room.carry.stacks.iter().sum::<Chips>(), room.bought);
            if let Some(last) = &last {
                assert_fair(last, &dealt, &people);
            }
            remember(last.as_ref(), &dealt, &mut people);
            let cases = [
                dealt.small.is_none(),
                !dealt.chairs.contains(&dealt.button),
                !dealt.posted_big.is_empty(),
                !dealt.posted_small.is_empty(),
                dealt.chairs.len() < entrants.len(),
            ];
            for (count, is_met) in seen.iter_mut().zip(cases) {
                *count += usize::from(is_met);
            }
            last = Some(dealt);
        }
    }
    assert!(seen.iter().all(|&count| count > 300), "{seen:?}");
}

#[test]
fn a_sit_and_go_follows_the_tables_level_and_ends_with_one_seat_standing() {
    let rules =
        r#"{"format": "sit-and-go", "ante": 2, "big_blind_ante": true, "level_minutes": 5}"#;
    for seed in 0..40 {
        let mut room = Room::new(rules, seed);
        assert_eq!(Holdem2::level_minutes(&room.rules), Some(5));
        let all = entrants(&[0, 1, 3, 4, 7, 9], &[]);
        let mut last_big = None;
        for level in 0.. {
            Holdem2::set_level(&mut room.carry, level);
            let standing: Seats =
                (0..10).filter(|&it| room.carry.stacks[it as usize] > 0).collect();
            let (dealt, has_ended) = room.deal_to(&all);
            assert_eq!(room.last_record.as_ref().unwrap().start["level"], level);
            assert!(level == 0 || dealt.chairs.iter().copied().eq(standing.iter()));
            assert!(dealt.posted_big.is_empty() && Some(dealt.big) != last_big);
            if has_ended {
                break;
            }
            assert_eq!(room.carry.stacks.iter().sum::<Chips>(), 1200);
            last_big = Some(dealt.big);
        }
        assert_eq!(room.carry, Carry::default());
    }
    let view = Script::<Holdem2>::deal(3, rules, r#"{"level": 3}"#, "").view(0);
    assert_eq!((bets(&view), view.posts.dead_chips()), (vec![0, 5, 10], 10));
}

#[test]
fn phh_lists_dead_chips_as_antes_and_a_post_as_a_negative_blind() {
    let mut room = Room::new(r#"{"ante": 2, "big_blind_ante": true, "straddle": true}"#, 3);
    room.hand(&[0, 1, 2, 3, 4], &[0, 1, 2, 3, 4]);
    room.hand(&[0, 1, 3, 4, 5], &[5]);
    let text = phh(room.last_record.as_ref().unwrap(), &[]).unwrap();
    let forced = "ante_trimming_status = false\nantes = [2, 0, 0, 0, 0]\n\
        blinds_or_straddles = [2, 4, -2, 0, 0]\n";
    assert!(text.contains(forced), "{text}");
}
