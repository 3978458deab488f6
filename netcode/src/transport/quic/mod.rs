//! QUIC: one connection for each client, with one ordered stream on it.

mod dial;
mod listen;
mod plain_socket;
mod runtime;
mod socket;
mod stream;
mod tls;

pub use dial::Dialer;
pub(crate) use listen::Listener;
pub(crate) use socket::bind_listening;
pub(crate) use stream::QuicStream;
