//! Every kind of message, in the order of their numbers.

use paiyou_rules::Seat;
use serde::{Deserialize, Serialize};
use strum::{EnumCount, IntoStaticStr};

use super::{
    AccountId, ChatLine, Ending, HandId, HostInfo, LobbyPage, Me, Message, Motion, Query, Ranking,
    Refusal, Setup, Skill, TableId, TableView, Terms, Turn, Update,
};
use crate::{Hash, limits};

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, EnumCount, IntoStaticStr)]
pub enum ToHost {
    Login(Login),
    /// Turns a guest into an account, with its score.
    Claim {
        name: String,
        secret: Hash,
    },
    /// Also revokes the account's other logins.
    ChangePassword {
        old: Hash,
        new: Hash,
    },
    /// Revokes this login, or all of the account's.
    Logout {
        everywhere: bool,
    },
    Rename {
        nickname: String,
        face: u8,
    },
    /// A JPEG; empty for none. The host keeps it while the player is online.
    SetPhoto(Vec<u8>),
    GetPhoto(AccountId),
    /// Subscribes to a page of tables and to the lobby's chat, for as long as one is at no table.
    Browse(Query),
    GetRanking {
        game: String,
        with_bots: bool,
    },
    /// To the table where one is, or else to the lobby.
    Chat(String),
    /// An empty password is none.
    Create {
        setup: Setup,
        password: String,
    },
    Enter {
        table: TableId,
        password: String,
        sit: bool,
    },
    /// Sits down ready at an open table of this game, or makes one.
    QuickStart(Setup),
    /// During one's own hand with other people, this is fleeing.
    Leave,
    Sit(u8),
    Stand,
    Ready(bool),
    Autoplay(bool),
    AddBot {
        chair: u8,
        skill: Skill,
    },
    RemoveBot(u8),
    /// Takes effect between hands.
    Change(Setup),
    Pledge {
        hand: HandId,
        pledge: Hash,
    },
    Reveal {
        hand: HandId,
        value: Hash,
    },
    /// `decision` counts the seat's own moves, so a repeated message plays once.
    Move {
        hand: HandId,
        decision: u32,
        text: String,
    },
    Propose(Motion),
    Vote(bool),
    Resume,
    /// Alone: takes back one's last move, which makes the hand practice.
    Undo,
    /// Alone: plays the deal of a record, given as JSON, again as practice.
    Rehearse {
        setup: Setup,
        record: String,
        seat: Seat,
        skill: Skill,
    },
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, EnumCount, IntoStaticStr)]
pub enum ToClient {
    Hello(HostInfo),
    /// `seated` says that the snapshot of a table follows.
    Welcome {
        me: Me,
        ticket: Ticket,
        seated: bool,
    },
    /// A request was refused, and nothing changed.
    Refused(Refusal),
    /// The last message of a connection.
    Bye(Refusal),
    Me(Me),
    PasswordSet,
    Photo {
        account: AccountId,
        jpeg: Vec<u8>,
    },
    Lobby(LobbyPage),
    Ranking(Ranking),
    Chat(ChatLine),
    Table(TableView),
    /// One is at no table.
    Left,
    Terms(Terms),
    /// By seat.
    Pledges {
        hand: HandId,
        pledges: Vec<Option<Hash>>,
    },
    /// By seat.
    Values {
        hand: HandId,
        values: Vec<Option<Hash>>,
    },
    Update(Update),
    /// The clocks have changed without a move.
    Turn(Turn),
    Ended(Ending),
    /// The table agreed to drop the hand, at the wish of the person named.
    Voided {
        hand: HandId,
        by: String,
    },
    /// Whether the host is waiting for its disk, with everything held.
    Stalled(bool),
}

impl Message for ToHost {
    const MAX_BODY: usize = limits::FRAME_TO_HOST_BYTES;
}

impl Message for ToClient {
    const MAX_BODY: usize = limits::FRAME_TO_CLIENT_BYTES;
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Login {
    pub credential: Credential,
    /// From [`crate::stretch_host_password`], where the host asks for one.
    pub host_secret: Option<Hash>,
    /// For a new account or guest.
    pub nickname: String,
    pub face: u8,
    /// Asks for a ticket that lasts.
    pub remember: bool,
}

/// Secrets come from [`crate::stretch_password`].
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub enum Credential {
    Guest,
    Register { name: String, secret: Hash },
    Password { name: String, secret: Hash },
    Ticket(Ticket),
}

/// Logs in again without a password, until it expires or is revoked.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Ticket {
    pub account: AccountId,
    pub token: Hash,
}
