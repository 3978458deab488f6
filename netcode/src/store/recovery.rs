//! Reading a host's folder, and checking its files against each other. Nothing here writes.

use std::collections::{BTreeMap, HashSet};
use std::fs;
use std::path::Path;

use super::accounts::{self, AccountsFile};
use super::damage::{Consequence, Damage, Flaw};
use super::error::StoreError;
use super::ledger::{self, Reading};
use super::settings::HostSettings;
use super::{files, identity, journal};
use crate::Fingerprint;
use crate::base::identity::Identity;
use crate::host::{Checkpoint, Entry, Saved, Settlement};

/// A host's state as its files give it, and what must be written to make them agree.
pub(super) struct Recovered {
    pub(super) identity: Identity,
    pub(super) has_new_identity: bool,
    pub(super) saved: Saved,
    /// With the settlements that only the journal had.
    pub(super) ledger: Reading,
    /// The number of the last line in the ledger's file.
    pub(super) last_booked: u64,
    pub(super) ledger_lacks: u64,
    pub(super) damage: Vec<Damage>,
}

/// Whether a host has stored anything here but its key and its settings.
fn has_history(folder: &Path) -> bool {
    let has_settled = fs::metadata(folder.join(ledger::FILE)).is_ok_and(|file| file.len() > 0);
    let others = [accounts::FILE, accounts::SPARE, journal::FILE];
    has_settled || others.iter().any(|name| folder.join(name).exists())
}

/// `None` for a folder that has never had one, and where it is reported as damaged.
fn read_identity(folder: &Path, damage: &mut Vec<Damage>) -> Result<Option<Identity>, StoreError> {
    match identity::read(folder)? {
        Ok(identity) => return Ok(Some(identity)),
        Err(Flaw::Missing) if !has_history(folder) => {}
        Err(flaw) => {
            damage.push(Damage::new(&folder.join(files::KEY_FILE), flaw, Consequence::NeedsKey));
        }
    }
    Ok(None)
}

/// Also says whether they are to be trusted without a look at the ledger.
fn read_accounts(
    folder: &Path,
    damage: &mut Vec<Damage>,
) -> Result<(AccountsFile, bool), StoreError> {
    let mut found = Vec::new();
    let contents = accounts::read(folder, &mut found)?;
    if contents.is_none() && found.is_empty() && has_history(folder) {
        found.push(Damage::new(&folder.join(accounts::FILE), Flaw::Missing, Consequence::Lost));
    }
    if let (None, Some(first)) = (&contents, found.first_mut()) {
        first.consequence = Consequence::NeedsAccounts;
    }
    damage.append(&mut found);
    Ok(contents.map_or((AccountsFile::default(), true), |it| (it.value, it.has_checksum)))
}

pub(super) fn recover(folder: &Path) -> Result<Recovered, StoreError> {
    let mut damage = Vec::new();
    let (file, are_trusted) = read_accounts(folder, &mut damage)?;
    let are_current = damage.iter().all(|found| found.consequence == Consequence::Rebuilt);
    let AccountsFile { settled, ledger_lacks: known_to_lack, accounts } = file;
    let mut saved = Saved::from(Checkpoint { accounts, settled, tables: Vec::new() });
    let stored_identity = read_identity(folder, &mut damage)?;
    let has_new_identity = stored_identity.is_none();
    let identity = stored_identity.map_or_else(|| identity::generate(folder), Ok)?;

    let mut journalled = BTreeMap::new();
    let journal_flaw =
        journal::read(folder, &journal::secret_of(&identity), |entry| match entry {
            Entry::Settled(settlement) => {
                journalled.insert(settlement.number, settlement);
            }
            entry => saved.absorb(entry),
        })?;
    let mut journal_flaw = journal_flaw.filter(|_| has_history(folder));

    // The journal may hold settlements that the accounts do too, and the ledger should.
    let needed_after = match journalled.keys().next() {
        _ if !are_trusted || journal_flaw.is_some() => 0,
        Some(first) => settled.min(first.saturating_sub(1)),
        None => settled,
    };
    let mut ledger = ledger::read(folder, needed_after)?;
    let last_booked = ledger.settlements.keys().next_back().copied().unwrap_or(0);
    let last_journalled = journalled.keys().next_back().copied().unwrap_or(0);
    if are_trusted && are_current && last_booked > settled.max(last_journalled) {
        journal_flaw.get_or_insert(Flaw::CutShort);
    }
    if let Some(flaw) = journal_flaw {
        let hands = ledger.settlements.values().filter(|settlement| !settlement.flight);
        saved.drop_paid_hands(&hands.map(|settlement| settlement.hand).collect::<HashSet<_>>());
        damage.push(Damage::new(&folder.join(journal::FILE), flaw, Consequence::TablesLost));
    }
    fill_from_journal(&mut ledger, journalled, last_booked);

    if !are_trusted && correct_standings(&mut saved, &ledger.settlements) {
        let path = folder.join(accounts::FILE);
        damage.push(Damage::new(&path, Flaw::Unbalanced, Consequence::Rebuilt));
    }
    for settlement in ledger.settlements.values() {
        saved.post(settlement);
    }
    let lines = ledger.passed_over + ledger.settlements.len() as u64;
    let ledger_lacks = saved.settled.saturating_sub(lines);
    damage.extend(damage_to_ledger(folder, &ledger, ledger_lacks.saturating_sub(known_to_lack)));
    Ok(Recovered { identity, has_new_identity, saved, ledger, last_booked, ledger_lacks, damage })
}

