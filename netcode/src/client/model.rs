//! What a client knows, for the window to show.

use std::collections::{BTreeMap, VecDeque};
use std::sync::Arc;

use paiyou_rules::{Outcome, Seat, Seats};

use crate::fair::{Transcript, Verdict};
use crate::protocol::{
    AccountId, ChatLine, HandId, HostInfo, LobbyPage, Login, Me, Ranking, Refusal, TableView,
};
use crate::{Fingerprint, Frame, Millis};

#[derive(Clone, Debug, Default)]
pub struct Model {
    pub link: Link,
    pub fingerprint: Option<Fingerprint>,
    pub host: Option<HostInfo>,
    /// The host is waiting for its disk.
    pub stalled: bool,
    pub me: Option<Me>,
    pub lobby: LobbyPage,
    pub ranking: Option<Ranking>,
    pub table: Option<TableView>,
    pub hand: Option<HandModel>,
    pub lobby_chat: VecDeque<ChatLine>,
    pub table_chat: VecDeque<ChatLine>,
    pub photos: BTreeMap<AccountId, Photo>,
}

impl Model {
    pub fn account(&self) -> Option<AccountId> {
        self.me.as_ref().map(|me| me.person.account)
    }

    pub fn my_chair(&self) -> Option<u8> {
        self.table.as_ref()?.chair_of(self.account()?)
    }
}

#[derive(Clone, Debug, Default, PartialEq)]
pub enum Link {
    #[default]
    Dialing,
    /// Connected, and waiting for [`super::Client::log_in`].
    AtLogin,
    LoggingIn,
    In,
    Reconnecting {
        since: Millis,
        why: Failure,
    },
    Ended(Failure),
}

#[derive(Clone, Debug, PartialEq)]
pub enum Failure {
    NoAnswer,
    /// The address holds a name that could not be looked up.
    UnknownName(String),
    /// This machine could not open a socket; with the system's words.
    NoNetwork(String),
    /// The host's certificate is not the pinned one, but this.
    ChangedCertificate(Fingerprint),
    /// Something answered, but not Paiyou.
    Stranger,
    OtherVersion(u16),
    /// The host sent what no honest host would.
    Rubbish,
    Refused(Refusal),
}

#[derive(Clone, Debug, PartialEq)]
pub struct Photo {
    pub tag: u32,
    /// As the sender gave it, so decode it with limits.
    pub jpeg: Arc<[u8]>,
}

#[derive(Clone, Debug, PartialEq)]
pub struct HandModel {
    pub id: HandId,
    pub game: String,
    /// By seat.
    pub chairs: Vec<u8>,
    /// By seat; `None` for a bot.
    pub names: Vec<Option<String>>,
    pub seat: Option<Seat>,
    /// The game's latest `View`; `None` until the cards are dealt.
    pub view: Option<Vec<u8>>,
    pub step: u32,
    /// How many moves one's own seat has made.
    pub decision: u32,
    /// The seats that must act, each with the time at which its turn ends.
    pub waiting: Vec<(Seat, Option<Millis>)>,
    pub open: Seats,
    pub practice: bool,
    pub verdict: Verdict,
    pub outcome: Option<Outcome>,
    pub match_over: bool,
}

impl HandModel {
    pub fn is_my_turn(&self) -> bool {
        self.waiting.iter().any(|(seat, _)| Some(*seat) == self.seat)
    }
}

/// Something that happened, as against something that is so.
#[derive(Clone, Debug, PartialEq)]
pub enum Notice {
    /// With the login that gets back in, and whether a seat has been held.
    LoggedIn {
        login: Login,
        seated: bool,
    },
    Refused(Refusal),
    PasswordSet,
    /// The seat was given up while the connection was lost.
    SeatLost,
    Chat(ChatLine),
    /// A new hand is being dealt.
    Dealing,
    Frame(Frame),
    /// A hand has ended and been checked. For a seat, that is its replay.
    Finished {
        hand: HandId,
        verdict: Verdict,
        transcript: Option<Box<Transcript>>,
        won: bool,
    },
    Voided {
        by: String,
    },
}
