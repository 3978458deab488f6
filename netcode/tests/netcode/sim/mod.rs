//! The real host and clients under virtual time, for any games. The app's tests use this too.
#![allow(dead_code, unused_imports, reason = "each of the two test programs uses a part")]

mod actions;
pub(crate) mod cheats;
mod checks;
mod disk;
mod evening;
mod game;
mod outages;
mod sheets;
mod world;

pub(crate) use checks::Tally;
pub(crate) use evening::evening;
pub(crate) use game::SimGame;
pub(crate) use outages::Outage;
pub(crate) use world::{Program, World};
