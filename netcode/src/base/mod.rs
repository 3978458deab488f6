//! Small things that every other folder uses.

pub(crate) mod address;
pub(crate) mod bytes;
#[cfg(feature = "native")]
pub(crate) mod identity;
pub(crate) mod invite;
pub mod level;
pub mod limits;
#[cfg(feature = "native")]
pub(crate) mod lock;
pub(crate) mod page_link;
pub(crate) mod password;
pub(crate) mod relay;
pub mod text;
pub(crate) mod time;
#[cfg(feature = "tunnel")]
pub(crate) mod tls;
#[cfg(feature = "tunnel")]
pub(crate) mod tunnel;
