//! The layout for a screen that is wider than it is high.

mod cards;
mod chairs;
mod fixtures;
mod frame;
mod notes;

pub(crate) use cards::HAND_WIDTH;
pub(crate) use chairs::Chair;
pub(super) use chairs::{HEIGHT, MAX_WIDTH, MIN_WIDTH, PLATE};
pub(crate) use frame::Layout;
