//! A host's data folder. The journal is written first; the ledger and the accounts follow from it.

use std::fs::{self, File};
use std::io::Write;
use std::path::{Path, PathBuf};
use std::sync::Arc;
use std::thread::JoinHandle;
use std::time::{Duration, Instant};

use serde::Deserialize;

use super::journal::{self, Draft, Journal};
use super::ledger::Ledger;
use super::{Identity, SetAside, StoreError, json};
use crate::host::{Account, Batch, Checkpoint, Entry, Saved};

const ACCOUNTS: &str = "accounts.json";
/// The accounts as the last start found them, in case the current file is damaged.
const EARLIER_ACCOUNTS: &str = "accounts.earlier.json";
const VERSION: u32 = 1;
const SPELL: Duration = Duration::from_micros(300);
const REST: Duration = Duration::from_millis(3);

#[derive(Default, Deserialize)]
struct AccountsFile {
    settled: u64,
    accounts: Vec<Account>,
}

pub struct Store {
    folder: PathBuf,
    pub(crate) identity: Identity,
    journal: Journal,
    ledger: Ledger,
    underway: Option<Underway>,
    _lock: File,
}

/// A checkpoint that a thread is writing, since a large one would hold up every table.
struct Underway {
    writer: JoinHandle<Result<Draft, StoreError>>,
    /// What has happened since its moment.
    later: Vec<Entry>,
}

impl Store {
    /// Claims the folder, and recovers all that was ever reported as written.
    pub fn open(folder: &Path, report: &mut Vec<SetAside>) -> Result<(Store, Saved), StoreError> {
        let lock = json::lock(folder)?;
        #[cfg(unix)]
        keep_to_owner(folder)?;
        sweep_leftovers(folder);
        let (AccountsFile { settled, accounts }, is_current) = load_accounts(folder, report)?;
        let mut saved = Saved::from(Checkpoint { accounts, settled, tables: Vec::new() });
        let identity =
            Identity::load(folder, report)?.map_or_else(|| Identity::create(folder), Ok)?;
        let secret = identity.secret_for("paiyou 1 journal");
        let (mut ledger, booked) = Ledger::open(folder, settled, report)?;
        let (mut journalled, mut has_news) = (Vec::new(), !is_current);
        journal::read(folder, &secret, report, |entry| match entry {
            Entry::Settled(settlement) => journalled.push(settlement),
            entry => {
                has_news |= matches!(entry, Entry::Account(_));
                saved.absorb(entry);
            }
        })?;
        let last_booked = booked.last().map_or(0, |settlement| settlement.number);
        journalled.retain(|settlement| settlement.number > last_booked);
        ledger.append(journalled.iter())?;
        let last_journalled = journalled.last().map(|settlement| settlement.number);
        booked.into_iter().chain(journalled).for_each(|it| saved.absorb(Entry::Settled(it)));
        if has_news || last_journalled.unwrap_or(last_booked) > settled {
            save_accounts(folder, saved.settled, saved.accounts.values())?;
        }
        let draft = Draft::new(folder, &secret, saved.tables.values())?;
        let (journal, folder) = (Journal::start(folder, secret, draft)?, folder.to_owned());
        Ok((Store { folder, identity, journal, ledger, underway: None, _lock: lock }, saved))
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
        let (folder, secret) = (self.folder.clone(), self.journal.secret);
        let writer = std::thread::Builder::new().name("checkpoint".to_owned()).spawn(move || {
            save_accounts(&folder, checkpoint.settled, unhurried(&checkpoint.accounts))?;
            Draft::new(&folder, &secret, unhurried(&checkpoint.tables))
        });
        self.underway = writer.inspect_err(warn).ok().map(|writer| Underway { writer, later });
    }

    fn finish_checkpoint(&mut self) {
        if let Some(Underway { writer, later }) = self.underway.take()
            && let Ok(draft) = writer.join()
        {
            let _ = draft.and_then(|it| self.journal.give_way_to(it, &later)).inspect_err(warn);
        }
    }
}

impl Drop for Store {
    fn drop(&mut self) {
        self.finish_checkpoint();
    }
}

/// Rests between short spells of work. On a small machine, a thread that takes a whole core makes
/// the host drop packets.
fn unhurried<T>(items: &[T]) -> impl Iterator<Item = &T> {
    let mut rested = Instant::now();
    items.iter().inspect(move |_| {
        if rested.elapsed() > SPELL {
            std::thread::sleep(REST);
            rested = Instant::now();
        }
    })
}

/// It does no harm: the journal still holds everything.
fn warn(error: &impl std::error::Error) {
    tracing::warn!("a checkpoint failed: {error}");
}

#[cfg(unix)]
fn keep_to_owner(folder: &Path) -> Result<(), StoreError> {
    use std::os::unix::fs::PermissionsExt;

    use super::At;
    fs::set_permissions(folder, fs::Permissions::from_mode(0o700)).at(folder)
}

/// Also says whether they came from the current file.
fn load_accounts(
    folder: &Path,
    report: &mut Vec<SetAside>,
) -> Result<(AccountsFile, bool), StoreError> {
    let (current, earlier) = (folder.join(ACCOUNTS), folder.join(EARLIER_ACCOUNTS));
    if let Some(file) = json::load(&current, VERSION)?.noting(report) {
        let copy = |out: &mut dyn Write| std::io::copy(&mut File::open(&current)?, out).map(drop);
        if let Err(error) = json::replace(&earlier, |out| copy(out)) {
            tracing::warn!("no spare copy of the accounts was made: {error}");
        }
        return Ok((file, true));
    }
    Ok((json::load(&earlier, VERSION)?.noting(report).unwrap_or_default(), false))
}

/// One account a line, which is both compact and easy to search.
fn save_accounts<'a>(
    folder: &Path,
    settled: u64,
    accounts: impl Iterator<Item = &'a Account>,
) -> Result<(), StoreError> {
    json::replace(&folder.join(ACCOUNTS), |out| {
        write!(
            out,
            r#"{{"program":"{}","version":{VERSION},"settled":{settled},"accounts":["#,
            json::PROGRAM
        )?;
        for (index, account) in accounts.enumerate() {
            out.write_all(if index == 0 { b"\n" } else { b",\n" })?;
            serde_json::to_writer(&mut *out, account)?;
        }
        out.write_all(b"\n]}\n")
    })
}

/// A host that is killed while it replaces a file leaves the new one behind, half written.
fn sweep_leftovers(folder: &Path) {
    for file in fs::read_dir(folder).into_iter().flatten().flatten() {
        let name = file.file_name().to_string_lossy().into_owned();
        if [".accounts.", ".journal.bin.", ".ledger.jsonl."]
            .iter()
            .any(|start| name.starts_with(start))
        {
            let _ = fs::remove_file(file.path());
        }
    }
}
