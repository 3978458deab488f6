//! Logging in, and the limits on it.

use paiyou_netcode::client::{Failure, Link, Notice};
use paiyou_netcode::host::{Order, OrderError};
use paiyou_netcode::protocol::*;
use paiyou_netcode::{Bytes, Hash};

use crate::sim::{Program, World};
use crate::tables::{setup, three_in_a_hand, with_guests};

const SECRET: Hash = Bytes([1; 32]);
const OTHER: Hash = Bytes([2; 32]);

fn attempt(world: &mut World, credential: Credential) -> Result<usize, Refusal> {
    attempt_login(world, World::login(credential, "p0"))
}

fn attempt_login(world: &mut World, login: Login) -> Result<usize, Refusal> {
    let who = world.arrive(Some(login));
    answer_to(world, who)
}

fn attempt_relayed(world: &mut World, credential: Credential) -> Result<usize, Refusal> {
    let program = Program { is_relayed: true, ..Program::default() };
    let who = world.arrive_with(Some(World::login(credential, "p0")), program);
    answer_to(world, who)
}

fn answer_to(world: &World, who: usize) -> Result<usize, Refusal> {
    match (&world.model(who).link, world.people[who].notices.first()) {
        (Link::In, _) => Ok(who),
        (
            Link::Ended(Failure::Refused(why))
            | Link::Reconnecting { why: Failure::Refused(why), .. },
            _,
        ) => Err(why.clone()),
        (_, Some(Notice::Refused(why))) => Err(why.clone()),
        other => panic!("{other:?}"),
    }
}

fn register(name: &str) -> Credential {
    Credential::Register { name: name.to_owned(), secret: SECRET }
}

fn password(name: &str, secret: Hash) -> Credential {
    Credential::Password { name: name.to_owned(), secret }
}

fn ticket(world: &World, who: usize) -> Credential {
    let Notice::LoggedIn { login, .. } = &world.people[who].notices[0] else { panic!() };
    login.credential.clone()
}

#[test]
fn spellings_of_a_name_are_one_account() {
    let mut world = with_guests(0);
    attempt(&mut world, register("Mei")).unwrap();
    assert_eq!(attempt(&mut world, register(" ＭＥＩ")), Err(Refusal::NameTaken));
    assert_eq!(attempt(&mut world, register("\u{200b}")), Err(Refusal::BadName));
    assert_eq!(attempt(&mut world, password("mei", OTHER)), Err(Refusal::WrongPassword));
    assert_eq!(attempt(&mut world, password("nobody", SECRET)), Err(Refusal::WrongPassword));
    assert!(attempt(&mut world, password("mEI ", SECRET)).is_ok());
    assert_eq!(world.disk.accounts.len(), 1);
}

#[test]
fn a_guest_keeps_its_score_as_an_account_and_a_second_login_takes_the_seat() {
    let mut world = three_in_a_hand();
    world.play_out(&[0, 1, 2]);
    world.deal_again(&[0, 1, 2]);
    assert_eq!(world.ask(0, ToHost::Claim { name: "mei".to_owned(), secret: SECRET }), None);
    let second = attempt(&mut world, password("mei", SECRET)).unwrap();
    world.pass(100);
    assert_eq!(world.model(0).link, Link::Ended(Failure::Refused(Refusal::Replaced)));
    assert_eq!(world.model(second).me.as_ref().unwrap().standings[0].hands, 1);
    assert_eq!(
        world.model(second).hand.as_ref().unwrap().view,
        world.model(0).hand.as_ref().unwrap().view
    );
}

#[test]
fn tickets_expire_and_are_revoked() {
    let mut world = with_guests(0);
    let first = attempt(&mut world, register("mei")).unwrap();
    let second = attempt(&mut world, password("mei", SECRET)).unwrap();
    let old = ticket(&world, first);
    let current = ticket(&world, second);
    assert_eq!(
        world.ask(second, ToHost::ChangePassword { old: OTHER, new: OTHER }),
        Some(Refusal::WrongPassword)
    );
    world.ask(second, ToHost::ChangePassword { old: SECRET, new: OTHER });
    assert_eq!(attempt(&mut world, old), Err(Refusal::LoginExpired));
    let third = attempt(&mut world, current.clone()).unwrap();
    world.ask(third, ToHost::Logout { everywhere: false });
    assert_eq!(attempt(&mut world, current), Err(Refusal::LoginExpired));

    let fourth = attempt(&mut world, password("mei", OTHER)).unwrap();
    world.pass(25 * 3_600_000);
    let stale = ticket(&world, fourth);
    assert_eq!(attempt(&mut world, stale), Err(Refusal::LoginExpired));
}

