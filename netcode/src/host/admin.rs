//! What the person who runs the host can do and see.

use serde::{Deserialize, Serialize};

use super::{Account, Host};
use crate::protocol::{AccountId, Refusal};
use crate::{Hash, Millis, text};

/// `who` is an account's name, a nickname that only one account has, or `#` and an account's number.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Order {
    Kick {
        who: String,
    },
    Ban {
        who: String,
    },
    Unban {
        who: String,
    },
    /// The secret is salted by the account's name, so here `who` must be that.
    ResetPassword {
        who: String,
        secret: Hash,
    },
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, thiserror::Error)]
#[serde(rename_all = "kebab-case")]
pub enum OrderError {
    #[error("there is no such account")]
    Unknown,
    #[error("several accounts have that nickname")]
    Ambiguous(Vec<AccountId>),
    #[error("that person is not here")]
    Absent,
}

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Summary {
    pub online: usize,
    /// The games that have a table.
    pub games: Vec<String>,
    /// Whether the disk is refusing writes.
    pub stalled: bool,
}

impl Host {
    pub fn obey(&mut self, now: Millis, order: &Order) -> Result<(), OrderError> {
        self.hall.now = now.max(self.hall.now);
        match order {
            Order::Kick { who } => {
                let account = self.resolve(who)?;
                self.expel(account, Refusal::Kicked).then_some(()).ok_or(OrderError::Absent)?;
            }
            Order::Ban { who } => {
                let account = self.resolve(who)?;
                self.hall.amend(account, |known, _| known.banned = true);
                self.expel(account, Refusal::Banned);
            }
            Order::Unban { who } => {
                let account = self.resolve(who)?;
                self.hall.amend(account, |known, _| known.banned = false);
            }
            Order::ResetPassword { who, secret } => {
                let account = self.hall.accounts.named(who).ok_or(OrderError::Unknown)?.id;
                self.hall.amend(account, |known, rng| {
                    known.set_password(secret, rng);
                    known.revoke_all_but(None);
                });
                if let Some(connection) = self.hall.online.get(&account).map(|it| it.connection) {
                    self.dismiss(connection, Refusal::LoginExpired);
                }
            }
        }
        Ok(())
    }

    pub fn summary(&self) -> Summary {
        let engines = self.hall.config.catalog.engines().iter();
        let played = engines.filter(|it| self.tables.values().any(|table| table.game() == it.id));
        Summary {
            online: self.hall.online.len(),
            games: played.map(|engine| engine.id.to_owned()).collect(),
            stalled: self.hall.outbox.is_stalled(),
        }
    }

    fn resolve(&self, who: &str) -> Result<AccountId, OrderError> {
        let accounts = &self.hall.accounts;
        let number = who.trim().strip_prefix('#').and_then(|digits| digits.parse().ok());
        if let Some(known) = number.and_then(|id| accounts.get(id)).or(accounts.named(who)) {
            return Ok(known.id);
        }
        let wanted = text::folded(who);
        let is_called = |known: &&Account| text::folded(&known.nickname) == wanted;
        let mut found: Vec<_> = accounts.iter().filter(is_called).map(|known| known.id).collect();
        if found.iter().any(|&account| self.hall.is_online(account)) {
            found.retain(|&account| self.hall.is_online(account));
        }
        match found[..] {
            [] => Err(OrderError::Unknown),
            [only] => Ok(only),
            _ => Err(OrderError::Ambiguous(found)),
        }
    }

    /// Returns whether the person was here at all.
    fn expel(&mut self, account: AccountId, why: Refusal) -> bool {
        tracing::info!("{:?} is sent away: {why:?}", self.hall.nickname(account));
        let table = self.hall.whereabouts.get(&account).copied();
        table.and_then(|table| self.at_table(table, |table, hall| table.remove(account, hall)));
        let connection = self.hall.online.get(&account).map(|presence| presence.connection);
        if let Some(connection) = connection {
            self.dismiss(connection, why);
        }
        table.is_some() || connection.is_some()
    }
}
