//! Asking the home router for a port, by UPnP.
//!
//! The HTTP client under `igd_next` obeys the proxy variables, and no proxy can reach the router. A
//! program that may run with them set should also set `no_proxy`.

use std::io;
use std::net::{IpAddr, SocketAddr};
use std::sync::{Arc, Mutex, mpsc};
use std::time::Duration;

use igd_next::{AddPortError, Gateway, PortMappingProtocol::UDP, SearchOptions};

use super::findings::{Obstacle, Reach};
use super::own_addresses;
use crate::base::lock::locked;

/// A router may wait 3 s before it answers, and two of its pages are then fetched.
const SEARCH_FOR: Duration = Duration::from_secs(10);
const LEASE_SECONDS: u32 = 30 * 60;
const RENEW_EVERY: Duration = Duration::from_secs(10 * 60);
const RETRY_EVERY: Duration = Duration::from_secs(60);
const PORTS_TRIED: usize = 8;

/// What came of asking.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
struct Finding {
    reach: Reach,
    obstacle: Option<Obstacle>,
}

impl From<Reach> for Finding {
    fn from(reach: Reach) -> Finding {
        Finding { reach, obstacle: None }
    }
}

impl From<Obstacle> for Finding {
    fn from(obstacle: Obstacle) -> Finding {
        Finding { reach: Reach::BehindCarrier, obstacle: Some(obstacle) }
    }
}

/// Holds a port until it is dropped, and then gives it back.
pub(crate) struct PortMapping {
    finding: Arc<Mutex<Finding>>,
    stop: mpsc::Sender<()>,
    stopped: Mutex<mpsc::Receiver<()>>,
}

impl PortMapping {
    pub(crate) fn start(bound: SocketAddr) -> io::Result<PortMapping> {
        let finding = Arc::new(Mutex::new(Reach::Asking.into()));
        let (stop, stopping) = mpsc::channel();
        let (done, stopped) = mpsc::channel();
        let reported = finding.clone();
        std::thread::Builder::new().name("router".to_owned()).spawn(move || {
            hold_port(bound, &reported, &stopping);
            let _ = done.send(());
        })?;
        Ok(PortMapping { finding, stop, stopped: Mutex::new(stopped) })
    }

    pub(crate) fn reach(&self) -> Reach {
        locked(&self.finding).reach
    }

    pub(crate) fn obstacle(&self) -> Option<Obstacle> {
        locked(&self.finding).obstacle
    }
}

impl Drop for PortMapping {
    /// Does not wait long for a silent router: the lease runs out by itself.
    fn drop(&mut self) {
        let _ = self.stop.send(());
        if let Ok(stopped) = self.stopped.get_mut() {
            let _ = stopped.recv_timeout(Duration::from_millis(700));
        }
    }
}

fn hold_port(bound: SocketAddr, reported: &Mutex<Finding>, stopping: &mpsc::Receiver<()>) {
    let mut held: Option<(Gateway, u16)> = None;
    loop {
        let mut found = Finding::from(Reach::NoRouter);
        if let Some((gateway, inside)) = search(bound) {
            let port = forward(&gateway, inside, held.as_ref().map(|(_, port)| *port));
            found = judge(gateway.get_external_ip().ok(), port);
            if let Some(port) = port {
                held = Some((gateway, port));
            }
        }
        let before = std::mem::replace(&mut *locked(reported), found);
        if found != before {
            log(found);
        }
        let wait = if matches!(found.reach, Reach::Open(_)) { RENEW_EVERY } else { RETRY_EVERY };
        if stopping.recv_timeout(wait) != Err(mpsc::RecvTimeoutError::Timeout) {
            break;
        }
    }
    if let Some((gateway, port)) = held {
        let _ = gateway.remove_port(UDP, port);
    }
}

