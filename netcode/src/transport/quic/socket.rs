//! UDP sockets, and quinn endpoints on them.

use std::io;
use std::net::{SocketAddr, UdpSocket};
use std::sync::Arc;

use quinn::{Endpoint, EndpointConfig, Runtime, ServerConfig};
use socket2::Type;

use super::plain_socket::PlainSocket;
use super::runtime::PatientRuntime;
use crate::transport::load::Load;
use crate::transport::ports;

const BUFFER_BYTES: usize = 4 << 20;

pub(super) fn bind(address: SocketAddr) -> io::Result<UdpSocket> {
    let socket = ports::socket_for(address, Type::DGRAM)?;
    // The system may grant less, which only matters under load.
    let _ = socket.set_recv_buffer_size(BUFFER_BYTES);
    let _ = socket.set_send_buffer_size(BUFFER_BYTES);
    socket.bind(&address.into())?;
    Ok(socket.into())
}

pub(crate) fn bind_listening(address: SocketAddr, or_next: bool) -> io::Result<UdpSocket> {
    ports::bind_listening(address, or_next, bind)
}

/// Must be called inside a tokio runtime.
pub(super) fn endpoint(
    socket: UdpSocket,
    config: EndpointConfig,
    server: Option<ServerConfig>,
    load: Load,
) -> io::Result<Endpoint> {
    let runtime = PatientRuntime(load);
    let socket = if cfg!(windows) {
        PlainSocket::start(socket)?
    } else {
        // Some systems lack the socket options that quinn sets.
        runtime.wrap_udp_socket(socket.try_clone()?).or_else(|_| PlainSocket::start(socket))?
    };
    Endpoint::new_with_abstract_socket(config, server, socket, Arc::new(runtime))
}
