//! Latecomers, the line for a chair, rotation and swaps.

use paiyou_netcode::protocol::*;

use crate::matches::{THREE, gathered, gathered_with, play_hand};
use crate::sim::{Program, World};
use crate::toy;

fn chairs(world: &World, people: &[usize]) -> Vec<Option<u8>> {
    people.iter().map(|&who| world.model(who).my_chair()).collect()
}

/// Asks for another game than the one that the others are playing.
fn latecomer(world: &mut World) -> usize {
    let who = world.guest();
    let setup = Setup::standard(&toy::game().engine);
    assert_eq!(world.ask_ext(who, ToHostExt::JoinOthers { setup, plan: Plan::default() }), None);
    who
}

#[test]
fn a_latecomer_watches_next_in_line_and_takes_the_losers_chair() {
    let mut world = gathered(Length::Hands(8), Rotation::Loser);
    world.deal_again(&THREE);
    let late = latecomer(&mut world);
    assert_eq!(world.model(late).table.as_ref().unwrap().id, 1);
    assert_eq!(world.evening(0).seating.line, [world.account(late)]);
    world.play_out(&THREE);
    let scores = world.model(0).hand.as_ref().unwrap().outcome.clone().unwrap().scores;
    world.crash_host();
    world.until("a chair", |world| world.model(late).my_chair().is_some());
    world.pass(100);

    let loser = usize::from(world.model(late).my_chair().unwrap());
    assert_eq!(scores[loser], -1);
    assert_eq!(world.evening(late).seating.line, [world.account(loser)]);
    assert_eq!(world.people[loser].client.poll_seat_notice(), Some(SeatNotice::GaveWay));
    assert_eq!(world.people[late].client.poll_seat_notice(), Some(SeatNotice::Seated));
    let seated: Vec<_> = (0..4).filter(|who| *who != loser).collect();
    play_hand(&mut world, &seated);
    let played = world.evening(loser).sheet.current().unwrap();
    assert_eq!((played.hands, played.columns.len(), played.columns[loser].total), (2, 4, -1));
}

#[test]
fn by_the_longest_seated_everyone_sits_out_in_turn() {
    let mut world = gathered(Length::Endless, Rotation::LongestSeated);
    latecomer(&mut world);
    let mut sat_out = Vec::new();
    for _ in 0..8 {
        let (seated, watching): (Vec<_>, Vec<_>) =
            (0..4).partition(|&who| world.model(who).my_chair().is_some());
        sat_out.extend(watching);
        play_hand(&mut world, &seated);
        world.pass(7_000);
    }
    assert_eq!(sat_out, [3, 0, 1, 2, 3, 0, 1, 2]);
}

#[test]
fn without_rotation_only_a_bot_gives_way() {
    let mut world = gathered(Length::Endless, Rotation::Never);
    world.ask(2, ToHost::Stand);
    world.ask(0, ToHost::AddBot { chair: 2, skill: Skill::Easy });
    world.deal_again(&[0, 1]);
    let late = latecomer(&mut world);
    world.ask_ext(2, ToHostExt::WaitInLine(true));
    assert_eq!(chairs(&world, &[late]), [None], "the bot finishes its hand");
    world.play_out(&[0, 1]);
    world.pass(7_000);
    play_hand(&mut world, &[0, 1, late]);
    world.pass(7_000);
    assert_eq!(chairs(&world, &[0, 1, late, 2]), [Some(0), Some(1), Some(2), None]);
}

#[test]
fn a_swap_takes_consent_and_waits_for_the_hand() {
    let mut world = gathered(Length::Endless, Rotation::Never);
    let swap = ToHostExt::Propose(Proposal::Swap(Player::Person(world.account(2))));
    world.ask_ext(0, swap.clone());
    assert_eq!(world.ask(1, ToHost::Vote(true)), Some(Refusal::NotNow));
    world.ask(2, ToHost::Vote(false));
    world.ask_ext(0, swap.clone());
    world.pass(31_000);
    assert_eq!(chairs(&world, &THREE), [Some(0), Some(1), Some(2)]);

    world.deal_again(&THREE);
    world.ask_ext(0, swap);
    world.ask(2, ToHost::Vote(true));
    assert_eq!(chairs(&world, &THREE), [Some(0), Some(1), Some(2)]);
    world.play_out(&THREE);
    let first = world.model(0).hand.as_ref().unwrap().outcome.clone().unwrap().scores;
    world.pass(7_000);
    assert_eq!(chairs(&world, &THREE), [Some(2), Some(1), Some(0)]);
    let second = play_hand(&mut world, &THREE);
    assert_eq!(world.evening(1).sheet.current().unwrap().columns[0].total, first[0] + second[2]);
}

#[test]
fn the_first_release_cannot_be_asked_to_swap() {
    let mut world =
        gathered_with(Plan::default(), Program { skips_ext: true, ..Program::default() });
    let swap = ToHostExt::Propose(Proposal::Swap(Player::Person(world.account(2))));
    assert_eq!(world.ask_ext(0, swap), Some(Refusal::NotNow));
    assert_eq!(world.people[0].client.take_reason(), Some(Reason::CannotBeAsked));
}

#[test]
fn only_the_owner_draws_seats_or_asks_someone_to_stand() {
    let mut world = gathered(Length::Endless, Rotation::Never);
    let stand = ToHostExt::AskToStand(world.account(2));
    assert_eq!(world.ask_ext(1, ToHostExt::DrawSeats), Some(Refusal::NotOwner));
    assert_eq!(world.ask_ext(1, stand.clone()), Some(Refusal::NotOwner));
    let mut orders = std::collections::BTreeSet::new();
    for _ in 0..60 {
        world.ask_ext(0, ToHostExt::DrawSeats);
        orders.insert(chairs(&world, &THREE));
    }
    assert_eq!(orders.len(), 6);
    world.ask_ext(0, stand);
    assert_eq!(chairs(&world, &[2]), [None]);
    assert_eq!(world.people[2].client.poll_seat_notice(), Some(SeatNotice::AskedToStand));
}

#[test]
fn those_who_sit_see_who_comes_and_can_call_them_past_the_table_code() {
    let mut world = World::new(&[toy::game()], 1);
    let owner = world.guest();
    let setup = Setup::standard(&toy::game().engine);
    world.ask(owner, ToHost::Create { setup, password: "1234".to_owned() });
    let late = world.guest();
    world.pass(100);
    let in_lobby = |world: &World| {
        world.evening(owner).in_lobby.iter().map(|it| it.account).collect::<Vec<_>>()
    };
    assert_eq!(in_lobby(&world), [world.account(late)]);
    let join = ToHostExt::Join { table: 1, code: String::new() };
    assert_eq!(world.ask_ext(late, join.clone()), Some(Refusal::TablePassword));

    world.ask_ext(owner, ToHostExt::CallOver(world.account(late)));
    let call = SeatNotice::Called { table: 1, by: "p0".to_owned() };
    assert_eq!(world.people[late].client.poll_seat_notice(), Some(call));
    assert_eq!(world.ask_ext(late, join), None);
    assert_eq!((chairs(&world, &[late]), in_lobby(&world)), (vec![Some(1)], vec![]));
}
