//! This machine's addresses, in the order in which friends should try them.

use std::io;
use std::net::{IpAddr, Ipv4Addr, Ipv6Addr, SocketAddr, UdpSocket};

/// Addresses kept for documentation, to which only a default route leads.
const FAR_IPV4: Ipv4Addr = Ipv4Addr::new(192, 0, 2, 1);
const FAR_IPV6: Ipv6Addr = Ipv6Addr::new(0x2001, 0xdb8, 0, 0, 0, 0, 0, 1);
/// An invite holds few addresses, and an IPv6 one that comes later would be left out.
const IPV4_BEFORE_IPV6: usize = 2;

/// One address of an adapter that is up.
#[derive(Clone, Copy)]
struct Adapter {
    ip: IpAddr,
    /// As a VPN's is.
    is_tunnel: bool,
    has_default_route: bool,
}

impl Adapter {
    /// Lower is likelier to be reached.
    fn rank(&self) -> u8 {
        match self.ip {
            IpAddr::V4(ip) if ip.is_link_local() => 5,
            _ if self.is_tunnel => 3,
            _ if self.has_default_route => 0,
            // VMware, WSL and Docker make this machine the gateway of a network of their own.
            IpAddr::V4(ip) if ip.octets()[3] == 1 => 4,
            IpAddr::V6(ip) if ip.is_unique_local() => 2,
            _ => 1,
        }
    }
}

/// The addresses at which others can reach a socket bound to `bound`, likeliest first.
pub fn own_addresses(bound: SocketAddr) -> Vec<SocketAddr> {
    if !bound.ip().is_unspecified() {
        return vec![bound];
    }
    let mut ips = likeliest_first(adapters());
    ips.retain(|ip| ip.is_ipv4() || bound.is_ipv6());
    if ips.is_empty() {
        ips.push(Ipv4Addr::LOCALHOST.into());
    }
    ips.into_iter().map(|ip| SocketAddr::new(ip, bound.port())).collect()
}

fn adapters() -> Vec<Adapter> {
    let routed = [FAR_IPV4.into(), FAR_IPV6.into()].map(|far| source_toward(far).ok());
    let mut interfaces = if_addrs::get_if_addrs().unwrap_or_default();
    interfaces.retain(|it| it.is_oper_up() && !it.is_loopback());
    let describe = |interface: &if_addrs::Interface| Adapter {
        ip: interface.ip(),
        // Windows does not call Wintun's adapters point-to-point, but they have no hardware address.
        is_tunnel: interface.is_p2p() || interface.mac_addr().is_none(),
        has_default_route: routed.contains(&Some(interface.ip())),
    };
    interfaces.iter().map(describe).collect()
}

/// Connecting a UDP socket sends nothing, and makes the system choose the address to send from.
fn source_toward(peer: IpAddr) -> io::Result<IpAddr> {
    let any: IpAddr =
        if peer.is_ipv4() { Ipv4Addr::UNSPECIFIED.into() } else { Ipv6Addr::UNSPECIFIED.into() };
    let socket = UdpSocket::bind((any, 0))?;
    socket.connect((peer, 9))?;
    Ok(socket.local_addr()?.ip())
}

/// Every IPv4 address, and the one best IPv6 address.
fn likeliest_first(mut adapters: Vec<Adapter>) -> Vec<IpAddr> {
    adapters.sort_by_key(Adapter::rank);
    // A link-local IPv6 address is of no use without the other machine's own interface number.
    let is_usable_ipv6 = |ip: &IpAddr| matches!(ip, IpAddr::V6(ip) if !ip.is_unicast_link_local());
    let ranked = adapters.iter().map(|adapter| adapter.ip);
    let mut ips: Vec<IpAddr> = ranked.clone().filter(IpAddr::is_ipv4).collect();
    ips.dedup();
    if let Some(ipv6) = ranked.into_iter().find(is_usable_ipv6) {
        ips.insert(ips.len().min(IPV4_BEFORE_IPV6), ipv6);
    }
    ips
}

#[cfg(test)]
mod tests {
    use super::*;

    fn ordered(ips: &[&str], tunnel: &str, routed: &[&str]) -> Vec<String> {
        let adapter = |ip: &&str| Adapter {
            ip: ip.parse().unwrap(),
            is_tunnel: *ip == tunnel,
            has_default_route: routed.contains(ip),
        };
        likeliest_first(ips.iter().map(adapter).collect()).iter().map(IpAddr::to_string).collect()
    }

    #[test]
    fn the_real_network_comes_before_virtual_ones_with_or_without_a_vpn() {
        let vmware = "192.168.80.1";
        let wsl = "172.20.0.1";
        let vpn = "198.18.0.1";
        let wifi = "10.3.7.42";
        let stable = "2001:db8::5";
        let temporary = "2001:db8::77";
        let unplugged = "169.254.3.3";
        let laptop = [unplugged, vmware, wsl, vpn, "fe80::5", "fd00::5", stable, temporary, wifi];
        let wanted = [wifi, vpn, temporary, vmware, wsl, unplugged];
        assert_eq!(ordered(&laptop, vpn, &[wifi, temporary]), wanted);
        assert_eq!(ordered(&laptop, vpn, &[vpn, temporary]), wanted);
        assert_eq!(ordered(&laptop, vpn, &[])[..3], [wifi, vpn, stable]);
    }

    #[test]
    fn of_two_real_networks_the_one_with_the_gateway_comes_first() {
        let both = ["192.168.1.9", "10.0.0.1"];
        assert_eq!(ordered(&both, "", &["10.0.0.1"]), ["10.0.0.1", "192.168.1.9"]);
    }
}
