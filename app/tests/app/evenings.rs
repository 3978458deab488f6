//! Whole evenings in the real window, over real QUIC on loopback.

use std::path::Path;

use egui::{Event, ImeEvent, Key};
use paiyou::shell::Start;
use paiyou::{games, tr};
use serde_json::Value;
use tempfile::tempdir;

use crate::window::{Window, any_port, free_port, play_hand, until, write_profile};

fn read(path: &Path) -> Value {
    serde_json::from_slice(&std::fs::read(path).unwrap()).unwrap()
}

fn register(window: &mut Window, account: &str) {
    window.click(&tr!("login-new-account"));
    window.fill(&tr!("account-name"), account);
    window.fill(&tr!("password"), "芝麻开门");
    window.fill(&tr!("password-again"), "芝麻开门");
    window.click(&tr!("login-register"));
}

fn claim(window: &mut Window, account: &str) {
    window.wait_for(&tr!("table-ready"));
    window.open_account();
    window.fill(&tr!("account-name"), account);
    window.fill(&tr!("password-new"), "芝麻开门");
    window.fill(&tr!("password-again"), "芝麻开门");
    window.click(&tr!("account-claim"));
    window.wait_for(&tr!("account-password-set"));
}

fn join(window: &mut Window, typed: &str) {
    window.click(&tr!("home-join"));
    window.click(&tr!("join-with-account"));
    window.fill(&tr!("join-box"), typed);
    window.click(&tr!("join-connect"));
}

#[test]
fn three_friends_play_a_hand_and_find_their_scores_after_a_restart() {
    let folders = [(); 3].map(|()| tempdir().unwrap());
    let names = ["梅", "兰", "竹"];
    let address = free_port();
    let mut windows = Vec::from(
        folders.each_ref().map(|folder| Window::open(folder.path(), Start::Home, address)),
    );
    for (at, window) in windows.iter_mut().enumerate() {
        window.fill(&tr!("nickname"), names[at]);
        window.click(&tr!("welcome-start"));
        if at == 0 {
            window.click(&tr!("home-host"));
            window.click(&tr!("setup-no-clock"));
            window.click(&tr!("setup-create"));
            claim(window, "friend0");
        } else {
            join(window, &format!(" １２７。０。０。１：{} ", address.port()));
            register(window, "ＦＲＩＥＮＤ0");
            window.wait_for(&tr!("refusal-name-taken"));
            register(window, &format!("friend{at}"));
        }
        window.click(&tr!("table-ready"));
    }
    windows[1].fill(&tr!("chat-field"), "大家好 h t");
    windows[1].click(&tr!("chat-send"));
    until(&mut windows, "chat", |windows| {
        windows.iter().all(|window| window.shows("兰:大家好 h t"))
    });
    assert!(play_hand(&mut windows) >= 17);

    drop(windows.remove(0));
    until(&mut windows, "goodbye", |windows| {
        windows.iter().all(|window| window.shows(&tr!("link-host-gone")))
    });
    let accounts = read(&folders[0].path().join("host/accounts.json"));
    let score = |name: &str| {
        let account = accounts["accounts"]
            .as_array()
            .unwrap()
            .iter()
            .find(|it| it["nickname"] == name)
            .unwrap();
        account["standings"][0]["score"].as_i64().unwrap()
    };
    assert!(names.iter().all(|name| score(name) != 0) && names.map(score).iter().sum::<i64>() == 0);

    windows.insert(0, Window::open(folders[0].path(), Start::Host, address));
    until(&mut windows, "return", |windows| {
        windows.iter().all(|it| it.sees_result() && !it.shows(&tr!("link-host-gone")))
    });
    for (window, name) in windows.iter_mut().zip(names) {
        window.open_account();
        window.wait_for(&format!("{}: {:+},", games::all()[0].name(), score(name)));
    }
}

