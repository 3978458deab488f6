//! Paiyou's host and client, and all that lies between them. No game is named here: the program
//! hands in a [`Catalog`].
//!
//! [`protocol`], [`host`], [`client`] and [`fair`] do no I/O and read no clock. [`Server`] and
//! [`Session`] drive them over QUIC or an in-memory link, with [`store`] for the disk.

mod address;
mod bytes;
pub mod client;
pub mod discovery;
mod engine;
pub mod fair;
pub mod host;
mod identity;
mod invite;
pub mod level;
pub mod limits;
mod password;
pub mod protocol;
mod quic;
mod server;
mod session;
pub mod store;
pub mod text;

pub use address::{Address, BadAddress, DEFAULT_PORT, UnclearAddress};
pub use bytes::{Bytes, Fingerprint, Hash};
pub use engine::{BotFn, Catalog, Engine, Frame, Playback};
pub use invite::{BadInvite, Invite};
pub use password::{stretch_host_password, stretch_password, temporary_password};
pub use quic::Dialer;
pub use server::{AdminError, Door, Server, ServerOptions, StartError, administer};
pub use session::{Observer, Route, Session};

/// Milliseconds since 1970.
pub type Millis = u64;

/// The time of day, which never steps back while the program runs.
pub fn now() -> Millis {
    use std::time::{Instant, SystemTime};
    static START: std::sync::LazyLock<(Instant, Millis)> = std::sync::LazyLock::new(|| {
        let since_1970 = SystemTime::UNIX_EPOCH.elapsed().unwrap_or_default();
        (Instant::now(), since_1970.as_millis() as Millis)
    });
    START.1 + START.0.elapsed().as_millis() as Millis
}
