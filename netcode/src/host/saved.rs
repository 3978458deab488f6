//! What the host writes down, and how that adds up to its state again.

use std::collections::{BTreeMap, HashSet};
use std::sync::Arc;

use paiyou_rules::Action;
use serde::{Deserialize, Serialize};

use super::account::Account;
use super::saved_table::SavedTable;
use super::settlement::Settlement;
use crate::protocol::{AccountId, HandId, TableId};

/// One change, as the journal holds it.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Entry {
    /// Everything but its standings, which only settlements change.
    Account(Box<Account>),
    /// A table, whole but for what earlier entries hold of its score sheet.
    Table(Box<SavedTable>),
    /// One more step of a table's hand.
    Step(TableId, Action),
    /// A table is gone.
    Closed(TableId),
    /// Scores have changed.
    Settled(Settlement),
}

impl Entry {
    /// Whether it must outlive a power cut, and so waits for the disk. Moves need only outlive
    /// the process.
    pub(crate) fn is_durable(&self) -> bool {
        matches!(self, Entry::Account(_) | Entry::Settled(_))
    }

    pub(crate) fn settlement(&self) -> Option<&Settlement> {
        match self {
            Entry::Settled(settlement) => Some(settlement),
            _ => None,
        }
    }
}

/// Changes that reach the disk together or not at all.
#[derive(Debug, Default)]
pub struct Batch {
    /// In the order in which they happened.
    pub entries: Vec<Entry>,
    /// The whole state, as it stood after this many of the entries.
    pub checkpoint: Option<(usize, Arc<Checkpoint>)>,
}

/// A host's whole state at one moment, which makes the entries before it needless.
#[derive(Clone, Debug, Default)]
pub struct Checkpoint {
    /// Every account.
    pub accounts: Vec<Account>,
    /// The number of the last settlement in the accounts' standings.
    pub settled: u64,
    /// Every table.
    pub tables: Vec<SavedTable>,
}

/// A [`Checkpoint`] that is quick to take: it shares with its host whatever has not changed since.
#[derive(Debug)]
#[non_exhaustive]
pub struct Snapshot {
    pub(crate) accounts: Vec<Arc<Account>>,
    pub(crate) settled: u64,
    pub(crate) tables: Vec<SavedTable>,
}

impl From<Snapshot> for Checkpoint {
    fn from(Snapshot { accounts, settled, tables }: Snapshot) -> Checkpoint {
        let accounts = accounts.into_iter().map(Arc::unwrap_or_clone).collect();
        Checkpoint { accounts, settled, tables }
    }
}

impl From<Checkpoint> for Snapshot {
    fn from(Checkpoint { accounts, settled, tables }: Checkpoint) -> Snapshot {
        Snapshot { accounts: accounts.into_iter().map(Arc::new).collect(), settled, tables }
    }
}

impl Batch {
    pub(super) fn push(&mut self, entry: Entry) {
        self.entries.push(entry);
    }

    pub(super) fn is_empty(&self) -> bool {
        self.entries.is_empty() && self.checkpoint.is_none()
    }

    pub(crate) fn is_durable(&self) -> bool {
        self.checkpoint.is_some() || self.entries.iter().any(Entry::is_durable)
    }

    /// The entries that belong in the ledger.
    pub fn settlements(&self) -> impl Iterator<Item = &Settlement> {
        self.entries.iter().filter_map(Entry::settlement)
    }
}

/// The state that a host starts from.
#[derive(Clone, Debug, Default)]
pub struct Saved {
    /// Every account.
    pub accounts: BTreeMap<AccountId, Account>,
    /// The number of the last settlement in the accounts' standings.
    pub settled: u64,
    /// Every table.
    pub tables: BTreeMap<TableId, SavedTable>,
}

impl From<Checkpoint> for Saved {
    fn from(Checkpoint { accounts, settled, tables }: Checkpoint) -> Saved {
        Saved {
            accounts: accounts.into_iter().map(|account| (account.id, account)).collect(),
            settled,
            tables: tables.into_iter().map(|table| (table.id, table)).collect(),
        }
    }
}

impl Saved {
    /// Applies one change. Entries that the accounts already hold do no harm.
    pub fn absorb(&mut self, entry: Entry) {
        match entry {
            Entry::Account(mut account) => {
                match self.accounts.remove(&account.id) {
                    Some(earlier) => account.adopt_standings(earlier),
                    None => account.clear_standings(),
                }
                self.accounts.insert(account.id, *account);
            }
            Entry::Table(mut table) => {
                let earlier = self.tables.remove(&table.id).map(|earlier| earlier.sheet);
                let news = std::mem::replace(&mut table.sheet, earlier.unwrap_or_default());
                for changed in Arc::unwrap_or_clone(news).matches {
                    Arc::make_mut(&mut table.sheet).absorb(changed);
                }
                self.tables.insert(table.id, *table);
            }
            Entry::Step(id, action) => {
                if let Some(hand) = self.tables.get_mut(&id).and_then(|table| table.hand.as_mut()) {
                    Arc::make_mut(hand).steps.push(action);
                }
            }
            Entry::Closed(id) => {
                self.tables.remove(&id);
            }
            Entry::Settled(settlement) => self.post(&settlement),
        }
    }

    /// Adds a settlement to the standings, unless they hold it already.
    pub(crate) fn post(&mut self, settlement: &Settlement) {
        if settlement.number <= self.settled {
            return;
        }
        self.settled = settlement.number;
        for posting in &settlement.postings {
            if let Some(account) = self.accounts.get_mut(&posting.account) {
                account.post(settlement, posting);
            }
        }
    }

    /// The accounts as they were before any hand.
    pub(crate) fn without_standings(&self) -> Saved {
        let mut accounts = self.accounts.clone();
        for account in accounts.values_mut() {
            account.clear_standings();
        }
        Saved { accounts, settled: 0, tables: BTreeMap::new() }
    }

    /// For a journal that has lost the ends of these hands, which would be played and paid again.
    pub(crate) fn drop_paid_hands(&mut self, paid: &HashSet<HandId>) {
        for table in self.tables.values_mut() {
            if table.hand.as_ref().is_some_and(|hand| !hand.is_over() && paid.contains(&hand.id)) {
                table.hand = None;
                table.chairs.free_those_left();
            }
        }
    }
}
