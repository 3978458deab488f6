//! All accounts: by number, by name and by score.

use std::cmp::Reverse;
use std::collections::{BTreeMap, BTreeSet, HashMap};
use std::sync::Arc;

use super::account::Account;
use super::settlement::{Posting, Settlement};
use crate::protocol::AccountId;
use crate::{Millis, text};

const SWEEP_EVERY_MS: Millis = 60_000;

/// The best score comes first.
type Ranking = BTreeSet<(Reverse<i64>, AccountId)>;

#[derive(Default)]
pub(super) struct Accounts {
    /// Each is shared with any snapshot, and copied if it changes meanwhile.
    by_id: BTreeMap<AccountId, Arc<Account>>,
    by_name: HashMap<String, AccountId>,
    /// By game, and by whether bots were dealt in.
    rankings: HashMap<(String, bool), Ranking>,
    /// When expired guests were last looked for.
    swept_at: Option<Millis>,
}

impl Accounts {
    pub(super) fn new(saved: impl IntoIterator<Item = Account>) -> Accounts {
        let mut accounts = Accounts::default();
        for account in saved {
            accounts.insert(account);
        }
        accounts
    }

    pub(super) fn len(&self) -> usize {
        self.by_id.len()
    }

    pub(super) fn iter(&self) -> impl Iterator<Item = &Account> {
        self.by_id.values().map(Arc::as_ref)
    }

    pub(super) fn snapshot(&self) -> Vec<Arc<Account>> {
        self.by_id.values().cloned().collect()
    }

    pub(super) fn get(&self, id: AccountId) -> Option<&Account> {
        self.by_id.get(&id).map(Arc::as_ref)
    }

    /// Not for its name or its scores.
    pub(super) fn get_mut(&mut self, id: AccountId) -> Option<&mut Account> {
        self.by_id.get_mut(&id).map(Arc::make_mut)
    }

    pub(super) fn named(&self, name: &str) -> Option<&Account> {
        self.get(*self.by_name.get(&text::folded(name))?)
    }

    /// Those who have a result there, the best first.
    pub(super) fn ranked(&self, game: &str, with_bots: bool) -> impl Iterator<Item = &Account> {
        let ranking = self.rankings.get(&(game.to_owned(), with_bots));
        ranking.into_iter().flatten().filter_map(|&(_, id)| self.get(id))
    }

    pub(super) fn insert(&mut self, account: Account) {
        if let Some(name) = &account.name {
            self.by_name.insert(text::folded(name), account.id);
        }
        for standing in account.standings() {
            let ranking = self.rankings.entry((standing.game, standing.with_bots)).or_default();
            ranking.insert((Reverse(standing.score), account.id));
        }
        self.by_id.insert(account.id, Arc::new(account));
    }

    pub(super) fn post(&mut self, settlement: &Settlement, posting: &Posting) {
        let Some(account) = self.by_id.get_mut(&posting.account).map(Arc::make_mut) else { return };
        let Settlement { ref game, with_bots, .. } = *settlement;
        let place =
            |account: &Account| Some((Reverse(account.score(game, with_bots)?), account.id));
        let ranking = self.rankings.entry((game.clone(), with_bots)).or_default();
        if let Some(earlier) = place(account) {
            ranking.remove(&earlier);
        }
        account.post(settlement, posting);
        ranking.extend(place(account));
    }

    /// Returns whether there were any. It reads every account, so it does nothing if called often.
    pub(super) fn drop_expired_guests(
        &mut self,
        now: Millis,
        is_here: impl Fn(AccountId) -> bool,
    ) -> bool {
        if self.swept_at.is_some_and(|swept_at| now < swept_at + SWEEP_EVERY_MS) {
            return false;
        }
        self.swept_at = Some(now);
        let before = self.by_id.len();
        let expired = self.by_id.extract_if(.., |&id, it| it.is_expired_guest(now) && !is_here(id));
        for (id, guest) in expired {
            for standing in guest.standings() {
                let ranking = self.rankings.entry((standing.game, standing.with_bots)).or_default();
                ranking.remove(&(Reverse(standing.score), id));
            }
        }
        self.by_id.len() < before
    }

    pub(super) fn give_name(&mut self, id: AccountId, name: String) {
        let folded = text::folded(&name);
        if let Some(account) = self.get_mut(id) {
            account.name = Some(name);
            self.by_name.insert(folded, id);
        }
    }
}
