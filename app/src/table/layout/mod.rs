//! Where everything on a table goes.
//!
//! A game names a place (`places`), and the [`Layout`] answers in the units of a `stage`, which is
//! scaled to the window. Every position is in `landscape`: a screen of another shape is another
//! such module, and no game changes for it.

mod landscape;
mod places;
mod row;
mod stage;

pub(super) use landscape::{Chair, HAND_WIDTH, Layout};
pub(crate) use places::{BetHand, CardPlace, NotePlace, Plan, Slot, Spot};
pub(super) use row::{Row, card_size, hit, visible_strip};
pub(super) use stage::Stage;