#[test]
fn guessing_is_slowed_but_locks_nobody_else_out() {
    let mut world = with_guests(0);
    attempt(&mut world, register("mei")).unwrap();
    attempt(&mut world, register("lan")).unwrap();
    let guesses: Vec<_> = (0..9).map(|_| attempt(&mut world, password("mei", OTHER))).collect();
    assert_eq!(guesses[7..], [Err(Refusal::WrongPassword), Err(Refusal::TooManyAttempts)]);
    assert_eq!(attempt(&mut world, password("mei", SECRET)), Err(Refusal::TooManyAttempts));
    assert!(attempt(&mut world, password("lan", SECRET)).is_ok());
    world.pass(15_000);
    assert!(attempt(&mut world, password("mei", SECRET)).is_ok());
}

#[test]
fn all_who_come_through_a_relay_share_one_allowance_and_spend_nobody_elses() {
    let mut world = with_guests(0);
    attempt(&mut world, register("mei")).unwrap();
    let guesses: Vec<_> =
        (0..9).map(|_| attempt_relayed(&mut world, password("mei", OTHER))).collect();
    assert_eq!(guesses[7..], [Err(Refusal::WrongPassword), Err(Refusal::TooManyAttempts)]);
    assert!(attempt(&mut world, password("mei", SECRET)).is_ok());
    world.pass(15_000);
    world.host.obey(world.now, &Order::Ban { who: "mei".to_owned() }).unwrap();
    assert_eq!(attempt_relayed(&mut world, password("mei", SECRET)), Err(Refusal::Banned));

    let mut world = with_guests(0);
    world.config.limits.clients_per_address = 1;
    world.crash_host();
    attempt_relayed(&mut world, Credential::Guest).unwrap();
    assert!(attempt(&mut world, Credential::Guest).is_ok());
    assert_eq!(attempt_relayed(&mut world, Credential::Guest), Err(Refusal::AddressFull));
}

#[test]
fn the_hosts_orders_are_obeyed() {
    let mut world = with_guests(0);
    attempt(&mut world, register("mei")).unwrap();
    let who = || "MEI".to_owned();
    world.host.obey(world.now, &Order::Ban { who: who() }).unwrap();
    assert_eq!(attempt(&mut world, password("mei", SECRET)), Err(Refusal::Banned));
    world.host.obey(world.now, &Order::Unban { who: who() }).unwrap();
    world.host.obey(world.now, &Order::ResetPassword { who: who(), secret: OTHER }).unwrap();
    assert_eq!(attempt(&mut world, password("mei", SECRET)), Err(Refusal::WrongPassword));
    assert!(attempt(&mut world, password("mei", OTHER)).is_ok());
    assert_eq!(
        world.host.obey(world.now, &Order::Kick { who: "lan".to_owned() }),
        Err(OrderError::Unknown)
    );
}

#[test]
fn each_of_the_operators_limits_has_its_refusal() {
    let second_guest = |limit: fn(&mut paiyou_netcode::host::Config)| {
        let mut world = with_guests(0);
        limit(&mut world.config);
        world.crash_host();
        let first = Login { host_secret: Some(SECRET), ..World::login(Credential::Guest, "p0") };
        attempt_login(&mut world, first).unwrap();
        attempt(&mut world, Credential::Guest)
    };
    assert_eq!(second_guest(|it| it.limits.clients = 1), Err(Refusal::HostFull));
    assert_eq!(second_guest(|it| it.limits.clients_per_address = 1), Err(Refusal::AddressFull));
    assert_eq!(second_guest(|it| it.limits.accounts = 1), Err(Refusal::TooManyAccounts));
    assert_eq!(
        second_guest(|it| it.limits.new_accounts_per_address_per_hour = 1),
        Err(Refusal::TooManyAccounts)
    );
    assert_eq!(second_guest(|it| it.secret = Some(SECRET)), Err(Refusal::HostPassword));
}

