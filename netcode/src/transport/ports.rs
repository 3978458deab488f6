//! Finding a port to listen on.

use std::io;
use std::net::{Ipv4Addr, SocketAddr};

use socket2::{Domain, Socket, Type};

const PORTS_TRIED: usize = 20;

/// A socket that is ready to be bound to `address`.
pub(super) fn socket_for(address: SocketAddr, kind: Type) -> io::Result<Socket> {
    let socket = Socket::new(Domain::for_address(address), kind, None)?;
    if address.is_ipv6() && address.ip().is_unspecified() {
        // Windows would otherwise take IPv6 alone.
        socket.set_only_v6(false)?;
    }
    Ok(socket)
}

/// `[::]` means every address, and falls back to IPv4 where there is no IPv6. With `or_next`, a
/// port that is in use gives way to the next free one.
pub(super) fn bind_listening<S>(
    address: SocketAddr,
    or_next: bool,
    bind: impl Fn(SocketAddr) -> io::Result<S>,
) -> io::Result<S> {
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
