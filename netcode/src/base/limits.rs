//! Every bound. `docs/limits.md` states them for players and operators.

use serde::{Deserialize, Serialize};

use crate::Millis;

/// The longest nickname, in characters after [`clean`](crate::text::clean).
pub const NICKNAME_CHARS: usize = 16;
/// The longest name to log in with, in characters.
pub const ACCOUNT_CHARS: usize = 24;
/// A room's name is cut to so many characters.
pub const HOST_NAME_CHARS: usize = 32;
/// A line of chat with more characters is refused, not cut.
pub const CHAT_CHARS: usize = 200;
/// How many characters a new password may have. A host sees only the stretched form, so the program
/// that takes it must check.
pub const PASSWORD_CHARS: std::ops::RangeInclusive<usize> = 4..=128;
/// The largest JPEG that a host takes as someone's photo.
pub const PHOTO_BYTES: usize = 24 * 1024;
pub(crate) const CLOCK_SECONDS: std::ops::RangeInclusive<u16> = 5..=600;
pub(crate) const RULES_BYTES: usize = 1024;
pub(crate) const MOVE_BYTES: usize = 256;

pub(crate) const FRAME_TO_HOST_BYTES: usize = 32 * 1024;
pub(crate) const FRAME_TO_CLIENT_BYTES: usize = 256 * 1024;
/// A client that falls this far behind is dropped, and catches up by a snapshot.
pub(crate) const OUTBOX_BYTES: usize = 512 * 1024;
pub(crate) const STORED_FILE_BYTES: u64 = 1 << 30;
/// A larger file should not be read as a replay.
pub const REPLAY_FILE_BYTES: u64 = 4 << 20;

/// The line and the headers of a request for the page. It may have no body.
pub(crate) const WEB_REQUEST_BYTES: usize = 16 * 1024;
/// To send a request, and again to shake hands inside a socket.
pub(crate) const WEB_REQUEST_MS: Millis = 5_000;
/// For all the files that one connection fetches.
pub(crate) const WEB_DOWNLOAD_MS: Millis = 5 * 60_000;
/// Connections that are not yet clients. Past this, the oldest of the busiest address is dropped.
pub(crate) const WEB_VISITORS: usize = 256;
pub(crate) const WEB_MESSAGE_BYTES: usize = 128 * 1024;
/// Of any kind, since those that hold nothing never reach the host's own count.
pub(crate) const WEB_MESSAGES_PER_SECOND: u32 = 500;

pub(crate) const KEEP_ALIVE_MS: Millis = 2_000;
/// Sent only when the client's fails to come. QUIC starts the idle time again at the first packet
/// sent into a silence, so without this a loss could go unnoticed for twice as long.
pub(crate) const HOST_KEEP_ALIVE_MS: Millis = 2_600;
/// A link that has been silent for this long is taken to be dead.
pub const IDLE_MS: Millis = 7_000;
/// A link that has died is known to be lost within this time.
pub(crate) const LOSS_NOTICED_MS: Millis = 12_000;
/// How often to call [`Host::heartbeat`](crate::host::Host::heartbeat).
pub const HEARTBEAT_MS: Millis = 1_000;
/// A longer gap between heartbeats means that the host has slept.
pub(crate) const SLEEP_MS: Millis = 3_000;
pub(crate) const DIAL_MS: Millis = 4_000;
/// To find a host through a relay, and again to prove it. A relay may be an ocean away.
pub(crate) const RELAY_DIAL_MS: Millis = 15_000;
/// The most relays that a host can name.
pub const RELAYS: usize = 4;
/// The windows bound what one peer can make the other hold.
pub(crate) const WINDOW_TO_HOST_BYTES: u32 = 64 * 1024;
pub(crate) const WINDOW_TO_CLIENT_BYTES: u32 = 512 * 1024;
pub(crate) const SEND_WINDOW_BYTES: u64 = 128 * 1024;
pub(crate) const HANDSHAKES_AT_ONCE: usize = 512;
/// With fewer connections, a host that is short of time is so for some other cause than its guests,
/// and turns nobody away for it.
pub(crate) const CROWD: usize = 200;
/// A host that has been busy takes nobody new for so long, or each lull would let in too many.
pub(crate) const BUSY_MS: Millis = 15_000;
/// A client whose player is still typing simply connects again.
pub(crate) const LOGIN_MS: Millis = 60_000;

pub(crate) const MESSAGES: Rate = Rate { burst: 200, refill_ms: 20 };
pub(crate) const CHAT: Rate = Rate { burst: 8, refill_ms: 1_000 };
/// For one account, from one address.
pub(crate) const WRONG_PASSWORDS: Rate = Rate { burst: 8, refill_ms: 15_000 };
pub(crate) const WRONG_PASSWORDS_PER_ADDRESS: Rate = Rate { burst: 200, refill_ms: 1_000 };

const DAY_MS: Millis = 24 * 60 * 60 * 1000;
pub(crate) const LOGIN_LIFE_MS: Millis = DAY_MS;
pub(crate) const REMEMBERED_LIFE_MS: Millis = 30 * DAY_MS;
pub(crate) const GUEST_LIFE_MS: Millis = 365 * DAY_MS;
pub(crate) const LOGINS_PER_ACCOUNT: usize = 8;

