//! Logging in, and what a person can change about their account.

use super::hall::Presence;
use super::throttle::Throttle;
use super::{Account, ConnectionId, Host, Timer};
use crate::protocol::{AccountId, Credential, Login, Refusal, Ticket, ToClient};
use crate::{Bytes, Hash, limits, text};

/// Stands for the host's own password, and for tables', where guesses are counted by account.
pub(super) const NO_ACCOUNT: AccountId = 0;

impl Host {
    pub(super) fn log_in(&mut self, id: ConnectionId, login: Login) -> Result<(), Refusal> {
        if let Some(secret) = self.hall.config.secret {
            let is_right = login.host_secret == Some(secret);
            self.count_guess(id, NO_ACCOUNT, is_right, Refusal::HostPassword)?;
        }
        let account = self.identify(id, &login)?;
        let known = self.hall.accounts.get(account).ok_or(Refusal::LoginExpired)?;
        if known.banned {
            return Err(Refusal::Banned);
        }
        let life_ms = match (&known.name, login.remember) {
            (None, _) => limits::GUEST_LIFE_MS,
            (_, true) => limits::REMEMBERED_LIFE_MS,
            (_, false) => limits::LOGIN_LIFE_MS,
        };
        let now = self.hall.now;
        let token = match login.credential {
            Credential::Ticket(ticket) => Some(ticket.token),
            _ => self.hall.amend(account, |known, rng| known.issue_token(life_ms, now, rng)),
        };
        self.welcome(id, Ticket { account, token: token.ok_or(Refusal::LoginExpired)? });
        Ok(())
    }

    fn identify(&mut self, id: ConnectionId, login: &Login) -> Result<AccountId, Refusal> {
        match &login.credential {
            Credential::Guest => self.new_account(id, login),
            Credential::Register { name, secret } => {
                self.free_name(name)?;
                let account = self.new_account(id, login)?;
                self.name_account(account, name, secret).map(|()| account)
            }
            Credential::Password { name, secret } => {
                let known = self.hall.accounts.named(name);
                let is_right = known.is_some_and(|known| known.has_password(secret));
                // Unknown names share a count of their own, so they cannot lock the host's door.
                let account = known.map_or(NO_ACCOUNT + 1, |known| known.id);
                self.count_guess(id, account, is_right, Refusal::WrongPassword).map(|()| account)
            }
            Credential::Ticket(Ticket { account, token }) => {
                let now = self.hall.now;
                let known = self.hall.accounts.get_mut(*account);
                if known.and_then(|it| it.renew_token(token, now)).ok_or(Refusal::LoginExpired)? {
                    self.hall.amend(*account, |_, _| ());
                }
                Ok(*account)
            }
        }
    }

    /// Once the guesses are used up even a right one is refused, or the limit would tell nothing.
    pub(super) fn count_guess(
        &mut self,
        id: ConnectionId,
        account: AccountId,
        is_right: bool,
        wrong: Refusal,
    ) -> Result<(), Refusal> {
        let hall = &mut self.hall;
        let address = hall.connections.get(&id).ok_or(Refusal::NotNow)?.address;
        let by_address = &mut hall.addresses.entry(address).or_default().wrong_passwords;
        let mut by_account =
            hall.wrong_passwords.get(&(address, account)).copied().unwrap_or_default();
        // A whole class may share both an address and a door's password.
        let is_shared = account <= NO_ACCOUNT + 1;
        if !by_address.has_room(limits::WRONG_PASSWORDS_PER_ADDRESS, hall.now)
            || !by_account.has_room(limits::WRONG_PASSWORDS, hall.now)
        {
            return Err(Refusal::TooManyAttempts);
        }
        if is_right {
            return Ok(());
        }
        by_address.take(limits::WRONG_PASSWORDS_PER_ADDRESS, hall.now);
        if !is_shared {
            by_account.take(limits::WRONG_PASSWORDS, hall.now);
            hall.wrong_passwords.insert((address, account), by_account);
        }
        Err(wrong)
    }

    fn new_account(&mut self, id: ConnectionId, login: &Login) -> Result<AccountId, Refusal> {
        let hall = &mut self.hall;
        let nickname = text::nickname(&login.nickname).ok_or(Refusal::BadNickname)?;
        let address = hall.connections.get(&id).ok_or(Refusal::NotNow)?.address;
        let (used, limits) = (hall.addresses.entry(address).or_default(), hall.config.limits);
        if hall.accounts.len() >= limits.accounts as usize
            || !used.new_accounts.take(limits.new_accounts(), hall.now)
        {
            return Err(Refusal::TooManyAccounts);
        }
        let account = hall.new_id();
        hall.accounts.insert(Account::guest(account, nickname, login.face));
        Ok(account)
    }

    fn free_name(&self, name: &str) -> Result<String, Refusal> {
        let name = text::account_name(name).ok_or(Refusal::BadName)?;
        if self.hall.accounts.named(&name).is_some() { Err(Refusal::NameTaken) } else { Ok(name) }
    }

