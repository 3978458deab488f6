//! Connections: letting them in, reading them, and handing each request to its owner.

use strum::VariantArray;

use super::connection::{Connection, Origin, Source};
use super::effects::{ConnectionId, Effect};
use super::{Host, Timer, ranking};
use crate::limits;
use crate::protocol::{
    AccountId, BadStream, Feature, GREETING, HostInfo, Received, Refusal, ToClient, ToClientExt,
    ToHost, ToHostExt,
};

impl Host {
    pub(super) fn connected(&mut self, id: ConnectionId, origin: Origin, address: Source) {
        self.shared.outbox.at_once(Effect::Send { connection: id, bytes: GREETING.to_vec() });
        if let Err(refusal) = self.require_room(address) {
            tracing::debug!("{address} is refused: {refusal:?}");
            self.shared.outbox.send_at_once(id, &ToClient::Bye(refusal));
            self.shared.outbox.at_once(Effect::Close(id));
            return;
        }
        tracing::debug!("connection {id} is from {address}");
        let shared = &mut self.shared;
        shared.addresses.entry(address).or_default().connections += 1;
        let connection = Connection::new(origin, address, shared.now);
        self.timers.insert((connection.login_by, Timer::Login(id)));
        shared.connections.insert(id, connection);
        let features = Feature::names(Feature::VARIANTS);
        shared.outbox.send_at_once(id, &ToClientExt::Offers { features });
        let hello = HostInfo {
            name: shared.config.name.clone(),
            has_password: shared.config.secret.is_some(),
            games: shared.config.catalog.ids(),
        };
        shared.outbox.send_at_once(id, &ToClient::Hello(hello));
        if origin.is_remote() && shared.network.client_came(shared.now) {
            // Tables that wait for the network may now start to count.
            self.at_every_table(|_, _| ());
        }
    }

    fn require_room(&self, address: Source) -> Result<(), Refusal> {
        let shared = &self.shared;
        let from_there = shared.addresses.get(&address).map_or(0, |used| used.connections);
        if shared.outbox.is_stalled() {
            Err(Refusal::Stalled)
        } else if shared.connections.len() >= shared.config.limits.clients as usize {
            Err(Refusal::HostFull)
        } else if from_there >= shared.config.limits.clients_per_address {
            Err(Refusal::AddressFull)
        } else {
            Ok(())
        }
    }

    pub(super) fn receive(&mut self, id: ConnectionId, bytes: &[u8]) {
        let Some(connection) = self.shared.connections.get_mut(&id) else { return };
        connection.heard_at = self.shared.now;
        connection.decoder.push(bytes);
        let mut is_first = true;
        while let Some(connection) = self.shared.connections.get_mut(&id) {
            let next = connection.decoder.pop_with::<ToHostExt>();
            // Bytes that make no message count too, or kinds that are skipped would be free.
            let is_charged = is_first || matches!(next, Ok(Some(_)));
            if is_charged && !connection.messages.take(limits::MESSAGES, self.shared.now) {
                return self.dismiss(id, Refusal::Flooding);
            }
            is_first = false;
            let (message, size) = match next {
                Ok(Some(received)) => received,
                Ok(None) => return,
                Err(BadStream::Version(_)) => return self.dismiss(id, Refusal::OtherVersion),
                Err(_) => return self.dismiss(id, Refusal::Rubbish),
            };
            let kind: &str = match &message {
                Received::Base(message) => message.into(),
                Received::Ext(message) => message.into(),
            };
            tracing::debug!("from {id} at {}: {kind}, {size} bytes", connection.address);
            let account = connection.account;
            self.request(id, account, message);
        }
    }

    fn request(
        &mut self,
        id: ConnectionId,
        account: Option<AccountId>,
        message: Received<ToHost, ToHostExt>,
    ) {
        let is_only_an_answer = matches!(
            message,
            Received::Base(ToHost::Pledge { .. } | ToHost::Reveal { .. })
                | Received::Ext(ToHostExt::Knows { .. } | ToHostExt::Pong)
        );
        if self.shared.outbox.is_stalled() && !is_only_an_answer {
            return self.shared.outbox.send_at_once(id, &ToClient::Refused(Refusal::Stalled));
        }
        let answer = match (account, message) {
            (None, Received::Ext(ToHostExt::Knows { games, features })) => {
                if let Some(connection) = self.shared.connections.get_mut(&id) {
                    connection.learn(&games, &features, &self.shared.config.catalog);
                }
                Ok(())
            }
            (None, Received::Base(ToHost::Login(login))) => self.log_in(id, login),
            (None, _) => Err(Refusal::NotNow),
            (Some(account), Received::Base(message)) => self.serve(id, account, message),
            (Some(account), Received::Ext(message)) => self.serve_ext(id, account, message),
        };
        // An answer that comes too late is no mistake of the player's.
        if let Err(refusal) = answer
            && !is_only_an_answer
        {
            self.shared.outbox.send(id, &ToClient::Refused(refusal));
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
            ToHost::Browse(query) => self.lobby.browse(who, query, &mut self.shared),
            ToHost::GetRanking { game, with_bots } => {
                ranking::send(who, &game, with_bots, &mut self.shared)
            }
            ToHost::Chat(text) => self.chat(who, &text),
            ToHost::Create { setup, password } => self.create(who, setup, &password),
            ToHost::Enter { table, password, sit } => self.enter(id, who, table, &password, sit),
            ToHost::QuickStart(setup) => self.quick_start(who, setup),
            ToHost::Rehearse { setup, record, seat, skill } => {
                self.rehearse(who, setup, &record, seat, skill)
            }
            message => self.at_table_of(who, |table, shared| table.request(who, message, shared)),
        }
    }

    fn serve_ext(
        &mut self,
        id: ConnectionId,
        who: AccountId,
        message: ToHostExt,
    ) -> Result<(), Refusal> {
        match message {
            ToHostExt::Join { table, code } => self.join(id, who, table, &code),
            ToHostExt::JoinOthers { setup, plan } => self.join_others(id, who, setup, plan),
            ToHostExt::CallOver(other) => self.call_over(who, other),
            _ => self.at_table_of(who, |table, shared| table.request_ext(who, &message, shared)),
        }
    }

    /// Ends a connection, and says why.
    pub(super) fn dismiss(&mut self, id: ConnectionId, why: Refusal) {
        tracing::debug!("connection {id} is dismissed: {why:?}");
        self.shared.outbox.send(id, &ToClient::Bye(why));
        self.shared.outbox.close(id);
        self.forget(id);
    }

    pub(super) fn forget(&mut self, id: ConnectionId) {
        let shared = &mut self.shared;
        let Some(connection) = shared.connections.remove(&id) else { return };
        self.timers.remove(&(connection.login_by, Timer::Login(id)));
        if connection.origin.is_remote() {
            shared.network.client_went();
        }
        if let Some(used) = shared.addresses.get_mut(&connection.address) {
            used.connections -= 1;
            if used.is_idle(shared.now) {
                shared.addresses.remove(&connection.address);
            }
        }
        let Some(account) = connection.account else { return };
        tracing::info!("{:?} went offline", shared.nickname(account));
        shared.online.remove(&account);
        shared.lobby_changed = true;
        self.lobby.unsubscribe(account);
        if let Some(&table) = shared.whereabouts.get(&account) {
            self.at_table(table, |table, shared| table.lost(account, connection.origin, shared));
        }
    }
}
