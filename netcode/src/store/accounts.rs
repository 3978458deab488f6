//! `accounts.json`, and its spare.

use std::borrow::Borrow;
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

/// One account a line, which is both compact and easy to search. Returns their bytes.
pub(super) fn save(
    folder: &Path,
    settled: u64,
    ledger_lacks: u64,
    accounts: impl IntoIterator<Item = impl Borrow<Account>>,
) -> Result<u64, StoreError> {
    let mut bytes = 0;
    files::replace(&folder.join(FILE), |out| {
        let mut out = Summing::new(out);
        write!(out, r#"{{"program":"{}","version":{VERSION},"settled":{settled},"#, text::PROGRAM)?;
        write!(out, r#""ledger_lacks":{ledger_lacks},"accounts":["#)?;
        for (index, account) in accounts.into_iter().enumerate() {
            out.write_all(if index == 0 { b"\n" } else { b",\n" })?;
            let line = serde_json::to_vec(account.borrow())?;
            out.write_all(&line)?;
            bytes += line.len() as u64;
        }
        out.write_all(b"\n],")?;
        out.finish()
    })?;
    Ok(bytes)
}

/// Only a file that matches its checksum takes the spare's place.
pub(super) fn renew_spare(folder: &Path) -> Result<(), StoreError> {
    let path = folder.join(FILE);
    if json::read::<IgnoredAny>(&path, VERSION)?.is_ok_and(|contents| contents.has_checksum) {
        files::copy(&path, &folder.join(SPARE))?;
    }
    Ok(())
}
