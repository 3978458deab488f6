//! Handing an invite or a replay to a window that is already open on the same data folder.
//!
//! Every window holds a shared lock on `handover/windows.lock`. A later launch writes a note beside
//! it, and whoever removes the note acts on it: a window, or after a while the launch itself. So a
//! window that hangs or is closing loses nothing.

use std::fs::{self, File, TryLockError};
use std::io;
use std::path::{Path, PathBuf};
use std::sync::mpsc::{Receiver, RecvTimeoutError, Sender, channel, sync_channel};
use std::time::{Duration, Instant};

use serde::{Deserialize, Serialize};

const FOLDER: &str = "handover";
const LOCK: &str = "windows.lock";
const EXTENSION: &str = "note";
const LOOK_EVERY: Duration = Duration::from_millis(200);
const PATIENCE: Duration = Duration::from_secs(5);
/// A note as old as this was left by a launch that was killed.
const STALE: Duration = Duration::from_secs(30);

#[derive(Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub(crate) enum Note {
    /// An address or an invite, as typed.
    Join(String),
    Replay(PathBuf),
}

/// Returns whether an open window has taken the note. Blocks for some seconds if one is slow to.
pub(crate) fn offer(data_dir: &Path, note: &Note) -> bool {
    let folder = data_dir.join(FOLDER);
    if !has_window(&folder) {
        return false;
    }
    let Ok(path) = write(&folder, note) else { return false };
    let started = Instant::now();
    while path.exists() && has_window(&folder) && started.elapsed() < PATIENCE {
        std::thread::sleep(LOOK_EVERY / 4);
    }
    fs::remove_file(path).is_err_and(|error| error.kind() == io::ErrorKind::NotFound)
}

fn has_window(folder: &Path) -> bool {
    let lock = File::open(folder.join(LOCK));
    lock.is_ok_and(|lock| matches!(lock.try_lock(), Err(TryLockError::WouldBlock)))
}

fn write(folder: &Path, note: &Note) -> io::Result<PathBuf> {
    let draft = folder.join(std::process::id().to_string());
    let path = draft.with_extension(EXTENSION);
    fs::write(&draft, serde_json::to_vec(note)?)?;
    fs::rename(draft, &path)?;
    Ok(path)
}

/// A window's end of it. Launches see the window until this is dropped.
pub(crate) struct Inbox {
    seen: Receiver<PathBuf>,
    _stop: Sender<()>,
    _lock: File,
}

impl Inbox {
    /// `wake` is called from another thread, and only while a note waits.
    pub(crate) fn open(data_dir: &Path, wake: impl Fn() + Send + 'static) -> io::Result<Inbox> {
        let folder = data_dir.join(FOLDER);
        fs::create_dir_all(&folder)?;
        let lock = File::options().read(true).append(true).create(true).open(folder.join(LOCK))?;
        lock.lock_shared()?;
        let (stop, stopping) = channel();
        let (found, seen) = sync_channel(1);
        std::thread::Builder::new().name("handover".to_owned()).spawn(move || {
            while stopping.recv_timeout(LOOK_EVERY) == Err(RecvTimeoutError::Timeout) {
                if let Some(path) = waiting_note(&folder) {
                    let _ = found.try_send(path);
                    wake();
                }
            }
        })?;
        Ok(Inbox { seen, _stop: stop, _lock: lock })
    }

    /// The caller must act on it, since its launch now ends.
    pub(crate) fn take(&self) -> Option<Note> {
        let path = self.seen.try_recv().ok()?;
        // A note that only a newer version can read is left to that version.
        let note = serde_json::from_slice(&fs::read(&path).ok()?).ok()?;
        fs::remove_file(path).ok()?;
        Some(note)
    }
}

fn waiting_note(folder: &Path) -> Option<PathBuf> {
    let mut paths = fs::read_dir(folder).ok()?.flatten().map(|file| file.path());
    let path = paths.find(|path| path.extension().is_some_and(|it| it == EXTENSION))?;
    let written = fs::metadata(&path).ok()?.modified().ok()?;
    let age = written.elapsed().unwrap_or_else(|ahead| ahead.duration());
    if age > STALE {
        let _ = fs::remove_file(path);
        return None;
    }
    Some(path)
}
