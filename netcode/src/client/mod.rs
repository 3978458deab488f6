//! The client: a state machine without I/O, as wary of its host as the host is of it.
//!
//! Call [`Client::handle`] with each input, then [`Client::poll_effect`] until it gives `None`.
//! The window reads [`Client::model`] and [`Client::poll_notice`], and acts through
//! [`Client::log_in`], [`Client::send`] and [`Client::play`].

mod audit;
mod hands;
mod model;
mod receive;
mod wary;

use std::collections::VecDeque;

use rand::SeedableRng;
use rand_chacha::ChaCha20Rng;

pub use hands::Memo;
pub use model::{Failure, HandModel, Link, Model, Notice, Photo};

use crate::protocol::{
    AccountId, BadStream, Decoder, GREETING, Login, Motion, Query, TableId, ToClient, ToHost,
    encode,
};
use crate::{Catalog, Fingerprint, Hash, Millis, limits};
use hands::Witness;

pub struct Config {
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

pub enum Input<'a> {
    Connected(Fingerprint),
    Bytes(&'a [u8]),
    Lost,
    /// An attempt to connect has failed.
    Unreachable(Failure),
}

pub enum Effect {
    Send(Vec<u8>),
    /// Write it to disk before sending anything more.
    Remember(Memo),
    /// Drop the connection. Connect again unless the link has ended.
    Disconnect,
}

pub struct Client {
    catalog: Catalog,
    rng: ChaCha20Rng,
    now: Millis,
    model: Model,
    revision: u64,
    /// `None` while there is no connection.
    decoder: Option<Decoder<ToClient>>,
    effects: VecDeque<Effect>,
    notices: VecDeque<Notice>,
    witness: Witness,
    patient: bool,
    wishes: Wishes,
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
    pub fn new(config: Config) -> Client {
        Client {
            catalog: config.catalog,
            rng: ChaCha20Rng::from_seed(config.seed.0),
            now: 0,
            model: Model::default(),
            revision: 0,
            decoder: None,
            effects: VecDeque::new(),
            notices: VecDeque::new(),
            witness: Witness::new(config.memo),
            patient: config.patient,
            wishes: Wishes { login: config.login, ..Wishes::default() },
        }
    }

    pub fn model(&self) -> &Model {
        &self.model
    }

    /// Rises whenever the model may have changed.
    pub fn revision(&self) -> u64 {
        self.revision
    }

    pub fn poll_effect(&mut self) -> Option<Effect> {
        self.effects.pop_front()
    }

    /// The oldest are dropped if nobody reads them; the model is always current.
    pub fn poll_notice(&mut self) -> Option<Notice> {
        self.notices.pop_front()
    }

    pub fn has_ended(&self) -> bool {
        matches!(self.model.link, Link::Ended(_))
    }

    pub fn handle(&mut self, now: Millis, input: Input<'_>) {
        (self.now, self.revision) = (now, self.revision + 1);
        match input {
            _ if self.has_ended() => {}
            Input::Connected(fingerprint) => {
                self.model.fingerprint = Some(fingerprint);
                self.decoder = Some(Decoder::default());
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

    pub fn log_in(&mut self, login: Login) {
        if self.model.link == Link::AtLogin {
            (self.model.link, self.revision) = (Link::LoggingIn, self.revision + 1);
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
            ToHost::Propose(Motion::Leave) => self.witness.wants_to_leave = true,
            _ => {}
        }
        let is_in = self.model.link == Link::In;
        if is_in {
            self.post(&message);
        }
        is_in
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

    fn post(&mut self, message: &ToHost) {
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
        self.decoder.iter_mut().for_each(|decoder| decoder.push(bytes));
        while let Some(decoder) = &mut self.decoder {
            match decoder.pop() {
                Ok(Some((message, _))) => match wary::vet(message) {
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
        (self.wishes.fetching, self.model.stalled) = (None, false);
        self.witness.lose_track();
    }

    fn end(&mut self, failure: Failure) {
        self.disconnect();
        self.model.link = Link::Ended(failure);
    }

    /// Someone who has been in keeps trying; someone who is still knocking is told why not.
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
