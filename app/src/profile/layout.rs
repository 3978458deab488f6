//! The names in a profile's folder.

use std::path::{Path, PathBuf};

pub(crate) const VERSION: u32 = 1;
pub(super) const SETTINGS: &str = "profile.json";
pub(super) const HISTORY: &str = "history.json";
pub(super) const STATISTICS: &str = "statistics.json";
pub(super) const INVENTORY: &str = "inventory.json";
pub(super) const REPLAYS: &str = "replays";
pub(super) const MATCHES: &str = "matches";
pub(super) const PHOTOS: &str = "photos";
pub(super) const ALONE: &str = "alone";
pub(super) const DEALS: &str = "deals";

pub(super) fn spare_of(path: &Path) -> PathBuf {
    path.with_extension("spare.json")
}
