//! Every kind of message, in the order of their numbers.

use paiyou_rules::Seat;
use serde::{Deserialize, Serialize};
use strum::{EnumCount, IntoStaticStr};

use super::{
    AccountId, ChatLine, Ending, HandId, HostInfo, LobbyPage, Me, Message, Motion, Query, Ranking,
    Refusal, Setup, Skill, TableId, TableView, Terms, Turn, Update,
};
use crate::{Hash, limits};

/// A client's requests. All but `Login` take being logged in. One that fails is answered by
/// [`ToClient::Refused`].
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, EnumCount, IntoStaticStr)]
pub enum ToHost {
    /// Sent once the host has said `Hello`. It is answered by `Welcome`.
    Login(Login),
    /// Turns a guest into an account, with its score.
    Claim {
        /// To log in with from now on.
        name: String,
        /// From [`crate::stretch_password`], with that name.
        secret: Hash,
    },
    /// Also revokes the account's other logins.
    ChangePassword {
        /// The present password, stretched. A wrong one counts as a guess.
        old: Hash,
        /// From [`crate::stretch_password`].
        new: Hash,
    },
    /// Revokes this login, or all of the account's.
    Logout {
        /// Whether all of them go. A guest's ticket is never revoked.
        everywhere: bool,
    },
    /// Changes how others see the person. The name to log in with stays.
    Rename {
        /// It need not be unique.
        nickname: String,
        /// The number of a built-in portrait.
        face: u8,
    },
    /// A JPEG; empty for none. The host keeps it while the player is online.
    SetPhoto(Vec<u8>),
    /// Asks for this person's, which comes as [`ToClient::Photo`].
    GetPhoto(AccountId),
    /// Subscribes to a page of tables and to the lobby's chat, for as long as one is at no table.
    Browse(Query),
    /// Asks once for a [`ToClient::Ranking`].
    GetRanking {
        /// The game's id.
        game: String,
        /// Whether to count the hands with bots, or those without.
        with_bots: bool,
    },
    /// To the table where one is, or else to the lobby.
    Chat(String),
    /// Opens a table, and sits down at it as its owner.
    Create {
        /// The host refuses a game, an option or a number of chairs that it lacks.
        setup: Setup,
        /// The table code; empty for none. It is no secret: it is sent as typed, and the host can
        /// read it.
        password: String,
    },
    /// Goes from the lobby to a table.
    Enter {
        /// Its number.
        table: TableId,
        /// The table code, if it has one. It is no secret: it is sent as typed, and the host can
        /// read it. Case and width do not matter.
        password: String,
        /// Whether to take a free chair, or to watch.
        sit: bool,
    },
    /// Sits down ready at an open table of this game, or makes one.
    QuickStart(Setup),
    /// During one's own hand with other people, this is fleeing.
    Leave,
    /// Takes this free chair, from watching or from a chair that is not in the hand.
    Sit(u8),
    /// Gives up one's chair and watches. Not while dealt in.
    Stand,
    /// Whether one wants to be dealt in to the next hand.
    Ready(bool),
    /// Whether a bot should make one's moves.
    Autoplay(bool),
    /// Seats a bot. Anyone who sits at the table may, and its owner.
    AddBot {
        /// It must be free.
        chair: u8,
        /// How well it plays.
        skill: Skill,
    },
    /// Frees this chair of its bot, once any hand that it is in has ended.
    RemoveBot(u8),
    /// Takes effect between hands.
    Change(Setup),
    /// The first round of a fair deal, which answers `Terms`. A [`Client`](crate::client::Client)
    /// sends it by itself.
    Pledge {
        /// As in the terms.
        hand: HandId,
        /// From [`crate::fair::pledge`].
        pledge: Hash,
    },
    /// The second round, which answers `Pledges`. A [`Client`](crate::client::Client) sends it by
    /// itself.
    Reveal {
        /// As in the terms.
        hand: HandId,
        /// What was pledged. It must stay secret until all pledges are fixed.
        value: Hash,
    },
    /// `decision` counts the seat's own moves, so a repeated message plays once.
    Move {
        /// A move for any hand but the one in play is stale.
        hand: HandId,
        /// From the latest [`Update`].
        decision: u32,
        /// In the referee's notation.
        text: String,
    },
    /// Opens a vote, with one's own yes.
    Propose(Motion),
    /// Whether one agrees to the open vote.
    Vote(bool),
    /// Ends a pause. From the host's own process, it also ends the wait after an outage.
    Resume,
    /// Alone: takes back one's last move, which makes the hand practice.
    Undo,
    /// Alone: plays the deal of a record, given as JSON, again as practice.
    Rehearse {
        /// For the clock, the pace and the aids. The record gives the game, its rules and the
        /// chairs.
        setup: Setup,
        /// Its moves and scores are ignored.
        record: String,
        /// The one to play. Bots take the others.
        seat: Seat,
        /// How well they play.
        skill: Skill,
    },
}

