//! QUIC: one connection for each client, with one ordered stream on it.

mod dial;
mod plain_socket;
mod socket;
mod tls;

pub use dial::Dialer;
pub(crate) use socket::{bind_listening, endpoint};
pub(crate) use tls::{endpoint_config, server_config};