pub(crate) const SPECTATORS: usize = 50;
/// How many tables one page of the lobby holds.
pub const LOBBY_PAGE_TABLES: usize = 24;
pub(crate) const LISTED_PEOPLE: usize = 50;
pub(crate) const LOBBY_REFRESH_MS: Millis = 250;
pub(crate) const LOBBY_QUERIES_PER_REFRESH: usize = 16;
pub(crate) const CHAT_BACKLOG_LINES: usize = 100;

/// For each of the two rounds of a fair deal.
pub(crate) const DEAL_ROUND_MS: Millis = 2_500;
/// A short drop should not cost the player a decision.
pub(crate) const AWAY_GRACE_MS: Millis = 5_000;
pub(crate) const SEAT_HELD_MS: Millis = 120_000;
/// A phone drops its link whenever its screen locks.
pub(crate) const BROWSER_SEAT_HELD_MS: Millis = 15 * 60_000;
/// After an outage, once one of a table's people is back, it waits this long for the rest.
pub(crate) const RESUME_GRACE_MS: Millis = 60_000;
/// A hand that none of its people returns to waits this long, while others can reach the host.
pub(crate) const DESERTED_HAND_MS: Millis = 10 * 60_000;
/// Over the whole host: the ends of hands, kept for players who were not there to see them.
pub(crate) const MISSED_HANDS: usize = 1_024;
pub(crate) const VOTE_MS: Millis = 30_000;
pub(crate) const PAUSE_MS: Millis = 30 * 60_000;
/// How many hands a match can be set to. A longer one goes on in a new match of the score sheet.
pub const MATCH_HANDS: std::ops::RangeInclusive<u16> = 1..=500;
/// How many minutes a match can be set to.
pub const MATCH_MINUTES: std::ops::RangeInclusive<u16> = 1..=1_440;
/// The totals that a match can be played to.
pub const MATCH_SCORE: std::ops::RangeInclusive<u32> = 1..=1_000_000_000;
/// With more players than this, play goes on in a new match of the score sheet.
pub const MATCH_PLAYERS: usize = 40;
/// A table's score sheet keeps so many matches, and drops the oldest.
pub const SHEET_MATCHES: usize = 20;
/// It also drops the oldest while those before the latest have more hands than this.
pub const SHEET_HANDS: usize = 1_000;
/// How long an empty table keeps an unfinished match among two people or more.
pub(crate) const EMPTY_TABLE_MS: Millis = 60 * 60_000;
/// What one time bank adds to a turn.
pub const TIME_BANK_MS: Millis = 30_000;
/// A player has so many for each match, and one more for every [`HANDS_PER_TIME_BANK`] of it.
pub(crate) const TIME_BANKS: u16 = 3;
pub(crate) const HANDS_PER_TIME_BANK: u16 = 30;
/// The points that walking out on other people's hand costs.
pub const FLIGHT_PENALTY: i64 = 10;

pub(crate) const CLIENT_CHAT_LINES: usize = 300;
pub(crate) const CLIENT_PHOTOS: usize = 128;
pub(crate) const CLIENT_NOTICES: usize = 512;
pub(crate) const HAND_STEPS: usize = 10_000;
/// An invite keeps so many addresses, and drops the rest.
pub const INVITE_ADDRESSES: usize = 8;
pub(crate) const NEARBY_HOSTS: usize = 64;

/// So many at once, and then one more each `refill_ms`.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Rate {
    pub(crate) burst: u64,
    pub(crate) refill_ms: Millis,
}

/// The bounds that an operator may change in `host.json`. No address is exempt.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default)]
pub struct Limits {
    /// Connections at once, whether logged in or not.
    pub clients: u32,
    /// Connections at once from one address. An IPv6 /64 counts as one, and so do all who come
    /// by way of a relay.
    pub clients_per_address: u32,
    /// Tables open at once.
    pub tables: u32,
    /// Stored accounts, guests included. Guests whose logins have expired give way.
    pub accounts: u32,
    /// Guests count too. All may be used at once, and then come back evenly over the hour.
    pub new_accounts_per_address_per_hour: u32,
}

impl Default for Limits {
    fn default() -> Limits {
        Limits {
            clients: 1_000,
            clients_per_address: 600,
            tables: 500,
            accounts: 200_000,
            new_accounts_per_address_per_hour: 3_000,
        }
    }
}

impl Limits {
    /// Room for `clients`, even if all come from one address.
    pub fn scaled_to(self, clients: u32) -> Limits {
        let hourly = self.new_accounts_per_address_per_hour.max(clients.saturating_mul(4));
        Limits {
            clients,
            clients_per_address: clients,
            tables: clients,
            new_accounts_per_address_per_hour: hourly,
            ..self
        }
    }

    pub(crate) fn new_accounts(self) -> Rate {
        let burst = u64::from(self.new_accounts_per_address_per_hour);
        Rate { burst, refill_ms: (3_600_000 / burst.max(1)).max(1) }
    }
}
