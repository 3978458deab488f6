//! Versioned JSON files: read however an editor saved them, written by rename, and never
//! overwritten when they cannot be read.

use std::borrow::Cow;
use std::fs::{self, File, OpenOptions};
use std::io::{self, BufWriter, Write};
use std::path::{Path, PathBuf};

use atomic_write_file::AtomicWriteFile;
use encoding_rs::{Encoding, GB18030, UTF_16BE, UTF_16LE};
use serde::de::DeserializeOwned;
use serde::{Deserialize, Serialize};

use super::{At, SetAside, StoreError};
use crate::limits;

/// Text from UTF-8 or UTF-16, with or without a mark, or else from Notepad's "ANSI" in China.
pub fn decode_text(bytes: &[u8]) -> Cow<'_, str> {
    let encoding = match (Encoding::for_bom(bytes), bytes) {
        (Some((encoding, _)), _) => encoding,
        (None, [1..=127, 0, ..]) => UTF_16LE,
        (None, [0, 1..=127, ..]) => UTF_16BE,
        (None, _) => match str::from_utf8(bytes) {
            Ok(text) => return text.into(),
            // UTF-8 that is cut inside its last character is still UTF-8.
            Err(error) if error.error_len().is_none() => encoding_rs::UTF_8,
            Err(_) => GB18030,
        },
    };
    encoding.decode_with_bom_removal(bytes).0
}

#[derive(Deserialize)]
struct Versioned {
    version: Option<u32>,
}

/// In every file. A few Chinese names are valid UTF-8 even in GB18030; this word is not, so a file
/// that holds it cannot be mistaken.
pub(super) const PROGRAM: &str = "牌友";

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
    let found = serde_json::from_str::<Versioned>(text)?.version;
    if found.is_some_and(|found| found > version) {
        Ok(None)
    } else {
        serde_json::from_str(text).map(Some)
    }
}

#[derive(Debug, PartialEq)]
pub enum Loaded<T> {
    Absent,
    Found(T),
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

pub(super) fn read_bounded(path: &Path) -> Result<Option<Vec<u8>>, StoreError> {
    match fs::metadata(path) {
        Err(error) if error.kind() == io::ErrorKind::NotFound => Ok(None),
        Ok(found) if found.len() > limits::STORED_FILE_BYTES => {
            Err(io::ErrorKind::FileTooLarge.into()).at(path)
        }
        _ => fs::read(path).map(Some).at(path),
    }
}

/// `None` if there is no such file. The inner error says how it is damaged.
pub(super) fn read<T: DeserializeOwned>(
    path: &Path,
    version: u32,
) -> Result<Option<Result<T, String>>, StoreError> {
    let Some(bytes) = read_bounded(path)? else { return Ok(None) };
    match parse(&decode_text(&bytes), version) {
        Ok(Some(value)) => Ok(Some(Ok(value))),
        Ok(None) => Err(StoreError::Newer(path.to_owned())),
        Err(error) => Ok(Some(Err(crate::text::clipped(&error.to_string(), 200)))),
    }
}

pub fn load<T: DeserializeOwned>(path: &Path, version: u32) -> Result<Loaded<T>, StoreError> {
    match read(path, version)? {
        None => Ok(Loaded::Absent),
        Some(Ok(value)) => Ok(Loaded::Found(value)),
        Some(Err(cause)) => set_aside(path, &cause).map(Loaded::Damaged),
    }
}

fn unused_name(path: &Path) -> PathBuf {
    let name = |number: u32| path.with_added_extension(format!("damaged-{number}"));
    (1..u32::MAX).map(name).find(|name| !name.exists()).unwrap_or_else(|| name(0))
}

pub(super) fn set_aside(path: &Path, cause: &str) -> Result<SetAside, StoreError> {
    let kept_as = unused_name(path);
    fs::rename(path, &kept_as).at(path)?;
    Ok(SetAside { kept_as, cause: cause.to_owned() })
}

/// For a file whose good part stays in use.
pub(super) fn copy_aside(path: &Path, cause: &str) -> Result<SetAside, StoreError> {
    let kept_as = unused_name(path);
    fs::copy(path, &kept_as).at(path)?;
    Ok(SetAside { kept_as, cause: cause.to_owned() })
}

/// `value` must be a struct. `version` is added to it, unless that is `None` as it has its own.
pub fn save<T: Serialize>(
    path: &Path,
    version: impl Into<Option<u32>>,
    value: &T,
) -> Result<(), StoreError> {
    replace(path, |out| {
        serde_json::to_writer_pretty(
            &mut *out,
            &Marked { program: PROGRAM, version: version.into(), value },
        )?;
        out.write_all(b"\n")
    })
}

pub fn save_bytes(path: &Path, bytes: &[u8]) -> Result<(), StoreError> {
    replace(path, |out| out.write_all(bytes))
}

/// Writes a file whole or not at all, readable by its owner alone.
pub(super) fn replace(
    path: &Path,
    write: impl FnOnce(&mut BufWriter<&mut AtomicWriteFile>) -> io::Result<()>,
) -> Result<(), StoreError> {
    let mut file = replacement(path)?;
    let mut out = BufWriter::with_capacity(1 << 16, &mut file);
    write(&mut out).and_then(|()| out.flush()).at(path)?;
    drop(out);
    file.commit().at(path)
}

/// A file that takes the place of `path` when it is committed.
pub(super) fn replacement(path: &Path) -> Result<AtomicWriteFile, StoreError> {
    fs::create_dir_all(path.parent().unwrap_or(path)).at(path)?;
    let mut options = AtomicWriteFile::options();
    #[cfg(unix)]
    {
        use atomic_write_file::unix::OpenOptionsExt as _;
        use std::os::unix::fs::OpenOptionsExt as _;
        options.preserve_mode(false).mode(0o600);
    }
    options.read(false).open(path).at(path)
}

pub(super) fn open_for_update(path: &Path) -> Result<File, StoreError> {
    let mut options = OpenOptions::new();
    #[cfg(unix)]
    std::os::unix::fs::OpenOptionsExt::mode(&mut options, 0o600);
    options.read(true).write(true).create(true).truncate(false).open(path).at(path)
}

/// Claims a folder for as long as the file is kept, or the process lives.
pub fn lock(folder: &Path) -> Result<File, StoreError> {
    fs::create_dir_all(folder).at(folder)?;
    let path = folder.join("lock");
    let file = open_for_update(&path)?;
    match file.try_lock() {
        Ok(()) => Ok(file),
        Err(fs::TryLockError::WouldBlock) => Err(StoreError::InUse(folder.to_owned())),
        Err(fs::TryLockError::Error(error)) => Err(error).at(&path),
    }
}
