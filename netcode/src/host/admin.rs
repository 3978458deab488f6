//! Carrying out the orders of the person who runs the host.

use super::Host;
use super::account::Account;
use super::orders::{Order, OrderError, Summary};
use crate::protocol::{AccountId, Refusal};
use crate::{Millis, text};

impl Host {
    /// Carries out an order. Poll for effects afterwards, as after any input.
    pub fn obey(&mut self, now: Millis, order: &Order) -> Result<(), OrderError> {
        self.advance_to(now);
        match order {
            Order::Kick { who } => {
                let account = self.resolve(who)?;
                if !self.expel(account, Refusal::Kicked) {
                    return Err(OrderError::Absent);
                }
            }
            Order::Ban { who } => {
                let account = self.resolve(who)?;
                self.shared.amend(account, |known, _| known.banned = true);
                self.expel(account, Refusal::Banned);
            }
            Order::Unban { who } => {
                let account = self.resolve(who)?;
                self.shared.amend(account, |known, _| known.banned = false);
            }
            Order::ResetPassword { who, secret } => {
                let account = self.shared.accounts.named(who).ok_or(OrderError::Unknown)?.id;
                self.shared.amend(account, |known, rng| {
                    known.set_password(secret, rng);
                    known.revoke_all_but(None);
                });
                if let Some(presence) = self.shared.online.get(&account) {
                    self.dismiss(presence.connection, Refusal::LoginExpired);
                }
            }
        }
        Ok(())
    }

    /// The host as it is now.
    pub fn summary(&self) -> Summary {
        let engines = self.shared.config.catalog.engines().iter();
        let families = self.shared.directory.families();
        let played = engines.filter(|engine| families.contains(engine.id));
        Summary {
            online: self.shared.online.len(),
            games: played.map(|engine| engine.id.to_owned()).collect(),
            stalled: self.shared.outbox.is_stalled(),
        }
    }

    fn resolve(&self, who: &str) -> Result<AccountId, OrderError> {
        let accounts = &self.shared.accounts;
        let number = who.trim().strip_prefix('#').and_then(|digits| digits.parse().ok());
        if let Some(known) = number.and_then(|id| accounts.get(id)).or(accounts.named(who)) {
            return Ok(known.id);
        }
        let wanted = text::folded(who);
        let is_called = |known: &&Account| {
            if wanted.ends_with(&text::mark(known.id)) {
                let marked = text::marked(&known.nickname, known.id);
                return wanted == text::mark(known.id) || wanted == text::folded(&marked);
            }
            wanted == text::folded(&known.nickname)
        };
        let mut found: Vec<_> = accounts.iter().filter(is_called).map(|known| known.id).collect();
        if found.iter().any(|&account| self.shared.is_online(account)) {
            found.retain(|&account| self.shared.is_online(account));
        }
        match found[..] {
            [] => Err(OrderError::Unknown),
            [only] => Ok(only),
            _ => Err(OrderError::Ambiguous(found)),
        }
    }

    /// Returns whether the person was here at all.
    fn expel(&mut self, account: AccountId, why: Refusal) -> bool {
        tracing::info!("{:?} is sent away: {why:?}", self.shared.nickname(account));
        let table = self.shared.whereabouts.get(&account).copied();
        if let Some(table) = table {
            self.at_table(table, |table, shared| table.remove(account, shared));
        }
        let connection = self.shared.online.get(&account).map(|presence| presence.connection);
        if let Some(connection) = connection {
            self.dismiss(connection, why);
        }
        table.is_some() || connection.is_some()
    }
}
