//! What each release stored and sent, in every game. These samples never change.

use std::fs;
use std::path::Path;

use paiyou::catalog::catalog;
use paiyou::shell::Start;
use paiyou::{games, tr};
use paiyou_netcode::Bytes;
use paiyou_netcode::fair::Transcript;
use paiyou_netcode::host::{Config, Host};
use paiyou_netcode::store::Store;
use tempfile::TempDir;

use crate::harm::{SAMPLES, files_in, folder_of};
use crate::window::{Window, any_port};

const SECOND_SAMPLES: &str = concat!(env!("CARGO_MANIFEST_DIR"), "/tests/samples/2");

fn copy_of_samples() -> TempDir {
    folder_of(&files_in(SAMPLES.as_ref()))
}

#[test]
fn a_stored_profile_opens_whole_and_resumes_its_game() {
    let data = copy_of_samples();
    let mut window = Window::open(data.path(), Start::Home, any_port());
    window.wait_for(&tr!("table-hint"));
    window.0.key_press_modifiers(egui::Modifiers::COMMAND, egui::Key::R);
    window.wait_for(&tr!("records-watch"));
    assert!(window.shows("梅") && games::all()[..7].iter().all(|game| window.shows(&game.name())));
    drop(window);
    let files: Vec<_> = files_in(data.path()).into_keys().collect();
    assert!(!files.iter().any(|file| file.to_string_lossy().contains("damaged")), "{files:?}");
}

#[test]
fn a_stored_match_keeps_its_standings() {
    let data = folder_of(&files_in(SECOND_SAMPLES.as_ref()));
    let mut window = Window::open(data.path(), Start::Replay("none".into()), any_port());
    for name in [tr!("close"), tr!("records"), tr!("records-matches"), tr!("matches-open")] {
        window.click(&name);
    }
    let text = window.copy_by(&tr!("scores-copy-text"));
    assert_eq!(text.lines().skip(2).collect::<Vec<_>>(), ["1. 兰 +2", "2. 梅 -1", "2. 竹 -1"]);
}

#[test]
fn a_stored_host_resumes_a_table_of_every_game() {
    for samples in [SAMPLES, SECOND_SAMPLES] {
        resume_host(folder_of(&files_in(samples.as_ref())));
    }
}

/// Each release brought seven ids.
fn resume_host(data: TempDir) {
    let mut report = Vec::new();
    let (_store, saved) = Store::open(&data.path().join("host"), &mut report).unwrap();
    let name = String::new();
    let limits = Default::default();
    let seed = Bytes([0; 32]);
    let config = Config { name, catalog: catalog(), limits, secret: None, alone: false, seed };
    assert_eq!((Host::new(config, saved, 0).summary().games.len(), report), (7, vec![]));
}

/// Views and events travel as postcard, so their bytes are part of the wire protocol.
#[test]
fn stored_replays_are_proved_and_their_views_keep_their_bytes() {
    check_replays(SAMPLES.as_ref(), "profiles/1/replays");
    check_replays(SECOND_SAMPLES.as_ref(), "replays");
}

fn check_replays(samples: &Path, replays: &str) {
    let catalog = catalog();
    let digest = |bytes: Vec<u8>| {
        let transcript: Transcript = serde_json::from_slice(&bytes).unwrap();
        let checked = transcript.check(&catalog).unwrap();
        let record = &transcript.record;
        assert!(checked.has_proof && checked.doubt.is_none());
        let engine = catalog.find(&record.game).unwrap();
        let mut hasher = blake3::Hasher::new();
        for frame in engine.play_back(record, transcript.seat.into()).unwrap().frames {
            hasher.update(&frame.view).update(&frame.events);
        }
        format!("{} {}", record.game, hasher.finalize())
    };
    let now: Vec<_> = files_in(&samples.join(replays)).into_values().map(digest).collect();
    assert_eq!(
        now,
        fs::read_to_string(samples.join("views.txt")).unwrap().lines().collect::<Vec<_>>()
    );
}
