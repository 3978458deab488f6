use std::fs;

use super::*;
use crate::host::{Entry, Settlement};

fn settlement(number: u64) -> Batch {
    let settlement = Settlement {
        number,
        time: 0,
        hand: number,
        game: "toy".to_owned(),
        with_bots: false,
        flight: false,
        postings: Vec::new(),
        house: 0,
    };
    Batch { entries: vec![Entry::Settled(settlement)], checkpoint: None }
}

fn snapshot(settled: u64) -> Snapshot {
    Snapshot { accounts: Vec::new(), settled, tables: Vec::new() }
}

fn open(folder: &Path) -> Store {
    Store::open(folder, &mut Vec::new()).unwrap().0
}

fn ledger_lines(folder: &Path) -> u64 {
    fs::read_to_string(folder.join(ledger::FILE)).unwrap().lines().count() as u64
}

/// The settlements that a start would find after `harm`, and whether it would report damage.
fn recovered(folder: &Path, harm: impl FnOnce(&Path)) -> (u64, bool) {
    let copy = tempfile::tempdir().unwrap();
    for name in [files::KEY_FILE, accounts::FILE, journal::FILE, ledger::FILE] {
        fs::copy(folder.join(name), copy.path().join(name)).unwrap();
    }
    harm(copy.path());
    let mut report = Vec::new();
    let (_store, saved) = Store::open(copy.path(), &mut report).unwrap();
    assert_eq!(ledger_lines(copy.path()), saved.settled);
    (saved.settled, !report.is_empty())
}

#[test]
fn a_settlement_outlives_a_kill_at_once_and_enters_the_ledger_when_it_is_synced() {
    let folder = tempfile::tempdir().unwrap();
    let mut store = open(folder.path());
    store.append(&settlement(1)).unwrap();
    assert_eq!(ledger_lines(folder.path()), 0);
    assert_eq!(recovered(folder.path(), |_| ()), (1, false));
    store.files.sync().unwrap();
    store.files.sync().unwrap();
    assert_eq!(ledger_lines(folder.path()), 1);
}

#[test]
fn the_journal_refills_whatever_a_power_cut_makes_of_the_ledgers_unsynced_end() {
    let folder = tempfile::tempdir().unwrap();
    let mut store = open(folder.path());
    for number in 1..=3 {
        store.append(&settlement(number)).unwrap();
    }
    store.files.sync().unwrap();
    let whole = fs::read(folder.path().join(ledger::FILE)).unwrap();
    for kept in (0..whole.len()).step_by(37) {
        let write = |bytes: &[u8], copy: &Path| fs::write(copy.join(ledger::FILE), bytes).unwrap();
        assert_eq!(recovered(folder.path(), |copy| write(&whole[..kept], copy)), (3, false));
        let mut zeroed = whole.clone();
        zeroed[kept..].fill(0);
        assert_eq!(recovered(folder.path(), |copy| write(&zeroed, copy)).0, 3);
    }
}

#[test]
fn nothing_is_lost_that_is_appended_and_synced_while_checkpoints_are_written() {
    let folder = tempfile::tempdir().unwrap();
    let mut store = open(folder.path());
    let mut settled = 0;
    for _ in 0..8 {
        store.checkpoint(snapshot(settled), 0);
        while store.checkpointer.as_ref().is_some_and(|thread| !thread.is_finished()) {
            settled += 1;
            store.append(&settlement(settled)).unwrap();
            if settled.is_multiple_of(50) {
                store.files.sync().unwrap();
            }
        }
        settled += 1;
        store.append(&settlement(settled)).unwrap();
        assert_eq!(recovered(folder.path(), |_| ()), (settled, false));
    }
    store.checkpoint(snapshot(settled), 0);
    drop(store);
    assert_eq!(ledger_lines(folder.path()), settled);
    assert!(fs::metadata(folder.path().join(journal::FILE)).unwrap().len() < 100);
}

#[test]
fn a_checkpoint_that_fails_leaves_the_journal_in_use() {
    let folder = tempfile::tempdir().unwrap();
    let mut store = open(folder.path());
    let path = folder.path().join(accounts::FILE);
    let aside = folder.path().join("aside");
    fs::rename(&path, &aside).unwrap();
    fs::create_dir(&path).unwrap();
    store.append(&settlement(1)).unwrap();
    store.checkpoint(snapshot(1), 0);
    store.wait_for_checkpoint();
    store.append(&settlement(2)).unwrap();
    fs::remove_dir(&path).unwrap();
    fs::rename(&aside, &path).unwrap();
    assert_eq!(recovered(folder.path(), |_| ()), (2, false));
}
