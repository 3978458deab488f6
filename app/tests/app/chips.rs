//! Stacks, levels and absent players at the real games, through the real host.

use paiyou_netcode::client::Notice;
use paiyou_netcode::fair::{Transcript, Verdict};
use paiyou_netcode::protocol::{Pace, Setup, Skill, ToHost, ToHostExt};
use paiyou_rules::Action;
use paiyou_rules::blackjack::{self, Blackjack};
use paiyou_rules::holdem::{self, Holdem};
use paiyou_rules::tractor::Tractor;
use serde::de::DeserializeOwned;

use crate::games::simulated;
use crate::sim::{Program, SimGame, World};

const ENTER: ToHost = ToHost::Enter { table: 1, password: String::new(), sit: true };

pub(crate) fn three_chairs(game: &SimGame) -> Setup {
    Setup { chairs: 3, clock: None, ..Setup::standard(&game.engine) }
}

pub(crate) fn three_at(game: SimGame, seed: u64) -> World {
    let setup = three_chairs(&game);
    let mut world = World::new(&[game], seed);
    let people = [world.guest(), world.guest(), world.guest()];
    world.deal_in(&people, setup);
    world
}

pub(crate) fn view<V: DeserializeOwned>(world: &World, who: usize) -> V {
    postcard::from_bytes(world.model(who).hand.as_ref().unwrap().view.as_ref().unwrap()).unwrap()
}

pub(crate) fn replays(world: &World, who: usize) -> Vec<&Transcript> {
    let notices = world.people[who].notices.iter();
    let replays = notices.filter_map(|notice| match notice {
        Notice::Finished { verdict: Verdict::Failed(fault), .. } => panic!("{fault:?}"),
        Notice::Finished { transcript, .. } => transcript.as_deref(),
        _ => None,
    });
    replays.collect()
}

fn own_moves(replay: &Transcript) -> Vec<&str> {
    let moves = replay.record.steps.iter().filter_map(|step| match step {
        Action::Move { seat, text } if Some(*seat) == replay.seat => Some(text.as_str()),
        _ => None,
    });
    moves.collect()
}

fn fines(world: &World) -> usize {
    world.ledger.iter().filter(|settlement| settlement.flight).count()
}

pub(crate) fn until_next_deal(world: &mut World, who: usize) {
    let last = world.model(who).hand.as_ref().map(|hand| hand.id);
    world.until("the next deal", |world| {
        world.model(who).hand.as_ref().is_some_and(|it| Some(it.id) != last && it.view.is_some())
    });
    world.pass(20);
}

pub(crate) fn make(world: &mut World, who: usize, text: &str) {
    world.until("a turn", |world| world.model(who).hand.as_ref().unwrap().is_my_turn());
    assert!(world.people[who].client.play(text.to_owned()));
    world.pass(100);
}

/// The three ways of being absent from chair 2.
const ABSENCES: [fn(&mut World); 3] = [
    |world| assert_eq!(world.ask(2, ToHost::Leave), None),
    |world| {
        world.people[2].offline = true;
        world.cut(2);
    },
    |world| {
        world.ask(2, ToHost::Autoplay(true));
        world.people[2].offline = true;
        world.cut(2);
        world.pass(7_000);
    },
];

#[test]
fn an_absent_holdem_seat_only_checks_or_folds_and_is_left_out_of_the_next_deal() {
    for (seed, absence) in (0..12).zip(ABSENCES.iter().cycle()) {
        let mut world = three_at(simulated::<Holdem>(), seed);
        if world.model(2).hand.as_ref().unwrap().is_my_turn() && seed % 3 == 2 {
            // Auto-play that was asked for would rightly bet before the link is known to be lost.
            continue;
        }
        absence(&mut world);
        world.play_out(&[0, 1]);
        until_next_deal(&mut world, 0);
        assert_eq!(world.model(0).hand.as_ref().unwrap().chairs, [0, 1]);
        world.people[2].offline = false;
        world.pass(10_000);
        let moves = own_moves(replays(&world, 2)[0]);
        assert!(moves.iter().all(|it| ["check", "fold", "show", "muck"].contains(it)), "{moves:?}");
    }
}

#[test]
fn a_blackjack_seat_that_is_absent_before_betting_is_dealt_out() {
    for absence in &ABSENCES[..2] {
        let mut world = three_at(simulated::<Blackjack>(), 1);
        absence(&mut world);
        until_next_deal(&mut world, 0);
        assert_eq!(world.model(0).hand.as_ref().unwrap().chairs, [0, 1]);
        world.play_out(&[0, 1]);
        world.pass(200_000);
        assert_eq!((world.ledger[0].postings.len(), fines(&world)), (2, 0));
    }
}

#[test]
fn a_clock_that_runs_out_bets_nothing_at_blackjack() {
    let game = simulated::<Blackjack>();
    let setup = Setup { clock: Some(15), ..three_chairs(&game) };
    let mut world = World::new(&[game], 1);
    let people = [world.guest(), world.guest()];
    world.deal_in(&people, setup);
    world.play(0);
    until_next_deal(&mut world, 0);
    assert_eq!(world.model(1).hand.as_ref().unwrap().seat, None);
    assert_eq!(world.ledger, []);
}

