use std::collections::BTreeMap;
use std::fs;

use proptest::prelude::*;

use super::*;
use crate::replay_file;

#[path = "../../tests/app/harm.rs"]
mod harm;
use harm::{Harm, SAMPLES, as_edited, files_in, folder_of, harms, seeded};

fn named(data_dir: &Path, nickname: &str) -> Profile {
    let mut profile = Profile::open_last(data_dir, &mut Report::default());
    profile.settings.nickname = nickname.to_owned();
    profile.save_changes();
    profile
}

fn transcript(score: i64) -> Transcript {
    let record = serde_json::json!({"version": 1, "game": "g", "seats": 2, "rules": {}, "start": {}, "first": 0,
        "mode": "live", "deck": "", "steps": [], "scores": [score, -score], "seat": 0, "ended_at": 5});
    serde_json::from_value(record).unwrap()
}

#[test]
fn two_copies_hold_two_profiles() {
    let data = tempfile::tempdir().unwrap();
    drop((named(data.path(), "梅"), named(data.path(), "兰")));
    let mut names: Vec<_> =
        folders(data.path()).iter().map(|it| peek(it).unwrap().nickname).collect();
    names.sort();
    assert_eq!(names, ["兰", "梅"]);
}

#[test]
fn a_damaged_profile_is_set_aside_and_a_newer_one_is_left_alone() {
    for (text, is_newer) in [("{\"nickname\": \"梅", false), ("{\"version\": 2}", true)] {
        let data = tempfile::tempdir().unwrap();
        let mut report = Report::default();
        let path = named(data.path(), "梅").folder.join(SETTINGS);
        fs::write(&path, text).unwrap();
        let mut profile = Profile::open_last(data.path(), &mut report);
        profile.mark_used();
        drop(profile);
        assert_eq!(
            (report.errors.len(), report.damage.len()),
            (usize::from(is_newer), usize::from(!is_newer))
        );
        assert_eq!(
            fs::read_to_string(
                report.damage.first().map_or(&path, |it| it.kept_as.as_ref().unwrap())
            )
            .unwrap(),
            text
        );
    }
}

#[test]
fn a_hand_counts_once_and_practice_never() {
    let data = tempfile::tempdir().unwrap();
    let mut profile = named(data.path(), "梅");
    for (hand, score) in [(1, 3), (1, 3), (2, 6), (3, -2)] {
        profile.keep_hand(hand, transcript(score), &Verdict::Proved, score > 0);
    }
    profile.keep_hand(4, Transcript { practice: true, ..transcript(9) }, &Verdict::Proved, true);
    drop(profile);
    let profile = Profile::open_last(data.path(), &mut Report::default());
    let game = &profile.statistics().games["g"];
    assert_eq!((game.hands, game.wins, game.best_streak, game.streak, game.score), (3, 2, 2, 0, 7));
    assert!(profile.history().hands.iter().all(|entry| profile.replay_path(entry).exists()));
}

#[test]
fn old_replays_go_unless_starred() {
    let mut history = History::default();
    for hand in 0..KEPT_REPLAYS as u64 + 3 {
        history.add(hand, &transcript(1), &Verdict::Proved);
    }
    history.toggle_star(0);
    assert_eq!(history.prune().iter().map(|entry| entry.hand).collect::<Vec<_>>(), [2, 1]);
}

#[test]
fn a_tournaments_chips_are_not_added_to_the_score() {
    let data = tempfile::tempdir().unwrap();
    let mut profile = named(data.path(), "梅");
    for (hand, format, score) in [(1, "cash", 45), (2, "sit-and-go", 4_500)] {
        let mut transcript = transcript(score);
        transcript.record.game = "holdem".to_owned();
        transcript.record.rules = serde_json::json!({ "format": format });
        profile.keep_hand(hand, transcript, &Verdict::Proved, true);
    }
    let game = &profile.statistics().games["holdem"];
    assert_eq!((game.hands, game.score), (2, 45));
}

