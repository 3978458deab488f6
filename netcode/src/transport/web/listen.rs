//! Letting browsers in, with a bound on what strangers can hold open.

use std::collections::HashMap;
use std::convert::Infallible;
use std::io;
use std::net::{IpAddr, SocketAddr};
use std::sync::Arc;
use std::time::Duration;

use hyper::body::Incoming;
use hyper::server::conn::http1;
use hyper::service::service_fn;
use hyper::upgrade::Upgraded;
use hyper::{Request, StatusCode};
use hyper_util::rt::{TokioIo, TokioTimer};
use socket2::Type;
use tokio::io::DuplexStream;
use tokio::net::{TcpListener, TcpStream};
use tokio::sync::{mpsc, watch};
use tokio::task::{AbortHandle, JoinSet};
use tokio::time::{sleep, timeout};
use tokio_rustls::TlsAcceptor;
use tokio_rustls::server::TlsStream;

use super::page::Page;
use super::{http, socket};
use crate::base::identity::Identity;
use crate::limits;
use crate::transport::{Accept, Peer, ports};

const REQUEST: Duration = Duration::from_millis(limits::WEB_REQUEST_MS);
const DOWNLOAD: Duration = Duration::from_millis(limits::WEB_DOWNLOAD_MS);
/// After the system has refused a connection, as it does when it is out of sockets.
const REST: Duration = Duration::from_millis(100);

type Client = (TlsStream<DuplexStream>, Peer);

pub(crate) fn bind_listening(
    address: SocketAddr,
    or_next: bool,
) -> io::Result<std::net::TcpListener> {
    ports::bind_listening(address, or_next, |address| {
        let socket = ports::socket_for(address, Type::STREAM)?;
        // So that a restarted host gets its port back. On Windows it would let two share one.
        socket.set_reuse_address(cfg!(unix))?;
        socket.set_nonblocking(true)?;
        socket.bind(&address.into())?;
        socket.listen(1_024)?;
        Ok(socket.into())
    })
}

pub(crate) struct Listener {
    socket: TcpListener,
    site: Arc<Site>,
    /// Connections that fetch files, or have not shaken hands yet.
    visits: JoinSet<Option<Client>>,
    /// The same, oldest first.
    visitors: Vec<(IpAddr, AbortHandle)>,
}

struct Site {
    page: Page,
    tls: TlsAcceptor,
    /// Each socket's task holds a receiver until it ends.
    relays: watch::Sender<()>,
}

impl Listener {
    /// Must be called inside a tokio runtime.
    pub(crate) fn new(
        socket: std::net::TcpListener,
        identity: &Identity,
        page: Page,
    ) -> io::Result<Listener> {
        let tls = TlsAcceptor::from(Arc::new(identity.server_config()?));
        Ok(Listener {
            socket: TcpListener::from_std(socket)?,
            site: Arc::new(Site { page, tls, relays: watch::Sender::new(()) }),
            visits: JoinSet::new(),
            visitors: Vec::new(),
        })
    }

    fn let_in(&mut self, stream: TcpStream, peer: IpAddr) {
        self.visitors.retain(|(_, visit)| !visit.is_finished());
        if self.visitors.len() >= limits::WEB_VISITORS {
            self.drop_one_of_busiest();
        }
        let visit = self.visits.spawn(visit(self.site.clone(), stream, peer));
        self.visitors.push((peer, visit));
    }

    /// Refusing newcomers instead would let one silent machine keep every phone out.
    fn drop_one_of_busiest(&mut self) {
        let mut counts = HashMap::<IpAddr, usize>::new();
        for (peer, _) in &self.visitors {
            *counts.entry(*peer).or_default() += 1;
        }
        let most = counts.values().max();
        if let Some(at) = self.visitors.iter().position(|(peer, _)| counts.get(peer) == most) {
            let (_, oldest) = self.visitors.remove(at);
            oldest.abort();
        }
    }
}

async fn visit(site: Arc<Site>, stream: TcpStream, peer: IpAddr) -> Option<Client> {
    stream.set_nodelay(true).ok()?;
    let (upgraded, sender) = timeout(DOWNLOAD, serve(&site.page, stream, peer)).await.ok()??;
    let (near_end, far_end) = tokio::io::duplex(socket::BUFFER_BYTES);
    let running = site.relays.subscribe();
    tokio::spawn(async move {
        socket::relay(upgraded, far_end).await;
        drop(running);
    });
    let stream = timeout(REQUEST, site.tls.accept(near_end)).await.ok()?.ok()?;
    Some((stream, Peer::Browser(sender)))
}

/// Answers requests until one has opened the socket, or the connection has ended.
async fn serve(page: &Page, stream: TcpStream, peer: IpAddr) -> Option<(Upgraded, IpAddr)> {
    let (opened, mut opening) = mpsc::channel(1);
    let service = service_fn(|request: Request<Incoming>| {
        let answer = http::answer(&request, page);
        if answer.status() == StatusCode::SWITCHING_PROTOCOLS {
            let _ = opened.try_send((http::sender(&request, peer), hyper::upgrade::on(request)));
        }
        std::future::ready(Ok::<_, Infallible>(answer))
    });
    let connection = http1::Builder::new()
        .timer(TokioTimer::new())
        .header_read_timeout(REQUEST)
        .max_buf_size(limits::WEB_REQUEST_BYTES)
        .serve_connection(TokioIo::new(stream), service);
    connection.with_upgrades().await.ok()?;
    let (sender, upgrade) = opening.try_recv().ok()?;
    Some((upgrade.await.ok()?, sender))
}

impl Accept for Listener {
    type Stream = TlsStream<DuplexStream>;

    async fn accept(&mut self) -> Option<Client> {
        loop {
            tokio::select! {
                biased;
                Some(visit) = self.visits.join_next() => {
                    if let Ok(Some(client)) = visit {
                        return Some(client);
                    }
                }
                accepted = self.socket.accept() => match accepted {
                    Ok((stream, peer)) => self.let_in(stream, peer.ip().to_canonical()),
                    Err(_) => sleep(REST).await,
                },
            }
        }
    }

    async fn close(&mut self) {
        self.visits.shutdown().await;
        self.site.relays.closed().await;
    }
}
