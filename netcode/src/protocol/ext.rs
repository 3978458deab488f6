//! The messages added since the first release, which skips them.
//!
//! Features and reasons travel as text, so that a peer can pass over one that it does not know.

use serde::{Deserialize, Serialize};
use strum::{EnumCount, EnumString, IntoStaticStr, VariantArray};

use super::Message;
use crate::limits;

const FIRST_EXT_KIND: u8 = 64;

/// From a client, in the order of their kinds.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, EnumCount, IntoStaticStr)]
#[non_exhaustive]
pub enum ToHostExt {
    /// Sent before `Login`. Silence means the first release's games, and no feature.
    Knows {
        /// The ids of the games that the client can show and check.
        games: Vec<String>,
        /// The names of the offered [`Feature`]s that it has too.
        features: Vec<String>,
    },
    /// Answers [`ToClientExt::Ping`].
    Pong,
    /// Leaves the table, unless that would be fleeing.
    LeaveIfFree,
    /// Alone: leaves the table, and drops the match that would have been kept.
    GiveUpMatch,
}

/// From a host, in the order of their kinds.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, EnumCount, IntoStaticStr)]
#[non_exhaustive]
pub enum ToClientExt {
    /// Sent before `Hello`. Silence means no feature.
    Offers {
        /// The names of the host's [`Feature`]s.
        features: Vec<String>,
    },
    /// Asks for a sign of life.
    Ping,
    /// Says more of the `Refused` that follows.
    Reason {
        /// The name of a [`Reason`].
        code: String,
    },
}

impl Message for ToHostExt {
    const MAX_BODY: usize = limits::FRAME_TO_HOST_BYTES;
    const FIRST_KIND: u8 = FIRST_EXT_KIND;
}

impl Message for ToClientExt {
    const MAX_BODY: usize = limits::FRAME_TO_CLIENT_BYTES;
    const FIRST_KIND: u8 = FIRST_EXT_KIND;
}

/// Something that a peer can do and the first release cannot. Its name is in kebab case.
#[derive(Clone, Copy, Debug, PartialEq, Eq, EnumString, IntoStaticStr, VariantArray)]
#[strum(serialize_all = "kebab-case")]
#[non_exhaustive]
pub enum Feature {
    /// [`ToClientExt::Ping`] is answered.
    Ping,
    /// [`ToClientExt::Reason`] is shown to the player.
    Reasons,
    /// A seat with nothing at stake leaves without a fine, and [`ToHostExt::LeaveIfFree`] is obeyed.
    FreeLeave,
}

impl Feature {
    /// Those of `names` that this version has.
    pub(crate) fn among(names: &[String]) -> Vec<Feature> {
        let is_named = |feature: &Feature| names.iter().any(|name| name == <&str>::from(feature));
        Feature::VARIANTS.iter().copied().filter(is_named).collect()
    }

    pub(crate) fn names(features: &[Feature]) -> Vec<String> {
        features.iter().map(|feature| <&str>::from(feature).to_owned()).collect()
    }
}

/// Why a request was refused, where a [`Refusal`](super::Refusal) cannot say it.
#[derive(Clone, Copy, Debug, PartialEq, Eq, EnumString, IntoStaticStr, VariantArray)]
#[strum(serialize_all = "kebab-case")]
#[non_exhaustive]
pub enum Reason {
    /// The receiver's program lacks the table's game.
    UpdateNeeded,
    /// The program of someone else at the table lacks the game that was asked for.
    OtherMustUpdate,
    /// Leaving now would be fleeing.
    AtStake,
}
