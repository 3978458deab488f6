//! What the person who runs the host can ask of it, and learn of it.

use serde::{Deserialize, Serialize};

use crate::Hash;
use crate::protocol::AccountId;

/// `who` is an account's name, a nickname that only one account has, a nickname with its
/// [mark](crate::text::mark), the mark alone, or `#` and an account's whole number.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Order {
    /// Sends someone out of the room, with no penalty.
    Kick {
        /// The person.
        who: String,
    },
    /// Also keeps the account out.
    Ban {
        /// The person.
        who: String,
    },
    /// Lets the account in again.
    Unban {
        /// The person.
        who: String,
    },
    /// Sets a password, and revokes every login.
    ResetPassword {
        /// The account's name, since that salts the secret.
        who: String,
        /// From [`crate::stretch_password`].
        secret: Hash,
    },
}

/// Why an [`Order`] was not carried out.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, thiserror::Error)]
#[serde(rename_all = "kebab-case")]
pub enum OrderError {
    /// Nobody goes by that name.
    #[error("there is no such account")]
    Unknown,
    /// These accounts all do.
    #[error("several accounts have that nickname")]
    Ambiguous(Vec<AccountId>),
    /// There is nobody to kick.
    #[error("that person is not here")]
    Absent,
}

/// A host at a glance.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Summary {
    /// How many people are logged in.
    pub online: usize,
    /// The games that have a table.
    pub games: Vec<String>,
    /// Whether the disk is refusing writes.
    pub stalled: bool,
}
