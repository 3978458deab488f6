//! Lost links, a host that sleeps, and who is to blame.

use paiyou_netcode::client::Notice;
use paiyou_netcode::fair::Verdict;
use paiyou_netcode::protocol::*;

use crate::sim::{Outage, Program, World};
use crate::tables::{enter, flights, on_turn, setup, table, three_in_a_hand, with_guests};
use crate::toy;

fn step(world: &World) -> u32 {
    world.model(0).hand.as_ref().unwrap().step
}

fn drop_out(world: &mut World, who: usize) {
    world.people[who].offline = true;
    world.cut(who);
}

fn replays(world: &World, who: usize) -> Vec<Verdict> {
    let replay = |notice: &Notice| match notice {
        Notice::Finished { verdict, transcript: Some(_), .. } => Some(verdict.clone()),
        _ => None,
    };
    world.people[who].notices.iter().filter_map(replay).collect()
}

/// The person who hosts, and two guests, in a hand.
fn at_a_friends_window() -> World {
    let mut world = with_guests(0);
    let host = world.guest_with(Program { is_local: true, ..Program::default() });
    let people = [host, world.guest(), world.guest()];
    world.deal_in(&people, setup());
    world
}

#[test]
fn an_outage_costs_nobody_anything_even_in_a_turns_last_second() {
    for outage in Outage::ALL {
        for ms in [5_000, 40_000, 150_000, 8 * 3_600_000] {
            let mut world = with_guests(3);
            world.deal_in(&[0, 1, 2], setup());
            // With the quiet time before an outage, this leaves under a second of the turn.
            world.pass(14_200);
            assert!(world.suffer(outage, ms));
            world.pass(28_000);
            assert_eq!(step(&world), 0, "the turn starts anew after {outage:?} of {ms} ms");
            world.play_out(&[0, 1, 2]);
            assert_eq!((flights(&world), replays(&world, 2)), (vec![], vec![Verdict::Proved]));
        }
    }
}

#[test]
fn the_first_releases_clients_lose_nothing_to_an_outage_early_in_a_turn() {
    for outage in Outage::ALL {
        let game = toy::released_game();
        let mut world = World::new(std::slice::from_ref(&game), 7);
        let old = Program { skips_ext: true, ..Program::default() };
        let people = [(); 3].map(|()| world.guest_with(old.clone()));
        world.deal_in(&people, Setup::standard(&game.engine));
        assert!(world.suffer(outage, 150_000));
    }
}

#[test]
fn an_outage_costs_no_turn_beside_a_first_release_whose_loss_is_noticed_last() {
    let game = toy::released_game();
    let mut world = World::new(std::slice::from_ref(&game), 7);
    let old = Program { skips_ext: true, ..Program::default() };
    let people = [(); 3].map(|()| world.guest_with(old.clone()));
    world.deal_in(&people, Setup::standard(&game.engine));
    let mover = on_turn(&world);
    world.people[mover].offline = true;
    world.people[mover].client.reconnect();
    world.pass(6_500);
    let other = (mover + 1) % 3;
    let steps = |world: &World| world.model(other).hand.as_ref().unwrap().step;
    assert_eq!(steps(&world), 0, "the others' links may be dead, and not yet known to be");
    world.pass(6_000);
    assert_eq!(steps(&world), 1);
}

#[test]
fn an_outage_costs_no_seat_when_the_last_link_to_be_missed_has_just_stood_up() {
    let mut world = with_guests(2);
    world.ask(0, ToHost::Create { setup: setup(), password: String::new() });
    world.ask(1, enter(true, ""));
    for (who, last_words) in [(0, ToHost::Ready(false)), (1, ToHost::Stand)] {
        world.ask(who, last_words);
        world.people[who].offline = true;
        world.people[who].client.reconnect();
        world.pass(2_000);
    }
    world.pass(150_000);
    world.people[0].offline = false;
    world.pass(1_000);
    assert_eq!(world.model(0).my_chair(), Some(0));
}

#[test]
fn the_person_who_hosts_can_go_on_without_the_guests_and_they_are_not_fined() {
    let mut world = at_a_friends_window();
    drop_out(&mut world, 1);
    drop_out(&mut world, 2);
    world.pass(3_600_000);
    assert_eq!((step(&world), table(&world, 0).resuming), (0, true));
    world.ask(0, ToHost::Resume);
    world.play_out(&[0]);
    world.pass(200_000);
    world.people[1].offline = false;
    world.pass(1_000);
    assert_eq!((flights(&world), replays(&world, 1)), (vec![], vec![Verdict::Proved]));
}

