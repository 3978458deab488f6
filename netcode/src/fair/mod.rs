//! Deals that prove themselves. `docs/fairness.md` specifies every byte.

mod scheme;
mod transcript;

use paiyou_rules::{RecordFault, Seat, Seats};
use serde::{Deserialize, Serialize};

pub use crate::protocol::hand::{Opening, Salt};
pub(crate) use scheme::{SealedDeck, spell_deck};
pub use scheme::{Shuffle, pledge};
pub use transcript::{Checked, Proof, Transcript};

/// What a client can say of a deal.
#[derive(Clone, Debug, PartialEq)]
pub enum Verdict {
    /// All is well so far. The last checks need the end of the hand.
    Sealed,
    /// The hand has ended, every value was used, and all that was shown follows from the
    /// commitments.
    Proved,
    /// Nothing false was found, but someone could have swayed the deal.
    Unproved(Doubt),
    /// Something false was found. It is final.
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
    /// The rules, seats, commitments or pledges make no deal, or were not kept to.
    #[error("the terms of the deal are impossible, or changed after they were given")]
    Terms,
    /// The hand does not start from where the last one ended.
    #[error("the stacks, levels or shoe are not those that the last hand left")]
    Carry,
    /// This seat's value does not match its pledge.
    #[error("the value of seat {0} is not the one that it pledged")]
    Value(Seat),
    /// The card at this place, in dealing order, was opened falsely or shown unopened.
    #[error("the card at place {0} of the deck is not the one that was committed")]
    Card(usize),
    /// Another seat began than the shuffle or the rules chose.
    #[error("the first seat is not the one that the lot names")]
    First,
    /// The view, the events or the result at this step differ from the replay's.
    #[error("what was shown at step {0} does not follow from the committed cards")]
    Shown(u32),
    /// The moves or the scores break the rules.
    #[error(transparent)]
    Record(#[from] RecordFault),
    /// A file's game has this id, so it cannot be checked here. That accuses nobody.
    #[error("this version has no game called {0:?}")]
    UnknownGame(String),
}
