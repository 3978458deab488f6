//! The host's certificate and key, made once and kept.

use std::io;
use std::path::Path;

use data_encoding::BASE64;
use serde::{Deserialize, Serialize};

use super::damage::Flaw;
use super::error::{At, StoreError};
use super::files::KEY_FILE;
use super::json;
use crate::base::identity::Identity;

const VERSION: u32 = 1;

#[derive(Serialize, Deserialize)]
struct KeyFile {
    certificate: String,
    key: String,
}

impl KeyFile {
    /// The first release's file has no checksum, but the certificate is signed with the key.
    fn identity(&self) -> Option<Identity> {
        let decode = |text: &str| BASE64.decode(text.as_bytes()).ok();
        let identity =
            Identity { certificate: decode(&self.certificate)?, key: decode(&self.key)? };
        identity.is_sound().then_some(identity)
    }
}

pub(super) fn read(folder: &Path) -> Result<Result<Identity, Flaw>, StoreError> {
    let found = json::read::<KeyFile>(&folder.join(KEY_FILE), VERSION)?;
    Ok(found.and_then(|contents| contents.value.identity().ok_or(Flaw::Altered)))
}

/// It is not saved yet.
pub(super) fn generate(folder: &Path) -> Result<Identity, StoreError> {
    Identity::generate().map_err(io::Error::other).at(&folder.join(KEY_FILE))
}

pub(super) fn save(folder: &Path, identity: &Identity) -> Result<(), StoreError> {
    let certificate = BASE64.encode(&identity.certificate);
    let file = KeyFile { certificate, key: BASE64.encode(&identity.key) };
    json::save_checked(&folder.join(KEY_FILE), VERSION, &file)
}