#[test]
fn a_write_that_failed_is_named_and_tried_again() {
    let data = tempfile::tempdir().unwrap();
    let mut profile = named(data.path(), "梅");
    let obstacle = profile.folder.join(REPLAYS);
    fs::write(&obstacle, "").unwrap();
    profile.keep_hand(1, transcript(3), &Verdict::Proved, true);
    let replay = profile.replay_path(&profile.history().hands[0]);
    let mut errors = Vec::new();
    while errors.is_empty() {
        std::thread::yield_now();
        errors = profile.take_errors();
    }
    assert!(matches!(&errors[..], [StoreError::Io { path, .. }] if *path == replay));
    fs::remove_file(obstacle).unwrap();
    drop(profile);
    assert_eq!(replay_file::read(&replay).unwrap().transcript, transcript(3));
}

fn released() -> BTreeMap<PathBuf, Vec<u8>> {
    let mut files = files_in(&Path::new(SAMPLES).join("profiles/1"));
    // That is a host's folder, which has tests of its own.
    files.retain(|name, _| !name.starts_with("alone"));
    files.insert("photos/face.jpg".into(), (0..=255).collect());
    files
}

/// All that the player would find, and the damage that they would be told of.
fn contents(folder: &Path) -> Result<(serde_json::Value, Vec<Damage>), StoreError> {
    let mut report = Vec::new();
    let profile = Profile::open(folder, &mut report)?;
    let mut replays = Vec::new();
    for entry in &profile.history().hands {
        let path = profile.replay_path(entry);
        match replay_file::read(&path) {
            Ok(file) if file.damage.is_none() => {
                report.extend(profile.damage_to_replay(&path, &file.transcript));
                replays.push(file.transcript);
            }
            _ => report.push(Damage::new(&path, Flaw::Altered, Consequence::PartUsed)),
        }
    }
    let deal = |name: &String| {
        let path = folder.join(DEALS).join(name);
        files::read_sound::<paiyou_netcode::client::Memo>(&path, VERSION).unwrap().unwrap()
    };
    let found = serde_json::json!({
        "settings": profile.settings,
        "history": profile.history(),
        "statistics": profile.statistics(),
        "replays": replays,
        "photos": inventory::photos_in(folder),
        "deals": inventory::deals_in(folder).iter().map(deal).collect::<Vec<_>>(),
    });
    Ok((found, report))
}

/// The released sample once this version has had it.
fn current() -> BTreeMap<PathBuf, Vec<u8>> {
    let folder = folder_of(&released());
    assert_eq!(contents(folder.path()).unwrap().1, []);
    // A deal's file is written anew for each hand.
    for name in inventory::deals_in(folder.path()) {
        let path = folder.path().join(DEALS).join(name);
        let memo: paiyou_netcode::client::Memo =
            files::read_sound(&path, VERSION).unwrap().unwrap();
        files::save_checked(&path, VERSION, &memo).unwrap();
    }
    files_in(folder.path())
}

fn check_harm(
    files: &BTreeMap<PathBuf, Vec<u8>>,
    whole: &serde_json::Value,
    name: &Path,
    harm: &Harm,
) {
    let folder = folder_of(files);
    let path = folder.path().join(name);
    let harmed = harm.befall(&path);
    assert!(last_used(folder.path()).is_some(), "the profile is still offered");
    let (mut found, report) = match contents(folder.path()) {
        Err(StoreError::Newer(newer)) => {
            return assert_eq!((&newer, fs::read(&path).ok()), (&path, harmed));
        }
        opened => opened.unwrap(),
    };
    match &report[..] {
        [] if name == Path::new(SETTINGS) && found != *whole => {
            assert!(as_edited(&files[name], harmed.as_deref()).is_some(), "{harm:?}");
            let logins = |all: &serde_json::Value| {
                let settings: Settings = serde_json::from_value(all["settings"].clone()).unwrap();
                let hosts =
                    settings.hosts.iter().map(|it| (it.fingerprint, it.guest, it.remembered));
                (hosts.collect::<Vec<_>>(), settings.resume.map(|resume| resume.ticket))
            };
            assert_eq!(logins(&found), logins(whole));
            found["settings"] = whole["settings"].clone();
        }
        [] => {}
        [damage] => {
            assert_eq!(damage.path, path, "{harm:?}");
            if let Some(harmed) = harmed {
                assert!(fs::read(damage.kept_as.as_ref().unwrap_or(&path)).unwrap() == harmed);
            }
            if matches!(damage.consequence, Consequence::Lost | Consequence::PartUsed) {
                return assert!(name.parent() != Some(Path::new("")), "{name:?} has a spare");
            }
        }
        several => panic!("{name:?}, {harm:?}: {several:?}"),
    }
    assert!(found == *whole, "{name:?}, {harm:?}");
}

