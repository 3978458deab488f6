//! Checksums of values, for the parts of a profile whose files have none of their own.

use paiyou_netcode::store::{self, Checksum};
use serde::Serialize;

pub(super) fn checksum_of(value: &impl Serialize) -> Checksum {
    store::checksum(&serde_json::to_vec(value).unwrap_or_default())
}
