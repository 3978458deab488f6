//! The host that the swarm plays at. So that it burdens nobody, that is never a public one.

use std::net::{IpAddr, SocketAddr};

use paiyou_netcode::{Address, Dialer, FullInvite, Observer, Relay, Route, Session};

#[derive(Clone)]
pub(crate) enum Host {
    Loopback(SocketAddr),
    Invited(FullInvite),
}

/// The addresses that are set aside for documentation lead nowhere on the internet.
fn is_for_tests(address: &Address) -> bool {
    let Address::Socket(socket) = address else { return false };
    matches!(socket.ip(), IpAddr::V4(ip) if ip.is_documentation())
}

impl Host {
    pub(crate) fn read(text: &str) -> Result<Host, String> {
        match FullInvite::find(text) {
            Some(invite) => Host::invited(invite.map_err(|error| error.to_string())?),
            None => Host::on_loopback(&text.parse::<Address>().map_err(|error| error.to_string())?),
        }
    }

    fn invited(invite: FullInvite) -> Result<Host, String> {
        let relays = invite.relay.as_ref().ok_or("the invite names no relay")?.relays();
        if relays.iter().map(Relay::address).all(is_for_tests) {
            Ok(Host::Invited(invite))
        } else {
            Err("the swarm takes only relays in a test network, such as 203.0.113.0/24".to_owned())
        }
    }

    fn on_loopback(address: &Address) -> Result<Host, String> {
        let found = address.resolve().map_err(|error| error.to_string())?;
        let is_here =
            |it: &SocketAddr| it.ip().to_canonical().is_loopback() || it.ip().is_unspecified();
        let host = found.into_iter().min().filter(is_here);
        Ok(Host::Loopback(host.ok_or("the swarm takes loopback addresses only")?))
    }

    pub(crate) async fn run(&self, session: Session, dialer: Dialer, player: impl Observer) {
        match self {
            Host::Loopback(address) => {
                let addresses = vec![Address::Socket(*address)];
                session.run(Route::Quic { dialer, addresses, pin: None }, player).await;
            }
            // Boxed, or every client on loopback would carry the room that iroh needs.
            Host::Invited(invite) => {
                Box::pin(session.run_invited(dialer, invite.clone(), player)).await;
            }
        }
    }
}
