//! UDP sockets, and quinn endpoints on them.

use std::io;
use std::net::{Ipv4Addr, SocketAddr, UdpSocket};
use std::sync::Arc;

use quinn::{Endpoint, EndpointConfig, Runtime, ServerConfig, TokioRuntime};
use socket2::{Domain, Protocol, Socket, Type};

use super::plain_socket::PlainSocket;

const BUFFER_BYTES: usize = 4 << 20;
const PORTS_TRIED: usize = 20;

pub(super) fn bind(address: SocketAddr) -> io::Result<UdpSocket> {
    let socket = Socket::new(Domain::for_address(address), Type::DGRAM, Some(Protocol::UDP))?;
    if address.is_ipv6() && address.ip().is_unspecified() {
        // Windows would otherwise take IPv6 alone.
        socket.set_only_v6(false)?;
    }
    // The system may grant less, which only matters under load.
    let _ = socket.set_recv_buffer_size(BUFFER_BYTES);
    let _ = socket.set_send_buffer_size(BUFFER_BYTES);
    socket.bind(&address.into())?;
    Ok(socket.into())
}

/// `[::]` means every address, and falls back to IPv4 where there is no IPv6. With `or_next`, a
/// port that is in use gives way to the next free one.
pub(crate) fn bind_listening(address: SocketAddr, or_next: bool) -> io::Result<UdpSocket> {
    // Windows reports a port that another program holds exclusively as forbidden.
    let is_taken = |error: &io::Error| {
        matches!(error.kind(), io::ErrorKind::AddrInUse | io::ErrorKind::PermissionDenied)
    };
    let bind_port = |port: u16| match bind(SocketAddr::new(address.ip(), port)) {
        Err(error) if address.ip().is_unspecified() && !is_taken(&error) => {
            bind((Ipv4Addr::UNSPECIFIED, port).into())
        }
        bound => bound,
    };
    let mut bound =
        if address.ip().is_unspecified() { bind_port(address.port()) } else { bind(address) };
    let further_ports = if or_next { PORTS_TRIED } else { 0 };
    for port in (address.port()..=u16::MAX).skip(1).take(further_ports) {
        if bound.as_ref().is_err_and(is_taken) {
            bound = bind_port(port);
        }
    }
    bound
}

/// Must be called inside a tokio runtime.
pub(super) fn endpoint(
    socket: UdpSocket,
    config: EndpointConfig,
    server: Option<ServerConfig>,
) -> io::Result<Endpoint> {
    let socket = if cfg!(windows) {
        PlainSocket::start(socket)?
    } else {
        // Some systems lack the socket options that quinn sets.
        TokioRuntime.wrap_udp_socket(socket.try_clone()?).or_else(|_| PlainSocket::start(socket))?
    };
    Endpoint::new_with_abstract_socket(config, server, socket, Arc::new(TokioRuntime))
}