/// What a host says. It tells of nothing that is not on its disk yet.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, EnumCount, IntoStaticStr)]
pub enum ToClient {
    /// Comes unasked, and opens the conversation.
    Hello(HostInfo),
    /// `seated` says that the snapshot of a table follows.
    Welcome {
        /// The account that has been logged in to.
        me: Me,
        /// For the next login.
        ticket: Ticket,
        /// Whether a chair has been held.
        seated: bool,
    },
    /// A request was refused, and nothing changed.
    Refused(Refusal),
    /// The last message of a connection.
    Bye(Refusal),
    /// One's own account has changed, as by a result or a new nickname.
    Me(Me),
    /// Answers `Claim` and `ChangePassword`.
    PasswordSet,
    /// Answers `GetPhoto`.
    Photo {
        /// Whose it is.
        account: AccountId,
        /// Empty if they have none, or are offline. The host has not looked inside it.
        jpeg: Vec<u8>,
    },
    /// Answers `Browse`, and comes again when the page changes.
    Lobby(LobbyPage),
    /// Answers `GetRanking`.
    Ranking(Ranking),
    /// Said just now, or retold to someone who arrives.
    Chat(ChatLine),
    /// The table where one is, whole, on arriving and at each change.
    Table(TableView),
    /// One is at no table.
    Left,
    /// Begins a hand, or its retelling to someone who arrives.
    Terms(Terms),
    /// By seat.
    Pledges {
        /// As in the terms.
        hand: HandId,
        /// `None` where none came in time. No more are taken.
        pledges: Vec<Option<Hash>>,
    },
    /// By seat.
    Values {
        /// As in the terms.
        hand: HandId,
        /// `None` where none came in time. With the commitments they fix the shuffle.
        values: Vec<Option<Hash>>,
    },
    /// The deal, and then each step.
    Update(Update),
    /// The clocks have changed without a move.
    Turn(Turn),
    /// Follows the last update.
    Ended(Ending),
    /// The table agreed to drop the hand, at the wish of the person named.
    Voided {
        /// Nobody scores for it.
        hand: HandId,
        /// A nickname.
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

/// A request to be let in.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Login {
    /// Who one is.
    pub credential: Credential,
    /// From [`crate::stretch_host_password`], where the host asks for one.
    pub host_secret: Option<Hash>,
    /// For a new account or guest.
    pub nickname: String,
    /// The number of a built-in portrait, for a new account or guest.
    pub face: u8,
    /// Asks for a ticket that lasts.
    pub remember: bool,
}

/// Secrets come from [`crate::stretch_password`].
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub enum Credential {
    /// Makes a new account with no name. Its ticket is the only way back to it.
    Guest,
    /// Makes a new account.
    Register {
        /// It must be free, whatever its case and width.
        name: String,
        /// The new password, stretched with that name.
        secret: Hash,
    },
    /// Logs in to an account that exists.
    Password {
        /// Case and width do not matter.
        name: String,
        /// The password, stretched with that name.
        secret: Hash,
    },
    /// From an earlier `Welcome`. Each use makes it last longer.
    Ticket(Ticket),
}

/// Logs in again without a password, until it expires or is revoked.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Ticket {
    /// The one that it opens.
    pub account: AccountId,
    /// As secret as a password. The host keeps only its hash.
    pub token: Hash,
}