fn log(found: Finding) {
    match (found.reach, found.obstacle) {
        (Reach::Open(address), _) => tracing::info!("the router forwards {address} to this host"),
        (_, Some(Obstacle::Carrier)) => {
            tracing::warn!("the carrier shares its public address, so other homes cannot get in")
        }
        (_, Some(Obstacle::SecondRouter(address))) => {
            tracing::warn!("the router is behind another, which must forward UDP to {address}")
        }
        (Reach::BehindCarrier, _) => tracing::warn!("the router did not tell its outside address"),
        (Reach::NoRouter, _) => {
            tracing::warn!("no router answered; UPnP may be switched off on it")
        }
        (Reach::Refused, _) => tracing::warn!("the router refused to forward a port"),
        (Reach::Asking, _) => {}
    }
}

/// Asks from every address at once, since a search goes out on one adapter only, and that may be a
/// VPN's. Gives the router of the likeliest address that has one, with that address.
fn search(bound: SocketAddr) -> Option<(Gateway, SocketAddr)> {
    let ask_from = |inside: SocketAddr| {
        let mut options = SearchOptions::default();
        options.bind_addr = (inside.ip(), 0).into();
        options.timeout = Some(SEARCH_FOR);
        let ask = move || Some((igd_next::search_gateway(options).ok()?, inside));
        std::thread::Builder::new().name("router search".to_owned()).spawn(ask).ok()
    };
    let addresses = own_addresses(bound).into_iter().filter(SocketAddr::is_ipv4);
    let searches: Vec<_> = addresses.filter_map(ask_from).collect();
    searches.into_iter().find_map(|search| search.join().ok()?)
}

/// Gives the router's port that now leads to `inside`.
fn forward(gateway: &Gateway, inside: SocketAddr, held: Option<u16>) -> Option<u16> {
    for port in held.into_iter().chain(inside.port()..=u16::MAX).take(PORTS_TRIED) {
        let added = match gateway.add_port(UDP, port, inside, LEASE_SECONDS, "Paiyou") {
            Err(AddPortError::OnlyPermanentLeasesSupported) => {
                gateway.add_port(UDP, port, inside, 0, "Paiyou")
            }
            added => added,
        };
        match added {
            Ok(()) => return Some(port),
            Err(AddPortError::PortInUse) => {}
            Err(_) => break,
        }
    }
    None
}

/// From the address that the router calls its own, and the port that it gave.
fn judge(outside: Option<IpAddr>, port: Option<u16>) -> Finding {
    let is_real = |ip: &IpAddr| {
        let is_link_local = matches!(ip, IpAddr::V4(ip) if ip.is_link_local());
        !(ip.is_unspecified() || ip.is_loopback() || is_link_local)
    };
    match (outside.filter(is_real), port) {
        (None, _) => Obstacle::Unknown.into(),
        (Some(IpAddr::V4(ip)), _) if matches!(ip.octets(), [100, 64..=127, ..]) => {
            Obstacle::Carrier.into()
        }
        (Some(_), None) => Reach::Refused.into(),
        (Some(IpAddr::V4(ip)), Some(port)) if ip.is_private() => {
            Obstacle::SecondRouter((ip, port).into()).into()
        }
        (Some(ip), Some(port)) => Reach::Open((ip, port).into()).into(),
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn only_the_carriers_range_blames_the_carrier() {
        let at = |ip: &str| SocketAddr::new(ip.parse().unwrap(), 9);
        for (outside, port, wanted) in [
            ("100.64.0.1", Some(9), Finding::from(Obstacle::Carrier)),
            ("100.127.9.9", None, Obstacle::Carrier.into()),
            ("192.168.1.2", Some(9), Obstacle::SecondRouter(at("192.168.1.2")).into()),
            ("10.1.1.1", Some(9), Obstacle::SecondRouter(at("10.1.1.1")).into()),
            ("0.0.0.0", Some(9), Obstacle::Unknown.into()),
            ("no answer", Some(9), Obstacle::Unknown.into()),
            ("100.128.0.1", Some(9), Reach::Open(at("100.128.0.1")).into()),
            ("203.0.113.5", None, Reach::Refused.into()),
        ] {
            assert_eq!(judge(outside.parse().ok(), port), wanted, "{outside}");
        }
    }
}