    fn name_account(&mut self, id: AccountId, name: &str, secret: &Hash) -> Result<(), Refusal> {
        let name = self.free_name(name)?;
        self.hall.accounts.give_name(id, name);
        self.set_password(id, secret);
        Ok(())
    }

    /// Revokes every login but the one in use.
    fn set_password(&mut self, account: AccountId, secret: &Hash) {
        let in_use = self.hall.online.get(&account).map(|presence| presence.token);
        self.hall.amend(account, |known, rng| {
            known.set_password(secret, rng);
            known.revoke_all_but(in_use.as_ref());
        });
        self.hall.tell_me(account);
        self.hall.tell(account, &ToClient::PasswordSet);
    }

    fn welcome(&mut self, id: ConnectionId, ticket: Ticket) {
        let account = ticket.account;
        let (chat, photo) = (Throttle::default(), Vec::new());
        let presence = Presence { connection: id, token: ticket.token, chat, photo, photo_tag: 0 };
        if let Some(earlier) = self.hall.online.insert(account, presence) {
            // Detached first, so that the seat passes over without being marked as lost.
            if let Some(connection) = self.hall.connections.get_mut(&earlier.connection) {
                connection.account = None;
            }
            self.lobby.unsubscribe(account);
            self.dismiss(earlier.connection, Refusal::Replaced);
        }
        let hall = &mut self.hall;
        if let Some(connection) = hall.connections.get_mut(&id) {
            connection.account = Some(account);
            self.timers.remove(&(connection.login_by, Timer::Login(id)));
            tracing::info!(
                "{:?} logged in from {}",
                hall.accounts.get(account).map_or("", |it| &it.nickname),
                connection.address
            );
        }
        hall.lobby_changed = true;
        let table = hall.whereabouts.get(&account).copied();
        let welcome = ToClient::Welcome { me: hall.me(account), ticket, seated: table.is_some() };
        hall.outbox.send(id, &welcome);
        if let Some(table) = table {
            self.at_table(table, |table, hall| table.returned(account, hall));
        }
    }

    pub(super) fn claim(
        &mut self,
        who: AccountId,
        name: &str,
        secret: &Hash,
    ) -> Result<(), Refusal> {
        if self.hall.accounts.get(who).is_some_and(|known| known.name.is_some()) {
            return Err(Refusal::NotNow);
        }
        self.name_account(who, name, secret)
    }

    pub(super) fn change_password(
        &mut self,
        id: ConnectionId,
        who: AccountId,
        old: &Hash,
        new: &Hash,
    ) -> Result<(), Refusal> {
        let is_right = self.hall.accounts.get(who).is_some_and(|known| known.has_password(old));
        self.count_guess(id, who, is_right, Refusal::WrongPassword)?;
        self.set_password(who, new);
        Ok(())
    }

    pub(super) fn log_out(
        &mut self,
        id: ConnectionId,
        who: AccountId,
        everywhere: bool,
    ) -> Result<(), Refusal> {
        let token = self.hall.online.get(&who).ok_or(Refusal::NotNow)?.token;
        let _ = self.at_table_of(who, |table, hall| table.leave(who, hall));
        self.hall.amend(who, |known, _| match (&known.name, everywhere) {
            // A guest's ticket is the only way back to its score.
            (None, _) => {}
            (_, true) => known.revoke_all_but(None),
            (_, false) => known.revoke_token(&token),
        });
        self.dismiss(id, Refusal::LoggedOut);
        Ok(())
    }

    pub(super) fn rename(
        &mut self,
        who: AccountId,
        nickname: &str,
        face: u8,
    ) -> Result<(), Refusal> {
        let nickname = text::nickname(nickname).ok_or(Refusal::BadNickname)?;
        self.hall.amend(who, |known, _| (known.nickname, known.face) = (nickname, face));
        self.show_anew(who);
        Ok(())
    }

    pub(super) fn set_photo(&mut self, who: AccountId, jpeg: Vec<u8>) -> Result<(), Refusal> {
        if jpeg.len() > limits::PHOTO_BYTES {
            return Err(Refusal::PhotoTooBig);
        }
        let presence = self.hall.online.get_mut(&who).ok_or(Refusal::NotNow)?;
        let tag = u32::from_le_bytes(Bytes::derive("paiyou 1 photo", &[&jpeg]).0).max(1);
        presence.photo_tag = if jpeg.is_empty() { 0 } else { tag };
        presence.photo = jpeg;
        self.show_anew(who);
        Ok(())
    }

    pub(super) fn send_photo(&mut self, who: AccountId, account: AccountId) -> Result<(), Refusal> {
        let jpeg = self.hall.online.get(&account).map(|it| it.photo.clone()).unwrap_or_default();
        self.hall.tell(who, &ToClient::Photo { account, jpeg });
        Ok(())
    }

    fn show_anew(&mut self, who: AccountId) {
        self.hall.tell_me(who);
        self.hall.lobby_changed = true;
        if let Some(&table) = self.hall.whereabouts.get(&who) {
            self.at_table(table, |table, _| table.mark_changed());
        }
    }
}
