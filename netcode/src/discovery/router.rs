//! Asking the home router for a port, by UPnP.

use std::io;
use std::net::{IpAddr, Ipv4Addr, SocketAddr, UdpSocket};
use std::sync::{Arc, Mutex, PoisonError, mpsc};
use std::time::Duration;

use igd_next::{AddPortError, Gateway, PortMappingProtocol::UDP, SearchOptions};

const LEASE_SECONDS: u32 = 30 * 60;
const RENEW_EVERY: Duration = Duration::from_secs(10 * 60);
const RETRY_EVERY: Duration = Duration::from_secs(60);
const PORTS_TRIED: usize = 8;

/// Whether friends in other homes are likely to get through.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Reach {
    Asking,
    Open(SocketAddr),
    /// The router itself has no public address: the carrier, or another router, is in the way.
    BehindCarrier,
    /// None answered, or it has UPnP switched off.
    NoRouter,
    Refused,
}

impl Reach {
    pub(crate) fn public_address(self) -> Option<SocketAddr> {
        if let Reach::Open(address) = self { Some(address) } else { None }
    }
}

/// Holds a port until it is dropped, and then gives it back.
pub(crate) struct PortMapping {
    reach: Arc<Mutex<Reach>>,
    stop: mpsc::Sender<()>,
    stopped: Mutex<mpsc::Receiver<()>>,
}

impl PortMapping {
    pub(crate) fn start(bound: SocketAddr) -> io::Result<PortMapping> {
        let reach = Arc::new(Mutex::new(Reach::Asking));
        let ((stop, stopping), (done, stopped)) = (mpsc::channel(), mpsc::channel());
        let reported = reach.clone();
        std::thread::Builder::new().name("router".to_owned()).spawn(move || {
            let mut held = None;
            loop {
                let found = ask(bound, &mut held);
                if std::mem::replace(
                    &mut *reported.lock().unwrap_or_else(PoisonError::into_inner),
                    found,
                ) != found
                {
                    log(found);
                }
                let wait = if matches!(found, Reach::Open(_)) { RENEW_EVERY } else { RETRY_EVERY };
                if stopping.recv_timeout(wait) != Err(mpsc::RecvTimeoutError::Timeout) {
                    break;
                }
            }
            held.inspect(|(gateway, port)| _ = gateway.remove_port(UDP, *port));
            let _ = done.send(());
        })?;
        Ok(PortMapping { reach, stop, stopped: Mutex::new(stopped) })
    }

    pub(crate) fn reach(&self) -> Reach {
        *self.reach.lock().unwrap_or_else(PoisonError::into_inner)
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

fn log(reach: Reach) {
    match reach {
        Reach::Open(address) => tracing::info!("the router forwards {address} to this host"),
        Reach::BehindCarrier => {
            tracing::warn!("the router has no public address, so other homes cannot reach it")
        }
        Reach::NoRouter => tracing::warn!("no router answered; UPnP may be switched off on it"),
        Reach::Refused => tracing::warn!("the router refused to forward a port"),
        Reach::Asking => {}
    }
}

fn ask(bound: SocketAddr, held: &mut Option<(Gateway, u16)>) -> Reach {
    let from = if bound.is_ipv4() { bound.ip() } else { Ipv4Addr::UNSPECIFIED.into() };
    let mut options = SearchOptions::default();
    (options.bind_addr, options.timeout) = ((from, 0).into(), Some(Duration::from_secs(3)));
    let Ok(gateway) = igd_next::search_gateway(options) else { return Reach::NoRouter };
    let Ok(local) = address_toward(from, gateway.addr) else { return Reach::NoRouter };
    // Routers that know their own address to be private often refuse to tell it.
    let Some(outside) = gateway.get_external_ip().ok().filter(is_public) else {
        return Reach::BehindCarrier;
    };
    let inside = SocketAddr::new(local, bound.port());
    for port in held.iter().map(|(_, port)| *port).chain(bound.port()..=u16::MAX).take(PORTS_TRIED)
    {
        let added = match gateway.add_port(UDP, port, inside, LEASE_SECONDS, "Paiyou") {
            Err(AddPortError::OnlyPermanentLeasesSupported) => {
                gateway.add_port(UDP, port, inside, 0, "Paiyou")
            }
            added => added,
        };
        match added {
            Ok(()) => {
                *held = Some((gateway, port));
                return Reach::Open(SocketAddr::new(outside, port));
            }
            Err(AddPortError::PortInUse) => {}
            Err(_) => break,
        }
    }
    Reach::Refused
}

/// Connecting a UDP socket sends nothing, and makes the system choose the interface.
fn address_toward(from: IpAddr, peer: SocketAddr) -> io::Result<IpAddr> {
    let socket = UdpSocket::bind((from, 0))?;
    socket.connect(peer)?;
    Ok(socket.local_addr()?.ip())
}

fn is_public(ip: &IpAddr) -> bool {
    let IpAddr::V4(ip) = ip else { return true };
    let is_carriers = matches!(ip.octets(), [100, 64..=127, ..]);
    !(ip.is_private()
        || ip.is_unspecified()
        || ip.is_loopback()
        || ip.is_link_local()
        || is_carriers)
}

#[cfg(test)]
mod tests {
    use super::is_public;

    #[test]
    fn a_carriers_or_a_private_address_is_not_public() {
        let public = [
            "100.64.0.1",
            "100.127.9.9",
            "10.1.1.1",
            "192.168.0.2",
            "0.0.0.0",
            "100.128.0.1",
            "203.0.113.5",
        ];
        assert_eq!(
            public.map(|ip| is_public(&ip.parse().unwrap())),
            [false, false, false, false, false, true, true]
        );
    }
}
