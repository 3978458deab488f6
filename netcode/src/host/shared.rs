//! All that the tables and the lobby share: who is here, the accounts, the outbox and the time.

use std::collections::{BTreeMap, HashMap};

use rand::{Rng, SeedableRng};
use rand_chacha::ChaCha20Rng;

use super::account::Account;
use super::accounts::Accounts;
use super::barrier::Mark;
use super::config::Config;
use super::connection::{Connection, Origin, Source};
use super::directory::Directory;
use super::effects::ConnectionId;
use super::missed::MissedHands;
use super::namesakes::Namesakes;
use super::network::Network;
use super::outbox::Outbox;
use super::saved::Entry;
use super::settlement::{Posting, Settlement};
use super::throttle::Throttle;
use crate::protocol::{
    AccountId, ChatLine, Feature, HandId, Me, Person, Reason, Refusal, Room, TableId, ToClient,
    ToClientExt, encode,
};
use crate::{Hash, Millis, limits, text};

/// For the first release, which cannot be sent a reason, and whose language is not known.
const UPDATE_NEEDED: &str =
    "这一桌的玩法需要新版牌友，请更新。This table needs a newer Paiyou: please update.";
const HOST_NICKNAME: &str = "牌友";
/// A chat line must name an account, and accounts' numbers are drawn at random.
const HOST_ACCOUNT: AccountId = 0;

pub(super) struct Shared {
    pub(super) config: Config,
    pub(super) now: Millis,
    pub(super) rng: ChaCha20Rng,
    pub(super) outbox: Outbox,
    pub(super) accounts: Accounts,
    pub(super) accounts_changed: bool,
    pub(super) settled: u64,
    pub(super) connections: BTreeMap<ConnectionId, Connection>,
    pub(super) addresses: HashMap<Source, AddressUse>,
    pub(super) wrong_passwords: HashMap<(Source, AccountId), Throttle>,
    pub(super) online: BTreeMap<AccountId, Presence>,
    /// The table where each person sits or watches. A held seat counts.
    pub(super) whereabouts: HashMap<AccountId, TableId>,
    pub(super) directory: Directory,
    pub(super) lobby_changed: bool,
    pub(super) network: Network,
    pub(super) missed_hands: MissedHands,
    /// As those at the tables were last told.
    pub(super) in_lobby: Vec<Person>,
    namesakes: Namesakes,
    serial: u64,
}

#[derive(Default)]
pub(super) struct AddressUse {
    pub(super) connections: u32,
    pub(super) new_accounts: Throttle,
    pub(super) wrong_passwords: Throttle,
}

impl AddressUse {
    pub(super) fn is_idle(&self, now: Millis) -> bool {
        self.connections == 0 && self.new_accounts.is_full(now) && self.wrong_passwords.is_full(now)
    }
}

/// A person who is logged in.
pub(super) struct Presence {
    pub(super) connection: ConnectionId,
    pub(super) token: Hash,
    pub(super) chat: Throttle,
    pub(super) photo: Vec<u8>,
    pub(super) photo_tag: u32,
}

/// What a settlement is for.
pub(super) struct Stake<'a> {
    pub(super) hand: HandId,
    pub(super) game: &'a str,
    pub(super) with_bots: bool,
    pub(super) flight: bool,
}

/// Whether a client is known to have been connected at some time.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum SignOfLife {
    Heard,
    /// It has been pinged, and has not answered yet.
    Asked,
    /// It is too old to answer a ping.
    Unknowable,
}

/// Those who are online, or have a seat held. It borrows no more, so that the rest can change.
fn who_is_here(
    online: &BTreeMap<AccountId, Presence>,
    whereabouts: &HashMap<AccountId, TableId>,
) -> impl Fn(AccountId) -> bool {
    |who| online.contains_key(&who) || whereabouts.contains_key(&who)
}

