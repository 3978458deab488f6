//! Logging in, and what a person can change about their account.

use super::account::Account;
use super::effects::ConnectionId;
use super::shared::Presence;
use super::throttle::Throttle;
use super::{Host, Timer};
use crate::protocol::{AccountId, Credential, Login, Refusal, Ticket, ToClient};
use crate::{Bytes, Hash, limits, text};

/// What someone has tried to give.
#[derive(Clone, Copy)]
pub(super) enum Guessed {
    HostPassword,
    TableCode,
    /// `None` for a name that no account has.
    PasswordOf(Option<AccountId>),
}

impl Host {
    pub(super) fn log_in(&mut self, id: ConnectionId, login: Login) -> Result<(), Refusal> {
        if let Some(secret) = self.shared.config.secret {
            let is_right = login.host_secret == Some(secret);
            self.count_guess(id, Guessed::HostPassword, is_right)?;
        }
        let is_busy = self.is_too_busy_for(id);
        // Before an account is made for someone who will not come in.
        if is_busy && matches!(login.credential, Credential::Guest | Credential::Register { .. }) {
            self.dismiss(id, Refusal::HostFull);
            return Ok(());
        }
        let account = self.identify(id, &login)?;
        let known = self.shared.accounts.get(account).ok_or(Refusal::LoginExpired)?;
        if known.banned {
            return Err(Refusal::Banned);
        }
        if is_busy && !self.shared.is_here(account) {
            self.dismiss(id, Refusal::HostFull);
            return Ok(());
        }
        let life_ms = match (&known.name, login.remember) {
            (None, _) => limits::GUEST_LIFE_MS,
            (_, true) => limits::REMEMBERED_LIFE_MS,
            (_, false) => limits::LOGIN_LIFE_MS,
        };
        let now = self.shared.now;
        let token = match login.credential {
            Credential::Ticket(ticket) => Some(ticket.token),
            _ => self.shared.amend(account, |known, rng| known.issue_token(life_ms, now, rng)),
        };
        self.welcome(id, Ticket { account, token: token.ok_or(Refusal::LoginExpired)? });
        Ok(())
    }

    fn is_too_busy_for(&self, id: ConnectionId) -> bool {
        self.is_busy && self.shared.connections.get(&id).is_some_and(|it| it.origin.is_remote())
    }

    fn identify(&mut self, id: ConnectionId, login: &Login) -> Result<AccountId, Refusal> {
        match &login.credential {
            Credential::Guest => self.new_account(id, login),
            Credential::Register { name, secret } => {
                self.free_name(name)?;
                let account = self.new_account(id, login)?;
                self.name_account(account, name, secret)?;
                Ok(account)
            }
            Credential::Password { name, secret } => {
                let known = self.shared.accounts.named(name);
                let is_right = known.is_some_and(|known| known.has_password(secret));
                let account = known.map(|known| known.id);
                self.count_guess(id, Guessed::PasswordOf(account), is_right)?;
                account.ok_or(Refusal::WrongPassword)
            }
            Credential::Ticket(Ticket { account, token }) => {
                let now = self.shared.now;
                let known = self.shared.accounts.get_mut(*account);
                let renewal = known.and_then(|known| known.renew_token(token, now));
                let is_worth_writing = renewal.ok_or(Refusal::LoginExpired)?;
                if is_worth_writing {
                    self.shared.amend(*account, |_, _| ());
                }
                Ok(*account)
            }
        }
    }

    /// Once the guesses are used up even a right one is refused, or the limit would tell nothing.
    pub(super) fn count_guess(
        &mut self,
        id: ConnectionId,
        guessed: Guessed,
        is_right: bool,
    ) -> Result<(), Refusal> {
        // A whole class may share both an address and a room's password, so only an account's own
        // has the tighter count.
        let (account, wrong) = match guessed {
            Guessed::HostPassword => (None, Refusal::HostPassword),
            Guessed::TableCode => (None, Refusal::TablePassword),
            Guessed::PasswordOf(account) => (account, Refusal::WrongPassword),
        };
        let shared = &mut self.shared;
        let address = shared.connections.get(&id).ok_or(Refusal::NotNow)?.address;
        let by_address = &mut shared.addresses.entry(address).or_default().wrong_passwords;
        let by_account = account.and_then(|it| shared.wrong_passwords.get(&(address, it)));
        if !by_address.has_room(limits::WRONG_PASSWORDS_PER_ADDRESS, shared.now)
            || by_account.is_some_and(|it| !it.has_room(limits::WRONG_PASSWORDS, shared.now))
        {
            return Err(Refusal::TooManyAttempts);
        }
        if is_right {
            return Ok(());
        }
        by_address.take(limits::WRONG_PASSWORDS_PER_ADDRESS, shared.now);
        if let Some(account) = account {
            let by_account = shared.wrong_passwords.entry((address, account)).or_default();
            by_account.take(limits::WRONG_PASSWORDS, shared.now);
        }
        Err(wrong)
    }

    fn new_account(&mut self, id: ConnectionId, login: &Login) -> Result<AccountId, Refusal> {
        let shared = &mut self.shared;
        let nickname = text::nickname(&login.nickname).ok_or(Refusal::BadNickname)?;
        let address = shared.connections.get(&id).ok_or(Refusal::NotNow)?.address;
        let limits = shared.config.limits;
        if shared.accounts.len() >= limits.accounts as usize {
            shared.drop_expired_guests();
        }
        let used = shared.addresses.entry(address).or_default();
        if shared.accounts.len() >= limits.accounts as usize
            || !used.new_accounts.take(limits.new_accounts(), shared.now)
        {
            return Err(Refusal::TooManyAccounts);
        }
        let account = shared.new_id();
        shared.accounts.insert(Account::guest(account, nickname, login.face));
        Ok(account)
    }

