//! The files of a running host, and the order in which they are written.
//!
//! Three threads share them: one appends, one syncs, and one writes a checkpoint. Appending never
//! waits for the disk, since the journal's lock is held over no sync.

use std::path::PathBuf;
use std::sync::Mutex;
use std::{io, thread};

use super::accounts;
use super::error::{At, StoreError};
use super::journal::{Journal, Successor};
use super::ledger::Ledger;
use crate::Hash;
use crate::base::lock::locked;
use crate::host::{Entry, Settlement, Snapshot};

pub(crate) struct OpenFiles {
    folder: PathBuf,
    ledger_lacks: u64,
    journal: Mutex<Journal>,
    /// They enter the ledger once the journal has them on disk. A ledger that a power cut left
    /// ahead of the journal would be taken for damage.
    unbooked: Mutex<Vec<Settlement>>,
    /// Held for all of a sync, and while the journal is replaced, so that those never overlap.
    ledger: Mutex<Ledger>,
}

/// On a small machine, work that takes its full share of a core makes the tables late. It gets a
/// thread of its own, since no thread can have its priority back.
fn at_low_priority<T: Send>(work: impl FnOnce() -> T + Send) -> io::Result<T> {
    let lowered = || {
        // Only on Linux does a thread have a niceness of its own.
        #[cfg(target_os = "linux")]
        let _ = rustix::process::nice(10);
        work()
    };
    thread::scope(|scope| {
        let result = thread::Builder::new().spawn_scoped(scope, lowered)?.join();
        result.or(Err(io::Error::other("its thread has panicked")))
    })
}

impl OpenFiles {
    pub(super) fn new(folder: PathBuf, journal: Journal, ledger: Ledger, lacks: u64) -> OpenFiles {
        OpenFiles {
            folder,
            ledger_lacks: lacks,
            journal: Mutex::new(journal),
            unbooked: Mutex::default(),
            ledger: Mutex::new(ledger),
        }
    }

    /// All of the entries or none will outlive the process. Returns how many bytes they took.
    pub(super) fn append(&self, entries: &[Entry]) -> Result<u64, StoreError> {
        let bytes = locked(&self.journal).append(entries)?;
        locked(&self.unbooked).extend(entries.iter().filter_map(Entry::settlement).cloned());
        Ok(bytes)
    }

    /// All of the entries or none will outlive a power cut. No other thread may use the files.
    pub(super) fn append_and_sync(&self, entries: &[Entry]) -> Result<(), StoreError> {
        let length = locked(&self.journal).file()?.length();
        let unbooked = locked(&self.unbooked).len();
        self.append(entries)?;
        if let Err(error) = self.sync() {
            locked(&self.unbooked).truncate(unbooked);
            locked(&self.journal).file()?.cut_to(length);
            return Err(error);
        }
        Ok(())
    }

    /// Waits until all that has been appended will outlive a power cut. The ledger is not synced:
    /// the journal refills it.
    pub(crate) fn sync(&self) -> Result<(), StoreError> {
        self.sync_and_book(&mut locked(&self.ledger))
    }

    fn sync_and_book(&self, ledger: &mut Ledger) -> Result<(), StoreError> {
        let settlements = locked(&self.unbooked).clone();
        let pending = locked(&self.journal).file()?.begin_sync()?;
        let synced = pending.wait()?;
        locked(&self.journal).file()?.finish_sync(synced);
        ledger.append(settlements.iter())?;
        locked(&self.unbooked).drain(..settlements.len());
        Ok(())
    }

    /// Call it at the snapshot's moment; or later, with the entries appended since.
    pub(super) fn begin_checkpoint(&self, since: &[Entry]) -> Result<(), StoreError> {
        locked(&self.journal).start_backlog(since)
    }

    /// Returns how many bytes the snapshot took. On failure the old journal stays in use.
    pub(super) fn finish_checkpoint(&self, snapshot: Snapshot) -> Result<u64, StoreError> {
        let result = self.write_checkpoint(snapshot);
        locked(&self.journal).drop_backlog();
        result
    }

    fn write_checkpoint(&self, snapshot: Snapshot) -> Result<u64, StoreError> {
        // Accounts that were ahead of the journal could have a hand played and paid again.
        self.sync()?;
        // Nothing will refill these lines once the old journal has gone.
        locked(&self.ledger).sync()?;
        let secret = locked(&self.journal).secret;
        let written = at_low_priority(|| self.write_snapshot(snapshot, &secret));
        let (successor, size) = written.at(&self.folder)??;
        self.replace_journal(successor)?;
        Ok(size)
    }

    /// It takes no lock, so nobody waits for it.
    fn write_snapshot(
        &self,
        snapshot: Snapshot,
        secret: &Hash,
    ) -> Result<(Successor, u64), StoreError> {
        let Snapshot { accounts, settled, tables } = snapshot;
        let account_bytes = accounts::save(&self.folder, settled, self.ledger_lacks, accounts)?;
        let mut successor = Successor::new(&self.folder, secret, tables)?;
        // Now, so that results have little to wait for while the journal is replaced.
        successor.sync()?;
        let size = account_bytes + successor.length();
        Ok((successor, size))
    }

    /// A power cut may leave either journal. Each has on disk all that any sync has answered for.
    fn replace_journal(&self, mut successor: Successor) -> Result<(), StoreError> {
        let mut ledger = locked(&self.ledger);
        let backlog = locked(&self.journal).take_backlog();
        successor.end_start(backlog)?;
        let old_journal = locked(&self.journal).give_way_to(successor)?;
        let synced = self.sync_and_book(&mut ledger);
        drop(ledger);
        // Freeing a large file takes a while.
        let _ = at_low_priority(|| drop(old_journal));
        synced
    }
}
