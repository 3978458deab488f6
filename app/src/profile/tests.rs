use proptest::prelude::*;

use super::*;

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
        let (data, mut report) = (tempfile::tempdir().unwrap(), Report::default());
        let path = named(data.path(), "梅").folder.join(SETTINGS);
        fs::write(&path, text).unwrap();
        let mut profile = Profile::open_last(data.path(), &mut report);
        profile.mark_used();
        drop(profile);
        assert_eq!(
            (report.errors.len(), report.set_aside.len()),
            (usize::from(is_newer), usize::from(!is_newer))
        );
        assert_eq!(
            fs::read_to_string(report.set_aside.first().map_or(&path, |it| &it.kept_as)).unwrap(),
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
    (0..KEPT_REPLAYS as u64 + 3)
        .for_each(|hand| _ = history.add(hand, &transcript(1), &Verdict::Proved));
    history.toggle_star(0);
    assert_eq!(history.prune().iter().map(|entry| entry.hand).collect::<Vec<_>>(), [2, 1]);
}

proptest! {
    #![proptest_config(ProptestConfig {
        cases: 96,
        rng_seed: proptest::test_runner::RngSeed::Fixed(1),
        failure_persistence: None,
        ..ProptestConfig::default()
    })]

    #[test]
    fn a_damaged_file_opens_or_is_kept(file in 0..3usize, at: proptest::sample::Index, byte: u8) {
        let (name, folder) = ([SETTINGS, HISTORY, STATISTICS][file], tempfile::tempdir().unwrap());
        let samples = Path::new(env!("CARGO_MANIFEST_DIR")).join("tests/samples/1/profiles/1");
        let mut bytes = fs::read(samples.join(name)).unwrap();
        *at.get_mut(&mut bytes) = byte;
        fs::write(folder.path().join(name), &bytes).unwrap();
        let mut report = Vec::new();
        let opened = Profile::open(folder.path(), &mut report);
        prop_assert!(matches!(opened, Ok(_) | Err(StoreError::Newer(_))));
        let kept = report.pop().map_or(folder.path().join(name), |aside| aside.kept_as);
        prop_assert_eq!(fs::read(kept).unwrap(), bytes);
    }
}
