//! quinn's and rustls's settings. A host is known by its fingerprint, not by a name.

use std::io;
use std::sync::Arc;
use std::time::Duration;

use quinn::crypto::rustls::{QuicClientConfig, QuicServerConfig};
use quinn::{ClientConfig, EndpointConfig, ServerConfig, TransportConfig, VarInt};
use rustls::client::danger::{HandshakeSignatureValid, ServerCertVerified, ServerCertVerifier};
use rustls::crypto::{CryptoProvider, ring as provider};
use rustls::pki_types::{CertificateDer, PrivatePkcs8KeyDer, ServerName, UnixTime};
use rustls::{DigitallySignedStruct, SignatureScheme};

use crate::base::identity::Identity;
use crate::{Millis, limits};

const PROTOCOL: &[u8] = b"paiyou";

#[allow(
    deprecated,
    reason = "ring has no post-quantum exchange, but builds with a C compiler alone"
)]
fn provider() -> Arc<CryptoProvider> {
    Arc::new(CryptoProvider {
        kx_groups: vec![provider::kx_group::X25519],
        ..provider::default_provider()
    })
}

/// The windows bound what one peer can make the other hold.
fn transport(streams: u8, window_bytes: u32, keep_alive_ms: Millis) -> TransportConfig {
    let mut transport = TransportConfig::default();
    transport
        .max_concurrent_bidi_streams(streams.into())
        .max_concurrent_uni_streams(0u8.into())
        .datagram_receive_buffer_size(None)
        .stream_receive_window(window_bytes.into())
        .receive_window(window_bytes.into())
        .send_window(128 * 1024)
        .keep_alive_interval(Some(Duration::from_millis(keep_alive_ms)))
        .max_idle_timeout(Some(VarInt::from_u32(limits::IDLE_MS as u32).into()))
        // The default of 333 ms makes a lost handshake packet cost a whole second.
        .initial_rtt(Duration::from_millis(60))
        // Nearly every message fits in the smallest packet.
        .mtu_discovery_config(None);
    transport
}

pub(super) fn server_config(identity: &Identity) -> io::Result<ServerConfig> {
    let chain = vec![CertificateDer::from(identity.certificate.clone())];
    let key = PrivatePkcs8KeyDer::from(identity.key.clone());
    let mut tls = rustls::ServerConfig::builder_with_provider(provider())
        .with_protocol_versions(&[&rustls::version::TLS13])
        .and_then(|builder| builder.with_no_client_auth().with_single_cert(chain, key.into()))
        .map_err(io::Error::other)?;
    tls.alpn_protocols = vec![PROTOCOL.to_vec()];
    tls.send_tls13_tickets = 0;
    let tls = QuicServerConfig::try_from(tls).map_err(io::Error::other)?;
    let mut config = ServerConfig::with_crypto(Arc::new(tls));
    config
        .transport_config(Arc::new(transport(1, 64 * 1024, limits::HOST_KEEP_ALIVE_MS)))
        .max_incoming(4 * limits::HANDSHAKES_AT_ONCE)
        .incoming_buffer_size(16 * 1024)
        .incoming_buffer_size_total(8 << 20);
    Ok(config)
}

/// With keys that outlive the process, a restarted host can tell its old clients so at once.
pub(super) fn endpoint_config(identity: &Identity) -> EndpointConfig {
    let reset_key = identity.secret_for("paiyou 1 stateless reset");
    let mut config =
        EndpointConfig::new(Arc::new(ring::hmac::Key::new(ring::hmac::HMAC_SHA256, &reset_key.0)));
    let id_key = crate::Bytes::derive("paiyou 1 connection ids", &[&reset_key.0]).0;
    config.cid_generator(move || {
        Box::new(quinn_proto::HashedConnectionIdGenerator::from_key(u64::from_le_bytes(id_key)))
    });
    config
}

pub(super) fn client_config() -> io::Result<ClientConfig> {
    let provider = provider();
    let mut tls = rustls::ClientConfig::builder_with_provider(provider.clone())
        .with_protocol_versions(&[&rustls::version::TLS13])
        .map_err(io::Error::other)?
        .dangerous()
        .with_custom_certificate_verifier(Arc::new(HoldsItsKey(provider)))
        .with_no_client_auth();
    tls.alpn_protocols = vec![PROTOCOL.to_vec()];
    tls.resumption = rustls::client::Resumption::disabled();
    let mut config =
        ClientConfig::new(Arc::new(QuicClientConfig::try_from(tls).map_err(io::Error::other)?));
    config.transport_config(Arc::new(transport(0, 512 * 1024, limits::KEEP_ALIVE_MS)));
    Ok(config)
}

/// Takes any certificate whose key signed the handshake. The dialer then compares it with the
/// pinned one, before a byte is sent.
#[derive(Debug)]
struct HoldsItsKey(Arc<CryptoProvider>);

impl ServerCertVerifier for HoldsItsKey {
    fn verify_server_cert(
        &self,
        _certificate: &CertificateDer<'_>,
        _chain: &[CertificateDer<'_>],
        _name: &ServerName<'_>,
        _ocsp: &[u8],
        _now: UnixTime,
    ) -> Result<ServerCertVerified, rustls::Error> {
        Ok(ServerCertVerified::assertion())
    }

    fn verify_tls12_signature(
        &self,
        _message: &[u8],
        _certificate: &CertificateDer<'_>,
        _signature: &DigitallySignedStruct,
    ) -> Result<HandshakeSignatureValid, rustls::Error> {
        Err(rustls::PeerIncompatible::Tls13RequiredForQuic.into())
    }

    fn verify_tls13_signature(
        &self,
        message: &[u8],
        certificate: &CertificateDer<'_>,
        signature: &DigitallySignedStruct,
    ) -> Result<HandshakeSignatureValid, rustls::Error> {
        let algorithms = &self.0.signature_verification_algorithms;
        rustls::crypto::verify_tls13_signature(message, certificate, signature, algorithms)
    }

    fn supported_verify_schemes(&self) -> Vec<SignatureScheme> {
        self.0.signature_verification_algorithms.supported_schemes()
    }
}
