//! What a visit asks of the window.

use paiyou_netcode::protocol::TableId;
use paiyou_netcode::{Fingerprint, Frame};

pub(crate) enum Outcome {
    /// The player has come to a table of this game, or to none.
    TableChanged(Option<String>),
    /// No hand is on the table.
    ClearTable,
    Frame {
        frame: Frame,
        is_animated: bool,
    },
    /// With the code that the table turns into a sentence.
    MoveRefused(String),
    /// For what the player must not miss.
    Tell {
        title: String,
        text: String,
    },
    /// For what may pass.
    Toast(String),
    /// Its standings are due.
    MatchEnded {
        id: u64,
        /// Whether a hand's result is to be seen first.
        is_after_hand: bool,
    },
    /// Someone would like the player to come to their table.
    Called {
        table: TableId,
        by: String,
    },
    /// The player's turn in the line has come.
    Seated,
    /// Someone has spoken.
    Chime,
    /// The last line of chat should go back into its field.
    ChatRefused,
    AskTableCode {
        table: TableId,
        sit: bool,
        was_wrong: bool,
    },
    /// A leave that was to be free no longer is, so the player must choose again.
    AskToLeave,
    /// The visit is over, and why has been told.
    Ended,
    /// The visit is over, since a host with this fingerprint answered.
    OtherHost(Fingerprint),
}
