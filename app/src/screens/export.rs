//! Saving a file where the player chooses.

use std::io;
use std::path::{Path, PathBuf};

use super::action::Action;
use crate::platform::chooser::Chooser;
use crate::{tr, words};

pub(super) struct Export {
    chooser: Chooser,
    name: String,
    /// Where it goes on a system that has no file dialog.
    usual_folder: PathBuf,
}

impl Export {
    /// `stem` must hold nothing that another person has typed.
    pub(super) fn new(stem: &str, extension: &str, data_dir: &Path) -> Export {
        Export {
            chooser: Chooser::new().only(extension, &[extension]),
            name: format!("{stem}.{extension}"),
            usual_folder: data_dir.join("exports"),
        }
    }

    /// Blocks until the player has chosen. Returns what to tell them, unless they cancelled.
    pub(super) fn save(self, contents: io::Result<Vec<u8>>) -> Option<Action> {
        let tell = |text| Action::tell(tr!("replay-export-title"), text);
        let bytes = match contents {
            Ok(bytes) => bytes,
            Err(error) => return Some(tell(words::io_cause(&error))),
        };
        Some(match self.chooser.save(&self.name, &bytes, &self.usual_folder)? {
            Ok((path, true)) => Action::toast(tr!("replay-exported", path = words::path(&path))),
            Ok((path, false)) => tell(tr!("chooser-none-export", path = words::path(&path))),
            Err(error) => tell(words::store_error(&error)),
        })
    }
}
