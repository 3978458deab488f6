//! A host's data folder. The journal is written first; the ledger and the accounts follow from it.

use std::fs::File;
use std::path::{Path, PathBuf};
use std::sync::Arc;
use std::thread::JoinHandle;
use std::time::{Duration, Instant};

use super::damage::{Consequence, Damage, OnLoss, SetAside};
use super::error::StoreError;
use super::journal::{self, Journal, Successor};
use super::ledger::{self, Ledger};
use super::recovery::{self, Recovered};
use super::{accounts, files, identity};
use crate::base::identity::Identity;
use crate::host::{Batch, Checkpoint, Entry, Saved};

const SPELL: Duration = Duration::from_micros(300);
const REST: Duration = Duration::from_millis(3);

/// A host's files, open for writing. It holds the folder until it is dropped.
pub struct Store {
    folder: PathBuf,
    pub(crate) identity: Identity,
    journal: Journal,
    ledger: Ledger,
    ledger_lacks: u64,
    underway: Option<Underway>,
    _lock: File,
}

/// A checkpoint that a thread is writing, since a large one would hold up every table.
struct Underway {
    writer: JoinHandle<Result<Successor, StoreError>>,
    /// What has happened since its moment.
    later: Vec<Entry>,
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
        let (ledger, journal) = write_anew(folder, &found)?;
        let Recovered { identity, ledger_lacks, saved, .. } = found;
        let folder = folder.to_owned();
        let store =
            Store { folder, identity, journal, ledger, ledger_lacks, underway: None, _lock: lock };
        Ok((store, saved))
    }

    /// Writes all of the batch's entries or none. Its checkpoint follows, by the drop at the latest.
    pub fn write(&mut self, batch: &Batch) -> Result<(), StoreError> {
        let book = || self.ledger.append(batch.settlements());
        self.journal.append(&batch.entries, batch.is_durable(), book)?;
        if let Some(underway) = &mut self.underway {
            underway.later.extend_from_slice(&batch.entries);
            // Finishing waits for the disk, which only a durable batch's caller expects.
            if batch.checkpoint.is_some() || (batch.is_durable() && underway.writer.is_finished()) {
                self.finish_checkpoint();
            }
        }
        if let Some((included, checkpoint)) = &batch.checkpoint {
            self.begin_checkpoint(checkpoint.clone(), batch.entries[*included..].to_vec());
        }
        Ok(())
    }

    fn begin_checkpoint(&mut self, checkpoint: Arc<Checkpoint>, later: Vec<Entry>) {
        let folder = self.folder.clone();
        let secret = self.journal.secret;
        let lacks = self.ledger_lacks;
        let writer = std::thread::Builder::new().name("checkpoint".to_owned()).spawn(move || {
            accounts::save(&folder, checkpoint.settled, lacks, unhurried(&checkpoint.accounts))?;
            Successor::new(&folder, &secret, unhurried(&checkpoint.tables))
        });
        match writer {
            Ok(writer) => self.underway = Some(Underway { writer, later }),
            Err(error) => warn(&error),
        }
    }

    fn finish_checkpoint(&mut self) {
        let Some(Underway { writer, later }) = self.underway.take() else { return };
        let Ok(successor) = writer.join() else { return };
        if let Err(error) = successor.and_then(|it| self.journal.give_way_to(it, &later)) {
            warn(&error);
        }
    }
}

impl Drop for Store {
    fn drop(&mut self) {
        self.finish_checkpoint();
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

/// The old journal goes last, so a crash on the way loses nothing.
fn write_anew(folder: &Path, found: &Recovered) -> Result<(Ledger, Journal), StoreError> {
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
    let saved = &found.saved;
    accounts::save(folder, saved.settled, found.ledger_lacks, saved.accounts.values())?;
    renew_spare(folder);
    let secret = journal::secret_of(&found.identity);
    let successor = Successor::new(folder, &secret, saved.tables.values())?;
    Ok((ledger, Journal::start(folder, secret, successor)?))
}

fn renew_spare(folder: &Path) {
    if let Err(error) = accounts::renew_spare(folder) {
        tracing::warn!("no spare copy of the accounts was made: {error}");
    }
}

/// Rests between short spells of work. On a small machine, a thread that takes a whole core makes
/// the host drop packets.
fn unhurried<T>(items: &[T]) -> impl Iterator<Item = &T> {
    let mut rested = Instant::now();
    let mut items = items.iter();
    std::iter::from_fn(move || {
        if rested.elapsed() > SPELL {
            std::thread::sleep(REST);
            rested = Instant::now();
        }
        items.next()
    })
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
