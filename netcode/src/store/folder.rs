//! A host's data folder. The journal is written first; the ledger and the accounts follow from it.

use std::fs::File;
use std::path::{Path, PathBuf};
use std::sync::Arc;
use std::thread::JoinHandle;

use super::damage::{Consequence, Damage, OnLoss, SetAside};
use super::error::StoreError;
use super::journal::{self, Journal, Successor};
use super::ledger::{self, Ledger};
use super::open_files::OpenFiles;
use super::recovery::{self, Recovered};
use super::schedule::Schedule;
use super::{accounts, files, identity};
use crate::base::identity::Identity;
use crate::host::{Batch, Checkpoint, Saved, Snapshot};
use crate::{Millis, now};

/// Smaller ones come every few seconds, and would fill the log.
const LOGGED_CHECKPOINT_BYTES: u64 = 1 << 20;

/// A host's files, open for writing. It holds the folder until it is dropped.
pub struct Store {
    folder: PathBuf,
    pub(crate) identity: Identity,
    pub(crate) files: Arc<OpenFiles>,
    schedule: Schedule,
    /// The thread that writes a checkpoint, and gives its size.
    checkpointer: Option<JoinHandle<Result<u64, StoreError>>>,
    _lock: File,
}

impl Store {
    /// As [`recover`](Self::recover) with [`OnLoss::Stop`], and a plainer report.
    pub fn open(folder: &Path, report: &mut Vec<SetAside>) -> Result<(Store, Saved), StoreError> {
        let mut damage = Vec::new();
        let opened = Store::recover(folder, OnLoss::Stop, &mut damage);
        report.extend(damage.into_iter().map(SetAside::from));
        opened
    }

    /// Claims the folder, and recovers all that was ever reported as written. Each damaged file is
    /// copied, added to `report`, and written anew.
    pub fn recover(
        folder: &Path,
        on_loss: OnLoss,
        report: &mut Vec<Damage>,
    ) -> Result<(Store, Saved), StoreError> {
        let lock = files::lock(folder)?;
        #[cfg(unix)]
        keep_to_owner(folder)?;
        let mut found = recovery::recover(folder)?;
        keep_damaged_files(&mut found.damage, on_loss)?;
        report.append(&mut found.damage);
        files::sweep_drafts(
            folder,
            &[accounts::FILE, accounts::SPARE, journal::FILE, ledger::FILE],
        );
        let (open_files, size) = write_anew(folder, &found)?;
        let store = Store {
            folder: folder.to_owned(),
            identity: found.identity,
            files: Arc::new(open_files),
            schedule: Schedule::after_checkpoint(size, now()),
            checkpointer: None,
            _lock: lock,
        };
        Ok((store, found.saved))
    }

    /// Writes all of the batch's entries or none, and then its checkpoint.
    pub fn write(&mut self, batch: &Batch) -> Result<(), StoreError> {
        if batch.is_durable() {
            self.files.append_and_sync(&batch.entries)?;
        } else {
            self.files.append(&batch.entries)?;
        }
        if let Some((included, checkpoint)) = &batch.checkpoint {
            let snapshot = Snapshot::from(Checkpoint::clone(checkpoint));
            let begun = self.files.begin_checkpoint(&batch.entries[*included..]);
            if let Err(error) = begun.and_then(|()| self.files.finish_checkpoint(snapshot)) {
                warn(&error);
            }
        }
        Ok(())
    }

    /// For a host that [syncs separately](crate::host::Host::sync_separately). It waits for no disk.
    pub(crate) fn append(&mut self, batch: &Batch) -> Result<(), StoreError> {
        let bytes = self.files.append(&batch.entries)?;
        self.schedule.note_append(bytes, batch.is_durable());
        Ok(())
    }

    pub(crate) fn wants_checkpoint(&mut self, now: Millis) -> bool {
        if self.checkpointer.as_ref().is_some_and(JoinHandle::is_finished) {
            self.wait_for_checkpoint();
        }
        self.checkpointer.is_none() && self.schedule.is_due(now)
    }

