//! How one hand follows another at a table.

use serde::{Deserialize, Serialize};

/// When a table deals.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Rhythm {
    /// Each hand waits until every chair is taken and ready.
    FullTable,
    /// The first hand waits until all who sit are ready; after that, any one of them starts the next.
    AnyoneStarts,
    /// Hands follow by themselves, dealt to whoever is ready. Not to be ready is to sit out.
    DropIn,
    /// Starts like `FullTable`; then hands follow by themselves until the match is over.
    Tournament,
}

/// Someone who wants to be dealt in.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Entrant {
    /// A place at the table, below [`crate::MAX_SEATS`]. Chairs run in the order of play.
    pub chair: u8,
    /// Someone else, or nobody, had this chair when it was last dealt in.
    pub newcomer: bool,
}

/// Who plays the next hand, and from what position.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Lineup<Start> {
    /// Each seat's chair, ascending.
    pub chairs: Vec<u8>,
    pub start: Start,
}

impl<Start> Lineup<Start> {
    pub fn of_all(entrants: &[Entrant], start: Start) -> Self {
        Lineup { chairs: entrants.iter().map(|entrant| entrant.chair).collect(), start }
    }
}

/// The start of a game whose hands all start alike.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct NoStart {}

impl NoStart {
    /// Deals everyone in, if the game seats so many.
    pub(crate) fn lineup<G: crate::Game>(entrants: &[Entrant]) -> Option<Lineup<NoStart>> {
        seats_all::<G>(entrants).then(|| Lineup::of_all(entrants, NoStart {}))
    }
}

pub(crate) fn seats_all<G: crate::Game>(entrants: &[Entrant]) -> bool {
    u8::try_from(entrants.len()).is_ok_and(|count| G::SEATS.contains(&count))
        && entrants.iter().all(|entrant| usize::from(entrant.chair) < crate::MAX_SEATS)
}
