//! iroh's own relay server, with a certificate that it signs itself, for `scripts/check-homes`.
//!
//! `cargo run --example relay -- 127.0.0.1:8443`

use std::error::Error;
use std::net::SocketAddr;

use iroh_relay::defaults::DEFAULT_RELAY_QUIC_PORT;
use iroh_relay::server::{CertConfig, QuicConfig, RelayConfig, Server, ServerConfig, TlsConfig};
use rustls::pki_types::PrivatePkcs8KeyDer;

fn self_signed(address: SocketAddr) -> Result<rustls::ServerConfig, Box<dyn Error>> {
    let made = rcgen::generate_simple_self_signed([address.ip().to_string()])?;
    let key = PrivatePkcs8KeyDer::from(made.signing_key.serialize_der());
    let provider = iroh_relay::tls::default_provider();
    Ok(rustls::ServerConfig::builder_with_provider(provider)
        .with_safe_default_protocol_versions()?
        .with_no_client_auth()
        .with_single_cert(vec![made.cert.der().clone()], key.into())?)
}

#[tokio::main(flavor = "current_thread")]
async fn main() -> Result<(), Box<dyn Error>> {
    let address = std::env::args().nth(1).ok_or("name the address and port to listen on")?;
    let address: SocketAddr = address.parse()?;
    let certificate = CertConfig::Manual { server_config: self_signed(address)? };
    let mut relay = RelayConfig::new((address.ip(), 0));
    relay.tls = Some(TlsConfig::new(address, certificate));
    let mut config = ServerConfig::default();
    config.relay = Some(relay);
    // This tells each home its public address, without which none could go direct.
    config.quic = Some(QuicConfig::new((address.ip(), DEFAULT_RELAY_QUIC_PORT)));
    let mut server = Server::spawn(config).await?;
    println!("relaying on https://{address}");
    Ok(server.join().await??)
}