    fn free_name(&self, name: &str) -> Result<String, Refusal> {
        let name = text::account_name(name).ok_or(Refusal::BadName)?;
        if self.shared.accounts.named(&name).is_some() { Err(Refusal::NameTaken) } else { Ok(name) }
    }

    fn name_account(&mut self, id: AccountId, name: &str, secret: &Hash) -> Result<(), Refusal> {
        let name = self.free_name(name)?;
        self.shared.accounts.give_name(id, name);
        self.set_password(id, secret);
        Ok(())
    }

    /// Revokes every login but the one in use.
    fn set_password(&mut self, account: AccountId, secret: &Hash) {
        let in_use = self.shared.online.get(&account).map(|presence| presence.token);
        self.shared.amend(account, |known, rng| {
            known.set_password(secret, rng);
            known.revoke_all_but(in_use.as_ref());
        });
        self.shared.tell_me(account);
        self.shared.tell(account, &ToClient::PasswordSet);
    }

    fn welcome(&mut self, id: ConnectionId, ticket: Ticket) {
        let account = ticket.account;
        let presence = Presence {
            connection: id,
            token: ticket.token,
            chat: Throttle::default(),
            photo: Vec::new(),
            photo_tag: 0,
        };
        if let Some(earlier) = self.shared.online.insert(account, presence) {
            // Detached first, so that the seat passes over without being marked as lost.
            if let Some(connection) = self.shared.connections.get_mut(&earlier.connection) {
                connection.account = None;
            }
            self.lobby.unsubscribe(account);
            self.dismiss(earlier.connection, Refusal::Replaced);
        }
        let namesakes = self.shared.note_nickname(account);
        let shared = &mut self.shared;
        let nickname = shared.nickname(account);
        if let Some(connection) = shared.connections.get_mut(&id) {
            connection.account = Some(account);
            self.timers.remove(&(connection.login_by, Timer::Login(id)));
            tracing::info!("{nickname:?} logged in from {}", connection.address);
        }
        shared.lobby_changed = true;
        let table = shared.whereabouts.get(&account).copied();
        let welcome = ToClient::Welcome { me: shared.me(account), ticket, seated: table.is_some() };
        // It tells of the account, whose making or latest result may be on its way to the disk.
        shared.outbox.hold(id, shared.outbox.mark());
        shared.outbox.send(id, &welcome);
        match table {
            Some(table) => {
                self.at_table(table, |table, shared| table.returned(account, shared));
            }
            None => shared.retell_missed_hands(account),
        }
        self.show_marks(namesakes);
    }

    pub(super) fn claim(
        &mut self,
        who: AccountId,
        name: &str,
        secret: &Hash,
    ) -> Result<(), Refusal> {
        if self.shared.accounts.get(who).is_some_and(|known| known.name.is_some()) {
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
        let is_right = self.shared.accounts.get(who).is_some_and(|known| known.has_password(old));
        self.count_guess(id, Guessed::PasswordOf(Some(who)), is_right)?;
        self.set_password(who, new);
        Ok(())
    }

    pub(super) fn log_out(
        &mut self,
        id: ConnectionId,
        who: AccountId,
        everywhere: bool,
    ) -> Result<(), Refusal> {
        let token = self.shared.online.get(&who).ok_or(Refusal::NotNow)?.token;
        if let Some(&table) = self.shared.whereabouts.get(&who) {
            self.at_table(table, |table, shared| table.leave(who, shared));
        }
        self.shared.amend(who, |known, _| match (&known.name, everywhere) {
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
        self.shared.amend(who, |known, _| {
            known.nickname = nickname;
            known.face = face;
        });
        let namesakes = self.shared.note_nickname(who);
        self.show_marks(namesakes);
        self.show_anew(who);
        Ok(())
    }

    pub(super) fn set_photo(&mut self, who: AccountId, jpeg: Vec<u8>) -> Result<(), Refusal> {
        if jpeg.len() > limits::PHOTO_BYTES {
            return Err(Refusal::PhotoTooBig);
        }
        let presence = self.shared.online.get_mut(&who).ok_or(Refusal::NotNow)?;
        let tag = u32::from_le_bytes(Bytes::derive("paiyou 1 photo", &[&jpeg]).0).max(1);
        presence.photo_tag = if jpeg.is_empty() { 0 } else { tag };
        presence.photo = jpeg;
        self.show_anew(who);
        Ok(())
    }

    pub(super) fn send_photo(&mut self, who: AccountId, account: AccountId) -> Result<(), Refusal> {
        let jpeg = self.shared.online.get(&account).map(|it| it.photo.clone()).unwrap_or_default();
        self.shared.tell(who, &ToClient::Photo { account, jpeg });
        Ok(())
    }

    fn show_marks(&mut self, namesakes: Vec<AccountId>) {
        for namesake in namesakes {
            tracing::info!("{:?} has a namesake, and is marked", self.shared.nickname(namesake));
            self.show_anew(namesake);
        }
    }

    fn show_anew(&mut self, who: AccountId) {
        self.shared.tell_me(who);
        self.shared.lobby_changed = true;
        if let Some(&table) = self.shared.whereabouts.get(&who) {
            self.at_table(table, |table, _| table.mark_changed());
        }
    }
}
