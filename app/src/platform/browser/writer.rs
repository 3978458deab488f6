//! Writes files at once, since a page may be closed without warning.
//! A write that fails is tried again with each later one, until it succeeds or is replaced.

use std::path::{Path, PathBuf};

use paiyou_netcode::store::StoreError;

type Write = dyn Fn(&Path) -> Result<(), StoreError>;

#[derive(Default)]
pub(crate) struct Writer {
    failed: Vec<(PathBuf, Box<Write>)>,
    errors: Vec<StoreError>,
}

impl Writer {
    pub(crate) fn write(
        &mut self,
        path: PathBuf,
        write: impl Fn(&Path) -> Result<(), StoreError> + 'static,
    ) {
        let was_failing = !self.failed.is_empty();
        self.failed.retain(|(earlier, retry)| *earlier != path && retry(earlier).is_err());
        if let Err(error) = write(&path) {
            self.errors.extend((!was_failing).then_some(error));
            self.failed.push((path, Box::new(write)));
        }
    }

    /// The writes that have begun to fail since the last call.
    pub(crate) fn take_errors(&mut self) -> Vec<StoreError> {
        std::mem::take(&mut self.errors)
    }
}
