//! Deals that prove themselves. `docs/fairness.md` specifies every byte.

mod scheme;
mod transcript;

use paiyou_rules::{RecordFault, Seat, Seats};
use serde::{Deserialize, Serialize};

pub use scheme::{Opening, Salt, Shuffle, pledge};
pub(crate) use scheme::{SealedDeck, spell_deck};
pub use transcript::{Checked, Proof, Transcript};

/// What a client can say of a deal.
#[derive(Clone, Debug, PartialEq)]
pub enum Verdict {
    /// All is well so far. The last checks need the end of the hand.
    Sealed,
    Proved,
    Unproved(Doubt),
    Failed(Fault),
}

/// Why someone could have swayed a deal, though nothing shows that they did.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Doubt {
    /// These seats' values were not used.
    Missing(Seats),
    /// The deal before this one was dropped: by vote at the wish of the person named, or else by
    /// the host, without this client seeing its end.
    Abandoned(Option<String>),
    /// The host took back steps of the hand, as it may after a power cut.
    Rewound,
    /// No person added a value: the deal is a rehearsal, or among bots.
    NoValues,
}

/// Evidence that the host, or whoever made a file, did not deal as promised.
#[derive(Clone, Debug, PartialEq, thiserror::Error)]
pub enum Fault {
    #[error("the terms of the deal are impossible, or changed after they were given")]
    Terms,
    #[error("the stacks, levels or shoe are not those that the last hand left")]
    Carry,
    #[error("the value of seat {0} is not the one that it pledged")]
    Value(Seat),
    #[error("the card at place {0} of the deck is not the one that was committed")]
    Card(usize),
    #[error("the first seat is not the one that the lot names")]
    First,
    #[error("what was shown at step {0} does not follow from the committed cards")]
    Shown(u32),
    #[error(transparent)]
    Record(#[from] RecordFault),
    #[error("this version has no game called {0:?}")]
    UnknownGame(String),
}
