//! Windows, Linux and macOS.

pub(crate) mod audio;
mod awake;
pub(crate) mod camera;
pub(crate) mod chooser;
pub(crate) mod clock;
pub(crate) mod console;
pub(crate) mod crash;
pub(crate) mod data_dir;
pub(crate) mod files;
pub(crate) mod fonts;
pub(crate) mod handover;
pub(crate) mod link;
pub(crate) mod log;
pub(crate) mod own_host;
pub(crate) mod page;
pub(crate) mod proxy;
pub(crate) mod shutdown;
pub(crate) mod signals;
pub(crate) mod tasks;
pub(crate) mod writer;
