//! All that the tables and the lobby share: who is here, the accounts, the outbox and the time.

use std::collections::{BTreeMap, HashMap};
use std::net::IpAddr;

use rand::{Rng, SeedableRng};
use rand_chacha::ChaCha20Rng;

use super::accounts::Accounts;
use super::outbox::Outbox;
use super::throttle::Throttle;
use super::{Account, Config, ConnectionId, Entry, Posting, Settlement};
use crate::protocol::{AccountId, Decoder, HandId, Me, Person, TableId, ToClient, ToHost};
use crate::{Hash, Millis, limits};

pub(super) struct Hall {
    pub(super) config: Config,
    pub(super) now: Millis,
    pub(super) rng: ChaCha20Rng,
    pub(super) outbox: Outbox,
    pub(super) accounts: Accounts,
    pub(super) accounts_changed: bool,
    pub(super) settled: u64,
    pub(super) connections: BTreeMap<ConnectionId, Connection>,
    pub(super) addresses: HashMap<IpAddr, AddressUse>,
    pub(super) wrong_passwords: HashMap<(IpAddr, AccountId), Throttle>,
    pub(super) online: BTreeMap<AccountId, Presence>,
    /// The table where each person sits or watches. A held seat counts.
    pub(super) whereabouts: HashMap<AccountId, TableId>,
    pub(super) lobby_changed: bool,
    serial: u64,
}

pub(super) struct Connection {
    /// For IPv6, the network: one home has a whole /64.
    pub(super) address: IpAddr,
    pub(super) decoder: Decoder<ToHost>,
    pub(super) messages: Throttle,
    pub(super) login_by: Millis,
    pub(super) account: Option<AccountId>,
}

#[derive(Default)]
pub(super) struct AddressUse {
    pub(super) connections: u32,
    pub(super) new_accounts: Throttle,
    pub(super) wrong_passwords: Throttle,
}

/// A person who is logged in.
pub(super) struct Presence {
    pub(super) connection: ConnectionId,
    pub(super) token: Hash,
    pub(super) chat: Throttle,
    pub(super) photo: Vec<u8>,
    pub(super) photo_tag: u32,
}

impl Hall {
    pub(super) fn new(
        config: Config,
        accounts: BTreeMap<AccountId, Account>,
        settled: u64,
        now: Millis,
    ) -> Hall {
        Hall {
            rng: ChaCha20Rng::from_seed(config.seed.0),
            config,
            now,
            outbox: Outbox::default(),
            accounts: Accounts::new(accounts),
            accounts_changed: false,
            settled,
            connections: BTreeMap::new(),
            addresses: HashMap::new(),
            wrong_passwords: HashMap::new(),
            online: BTreeMap::new(),
            whereabouts: HashMap::new(),
            lobby_changed: false,
            serial: 0,
        }
    }

    /// Random, so that a lost file cannot make a new account or hand inherit an old one's number.
    pub(super) fn new_id(&mut self) -> u64 {
        self.rng.next_u64() >> 11
    }

    /// Rises with each call, and across restarts.
    pub(super) fn next_serial(&mut self) -> u64 {
        self.serial = (self.serial + 1).max(self.now * 1_000);
        self.serial
    }

    pub(super) fn is_online(&self, account: AccountId) -> bool {
        self.online.contains_key(&account)
    }

    pub(super) fn tell(&mut self, account: AccountId, message: &ToClient) {
        if let Some(presence) = self.online.get(&account) {
            self.outbox.send(presence.connection, message);
        }
    }

    pub(super) fn nickname(&self, account: AccountId) -> String {
        self.accounts.get(account).map_or_else(|| "?".to_owned(), |known| known.nickname.clone())
    }

    pub(super) fn person(&self, account: AccountId) -> Person {
        let known = self.accounts.get(account);
        Person {
            account,
            nickname: self.nickname(account),
            face: known.map_or(0, |known| known.face),
            level: known.map_or(1, |known| known.level),
            photo: self.online.get(&account).map_or(0, |presence| presence.photo_tag),
        }
    }

    pub(super) fn me(&self, account: AccountId) -> Me {
        let known = self.accounts.get(account);
        Me {
            person: self.person(account),
            name: known.and_then(|known| known.name.clone()),
            standings: known.into_iter().flat_map(Account::standings).collect(),
        }
    }

    pub(super) fn tell_me(&mut self, account: AccountId) {
        if self.is_online(account) {
            self.tell(account, &ToClient::Me(self.me(account)));
        }
    }

    /// Changes an account and writes it down.
    pub(super) fn amend<T>(
        &mut self,
        id: AccountId,
        change: impl FnOnce(&mut Account, &mut ChaCha20Rng) -> T,
    ) -> Option<T> {
        let account = self.accounts.get_mut(id)?;
        let result = change(account, &mut self.rng);
        self.outbox.write(Entry::Account(Box::new(account.clone())));
        self.accounts_changed = true;
        Some(result)
    }

    /// The only way that a score changes.
    pub(super) fn settle(&mut self, stake: Stake<'_>, postings: Vec<Posting>) {
        self.settled += 1;
        let settlement = Settlement {
            number: self.settled,
            time: self.now,
            hand: stake.hand,
            game: stake.game.to_owned(),
            with_bots: stake.with_bots,
            flight: stake.flight,
            house: -postings.iter().map(|posting| posting.points).sum::<i64>(),
            postings,
        };
        for posting in &settlement.postings {
            if let Some(account) = self.accounts.get_mut(posting.account) {
                account.post(&settlement, posting);
            }
            self.tell_me(posting.account);
        }
        self.accounts_changed = true;
        self.outbox.write(Entry::Settled(settlement));
    }

    /// The game itself paces legal moves, so they earn back what a quick table spends in messages.
    pub(super) fn credit_move(&mut self, account: AccountId) {
        let connection = self.online.get(&account).map(|presence| presence.connection);
        if let Some(connection) = connection.and_then(|id| self.connections.get_mut(&id)) {
            connection.messages.give_back(limits::MESSAGES, 12);
        }
    }

    pub(super) fn forget_idle_throttles(&mut self) {
        let now = self.now;
        self.wrong_passwords.retain(|_, throttle| !throttle.is_full(now));
        self.addresses.retain(|_, used| !used.is_idle(now));
    }
}

impl AddressUse {
    pub(super) fn is_idle(&self, now: Millis) -> bool {
        self.connections == 0 && self.new_accounts.is_full(now) && self.wrong_passwords.is_full(now)
    }
}

/// What a settlement is for.
pub(super) struct Stake<'a> {
    pub(super) hand: HandId,
    pub(super) game: &'a str,
    pub(super) with_bots: bool,
    pub(super) flight: bool,
}
