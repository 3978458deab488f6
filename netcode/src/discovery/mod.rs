//! Finding and being found: this machine's addresses, mDNS on the local network, and the router.

#[cfg(feature = "native")]
mod adapters;
mod findings;
#[cfg(feature = "native")]
mod nearby;
#[cfg(feature = "native")]
mod router;

#[cfg(feature = "native")]
pub use adapters::own_addresses;
pub use findings::{Nearby, Obstacle, Reach};
#[cfg(feature = "native")]
pub(crate) use nearby::Announcement;
#[cfg(feature = "native")]
pub use nearby::Browser;
#[cfg(feature = "native")]
pub(crate) use router::PortMapping;