proptest! {
    #![proptest_config(seeded(4))]

    #[test]
    fn harm_to_any_file_of_a_profile_loses_nothing_or_is_told(harms in harms()) {
        let files = current();
        let (whole, _) = contents(folder_of(&files).path()).unwrap();
        prop_assert_eq!(files.len(), 16);
        // One replay stands for the rest.
        let other_replays: Vec<_> = files.keys().filter(|it| it.starts_with(REPLAYS)).skip(1).collect();
        for name in files.keys().filter(|name| !other_replays.contains(name)) {
            for harm in &harms {
                check_harm(&files, &whole, name, harm);
            }
        }
    }

    #[test]
    fn a_damaged_released_file_opens_or_is_kept(harms in harms()) {
        for name in [SETTINGS, HISTORY, STATISTICS] {
            for harm in &harms {
                let folder = folder_of(&released());
                let harmed = harm.befall(&folder.path().join(name));
                let mut report = Vec::new();
                let opened = Profile::open(folder.path(), &mut report);
                prop_assert!(matches!(opened, Ok(_) | Err(StoreError::Newer(_))));
                prop_assert!(matches!(harm, Harm::FlipBit(..)) || !report.is_empty());
                for damage in report.iter().filter(|damage| damage.path.ends_with(name)) {
                    prop_assert_eq!(&damage.kept_as.as_ref().map(|it| fs::read(it).unwrap()), &harmed);
                }
            }
        }
    }
}

#[test]
fn the_first_releases_replays_are_listed_with_their_cards() {
    let folder = folder_of(&released());
    let profile = Profile::open(folder.path(), &mut Vec::new()).unwrap();
    assert!(!profile.history().hands.is_empty());
    for entry in &profile.history().hands {
        let record = replay_file::read(&profile.replay_path(entry)).unwrap().transcript.record;
        let known = record.cards().unwrap();
        let cards = entry.cards.as_deref().unwrap_or_default();
        assert!(!cards.is_empty() && cards.iter().all(|&card| known.contains(&Some(card))));
    }
}

#[test]
fn a_lost_list_of_replays_is_made_again_from_them() {
    let (whole, _) = contents(folder_of(&released()).path()).unwrap();
    let mut files = released();
    files.get_mut(Path::new(HISTORY)).unwrap().truncate(200);
    let (found, report) = contents(folder_of(&files).path()).unwrap();
    assert_eq!((&report[0].flaw, report[0].consequence), (&Flaw::CutShort, Consequence::Rebuilt));
    assert_eq!(found["history"], whole["history"]);
}

#[test]
fn a_setting_edited_by_hand_is_no_damage() {
    let mut files = current();
    let text = String::from_utf8(files[Path::new(SETTINGS)].clone()).unwrap();
    files.insert(SETTINGS.into(), text.replace("\"zoom\": 1.0", "\"zoom\": 1.5").into());
    let (found, report) = contents(folder_of(&files).path()).unwrap();
    assert_eq!((found["settings"]["zoom"].as_f64(), report), (Some(1.5), vec![]));
}
