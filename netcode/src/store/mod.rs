//! Files. `docs/files.md` describes each format.
//!
//! Nothing that is found wrong with a file passes in silence: it is reported as [`Damage`], and
//! the file is kept.

mod accounts;
mod checksum;
mod damage;
mod error;
mod files;
mod folder;
mod identity;
mod journal;
mod json;
mod ledger;
mod recovery;
mod settings;
mod text;

pub use checksum::{Checksum, checksum};
pub use damage::{Consequence, Damage, Flaw, OnLoss, SetAside};
pub use error::{At, StoreError};
pub use files::{keep_copy, lock, save_bytes};
pub use folder::Store;
pub use json::{Loaded, load, parse, read_sound, read_with_spare, save, save_checked};
pub(crate) use recovery::require_sound;
pub use settings::HostSettings;
#[allow(deprecated, reason = "it is promised to the first release's users")]
pub use text::decode_text;
pub use text::read_text;
