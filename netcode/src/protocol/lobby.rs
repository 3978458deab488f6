//! People, tables and chat, as a client sees them.

use serde::{Deserialize, Serialize};

use super::HandId;
use crate::Millis;
use crate::base::invite::TableId;

/// Names an account on one host. It is drawn at random, and is no secret.
pub type AccountId = u64;

/// What a host tells anyone who connects, before any login.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct HostInfo {
    /// The room's. It may be empty.
    pub name: String,
    /// Whether a login must carry the room's password.
    pub has_password: bool,
    /// The ids of the games that it offers, in its own order.
    pub games: Vec<String>,
}

/// Someone, as everyone in the room may see them.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Person {
    /// Stays the same when the nickname changes.
    pub account: AccountId,
    /// With a [mark](crate::text::mark) where someone else here has the same.
    pub nickname: String,
    /// The number of a built-in portrait, for when there is no photo. Any value may come.
    pub face: u8,
    /// From 1; see [`level`](crate::level).
    pub level: u8,
    /// Changes with the photo; 0 for none.
    pub photo: u32,
}

/// An account, as only its owner sees it.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Me {
    /// With the nickname as it was typed.
    pub person: Person,
    /// `None` for a guest.
    pub name: Option<String>,
    /// One for each game played, and another where that was with bots.
    pub standings: Vec<Standing>,
}

/// An account's results in one game. Hands with bots count apart.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Standing {
    /// The game's id.
    pub game: String,
    /// Whether these are the hands in which a bot was dealt in.
    pub with_bots: bool,
    /// The sum of all results, less penalties.
    pub score: i64,
    /// How many were settled.
    pub hands: u32,
    /// How many of those were won.
    pub wins: u32,
    /// How often the person walked out on other people's hand.
    pub flights: u32,
}

/// How well a bot plays.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Skill {
    /// For beginners.
    Easy,
    /// Also plays for people who are away, or on auto-play.
    Normal,
    /// The best that the game's bot can do.
    Expert,
}

/// How long a table pauses for bots and for the eye.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Pace {
    /// No pauses at all.
    Instant,
    /// Half the normal pauses.
    Fast,
    /// A bot takes about a second over a move.
    Normal,
    /// Pauses are three quarters longer than normal.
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
    /// The id of one of [`HostInfo::games`].
    pub game: String,
    /// The game's house rules, as JSON.
    pub rules: String,
    /// How many the table has. The game must allow that many seats.
    pub chairs: u8,
    /// Seconds for each turn.
    pub clock: Option<u16>,
    /// It does not change the clock.
    pub pace: Pace,
    /// Whether the window may suggest moves. The host cannot enforce it.
    pub hints: bool,
    /// Whether the window may count the unseen cards. The host cannot enforce it.
    pub card_counter: bool,
}

/// Who is on a chair.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub enum Sitter {
    /// Someone with an account, even while a bot moves for them.
    Person(Person),
    /// A computer player, which is always ready.
    Bot(Skill),
}

/// A chair that is taken.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Chair {
    /// It stays the same after the person has `left`.
    pub sitter: Sitter,
    /// The account's score in this game.
    pub score: i64,
    /// The sum of the hands played since sitting down.
    pub total: i64,
    /// Whether they want to be dealt in to the next hand.
    pub ready: bool,
    /// Whether the host moves for them, at their wish or after two timeouts in a row.
    pub autoplay: bool,
    /// The connection is lost, and the seat is held.
    pub away: bool,
    /// The person has gone, and a bot finishes the hand.
    pub left: bool,
}

impl Chair {
    /// `None` for a bot.
    pub fn person(&self) -> Option<&Person> {
        match &self.sitter {
            Sitter::Person(person) => Some(person),
            Sitter::Bot(_) => None,
        }
    }
}

/// A table as anyone in the room may see it. It holds no card.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct TableView {
    /// Its number.
    pub id: TableId,
    /// What is in force now.
    pub setup: Setup,
    /// The game that the table is about to change to.
    pub next_game: Option<String>,
    /// Whether entering takes a table code.
    pub has_password: bool,
    /// The one who may change the setup.
    pub owner: AccountId,
    /// By chair; `None` where it is free.
    pub chairs: Vec<Option<Chair>>,
    /// How many watch.
    pub spectators: u16,
    /// The hand in play, or the last one while its result stands.
    pub hand: Option<HandId>,
    /// Whether a hand is being dealt or played.
    pub playing: bool,
    /// Whether the players have voted to stop the clocks.
    pub paused: bool,
    /// The host has restarted, and waits for the players to return.
    pub resuming: bool,
    /// The one that is open, if any.
    pub vote: Option<Vote>,
}

impl TableView {
    /// `None` for someone who does not sit here, or has left.
    pub fn chair_of(&self, account: AccountId) -> Option<u8> {
        let is_theirs = |chair: &Chair| {
            !chair.left && chair.person().is_some_and(|person| person.account == account)
        };
        let at = self.chairs.iter().position(|chair| chair.as_ref().is_some_and(is_theirs));
        at.map(|at| at as u8)
    }
}

/// What a table can vote on. It passes only if all who are asked agree.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Motion {
    /// The proposer leaves, and the hand is void.
    Leave,
    /// Clocks and moves stop until a player resumes, or for half an hour.
    Pause,
}

/// A vote that is open. One no, or half a minute's silence, fails it.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Vote {
    /// What happens if it passes.
    pub motion: Motion,
    /// The proposer, who may withdraw it by voting no.
    pub by: AccountId,
    /// Those who have not agreed yet.
    pub awaited: Vec<AccountId>,
}

/// Which tables the lobby should show. The default is the first page of all.
#[derive(Clone, Debug, Default, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub struct Query {
    /// A game's id; `None` for every game.
    pub game: Option<String>,
    /// A table's number, or part of a nickname.
    pub search: String,
    /// Leaves out tables where one cannot sit down now.
    pub only_open: bool,
    /// From 0. A page past the end gives the last.
    pub page: u16,
}

/// The answer to a [`Query`], sent again when it changes.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct LobbyPage {
    /// By number, and at most [`LOBBY_PAGE_TABLES`](crate::limits::LOBBY_PAGE_TABLES).
    pub tables: Vec<TableView>,
    /// Over all pages.
    pub matching_tables: u32,
    /// Some of those who are online.
    pub people: Vec<Person>,
    /// How many are logged in, at tables too.
    pub online: u32,
}

/// The highest scores in one game.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Ranking {
    /// The game's id.
    pub game: String,
    /// Whether it counts the hands with bots, or those without.
    pub with_bots: bool,
    /// Best first.
    pub rows: Vec<(Person, Standing)>,
}

/// Where a line of chat is heard.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Room {
    /// By those who browse, and are at no table.
    Lobby,
    /// By this table's players and spectators.
    Table(TableId),
}

/// One thing said. The host can read every line.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct ChatLine {
    /// Rises with each line, across restarts too.
    pub id: u64,
    /// Where it was said.
    pub room: Room,
    /// The speaker's, which the host vouches for; 0 for the host's own advice to update.
    pub account: AccountId,
    /// The speaker's at the time.
    pub nickname: String,
    /// One [clean](crate::text::clean) line, to be shown as plain text.
    pub text: String,
}
