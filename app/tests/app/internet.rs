//! The switch for friends in other homes. No relay here is a real one, so iroh never starts.

use std::path::Path;

use paiyou::shell::Start;
use paiyou::tr;
use paiyou_netcode::store::InternetSettings;
use tempfile::{TempDir, tempdir};

use crate::window::{Window, any_port, write_profile};

const NO_RELAY: &str = "ftp://nowhere";

fn stored(data_dir: &Path) -> InternetSettings {
    InternetSettings::read(&data_dir.join("host")).unwrap()
}

fn in_room_settings(data_dir: &Path) -> Window {
    let mut window = Window::open(data_dir, Start::Host, any_port());
    window.click(&tr!("host-manage"));
    window
}

fn folder_with_a_bad_relay() -> TempDir {
    let folder = tempdir().unwrap();
    write_profile(folder.path(), "梅");
    std::fs::create_dir(folder.path().join("host")).unwrap();
    let settings = serde_json::json!({"version": 1, "internet": {"relays": [NO_RELAY]}});
    std::fs::write(folder.path().join("host/host.json"), settings.to_string()).unwrap();
    folder
}

#[test]
fn the_switch_says_once_what_a_relay_sees_and_is_remembered() {
    let folder = folder_with_a_bad_relay();
    let trouble = tr!("internet-bad-relay", text = NO_RELAY);
    let mut window = in_room_settings(folder.path());
    window.click(&tr!("internet-allow"));
    window.wait_for(&tr!("internet-notice"));
    window.click(&tr!("cancel"));
    assert!(!stored(folder.path()).enabled && !window.shows(&trouble));

    window.click(&tr!("internet-allow"));
    window.click(&tr!("internet-go"));
    window.wait_for(&trouble);
    drop(window);

    let mut window = in_room_settings(folder.path());
    window.wait_for(&trouble);
    window.click(&tr!("internet-allow"));
    assert!(!stored(folder.path()).enabled && !window.shows(&trouble));
    window.0.run_steps(6);
    window.click(&tr!("internet-allow"));
    assert!(stored(folder.path()).enabled && !window.shows(&tr!("internet-notice")));
}

#[test]
fn a_host_who_copies_an_invite_is_told_if_it_is_no_use_in_other_homes() {
    let folder = folder_with_a_bad_relay();
    let mut window = Window::open(folder.path(), Start::Host, any_port());
    window.copy_by(&tr!("invite-copy"));
    window.wait_for(&tr!("internet-off"));
    drop(window);

    let mut setting = stored(folder.path());
    setting.enabled = true;
    setting.save(&folder.path().join("host")).unwrap();
    let mut window = Window::open(folder.path(), Start::Host, any_port());
    window.copy_by(&tr!("invite-copy"));
    window.wait_for(&tr!("internet-bad-relay", text = NO_RELAY));
}

#[test]
fn relays_are_checked_before_they_are_saved() {
    let folder = folder_with_a_bad_relay();
    let mut window = in_room_settings(folder.path());
    window.fill(&tr!("internet-relays"), "a.example b.example/x");
    window.click(&tr!("save"));
    window.wait_for(&tr!("internet-bad-relay", text = "b.example/x"));
    assert_eq!(stored(folder.path()).relays, [NO_RELAY]);

    window.fill(&tr!("internet-relays"), "a.example, http://203.0.113.7:3340,");
    window.wait_for(&tr!("internet-new-invite"));
    window.click(&tr!("save"));
    assert_eq!(stored(folder.path()).relays, ["a.example", "http://203.0.113.7:3340"]);
    assert!(!stored(folder.path()).enabled);
}
