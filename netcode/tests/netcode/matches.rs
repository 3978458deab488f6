//! Matches and their score sheet.

use paiyou_netcode::client::{Failure, Link};
use paiyou_netcode::host::Entry;
use paiyou_netcode::limits;
use paiyou_netcode::protocol::*;

use crate::sim::{Program, World};
use crate::toy;

pub(crate) const THREE: [usize; 3] = [0, 1, 2];

fn setup() -> Setup {
    Setup { clock: None, ..Setup::standard(&toy::released_game().engine) }
}

/// Three people sit at table 1, and the third has `program`. Nobody is ready.
pub(crate) fn gathered_with(plan: Plan, program: Program) -> World {
    let mut world = World::new(&[toy::released_game(), toy::game()], 1);
    world.guest();
    world.guest();
    world.guest_with(program);
    assert_eq!(world.ask_ext(0, ToHostExt::JoinOthers { setup: setup(), plan }), None);
    world.ask(0, ToHost::Ready(false));
    for who in [1, 2] {
        assert_eq!(
            world.ask(who, ToHost::Enter { table: 1, password: String::new(), sit: true }),
            None
        );
    }
    world
}

pub(crate) fn gathered(length: Length, rotation: Rotation) -> World {
    gathered_with(Plan::new(length, rotation), Program::default())
}

/// Returns the scores by seat.
pub(crate) fn play_hand(world: &mut World, people: &[usize]) -> Vec<i64> {
    world.deal_again(people);
    world.play_out(people);
    world.model(people[0]).hand.as_ref().unwrap().outcome.clone().unwrap().scores
}

fn last_match(world: &World, who: usize) -> &Match {
    world.evening(who).sheet.matches.last().unwrap()
}

fn totals(played: &Match) -> Vec<i64> {
    played.columns.iter().map(|column| column.total).collect()
}

#[test]
fn a_match_ends_after_its_hands_through_a_crash_and_the_first_release_plays_in_it() {
    let first_release = Program { skips_ext: true, ..Program::default() };
    let mut world = gathered_with(Plan::new(Length::Hands(3), Rotation::Never), first_release);
    let mut sums = vec![0; 3];
    for hand in 1..=3 {
        for (sum, score) in sums.iter_mut().zip(play_hand(&mut world, &THREE)) {
            *sum += score;
        }
        world.crash_host();
        world.pass(15_000);
        let played = last_match(&world, 1);
        assert_eq!((played.hands, totals(played)), (hand, sums.clone()));
        assert_eq!(played.end, (hand == 3).then_some(MatchEnd::Played));
    }
    let next = play_hand(&mut world, &THREE);
    assert_eq!(totals(last_match(&world, 0)), next, "the next match starts from nothing");
    assert_eq!(world.evening(0).sheet.matches.len(), 2);
    assert!(world.evening(2).sheet.matches.is_empty());
}

#[test]
fn a_match_ends_at_its_score() {
    let mut world = gathered(Length::Score(4), Rotation::Never);
    loop {
        play_hand(&mut world, &THREE);
        let played = last_match(&world, 0);
        assert_eq!(played.end.is_some(), totals(played).iter().any(|total| *total >= 4));
        if played.end.is_some() {
            break;
        }
    }
}

#[test]
fn a_timed_match_counts_neither_a_break_nor_a_sleep() {
    let mut world = gathered(Length::Minutes(10), Rotation::Never);
    play_hand(&mut world, &THREE);
    world.ask(0, ToHost::Propose(Motion::Pause));
    world.ask(1, ToHost::Vote(true));
    world.ask(2, ToHost::Vote(true));
    world.pass(20 * 60_000);
    world.ask(1, ToHost::Resume);
    world.suspend_host(20 * 60_000, true);
    world.pass(9 * 60_000 + 10_000);
    play_hand(&mut world, &THREE);
    assert_eq!(last_match(&world, 0).end, None);
    assert_eq!(world.evening(1).played_ms(world.now) / 60_000, 9);
    world.pass(60_000);
    play_hand(&mut world, &THREE);
    assert_eq!(last_match(&world, 0).end, Some(MatchEnd::Played));
}

