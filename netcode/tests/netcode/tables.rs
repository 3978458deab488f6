//! Sitting, leaving, voting and coming back.

use paiyou_netcode::client::{Failure, Link, Notice};
use paiyou_netcode::fair::{Doubt, Fault, Verdict};
use paiyou_netcode::host::Order;
use paiyou_netcode::limits::FLIGHT_PENALTY;
use paiyou_netcode::protocol::*;

use crate::sim::World;
use crate::toy;

pub(crate) fn setup() -> Setup {
    Setup::standard(&toy::game().engine)
}

pub(crate) fn with_guests(count: usize) -> World {
    let mut world = World::new(&[toy::game()], 7);
    for _ in 0..count {
        world.guest();
    }
    world
}

pub(crate) fn three_in_a_hand() -> World {
    let mut world = with_guests(3);
    world.deal_in(&[0, 1, 2], Setup { clock: None, ..setup() });
    world
}

pub(crate) fn table(world: &World, who: usize) -> &TableView {
    world.model(who).table.as_ref().unwrap()
}

pub(crate) fn enter(sit: bool, password: &str) -> ToHost {
    ToHost::Enter { table: 1, password: password.to_owned(), sit }
}

pub(crate) fn flights(world: &World) -> Vec<i64> {
    world.ledger.iter().filter(|it| it.flight).map(|it| it.postings[0].points).collect()
}

pub(crate) fn on_turn(world: &World) -> usize {
    (0..3).find(|&who| world.model(who).hand.as_ref().unwrap().is_my_turn()).unwrap()
}

#[test]
fn a_full_table_refuses_and_a_leaver_is_replaced_with_the_others_still_ready() {
    let mut world = with_guests(4);
    world.ask(0, ToHost::Create { setup: setup(), password: "芝麻".to_owned() });
    assert_eq!(world.ask(1, enter(true, "wrong")), Some(Refusal::TablePassword));
    assert_eq!(
        [1, 2, 3].map(|who| world.ask(who, enter(true, "芝麻 "))),
        [None, None, Some(Refusal::TableFull)]
    );
    world.ask(0, ToHost::Ready(true));
    world.ask(2, ToHost::Ready(true));
    world.ask(1, ToHost::Leave);
    world.ask(3, enter(true, "芝麻"));
    assert_eq!(world.model(3).my_chair(), Some(1));
    world.ask(3, ToHost::Ready(true));
    assert!(table(&world, 0).playing && flights(&world).is_empty());
}

#[test]
fn a_repeated_move_plays_once_and_nobody_moves_for_another() {
    let mut world = three_in_a_hand();
    let who = on_turn(&world);
    let hand = world.model(0).hand.as_ref().unwrap().id;
    let view = world.model(who).hand.as_ref().unwrap().view.clone().unwrap();
    let text = toy::game().engine.advise(&view, Skill::Easy, 0).unwrap();
    let play = ToHost::Move { hand, decision: 0, text };
    assert!(matches!(world.ask((who + 1) % 3, play.clone()), Some(Refusal::Illegal(_))));
    assert_eq!([world.ask(who, play.clone()), world.ask(who, play)], [None, Some(Refusal::Stale)]);
    assert_eq!(world.model(0).hand.as_ref().unwrap().step, 1);
}

#[test]
fn fleeing_costs_the_penalty_and_the_hand_stands() {
    let mut world = three_in_a_hand();
    world.ask(2, ToHost::Leave);
    world.play_out(&[0, 1]);
    assert_eq!(flights(&world), [-FLIGHT_PENALTY]);
    let standing = &world.model(2).me.as_ref().unwrap().standings[0];
    assert_eq!((standing.flights, standing.hands), (1, 1));
    assert_eq!(table(&world, 0).chairs[2], None);
    world.check_ledger();
}

#[test]
fn leaving_bots_or_being_kicked_costs_nothing() {
    let mut world = with_guests(3);
    world.deal_in(&[0], Setup { clock: None, ..setup() });
    world.ask(0, ToHost::Leave);
    world.deal_in(&[1, 2], Setup { clock: None, ..setup() });
    world.host.obey(world.now, &Order::Kick { who: "P2".to_owned() }).unwrap();
    world.play_out(&[1]);
    assert_eq!((world.ledger.len(), flights(&world).len()), (2, 0));
    assert!(world.ledger.iter().all(|settlement| settlement.with_bots));
    assert_eq!(world.model(2).link, Link::Ended(Failure::Refused(Refusal::Kicked)));
}

