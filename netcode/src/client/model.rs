//! What a client knows, for the window to show.

use std::collections::{BTreeMap, VecDeque};
use std::sync::Arc;

use paiyou_rules::{Card, Outcome, Seat, Seats};

use crate::fair::{Transcript, Verdict};
use crate::protocol::{
    AccountId, ChatLine, HandId, HostInfo, LobbyPage, Login, Me, Person, Ranking, Refusal,
    ScoreSheet, Seating, TableView,
};
use crate::{Fingerprint, Frame, Millis};

/// All that a client knows now. Names and chat in it are safe to show.
#[derive(Clone, Debug, Default)]
pub struct Model {
    /// How far the connection and the login have come.
    pub link: Link,
    /// The host's, from the first connection on. Passwords are stretched with it.
    pub fingerprint: Option<Fingerprint>,
    /// `None` until the host has said hello.
    pub host: Option<HostInfo>,
    /// The host is waiting for its disk.
    pub stalled: bool,
    /// `None` until logged in. It stays while the link is being made again.
    pub me: Option<Me>,
    /// The page last sent for the query given in `Browse`. It is not kept current at a table.
    pub lobby: LobbyPage,
    /// The answer to the latest `GetRanking`.
    pub ranking: Option<Ranking>,
    /// Where one sits or watches; `None` in the lobby.
    pub table: Option<TableView>,
    /// The hand in play there, or the last one while its result stands.
    pub hand: Option<HandModel>,
    /// The latest lines, oldest first.
    pub lobby_chat: VecDeque<ChatLine>,
    /// The latest lines, oldest first. It is cleared on leaving the table.
    pub table_chat: VecDeque<ChatLine>,
    /// Those of the people on show, fetched unasked and one at a time.
    pub photos: BTreeMap<AccountId, Photo>,
}

impl Model {
    /// One's own; `None` until logged in.
    pub fn account(&self) -> Option<AccountId> {
        self.me.as_ref().map(|me| me.person.account)
    }

    /// `None` in the lobby, and for a spectator.
    pub fn my_chair(&self) -> Option<u8> {
        self.table.as_ref()?.chair_of(self.account()?)
    }
}

/// How far a client has come with its host.
#[derive(Clone, Debug, Default, PartialEq)]
pub enum Link {
    /// The first connection is being made.
    #[default]
    Dialing,
    /// Connected, and waiting for [`super::Client::log_in`].
    AtLogin,
    /// A login has been sent, and is not answered yet.
    LoggingIn,
    /// Logged in. Only now can requests be sent.
    In,
    /// The connection is lost, and the client keeps trying. The model shows what it last knew.
    Reconnecting {
        /// When it was lost.
        since: Millis,
        /// The first cause, whatever later attempts have met.
        why: Failure,
    },
    /// It is over for good: make a new client to try again.
    Ended(Failure),
}

/// Why a link was lost, or never made.
#[derive(Clone, Debug, PartialEq)]
pub enum Failure {
    /// Nothing answered, or the host fell silent.
    NoAnswer,
    /// The address holds a name that could not be looked up.
    UnknownName(String),
    /// This machine could not open a socket; with the system's words.
    NoNetwork(String),
    /// The host's certificate is not the pinned one, but this.
    ChangedCertificate(Fingerprint),
    /// Something answered, but not Paiyou.
    Stranger,
    /// The host greets with this version of the protocol, which is not ours.
    OtherVersion(u16),
    /// The host sent what no honest host would.
    Rubbish,
    /// The host ended the connection, and said why.
    Refused(Refusal),
}

/// Someone's own picture.
#[derive(Clone, Debug, PartialEq)]
pub struct Photo {
    /// The [`Person::photo`](crate::protocol::Person::photo) that it was fetched for.
    pub tag: u32,
    /// As the sender gave it, so decode it with limits.
    pub jpeg: Arc<[u8]>,
}