#[test]
fn chat_is_bounded_in_characters_and_in_rate() {
    let mut world = with_guests(1);
    assert_eq!(world.ask(0, ToHost::Chat("牌".repeat(201))), Some(Refusal::ChatTooLong));
    let answers: Vec<_> = (0..10).map(|_| world.ask(0, ToHost::Chat("牌".repeat(200)))).collect();
    assert_eq!((&answers[7], &answers[9]), (&None, &Some(Refusal::ChatTooFast)));
}

#[test]
fn a_photo_reaches_the_others_at_the_table() {
    let mut world = three_in_a_hand();
    assert_eq!(world.ask(0, ToHost::SetPhoto(vec![0; 30_000])), Some(Refusal::PhotoTooBig));
    world.ask(0, ToHost::SetPhoto(vec![5; 900]));
    assert_eq!(*world.model(1).photos[&world.model(0).account().unwrap()].jpeg, [5; 900]);
}

#[test]
fn namesakes_are_marked_at_the_table_in_chat_in_the_ranking_and_for_the_host() {
    let mut world = with_guests(0);
    let namesake = |world: &mut World| world.arrive(Some(World::login(Credential::Guest, "小明")));
    let first = namesake(&mut world);
    let second = namesake(&mut world);
    let other = world.guest();
    let account = |world: &World, who: usize| world.model(who).account().unwrap();
    let marked = [first, second].map(|who| format!("小明#{:04}", account(&world, who) % 10_000));
    world.deal_in(&[first, second, other], setup());
    world.ask(second, ToHost::Chat("hello".to_owned()));
    let model = world.model(other);
    let chairs = model.table.as_ref().unwrap().chairs.iter().flatten();
    let names: Vec<_> = chairs.map(|chair| &chair.person().unwrap().nickname).collect();
    assert_eq!(names, [&marked[0], &marked[1], "p2"]);
    assert_eq!(model.table_chat[0].nickname, marked[1]);
    assert_eq!(world.model(first).me.as_ref().unwrap().person.nickname, "小明");

    world.play_out(&[first, second, other]);
    let kick = |world: &mut World, who: &str| {
        let answer = world.host.obey(world.now, &Order::Kick { who: who.to_owned() });
        world.pass(20_000);
        answer
    };
    assert!(matches!(kick(&mut world, "小明"), Err(OrderError::Ambiguous(_))));
    assert_eq!(kick(&mut world, &marked[1]), Ok(()));
    assert!(world.people[second].client.has_ended() && !world.people[first].client.has_ended());
    assert_eq!(kick(&mut world, marked[0].trim_start_matches("小明")), Ok(()));

    world.crash_host();
    world.pass(15_000);
    world.ask(other, ToHost::GetRanking { game: setup().game, with_bots: false });
    let rows = &world.model(other).ranking.as_ref().unwrap().rows;
    assert!(marked.iter().all(|name| rows.iter().any(|(person, _)| person.nickname == *name)));
}

#[test]
fn guests_who_can_never_return_give_way_at_the_limit() {
    let mut world = with_guests(0);
    world.config.limits.accounts = 2;
    world.crash_host();
    attempt(&mut world, register("mei")).unwrap();
    attempt(&mut world, Credential::Guest).unwrap();
    assert_eq!(attempt(&mut world, Credential::Guest), Err(Refusal::TooManyAccounts));
    for person in &mut world.people {
        person.offline = true;
    }
    world.crash_host();
    world.suspend_host(366 * 24 * 3_600_000, true);
    assert!(attempt(&mut world, Credential::Guest).is_ok());
    assert_eq!(attempt(&mut world, Credential::Guest), Err(Refusal::TooManyAccounts));
    assert!(attempt(&mut world, password("mei", SECRET)).is_ok());
}
