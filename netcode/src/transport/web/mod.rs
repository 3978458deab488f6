//! The port for browsers: a few fixed files, and a WebSocket with the host's TLS inside it.
//! `docs/protocol.md` describes the socket.

mod http;
mod listen;
mod page;
mod socket;

pub(crate) use listen::{Listener, bind_listening};
pub use page::Page;
