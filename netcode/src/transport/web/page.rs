//! The files that a browser may fetch.

use std::collections::HashMap;

use crate::Bytes;

/// The page that is served to browsers. `index.html` is also its root.
#[derive(Clone, Default)]
#[non_exhaustive]
pub struct Page {
    files: HashMap<&'static str, File>,
}

#[derive(Clone)]
pub(super) struct File {
    pub(super) gzipped: &'static [u8],
    pub(super) media_type: &'static str,
    /// Changes with the contents.
    pub(super) tag: String,
}

impl Page {
    /// Adds a file, whose contents are compressed with gzip.
    pub fn with_file(mut self, name: &'static str, gzipped: &'static [u8]) -> Page {
        let media_type = match name.rsplit('.').next() {
            Some("html") => "text/html; charset=utf-8",
            Some("css") => "text/css; charset=utf-8",
            Some("js") => "text/javascript; charset=utf-8",
            Some("wasm") => "application/wasm",
            Some("svg") => "image/svg+xml",
            _ => "application/octet-stream",
        };
        let tag = format!("\"{}\"", Bytes::<8>::derive("paiyou 1 page", &[gzipped]));
        self.files.insert(name, File { gzipped, media_type, tag });
        self
    }

    /// `name` is only ever a key here, and never a path on the disk.
    pub(super) fn file(&self, name: &str) -> Option<&File> {
        self.files.get(if name.is_empty() { "index.html" } else { name })
    }
}

impl File {
    /// gzip ends with it.
    pub(super) fn unpacked_length(&self) -> u32 {
        self.gzipped.last_chunk().map_or(0, |end| u32::from_le_bytes(*end))
    }
}
