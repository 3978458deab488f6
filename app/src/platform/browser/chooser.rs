//! The browser's own dialog for choosing a file, and its downloads.

use std::path::{Path, PathBuf};

use paiyou_netcode::store::StoreError;
use wasm_bindgen::prelude::*;

use super::files;
use super::tasks::Task;

#[wasm_bindgen(raw_module = "./chooser.js")]
extern "C" {
    fn choose(kind: &str, chosen: JsValue);
    fn download(name: &str, bytes: &[u8]);
}

/// Every browser has a dialog, so this is never the answer.
pub(crate) struct NoChooser;

pub(crate) type Choosing = Task<Result<Option<PathBuf>, NoChooser>>;

/// Holds the kind of file, as `chooser.js` names it.
pub(crate) struct Chooser(&'static str);

impl Chooser {
    pub(crate) fn new() -> Chooser {
        Chooser("any")
    }

    pub(super) fn camera() -> Chooser {
        Chooser("camera")
    }

    /// A phone greys out every file whose extension it does not know, so none is named to it.
    pub(crate) fn only(self, _kind: &str, _extensions: &[&str]) -> Chooser {
        self
    }

    pub(crate) fn for_pictures(self) -> Chooser {
        Chooser("picture")
    }

    /// Not every browser tells that the player cancelled, so then the task never ends.
    pub(crate) fn open(self, wake: impl FnOnce() + 'static) -> Choosing {
        let (task, finish) = Task::finished_by_call(wake);
        let chosen =
            move |name: String, bytes: Vec<u8>| finish(Ok(Some(files::bring(&name, bytes))));
        choose(self.0, Closure::once_into_js(chosen));
        task
    }

    /// The file goes wherever the browser puts its downloads.
    pub(crate) fn save(
        self,
        name: &str,
        bytes: &[u8],
        _usual_folder: &Path,
    ) -> Option<Result<(PathBuf, bool), StoreError>> {
        download(name, bytes);
        Some(Ok((name.into(), true)))
    }
}
