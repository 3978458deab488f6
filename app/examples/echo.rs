//! The round trip of a bare quinn echo on loopback: the yardstick for a move's, in `scripts/load.py`.

use std::error::Error;
use std::net::Ipv4Addr;
use std::sync::{Arc, mpsc};
use std::time::{Duration, Instant};

use quinn::rustls::RootCertStore;
use quinn::rustls::pki_types::PrivatePkcs8KeyDer;
use quinn::{ClientConfig, Endpoint, ServerConfig};

const TRIPS: usize = 2_000;
const PAUSE: Duration = Duration::from_millis(5);

type Failure = Box<dyn Error + Send + Sync>;

#[tokio::main(flavor = "current_thread")]
async fn serve(config: ServerConfig, tell: mpsc::Sender<u16>) -> Result<(), Failure> {
    let endpoint = Endpoint::server(config, (Ipv4Addr::LOCALHOST, 0).into())?;
    tell.send(endpoint.local_addr()?.port())?;
    let connection = endpoint.accept().await.ok_or("nobody came")?.await?;
    let (mut writer, mut reader) = connection.accept_bi().await?;
    tokio::io::copy(&mut reader, &mut writer).await?;
    Ok(())
}

#[tokio::main(flavor = "current_thread")]
async fn main() -> Result<(), Failure> {
    let identity = rcgen::generate_simple_self_signed(["echo".to_owned()])?;
    let key = PrivatePkcs8KeyDer::from(identity.signing_key.serialize_der());
    let config = ServerConfig::with_single_cert(vec![identity.cert.der().clone()], key.into())?;
    let (tell, port) = mpsc::channel();
    std::thread::spawn(|| serve(config, tell));

    let mut roots = RootCertStore::empty();
    roots.add(identity.cert.der().clone())?;
    let mut endpoint = Endpoint::client((Ipv4Addr::LOCALHOST, 0).into())?;
    endpoint.set_default_client_config(ClientConfig::with_root_certificates(Arc::new(roots))?);
    let connection = endpoint.connect((Ipv4Addr::LOCALHOST, port.recv()?).into(), "echo")?.await?;
    let (mut writer, mut reader) = connection.open_bi().await?;
    let mut message = [0; 64];
    let mut trips = Vec::new();
    for _ in 0..TRIPS {
        tokio::time::sleep(PAUSE).await;
        let sent = Instant::now();
        writer.write_all(&message).await?;
        reader.read_exact(&mut message).await?;
        trips.push(sent.elapsed());
    }
    trips.sort_unstable();
    println!("{}", serde_json::json!({"p50_ms": trips[TRIPS / 2].as_micros() as f64 / 1e3}));
    Ok(())
}
