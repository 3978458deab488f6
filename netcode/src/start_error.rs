//! Why a host did not start.

use std::io;
use std::net::SocketAddr;

use crate::store::StoreError;

/// Why a host did not start.
#[derive(Debug, thiserror::Error)]
pub enum StartError {
    /// The folder is in use, damaged, from a newer version, or cannot be written.
    #[error(transparent)]
    Store(#[from] StoreError),
    /// The socket could not be bound.
    #[error("cannot listen on {address}: {source}")]
    Listen {
        /// As it was asked for.
        address: SocketAddr,
        /// The system's reason.
        source: io::Error,
    },
    /// The system refused a thread, a runtime or random bytes.
    #[error(transparent)]
    System(#[from] io::Error),
}