#[test]
fn every_game_is_played_alone_by_clicks_and_its_replay_is_proved() {
    for game in games::all() {
        let folder = tempdir().unwrap();
        write_profile(folder.path(), "梅");
        let mut windows = [Window::open(folder.path(), Start::Home, any_port())];
        windows[0].click(&tr!("home-alone"));
        windows[0].click(&game.name());
        // With no pauses, a table that deals by itself may never show its result sheet.
        let replays = folder.path().join("profiles/1/replays");
        let mut hint = false;
        until(&mut windows, game.id, |windows| {
            windows[0].nudge(&mut hint);
            replays.exists()
        });
        drop(windows);
        let replay = std::fs::read_dir(replays).unwrap().next().unwrap().unwrap().path();
        assert_eq!(
            read(&folder.path().join("profiles/1/history.json"))["hands"][0]["shield"],
            "proved"
        );
        assert!(crate::commands::verify(&replay).1.contains(&tr!("verify-proved")), "{}", game.id);

        let mut viewer = Window::open(folder.path(), Start::Replay(replay), any_port());
        viewer.click(&tr!("replay-advice"));
        let step = |viewer: &Window| {
            let mut texts = viewer.texts().into_iter();
            texts.find_map(|it| it.strip_prefix("Step ")?.split(' ').next()?.parse::<u32>().ok())
        };
        let first_play = step(&viewer).unwrap();
        viewer.click(&tr!("replay-forward"));
        assert_eq!(step(&viewer), Some(first_play + 1), "{}", game.id);
        viewer.click(&tr!("menu-more"));
        viewer.click(&tr!("replay-again"));
        until(&mut [viewer], "practice", |it| it[0].texts().contains(&tr!("practice")));
    }
}

#[test]
fn a_game_played_alone_resumes_at_the_next_launch() {
    let folder = tempdir().unwrap();
    write_profile(folder.path(), "梅");
    let cards_in = |window: &mut Window| {
        window.wait_for_the_turn();
        window.0.run_steps(20);
        let cards: Vec<_> = paiyou_rules::Card::all().map(paiyou::i18n::card_name).collect();
        window
            .texts()
            .into_iter()
            .filter(|text| cards.contains(text))
            .collect::<std::collections::BTreeSet<_>>()
    };
    let mut window = Window::open(folder.path(), Start::Home, any_port());
    window.click(&tr!("home-alone"));
    window.click(&games::all()[0].name());
    let before = cards_in(&mut window);
    drop(window);
    assert!(before.len() >= 17);
    assert_eq!(cards_in(&mut Window::open(folder.path(), Start::Home, any_port())), before);
}

#[test]
fn bad_addresses_and_a_changed_certificate_are_explained() {
    let folders = [(); 3].map(|()| tempdir().unwrap());
    let address = free_port();
    for folder in &folders {
        write_profile(folder.path(), "梅");
    }
    let mut guest = Window::open(
        folders[0].path(),
        Start::Join("paiyou://aenqb522jeqb".to_owned()),
        any_port(),
    );
    guest.wait_for(&tr!("invite-cut"));
    guest.fill(&tr!("join-box"), "127.0.0.300");
    guest.click(&tr!("join-connect"));
    guest.wait_for(&tr!("address-ipv4"));
    drop(guest);
    for (folder, expected) in
        [(&folders[1], tr!("lobby-quick-start")), (&folders[2], tr!("failure-changed"))]
    {
        let mut host = Window::open(folder.path(), Start::Host, address);
        host.wait_for(&address.to_string());
        Window::open(folders[0].path(), Start::Join(address.to_string()), any_port())
            .wait_for(&expected);
    }
}

#[test]
fn the_enter_that_commits_chinese_input_sends_nothing() {
    let folder = tempdir().unwrap();
    write_profile(folder.path(), "梅");
    let mut window = Window::open(folder.path(), Start::Host, any_port());
    window.fill(&tr!("chat-field"), "你");
    let enter = Event::Key {
        key: Key::Enter,
        physical_key: None,
        pressed: true,
        repeat: false,
        modifiers: Default::default(),
    };
    window.0.input_mut().events.extend([Event::Ime(ImeEvent::Commit("好".to_owned())), enter]);
    window.0.step();
    window.0.key_up(Key::Enter);
    window.0.event(Event::Text("吗".to_owned()));
    window.0.key_press(Key::Enter);
    window.wait_for("梅:你好吗");
}
