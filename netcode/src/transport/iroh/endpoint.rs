//! iroh's settings. It may talk to the given relays, to peers and to the system's name server, and
//! to nothing else.

use std::ops::Deref;
use std::sync::Arc;
use std::time::Duration;

use iroh::dns::DnsResolver;
use iroh::endpoint::{Builder, QuicTransportConfig, VarInt, presets};
use iroh::tls::CaTlsConfig;
use iroh::{Endpoint, NetReportConfig, RelayMode, RelayUrl, SecretKey};
use rustls::client::danger::{HandshakeSignatureValid, ServerCertVerified, ServerCertVerifier};
use rustls::pki_types::{CertificateDer, ServerName, UnixTime};
use rustls::{DigitallySignedStruct, SignatureScheme};
use tokio::time::timeout;

use crate::base::tls::PROTOCOL;
use crate::{Relay, RelayAddress, RelayFailure, limits};

/// For the news of a close to leave.
const CLOSE_PATIENCE: Duration = Duration::from_millis(500);

/// Dropping it closes its connections, and tells their peers if the runtime lives long enough.
pub(super) struct OpenEndpoint(Endpoint);

impl OpenEndpoint {
    pub(super) async fn close(self) {
        close(self.0.clone()).await;
    }
}

async fn close(endpoint: Endpoint) {
    let _ = timeout(CLOSE_PATIENCE, endpoint.close()).await;
}

impl Deref for OpenEndpoint {
    type Target = Endpoint;

    fn deref(&self) -> &Endpoint {
        &self.0
    }
}

impl Drop for OpenEndpoint {
    fn drop(&mut self) {
        if let Ok(runtime) = tokio::runtime::Handle::try_current() {
            runtime.spawn(close(self.0.clone()));
        }
    }
}

pub(super) fn cannot_start(cause: impl std::fmt::Display) -> RelayFailure {
    RelayFailure::CannotStart(format!("{cause:#}"))
}

pub(super) fn urls(address: &RelayAddress) -> Result<Vec<RelayUrl>, RelayFailure> {
    let url = |relay: &Relay| {
        let text = relay.to_string();
        text.parse().or(Err(RelayFailure::BadRelay(text)))
    };
    address.relays().iter().map(url).collect()
}

pub(super) async fn for_host(
    key: SecretKey,
    relays: Vec<RelayUrl>,
) -> Result<OpenEndpoint, RelayFailure> {
    let builder = builder(relays).transport_config(transport(1, limits::WINDOW_TO_HOST_BYTES));
    bind(builder.secret_key(key).alpns(vec![PROTOCOL.to_vec()])).await
}

pub(super) async fn for_guest(relays: Vec<RelayUrl>) -> Result<OpenEndpoint, RelayFailure> {
    bind(builder(relays).transport_config(transport(0, limits::WINDOW_TO_CLIENT_BYTES))).await
}

async fn bind(builder: Builder) -> Result<OpenEndpoint, RelayFailure> {
    let patience = Duration::from_millis(limits::RELAY_DIAL_MS);
    let bound = timeout(patience, builder.bind()).await.map_err(cannot_start)?;
    bound.map(OpenEndpoint).map_err(cannot_start)
}

fn builder(relays: Vec<RelayUrl>) -> Builder {
    let mut probes = NetReportConfig::default();
    probes.captive_portal_check = false;
    let verifier = CaTlsConfig::custom_server_cert_verifier(Arc::new(|provider| {
        let public = CaTlsConfig::embedded().server_cert_verifier(provider)?;
        Ok(Arc::new(ChecksNames(public)))
    }));
    Endpoint::builder(presets::Minimal)
        .relay_mode(RelayMode::custom(relays))
        // Its fallback is a list of public name servers.
        .dns_resolver(DnsResolver::builder().with_system_defaults().disable_fallback().build())
        .net_report_config(probes)
        .ca_tls_config(verifier)
}

/// As quinn's, so that a lost link is noticed as soon, and a peer can make this end hold no more.
fn transport(streams: u8, window_bytes: u32) -> QuicTransportConfig {
    let keep_alive = Duration::from_millis(limits::KEEP_ALIVE_MS);
    QuicTransportConfig::builder()
        .max_concurrent_bidi_streams(streams.into())
        .max_concurrent_uni_streams(0u8.into())
        .datagram_receive_buffer_size(None)
        .stream_receive_window(window_bytes.into())
        .receive_window(window_bytes.into())
        .send_window(limits::SEND_WINDOW_BYTES)
        .keep_alive_interval(keep_alive)
        .max_idle_timeout(Some(VarInt::from_u32(limits::IDLE_MS as u32).into()))
        // Or a dead direct path would be kept in use, while the relay kept the link alive.
        .default_path_keep_alive_interval(keep_alive)
        .default_path_max_idle_timeout(Duration::from_millis(limits::IDLE_MS))
        .build()
}

/// A relay that has a name must show a public certificate for it. One at a bare IP address may sign
/// its own, so that running one takes no domain. No relay is trusted with anything it can read.
#[derive(Debug)]
struct ChecksNames(Arc<dyn ServerCertVerifier>);

impl ServerCertVerifier for ChecksNames {
    fn verify_server_cert(
        &self,
        certificate: &CertificateDer<'_>,
        chain: &[CertificateDer<'_>],
        name: &ServerName<'_>,
        ocsp: &[u8],
        now: UnixTime,
    ) -> Result<ServerCertVerified, rustls::Error> {
        match name {
            ServerName::IpAddress(_) => Ok(ServerCertVerified::assertion()),
            _ => self.0.verify_server_cert(certificate, chain, name, ocsp, now),
        }
    }

    fn verify_tls12_signature(
        &self,
        message: &[u8],
        certificate: &CertificateDer<'_>,
        signature: &DigitallySignedStruct,
    ) -> Result<HandshakeSignatureValid, rustls::Error> {
        self.0.verify_tls12_signature(message, certificate, signature)
    }

    fn verify_tls13_signature(
        &self,
        message: &[u8],
        certificate: &CertificateDer<'_>,
        signature: &DigitallySignedStruct,
    ) -> Result<HandshakeSignatureValid, rustls::Error> {
        self.0.verify_tls13_signature(message, certificate, signature)
    }

    fn supported_verify_schemes(&self) -> Vec<SignatureScheme> {
        self.0.supported_verify_schemes()
    }
}
