//! What the program asks of the operating system.

pub(crate) mod awake;
pub(crate) mod chooser;
pub(crate) mod console;
pub(crate) mod data_dir;
pub(crate) mod files;
pub(crate) mod handover;
pub(crate) mod proxy;
pub(crate) mod shutdown;
pub(crate) mod writer;
