//! What a host is started with.

use crate::limits::Limits;
use crate::{Catalog, Hash};

/// All that stays the same while a host runs.
#[derive(Clone)]
pub struct Config {
    /// The room's name.
    pub name: String,
    /// The games that it offers.
    pub catalog: Catalog,
    /// The operator's bounds.
    pub limits: Limits,
    /// From [`crate::stretch_host_password`].
    pub secret: Option<Hash>,
    /// One person's own host, which allows undo and rehearsals, and keeps a match that is left.
    pub alone: bool,
    /// The source of all chance. It must come from the system's generator.
    pub seed: Hash,
}
