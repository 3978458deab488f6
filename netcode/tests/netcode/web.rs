//! The port for browsers, on loopback.

use std::io::{Read, Write};
use std::net::{SocketAddr, TcpStream};
use std::time::Duration;

use paiyou_netcode::client::{Client, Effect, Input, Link, Notice};
use paiyou_netcode::host::Order;
use paiyou_netcode::protocol::Refusal;
use paiyou_netcode::store::{HostSettings, OnLoss, WebSettings};
use paiyou_netcode::*;
use tokio_tungstenite::tungstenite::client::IntoClientRequest;
use tokio_tungstenite::tungstenite::{self, Message, WebSocket};

use crate::quic::{any_port, guest_client};
use crate::toy;

/// Only a test that has failed waits this long.
const PATIENCE: Duration = Duration::from_secs(60);

struct Site {
    server: Server,
    address: SocketAddr,
    _folder: tempfile::TempDir,
}

impl Site {
    fn open(settings: HostSettings) -> Site {
        let folder = tempfile::tempdir().unwrap();
        let options = ServerOptions {
            folder: folder.path().to_owned(),
            catalog: Catalog::new(vec![toy::game().engine]),
            settings,
            listen: Some(any_port()),
            or_next_port: false,
        };
        let server = Server::start(options).unwrap();
        let page = Page::default().with_file("index.html", b"packed\x07\0\0\0");
        let address = server.serve_page(page, any_port(), false).unwrap();
        Site { server, address, _folder: folder }
    }

    fn connect(&self) -> TcpStream {
        let stream = TcpStream::connect(self.address).unwrap();
        stream.set_read_timeout(Some(PATIENCE)).unwrap();
        stream
    }

    /// All that comes back before the host hangs up.
    fn answer_to(&self, request: &str) -> String {
        let mut stream = self.connect();
        // The host may hang up before a long request is out, and so reset the connection.
        let _ = stream.write_all(request.as_bytes());
        let mut answer = Vec::new();
        if let Err(error) = stream.read_to_end(&mut answer) {
            assert_eq!(error.kind(), std::io::ErrorKind::ConnectionReset);
        }
        String::from_utf8_lossy(&answer).into_owned()
    }

    fn get(&self, path: &str, headers: &str) -> String {
        self.answer_to(&format!(
            "GET {path} HTTP/1.1\r\nHost: x\r\nConnection: close\r\n{headers}\r\n"
        ))
    }

    fn socket(&self, origin: Option<&str>) -> Option<WebSocket<TcpStream>> {
        let mut request = format!("ws://{}/socket", self.address).into_client_request().unwrap();
        if let Some(origin) = origin {
            request.headers_mut().insert("origin", origin.parse().unwrap());
        }
        tungstenite::client(request, self.connect()).ok().map(|(socket, _)| socket)
    }

    fn browser(&self, pin: Fingerprint) -> Browser {
        let socket = self.socket(Some(&format!("http://{}", self.address))).unwrap();
        Browser {
            socket,
            tunnel: Tunnel::new(Some(pin)).unwrap(),
            client: guest_client(),
            heard: Vec::new(),
        }
    }

    fn guest(&self) -> Browser {
        let mut browser = self.browser(self.server.fingerprint());
        browser.until(|client| client.model().link == Link::In).unwrap();
        browser
    }
}

/// Does what the page does.
struct Browser {
    socket: WebSocket<TcpStream>,
    tunnel: Tunnel,
    client: Client,
    /// As a listener on the way would have it.
    heard: Vec<u8>,
}

impl Browser {
    fn until(&mut self, mut holds: impl FnMut(&mut Client) -> bool) -> Result<(), TunnelError> {
        while !holds(&mut self.client) {
            while let Some(effect) = self.client.poll_effect() {
                if let Effect::Send(bytes) = effect {
                    self.tunnel.send(&bytes)?;
                }
            }
            self.socket.send(Message::binary(self.tunnel.take_outgoing())).unwrap();
            let message = self.socket.read().unwrap().into_data();
            self.heard.extend_from_slice(&message);
            let was_proved = self.tunnel.host().is_some();
            let stream = self.tunnel.receive(&message)?;
            if let Some(host) = self.tunnel.host().filter(|_| !was_proved) {
                self.client.handle(now(), Input::Connected(host));
            }
            self.client.handle(now(), Input::Bytes(&stream));
        }
        Ok(())
    }

    /// Reads and never answers, as a frozen page does.
    fn await_hang_up(mut self) {
        let deadline = now() + PATIENCE.as_millis() as Millis;
        while self.socket.read().is_ok() {
            assert!(now() < deadline, "the host never hung up");
        }
    }

    fn ending(mut self) -> String {
        self.until(|client| matches!(client.model().link, Link::Ended(_))).unwrap();
        format!("{:?}", self.client.model().link)
    }
}

