//! Versioned JSON files: read strictly, written by rename, and never overwritten unread.

use std::io::{self, Write};
use std::path::Path;

use serde::de::{DeserializeOwned, IgnoredAny};
use serde::{Deserialize, Serialize};

use super::checksum::{self, Verdict};
use super::damage::{Consequence, Damage, Flaw, SetAside};
use super::error::StoreError;
use super::files;
use super::text::{PROGRAM, read_text};
use crate::text::clipped;

/// The keys that any file may have besides its own.
const COMMON_KEYS: [&str; 3] = ["program", "version", "checksum"];

#[derive(Deserialize)]
struct Versioned {
    version: Option<u32>,
}

#[derive(Serialize)]
struct Marked<'a, T> {
    program: &'static str,
    #[serde(skip_serializing_if = "Option::is_none")]
    version: Option<u32>,
    #[serde(flatten)]
    value: &'a T,
}

/// `Ok(None)` if the text is from a version after `version`.
pub fn parse<T: DeserializeOwned>(text: &str, version: u32) -> serde_json::Result<Option<T>> {
    if is_newer(text, version)? { Ok(None) } else { serde_json::from_str(text).map(Some) }
}

fn is_newer(text: &str, version: u32) -> serde_json::Result<bool> {
    Ok(serde_json::from_str::<Versioned>(text)?.version.is_some_and(|found| found > version))
}

/// A file that could be read.
pub(super) struct Contents<T> {
    pub(super) value: T,
    pub(super) has_checksum: bool,
    /// The first. In a file whose checksum is right, it is a later version's, and no damage.
    unknown_key: Option<String>,
}

impl<T> Contents<T> {
    fn without_unknown_key(self) -> Result<Contents<T>, Flaw> {
        match self.unknown_key {
            Some(key) => Err(Flaw::UnknownKey(key)),
            None => Ok(self),
        }
    }
}

pub(super) fn read<T: DeserializeOwned>(
    path: &Path,
    version: u32,
) -> Result<Result<Contents<T>, Flaw>, StoreError> {
    let Some(bytes) = files::read(path)? else { return Ok(Err(Flaw::Missing)) };
    let contents = match read_text(&bytes) {
        Ok(text) => contents_of(&text, version),
        Err((flaw, _)) => Err(flaw),
    };
    contents.transpose().ok_or_else(|| StoreError::Newer(path.to_owned()))
}

/// `Ok(None)` if the text is from a version after `version`.
fn contents_of<T: DeserializeOwned>(text: &str, version: u32) -> Result<Option<Contents<T>>, Flaw> {
    match text.trim_start().chars().next() {
        None => return Err(Flaw::Empty),
        Some('{') => {}
        // serde would take a list for a struct, with every setting at its default.
        Some(_) => return Err(Flaw::Malformed("expected `{` at the start".to_owned())),
    }
    let has_checksum = match checksum::verify(text) {
        Verdict::Wrong => return Err(Flaw::Altered),
        verdict => verdict == Verdict::Right,
    };
    let flaw_of = |error: serde_json::Error| {
        if error.is_eof() {
            Flaw::CutShort
        } else {
            Flaw::Malformed(clipped(&error.to_string(), 200))
        }
    };
    if is_newer(text, version).map_err(flaw_of)? {
        return Ok(None);
    }
    let mut unknown_key = None;
    let note_unknown = |key: serde_ignored::Path<'_>| {
        let is_whole_file = matches!(key, serde_ignored::Path::Root);
        let key = key.to_string();
        if !has_checksum && !is_whole_file && !COMMON_KEYS.contains(&key.as_str()) {
            unknown_key.get_or_insert(clipped(&key, 80));
        }
    };
    let mut json = serde_json::Deserializer::from_str(text);
    let value = serde_ignored::deserialize(&mut json, note_unknown).map_err(flaw_of)?;
    Ok(Some(Contents { value, has_checksum, unknown_key }))
}

/// Reads a file, and changes nothing. The inner error says how it is damaged, or that it is missing.
pub fn read_sound<T: DeserializeOwned>(
    path: &Path,
    version: u32,
) -> Result<Result<T, Flaw>, StoreError> {
    Ok(read(path, version)?.and_then(Contents::without_unknown_key).map(|it| it.value))
}