/// A gap is filled only where the whole file is to be written again.
fn fill_from_journal(
    ledger: &mut Reading,
    journalled: BTreeMap<u64, Settlement>,
    last_booked: u64,
) {
    for (number, settlement) in journalled {
        if ledger.needs_rewriting || number > last_booked {
            ledger.settlements.insert(number, settlement);
        }
    }
}

/// Accounts with no checksum must be what a whole ledger adds up to. Returns whether they were not,
/// in which case their standings are cleared, for the ledger to fill again.
fn correct_standings(saved: &mut Saved, ledger: &BTreeMap<u64, Settlement>) -> bool {
    let last = ledger.keys().next_back().copied().unwrap_or(0);
    if last != ledger.len() as u64 {
        return false;
    }
    let mut expected = saved.without_standings();
    for settlement in ledger.values().take_while(|it| it.number <= saved.settled) {
        expected.post(settlement);
    }
    let add_up = expected.accounts == saved.accounts;
    // Scores that go beyond the ledger's end show that it is the ledger that is short.
    let are_wrong = if saved.settled > last { add_up } else { !add_up };
    if are_wrong {
        saved.accounts = saved.without_standings().accounts;
        saved.settled = 0;
    }
    are_wrong
}

fn damage_to_ledger(folder: &Path, ledger: &Reading, newly_gone: u64) -> Option<Damage> {
    let path = folder.join(ledger::FILE);
    let flaw = match ledger.first_bad_line {
        Some(line) => Flaw::BadLine(line),
        None if newly_gone == 0 => return None,
        None if !path.exists() => Flaw::Missing,
        None => Flaw::LinesGone(newly_gone),
    };
    let consequence = if newly_gone > 0 { Consequence::RecordsLost } else { Consequence::Rebuilt };
    Some(Damage::new(&path, flaw, consequence))
}

/// Fails, having changed nothing, if any file is damaged. `None` if no host has run on the folder.
pub(crate) fn require_sound(folder: &Path) -> Result<Option<Fingerprint>, StoreError> {
    let mut damage = Vec::new();
    let identity = read_identity(folder, &mut damage)?;
    if identity.is_some() {
        match files::lock(folder) {
            Ok(_lock) => damage = recover(folder)?.damage,
            // The host that runs checked its files as it started, and is writing to them now.
            Err(StoreError::InUse(_)) => {}
            Err(error) => return Err(error),
        }
    }
    damage.extend(HostSettings::damage(folder)?);
    for found in damage.iter_mut().filter(|found| !found.consequence.keeps_room_closed()) {
        found.consequence = Consequence::Untouched;
    }
    if !damage.is_empty() {
        return Err(StoreError::damaged(damage));
    }
    Ok(identity.map(|identity| identity.fingerprint()))
}