#[test]
fn a_blackjack_seat_that_is_absent_after_betting_stands() {
    let mut world = three_at(simulated::<Blackjack>(), 1);
    let bet = format!("bet {}", view::<blackjack::View>(&world, 2).table.rules.min_bet);
    make(&mut world, 2, &bet);
    world.ask(2, ToHost::Leave);
    world.play_out(&[0, 1]);
    let moves = own_moves(replays(&world, 2)[0]);
    assert!(moves[1..].iter().all(|it| ["stand", "decline"].contains(it)), "{moves:?}");
    assert_eq!(fines(&world), 1);
}

#[test]
fn a_seat_with_nothing_at_stake_leaves_free() {
    for leaves in [false, true] {
        let mut world = three_at(simulated::<Holdem>(), 1);
        let on_turn = |world: &World| {
            (0..3).find(|&who| world.model(who).hand.as_ref().unwrap().is_my_turn()).unwrap()
        };
        let button = on_turn(&world);
        assert!(!world.people[button].client.would_flee(), "it has posted no blind");
        make(&mut world, button, "call");
        let small_blind = on_turn(&world);
        assert!(world.people[small_blind].client.would_flee());
        make(&mut world, small_blind, "fold");
        assert!(!world.people[small_blind].client.would_flee());
        if leaves {
            world.ask(small_blind, ToHost::Leave);
        } else {
            world.people[small_blind].offline = true;
            world.cut(small_blind);
            world.pass(8_000);
        }
        world.play_out(&[button, 3 - button - small_blind]);
        world.pass(200_000);
        assert_eq!(fines(&world), 0);
    }
}

#[test]
fn a_stack_outlasts_standing_up_leaving_and_a_change_of_clock_or_chairs() {
    let usual = three_chairs(&simulated::<Holdem>());
    let spelt_out = serde_json::to_string(&holdem::Rules::default()).unwrap();
    let interludes = [
        vec![ToHost::Stand, ToHost::Sit(0), ToHost::Ready(true)],
        vec![ToHost::Leave, ENTER, ToHost::Ready(true)],
        vec![ToHost::Change(Setup { clock: Some(60), rules: spelt_out, ..usual.clone() })],
        vec![ToHost::Change(Setup { chairs: 6, ..usual })],
    ];
    for interlude in interludes {
        let mut world = three_at(simulated::<Holdem>(), 2);
        while world.model(0).hand.as_ref().unwrap().outcome.is_none() {
            for who in 0..3 {
                let owes = view::<holdem::View>(&world, who).table.to_call(who as u8) > 0;
                if world.model(who).hand.as_ref().unwrap().is_my_turn() {
                    for text in [if owes { "call" } else { "check" }, "show"] {
                        world.people[who].client.play(text.to_owned());
                    }
                }
            }
            world.pass(100);
        }
        let stack = view::<holdem::View>(&world, 0).table.players[0].stack;
        assert_ne!(stack, 200);
        for message in interlude {
            assert_eq!(world.ask(0, message), None);
        }
        until_next_deal(&mut world, 0);
        let player = view::<holdem::View>(&world, 0).table.players[0].clone();
        assert_eq!(player.stack + player.staked, stack);
        assert_eq!(world.model(1).hand.as_ref().unwrap().verdict, Verdict::Sealed);
    }
}

#[test]
fn tournament_chips_are_no_score() {
    let mut world = three_at(simulated::<Holdem>(), 2);
    let rules = r#"{"format":"sit-and-go","stack":5000,"small_blind":50,"big_blind":100}"#;
    let tournament = Setup { rules: rules.to_owned(), ..three_chairs(&simulated::<Holdem>()) };
    world.ask(0, ToHost::Change(tournament));
    world.play_out(&[0, 1, 2]);
    let scores = |world: &World| {
        [0, 1, 2].map(|who| world.model(who).me.as_ref().unwrap().standings[0].score)
    };
    let cash = scores(&world);
    world.pass(7_000);
    world.deal_again(&[0, 1, 2]);
    world.play_out(&[0, 1, 2]);
    let chips = world.model(0).hand.as_ref().unwrap().outcome.clone().unwrap().scores;
    let chairs = world.model(0).table.as_ref().unwrap().chairs.iter().flatten();
    assert_eq!(chairs.map(|chair| chair.total).collect::<Vec<_>>(), chips);
    assert!(chips != [0; 3] && cash != [0; 3]);
    assert_eq!(scores(&world), cash);
}

#[test]
fn a_match_played_alone_is_kept_until_it_is_given_up() {
    let games = [simulated::<Tractor>(), simulated::<Holdem>()];
    let setup = |at: usize| Setup { pace: Pace::Fast, ..Setup::standard(&games[at].engine) };
    let mut world = World::new(&games, 1);
    world.config.alone = true;
    world.crash_host();
    let who = world.guest_with(Program { is_local: true, ..Program::default() });
    let first_start = |world: &mut World| {
        world.deal_in(&[who], setup(0));
        world.play_out(&[who]);
        replays(world, who).last().unwrap().record.start.clone()
    };
    let opening = first_start(&mut world);
    world.ask(who, ToHost::Leave);
    world.ask(who, ToHost::Create { setup: setup(1), password: String::new() });
    world.ask(who, ToHost::AddBot { chair: 1, skill: Skill::Easy });
    world.ask(who, ToHost::Leave);
    world.crash_host();
    world.pass(15_000);
    assert_ne!(first_start(&mut world), opening, "the levels and the dealer are kept");

    world.people[who].client.send_ext(&ToHostExt::GiveUpMatch);
    world.pass(100);
    assert!(world.disk.tables.is_empty());
    assert_eq!(first_start(&mut world), opening);
}