#[test]
fn the_port_serves_its_files_and_nothing_else() {
    let site = Site::open(HostSettings::default());
    let page = site.get("/?from=chat", "");
    for part in
        ["200 OK", "content-encoding: gzip", "unpacked-length: 7", "default-src 'none'", "packed"]
    {
        assert!(page.contains(part), "{page}");
    }
    let tag = page.lines().find_map(|line| line.strip_prefix("etag: ")).unwrap();
    let again = site.get("/index.html", &format!("If-None-Match: {tag}\r\n"));
    assert!(again.contains("304") && !again.contains("\npacked"), "{again}");
    for path in ["/key.json", "/../key.json", "/%2e%2e/host.json", "//etc/passwd", "/index.html/"] {
        assert!(site.get(path, "").starts_with("HTTP/1.1 404"), "{path}");
    }
    assert!(site.answer_to("POST / HTTP/1.1\r\nHost: x\r\n\r\n").starts_with("HTTP/1.1 405"));
    assert!(site.get("/", "Content-Length: 99999999999\r\n").starts_with("HTTP/1.1 413"));
    assert!(!site.get("/", &format!("X-Long: {}\r\n", "a".repeat(40_000))).contains("200 OK"));
}

#[test]
fn only_the_hosts_own_page_may_open_the_socket() {
    let site = Site::open(HostSettings::default());
    let other_port = format!("http://{}", any_port());
    for origin in [None, Some("null"), Some("http://example.org"), Some(&other_port)] {
        assert!(site.socket(origin).is_none(), "{origin:?}");
    }
    assert!(site.socket(Some(&format!("https://{}", site.address))).is_some());
}

#[test]
fn a_browser_talks_only_to_its_pinned_host_and_in_cipher() {
    let name = "not to be overheard";
    let site = Site::open(HostSettings { name: name.to_owned(), ..HostSettings::default() });
    let guest = site.guest();
    assert_eq!(guest.client.model().host.as_ref().unwrap().name, name);
    assert!(!String::from_utf8_lossy(&guest.heard).contains(name));

    let mut misled = site.browser(Bytes([9; 16]));
    assert_eq!(misled.until(|_| false), Err(TunnelError::OtherHost(site.server.fingerprint())));
    assert!(misled.tunnel.send(b"a ticket").is_err());
}

#[test]
fn the_password_the_limits_and_bans_hold_for_browsers() {
    let site =
        Site::open(HostSettings { password: "sesame".to_owned(), ..HostSettings::default() });
    let is_refused =
        |client: &mut Client| client.poll_notice() == Some(Notice::Refused(Refusal::HostPassword));
    site.browser(site.server.fingerprint()).until(is_refused).unwrap();

    let limits = limits::Limits { clients_per_address: 1, ..Default::default() };
    let site = Site::open(HostSettings { limits, ..HostSettings::default() });
    let first = site.guest();
    assert!(site.browser(site.server.fingerprint()).ending().contains("AddressFull"));
    site.server.obey(Order::Ban { who: "梅".to_owned() }).unwrap();
    assert!(first.ending().contains("Banned"));
}

#[test]
fn silent_connections_are_dropped_and_keep_nobody_out() {
    let site = Site::open(HostSettings::default());
    let mut silent: Vec<_> = (0..300).map(|_| site.connect()).collect();
    let mut slow = site.connect();
    slow.write_all(b"GET / HTTP/1.1\r\nHost:").unwrap();
    silent.push(slow);
    let frozen = site.guest();
    assert!(site.get("/", "").contains("200 OK"));
    for mut stream in silent {
        stream.read_to_end(&mut Vec::new()).unwrap();
    }
    frozen.await_hang_up();
}

#[test]
fn a_message_that_is_too_long_or_no_tls_ends_its_connection() {
    let site = Site::open(HostSettings::default());
    for message in
        [Message::binary(vec![0; 200_000]), Message::binary(vec![1; 9]), Message::text("?")]
    {
        let mut guest = site.guest();
        let _ = guest.socket.send(message);
        // It goes on beating, so that silence is not what ends it.
        let beat = |socket: &mut WebSocket<_>| {
            socket.read().and_then(|_| socket.send(Message::binary(Vec::new())))
        };
        assert!((0..20).any(|_| beat(&mut guest.socket).is_err()));
    }
}

#[test]
fn the_web_settings_outlast_a_save_of_the_others_and_a_misspelt_one_is_noticed() {
    let folder = tempfile::tempdir().unwrap();
    let path = folder.path().join("host.json");
    let open =
        || HostSettings::for_room(folder.path(), Default::default(), OnLoss::Stop, &mut Vec::new());
    std::fs::write(&path, r#"{"version": 1, "name": "家"}"#).unwrap();
    assert_eq!(WebSettings::read(folder.path()).unwrap().listen, "");
    std::fs::write(&path, r#"{"version": 1, "web": {"listen": ":8080"}}"#).unwrap();
    HostSettings { name: "家".to_owned(), ..open().unwrap() }.save(folder.path()).unwrap();
    assert_eq!(open().unwrap().name, "家");
    assert_eq!(WebSettings::read(folder.path()).unwrap().listen, ":8080");
    std::fs::write(&path, r#"{"version": 1, "web": {"listn": ":8080"}}"#).unwrap();
    assert!(open().is_err());
}
