//! A slow disk, a busy host, and finding one's way among many tables.

use paiyou_netcode::client::{Failure, Link, Notice};
use paiyou_netcode::protocol::*;
use paiyou_netcode::{Bytes, Millis};

use crate::sim::{Program, World};
use crate::tables::{enter, setup, table, with_guests};

const SLOW_SYNC_MS: Millis = 20_000;
const FIRST: [usize; 3] = [0, 1, 2];
const SECOND: [usize; 3] = [3, 4, 5];
const IN_LOBBY: usize = 6;

fn two_tables_in_a_hand() -> World {
    let mut world = with_guests(7);
    for people in [FIRST, SECOND] {
        world.deal_in(&people, Setup { clock: None, ..setup() });
    }
    world
}

fn steps(world: &World, who: usize) -> u32 {
    world.model(who).hand.as_ref().unwrap().step
}

fn has_result(world: &World, who: usize) -> bool {
    world.model(who).hand.as_ref().is_some_and(|hand| hand.outcome.is_some())
}

fn make_a_move(world: &mut World, people: [usize; 3]) {
    assert!(people.into_iter().any(|who| world.play(who)));
    world.pass(100);
}

/// The first table's hand is settled, and the sync has begun.
fn settle_on_a_slow_disk(world: &mut World) {
    world.syncs.delay_ms = SLOW_SYNC_MS;
    for _ in FIRST {
        make_a_move(world, FIRST);
    }
    world.until("a settlement", |world| !world.ledger.is_empty());
}

#[test]
fn a_result_waits_for_the_disk_while_another_table_plays_on() {
    let mut world = two_tables_in_a_hand();
    settle_on_a_slow_disk(&mut world);
    make_a_move(&mut world, SECOND);
    assert_eq!(SECOND.map(|who| steps(&world, who)), [1; 3]);
    assert_eq!(FIRST.map(|who| has_result(&world, who)), [false; 3]);
    world.pass(SLOW_SYNC_MS);
    assert_eq!(FIRST.map(|who| has_result(&world, who)), [true; 3]);
}

#[test]
fn without_separate_syncs_no_sync_is_asked_for_and_batches_have_the_checkpoints() {
    let mut world = with_guests(0);
    world.syncs.are_separate = false;
    world.syncs.delay_ms = SLOW_SYNC_MS;
    world.start_host();
    let start = world.now;
    world.guest();
    assert!(world.now < start + SLOW_SYNC_MS);
    world.disk.accounts.clear();
    world.until("a checkpoint", |world| !world.disk.accounts.is_empty());
}

#[test]
fn an_unsynced_result_is_kept_from_a_late_spectator_and_from_the_ranking() {
    let mut world = two_tables_in_a_hand();
    let reader = world.guest();
    settle_on_a_slow_disk(&mut world);
    world.ask(IN_LOBBY, enter(false, ""));
    world.ask(reader, ToHost::GetRanking { game: setup().game, with_bots: false });
    assert!(world.model(IN_LOBBY).table.is_none() && world.model(reader).ranking.is_none());
    world.pass(SLOW_SYNC_MS);
    assert!(has_result(&world, IN_LOBBY));
    assert_eq!(world.model(reader).ranking.as_ref().unwrap().rows.len(), 3);
}

#[test]
fn a_login_waits_for_the_disk_and_holds_up_no_table() {
    let mut world = two_tables_in_a_hand();
    let newcomer = world.arrive(None);
    world.syncs.delay_ms = SLOW_SYNC_MS;
    world.people[newcomer].client.log_in(World::login(Credential::Guest, "new"));
    world.pass(100);
    make_a_move(&mut world, FIRST);
    assert_eq!((steps(&world, 0), &world.model(newcomer).link), (1, &Link::LoggingIn));
    world.pass(SLOW_SYNC_MS);
    assert_eq!(world.model(newcomer).link, Link::In);
}

#[test]
fn a_new_password_is_confirmed_only_once_it_is_synced() {
    let mut world = with_guests(1);
    world.syncs.delay_ms = SLOW_SYNC_MS;
    world.ask(0, ToHost::Claim { name: "mei".to_owned(), secret: Bytes([1; 32]) });
    let is_confirmed =
        |world: &World| world.people[0].notices.iter().any(|it| matches!(it, Notice::PasswordSet));
    assert!(!is_confirmed(&world));
    world.pass(SLOW_SYNC_MS);
    assert!(is_confirmed(&world));
}

