//! Why the host says no.

use serde::{Deserialize, Serialize};

/// The window turns each into a sentence, by its kebab-case name.
#[derive(
    Clone, Debug, PartialEq, Eq, Serialize, Deserialize, strum::IntoStaticStr, strum::VariantNames,
)]
#[strum(serialize_all = "kebab-case")]
pub enum Refusal {
    /// The host has as many connections as it allows, or as it can bear.
    HostFull,
    /// It has as many as it allows from this address.
    AddressFull,
    /// No login came within a minute. The client may simply connect again.
    LoginTooSlow,
    /// The client's bytes were no message.
    Rubbish,
    /// The client sent messages faster than any player needs to.
    Flooding,
    /// The client greeted with another version of the protocol.
    OtherVersion,
    /// The account has logged in somewhere else.
    Replaced,
    /// The host's operator sent the person away. They may come back.
    Kicked,
    /// The host's operator keeps this account out.
    Banned,
    /// The host is stopping. Its tables resume if it starts again.
    HostClosed,
    /// Answers the client's own `Logout`.
    LoggedOut,
    /// The room's password is missing or wrong.
    HostPassword,
    /// The password is wrong, or no account has the name. The host does not say which.
    WrongPassword,
    /// Another account has that name, perhaps in another case or width.
    NameTaken,
    /// The account's name is empty or too long.
    BadName,
    /// The nickname is empty or too long.
    BadNickname,
    /// After too many wrong guesses, even a right one is refused for a while.
    TooManyAttempts,
    /// The host takes no new account: at all, or from this address for now.
    TooManyAccounts,
    /// The ticket has run out, or has been revoked.
    LoginExpired,
    /// It has more than [`PHOTO_BYTES`](crate::limits::PHOTO_BYTES).
    PhotoTooBig,
    /// The line has more than [`CHAT_CHARS`](crate::limits::CHAT_CHARS).
    ChatTooLong,
    /// The line was dropped. One a second always passes.
    ChatTooFast,
    /// No table has that number now.
    NoSuchTable,
    /// The table code is missing or wrong.
    TablePassword,
    /// There is no chair to be had, though one may still watch.
    TableFull,
    /// The table has as many as any may have.
    TooManySpectators,
    /// The host has as many as it allows.
    TooManyTables,
    /// Someone is on that chair, or the table has no such chair.
    ChairTaken,
    /// The host, the client or someone at the table lacks the game. A [`Reason`](super::Reason) may
    /// say who.
    UnknownGame,
    /// The game does not allow these options, chairs or seconds.
    BadRules,
    /// Only the table's owner may do that; or, for bots, someone who sits there.
    NotOwner,
    /// A tournament has begun, so its chairs are fixed until it ends.
    MatchRunning,
    /// Tells the proposer that not everyone agreed in time.
    VoteFailed,
    /// No move is taken until a player resumes.
    Paused,
    /// The host's disk refuses writes, and everything waits for it.
    Stalled,
    /// The request makes no sense in the present state, perhaps because that has just changed.
    NotNow,
    /// The move answers a decision that has already been made.
    Stale,
    /// The rules forbid the move; with the game's code for the reason.
    Illegal(String),
}
