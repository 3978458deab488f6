//! What the host writes down, and how that adds up to its state again.

use std::collections::BTreeMap;
use std::sync::Arc;

use paiyou_rules::Action;
use serde::{Deserialize, Serialize};

use super::{Account, SavedTable};
use crate::Millis;
use crate::protocol::{AccountId, HandId, TableId};

/// One change, as the journal holds it.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Entry {
    /// Everything but its standings, which only settlements change.
    Account(Box<Account>),
    Table(Box<SavedTable>),
    Step(TableId, Action),
    Closed(TableId),
    Settled(Settlement),
}

/// One line of the ledger: a hand, or the penalty for fleeing one.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Settlement {
    /// Counts from 1, so that none is applied twice.
    pub number: u64,
    pub time: Millis,
    pub hand: HandId,
    pub game: String,
    pub with_bots: bool,
    pub flight: bool,
    pub postings: Vec<Posting>,
    /// The other side of dealers, bots and penalties. With the postings it sums to zero.
    pub house: i64,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Posting {
    pub account: AccountId,
    pub points: i64,
    pub won: bool,
}

/// Changes that reach the disk together or not at all.
#[derive(Debug, Default)]
pub struct Batch {
    pub entries: Vec<Entry>,
    /// The whole state, as it stood after this many of the entries.
    pub checkpoint: Option<(usize, Arc<Checkpoint>)>,
}

#[derive(Clone, Debug, Default)]
pub struct Checkpoint {
    pub accounts: Vec<Account>,
    pub settled: u64,
    pub tables: Vec<SavedTable>,
}

impl Batch {
    pub(super) fn push(&mut self, entry: Entry) {
        self.entries.push(entry);
    }

    pub(super) fn is_empty(&self) -> bool {
        self.entries.is_empty() && self.checkpoint.is_none()
    }

    /// Whether it must outlive a power cut, and so waits for the disk. Moves need only outlive
    /// the process.
    pub(crate) fn is_durable(&self) -> bool {
        let lasting = |entry: &Entry| matches!(entry, Entry::Account(_) | Entry::Settled(_));
        self.checkpoint.is_some() || self.entries.iter().any(lasting)
    }

    pub fn settlements(&self) -> impl Iterator<Item = &Settlement> {
        self.entries.iter().filter_map(|entry| match entry {
            Entry::Settled(settlement) => Some(settlement),
            _ => None,
        })
    }
}

/// The state that a host starts from.
#[derive(Clone, Debug, Default)]
pub struct Saved {
    pub accounts: BTreeMap<AccountId, Account>,
    /// The number of the last settlement in the accounts' standings.
    pub settled: u64,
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
    /// Entries that the accounts already hold do no harm.
    pub fn absorb(&mut self, entry: Entry) {
        match entry {
            Entry::Account(mut account) => {
                let earlier = self.accounts.remove(&account.id);
                account.adopt_standings(earlier);
                self.accounts.insert(account.id, *account);
            }
            Entry::Table(table) => _ = self.tables.insert(table.id, *table),
            Entry::Step(id, action) => {
                if let Some(table) = self.tables.get_mut(&id) {
                    table.add_step(action);
                }
            }
            Entry::Closed(id) => _ = self.tables.remove(&id),
            Entry::Settled(settlement) if settlement.number > self.settled => {
                self.settled = settlement.number;
                for posting in &settlement.postings {
                    if let Some(account) = self.accounts.get_mut(&posting.account) {
                        account.post(&settlement, posting);
                    }
                }
            }
            Entry::Settled(_) => {}
        }
    }
}