/// One hand, as far as this client may see it.
#[derive(Clone, Debug, PartialEq)]
pub struct HandModel {
    /// No other hand has it, on any host.
    pub id: HandId,
    /// The id of the game whose types `view` holds.
    pub game: String,
    /// By seat.
    pub chairs: Vec<u8>,
    /// By seat; `None` for a bot.
    pub names: Vec<Option<String>>,
    /// One's own; `None` for someone who was not dealt in.
    pub seat: Option<Seat>,
    /// The game's latest `View`; `None` until the cards are dealt.
    pub view: Option<Vec<u8>>,
    /// How many moves, and steps of the game's own, have been taken since the deal.
    pub step: u32,
    /// How many moves one's own seat has made.
    pub decision: u32,
    /// The seats that must act, each with the time at which its turn ends.
    pub waiting: Vec<(Seat, Option<Millis>)>,
    /// The seats that may act, and need not.
    pub open: Seats,
    /// It will not be scored: it is a rehearsal, or a move was taken back.
    pub practice: bool,
    /// What this client's own checks say of the deal so far.
    pub verdict: Verdict,
    /// `None` until the hand has ended.
    pub outcome: Option<Outcome>,
    /// Whether the hand has ended its match too.
    pub match_over: bool,
}

impl HandModel {
    /// Whether one's own seat must act, as against merely may.
    pub fn is_my_turn(&self) -> bool {
        self.waiting.iter().any(|(seat, _)| Some(*seat) == self.seat)
    }
}

/// Something that happened, as against something that is so.
#[derive(Clone, Debug, PartialEq)]
pub enum Notice {
    /// With the login that gets back in, and whether a seat has been held.
    LoggedIn {
        /// Keep it to come back without a password. It is as secret as one.
        login: Login,
        /// If so, the table follows.
        seated: bool,
    },
    /// A request or a login changed nothing. [`take_reason`](super::Client::take_reason) may say
    /// more.
    Refused(Refusal),
    /// A new password is on the host's disk, and the account's other logins are void.
    PasswordSet,
    /// The seat was given up while the connection was lost.
    SeatLost,
    /// A line has joined one of the model's logs. It may be [retold](super::Client::is_retold).
    Chat(ChatLine),
    /// A new hand is being dealt.
    Dealing,
    /// The hand has moved on. Animate its events, and end on its view.
    Frame(Frame),
    /// A hand has ended and been checked. For a seat, that is its replay.
    Finished {
        /// It may be an earlier one than the model's, which ended while the player was away.
        hand: HandId,
        /// It is final.
        verdict: Verdict,
        /// `None` for a spectator, for a deal that is thrown in, and where it cannot be checked.
        transcript: Option<Box<Transcript>>,
        /// Whether one's own seat is among the winners.
        won: bool,
    },
    /// The hand has been dropped, and nobody scores.
    Voided {
        /// The nickname of the person for whose sake that was.
        by: String,
    },
}

/// What a client knows of its table, beside the [`Model`]. Names in it are safe to
/// show. A host without [`Feature::Matches`](crate::protocol::Feature::Matches) leaves it empty.
#[derive(Clone, Debug, Default)]
#[non_exhaustive]
pub struct Evening {
    /// The plan, the line and the open poll.
    pub seating: Seating,
    /// Each of its matches is [sound](crate::protocol::Match::is_sound).
    pub sheet: Arc<ScoreSheet>,
    /// Those who are in the room, and at no table.
    pub in_lobby: Vec<Person>,
    /// The cards that players have chosen to show of the model's hand, each checked against the deal.
    pub shown: Vec<(Seat, Vec<Card>)>,
    /// Whether one's own cards are to be shown when that hand ends.
    pub will_show: bool,
    pub(super) seating_came_at: Millis,
}

impl Evening {
    /// How long the match has been played by now.
    pub fn played_ms(&self, now: Millis) -> Millis {
        let running = now.saturating_sub(self.seating_came_at);
        let running = if self.seating.is_clock_running { running } else { 0 };
        self.seating.played_ms.saturating_add(running)
    }
}
