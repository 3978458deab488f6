//! Programs of different ages meet, and the evening goes on.

use std::collections::BTreeMap;
use std::fs;

use paiyou_netcode::Catalog;
use paiyou_netcode::client::{Link, Notice};
use paiyou_netcode::fair::{Fault, Verdict};
use paiyou_netcode::host::{Effect, Host, Input, Saved};
use paiyou_netcode::protocol::*;
use paiyou_netcode::store::{Store, StoreError};

use crate::formats::copy_of_sample_host;
use crate::sim::{Program, World};
use crate::tables::{enter, flights, setup, table, three_in_a_hand, with_guests};
use crate::toy;

/// A host with a released game, and one that has come since.
fn newer_host() -> World {
    World::new(&[toy::released_game(), toy::game()], 7)
}

fn released_setup() -> Setup {
    Setup::standard(&toy::released_game().engine)
}

/// Both lack the newer game. The first is the first release, which says nothing of itself.
fn older_programs() -> [Program; 2] {
    let catalog = Some(Catalog::new(vec![toy::released_game().engine]));
    [true, false].map(|skips_ext| Program {
        catalog: catalog.clone(),
        skips_ext,
        ..Program::default()
    })
}

fn was_told_to_update(world: &mut World, who: usize) -> bool {
    let person = &mut world.people[who];
    let is_advice = |it: &Notice| matches!(it, Notice::Chat(line) if line.text.contains("update"));
    let was_told = if person.program.skips_ext {
        person.notices.iter().any(is_advice)
    } else {
        person.client.take_reason() == Some(Reason::UpdateNeeded)
    };
    person.notices.retain(|notice| !is_advice(notice));
    was_told
}

fn assert_nobody_accused_or_dropped(world: &World) {
    for person in &world.people {
        let accuses =
            |it: &Notice| matches!(it, Notice::Finished { verdict: Verdict::Failed(_), .. });
        let verdict = person.client.model().hand.as_ref().map(|hand| &hand.verdict);
        assert!(
            !person.notices.iter().any(accuses) && !matches!(verdict, Some(Verdict::Failed(_)))
        );
        assert_eq!(person.client.model().link, Link::In);
    }
}

#[test]
fn every_way_to_a_game_that_one_lacks_says_to_update_and_the_room_goes_on() {
    for program in older_programs() {
        let mut world = newer_host();
        let first = world.guest();
        let second = world.guest();
        let old = world.guest_with(program);
        world.ask(first, ToHost::Create { setup: setup(), password: String::new() });
        let create = ToHost::Create { setup: setup(), password: String::new() };
        for request in [enter(true, ""), enter(false, ""), ToHost::QuickStart(setup()), create] {
            assert_eq!(world.ask(old, request), Some(Refusal::UnknownGame));
            assert!(was_told_to_update(&mut world, old));
        }
        world.deal_in(&[old, second], released_setup());
        world.play_out(&[old, second]);
        assert_eq!(world.model(old).hand.as_ref().unwrap().verdict, Verdict::Proved);
        assert_nobody_accused_or_dropped(&world);
    }
}

#[test]
fn a_table_does_not_change_to_a_game_that_a_member_lacks() {
    for program in older_programs() {
        let mut world = newer_host();
        let owner = world.guest();
        let old = world.guest_with(program);
        world.deal_in(&[owner, old], released_setup());
        assert_eq!(world.ask(owner, ToHost::Change(setup())), Some(Refusal::UnknownGame));
        assert_eq!(world.people[owner].client.take_reason(), Some(Reason::OtherMustUpdate));
        assert!(was_told_to_update(&mut world, old));

        world.ask(old, ToHost::Leave);
        assert_eq!(world.ask(owner, ToHost::Change(setup())), None);
        assert_eq!(table(&world, owner).setup.game, released_setup().game, "the hand goes on");
        assert_eq!(world.ask(old, enter(false, "")), Some(Refusal::UnknownGame));
        assert_nobody_accused_or_dropped(&world);
    }
}

