//! The host and the client together, with a toy game.
#![allow(clippy::unwrap_used)]

mod absence;
mod accounts;
mod files;
mod formats;
mod growth;
mod quic;
mod robustness;
mod sim;
mod tables;
mod toy;
mod transports;

#[test]
fn evenings_survive_every_fault() {
    let outages: usize = (0..30).map(|seed| sim::evening(&[toy::game()], seed, 40).outages).sum();
    assert!(outages >= 20, "only {outages} outages struck in a turn");
}

#[test]
fn a_cheating_host_is_caught() {
    sim::cheats::all_are_noticed(&toy::game());
}