    /// `snapshot` must hold just what has been appended. It is written on a thread of its own, by
    /// the drop at the latest.
    pub(crate) fn checkpoint(&mut self, snapshot: Snapshot, now: Millis) {
        self.wait_for_checkpoint();
        self.schedule = Schedule::after_checkpoint(self.schedule.size, now);
        if let Err(error) = self.files.begin_checkpoint(&[]) {
            return warn(&error);
        }
        let files = self.files.clone();
        let thread = std::thread::Builder::new().name("checkpoint".to_owned());
        match thread.spawn(move || files.finish_checkpoint(snapshot)) {
            Ok(thread) => self.checkpointer = Some(thread),
            Err(error) => warn(&error),
        }
    }

    fn wait_for_checkpoint(&mut self) {
        match self.checkpointer.take().map(JoinHandle::join) {
            Some(Ok(Ok(size))) => {
                if size >= LOGGED_CHECKPOINT_BYTES {
                    tracing::info!("a checkpoint of {} MB has been written", size >> 20);
                }
                self.schedule.size = size;
            }
            Some(Ok(Err(error))) => warn(&error),
            // A panic has been reported by its own thread.
            Some(Err(_)) | None => {}
        }
    }
}

impl Drop for Store {
    fn drop(&mut self) {
        self.wait_for_checkpoint();
        renew_spare(&self.folder);
    }
}

fn keep_damaged_files(damage: &mut Vec<Damage>, on_loss: OnLoss) -> Result<(), StoreError> {
    let is_fatal = |found: &Damage| found.consequence.keeps_room_closed();
    if on_loss == OnLoss::Stop && damage.iter().any(is_fatal) {
        damage.retain(is_fatal);
        return Err(StoreError::damaged(damage.clone()));
    }
    for found in damage {
        files::keep_copy(found)?;
        found.consequence = match found.consequence {
            Consequence::NeedsKey => Consequence::KeyReplaced,
            Consequence::NeedsAccounts => Consequence::Lost,
            other => other,
        };
    }
    Ok(())
}

/// The old journal goes last, so a crash on the way loses nothing. Also returns the state's size.
fn write_anew(folder: &Path, found: &Recovered) -> Result<(OpenFiles, u64), StoreError> {
    if found.has_new_identity {
        identity::save(folder, &found.identity)?;
    }
    let settlements = &found.ledger.settlements;
    if found.ledger.needs_rewriting {
        ledger::rewrite(folder, settlements.values())?;
    }
    let mut ledger = Ledger::open(folder)?;
    if !found.ledger.needs_rewriting {
        ledger.append(settlements.values().filter(|it| it.number > found.last_booked))?;
    }
    ledger.sync()?;
    let Recovered { saved, ledger_lacks, .. } = found;
    let size = accounts::save(folder, saved.settled, *ledger_lacks, saved.accounts.values())?;
    renew_spare(folder);
    let secret = journal::secret_of(&found.identity);
    let successor = Successor::new(folder, &secret, saved.tables.values().cloned())?;
    let size = size + successor.length();
    let journal = Journal::start(folder, secret, successor)?;
    Ok((OpenFiles::new(folder.to_owned(), journal, ledger, *ledger_lacks), size))
}

fn renew_spare(folder: &Path) {
    if let Err(error) = accounts::renew_spare(folder) {
        tracing::warn!("no spare copy of the accounts was made: {error}");
    }
}

/// It does no harm: the journal still holds everything.
fn warn(error: &impl std::error::Error) {
    tracing::warn!("a checkpoint failed: {error}");
}

#[cfg(unix)]
fn keep_to_owner(folder: &Path) -> Result<(), StoreError> {
    use std::fs::{self, Permissions};
    use std::os::unix::fs::PermissionsExt;

    use super::error::At;
    fs::set_permissions(folder, Permissions::from_mode(0o700)).at(folder)
}

#[cfg(test)]
mod tests;
