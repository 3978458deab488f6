//! The page for phones, where the build took it in.

use paiyou_netcode::Page;

const FILES: &[(&str, &[u8])] = include!(concat!(env!("OUT_DIR"), "/page_files.rs"));

pub(crate) fn built_in() -> Option<Page> {
    let add = |page: Option<Page>, &(name, gzipped)| {
        Some(page.unwrap_or_default().with_file(name, gzipped))
    };
    FILES.iter().fold(None, add)
}
