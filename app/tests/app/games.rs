//! Every game through the real host and clients, under virtual time.

use paiyou::{each_game, games};
use paiyou_bots::{Bot, Effort, Level};
use paiyou_netcode::fair::Verdict;
use paiyou_netcode::protocol::{Pace, Setup, ToHost};

use crate::sim::{self, SimGame, World};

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

fn evenings(seeds: std::ops::Range<u64>, hands: usize) -> [usize; 3] {
    let games = each_game!(simulated);
    seeds.fold([0; 3], |[all, proved, unproved], seed| {
        // After an evening of each game, one changes between them all.
        let only = games.chunks(1).nth(seed as usize % (games.len() + 1));
        let tally = sim::evening(only.unwrap_or(&games), seed, hands);
        [all + tally.hands, proved + tally.proved, unproved + tally.unproved]
    })
}

#[test]
fn evenings_of_every_game_survive_every_fault() {
    let [_, proved, unproved] = evenings(0..16, 12);
    assert!(proved > unproved, "{proved} proved, {unproved} unproved");
}

#[test]
fn no_chip_is_made_or_lost_by_sitting_standing_or_a_change_of_rules() {
    let mut games = each_game!(simulated);
    games.retain(|game| ["holdem", "blackjack"].contains(&game.engine.family()));
    let tallies: Vec<_> = (0..6).map(|seed| sim::evening(&games, seed, 50)).collect();
    let moved: usize = tallies.iter().map(|tally| tally.stacks_moved).sum();
    let bought: usize = tallies.iter().map(|tally| tally.purchases).sum();
    assert!(moved >= 20 && bought >= 10, "only {moved} stacks moved, and {bought} were bought");
}

#[test]
#[ignore = "takes minutes; run it in release"]
fn a_hundred_thousand_hands() {
    let halves = [0, 1].map(|half| {
        std::thread::spawn(move || evenings(1_000 * half + 16..1_000 * half + 1_016, 50))
    });
    let [first, second] = halves.map(|half| half.join().unwrap());
    let [hands, proved, unproved] = [0, 1, 2].map(|at| first[at] + second[at]);
    println!("{hands} hands; {proved} verdicts proved, {unproved} unproved, none failed");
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
