//! The help that a player gets with a hand.

use serde::{Deserialize, Serialize};

/// Each can be turned off in the settings.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default)]
pub struct Aids {
    /// A sweep picks the play among its cards, and leaves the rest.
    pub sweep: bool,
    /// A click on part of the only play that would follow picks the rest of it.
    pub complete: bool,
    /// Cards that cannot follow are dimmed.
    pub dim: bool,
    /// Cards that must be played are raised as the turn comes.
    pub raise: bool,
    /// With nothing that beats, there is one large button to pass.
    pub one_pass_button: bool,
    /// The last cards play themselves where nothing else can be done.
    pub play_last: bool,
}

impl Default for Aids {
    fn default() -> Aids {
        Aids {
            sweep: true,
            complete: true,
            dim: true,
            raise: true,
            one_pass_button: true,
            play_last: true,
        }
    }
}

impl Aids {
    /// For a table that allows no hints. The aids that find a play are advice of a kind; the others
    /// only spare a player who has no choice.
    pub(super) fn without_advice(self) -> Aids {
        Aids { sweep: false, complete: false, dim: false, ..self }
    }
}