#[test]
fn someone_who_returns_to_their_seat_with_an_older_program_is_let_go_unfined() {
    for program in older_programs() {
        let mut world = newer_host();
        let people = [world.guest(), world.guest(), world.guest()];
        world.deal_in(&people, setup());
        world.people[2].program = program;
        world.restart_client(2);
        world.play_out(&[0, 1]);
        world.pass(200_000);
        assert!(was_told_to_update(&mut world, 2));
        assert_eq!((flights(&world), &world.model(2).table), (vec![], &None));
        assert_nobody_accused_or_dropped(&world);
    }
}

#[test]
fn an_older_host_refuses_a_newer_game_and_plays_the_rest() {
    let mut world = World::new(&[toy::released_game()], 7);
    let catalog = Some(newer_host().config.catalog);
    let new = world.guest_with(Program { catalog, skips_ext: true, ..Program::default() });
    assert!(!world.people[new].client.host_offers(Feature::FreeLeave));
    assert_eq!(world.model(new).host.as_ref().unwrap().games, [released_setup().game]);
    assert_eq!(world.ask(new, ToHost::QuickStart(setup())), Some(Refusal::UnknownGame));
    world.deal_in(&[new], released_setup());
    world.play_out(&[new]);
    assert_nobody_accused_or_dropped(&world);
}

