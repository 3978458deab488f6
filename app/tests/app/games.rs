//! Every game through the real host and clients, under virtual time.

use std::sync::atomic::{AtomicU64, AtomicUsize, Ordering::Relaxed};

use paiyou::{each_game, games};
use paiyou_bots::{Bot, Effort, Level};
use paiyou_netcode::fair::Verdict;
use paiyou_netcode::protocol::{Pace, Setup, ToHost};

use crate::sim::{self, SimGame, Tally, World};

const LONG_EVENING_HANDS: usize = 50;

pub(crate) fn simulated<G: Bot>() -> SimGame {
    let mut game = SimGame::of::<G>(|view, _, seed, _| {
        G::choose(
            view,
            if seed % 3 == 0 { Level::Random } else { Level::Easy },
            seed,
            Effort::percent(0),
        )
    });
    game.rules = games::find(G::ID)
        .unwrap()
        .presets()
        .iter()
        .map(|preset| preset.rules.to_string())
        .collect();
    game
}

fn evening(games: &[SimGame], seed: u64, hands: usize) -> Tally {
    // After an evening of each game, one changes between them all.
    let only = games.chunks(1).nth(seed as usize % (games.len() + 1));
    sim::evening(only.unwrap_or(games), seed, hands)
}

fn long_evening(seed: u64) -> Tally {
    evening(&each_game!(simulated), seed, LONG_EVENING_HANDS)
}

fn total(tallies: &[Tally], count: fn(&Tally) -> usize) -> usize {
    tallies.iter().map(count).sum()
}

#[test]
fn evenings_of_every_game_survive_every_fault() {
    let games = each_game!(simulated);
    let tallies: Vec<_> = (0..16).map(|seed| evening(&games, seed, 12)).collect();
    let proved = total(&tallies, |tally| tally.proved);
    let unproved = total(&tallies, |tally| tally.unproved);
    assert!(proved > unproved, "{proved} proved, {unproved} unproved");
}

#[test]
fn no_chip_is_made_or_lost_by_sitting_standing_or_a_change_of_rules() {
    let mut games = each_game!(simulated);
    games.retain(|game| ["holdem", "blackjack"].contains(&game.engine.family()));
    let tallies: Vec<_> = (0..6).map(|seed| sim::evening(&games, seed, 50)).collect();
    let moved = total(&tallies, |tally| tally.stacks_moved);
    let bought = total(&tallies, |tally| tally.purchases);
    assert!(moved >= 20 && bought >= 10, "only {moved} stacks moved, and {bought} were bought");
}

#[test]
#[ignore = "takes a long time; run it in release"]
fn a_million_hands() {
    let next_seed = AtomicU64::new(16);
    let hands = AtomicUsize::new(0);
    let play_evenings = || {
        let mut evenings = Vec::new();
        while hands.load(Relaxed) < 1_000_000 {
            let seed = next_seed.fetch_add(1, Relaxed);
            // One failure does not hide the rarer ones after it.
            let tally = std::panic::catch_unwind(|| long_evening(seed)).or(Err(seed));
            let so_far = hands.fetch_add(tally.map_or(LONG_EVENING_HANDS, |it| it.hands), Relaxed);
            if seed.is_multiple_of(500) {
                println!("seed {seed}: {so_far} hands");
            }
            evenings.push(tally);
        }
        evenings
    };
    let evenings = std::thread::scope(|scope| {
        let other = scope.spawn(play_evenings);
        [play_evenings(), other.join().unwrap()].concat()
    });
    let failed: Vec<u64> = evenings.iter().filter_map(|evening| evening.err()).collect();
    assert!(failed.is_empty(), "these seeds failed: {failed:?}");
    let tallies: Vec<Tally> = evenings.into_iter().flatten().collect();
    println!(
        "{} evenings, {} hands, {} matches; {} verdicts proved, {} unproved, none failed",
        tallies.len(),
        total(&tallies, |tally| tally.hands),
        total(&tallies, |tally| tally.matches),
        total(&tallies, |tally| tally.proved),
        total(&tallies, |tally| tally.unproved),
    );
}

#[test]
#[ignore = "plays again those of the million hands' evenings that SEEDS lists"]
fn chosen_evenings() {
    for seed in std::env::var("SEEDS").unwrap().split(',') {
        long_evening(seed.trim().parse().unwrap());
    }
}

#[test]
fn a_cheating_host_is_caught_in_every_game() {
    for game in &each_game!(simulated) {
        sim::cheats::all_are_noticed(game);
    }
}

#[test]
fn a_hand_is_proved_wherever_the_host_restarts() {
    for (game, moves) in each_game!(simulated).iter().flat_map(|it| [(it, 0), (it, 1), (it, 2)]) {
        let mut world = World::new(std::slice::from_ref(game), 1);
        let who = world.guest();
        world.deal_in(&[who], Setup { pace: Pace::Slow, ..Setup::standard(&game.engine) });
        while world.model(who).hand.as_ref().unwrap().step < moves {
            world.play(who);
            world.pass(10);
        }
        world.crash_host();
        world.play_out(&[who]);
        let verdict = &world.model(who).hand.as_ref().unwrap().verdict;
        assert_eq!(*verdict, Verdict::Proved, "{} after {moves}", game.engine.id);
    }
}

#[test]
fn a_first_hand_waits_a_moment_for_a_friend_and_no_longer() {
    let game = simulated::<paiyou_rules::blackjack::Blackjack>();
    for (late_ms, seats) in [(2_000, 2), (8_000, 1)] {
        let mut world = World::new(std::slice::from_ref(&game), 1);
        let first = world.guest();
        let friend = world.guest();
        let setup = Setup { chairs: 2, ..Setup::standard(&game.engine) };
        world.ask(first, ToHost::Create { setup, password: String::new() });
        world.ask(friend, ToHost::Enter { table: 1, password: String::new(), sit: true });
        world.ask(first, ToHost::Ready(true));
        world.pass(late_ms);
        world.ask(friend, ToHost::Ready(true));
        assert_eq!(world.model(first).hand.as_ref().unwrap().chairs.len(), seats);
    }
}

#[test]
fn two_timeouts_in_a_row_switch_on_autoplay() {
    let game = simulated::<paiyou_rules::bigtwo::BigTwo>();
    let mut world = World::new(std::slice::from_ref(&game), 1);
    let who = world.guest();
    world.deal_in(&[who], Setup::standard(&game.engine));
    let autoplays = |world: &World| {
        world.model(who).table.as_ref().unwrap().chairs[0].as_ref().unwrap().autoplay
    };
    for (moves, expected) in [(1, false), (2, true)] {
        world.until("a timeout", |world| world.model(who).hand.as_ref().unwrap().decision == moves);
        world.pass(20);
        assert_eq!(autoplays(&world), expected);
    }
}
