//! The host and the client together, with a toy game.
#![allow(clippy::unwrap_used)]

mod accounts;
mod files;
mod formats;
mod quic;
mod robustness;
mod sim;
mod tables;
mod toy;

#[test]
fn evenings_survive_every_fault() {
    for seed in 0..30 {
        sim::evening(&[toy::game()], seed, 40);
    }
}

#[test]
fn a_cheating_host_is_caught() {
    sim::cheats::all_are_noticed(&toy::game());
}