impl Shared {
    pub(super) fn new(
        config: Config,
        accounts: BTreeMap<AccountId, Account>,
        settled: u64,
        now: Millis,
    ) -> Shared {
        Shared {
            rng: ChaCha20Rng::from_seed(config.seed.0),
            config,
            now,
            outbox: Outbox::default(),
            accounts: Accounts::new(accounts.into_values()),
            accounts_changed: false,
            settled,
            connections: BTreeMap::new(),
            addresses: HashMap::new(),
            wrong_passwords: HashMap::new(),
            online: BTreeMap::new(),
            whereabouts: HashMap::new(),
            directory: Directory::default(),
            lobby_changed: false,
            network: Network::default(),
            missed_hands: MissedHands::default(),
            in_lobby: Vec::new(),
            namesakes: Namesakes::default(),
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

    pub(super) fn is_here(&self, account: AccountId) -> bool {
        who_is_here(&self.online, &self.whereabouts)(account)
    }

    fn connection_of(&self, account: AccountId) -> Option<&Connection> {
        self.connections.get(&self.online.get(&account)?.connection)
    }

    /// `None` for someone who is offline.
    pub(super) fn origin_of(&self, account: AccountId) -> Option<Origin> {
        self.connection_of(account).map(|connection| connection.origin)
    }

    /// Whether the person is online, with a program that does not have the game.
    pub(super) fn lacks_game(&self, account: AccountId, game: &str) -> bool {
        self.connection_of(account).is_some_and(|connection| !connection.knows_game(game))
    }

    /// Whether the person is online, with a program that has the feature.
    pub(super) fn has(&self, account: AccountId, feature: Feature) -> bool {
        self.connection_of(account).is_some_and(|connection| connection.has(feature))
    }

    /// Pings the person, once, unless something has come from them since that time.
    pub(super) fn sign_of_life(&mut self, account: AccountId, since: Millis) -> SignOfLife {
        let Some(presence) = self.online.get(&account) else { return SignOfLife::Unknowable };
        let Some(connection) = self.connections.get_mut(&presence.connection) else {
            return SignOfLife::Unknowable;
        };
        if connection.heard_at >= since {
            return SignOfLife::Heard;
        }
        if !connection.has(Feature::Ping) {
            return SignOfLife::Unknowable;
        }
        if connection.pinged_at.is_none_or(|pinged_at| pinged_at < since) {
            connection.pinged_at = Some(self.now);
            self.outbox.send(presence.connection, &ToClientExt::Ping);
        }
        SignOfLife::Asked
    }

    pub(super) fn tell(&mut self, account: AccountId, message: &ToClient) {
        if let Some(presence) = self.online.get(&account) {
            self.outbox.send(presence.connection, message);
        }
    }

    /// The person hears nothing more until the disk has come this far.
    pub(super) fn hold(&mut self, account: AccountId, until: Mark) {
        if let Some(presence) = self.online.get(&account) {
            self.outbox.hold(presence.connection, until);
        }
    }

    /// For the messages of [`Feature::Matches`], which others are spared.
    pub(super) fn tell_ext(&mut self, account: AccountId, message: &ToClientExt) {
        if let Some(presence) = self.online.get(&account)
            && self.has(account, Feature::Matches)
        {
            self.outbox.send(presence.connection, message);
        }
    }

    /// A line of chat for one person, whose program can be told in no other way.
    pub(super) fn say_as_host(&mut self, account: AccountId, text: String) {
        let line = ChatLine {
            id: self.next_serial(),
            room: self.room_of(account),
            account: HOST_ACCOUNT,
            nickname: HOST_NICKNAME.to_owned(),
            text,
        };
        self.tell(account, &ToClient::Chat(line));
    }

    pub(super) fn count_chat(&mut self, account: AccountId) -> Result<(), Refusal> {
        let presence = self.online.get_mut(&account).ok_or(Refusal::NotNow)?;
        if presence.chat.take(limits::CHAT, self.now) { Ok(()) } else { Err(Refusal::ChatTooFast) }
    }

    /// Sends the reason for a refusal that is about to follow, and returns that refusal.
    pub(super) fn explain(&mut self, account: AccountId, reason: Reason) -> Refusal {
        let refusal = match reason {
            Reason::UpdateNeeded | Reason::OtherMustUpdate => Refusal::UnknownGame,
            Reason::AtStake | Reason::VoteOpen | Reason::CannotBeAsked => Refusal::NotNow,
            Reason::BuyInOutOfBounds => Refusal::BadRules,
            Reason::MatchUnfinished => Refusal::MatchRunning,
        };
        let Some(id) = self.online.get(&account).map(|presence| presence.connection) else {
            return refusal;
        };
        if self.connections.get(&id).is_some_and(|connection| connection.has(Feature::Reasons)) {
            self.outbox.send(id, &ToClientExt::Reason { code: <&str>::from(reason).to_owned() });
        } else if reason == Reason::UpdateNeeded {
            self.say_as_host(account, UPDATE_NEEDED.to_owned());
        }
        refusal
    }

    /// For someone who has asked for nothing.
    pub(super) fn tell_to_update(&mut self, account: AccountId) {
        let refusal = self.explain(account, Reason::UpdateNeeded);
        self.tell(account, &ToClient::Refused(refusal));
    }

    pub(super) fn room_of(&self, account: AccountId) -> Room {
        self.whereabouts.get(&account).map_or(Room::Lobby, |&table| Room::Table(table))
    }

    /// Call it only while the person is at no table, or is about to be sent one whole: a client
    /// follows one hand at a time.
    pub(super) fn retell_missed_hands(&mut self, account: AccountId) {
        let Some(presence) = self.online.get(&account) else { return };
        let Some(connection) = self.connections.get(&presence.connection) else { return };
        while let Some(missed) = self.missed_hands.take(account, |it| connection.knows_game(it)) {
            let mut frames = missed.frames;
            // Or the client would expect the next hand that it sees to follow from this one.
            frames.extend(encode(&ToClient::Left));
            self.outbox.send_encoded(presence.connection, frames);
        }
    }

    /// As others see it: with a mark, if a namesake has been here at the same time.
    pub(super) fn nickname(&self, account: AccountId) -> String {
        let nickname = self.accounts.get(account).map_or("?", |known| &known.nickname);
        if self.namesakes.is_marked(account) {
            return text::marked(nickname, account);
        }
        nickname.to_owned()
    }

    /// After a login or a new nickname. Returns the namesakes who must be shown anew.
    pub(super) fn note_nickname(&mut self, account: AccountId) -> Vec<AccountId> {
        let Some(known) = self.accounts.get(account) else { return Vec::new() };
        let is_namesake =
            |other: &Account| text::folded(&other.nickname) == text::folded(&known.nickname);
        let is_here = who_is_here(&self.online, &self.whereabouts);
        self.namesakes.arrive(account, &known.nickname, |other| {
            is_here(other) && self.accounts.get(other).is_some_and(is_namesake)
        })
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

    /// With the nickname as its owner typed it.
    pub(super) fn me(&self, account: AccountId) -> Me {
        let mut person = self.person(account);
        let Some(known) = self.accounts.get(account) else {
            return Me { person, name: None, standings: Vec::new() };
        };
        person.nickname.clone_from(&known.nickname);
        Me { person, name: known.name.clone(), standings: known.standings().collect() }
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
        self.hold(id, self.outbox.mark());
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
        self.accounts_changed = true;
        self.outbox.write(Entry::Settled(settlement.clone()));
        for posting in &settlement.postings {
            self.accounts.post(&settlement, posting);
            self.hold(posting.account, self.outbox.mark());
            self.tell_me(posting.account);
        }
    }

    /// The game itself paces legal moves, so they earn back what a quick table spends in messages.
    pub(super) fn credit_move(&mut self, account: AccountId) {
        let connection = self.online.get(&account).map(|presence| presence.connection);
        if let Some(connection) = connection.and_then(|id| self.connections.get_mut(&id)) {
            connection.messages.give_back(limits::MESSAGES, 12);
        }
    }

    /// Frees the places of the guests who can never come back.
    pub(super) fn drop_expired_guests(&mut self) {
        let is_here = who_is_here(&self.online, &self.whereabouts);
        self.accounts_changed |= self.accounts.drop_expired_guests(self.now, is_here);
    }

    /// Frees what is kept about those who have gone.
    pub(super) fn tidy_up(&mut self) {
        let now = self.now;
        self.wrong_passwords.retain(|_, throttle| !throttle.is_full(now));
        self.addresses.retain(|_, used| !used.is_idle(now));
        let is_here = who_is_here(&self.online, &self.whereabouts);
        self.namesakes.forget_absent(is_here);
    }
}
