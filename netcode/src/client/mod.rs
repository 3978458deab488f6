//! The client: a state machine without I/O, as wary of its host as the host is of it.
//!
//! Call [`Client::handle`] with each input, then [`Client::poll_effect`] until it gives `None`.
//! The window reads [`Client::model`] and [`Client::poll_notice`], and acts through
//! [`Client::log_in`], [`Client::send`] and [`Client::play`].

mod audit;
mod evening;
mod hands;
mod history;
mod model;
mod receive;
mod validate;

use std::collections::VecDeque;

use rand::SeedableRng;
use rand_chacha::ChaCha20Rng;

pub use history::Memo;
pub use model::{Evening, Failure, HandModel, Link, Model, Notice, Photo};

use crate::protocol::{
    AccountId, BadStream, Chair, ChatLine, Decoder, Feature, GREETING, Login, Message, Motion,
    Query, Reason, Received, SeatNotice, TableId, ToClient, ToHost, ToHostExt, encode,
};
use crate::{Catalog, Fingerprint, Hash, Millis, limits};
use history::DealHistory;

/// What a client is started with.
pub struct Config {
    /// The games that it can show and check.
    pub catalog: Catalog,
    /// From the system's generator.
    pub seed: Hash,
    /// Sent as soon as the host has said hello.
    pub login: Option<Login>,
    /// The last [`Effect::Remember`] for this host.
    pub memo: Option<Memo>,
    /// Keeps trying even if the first attempt finds no host.
    pub patient: bool,
}

/// Something that has happened to a client.
pub enum Input<'a> {
    /// A stream is open, to the host that has proved this fingerprint.
    Connected(Fingerprint),
    /// The next part of the host's stream, cut anywhere.
    Bytes(&'a [u8]),
    /// The stream has ended.
    Lost,
    /// An attempt to connect has failed.
    Unreachable(Failure),
}

/// Something that a client needs done.
pub enum Effect {
    /// Write to the stream.
    Send(Vec<u8>),
    /// Write it to disk before sending anything more.
    Remember(Memo),
    /// Drop the connection. Connect again unless the link has ended.
    Disconnect,
}

/// One player's side of one host, across any number of connections.
pub struct Client {
    catalog: Catalog,
    rng: ChaCha20Rng,
    now: Millis,
    model: Model,
    evening: Evening,
    revision: u64,
    /// `None` while there is no connection.
    decoder: Option<Decoder<ToClient>>,
    effects: VecDeque<Effect>,
    notices: VecDeque<Notice>,
    /// The oldest are dropped if nobody reads them.
    seat_notices: VecDeque<SeatNotice>,
    deals: DealHistory,
    patient: bool,
    wishes: Wishes,
    /// Those that the host offers and this version has.
    features: Vec<Feature>,
    reason: Option<Reason>,
    chat_flow: ChatFlow,
    last_retold_line: Option<u64>,
}

/// Whether a table's chat is being said now, or was said before this client came.
#[derive(Clone, Copy, PartialEq)]
enum ChatFlow {
    /// The next table will come with all that was said there.
    SnapshotDue,
    Retelling,
    Live,
}

/// What is asked for again on each new connection.
#[derive(Default)]
struct Wishes {
    login: Option<Login>,
    query: Option<Query>,
    photo: Vec<u8>,
    table_password: String,
    /// A spectator's place is not held.
    watching: Option<TableId>,
    /// One photo is fetched at a time, so that they cannot fill the outbox.
    fetching: Option<(AccountId, u32)>,
}

impl Client {
    /// A client that waits for [`Input::Connected`].
    pub fn new(config: Config) -> Client {
        Client {
            catalog: config.catalog,
            rng: ChaCha20Rng::from_seed(config.seed.0),
            now: 0,
            model: Model::default(),
            evening: Evening::default(),
            revision: 0,
            decoder: None,
            effects: VecDeque::new(),
            notices: VecDeque::new(),
            seat_notices: VecDeque::new(),
            deals: DealHistory::new(config.memo),
            patient: config.patient,
            wishes: Wishes { login: config.login, ..Wishes::default() },
            features: Vec::new(),
            reason: None,
            chat_flow: ChatFlow::SnapshotDue,
            last_retold_line: None,
        }
    }

