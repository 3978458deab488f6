//! Why the host says no.

use serde::{Deserialize, Serialize};

/// The window turns each into a sentence, by its kebab-case name.
#[derive(
    Clone, Debug, PartialEq, Eq, Serialize, Deserialize, strum::IntoStaticStr, strum::VariantNames,
)]
#[strum(serialize_all = "kebab-case")]
pub enum Refusal {
    HostFull,
    AddressFull,
    LoginTooSlow,
    Rubbish,
    Flooding,
    OtherVersion,
    /// The account has logged in somewhere else.
    Replaced,
    Kicked,
    Banned,
    HostClosed,
    LoggedOut,
    HostPassword,
    WrongPassword,
    NameTaken,
    BadName,
    BadNickname,
    TooManyAttempts,
    TooManyAccounts,
    LoginExpired,
    PhotoTooBig,
    ChatTooLong,
    ChatTooFast,
    NoSuchTable,
    TablePassword,
    TableFull,
    TooManySpectators,
    TooManyTables,
    ChairTaken,
    UnknownGame,
    BadRules,
    NotOwner,
    MatchRunning,
    VoteFailed,
    Paused,
    Stalled,
    /// The request makes no sense in the present state, perhaps because that has just changed.
    NotNow,
    /// The move answers a decision that has already been made.
    Stale,
    /// The rules forbid the move; with the game's code for the reason.
    Illegal(String),
}
