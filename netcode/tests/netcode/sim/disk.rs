//! The host's disk, and the check that nobody hears of what a power cut could take back.

use std::collections::{BTreeMap, VecDeque};

use paiyou_netcode::Millis;
use paiyou_netcode::host::{Batch, Checkpoint, Entry, Host, Saved};
use paiyou_netcode::protocol::{AccountId, Standing, ToClient};

use super::world::{Event, World};

const SNAPSHOT_EVERY_MS: Millis = 60_000;

/// What of the written results and accounts would outlive a power cut.
#[derive(Default)]
pub(crate) struct Syncs {
    /// Otherwise each write is synced, as under the first release's contract.
    pub(crate) are_separate: bool,
    /// How much longer than a write each takes.
    pub(crate) delay_ms: Millis,
    pub(crate) fail: bool,
    unsynced: VecDeque<Entry>,
    /// For each account that is synced, how many of its results are.
    results: BTreeMap<AccountId, u32>,
    snapshot_at: Millis,
    has_written_since_snapshot: bool,
}

fn results_in(standings: impl Iterator<Item = Standing>) -> u32 {
    standings.map(|standing| standing.hands + standing.flights).sum()
}

impl Syncs {
    fn sync(&mut self, entries: usize) {
        for entry in self.unsynced.drain(..entries) {
            match entry {
                Entry::Account(account) => {
                    self.results.entry(account.id).or_default();
                }
                Entry::Settled(settlement) => {
                    for posting in settlement.postings {
                        *self.results.get_mut(&posting.account).unwrap() += 1;
                    }
                }
                _ => unreachable!(),
            }
        }
    }

    pub(super) fn assert_may_tell(&self, message: &ToClient) {
        match message {
            ToClient::Welcome { me, .. } | ToClient::Me(me) => {
                let told = results_in(me.standings.iter().cloned());
                let synced = self.results.get(&me.person.account);
                assert!(synced.is_some_and(|&synced| told <= synced), "{me:?} is not synced");
            }
            ToClient::Ended(ending) => {
                let settles_it = |entry: &Entry| matches!(entry, Entry::Settled(it) if it.hand == ending.hand && !it.flight);
                assert!(!self.unsynced.iter().any(settles_it), "a result is not synced");
            }
            _ => {}
        }
    }
}

impl World {
    /// From what is on the disk, all of which is synced first.
    pub(crate) fn start_host(&mut self) {
        self.syncs.unsynced.clear();
        let accounts = self.disk.accounts.values();
        self.syncs.results = accounts.map(|it| (it.id, results_in(it.standings()))).collect();
        self.host = Host::new(self.config.clone(), self.disk.clone(), self.now);
        if self.syncs.are_separate {
            self.host.sync_separately();
        }
    }

    /// Through JSON, as on a real disk.
    pub(super) fn write(&mut self, batch: &Batch) -> bool {
        if self.disk_is_full {
            return false;
        }
        self.syncs.has_written_since_snapshot = true;
        self.ledger.extend(batch.settlements().cloned());
        for entry in &batch.entries {
            self.archive.note(entry);
            if matches!(entry, Entry::Account(_) | Entry::Settled(_)) {
                self.syncs.unsynced.push_back(entry.clone());
            }
        }
        if !self.syncs.are_separate {
            self.syncs.sync(self.syncs.unsynced.len());
        }
        if let Some(observed) = &mut self.observed {
            let mut disk = self.disk.clone();
            for entry in &batch.entries {
                observed.push((entry.clone(), disk.clone()));
                disk.absorb(entry.clone());
            }
        }
        let mut entries = &batch.entries[..];
        if let Some((included, checkpoint)) = &batch.checkpoint {
            assert!(!self.syncs.are_separate, "a batch has a checkpoint");
            self.replace_disk(Checkpoint::clone(checkpoint));
            entries = &entries[*included..];
        }
        let entries: Vec<Entry> =
            serde_json::from_slice(&serde_json::to_vec(entries).unwrap()).unwrap();
        for entry in entries {
            self.disk.absorb(entry);
        }
        true
    }

    fn replace_disk(&mut self, checkpoint: Checkpoint) {
        self.disk = Saved::from(checkpoint);
        self.disk.tables = serde_json::from_value(serde_json::json!(self.disk.tables)).unwrap();
    }

    /// Returns whether there was a snapshot to take.
    pub(crate) fn checkpoint(&mut self) -> bool {
        let Some(snapshot) = self.host.snapshot() else { return false };
        let checkpoint = Checkpoint::from(snapshot);
        assert_eq!(checkpoint.settled, self.disk.settled, "a snapshot is ahead of the disk");
        self.replace_disk(checkpoint);
        true
    }

    /// Once the host has no effect left.
    pub(super) fn attend_to_disk(&mut self) {
        if self.host.poll_sync() {
            let ms = self.syncs.delay_ms + Millis::from(self.dice.below(self.slowest_ms));
            self.after(ms, Event::Sync { entries: self.syncs.unsynced.len() });
        }
        let is_due = self.syncs.has_written_since_snapshot && self.now >= self.syncs.snapshot_at;
        if self.syncs.are_separate && is_due && self.checkpoint() {
            self.syncs.has_written_since_snapshot = false;
            self.syncs.snapshot_at = self.now + SNAPSHOT_EVERY_MS;
        }
    }

    pub(super) fn finish_sync(&mut self, entries: usize) {
        if !self.syncs.fail {
            self.syncs.sync(entries);
        }
        self.host.synced(self.host_now(), !self.syncs.fail);
    }
}
