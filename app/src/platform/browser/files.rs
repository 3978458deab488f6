//! Files, kept in the browser's local storage under their paths.
//!
//! The storage writes a value whole or not at all, and nobody edits it, so no checksums are kept.

use std::cell::RefCell;
use std::collections::BTreeSet;
use std::io;
use std::path::{Path, PathBuf};
use std::time::SystemTime;

use data_encoding::BASE64;
use paiyou_netcode::store::{self, At, Consequence, Damage, Flaw, StoreError};
use serde::Serialize;
use serde::de::DeserializeOwned;
use wasm_bindgen::prelude::*;

/// Starts a value that is not text.
const BINARY: &str = "base64:";

#[wasm_bindgen(raw_module = "./files.js")]
extern "C" {
    fn stored(key: &str) -> Option<String>;
    #[wasm_bindgen(js_name = store)]
    fn try_to_store(key: &str, value: &str) -> bool;
    fn forget(key: &str);
    #[wasm_bindgen(js_name = storedKeys)]
    fn stored_keys() -> Vec<String>;
}

thread_local! {
    /// The file that the player last chose, which may be far larger than the storage.
    static BROUGHT: RefCell<Option<(PathBuf, Vec<u8>)>> = const { RefCell::new(None) };
}

/// Returns the path under which it can be read, until another is brought.
pub(super) fn bring(name: &str, bytes: Vec<u8>) -> PathBuf {
    let path = Path::new("chosen").join(name);
    BROUGHT.set(Some((path.clone(), bytes)));
    path
}

/// A tab that finds the storage changed by another loads itself again, so none is locked out.
pub(crate) struct Lock;

pub(crate) fn lock(_folder: &Path) -> Result<Lock, StoreError> {
    Ok(Lock)
}

pub(crate) fn is_file(path: &Path) -> bool {
    stored(&path.to_string_lossy()).is_some()
}

pub(crate) fn read(path: &Path) -> io::Result<Vec<u8>> {
    if let Some((_, bytes)) = BROUGHT.with_borrow(|it| it.clone()).filter(|(at, _)| at == path) {
        return Ok(bytes);
    }
    let value = stored(&path.to_string_lossy()).ok_or(io::ErrorKind::NotFound)?;
    match value.strip_prefix(BINARY) {
        Some(digits) => BASE64.decode(digits.as_bytes()).map_err(io::Error::other),
        None => Ok(value.into_bytes()),
    }
}

/// For a file that someone brings. `None` if it is larger than `most_bytes`.
pub(crate) fn read_at_most(path: &Path, most_bytes: u64) -> io::Result<Option<Vec<u8>>> {
    Ok(Some(read(path)?).filter(|bytes| bytes.len() as u64 <= most_bytes))
}

pub(crate) fn read_sound<T: DeserializeOwned>(
    path: &Path,
    version: u32,
) -> Result<Result<T, Flaw>, StoreError> {
    let Some(text) = stored(&path.to_string_lossy()) else { return Ok(Err(Flaw::Missing)) };
    let parsed = store::parse(&text, version).map_err(|error| Flaw::Malformed(error.to_string()));
    parsed.transpose().ok_or_else(|| StoreError::Newer(path.to_owned()))
}

pub(crate) fn read_with_spare<T: DeserializeOwned>(
    [path, spare]: [&Path; 2],
    version: u32,
    check: impl Fn(&T) -> Result<(), Flaw>,
    report: &mut Vec<Damage>,
) -> Result<Option<T>, StoreError> {
    let flaw = match read_sound(path, version)?.and_then(|it| check(&it).map(|()| it)) {
        Ok(value) => return Ok(Some(value)),
        Err(flaw) => flaw,
    };
    let value = read_sound(spare, version)?.ok();
    if value.is_some() {
        report.push(Damage::new(path, flaw, Consequence::SpareUsed));
    } else if flaw != Flaw::Missing {
        report.push(Damage::new(path, flaw, Consequence::Lost));
    }
    Ok(value)
}

pub(crate) fn keep_copy(damage: &mut Damage) -> Result<(), StoreError> {
    let Ok(bytes) = read(&damage.path) else { return Ok(()) };
    save_bytes(damage.kept_as.insert(damage.path.with_added_extension("damaged")), &bytes)
}

pub(crate) fn save(
    path: &Path,
    version: impl Into<Option<u32>>,
    value: &impl Serialize,
) -> Result<(), StoreError> {
    let mut json = serde_json::to_value(value).map_err(io::Error::from).at(path)?;
    if let Some((members, version)) = json.as_object_mut().zip(version.into()) {
        members.insert("version".to_owned(), version.into());
    }
    save_text(path, &json.to_string())
}

pub(crate) use save as save_checked;

pub(crate) fn save_bytes(path: &Path, bytes: &[u8]) -> Result<(), StoreError> {
    save_text(path, &format!("{BINARY}{}", BASE64.encode(bytes)))
}

fn save_text(path: &Path, text: &str) -> Result<(), StoreError> {
    let has_room = try_to_store(&path.to_string_lossy(), text);
    has_room.then_some(()).ok_or(io::ErrorKind::StorageFull.into()).at(path)
}

pub(crate) fn remove(path: &Path) -> Result<(), StoreError> {
    forget(&path.to_string_lossy());
    Ok(())
}

/// In order.
pub(crate) fn names_in(folder: &Path) -> Vec<String> {
    let inside = format!("{}/", folder.display());
    let name_of = |key: &String| Some(key.strip_prefix(&inside)?.split('/').next()?.to_owned());
    stored_keys().iter().filter_map(name_of).collect::<BTreeSet<_>>().into_iter().collect()
}

/// The storage keeps no times, and a browser has one profile, so none are compared.
pub(crate) fn modified(path: &Path) -> Option<SystemTime> {
    is_file(path).then_some(SystemTime::UNIX_EPOCH)
}

/// For a profile that cannot be stored where it should be.
pub(crate) fn temporary_folder() -> PathBuf {
    PathBuf::from("temporary")
}
