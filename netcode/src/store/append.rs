//! A file that is only added to, and that can be synced while more is added.

use std::fs::File;
use std::io::{self, Seek, SeekFrom, Write};
use std::path::{Path, PathBuf};
use std::sync::Arc;

use super::error::{At, StoreError};
use super::files;

pub(super) struct AppendFile {
    path: PathBuf,
    file: File,
    /// A handle of its own, since Windows lets a handle do one thing at a time.
    for_syncs: Arc<File>,
    synced_length: u64,
    /// The rest of the file. A system may drop what it fails to sync, and then sync the gap without
    /// complaint, so these bytes are written again after a failure.
    unsynced: Vec<u8>,
    is_in_doubt: bool,
    /// A power cut could undo the file's making or renaming, until its folder has been synced.
    is_name_synced: bool,
}

/// A sync of all that a file held when it was begun. One at a time is begun.
pub(super) struct PendingSync {
    path: PathBuf,
    file: Arc<File>,
    length: u64,
    is_name_synced: bool,
}

/// Shows that a file is on disk up to this length.
pub(super) struct Synced(u64);

impl PendingSync {
    pub(super) fn wait(self) -> Result<Synced, StoreError> {
        self.file.sync_data().at(&self.path)?;
        if !self.is_name_synced {
            files::sync_name(&self.path)?;
        }
        Ok(Synced(self.length))
    }
}

fn write_at(mut file: &File, position: u64, bytes: &[u8]) -> io::Result<()> {
    file.seek(SeekFrom::Start(position))?;
    file.write_all(bytes)
}

impl AppendFile {
    /// `unsynced` is what the file ends in, and may not have on disk yet.
    pub(super) fn open(path: &Path, unsynced: Vec<u8>) -> Result<AppendFile, StoreError> {
        let file = files::open_for_update(path)?;
        let length = file.metadata().at(path)?.len();
        Ok(AppendFile {
            path: path.to_owned(),
            file,
            for_syncs: Arc::new(files::open_for_update(path)?),
            synced_length: length.saturating_sub(unsynced.len() as u64),
            unsynced,
            is_in_doubt: false,
            is_name_synced: false,
        })
    }

    pub(super) fn length(&self) -> u64 {
        self.synced_length + self.unsynced.len() as u64
    }

    /// On failure the file is as it was.
    pub(super) fn append(&mut self, bytes: &[u8]) -> Result<(), StoreError> {
        if let Err(error) = write_at(&self.file, self.length(), bytes) {
            self.file.set_len(self.length()).at(&self.path)?;
            return Err(error).at(&self.path);
        }
        self.unsynced.extend_from_slice(bytes);
        Ok(())
    }

    /// Takes back all that has been added since the file had this length.
    pub(super) fn cut_to(&mut self, length: u64) {
        self.synced_length = self.synced_length.min(length);
        self.unsynced.truncate((length - self.synced_length) as usize);
        // Even if this fails, the next append starts at the right place.
        let _ = self.file.set_len(length);
    }

    pub(super) fn begin_sync(&mut self) -> Result<PendingSync, StoreError> {
        if self.is_in_doubt {
            write_at(&self.file, self.synced_length, &self.unsynced).at(&self.path)?;
        }
        self.is_in_doubt = true;
        Ok(PendingSync {
            path: self.path.clone(),
            file: self.for_syncs.clone(),
            length: self.length(),
            is_name_synced: self.is_name_synced,
        })
    }

    pub(super) fn finish_sync(&mut self, Synced(length): Synced) {
        self.unsynced.drain(..(length - self.synced_length) as usize);
        self.synced_length = length;
        self.is_in_doubt = false;
        self.is_name_synced = true;
    }

    pub(super) fn sync(&mut self) -> Result<(), StoreError> {
        let synced = self.begin_sync()?.wait()?;
        self.finish_sync(synced);
        Ok(())
    }
}

#[cfg(test)]
mod tests {
    use std::fs;

    use super::*;

    #[test]
    fn what_a_failed_sync_has_dropped_is_written_again() {
        let folder = tempfile::tempdir().unwrap();
        let path = folder.path().join("file");
        let mut file = AppendFile::open(&path, Vec::new()).unwrap();
        file.append(b"one ").unwrap();
        let first = file.begin_sync().unwrap();
        file.append(b"two ").unwrap();
        file.finish_sync(first.wait().unwrap());

        drop(file.begin_sync().unwrap());
        fs::write(&path, b"one \0\0\0\0").unwrap();
        file.append(b"three").unwrap();
        file.sync().unwrap();
        assert_eq!(fs::read(&path).unwrap(), b"one two three");
    }

    #[test]
    fn a_cut_takes_back_synced_and_unsynced_bytes_alike() {
        let folder = tempfile::tempdir().unwrap();
        let path = folder.path().join("file");
        let mut file = AppendFile::open(&path, Vec::new()).unwrap();
        file.append(b"kept synced").unwrap();
        file.sync().unwrap();
        file.append(b" unsynced").unwrap();
        file.cut_to(4);
        file.append(b" new").unwrap();
        file.sync().unwrap();
        assert_eq!(fs::read(&path).unwrap(), b"kept new");
    }
}
