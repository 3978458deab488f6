//! A home game through the real host: rebuys, top-ups, time banks, shown cards, levels and places.

use paiyou_netcode::client::Input;
use paiyou_netcode::fair::Verdict;
use paiyou_netcode::protocol::*;
use paiyou_rules::guandan::Guandan;
use paiyou_rules::holdem::Holdem;
use paiyou_rules::holdem2::Holdem2;
use paiyou_rules::tractor::Tractor;
use paiyou_rules::{Card, Game};

use crate::chips::{replays, three_at, three_chairs, until_next_deal};
use crate::games::simulated;
use crate::sim::{Program, SimGame, World};

const THREE: [usize; 3] = [0, 1, 2];

fn both_ids() -> [SimGame; 2] {
    [simulated::<Holdem>(), simulated::<Holdem2>()]
}

/// Everyone makes the first of these moves that is legal, until the hand is over.
fn all_play(world: &mut World, moves: &[&str]) {
    while world.model(0).hand.as_ref().unwrap().outcome.is_none() {
        for who in THREE {
            if world.model(who).hand.as_ref().is_some_and(|hand| hand.is_my_turn()) {
                for text in moves {
                    world.people[who].client.play((*text).to_owned());
                }
            }
        }
        world.pass(200);
    }
    world.pass(100);
}

fn sheet(world: &World) -> &Match {
    world.evening(0).sheet.matches.last().unwrap()
}

fn column(world: &World, who: usize) -> &Column {
    let played = sheet(world);
    &played.columns[played.column_of(Player::Person(world.account(who))).unwrap()]
}

/// What the person brings to the hand that has just been dealt, by their own replay of it.
fn stack_dealt_to(world: &mut World, who: usize) -> i64 {
    all_play(world, &["fold", "check", "show"]);
    let replay = *replays(world, who).last().unwrap();
    replay.record.start["stacks"][usize::from(replay.seat.unwrap())].as_i64().unwrap()
}

#[test]
fn someone_who_is_bust_buys_nothing_until_they_ask_and_the_ledger_sums_to_zero() {
    for game in both_ids() {
        let mut world = three_at(game, 1);
        all_play(&mut world, &["raise 200", "call"]);
        let bust: Vec<_> =
            THREE.into_iter().filter(|&who| column(&world, who).stack() == 0).collect();
        assert_eq!(bust.len(), 2);
        world.pass(60_000);
        assert_eq!((sheet(&world).hands, column(&world, bust[0]).bought), (1, 200));

        assert_eq!(world.ask_ext(bust[0], ToHostExt::TopUp(201)), Some(Refusal::BadRules));
        assert_eq!(world.ask_ext(bust[0], ToHostExt::TopUp(120)), None);
        world.deal_again(&bust[..1]);
        assert_eq!(stack_dealt_to(&mut world, bust[0]), 120);
        let columns = &sheet(&world).columns;
        assert_eq!(columns.iter().map(|it| it.bought).sum::<i64>(), 720);
        assert_eq!(columns.iter().map(Column::stack).sum::<i64>(), 720);
    }
}

#[test]
fn a_table_that_was_saved_without_a_sheet_keeps_its_totals_and_stacks() {
    let mut world = three_at(simulated::<Holdem>(), 1);
    all_play(&mut world, &["call", "check", "show"]);
    let books = |world: &World| THREE.map(|who| column(world, who).clone());
    let before = books(&world);
    assert!(before.iter().all(|column| column.total != 0));

    for table in world.disk.tables.values_mut() {
        let mut saved = serde_json::json!(table);
        saved.as_object_mut().unwrap().remove("sheet").unwrap();
        *table = serde_json::from_value(saved).unwrap();
    }
    let first_id = sheet(&world).id;
    world.crash_host();
    world.until("the new sheet", |world| {
        world.evening(0).sheet.current().is_some_and(|it| it.id != first_id)
    });
    assert_eq!(books(&world), before);
    world.deal_again(&THREE);
    assert_eq!(stack_dealt_to(&mut world, 0), before[0].stack());
}

