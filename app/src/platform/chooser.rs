//! The system's own dialogs: for choosing a file, and for an error when there is no window.

use std::cell::RefCell;
use std::path::{Path, PathBuf};
use std::time::{Duration, Instant};

use rfd::FileDialog;

/// On Linux `rfd` reports a missing dialog as a cancelled one. Nobody cancels this fast.
const TOO_FAST_FOR_A_PERSON: Duration = Duration::from_millis(400);

thread_local! {
    /// Knows the window, once there is one.
    static TEMPLATE: RefCell<FileDialog> = RefCell::default();
}

/// From now on a dialog belongs to this window, and cannot hide behind it.
pub(crate) fn set_parent(window: &eframe::CreationContext<'_>) {
    TEMPLATE.set(FileDialog::new().set_parent(window));
}

/// The system has no file dialog: a Linux with neither a desktop portal nor zenity.
pub(crate) struct NoChooser;

/// Is made on the window's thread, and shown on another, since it blocks until the player has chosen.
pub(crate) struct Chooser(FileDialog);

impl Chooser {
    pub(crate) fn new() -> Chooser {
        Chooser(TEMPLATE.with_borrow(FileDialog::clone))
    }

    pub(crate) fn only(self, kind: &str, extensions: &[&str]) -> Chooser {
        Chooser(self.0.add_filter(kind, extensions))
    }

    /// `None` if the player cancelled.
    pub(crate) fn open(self) -> Result<Option<PathBuf>, NoChooser> {
        show(|| self.0.pick_file())
    }

    /// `None` if the player cancelled.
    pub(crate) fn save(self, name: &str) -> Result<Option<PathBuf>, NoChooser> {
        show(|| self.0.set_file_name(name).save_file())
    }
}

fn show(dialog: impl FnOnce() -> Option<PathBuf>) -> Result<Option<PathBuf>, NoChooser> {
    let started = Instant::now();
    let chosen = dialog();
    if cfg!(target_os = "linux") && chosen.is_none() && started.elapsed() < TOO_FAST_FOR_A_PERSON {
        return Err(NoChooser);
    }
    Ok(chosen)
}

/// Blocks until it is closed.
pub(crate) fn show_error(title: String, text: &str) {
    let dialog = rfd::MessageDialog::new().set_level(rfd::MessageLevel::Error);
    dialog.set_title(title).set_description(text).show();
}

/// Where to save when nobody could be asked: a path in `folder` that overwrites nothing.
pub(crate) fn free_path(folder: &Path, name: &str) -> PathBuf {
    let mut path = folder.join(name);
    let mut copy = 1;
    while path.exists() {
        copy += 1;
        path = folder.join(format!("{copy}-{name}"));
    }
    path
}
