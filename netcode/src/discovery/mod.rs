//! Finding and being found: this machine's addresses, mDNS on the local network, and the router.

mod nearby;
mod router;

use std::net::{IpAddr, SocketAddr};

pub(crate) use nearby::Announcement;
pub use nearby::{Browser, Nearby};
pub(crate) use router::PortMapping;
pub use router::Reach;

/// The addresses at which others can reach a socket bound to `bound`, likeliest first.
pub(crate) fn own_addresses(bound: SocketAddr) -> Vec<SocketAddr> {
    if !bound.ip().is_unspecified() {
        return vec![bound];
    }
    let interfaces = if_addrs::get_if_addrs().unwrap_or_default();
    let mut ips: Vec<IpAddr> =
        interfaces.iter().filter(|it| !it.is_loopback()).map(|it| it.ip()).collect();
    // A link-local IPv6 address is of no use without the other machine's own interface number.
    ips.retain(|ip| !matches!(ip, IpAddr::V6(v6) if bound.is_ipv4() || v6.is_unicast_link_local()));
    ips.sort_by_key(|ip| match ip {
        IpAddr::V4(v4) if v4.is_link_local() => 3,
        IpAddr::V4(v4) => i32::from(v4.octets()[0] != 192),
        IpAddr::V6(_) => 2,
    });
    ips.dedup();
    if ips.is_empty() {
        ips.push(std::net::Ipv4Addr::LOCALHOST.into());
    }
    ips.into_iter().map(|ip| SocketAddr::new(ip, bound.port())).collect()
}
