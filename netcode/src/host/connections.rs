//! Connections: letting them in, reading them, and handing each request to its owner.

use std::net::{IpAddr, Ipv6Addr};

use super::hall::Connection;
use super::throttle::Throttle;
use super::{ConnectionId, Effect, Host, Timer};
use crate::limits;
use crate::protocol::{
    AccountId, BadStream, Decoder, GREETING, HostInfo, Refusal, ToClient, ToHost,
};

/// What the limits count as one address.
fn network_of(address: IpAddr) -> IpAddr {
    match address.to_canonical() {
        IpAddr::V6(v6) => Ipv6Addr::from_bits(v6.to_bits() & (u128::MAX << 64)).into(),
        v4 => v4,
    }
}

impl Host {
    pub(super) fn connected(&mut self, id: ConnectionId, peer: IpAddr) {
        let hall = &mut self.hall;
        let (address, limits) = (network_of(peer), hall.config.limits);
        hall.outbox.at_once(Effect::Send { connection: id, bytes: GREETING.to_vec() });
        let from_there = hall.addresses.get(&address).map_or(0, |used| used.connections);
        let refusal = [
            (hall.outbox.is_stalled(), Refusal::Stalled),
            (hall.connections.len() >= limits.clients as usize, Refusal::HostFull),
            (from_there >= limits.clients_per_address, Refusal::AddressFull),
        ];
        if let Some((_, refusal)) = refusal.into_iter().find(|(applies, _)| *applies) {
            tracing::debug!("{peer} is refused: {refusal:?}");
            hall.outbox.send_at_once(id, &ToClient::Bye(refusal));
            return hall.outbox.at_once(Effect::Close(id));
        }
        tracing::debug!("connection {id} is from {peer}");
        hall.addresses.entry(address).or_default().connections += 1;
        let login_by = hall.now + limits::LOGIN_MS;
        let (decoder, messages) = (Decoder::default(), Throttle::default());
        hall.connections
            .insert(id, Connection { address, decoder, messages, login_by, account: None });
        self.timers.insert((login_by, Timer::Login(id)));
        let config = &hall.config;
        let hello = HostInfo {
            name: config.name.clone(),
            has_password: config.secret.is_some(),
            games: config.catalog.engines().iter().map(|engine| engine.id.to_owned()).collect(),
        };
        hall.outbox.send_at_once(id, &ToClient::Hello(hello));
    }

    pub(super) fn receive(&mut self, id: ConnectionId, bytes: &[u8]) {
        let Some(connection) = self.hall.connections.get_mut(&id) else { return };
        connection.decoder.push(bytes);
        let mut messages = 0;
        while let Some(connection) = self.hall.connections.get_mut(&id) {
            let next = connection.decoder.pop();
            // Bytes that make no message count too, or kinds that are skipped would be free.
            let is_charged = matches!(next, Ok(Some(_))) || messages == 0;
            if is_charged && !connection.messages.take(limits::MESSAGES, self.hall.now) {
                return self.dismiss(id, Refusal::Flooding);
            }
            messages += 1;
            match next {
                Ok(Some((message, size))) => {
                    let (kind, account): (&str, _) = ((&message).into(), connection.account);
                    tracing::debug!("from {id} at {}: {kind}, {size} bytes", connection.address);
                    self.request(id, account, message);
                }
                Ok(None) => return,
                Err(BadStream::Version(_)) => return self.dismiss(id, Refusal::OtherVersion),
                Err(_) => return self.dismiss(id, Refusal::Rubbish),
            }
        }
    }

    fn request(&mut self, id: ConnectionId, account: Option<AccountId>, message: ToHost) {
        let is_for_deal = matches!(message, ToHost::Pledge { .. } | ToHost::Reveal { .. });
        if self.hall.outbox.is_stalled() && !is_for_deal {
            return self.hall.outbox.send_at_once(id, &ToClient::Refused(Refusal::Stalled));
        }
        let answer = match (account, message) {
            (None, ToHost::Login(login)) => self.log_in(id, login),
            (None, _) => Err(Refusal::NotNow),
            (Some(account), message) => self.serve(id, account, message),
        };
        if let Err(refusal) = answer {
            self.hall.outbox.send(id, &ToClient::Refused(refusal));
        }
    }

    fn serve(&mut self, id: ConnectionId, who: AccountId, message: ToHost) -> Result<(), Refusal> {
        match message {
            ToHost::Login(_) => Err(Refusal::NotNow),
            ToHost::Claim { name, secret } => self.claim(who, &name, &secret),
            ToHost::ChangePassword { old, new } => self.change_password(id, who, &old, &new),
            ToHost::Logout { everywhere } => self.log_out(id, who, everywhere),
            ToHost::Rename { nickname, face } => self.rename(who, &nickname, face),
            ToHost::SetPhoto(jpeg) => self.set_photo(who, jpeg),
            ToHost::GetPhoto(of) => self.send_photo(who, of),
            ToHost::Browse(query) => self.lobby.browse(who, query, &mut self.hall),
            ToHost::GetRanking { game, with_bots } => {
                self.lobby.send_ranking(who, &game, with_bots, &mut self.hall)
            }
            ToHost::Chat(text) => self.chat(who, &text),
            ToHost::Create { setup, password } => self.create(who, setup, &password).map(drop),
            ToHost::Enter { table, password, sit } => self.enter(id, who, table, &password, sit),
            ToHost::QuickStart(setup) => self.quick_start(who, setup),
            ToHost::Rehearse { setup, record, seat, skill } => {
                self.rehearse(who, setup, &record, seat, skill)
            }
            message => self.at_table_of(who, |table, hall| table.request(who, message, hall)),
        }
    }

    /// Ends a connection, and says why.
    pub(super) fn dismiss(&mut self, id: ConnectionId, why: Refusal) {
        tracing::debug!("connection {id} is dismissed: {why:?}");
        self.hall.outbox.send(id, &ToClient::Bye(why));
        self.hall.outbox.close(id);
        self.forget(id);
    }

    pub(super) fn forget(&mut self, id: ConnectionId) {
        let hall = &mut self.hall;
        let Some(connection) = hall.connections.remove(&id) else { return };
        self.timers.remove(&(connection.login_by, Timer::Login(id)));
        if let Some(used) = hall.addresses.get_mut(&connection.address) {
            used.connections -= 1;
            if used.is_idle(hall.now) {
                hall.addresses.remove(&connection.address);
            }
        }
        let Some(account) = connection.account else { return };
        tracing::info!("{:?} went offline", hall.nickname(account));
        hall.online.remove(&account);
        hall.lobby_changed = true;
        self.lobby.unsubscribe(account);
        if let Some(&table) = hall.whereabouts.get(&account) {
            self.at_table(table, |table, hall| table.lost(account, hall));
        }
    }
}