#[test]
fn ending_early_takes_a_vote_and_waits_for_the_hand() {
    let mut world = gathered(Length::Hands(8), Rotation::Never);
    world.deal_again(&THREE);
    let other_game = Setup::standard(&toy::game().engine);
    assert_eq!(world.ask(0, ToHost::Change(other_game)), Some(Refusal::MatchRunning));
    world.ask_ext(0, ToHostExt::Plan(Plan::new(Length::Hands(1), Rotation::Never)));
    world.ask_ext(1, ToHostExt::Propose(Proposal::EndMatch));
    world.ask(0, ToHost::Vote(true));
    world.ask(2, ToHost::Vote(false));
    world.play_out(&THREE);
    assert_eq!(last_match(&world, 0).end, None, "neither the owner nor two of three can end it");

    world.deal_again(&THREE);
    world.ask_ext(1, ToHostExt::Propose(Proposal::EndMatch));
    world.ask(0, ToHost::Vote(true));
    world.pass(31_000);
    assert_eq!(world.evening(2).seating.pending, [Pending::EndMatch], "silence is consent");
    world.play_out(&THREE);
    let played = last_match(&world, 2);
    assert_eq!((played.end, played.hands), (Some(MatchEnd::Voted), 2));
}

#[test]
fn a_limit_set_during_an_endless_match_counts_from_then() {
    let mut world = gathered(Length::Endless, Rotation::Never);
    play_hand(&mut world, &THREE);
    let two_more = ToHostExt::Plan(Plan::new(Length::Hands(2), Rotation::Never));
    assert_eq!(world.ask_ext(1, two_more.clone()), Some(Refusal::NotOwner));
    let none = ToHostExt::Plan(Plan::new(Length::Hands(0), Rotation::Never));
    assert_eq!(world.ask_ext(0, none), Some(Refusal::BadRules));
    world.ask_ext(0, two_more);
    assert_eq!(last_match(&world, 1).length, Length::Hands(3));
}

#[test]
fn the_sheet_outlasts_leaving_an_empty_table_and_a_change_of_game() {
    let mut world = gathered(Length::Endless, Rotation::Never);
    let first = play_hand(&mut world, &THREE);
    for who in THREE {
        world.ask(who, ToHost::Leave);
    }
    world.pass(59 * 60_000);
    for who in [2, 0, 1] {
        assert_eq!(world.ask_ext(who, ToHostExt::Join { table: 1, code: String::new() }), None);
    }
    assert_eq!(totals(last_match(&world, 1)), first);
    assert_eq!(world.ask(2, ToHost::Change(Setup::standard(&toy::game().engine))), None);
    play_hand(&mut world, &THREE);
    let matches = &world.evening(0).sheet.matches;
    assert_eq!((matches[0].end, totals(&matches[0])), (Some(MatchEnd::Changed), first));
    assert_eq!((matches[1].game.as_str(), matches[1].hands), ("high-card", 1));

    for who in THREE {
        world.ask(who, ToHost::Leave);
    }
    world.pass(61 * 60_000);
    assert!(world.disk.tables.is_empty());
}

#[test]
fn a_full_match_goes_on_in_the_next_and_no_entry_grows_with_the_sheet() {
    let mut world = gathered(Length::Endless, Rotation::Never);
    for _ in 0..*limits::MATCH_HANDS.end() {
        play_hand(&mut world, &THREE);
    }
    world.observed = Some(Vec::new());
    play_hand(&mut world, &THREE);
    let hands: Vec<_> =
        world.evening(0).sheet.matches.iter().map(|it| (it.hands, it.end)).collect();
    assert_eq!(hands, [(500, Some(MatchEnd::Full)), (1, None)]);
    let entries = world.observed.take().unwrap().into_iter().map(|(entry, _)| entry);
    let size = |entry: Entry| serde_json::to_vec(&entry).unwrap().len();
    assert!(entries.map(size).max().unwrap() < 4_000);
}

#[test]
fn a_sheet_that_does_not_add_up_ends_the_link() {
    let mut world = gathered(Length::Endless, Rotation::Never);
    play_hand(&mut world, &THREE);
    let mut forged = last_match(&world, 0).clone();
    forged.columns[0].total += 1;
    let bytes = encode(&ToClientExt::Match(forged));
    world.people[0].client.handle(0, paiyou_netcode::client::Input::Bytes(&bytes));
    assert_eq!(world.model(0).link, Link::Ended(Failure::Rubbish));
}
