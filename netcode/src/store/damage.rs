//! What can be wrong with a stored file, and what follows from it.

use std::fmt;
use std::path::{Path, PathBuf};

/// A stored file that is not as it was written.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Damage {
    /// The file.
    pub path: PathBuf,
    /// What is wrong with it.
    pub flaw: Flaw,
    /// What that means for the data.
    pub consequence: Consequence,
    /// A copy of the file as it was found. `None` if it is missing, or has been left in place.
    pub kept_as: Option<PathBuf>,
}

impl Damage {
    /// Of a file that has not been copied.
    pub fn new(path: &Path, flaw: Flaw, consequence: Consequence) -> Damage {
        Damage { path: path.to_owned(), flaw, consequence, kept_as: None }
    }
}

impl fmt::Display for Damage {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}: {}", self.path.display(), self.flaw)
    }
}

/// What is wrong with a file.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum Flaw {
    /// It is not there.
    #[error("it is missing")]
    Missing,
    /// It holds nothing.
    #[error("it is empty")]
    Empty,
    /// It stops before its end.
    #[error("it is cut short")]
    CutShort,
    /// This line, from 1, has bytes that are no text in the file's encoding.
    #[error("line {0} is not text")]
    NotText(usize),
    /// It is not what its format asks for; with the reader's words.
    #[error("{0}")]
    Malformed(String),
    /// It has this key, which may be another one misspelt.
    #[error("the key {0} is unknown")]
    UnknownKey(String),
    /// It reads, but is not what its checksum was made from.
    #[error("it does not match its checksum")]
    Altered,
    /// This line of the ledger, from 1, is not as it was written.
    #[error("line {0} is damaged")]
    BadLine(usize),
    /// So many of the ledger's lines are gone.
    #[error("{0} lines are gone")]
    LinesGone(u64),
    /// The accounts' scores are not what the ledger adds up to.
    #[error("its scores do not follow from the ledger")]
    Unbalanced,
}

/// What a damaged file means for the data. Its name is in kebab case.
#[derive(Clone, Copy, Debug, PartialEq, Eq, strum::IntoStaticStr, strum::VariantNames)]
#[strum(serialize_all = "kebab-case")]
#[non_exhaustive]
pub enum Consequence {
    /// It is made again from other files, whole.
    Rebuilt,
    /// Its spare is used, which may lack the latest changes.
    SpareUsed,
    /// What can be read of it is used.
    PartUsed,
    /// What it held is gone.
    Lost,
    /// Open tables, their last moves, or the newest accounts may be gone.
    TablesLost,
    /// The ledger's record of some hands is gone.
    RecordsLost,
    /// The host has a new key, so passwords, invites and open tables are void.
    KeyReplaced,
    /// The room stays closed: a new key would void passwords, invites and open tables.
    NeedsKey,
    /// The room stays closed: it would have no accounts, and so no bans.
    NeedsAccounts,
    /// The room stays closed: it might lack its password.
    NeedsSettings,
    /// Nothing has been changed.
    Untouched,
}

impl Consequence {
    /// Whether the room opens only with [`OnLoss::Accept`].
    pub fn keeps_room_closed(self) -> bool {
        matches!(self, Self::NeedsKey | Self::NeedsAccounts | Self::NeedsSettings)
    }
}

/// What to do when a host's key, accounts or settings cannot be read.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum OnLoss {
    /// Fail, and change nothing.
    Stop,
    /// Go on without them. Only the folder's owner may choose this, knowing what is lost.
    Accept,
}

/// A file that could not be read, and has been kept under another name.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct SetAside {
    /// Where it is now; for a file that is missing, where it should have been.
    pub kept_as: PathBuf,
    /// What is wrong with it, in English.
    pub cause: String,
}

impl From<Damage> for SetAside {
    fn from(damage: Damage) -> SetAside {
        SetAside { kept_as: damage.kept_as.unwrap_or(damage.path), cause: damage.flaw.to_string() }
    }
}
