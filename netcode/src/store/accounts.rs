//! `accounts.json`, and its spare.

use std::io::Write;
use std::path::Path;

use serde::Deserialize;
use serde::de::IgnoredAny;

use super::checksum::Summing;
use super::damage::Damage;
use super::error::StoreError;
use super::json::{self, Contents};
use super::{files, text};
use crate::host::Account;

pub(super) const FILE: &str = "accounts.json";
/// As the host last started or stopped.
pub(super) const SPARE: &str = "accounts.earlier.json";
const VERSION: u32 = 1;

#[derive(Default, Deserialize)]
pub(super) struct AccountsFile {
    pub(super) settled: u64,
    /// How many lines the ledger is known to lack, so that their loss is told once.
    #[serde(default)]
    pub(super) ledger_lacks: u64,
    pub(super) accounts: Vec<Account>,
}

pub(super) fn read(
    folder: &Path,
    report: &mut Vec<Damage>,
) -> Result<Option<Contents<AccountsFile>>, StoreError> {
    json::read_either([&folder.join(FILE), &folder.join(SPARE)], VERSION, |_| Ok(()), report)
}

/// One account a line, which is both compact and easy to search.
pub(super) fn save<'a>(
    folder: &Path,
    settled: u64,
    ledger_lacks: u64,
    accounts: impl Iterator<Item = &'a Account>,
) -> Result<(), StoreError> {
    files::replace(&folder.join(FILE), |out| {
        let mut out = Summing::new(out);
        write!(out, r#"{{"program":"{}","version":{VERSION},"settled":{settled},"#, text::PROGRAM)?;
        write!(out, r#""ledger_lacks":{ledger_lacks},"accounts":["#)?;
        for (index, account) in accounts.enumerate() {
            out.write_all(if index == 0 { b"\n" } else { b",\n" })?;
            out.write_all(&serde_json::to_vec(account)?)?;
        }
        out.write_all(b"\n],")?;
        out.finish()
    })
}

/// Only a file that matches its checksum takes the spare's place.
pub(super) fn renew_spare(folder: &Path) -> Result<(), StoreError> {
    let path = folder.join(FILE);
    if json::read::<IgnoredAny>(&path, VERSION)?.is_ok_and(|contents| contents.has_checksum) {
        files::copy(&path, &folder.join(SPARE))?;
    }
    Ok(())
}
