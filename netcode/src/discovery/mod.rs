//! Finding and being found: this machine's addresses, mDNS on the local network, and the router.

mod adapters;
mod nearby;
mod router;

pub(crate) use adapters::own_addresses;
pub(crate) use nearby::Announcement;
pub use nearby::{Browser, Nearby};
pub(crate) use router::PortMapping;
pub use router::{Obstacle, Reach};
