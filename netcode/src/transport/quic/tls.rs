//! quinn's settings.

use std::io;
use std::sync::Arc;
use std::time::Duration;

use quinn::crypto::rustls::{QuicClientConfig, QuicServerConfig};
use quinn::{
    AckFrequencyConfig, ClientConfig, EndpointConfig, ServerConfig, TransportConfig, VarInt,
};

use crate::base::identity::Identity;
use crate::base::tls;
use crate::{Millis, limits};

fn transport(streams: u8, window_bytes: u32, keep_alive_ms: Millis) -> TransportConfig {
    let mut transport = TransportConfig::default();
    transport
        .max_concurrent_bidi_streams(streams.into())
        .max_concurrent_uni_streams(0u8.into())
        .datagram_receive_buffer_size(None)
        .stream_receive_window(window_bytes.into())
        .receive_window(window_bytes.into())
        .send_window(limits::SEND_WINDOW_BYTES)
        .keep_alive_interval(Some(Duration::from_millis(keep_alive_ms)))
        .max_idle_timeout(Some(VarInt::from_u32(limits::IDLE_MS as u32).into()))
        // The default of 333 ms makes a lost handshake packet cost a whole second.
        .initial_rtt(Duration::from_millis(60))
        // Nearly every message fits in the smallest packet.
        .mtu_discovery_config(None)
        // Or each connection keeps a buffer for ten packets.
        .enable_segmentation_offload(false);
    transport
}

pub(super) fn server_config(identity: &Identity) -> io::Result<ServerConfig> {
    let tls = QuicServerConfig::try_from(identity.server_config()?).map_err(io::Error::other)?;
    let mut config = ServerConfig::with_crypto(Arc::new(tls));
    let mut transport = transport(1, limits::WINDOW_TO_HOST_BYTES, limits::HOST_KEEP_ALIVE_MS);
    // Most packets get no reply that an acknowledgement could wait for, and at once it costs least.
    let mut acks = AckFrequencyConfig::default();
    acks.ack_eliciting_threshold(0u8.into());
    transport.ack_frequency_config(Some(acks));
    config
        .transport_config(Arc::new(transport))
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
    let tls = tls::client_config().map_err(io::Error::other)?;
    let mut config =
        ClientConfig::new(Arc::new(QuicClientConfig::try_from(tls).map_err(io::Error::other)?));
    config.transport_config(Arc::new(transport(
        0,
        limits::WINDOW_TO_CLIENT_BYTES,
        limits::KEEP_ALIVE_MS,
    )));
    Ok(config)
}