    /// All that it knows now.
    pub fn model(&self) -> &Model {
        &self.model
    }

    /// All that it knows now of its table's evening.
    pub fn evening(&self) -> &Evening {
        &self.evening
    }

    /// Rises whenever the model may have changed.
    pub fn revision(&self) -> u64 {
        self.revision
    }

    /// The next thing to do.
    pub fn poll_effect(&mut self) -> Option<Effect> {
        self.effects.pop_front()
    }

    /// The oldest are dropped if nobody reads them; the model is always current.
    pub fn poll_notice(&mut self) -> Option<Notice> {
        self.notices.pop_front()
    }

    /// What the host has said of its latest refusal, once. Ask at each [`Notice::Refused`].
    pub fn take_reason(&mut self) -> Option<Reason> {
        self.reason.take()
    }

    /// Whether the host can do this, which the first release cannot.
    pub fn host_offers(&self, feature: Feature) -> bool {
        self.features.contains(&feature)
    }

    /// Whether this version has the game of the hand in the model. If not, the hand is unproved,
    /// whatever doubt its verdict names.
    pub fn can_check(&self) -> bool {
        self.model.hand.as_ref().is_none_or(|hand| self.catalog.find(&hand.game).is_some())
    }

    /// Whether a line of a table's chat was said before this client came, or came back.
    pub fn is_retold(&self, line: &ChatLine) -> bool {
        self.last_retold_line.is_some_and(|last| line.id <= last)
    }

    /// Whether leaving now would walk out on other people's hand, and be fined.
    pub fn would_flee(&self) -> bool {
        let (Some(table), Some(hand)) = (&self.model.table, &self.model.hand) else { return false };
        let is_person = |chair: &Chair| !chair.left && chair.person().is_some();
        let chairs =
            hand.chairs.iter().filter_map(|&it| table.chairs.get(usize::from(it))?.as_ref());
        let has_company = chairs.filter(|chair| is_person(chair)).count() > 1;
        let engine = self.catalog.find(&hand.game).filter(|_| self.host_offers(Feature::FreeLeave));
        let has_stake = engine.is_none_or(|engine| engine.book.has_stake(hand.view.as_deref()));
        table.playing && hand.outcome.is_none() && hand.seat.is_some() && has_company && has_stake
    }

    /// Whether the link is over for good.
    pub fn has_ended(&self) -> bool {
        matches!(self.model.link, Link::Ended(_))
    }

    /// Takes one input.
    pub fn handle(&mut self, now: Millis, input: Input<'_>) {
        self.now = now;
        self.revision += 1;
        match input {
            _ if self.has_ended() => {}
            Input::Connected(fingerprint) => {
                self.model.fingerprint = Some(fingerprint);
                self.decoder = Some(Decoder::default());
                self.features.clear();
                self.effects.retain(|effect| matches!(effect, Effect::Remember(_)));
                self.effects.push_back(Effect::Send(GREETING.to_vec()));
            }
            Input::Bytes(bytes) => self.read(bytes),
            Input::Lost if self.decoder.is_some() => self.interrupt(Failure::NoAnswer),
            Input::Lost => {}
            Input::Unreachable(failure @ Failure::ChangedCertificate(_)) => self.end(failure),
            Input::Unreachable(failure) => self.interrupt(failure),
        }
    }

    /// Does nothing unless the link is [`Link::AtLogin`].
    pub fn log_in(&mut self, login: Login) {
        if self.model.link == Link::AtLogin {
            self.model.link = Link::LoggingIn;
            self.revision += 1;
            self.post(&ToHost::Login(login.clone()));
            self.wishes.login = Some(login);
        }
    }

