//! The host's certificate and key, made once and kept.

use std::io;
use std::path::Path;

use data_encoding::BASE64;
use serde::{Deserialize, Serialize};

use super::{At, SetAside, StoreError, json};
use crate::{Fingerprint, Hash, quic};

const FILE: &str = "key.json";
const VERSION: u32 = 1;

#[derive(Clone)]
pub(crate) struct Identity {
    /// DER.
    pub(crate) certificate: Vec<u8>,
    /// PKCS #8.
    pub(crate) key: Vec<u8>,
}

#[derive(Serialize, Deserialize)]
struct KeyFile {
    certificate: String,
    key: String,
}

impl Identity {
    /// `None` if there is none yet, or it is damaged and has been added to `report`.
    pub(crate) fn load(
        folder: &Path,
        report: &mut Vec<SetAside>,
    ) -> Result<Option<Identity>, StoreError> {
        let path = folder.join(FILE);
        let Some(file) = json::load::<KeyFile>(&path, VERSION)?.noting(report) else {
            return Ok(None);
        };
        let decode = |text: &str| BASE64.decode(text.as_bytes()).ok();
        let identity = decode(&file.certificate).zip(decode(&file.key));
        let identity = identity.map(|(certificate, key)| Identity { certificate, key });
        let identity = identity.filter(|identity| quic::server_config(identity).is_ok());
        if identity.is_none() {
            report.push(json::set_aside(&path, "the key does not fit the certificate")?);
        }
        Ok(identity)
    }

    pub(crate) fn create(folder: &Path) -> Result<Identity, StoreError> {
        let path = folder.join(FILE);
        let identity = Identity::generate().map_err(io::Error::other).at(&path)?;
        let file = KeyFile {
            certificate: BASE64.encode(&identity.certificate),
            key: BASE64.encode(&identity.key),
        };
        json::save(&path, VERSION, &file).map(|()| identity)
    }

    fn generate() -> Result<Identity, rcgen::Error> {
        let key = rcgen::KeyPair::generate_for(&rcgen::PKCS_ECDSA_P256_SHA256)?;
        let certificate =
            rcgen::CertificateParams::new([quic::SERVER_NAME.to_owned()])?.self_signed(&key)?;
        Ok(Identity { certificate: certificate.der().to_vec(), key: key.serialize_der() })
    }

    pub(crate) fn fingerprint(&self) -> Fingerprint {
        quic::fingerprint(&self.certificate)
    }

    /// A secret that lasts as long as the key does.
    pub(crate) fn secret_for(&self, purpose: &str) -> Hash {
        Hash::derive(purpose, &[&self.key])
    }
}