#[test]
fn one_guest_who_is_back_waits_a_minute_for_the_rest_and_cannot_cut_that_short() {
    let mut world = at_a_friends_window();
    world.cut_everyone_for(100_000);
    world.people[2].offline = true;
    world.pass(1_000);
    world.ask(1, ToHost::Resume);
    world.pass(57_000);
    assert!(table(&world, 0).resuming);
    world.pass(3_000);
    world.play_out(&[0, 1]);
    world.pass(200_000);
    assert_eq!((flights(&world), &table(&world, 0).chairs[2]), (vec![], &None));
}

#[test]
fn a_hand_that_nobody_returns_to_ends_once_others_can_reach_the_host() {
    let mut world = three_in_a_hand();
    for who in 0..3 {
        drop_out(&mut world, who);
    }
    world.pass(3_600_000);
    world.guest();
    world.pass(9 * 60_000);
    assert_eq!(world.ledger, []);
    world.until("the table to close", |world| world.disk.tables.is_empty());
    assert_eq!((world.ledger.len(), flights(&world)), (1, vec![]));
}

#[test]
fn a_client_cannot_stop_the_clock_by_ignoring_pings() {
    let mut world = with_guests(3);
    world.deal_in(&[0, 1, 2], setup());
    world.censored = Some(encode(&ToHostExt::Pong)[0]);
    world.pass(43_000);
    assert_eq!(step(&world), 1);
}

#[test]
fn whoever_misses_the_end_of_their_hand_gets_its_replay() {
    let mut world = three_in_a_hand();
    let stays = on_turn(&world);
    let leaves = (stays + 1) % 3;
    let drops = (stays + 2) % 3;
    world.ask(leaves, ToHost::Leave);
    drop_out(&mut world, drops);
    world.play_out(&[stays]);
    assert_eq!(replays(&world, leaves), [Verdict::Proved]);
    assert_eq!(world.model(leaves).hand, None);

    world.pass(200_000);
    world.people[drops].offline = false;
    world.pass(1_000);
    assert!(world.people[drops].notices.contains(&Notice::SeatLost));
    assert_eq!(replays(&world, drops), [Verdict::Proved]);
}

#[test]
fn someone_who_left_gets_their_own_cards_back() {
    let mut world = three_in_a_hand();
    let who = (on_turn(&world) + 1) % 3;
    let before = world.model(who).hand.clone();
    world.ask(who, ToHost::Leave);
    world.ask(who, enter(true, ""));
    assert_eq!(world.model(who).hand, before);
    world.play_out(&[who, (who + 1) % 3, (who + 2) % 3]);
    assert_eq!(replays(&world, who), [Verdict::Proved]);
}

#[test]
fn a_leave_that_was_promised_to_be_free_is_never_fined() {
    let mut world = three_in_a_hand();
    assert!(world.people[0].client.would_flee());
    world.people[0].client.send_ext(&ToHostExt::LeaveIfFree);
    world.pass(100);
    assert_eq!(world.people[0].client.take_reason(), Some(Reason::AtStake));
    world.play_out(&[0, 1, 2]);
    assert!(!world.people[0].client.would_flee());
    world.people[0].client.send_ext(&ToHostExt::LeaveIfFree);
    world.pass(100);
    assert_eq!((flights(&world), &world.model(0).table), (vec![], &None));
}

#[test]
fn a_locked_phone_keeps_its_seat_for_a_quarter_of_an_hour() {
    for (minutes, is_kept) in [(14, true), (16, false)] {
        let mut world = with_guests(2);
        let phone = world.guest_with(Program { is_browser: true, ..Program::default() });
        world.deal_in(&[0, 1, phone], setup());
        drop_out(&mut world, phone);
        world.play_out(&[0, 1]);
        world.pass(minutes * 60_000);
        world.people[phone].offline = false;
        world.pass(1_000);
        assert_eq!(world.model(phone).my_chair().is_some(), is_kept, "after {minutes} minutes");
        assert_eq!(flights(&world).is_empty(), is_kept);
        assert_eq!(replays(&world, phone), [Verdict::Proved]);
    }
}
