//! Hosts on the local network, by mDNS.

use std::collections::BTreeMap;
use std::net::{IpAddr, SocketAddr, SocketAddrV6};
use std::sync::{Arc, Mutex};
use std::time::Duration;

use mdns_sd::{ResolvedService, ScopedIp, ServiceDaemon, ServiceEvent, ServiceInfo};

use super::findings::Nearby;
use crate::base::lock::locked;
use crate::host::Summary;
use crate::{Address, Fingerprint, Invite, limits, text};

const SERVICE: &str = "_paiyou._udp.local.";

/// Lists a host until it is dropped.
pub(crate) struct Announcement {
    daemon: ServiceDaemon,
    name: String,
    fingerprint: Fingerprint,
    address: SocketAddr,
    has_password: bool,
}

impl Announcement {
    pub(crate) fn start(
        name: &str,
        fingerprint: Fingerprint,
        address: SocketAddr,
        has_password: bool,
    ) -> Option<Self> {
        let daemon = match ServiceDaemon::new() {
            Ok(daemon) => daemon,
            Err(error) => {
                tracing::warn!("the host cannot be listed: {error}");
                return None;
            }
        };
        let announcement =
            Announcement { daemon, name: name.to_owned(), fingerprint, address, has_password };
        announcement.update(&Summary::default());
        Some(announcement)
    }

    fn instance(&self) -> String {
        format!("paiyou-{}", &self.fingerprint.to_string()[..12])
    }

    pub(crate) fn update(&self, summary: &Summary) {
        let properties = [
            ("name", self.name.clone()),
            ("key", self.fingerprint.to_string()),
            ("games", summary.games.join(",")),
            ("players", summary.online.to_string()),
            ("password", u8::from(self.has_password).to_string()),
        ];
        let instance = self.instance();
        let ip = self.address.ip();
        let ips = if ip.is_unspecified() { &[][..] } else { &[ip] };
        let info = ServiceInfo::new(
            SERVICE,
            &instance,
            &format!("{instance}.local."),
            ips,
            self.address.port(),
            &properties[..],
        );
        let registered = info.and_then(|info| {
            let mut info = if ip.is_unspecified() { info.enable_addr_auto() } else { info };
            // The name comes from the key, so no other host has it, and probing would only delay.
            info.set_requires_probe(false);
            self.daemon.register(info)
        });
        if let Err(error) = registered {
            tracing::warn!("the host cannot be listed: {error}");
        }
    }
}

impl Drop for Announcement {
    fn drop(&mut self) {
        if let Ok(done) = self.daemon.unregister(&format!("{}.{SERVICE}", self.instance())) {
            let _ = done.recv_timeout(Duration::from_millis(300));
        }
        let _ = self.daemon.shutdown();
    }
}

/// Looks for hosts until it is dropped.
pub struct Browser {
    daemon: ServiceDaemon,
    found: Arc<Mutex<BTreeMap<String, Nearby>>>,
}

impl Browser {
    /// `changed` is called from another thread. `None` where the network allows no looking.
    pub fn start(changed: impl Fn() + Send + 'static) -> Option<Browser> {
        let browser = Browser { daemon: ServiceDaemon::new().ok()?, found: Arc::default() };
        let events = browser.daemon.browse(SERVICE).ok()?;
        let found = browser.found.clone();
        let follow = move || {
            while let Ok(event) = events.recv() {
                let mut found = locked(&found);
                match event {
                    ServiceEvent::ServiceResolved(service) => {
                        let has_room = found.len() < limits::NEARBY_HOSTS
                            || found.contains_key(&service.fullname);
                        if has_room && let Some(host) = read(&service) {
                            found.insert(service.fullname.clone(), host);
                        }
                    }
                    ServiceEvent::ServiceRemoved(_, name) => {
                        found.remove(&name);
                    }
                    _ => continue,
                }
                drop(found);
                changed();
            }
        };
        std::thread::Builder::new().name("nearby".to_owned()).spawn(follow).ok()?;
        Some(browser)
    }

    /// Those that are announced now, in an order that stays the same.
    pub fn hosts(&self) -> Vec<Nearby> {
        locked(&self.found).values().cloned().collect()
    }
}

impl Drop for Browser {
    fn drop(&mut self) {
        let _ = self.daemon.shutdown();
    }
}

fn read(service: &ResolvedService) -> Option<Nearby> {
    let property = |key| service.txt_properties.get_property_val_str(key).unwrap_or_default();
    let socket = |ip: &ScopedIp| match ip {
        ScopedIp::V6(v6) if v6.addr().is_unicast_link_local() => {
            SocketAddrV6::new(*v6.addr(), service.port, 0, v6.scope_id().index).into()
        }
        _ => SocketAddr::new(ip.to_ip_addr(), service.port),
    };
    let mut sockets: Vec<SocketAddr> = service.addresses.iter().map(socket).collect();
    sockets.sort_by_key(|socket| {
        (socket.ip().is_loopback(), matches!(socket.ip(), IpAddr::V6(_)), *socket)
    });
    let addresses: Vec<_> =
        sockets.into_iter().take(limits::INVITE_ADDRESSES).map(Address::Socket).collect();
    if addresses.is_empty() {
        return None;
    }
    Some(Nearby {
        name: text::clipped(property("name"), limits::HOST_NAME_CHARS),
        invite: Invite { addresses, fingerprint: property("key").parse().ok()?, table: None },
        games: property("games").split_terminator(',').map(text::clean).collect(),
        players: property("players").parse().unwrap_or(0),
        has_password: property("password") == "1",
    })
}