#[test]
fn a_sync_that_fails_holds_all_play_until_one_succeeds() {
    let mut world = two_tables_in_a_hand();
    world.syncs.fail = true;
    settle_on_a_slow_disk(&mut world);
    world.syncs.delay_ms = 0;
    world.pass(SLOW_SYNC_MS + 60_000);
    assert!(world.model(SECOND[0]).stalled && !has_result(&world, 0));
    world.syncs.fail = false;
    world.pass(2_000);
    assert!(!world.model(SECOND[0]).stalled && has_result(&world, 0));
}

#[test]
fn a_busy_host_turns_newcomers_away_and_lets_the_seated_and_its_own_player_in() {
    let mut world = two_tables_in_a_hand();
    world.host.set_busy(true);
    let accounts = world.disk.accounts.len();
    let newcomer = world.guest();
    world.cut(0);
    world.people[IN_LOBBY].offline = true;
    world.cut(IN_LOBBY);
    world.pass(8_000);
    world.restart_client(IN_LOBBY);
    world.people[IN_LOBBY].offline = false;
    world.pass(1_000);
    for who in [newcomer, IN_LOBBY] {
        let Link::Reconnecting { why, .. } = &world.model(who).link else { panic!("{who} is in") };
        assert_eq!(*why, Failure::Refused(Refusal::HostFull));
    }
    assert_eq!((&world.model(0).link, world.disk.accounts.len()), (&Link::In, accounts));
    let own = world.guest_with(Program { is_local: true, ..Program::default() });
    assert_eq!(world.model(own).link, Link::In);

    world.host.set_busy(false);
    world.pass(1_000);
    assert_eq!([newcomer, IN_LOBBY].map(|who| &world.model(who).link), [&Link::In; 2]);
}

fn create(world: &mut World, who: usize, code: &str) -> TableId {
    world.ask(who, ToHost::Create { setup: setup(), password: code.to_owned() });
    table(world, who).id
}

#[test]
fn a_new_table_gets_the_lowest_free_number_also_after_a_restart() {
    let mut world = with_guests(5);
    assert_eq!([0, 1, 2, 3, 4].map(|who| create(&mut world, who, "")), [1, 2, 3, 4, 5]);
    world.ask(3, ToHost::Leave);
    world.ask(1, ToHost::Leave);
    assert_eq!(create(&mut world, 3, ""), 2);
    world.ask(3, ToHost::Leave);
    world.crash_host();
    world.pass(15_000);
    world.ask(4, ToHost::Leave);
    assert_eq!([1, 3, 4].map(|who| create(&mut world, who, "")), [2, 4, 5]);
}

#[test]
fn a_quick_start_takes_the_fullest_table_that_has_a_chair_and_no_code() {
    let mut world = with_guests(9);
    assert_eq!([create(&mut world, 0, "code"), create(&mut world, 1, "")], [1, 2]);
    assert_eq!(create(&mut world, 2, ""), 3);
    world.ask(3, enter(true, "code"));
    world.ask(4, ToHost::Enter { table: 2, password: String::new(), sit: true });
    let found = [5, 6, 7, 8].map(|who| {
        world.ask(who, ToHost::QuickStart(setup()));
        table(&world, who).id
    });
    assert_eq!(found, [2, 3, 3, 4]);
}

#[test]
fn the_lobby_finds_a_table_by_its_number_or_by_a_players_new_name() {
    let mut world = with_guests(3);
    create(&mut world, 0, "");
    create(&mut world, 1, "");
    world.ask(0, ToHost::Rename { nickname: "Ｍei".to_owned(), face: 0 });
    for (search, expected) in [("2", vec![2]), ("mei", vec![1]), ("p0", vec![]), ("", vec![1, 2])] {
        world.ask(2, ToHost::Browse(Query { search: search.to_owned(), ..Query::default() }));
        world.pass(1_000);
        let found: Vec<_> = world.model(2).lobby.tables.iter().map(|table| table.id).collect();
        assert_eq!(found, expected, "{search}");
    }
}

#[test]
fn the_ranking_follows_every_hand_and_outlasts_a_restart() {
    let mut world = two_tables_in_a_hand();
    for round in 0..6 {
        for people in [FIRST, SECOND] {
            world.play_out(&people);
            world.deal_again(&people);
        }
        if round == 3 {
            world.crash_host();
            world.pass(15_000);
        }
        world.ask(IN_LOBBY, ToHost::GetRanking { game: setup().game, with_bots: false });
        let rows = &world.model(IN_LOBBY).ranking.as_ref().unwrap().rows;
        let told: Vec<_> = rows.iter().map(|(who, it)| (-it.score, who.account)).collect();
        let accounts = world.disk.accounts.values();
        let mut stored: Vec<_> =
            accounts.filter_map(|it| Some((-it.standings().next()?.score, it.id))).collect();
        stored.sort_unstable();
        assert_eq!((told.len(), told), (6, stored));
    }
}
