//! How one hand follows another at a table.

use std::ops::RangeInclusive;

use serde::{Deserialize, Serialize};

use crate::{BadDeal, MAX_SEATS};

/// Play money.
pub type Chips = u64;

/// The most that a seat can bring to a hand. Every sum of such stacks is exact in JSON.
pub(crate) const MOST_CHIPS: Chips = 1_000_000_000_000;

/// The bounds on the chips that a player brings to a table.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct BuyIn {
    /// The stack that [`Game::lineup`](crate::Game::lineup) gives to a newcomer, and to a player
    /// who has run out.
    pub usual: Chips,
    /// The stacks that a player may buy up to.
    pub range: RangeInclusive<Chips>,
    /// With fewer chips than this, a player has run out.
    pub least_to_play: Chips,
}

impl BuyIn {
    /// Where a player may buy up to the usual stack, and no further.
    pub fn up_to(usual: Chips, least_to_play: Chips) -> BuyIn {
        BuyIn { usual, range: least_to_play..=usual, least_to_play }
    }
}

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
    /// A place at the table, below [`MAX_SEATS`]. Chairs run in the order of play.
    pub chair: u8,
    /// Someone else, or nobody, had this chair when it was last dealt in.
    pub newcomer: bool,
}

/// Who plays the next hand, and from what position.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Lineup<Start> {
    /// Each seat's chair, ascending.
    pub chairs: Vec<u8>,
    /// What goes into [`Deal::start`](crate::Deal::start).
    pub start: Start,
}

impl<Start> Lineup<Start> {
    /// Deals in every one of `entrants`.
    pub fn of_all(entrants: &[Entrant], start: Start) -> Self {
        Lineup { chairs: entrants.iter().map(|entrant| entrant.chair).collect(), start }
    }
}

/// The house rules of a game that has no options.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct NoRules {}

/// The start of a game whose hands all start alike.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct NoStart {}

impl NoStart {
    /// Deals everyone in, if the game seats so many.
    pub(crate) fn lineup(
        seats: RangeInclusive<u8>,
        entrants: &[Entrant],
    ) -> Option<Lineup<NoStart>> {
        seats_all(seats, entrants).then(|| Lineup::of_all(entrants, NoStart {}))
    }
}

/// Whether a game with so many `seats` can deal in every one of `entrants`.
pub(crate) fn seats_all(seats: RangeInclusive<u8>, entrants: &[Entrant]) -> bool {
    u8::try_from(entrants.len()).is_ok_and(|count| seats.contains(&count))
        && entrants.iter().all(|entrant| usize::from(entrant.chair) < MAX_SEATS)
}

/// The stacks that a start gives, or `usual` for each seat if it gives none.
pub(crate) fn starting_stacks(
    given: &[Chips],
    seats: u8,
    usual: Chips,
) -> Result<Vec<Chips>, BadDeal> {
    if given.is_empty() {
        Ok(vec![usual; seats.into()])
    } else if given.len() != usize::from(seats) {
        Err(BadDeal::Start("there must be one stack for each seat"))
    } else if given.iter().any(|stack| !(1..=MOST_CHIPS).contains(stack)) {
        Err(BadDeal::Start("a stack is from 1 to 10^12 chips"))
    } else {
        Ok(given.to_vec())
    }
}
