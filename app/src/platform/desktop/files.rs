//! The disk.

use std::fs::{self, File};
use std::io::{self, Read};
use std::path::{Path, PathBuf};
use std::time::SystemTime;

use paiyou_netcode::store::{self, At, Damage, Flaw, StoreError};
use serde::Serialize;
use serde::de::DeserializeOwned;

/// Keeps a folder from other windows until it is dropped.
pub(crate) struct Lock(#[allow(dead_code, reason = "holding it is its use")] File);

pub(crate) fn lock(folder: &Path) -> Result<Lock, StoreError> {
    store::lock(folder).map(Lock)
}

pub(crate) fn is_file(path: &Path) -> bool {
    path.is_file()
}

pub(crate) fn read(path: &Path) -> io::Result<Vec<u8>> {
    fs::read(path)
}

/// For a file that someone brings. `None` if it is larger than `most_bytes`.
pub(crate) fn read_at_most(path: &Path, most_bytes: u64) -> io::Result<Option<Vec<u8>>> {
    let mut bytes = Vec::new();
    File::open(path)?.take(most_bytes + 1).read_to_end(&mut bytes)?;
    Ok((bytes.len() as u64 <= most_bytes).then_some(bytes))
}

// These six are the store's, and documented there. They pass through here so that nothing else
// in the program names the disk.

pub(crate) fn read_sound<T: DeserializeOwned>(
    path: &Path,
    version: u32,
) -> Result<Result<T, Flaw>, StoreError> {
    store::read_sound(path, version)
}

pub(crate) fn read_with_spare<T: DeserializeOwned>(
    paths: [&Path; 2],
    version: u32,
    check: impl Fn(&T) -> Result<(), Flaw>,
    report: &mut Vec<Damage>,
) -> Result<Option<T>, StoreError> {
    store::read_with_spare(paths, version, check, report)
}

pub(crate) fn keep_copy(damage: &mut Damage) -> Result<(), StoreError> {
    store::keep_copy(damage)
}

pub(crate) fn save(
    path: &Path,
    version: impl Into<Option<u32>>,
    value: &impl Serialize,
) -> Result<(), StoreError> {
    store::save(path, version, value)
}

pub(crate) fn save_checked(
    path: &Path,
    version: u32,
    value: &impl Serialize,
) -> Result<(), StoreError> {
    store::save_checked(path, version, value)
}

pub(crate) fn save_bytes(path: &Path, bytes: &[u8]) -> Result<(), StoreError> {
    store::save_bytes(path, bytes)
}

/// A file that is not there needs no removing.
pub(crate) fn remove(path: &Path) -> Result<(), StoreError> {
    match fs::remove_file(path) {
        Err(error) if error.kind() == io::ErrorKind::NotFound => Ok(()),
        result => result.at(path),
    }
}

/// In order. A folder that cannot be read holds nothing.
pub(crate) fn names_in(folder: &Path) -> Vec<String> {
    let entries = fs::read_dir(folder).into_iter().flatten().flatten();
    let mut names: Vec<_> = entries.filter_map(|it| it.file_name().into_string().ok()).collect();
    names.sort();
    names
}

pub(crate) fn modified(path: &Path) -> Option<SystemTime> {
    fs::metadata(path).ok()?.modified().ok()
}

/// For a profile that cannot be stored where it should be.
pub(crate) fn temporary_folder() -> PathBuf {
    std::env::temp_dir().join(format!("paiyou-{}", std::process::id()))
}
