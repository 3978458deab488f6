//! What the window says about leaving, fines and closed rooms is what happens.

use std::net::SocketAddr;

use paiyou::shell::Start;
use paiyou::{games, tr};
use paiyou_netcode::limits::FLIGHT_PENALTY;
use serde_json::{Value, json};
use tempfile::{TempDir, tempdir};

use crate::window::{Window, any_port, free_port, until, write_profile};

struct Evening {
    /// The host's, then the guest's.
    windows: Vec<Window>,
    folders: [TempDir; 2],
    address: SocketAddr,
}

fn duel() -> String {
    games::find("duel21").unwrap().name()
}

/// The host sits at a table of Duel 21, and the guest is in the lobby.
fn evening() -> Evening {
    let folders = [tempdir().unwrap(), tempdir().unwrap()];
    write_profile(folders[0].path(), "梅");
    write_profile(folders[1].path(), "兰");
    let address = free_port();
    let mut host = Window::open(folders[0].path(), Start::Host, address);
    host.wait_for(&tr!("lobby-quick-start"));
    let mut guest = Window::open(folders[1].path(), Start::Join(address.to_string()), any_port());
    guest.wait_for(&tr!("lobby-empty"));
    host.click(&tr!("lobby-new-table"));
    host.click(&duel());
    host.click(&tr!("setup-no-clock"));
    host.click(&tr!("setup-open"));
    host.wait_for(&tr!("table-ready"));
    Evening { windows: vec![host, guest], folders, address }
}

#[test]
fn leaving_costs_what_the_dialog_says_and_a_fine_is_told() {
    let Evening { mut windows, folders, address } = evening();
    windows[1].click(&tr!("lobby-sit"));
    windows[1].click(&tr!("table-ready"));
    windows[1].wait_for(&tr!("table-unready"));
    windows[1].click(&tr!("leave"));
    windows[1].wait_for(&tr!("leave-free"));
    // No hand is dealt behind the dialog.
    until(&mut windows, "hesitation", |it| it[1].texts().contains(&tr!("table-ready")));
    windows[0].click(&tr!("table-ready"));
    windows[0].wait_for(&tr!("table-unready"));
    assert!(windows[1].shows(&tr!("leave-free")));

    windows[1].click(&tr!("cancel"));
    until(&mut windows, "deal", |it| it.iter().any(|window| window.shows(&tr!("table-hint"))));
    windows[1].click(&tr!("leave"));
    windows[1].click(&tr!("leave-flee", penalty = FLIGHT_PENALTY));
    let fined = tr!("fined", game = duel(), points = FLIGHT_PENALTY);
    windows[1].wait_for(&fined);

    // As if it had been fined while the program was closed.
    windows.pop();
    let path = folders[1].path().join("profiles/1/profile.json");
    let mut profile: Value = serde_json::from_slice(&std::fs::read(&path).unwrap()).unwrap();
    for told in profile["hosts"][0]["flights"].as_object_mut().unwrap().values_mut() {
        *told = json!({});
    }
    std::fs::write(&path, profile.to_string()).unwrap();
    let mut guest = Window::open(folders[1].path(), Start::Join(address.to_string()), any_port());
    guest.wait_for(&tr!("fined-title"));
    assert!(guest.shows(&fined));
}

#[test]
fn chat_from_before_a_player_came_is_no_news() {
    let Evening { windows, .. } = &mut evening();
    let say = |window: &mut Window, line: &str| {
        window.fill(&tr!("chat-field"), line);
        window.click(&tr!("chat-send"));
        window.wait_for(&format!("梅:{line}"));
    };
    say(&mut windows[0], "早");
    windows[1].click(&tr!("lobby-watch"));
    windows[1].wait_for("梅:早");
    windows[1].click(&tr!("chat"));
    windows[1].click(&tr!("leave"));
    windows[1].click(&tr!("leave-now"));
    windows[1].click(&tr!("lobby-watch"));
    windows[1].wait_for(&tr!("leave"));
    say(&mut windows[0], "来了");
    windows[1].wait_for(&format!("{} ", tr!("chat")));
    assert!(windows[1].texts().contains(&format!("{} 1", tr!("chat"))));
}

#[test]
fn a_match_alone_is_said_to_be_kept_and_can_be_given_up() {
    let folder = tempdir().unwrap();
    write_profile(folder.path(), "梅");
    let mut window = Window::open(folder.path(), Start::Home, any_port());
    window.click(&tr!("home-alone"));
    window.click(&games::find("tractor").unwrap().name());
    window.click(&tr!("leave"));
    window.wait_for(&tr!("leave-match-kept"));
    window.click(&tr!("leave-give-up"));
    window.wait_for(&tr!("alone-custom"));
}

#[test]
fn the_window_opens_no_room_whose_settings_it_cannot_read() {
    let folder = tempdir().unwrap();
    write_profile(folder.path(), "梅");
    let path = folder.path().join("host/host.json");
    std::fs::create_dir(path.parent().unwrap()).unwrap();
    let broken = r#"{"version": 1, "name": "家" "password": "芝麻开门"}"#;
    std::fs::write(&path, broken).unwrap();
    let mut window = Window::open(folder.path(), Start::Host, any_port());
    window.wait_for(&tr!("host-cannot-start"));
    assert!(window.shows("host.json"));
    // Enter is the safe answer.
    window.0.run_steps(10);
    window.0.key_press(egui::Key::Enter);
    until(std::slice::from_mut(&mut window), "home", |it| !it[0].shows(&tr!("host-cannot-start")));
    assert!(window.shows(&tr!("home-alone")) && !window.shows(&tr!("lobby-quick-start")));
    assert_eq!(std::fs::read_to_string(&path).unwrap(), broken);
}