#[test]
fn a_game_that_cannot_be_checked_is_unproved_but_bad_rules_are_a_fault() {
    let verdict_with = |change: fn(&mut Terms)| {
        let mut world = three_in_a_hand();
        world.play_out(&[0, 1, 2]);
        let mut is_first = true;
        world.tamper = Box::new(move |message| {
            if is_first && let ToClient::Terms(terms) = message {
                is_first = false;
                change(terms);
            }
        });
        world.deal_again(&[0, 1, 2]);
        world.pass(10_000);
        let verdict = |who: usize| world.model(who).hand.as_ref().unwrap().verdict.clone();
        (world.people[0].client.can_check(), verdict(0), verdict(1))
    };
    let (can_check, own, others) = verdict_with(|terms| terms.game = "later".to_owned());
    assert!(!can_check && matches!(own, Verdict::Unproved(_)), "{own:?}");
    assert_eq!(others, Verdict::Sealed, "its value still went into the deal");
    let (can_check, own, _) = verdict_with(|terms| terms.rules = r#"{"later":1}"#.to_owned());
    assert_eq!((can_check, own), (true, Verdict::Failed(Fault::Terms)));
}

#[test]
fn later_kinds_features_and_reasons_are_passed_over() {
    let mut world = three_in_a_hand();
    let later_kind = [100, 2, 0, 0, 0, 7, 7];
    let later = || "later".to_owned();
    let to_client = [
        later_kind.to_vec(),
        encode(&ToClientExt::Offers { features: vec![later(), "ping".to_owned()] }),
        encode(&ToClientExt::Reason { code: later() }),
        encode(&ToClient::Refused(Refusal::NotNow)),
    ];
    let client = &mut world.people[0].client;
    client.handle(world.now, paiyou_netcode::client::Input::Bytes(&to_client.concat()));
    assert!(client.host_offers(Feature::Ping) && client.take_reason().is_none());
    let connection = world.people[0].connection.unwrap();
    world.host.handle(world.now, Input::Bytes { connection, bytes: &later_kind });
    world.play_out(&[0, 1, 2]);
    assert_eq!(world.people[0].connection, Some(connection));
    assert_nobody_accused_or_dropped(&world);
}

#[test]
fn a_table_that_this_version_cannot_resume_is_kept_for_one_that_can() {
    let mut world = newer_host();
    let people = [world.guest(), world.guest(), world.guest()];
    world.deal_in(&people, setup());
    let before = world.model(0).hand.as_ref().unwrap().view.clone();
    let newer = world.config.catalog.clone();
    world.config.catalog = Catalog::new(vec![toy::released_game().engine]);
    world.crash_host();
    assert_eq!(world.host.unresumed_tables(), [1]);
    let visitor = world.guest();
    world.ask(visitor, ToHost::Create { setup: released_setup(), password: String::new() });
    assert_eq!(table(&world, visitor).id, 2);
    world.host.handle(world.now, Input::Shutdown);
    world.pass(1_000);
    assert!(world.checkpoint());

    world.config.catalog = newer;
    world.crash_host();
    world.pass(15_000);
    assert_eq!(world.model(0).hand.as_ref().unwrap().view, before);
    world.play_out(&people);
}

#[test]
fn an_older_host_refuses_a_newer_option_and_plays_without_it() {
    let mut world = World::new(&[toy::released_game()], 7);
    let new = world.guest();
    let with_option = Setup { rules: r#"{"later":1}"#.to_owned(), ..released_setup() };
    assert_eq!(world.ask(new, ToHost::QuickStart(with_option.clone())), Some(Refusal::BadRules));
    world.deal_in(&[new], released_setup());
    assert_eq!(world.ask(new, ToHost::Change(with_option)), Some(Refusal::BadRules));
    world.play_out(&[new]);
    assert_nobody_accused_or_dropped(&world);
}

/// The first release ends the link at a greeting or a refusal that it does not know.
#[test]
fn the_first_release_can_read_how_a_newer_host_turns_it_away() {
    let mut host = Host::new(newer_host().config, Saved::default(), 0);
    let connection = 1;
    host.connect_local(0, connection);
    let login = ToHost::Login(World::login(Credential::Guest, "梅"));
    let requests = [encode(&login), encode(&ToHost::QuickStart(setup()))].concat();
    host.handle(0, Input::Bytes { connection, bytes: b"PAIYOU\x01\0" });
    host.handle(0, Input::Bytes { connection, bytes: &requests });
    let mut sent = Vec::new();
    while let Some(effect) = host.poll_effect() {
        match effect {
            Effect::Send { bytes, .. } => sent.extend(bytes),
            Effect::Store(_) => host.handle(0, Input::Stored(true)),
            Effect::Close(_) | Effect::Think(_) => panic!("the link should go on, with no hand"),
        }
    }
    assert!(sent.starts_with(b"PAIYOU\x01\0"));
    let mut decoder = Decoder::<ToClient>::default();
    decoder.push(&sent);
    let messages: Vec<_> = std::iter::from_fn(|| decoder.pop().unwrap()).map(|it| it.0).collect();
    let kinds: Vec<&str> = messages.iter().map(Into::into).collect();
    assert_eq!(kinds, ["Hello", "Welcome", "Chat", "Refused"]);
    assert_eq!(messages[3], ToClient::Refused(Refusal::UnknownGame));
}

#[test]
fn other_views_scores_and_carries_under_a_new_id_accuse_nobody() {
    let mut world = with_guests(3);
    world.tamper = Box::new(|message| match message {
        ToClient::Terms(terms) => {
            terms.game = "high-card-2".to_owned();
            terms.carry = r#"{"later":1}"#.to_owned();
        }
        ToClient::Update(update) => {
            update.view.push(7);
            update.events.push(7);
        }
        ToClient::Ended(ending) => ending.outcome.scores = vec![20, -10, -10],
        _ => {}
    });
    world.deal_in(&[0, 1, 2], Setup { clock: Some(5), ..setup() });
    world.play_out(&[0, 1, 2]);
    world.deal_again(&[0, 1, 2]);
    world.play_out(&[0, 1, 2]);
    for person in &world.people {
        let is_unproved =
            |it: &&Notice| matches!(it, Notice::Finished { verdict: Verdict::Unproved(_), .. });
        assert_eq!(person.notices.iter().filter(is_unproved).count(), 2);
    }
    assert_nobody_accused_or_dropped(&world);
}

#[test]
fn a_journal_with_a_newer_kind_of_entry_is_told_as_newer_and_nothing_is_changed() {
    const VERSION_AT: usize = "PAIYOUJ".len();
    let folder = copy_of_sample_host();
    Store::open(folder.path(), &mut Vec::new()).unwrap();
    let path = folder.path().join("journal.bin");
    let mut journal = fs::read(&path).unwrap();
    journal[VERSION_AT] += 1;
    journal.extend(b"a record that this version cannot read");
    fs::write(&path, journal).unwrap();
    let files = || -> BTreeMap<_, _> {
        let paths = fs::read_dir(folder.path()).unwrap().map(|file| file.unwrap().path());
        paths.map(|path| (path.clone(), fs::read(path).unwrap())).collect()
    };
    let before = files();

    let mut report = Vec::new();
    let error = Store::open(folder.path(), &mut report).err();
    assert!(matches!(&error, Some(StoreError::Newer(named)) if *named == path), "{error:?}");
    assert_eq!(report, []);
    assert_eq!(files(), before);
}