#[test]
fn a_stack_follows_its_owner_to_any_chair_and_into_other_rules_and_nobody_is_accused() {
    for game in both_ids() {
        let setup = Setup { chairs: 5, ..three_chairs(&game) };
        let other_rules = Setup { rules: r#"{"big_blind":4}"#.to_owned(), ..setup.clone() };
        let other_id = Setup {
            game: if game.engine.id == Holdem::ID { Holdem2::ID } else { Holdem::ID }.to_owned(),
            ..setup.clone()
        };
        let join = ToHost::Enter { table: 1, password: String::new(), sit: false };
        let interludes = [
            vec![ToHost::Sit(3)],
            vec![ToHost::Leave, join, ToHost::Sit(4)],
            vec![ToHost::Change(other_rules)],
            vec![ToHost::Change(other_id)],
        ];
        for (number, interlude) in interludes.into_iter().enumerate() {
            let mut world = World::new(&both_ids(), 2);
            let is_first_release = game.engine.id == Holdem::ID && number < 3;
            world.guest();
            world.guest();
            world.guest_with(Program { skips_ext: is_first_release, ..Program::default() });
            world.ask(0, ToHost::Create { setup: setup.clone(), password: String::new() });
            for who in [1, 2] {
                world.ask(who, ToHost::Enter { table: 1, password: String::new(), sit: true });
            }
            world.deal_again(&THREE);
            all_play(&mut world, &["call", "check", "show"]);
            let stack = column(&world, 0).stack();
            assert_ne!(stack, 200);
            for message in interlude {
                assert_eq!(world.ask(0, message), None);
            }
            world.pass(if number < 2 { 0 } else { 7_000 });
            world.deal_again(&THREE);
            // Whoever comes in behind the blinds waits for them.
            while world.model(0).hand.as_ref().unwrap().seat.is_none() {
                all_play(&mut world, &["fold", "check", "show"]);
                until_next_deal(&mut world, 0);
            }
            world.restart_client(2);
            world.pass(1_000);
            assert_eq!(stack_dealt_to(&mut world, 0), stack, "{} {number}", game.engine.id);
            assert!(!replays(&world, 2).is_empty());
            assert_eq!((world.evening(0).sheet.matches.len(), column(&world, 0).bought), (1, 200));
        }
    }
}

#[test]
fn a_top_up_waits_for_the_hand_and_stops_at_the_tables_limit() {
    let mut world = three_at(simulated::<Holdem2>(), 2);
    all_play(&mut world, &["call", "check", "show"]);
    until_next_deal(&mut world, 0);
    let losers: Vec<_> = THREE.into_iter().filter(|&who| column(&world, who).total == -2).collect();
    for &who in &losers {
        assert_eq!(world.ask_ext(who, ToHostExt::TopUp(2)), None);
        assert_eq!(column(&world, who).bought, 200);
    }
    all_play(&mut world, &["call", "check", "show"]);
    for who in losers {
        let after_hand = 200 + column(&world, who).total;
        assert_eq!(column(&world, who).stack(), after_hand.max((after_hand + 2).min(200)));
    }
}

#[test]
fn a_time_bank_is_spent_once_on_a_decision_and_runs_out() {
    let game = simulated::<Holdem2>();
    let setup = Setup { clock: Some(15), ..three_chairs(&game) };
    let mut world = World::new(&[game], 1);
    let people = [world.guest(), world.guest(), world.guest()];
    world.deal_in(&people, setup);
    let mut spent = 0;
    while spent < 4 {
        let Some(who) =
            THREE.into_iter().find(|&who| world.model(who).hand.as_ref().unwrap().is_my_turn())
        else {
            world.pass(500);
            continue;
        };
        if who == 0 {
            spent += 1;
            assert_eq!(world.ask_ext(0, ToHostExt::MoreTime).is_none(), spent <= 3);
            assert_eq!(world.ask_ext(0, ToHostExt::MoreTime), Some(Refusal::NotNow));
            let decision = world.model(0).hand.as_ref().unwrap().decision;
            world.pass(40_000);
            assert_eq!(world.model(0).hand.as_ref().unwrap().decision == decision, spent <= 3);
        }
        for text in ["call", "check", "show"] {
            world.people[who].client.play(text.to_owned());
        }
        world.pass(200);
    }
}

#[test]
fn folded_cards_are_shown_only_by_their_owner_after_the_hand_and_only_truly() {
    let mut world = three_at(simulated::<Holdem2>(), 1);
    let hand = world.model(0).hand.as_ref().unwrap().id;
    assert_eq!(world.ask_ext(1, ToHostExt::ShowCards(hand)), Some(Refusal::Stale));
    world.people[1].client.show_cards(true);
    world.pass(100);
    assert_eq!(world.evening(0).shown, []);
    all_play(&mut world, &["fold"]);
    let dealt: Vec<Card> =
        replays(&world, 1)[0].record.cards().unwrap()[2..4].iter().map(|it| it.unwrap()).collect();
    assert_eq!(world.evening(0).shown, [(1, dealt.clone())]);

    let forged = serde_json::json!({ "Shown": { "hand": hand, "seat": 2, "openings": [
        { "place": 4, "card": "As", "salt": "00".repeat(16) },
        { "place": 5, "card": "Ah", "salt": "00".repeat(16) },
    ]}});
    let forged = encode(&serde_json::from_value::<ToClientExt>(forged).unwrap());
    world.people[0].client.handle(0, Input::Bytes(&forged));
    assert_eq!(world.evening(0).shown, [(1, dealt)]);
    assert_eq!(world.model(0).hand.as_ref().unwrap().verdict, Verdict::Proved);
}

#[test]
fn a_sit_and_go_rises_by_the_clock_and_ends_on_everybodys_place() {
    let game = simulated::<Holdem2>();
    let rules = r#"{"format":"sit-and-go","level_minutes":5}"#.to_owned();
    let setup = Setup { rules, ..three_chairs(&game) };
    let mut world = World::new(&[game], 3);
    let people = [world.guest(), world.guest(), world.guest()];
    world.deal_in(&people, setup);
    for level in [0, 1, 2] {
        world.pass(5 * 60_000);
        all_play(&mut world, &["fold"]);
        assert_eq!(replays(&world, 0).last().unwrap().record.start["level"], level);
        until_next_deal(&mut world, 0);
    }
    while sheet(&world).end.is_none() {
        for who in THREE {
            world.play(who);
        }
        world.pass(300);
    }
    let standings = sheet(&world).standings();
    assert_eq!(standings.iter().map(|it| it.place).collect::<Vec<_>>(), [1, 2, 3]);
    assert_eq!(sheet(&world).columns[standings[0].column].stack(), 600);
    let last_hand = |who| {
        let replay = *replays(&world, who).last().unwrap();
        let brought = replay.record.start["stacks"][usize::from(replay.seat.unwrap())].as_u64();
        (replays(&world, who).len(), brought.unwrap())
    };
    assert!(last_hand(standings[1].column) > last_hand(standings[2].column));
}

#[test]
fn the_side_that_passes_the_ace_comes_first_whatever_the_totals() {
    let mut won_from_behind = 0;
    for seed in 17..200 {
        let game = simulated::<Guandan>();
        let rules = r#"{"start_level":"K"}"#.to_owned();
        let setup =
            Setup { rules, clock: None, pace: Pace::Instant, ..Setup::standard(&game.engine) };
        let mut world = World::new(&[game], seed);
        let four = [(); 4].map(|()| world.guest());
        world.deal_in(&four, setup);
        world.play_out(&four);
        while sheet(&world).end.is_none() {
            world.deal_again(&four);
            world.play_out(&four);
        }
        let played = sheet(&world);
        for placing in played.standings() {
            let has_won = played.rows.last().unwrap().score_of(placing.column).unwrap().won;
            assert_eq!(placing.place, if has_won { 1 } else { 3 });
            won_from_behind += usize::from(has_won && played.columns[placing.column].total <= 0);
        }
        if won_from_behind > 0 {
            return;
        }
    }
    panic!("no match was won from behind");
}

#[test]
fn partners_who_hold_levels_change_seats_only_between_matches() {
    let game = simulated::<Tractor>();
    let setup = Setup { clock: None, pace: Pace::Instant, ..Setup::standard(&game.engine) };
    let mut world = World::new(&[game], 1);
    let who = world.guest();
    world.deal_in(&[who], setup);
    world.ask_ext(who, ToHostExt::Propose(Proposal::Swap(Player::Bot(1))));
    world.play_out(&[who]);
    world.pass(10_000);
    assert_eq!(world.model(who).my_chair(), Some(0));
    world.ask_ext(who, ToHostExt::Propose(Proposal::EndMatch));
    assert_eq!(world.model(who).my_chair(), Some(1));
    assert_eq!(world.evening(who).seating.chairs[0].unwrap().player, Player::Bot(1));
}
