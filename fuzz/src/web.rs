//! The port for browsers, as a stranger on the network meets it.

use std::io::{self, Write};
use std::net::{Ipv4Addr, Shutdown, SocketAddr, TcpStream};
use std::sync::LazyLock;

use paiyou_netcode::store::HostSettings;
use paiyou_netcode::{Catalog, Page, Server, ServerOptions};
use tempfile::TempDir;

struct Site {
    server: Server,
    address: SocketAddr,
    _folder: TempDir,
}

static SITE: LazyLock<Site> = LazyLock::new(|| {
    let any_port = (Ipv4Addr::LOCALHOST, 0).into();
    let folder = tempfile::tempdir().unwrap();
    let options = ServerOptions {
        folder: folder.path().to_owned(),
        catalog: Catalog::new(Vec::new()),
        settings: HostSettings::default(),
        listen: Some(any_port),
        or_next_port: false,
    };
    let server = Server::start(options).unwrap();
    let page = Page::default().with_file("index.html", b"packed\x07\0\0\0");
    let address = server.serve_page(page, any_port, false).unwrap();
    Site { server, address, _folder: folder }
});

/// What follows the first empty line is sent once the host has answered, as a browser would.
/// A panic on the host's thread ends the run as one here does.
pub(crate) fn web(bytes: &[u8]) {
    let head_end = bytes.windows(4).position(|four| four == b"\r\n\r\n").map(|at| at + 4);
    let (head, rest) = bytes.split_at(head_end.unwrap_or(bytes.len()));
    let mut stream = TcpStream::connect(SITE.address).unwrap();
    // The host may hang up at any point.
    let _ = stream.write_all(head);
    if head.starts_with(b"GET /socket") && head_end.is_some() {
        let _ = stream.peek(&mut [0]);
    }
    let _ = stream.write_all(rest);
    let _ = stream.shutdown(Shutdown::Write);
    let _ = io::copy(&mut stream, &mut io::sink());
    assert!(!SITE.server.has_failed());
}
