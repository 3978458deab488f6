//! The help that a player gets with a hand.

use serde::{Deserialize, Serialize};

/// Each can be turned off in the settings.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default)]
pub struct Aids {}
