//! A browser. Each file here stands on the script of its name in `page/files`, if there is one.

pub(crate) mod audio;
pub(crate) mod camera;
pub(crate) mod chooser;
pub(crate) mod clock;
pub(crate) mod fields;
pub(crate) mod files;
pub(crate) mod fonts;
pub(crate) mod link;
pub(crate) mod own_host;
pub(crate) mod tab;
pub(crate) mod tasks;
pub(crate) mod writer;
