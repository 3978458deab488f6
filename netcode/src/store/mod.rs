//! Files. `docs/files.md` describes each format.
//!
//! Nothing that is found wrong with a file passes in silence: it is reported as [`Damage`], and
//! the file is kept.

#[cfg(feature = "native")]
mod accounts;
#[cfg(feature = "native")]
mod append;
mod checksum;
mod damage;
mod error;
mod files;
#[cfg(feature = "native")]
mod folder;
#[cfg(feature = "native")]
mod identity;
#[cfg(feature = "native")]
mod journal;
mod json;
#[cfg(feature = "native")]
mod ledger;
#[cfg(feature = "native")]
mod open_files;
#[cfg(feature = "native")]
mod recovery;
#[cfg(feature = "native")]
mod schedule;
mod settings;
mod text;

pub use checksum::{Checksum, checksum};
pub use damage::{Consequence, Damage, Flaw, OnLoss, SetAside};
pub use error::{At, StoreError};
pub use files::{keep_copy, lock, save_bytes};
#[cfg(feature = "native")]
pub use folder::Store;
pub use json::{Loaded, load, parse, read_sound, read_with_spare, save, save_checked};
#[cfg(feature = "native")]
pub(crate) use open_files::OpenFiles;
#[cfg(feature = "native")]
pub(crate) use recovery::require_sound;
pub use settings::{HostSettings, InternetSettings, WebSettings};
#[allow(deprecated, reason = "it is promised to the first release's users")]
pub use text::decode_text;
pub use text::read_text;
