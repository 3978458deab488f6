//! People, tables and chat, as a client sees them.

use serde::{Deserialize, Serialize};

use super::HandId;
use crate::Millis;

pub type AccountId = u64;
pub type TableId = u32;

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct HostInfo {
    pub name: String,
    pub has_password: bool,
    pub games: Vec<String>,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Person {
    pub account: AccountId,
    pub nickname: String,
    pub face: u8,
    pub level: u8,
    /// Changes with the photo; 0 for none.
    pub photo: u32,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Me {
    pub person: Person,
    /// `None` for a guest.
    pub name: Option<String>,
    pub standings: Vec<Standing>,
}

/// An account's results in one game. Hands with bots count apart.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Standing {
    pub game: String,
    pub with_bots: bool,
    pub score: i64,
    pub hands: u32,
    pub wins: u32,
    pub flights: u32,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Skill {
    Easy,
    Normal,
    Expert,
}

/// How long a table pauses for bots and for the eye.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Pace {
    Instant,
    Fast,
    Normal,
    Slow,
}

impl Pace {
    pub(crate) fn of(self, normal_ms: Millis) -> Millis {
        match self {
            Pace::Instant => 0,
            Pace::Fast => normal_ms / 2,
            Pace::Normal => normal_ms,
            Pace::Slow => normal_ms * 7 / 4,
        }
    }
}

/// What is played at a table, and how.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Setup {
    pub game: String,
    /// The game's house rules, as JSON.
    pub rules: String,
    pub chairs: u8,
    /// Seconds for each turn.
    pub clock: Option<u16>,
    pub pace: Pace,
    pub hints: bool,
    pub card_counter: bool,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub enum Sitter {
    Person(Person),
    Bot(Skill),
}

/// A chair that is taken.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Chair {
    pub sitter: Sitter,
    /// The account's score in this game.
    pub score: i64,
    /// The sum of the hands played since sitting down.
    pub total: i64,
    pub ready: bool,
    pub autoplay: bool,
    /// The connection is lost, and the seat is held.
    pub away: bool,
    /// The person has gone, and a bot finishes the hand.
    pub left: bool,
}

impl Chair {
    pub fn person(&self) -> Option<&Person> {
        match &self.sitter {
            Sitter::Person(person) => Some(person),
            Sitter::Bot(_) => None,
        }
    }
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct TableView {
    pub id: TableId,
    pub setup: Setup,
    /// The game that the table is about to change to.
    pub next_game: Option<String>,
    pub has_password: bool,
    pub owner: AccountId,
    pub chairs: Vec<Option<Chair>>,
    pub spectators: u16,
    /// The hand in play, or the last one while its result stands.
    pub hand: Option<HandId>,
    pub playing: bool,
    pub paused: bool,
    /// The host has restarted, and waits for the players to return.
    pub resuming: bool,
    pub vote: Option<Vote>,
}

impl TableView {
    pub fn chair_of(&self, account: AccountId) -> Option<u8> {
        let is_theirs = |chair: &Chair| {
            !chair.left && chair.person().is_some_and(|person| person.account == account)
        };
        let at = self.chairs.iter().position(|chair| chair.as_ref().is_some_and(is_theirs));
        at.map(|at| at as u8)
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Motion {
    /// The proposer leaves, and the hand is void.
    Leave,
    Pause,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Vote {
    pub motion: Motion,
    pub by: AccountId,
    pub awaited: Vec<AccountId>,
}

#[derive(Clone, Debug, Default, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub struct Query {
    pub game: Option<String>,
    /// A table's number, or part of a nickname.
    pub search: String,
    pub only_open: bool,
    pub page: u16,
}

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct LobbyPage {
    pub tables: Vec<TableView>,
    pub matching_tables: u32,
    /// Some of those who are online.
    pub people: Vec<Person>,
    pub online: u32,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Ranking {
    pub game: String,
    pub with_bots: bool,
    /// Best first.
    pub rows: Vec<(Person, Standing)>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Room {
    Lobby,
    Table(TableId),
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct ChatLine {
    /// Rises with each line, across restarts too.
    pub id: u64,
    pub room: Room,
    pub account: AccountId,
    pub nickname: String,
    pub text: String,
}