/// Reads a file, or else its spare, and changes nothing. `check` may find more flaws in a value.
///
/// `None` if neither can be read. If both are missing that is not reported, since the caller alone
/// knows whether they should be there.
pub fn read_with_spare<T: DeserializeOwned>(
    [path, spare]: [&Path; 2],
    version: u32,
    check: impl Fn(&T) -> Result<(), Flaw>,
    report: &mut Vec<Damage>,
) -> Result<Option<T>, StoreError> {
    Ok(read_either([path, spare], version, check, report)?.map(|contents| contents.value))
}

pub(super) fn read_either<T: DeserializeOwned>(
    [path, spare]: [&Path; 2],
    version: u32,
    check: impl Fn(&T) -> Result<(), Flaw>,
    report: &mut Vec<Damage>,
) -> Result<Option<Contents<T>>, StoreError> {
    let checked = |contents: Contents<T>| check(&contents.value).map(|()| contents);
    let (flaw, readable) = match read(path, version)?.and_then(checked) {
        Err(flaw) => (flaw, None),
        Ok(contents) => match contents.unknown_key.clone() {
            Some(key) => (Flaw::UnknownKey(key), Some(contents)),
            None => {
                report.extend(damage_to_spare(spare, version)?);
                return Ok(Some(contents));
            }
        },
    };
    let spare_flaw = match read(spare, version)?.and_then(Contents::without_unknown_key) {
        Ok(contents) => {
            report.push(Damage::new(path, flaw, Consequence::SpareUsed));
            return Ok(Some(contents));
        }
        Err(spare_flaw) => spare_flaw,
    };
    let consequence = if readable.is_some() { Consequence::PartUsed } else { Consequence::Lost };
    if flaw != Flaw::Missing || spare_flaw != Flaw::Missing {
        report.push(Damage::new(path, flaw, consequence));
    }
    if spare_flaw != Flaw::Missing {
        report.push(Damage::new(spare, spare_flaw, consequence));
    }
    Ok(readable)
}

/// For the spare of a file that is sound. One that is missing is simply made.
pub(super) fn damage_to_spare(spare: &Path, version: u32) -> Result<Option<Damage>, StoreError> {
    let flaw = read::<IgnoredAny>(spare, version)?.err().filter(|flaw| *flaw != Flaw::Missing);
    Ok(flaw.map(|flaw| Damage::new(spare, flaw, Consequence::Rebuilt)))
}

/// What [`load`] found.
#[derive(Debug, PartialEq)]
pub enum Loaded<T> {
    /// There is no such file.
    Absent,
    /// It is sound.
    Found(T),
    /// It has been moved aside.
    Damaged(SetAside),
}

impl<T> Loaded<T> {
    /// Adds a damaged file to `report`.
    pub fn noting(self, report: &mut Vec<SetAside>) -> Option<T> {
        match self {
            Loaded::Found(value) => return Some(value),
            Loaded::Damaged(aside) => report.push(aside),
            Loaded::Absent => {}
        }
        None
    }
}

/// Reads a file, passing over unknown keys. A damaged one is renamed to `NAME.damaged-N`.
pub fn load<T: DeserializeOwned>(path: &Path, version: u32) -> Result<Loaded<T>, StoreError> {
    set_aside_if_damaged(path, read(path, version)?.map(|contents| contents.value))
}

pub(super) fn set_aside_if_damaged<T>(
    path: &Path,
    found: Result<T, Flaw>,
) -> Result<Loaded<T>, StoreError> {
    match found {
        Ok(value) => Ok(Loaded::Found(value)),
        Err(Flaw::Missing) => Ok(Loaded::Absent),
        Err(flaw) => {
            let kept_as = files::move_aside(path)?;
            Ok(Loaded::Damaged(SetAside { kept_as, cause: flaw.to_string() }))
        }
    }
}

fn pretty<T: Serialize>(version: Option<u32>, value: &T) -> io::Result<String> {
    Ok(serde_json::to_string_pretty(&Marked { program: PROGRAM, version, value })?)
}

/// For a file that people may edit. `value` must be a struct. `version` is added to it, unless that
/// is `None` as it has its own.
pub fn save<T: Serialize>(
    path: &Path,
    version: impl Into<Option<u32>>,
    value: &T,
) -> Result<(), StoreError> {
    files::replace(path, |out| writeln!(out, "{}", pretty(version.into(), value)?))
}

/// As [`save`], with a checksum: for a file that only the program writes.
pub fn save_checked<T: Serialize>(path: &Path, version: u32, value: &T) -> Result<(), StoreError> {
    files::replace(path, |out| checksum::write_checked(out, &pretty(Some(version), value)?))
}