#[test]
fn a_vote_to_leave_needs_everyone_and_leaves_the_next_deal_unproved() {
    let mut world = three_in_a_hand();
    for agrees in [false, true] {
        world.ask(2, ToHost::Propose(Motion::Leave));
        world.ask(0, ToHost::Vote(true));
        assert!(table(&world, 0).playing);
        world.ask(1, ToHost::Vote(agrees));
        assert_eq!((table(&world, 0).playing, world.model(2).table.is_some()), (!agrees, !agrees));
    }
    assert_eq!(world.ledger, []);
    world.ask(0, ToHost::AddBot { chair: 2, skill: Skill::Easy });
    world.deal_again(&[0, 1]);
    let doubt = Doubt::Abandoned(Some("p2".to_owned()));
    assert_eq!(world.model(0).hand.as_ref().unwrap().verdict, Verdict::Unproved(doubt));
}

#[test]
fn a_pause_stops_the_clock_and_a_timeout_makes_the_smallest_move() {
    let mut world = with_guests(3);
    world.deal_in(&[0, 1, 2], setup());
    let step = |world: &World| world.model(0).hand.as_ref().unwrap().step;
    world.ask(0, ToHost::Propose(Motion::Pause));
    assert_eq!([1, 2].map(|who| world.ask(who, ToHost::Vote(true))), [None, None]);
    world.pass(100_000);
    world.ask(1, ToHost::Resume);
    world.pass(29_000);
    assert_eq!(step(&world), 0);
    world.pass(2_000);
    assert_eq!(step(&world), 1);
}

#[test]
fn autoplay_takes_the_turn_and_ends_with_the_hand() {
    let mut world = with_guests(1);
    world.deal_in(&[0], Setup { clock: None, ..setup() });
    world.ask(0, ToHost::Autoplay(true));
    assert!(table(&world, 0).chairs[0].as_ref().unwrap().autoplay);
    world.until("the end", |world| !table(world, 0).playing);
    assert!(!table(&world, 0).chairs[0].as_ref().unwrap().autoplay);
}

#[test]
fn a_lost_player_returns_to_the_hand_and_the_chat() {
    let mut world = three_in_a_hand();
    let who = (on_turn(&world) + 1) % 3;
    let before = world.model(who).hand.clone();
    let other = on_turn(&world);
    world.people[who].offline = true;
    world.restart_client(who);
    world.ask(other, ToHost::Chat("人呢\u{202e}".to_owned()));
    world.until("the loss", |world| table(world, other).chairs[who].as_ref().unwrap().away);
    world.people[who].offline = false;
    world.until("the return", |world| world.model(who).hand == before);
    assert_eq!(world.model(who).table_chat[0].text, "人呢");
    world.play_out(&[who, other, 3 - who - other]);
    assert_eq!(world.model(who).hand.as_ref().unwrap().verdict, Verdict::Proved);
}

#[test]
fn a_lost_player_has_fled_only_two_minutes_after_the_hand() {
    for (away_ms, penalties) in [(115_000, 0), (125_000, 1)] {
        let mut world = three_in_a_hand();
        world.people[2].offline = true;
        world.cut(2);
        world.play_out(&[0, 1]);
        world.pass(away_ms);
        world.people[2].offline = false;
        world.pass(10_000);
        assert_eq!(flights(&world).len(), penalties);
        assert_eq!(world.people[2].notices.contains(&Notice::SeatLost), penalties == 1);
    }
}

#[test]
fn a_crashed_host_resumes_the_hand_and_settles_it_once() {
    let mut world = three_in_a_hand();
    world.play(on_turn(&world));
    world.pass(100);
    let before = world.model(0).hand.clone();
    world.crash_host();
    world.pass(15_000);
    assert_eq!(world.model(0).hand, before);
    world.play_out(&[0, 1, 2]);
    world.crash_host();
    world.pass(15_000);
    assert_eq!(
        (world.ledger.len(), &world.model(0).hand.as_ref().unwrap().verdict),
        (1, &Verdict::Proved)
    );
}

#[test]
fn a_full_disk_holds_the_move_and_is_reported() {
    let mut world = three_in_a_hand();
    let state =
        |world: &World| (world.model(0).stalled, world.model(0).hand.as_ref().unwrap().step);
    world.disk_is_full = true;
    world.play(on_turn(&world));
    world.pass(60_000);
    assert_eq!(state(&world), (true, 0));
    assert_eq!(world.ask(0, ToHost::Leave), Some(Refusal::Stalled));
    world.disk_is_full = false;
    world.pass(2_000);
    assert_eq!(state(&world), (false, 1));
}

