//! Reading, replacing and keeping whole files.

use std::fs::{self, File, OpenOptions};
use std::io::{self, BufWriter, Write};
use std::path::{Path, PathBuf};
use std::time::Duration;

use tempfile::NamedTempFile;

use super::damage::Damage;
use super::error::{At, StoreError};
use crate::limits;

/// A folder that has it has been a room's.
pub(super) const KEY_FILE: &str = "key.json";

/// Between tries at a file that another program holds. They add up to about a second.
const PAUSES_MS: [u64; 7] = [5, 15, 30, 70, 130, 250, 500];

/// A virus scanner or an indexer opens each new file for a moment. Windows then answers "access
/// denied" or "sharing violation".
fn is_held(error: &io::Error) -> bool {
    cfg!(windows) && matches!(error.raw_os_error(), Some(5 | 32))
}

fn retry_while<T>(
    is_passing: impl Fn(&io::Error) -> bool,
    mut attempt: impl FnMut() -> io::Result<T>,
) -> io::Result<T> {
    for pause_ms in PAUSES_MS {
        match attempt() {
            Err(error) if is_passing(&error) => std::thread::sleep(Duration::from_millis(pause_ms)),
            result => return result,
        }
    }
    attempt()
}

/// `None` if there is no such file.
pub(super) fn read(path: &Path) -> Result<Option<Vec<u8>>, StoreError> {
    match fs::metadata(path) {
        Err(error) if error.kind() == io::ErrorKind::NotFound => Ok(None),
        Ok(found) if found.len() > limits::STORED_FILE_BYTES => {
            Err(io::ErrorKind::FileTooLarge.into()).at(path)
        }
        _ => retry_while(is_held, || fs::read(path)).map(Some).at(path),
    }
}

fn unused_name(path: &Path) -> PathBuf {
    let name = |number: u32| path.with_added_extension(format!("damaged-{number}"));
    (1..u32::MAX).map(name).find(|name| !name.exists()).unwrap_or_else(|| name(0))
}

/// Returns the file's new name.
pub(super) fn move_aside(path: &Path) -> Result<PathBuf, StoreError> {
    let kept_as = unused_name(path);
    retry_while(is_held, || fs::rename(path, &kept_as)).at(path)?;
    Ok(kept_as)
}

/// Copies a damaged file to `NAME.damaged-N`. Call it before anything takes the file's place.
pub fn keep_copy(damage: &mut Damage) -> Result<(), StoreError> {
    if damage.path.exists() {
        let kept_as = unused_name(&damage.path);
        copy(&damage.path, &kept_as)?;
        damage.kept_as = Some(kept_as);
    }
    Ok(())
}

pub(super) fn copy(from: &Path, to: &Path) -> Result<(), StoreError> {
    let mut source = retry_while(is_held, || File::open(from)).at(from)?;
    replace(to, |out| io::copy(&mut source, out).map(drop))
}

/// Writes a file whole or not at all, readable by its owner alone.
pub fn save_bytes(path: &Path, bytes: &[u8]) -> Result<(), StoreError> {
    replace(path, |out| out.write_all(bytes))
}

pub(super) fn replace(
    path: &Path,
    write: impl FnOnce(&mut BufWriter<&mut File>) -> io::Result<()>,
) -> Result<(), StoreError> {
    let mut draft = Draft::of(path)?;
    let mut out = BufWriter::with_capacity(1 << 16, draft.file());
    write(&mut out).at(path)?;
    out.flush().at(path)?;
    drop(out);
    draft.commit()
}

/// A file that takes another's place when it is committed, and is deleted if it is not.
pub(super) struct Draft {
    file: NamedTempFile,
    path: PathBuf,
}

fn folder_of(path: &Path) -> &Path {
    path.parent().filter(|folder| !folder.as_os_str().is_empty()).unwrap_or(Path::new("."))
}

impl Draft {
    pub(super) fn of(path: &Path) -> Result<Draft, StoreError> {
        fs::create_dir_all(folder_of(path)).at(path)?;
        let prefix = format!(".{}.", path.file_name().unwrap_or_default().to_string_lossy());
        let create = |name: &Path| for_owner().create_new(true).open(name);
        let file = tempfile::Builder::new().prefix(&prefix).make_in(folder_of(path), create);
        Ok(Draft { file: file.at(path)?, path: path.to_owned() })
    }

    pub(super) fn file(&mut self) -> &mut File {
        self.file.as_file_mut()
    }

    pub(super) fn commit(self) -> Result<(), StoreError> {
        let path = self.path.clone();
        self.file.as_file().sync_all().at(&path)?;
        self.rename()?;
        sync_name(&path)
    }

    /// Takes the other file's place, and waits for no disk.
    pub(super) fn rename(self) -> Result<(), StoreError> {
        let mut name = self.file.into_temp_path();
        retry_while(is_held, || fs::rename(&name, &self.path)).at(&self.path)?;
        name.disable_cleanup(true);
        Ok(())
    }
}

/// Or a power cut could undo the file's making or renaming. Windows has no such call.
pub(super) fn sync_name(path: &Path) -> Result<(), StoreError> {
    if cfg!(unix) {
        File::open(folder_of(path)).and_then(|folder| folder.sync_all()).at(path)?;
    }
    Ok(())
}

/// A program that is killed while it replaces one of these files leaves its draft behind.
pub(super) fn sweep_drafts(folder: &Path, names: &[&str]) {
    for file in fs::read_dir(folder).into_iter().flatten().flatten() {
        let found = file.file_name().to_string_lossy().into_owned();
        if names.iter().any(|name| found.starts_with(&format!(".{name}."))) {
            let _ = fs::remove_file(file.path());
        }
    }
}

fn for_owner() -> OpenOptions {
    let mut options = OpenOptions::new();
    #[cfg(unix)]
    std::os::unix::fs::OpenOptionsExt::mode(&mut options, 0o600);
    options.read(true).write(true);
    options
}

pub(super) fn open_for_update(path: &Path) -> Result<File, StoreError> {
    retry_while(is_held, || for_owner().create(true).truncate(false).open(path)).at(path)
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

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn only_a_passing_error_is_tried_again() {
        for (code, expected) in [(32, Some(3)), (2, None)] {
            let mut attempts = 0;
            let attempt = || {
                attempts += 1;
                if attempts < 3 { Err(io::Error::from_raw_os_error(code)) } else { Ok(attempts) }
            };
            let result = retry_while(|error| error.raw_os_error() == Some(32), attempt);
            assert_eq!(result.ok(), expected);
        }
    }

    #[test]
    fn a_failed_save_leaves_no_draft() {
        let folder = tempfile::tempdir().unwrap();
        let path = folder.path().join("taken");
        fs::create_dir(&path).unwrap();
        assert!(save_bytes(&path, b"text").is_err());
        assert_eq!(fs::read_dir(folder.path()).unwrap().count(), 1);
    }
}
