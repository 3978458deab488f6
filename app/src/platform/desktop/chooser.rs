//! The system's own dialogs: for choosing a file, and for an error when there is no window.

use std::cell::RefCell;
use std::path::{Path, PathBuf};
use std::time::{Duration, Instant};

use paiyou_netcode::store::StoreError;
use rfd::FileDialog;

use super::files;
use super::tasks::Task;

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

pub(crate) type Choosing = Task<Result<Option<PathBuf>, NoChooser>>;

/// Is made on the window's thread, and shown on another, since it blocks until the player has chosen.
pub(crate) struct Chooser(FileDialog);

impl Chooser {
    pub(crate) fn new() -> Chooser {
        Chooser(TEMPLATE.with_borrow(FileDialog::clone))
    }

    pub(crate) fn only(self, kind: &str, extensions: &[&str]) -> Chooser {
        Chooser(self.0.add_filter(kind, extensions))
    }

    /// Any file can be chosen, since its contents decide whether it is a picture.
    pub(crate) fn for_pictures(self) -> Chooser {
        self
    }

    /// The task gives `None` if the player cancelled.
    pub(crate) fn open(self, wake: impl FnOnce() + Send + 'static) -> Choosing {
        Task::start(|| show(|| self.0.pick_file()), wake)
    }

    /// Blocks until the player has chosen. Returns where the file went, and whether that was
    /// chosen: with no dialog it goes to `usual_folder`. `None` if the player cancelled.
    pub(crate) fn save(
        self,
        name: &str,
        bytes: &[u8],
        usual_folder: &Path,
    ) -> Option<Result<(PathBuf, bool), StoreError>> {
        let (path, was_chosen) = match show(|| self.0.set_file_name(name).save_file()) {
            Ok(chosen) => (chosen?, true),
            Err(NoChooser) => (free_path(usual_folder, name), false),
        };
        Some(files::save_bytes(&path, bytes).map(|()| (path, was_chosen)))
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
fn free_path(folder: &Path, name: &str) -> PathBuf {
    let mut path = folder.join(name);
    let mut copy = 1;
    while path.exists() {
        copy += 1;
        path = folder.join(format!("{copy}-{name}"));
    }
    path
}
