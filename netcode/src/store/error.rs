//! Why a file could not be used.

use std::io;
use std::path::{Path, PathBuf};

use super::damage::Damage;

/// Why a file or a folder could not be used.
#[derive(Debug, thiserror::Error)]
pub enum StoreError {
    /// The system refused, or the file is [damaged](StoreError::damage).
    #[error("{}: {source}", path.display())]
    Io {
        /// The file.
        path: PathBuf,
        /// The cause.
        source: io::Error,
    },
    /// This file is from a later version.
    #[error("{} was written by a newer version, and is left alone", .0.display())]
    Newer(PathBuf),
    /// Another process holds this folder.
    #[error("{} is in use by another host", .0.display())]
    InUse(PathBuf),
}

/// Travels inside an [`io::Error`], since [`StoreError`] can take no new variant.
#[derive(Debug, thiserror::Error)]
#[error("{}", .0.iter().map(|damage| damage.flaw.to_string()).collect::<Vec<_>>().join("; "))]
struct Damaged(Vec<Damage>);

impl StoreError {
    /// The damage that this error is about; empty if it has another cause.
    pub fn damage(&self) -> &[Damage] {
        let StoreError::Io { source, .. } = self else { return &[] };
        let damaged = source.get_ref().and_then(|inner| inner.downcast_ref::<Damaged>());
        damaged.map_or(&[], |damaged| &damaged.0)
    }

    pub(super) fn damaged(damage: Vec<Damage>) -> StoreError {
        let path = damage.first().map(|first| first.path.clone()).unwrap_or_default();
        StoreError::Io { path, source: io::Error::new(io::ErrorKind::InvalidData, Damaged(damage)) }
    }
}

/// Adds the path to an error, since the system's words never name it.
pub trait At<T> {
    /// The same result, with `path` in its error.
    fn at(self, path: &Path) -> Result<T, StoreError>;
}

impl<T> At<T> for io::Result<T> {
    fn at(self, path: &Path) -> Result<T, StoreError> {
        self.map_err(|source| StoreError::Io { path: path.to_owned(), source })
    }
}