    /// Returns whether it could be sent, which takes being logged in.
    pub fn send(&mut self, message: ToHost) -> bool {
        match &message {
            ToHost::Browse(query) => self.wishes.query = Some(query.clone()),
            ToHost::SetPhoto(jpeg) => self.wishes.photo.clone_from(jpeg),
            ToHost::Enter { password, .. } | ToHost::Create { password, .. } => {
                self.wishes.table_password.clone_from(password);
            }
            ToHost::Leave | ToHost::Logout { .. } => self.forgo_hand(),
            ToHost::Propose(Motion::Leave) => self.deals.wants_to_leave = true,
            _ => {}
        }
        self.post_if_in(&message)
    }

    /// As [`send`](Self::send). A host that lacks the message skips it: see
    /// [`host_offers`](Self::host_offers).
    pub fn send_ext(&mut self, message: &ToHostExt) -> bool {
        match message {
            ToHostExt::LeaveIfFree | ToHostExt::GiveUpMatch => self.deals.wants_to_leave = true,
            ToHostExt::Join { code, .. } => self.wishes.table_password.clone_from(code),
            _ => {}
        }
        self.post_if_in(message)
    }

    /// Makes a move, in the referee's notation. Returns whether it could be sent.
    pub fn play(&mut self, text: String) -> bool {
        let Some(hand) = &self.model.hand else { return false };
        self.send(ToHost::Move { hand: hand.id, decision: hand.decision, text })
    }

    /// Drops the connection and makes a new one.
    pub fn reconnect(&mut self) {
        if self.model.link == Link::In {
            self.interrupt(Failure::NoAnswer);
        }
    }

    fn post_if_in(&mut self, message: &impl Message) -> bool {
        let is_in = self.model.link == Link::In;
        if is_in {
            self.post(message);
        }
        is_in
    }

    fn post(&mut self, message: &impl Message) {
        if self.decoder.is_some() {
            self.effects.push_back(Effect::Send(encode(message)));
        }
    }

    fn notify(&mut self, notice: Notice) {
        if self.notices.len() == limits::CLIENT_NOTICES {
            let passing =
                self.notices.iter().position(|it| matches!(it, Notice::Frame(_) | Notice::Chat(_)));
            self.notices.remove(passing.unwrap_or(0));
        }
        self.notices.push_back(notice);
    }

    fn read(&mut self, bytes: &[u8]) {
        let Some(decoder) = &mut self.decoder else { return };
        decoder.push(bytes);
        while let Some(decoder) = &mut self.decoder {
            match decoder.pop_with() {
                Ok(Some((Received::Ext(message), _))) => match validate::ext_message(message) {
                    Some(message) => self.receive_ext(message),
                    None => self.end(Failure::Rubbish),
                },
                Ok(Some((Received::Base(message), _))) => match validate::message(message) {
                    Some(message) => self.receive(message),
                    None => self.end(Failure::Rubbish),
                },
                Ok(None) => return,
                Err(BadStream::Stranger) => self.end(Failure::Stranger),
                Err(BadStream::Version(version)) => self.end(Failure::OtherVersion(version)),
                Err(_) => self.end(Failure::Rubbish),
            }
        }
    }

    fn disconnect(&mut self) {
        if self.decoder.take().is_some() {
            self.effects.push_back(Effect::Disconnect);
        }
        self.wishes.fetching = None;
        self.model.stalled = false;
        self.deals.lose_track();
    }

    fn end(&mut self, failure: Failure) {
        self.disconnect();
        self.model.link = Link::Ended(failure);
    }

    /// Someone who has been in keeps trying; someone who has not is told why not.
    fn interrupt(&mut self, failure: Failure) {
        if self.model.me.is_none() && !self.patient {
            return self.end(failure);
        }
        self.disconnect();
        if !matches!(self.model.link, Link::Reconnecting { .. }) {
            self.model.link = Link::Reconnecting { since: self.now, why: failure };
        }
    }
}
