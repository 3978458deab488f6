//! What a table keeps of its evening, beside the score sheet.

use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};

use crate::Millis;
use crate::protocol::{AccountId, Pending, Plan};

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub(super) struct Evening {
    /// `None` at a table that was made as the first release makes them.
    pub(super) plan: Option<Plan>,
    /// Those who want a chair. Someone whose link is lost keeps their place, and is passed over.
    pub(super) line: Vec<AccountId>,
    pub(super) pending: Vec<Pending>,
    /// In the match that goes on.
    pub(super) played_ms: Millis,
    /// In the match that goes on.
    pub(super) time_banks_used: BTreeMap<AccountId, u16>,
}

impl Evening {
    pub(super) fn is_untouched(&self) -> bool {
        *self == Evening::default()
    }
}
