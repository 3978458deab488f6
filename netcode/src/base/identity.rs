//! A host's certificate and key.

use rustls::RootCertStore;
use rustls::client::verify_server_cert_signed_by_trust_anchor;
use rustls::pki_types::{CertificateDer, PrivatePkcs8KeyDer, UnixTime};
use rustls::server::ParsedCertificate;
use rustls::sign::CertifiedKey;

use super::tls::{self, SERVER_NAME};
use crate::{Fingerprint, Hash};

#[derive(Clone)]
pub(crate) struct Identity {
    /// DER.
    pub(crate) certificate: Vec<u8>,
    /// PKCS #8.
    pub(crate) key: Vec<u8>,
}

impl Identity {
    pub(crate) fn generate() -> Result<Identity, rcgen::Error> {
        let key = rcgen::KeyPair::generate_for(&rcgen::PKCS_ECDSA_P256_SHA256)?;
        let certificate =
            rcgen::CertificateParams::new([SERVER_NAME.to_owned()])?.self_signed(&key)?;
        Ok(Identity { certificate: certificate.der().to_vec(), key: key.serialize_der() })
    }

    /// Whether the key fits the certificate, and the certificate still bears its own signature.
    pub(crate) fn is_sound(&self) -> bool {
        self.verify().is_ok()
    }

    #[allow(
        deprecated,
        reason = "ring builds with a C compiler alone, and no key is exchanged here"
    )]
    fn verify(&self) -> Result<(), rustls::Error> {
        let provider = rustls::crypto::ring::default_provider();
        let certificate = CertificateDer::from(self.certificate.clone());
        let key = PrivatePkcs8KeyDer::from(self.key.clone());
        CertifiedKey::from_der(vec![certificate.clone()], key.into(), &provider)?;
        let mut itself = RootCertStore::empty();
        itself.add(certificate.clone())?;
        // Any time since 1975 would do, and the machine's clock may be wrong.
        let some_time = UnixTime::since_unix_epoch(std::time::Duration::from_secs(1 << 31));
        let algorithms = provider.signature_verification_algorithms.all;
        let parsed = ParsedCertificate::try_from(&certificate)?;
        verify_server_cert_signed_by_trust_anchor(&parsed, &itself, &[], some_time, algorithms)
    }

    pub(crate) fn fingerprint(&self) -> Fingerprint {
        tls::fingerprint(&self.certificate)
    }

    pub(crate) fn server_config(&self) -> std::io::Result<rustls::ServerConfig> {
        let chain = vec![CertificateDer::from(self.certificate.clone())];
        let key = PrivatePkcs8KeyDer::from(self.key.clone());
        let mut config = rustls::ServerConfig::builder_with_provider(tls::provider())
            .with_protocol_versions(&[&rustls::version::TLS13])
            .and_then(|builder| builder.with_no_client_auth().with_single_cert(chain, key.into()))
            .map_err(std::io::Error::other)?;
        config.alpn_protocols = vec![tls::PROTOCOL.to_vec()];
        config.send_tls13_tickets = 0;
        Ok(config)
    }

    /// A secret that lasts as long as the key does.
    pub(crate) fn secret_for(&self, purpose: &str) -> Hash {
        Hash::derive(purpose, &[&self.key])
    }
}
