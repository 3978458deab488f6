//! How a client's link runs at present.

use std::time::Duration;

pub(crate) struct Path {
    pub(crate) is_relayed: bool,
    pub(crate) round_trip: Duration,
}