#[test]
fn a_spectator_sees_no_card_until_it_is_shown_and_can_take_a_free_seat() {
    let mut world = three_in_a_hand();
    let watcher = world.guest();
    world.ask(watcher, enter(false, ""));
    assert_eq!(world.model(watcher).hand.as_ref().unwrap().view.as_ref().unwrap()[0], 0, "no hand");
    world.play_out(&[0, 1, 2]);
    assert_eq!(world.model(watcher).hand.as_ref().unwrap().verdict, Verdict::Proved);
    world.ask(1, ToHost::Stand);
    assert_eq!(
        [0, 1].map(|chair| world.ask(watcher, ToHost::Sit(chair))),
        [Some(Refusal::ChairTaken), None]
    );
}

#[test]
fn a_table_changes_between_hands_and_keeps_its_people() {
    let mut world = three_in_a_hand();
    let smaller = Setup { chairs: 2, ..setup() };
    assert_eq!(world.ask(1, ToHost::Change(smaller.clone())), Some(Refusal::NotOwner));
    assert_eq!(
        world.ask(0, ToHost::Change(Setup { chairs: 9, ..setup() })),
        Some(Refusal::BadRules)
    );
    world.ask(0, ToHost::Change(smaller));
    assert_eq!(table(&world, 0).chairs.len(), 3);
    world.play_out(&[0, 1, 2]);
    world.pass(10_000);
    assert_eq!((table(&world, 2).chairs.len(), table(&world, 2).spectators), (2, 1));
    assert_eq!(world.evening(2).seating.line, [world.account(2)]);
}

#[test]
fn undo_is_for_playing_alone_and_makes_the_hand_practice() {
    for alone in [false, true] {
        let mut world = World::new(&[toy::game()], 3);
        world.config.alone = alone;
        world.crash_host();
        let people = [world.guest(), world.guest(), world.guest()];
        world.deal_in(&people, setup());
        let who = on_turn(&world);
        world.play(who);
        assert_eq!(world.ask(who, ToHost::Undo).is_none(), alone);
        world.play_out(&[who, (who + 1) % 3, (who + 2) % 3]);
        let hand = world.model(who).hand.as_ref().unwrap();
        assert_eq!(
            (hand.practice, world.ledger.is_empty(), &hand.verdict),
            (alone, alone, &Verdict::Proved)
        );
    }
}

#[test]
fn a_host_cannot_alter_what_one_hand_leaves_to_the_next() {
    let mut world = three_in_a_hand();
    world.play_out(&[0, 1, 2]);
    world.tamper = Box::new(|message| {
        if let ToClient::Terms(terms) = message {
            terms.carry = "9".to_owned();
        }
    });
    world.deal_again(&[0, 1, 2]);
    assert_eq!(world.model(0).hand.as_ref().unwrap().verdict, Verdict::Failed(Fault::Carry));
}

#[test]
fn the_lobby_is_paged_searched_and_ranked() {
    let mut world = with_guests(31);
    for who in 0..30 {
        world.ask(who, ToHost::Create { setup: setup(), password: String::new() });
    }
    let mut look = |query: Query| {
        world.ask(30, ToHost::Browse(query));
        world.pass(500);
        world.model(30).lobby.tables.iter().map(|table| table.id).collect::<Vec<_>>()
    };
    assert_eq!(look(Query { page: 1, ..Query::default() }), (25..=30).collect::<Vec<_>>());
    assert_eq!(look(Query { search: "Ｐ17".to_owned(), ..Query::default() }), [18]);

    let mut world = three_in_a_hand();
    world.play_out(&[0, 1, 2]);
    world.ask(0, ToHost::GetRanking { game: setup().game, with_bots: false });
    let rows = &world.model(0).ranking.as_ref().unwrap().rows;
    assert_eq!(rows.iter().map(|(_, standing)| standing.score).collect::<Vec<_>>(), [2, -1, -1]);
}

#[test]
fn the_lobby_goes_on_updating_while_someone_types_a_search() {
    let mut world = with_guests(3);
    world.ask(0, ToHost::Browse(Query::default()));
    for key in 0..20 {
        if key == 5 {
            let create = ToHost::Create { setup: setup(), password: String::new() };
            world.people[2].client.send(create);
        }
        let search = "a".repeat(key % 8);
        world.ask(1, ToHost::Browse(Query { search, ..Query::default() }));
    }
    assert_eq!(world.model(0).lobby.tables.len(), 1);
}

#[test]
fn chat_that_is_retold_is_told_from_chat_that_is_said() {
    let mut world = three_in_a_hand();
    let late = world.guest();
    let retold = |world: &World| {
        let lines = world.model(late).table_chat.iter();
        lines.map(|line| world.people[late].client.is_retold(line)).collect::<Vec<_>>()
    };
    world.ask(0, ToHost::Chat("earlier".to_owned()));
    world.ask(late, enter(false, ""));
    world.ask(0, ToHost::Chat("now".to_owned()));
    assert_eq!(retold(&world), [true, false]);
}
