//! The whole program: its window, its commands, and every game under the simulation.
#![allow(clippy::unwrap_used)]

mod chips;
mod choosing;
mod commands;
mod damage;
mod desktop;
mod evenings;
mod formats;
mod games;
mod harm;
mod internet;
mod leaving;
mod ledger;
mod matches;
#[path = "../../../netcode/tests/netcode/sim/mod.rs"]
mod sim;
mod window;
