//! Files. `docs/files.md` describes each format.

mod folder;
mod identity;
mod journal;
mod json;
mod ledger;
mod settings;

use std::io;
use std::path::{Path, PathBuf};

pub use folder::Store;
pub(crate) use identity::Identity;
pub use json::{Loaded, decode_text, load, lock, parse, save, save_bytes};
pub use settings::HostSettings;

#[derive(Debug, thiserror::Error)]
pub enum StoreError {
    #[error("{}: {source}", path.display())]
    Io { path: PathBuf, source: io::Error },
    #[error("{} was written by a newer version, and is left alone", .0.display())]
    Newer(PathBuf),
    #[error("{} is in use by another host", .0.display())]
    InUse(PathBuf),
}

/// A file that could not be read, and has been kept under another name.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct SetAside {
    pub kept_as: PathBuf,
    pub cause: String,
}

/// Adds the path to an error, since the system's words never name it.
pub trait At<T> {
    fn at(self, path: &Path) -> Result<T, StoreError>;
}

impl<T> At<T> for io::Result<T> {
    fn at(self, path: &Path) -> Result<T, StoreError> {
        self.map_err(|source| StoreError::Io { path: path.to_owned(), source })
    }
}
