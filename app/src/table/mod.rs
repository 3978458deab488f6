//! The table that all games share.
//!
//! | layer | module | job |
//! | --- | --- | --- |
//! | model | `model` | the latest view, what is picked, the pending move, hints |
//! | scene | `scene` | what a game lays out for its view: cards, notes, buttons |
//! | layout | `layout` | the stage, the chairs' places, rows of cards, hit-testing |
//! | motion | `motion`, `moments` | where each card is at this instant; banners and flying chips |
//! | paint | `brush`, `felt`, `seats`, `controls`, `sheet` | shapes, and their names for screen readers |
//!
//! `screen` runs them once a frame, and `hand` turns the pointer and the keys into acts.

mod brush;
mod bubbles;
mod contract;
mod controls;
mod felt;
mod gestures;
mod hand;
mod layout;
mod model;
mod moments;
mod motion;
mod scene;
mod screen;
mod seats;
mod sheet;
mod slots;
mod staged;
#[cfg(test)]
mod tests;

pub use contract::{AnyTable, Background, Clock, Sitter, Surroundings, TableIntent};
pub use controls::MAIN_SHORTCUT;
pub(crate) use layout::{Plan, Row};
pub(crate) use moments::Spot;
pub(crate) use scene::{
    Act, Button, Cards, Count, Glow, Ink, Note, Pick, Picks, Placed, Scene, Sheet, SheetRow, Slider,
};
pub(crate) use screen::Screen;
pub(crate) use slots::Slot;
pub(crate) use staged::{Reaction, Staged, refusal};
