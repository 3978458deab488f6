//! The host and the client together, with a toy game.
#![allow(clippy::unwrap_used)]

mod absence;
mod accounts;
mod files;
mod formats;
mod growth;
mod internet;
mod load;
mod matches;
mod quic;
mod robustness;
mod seats;
mod sim;
mod tables;
mod toy;
mod transports;
mod web;

#[test]
fn evenings_survive_every_fault() {
    let games = [toy::game(), toy::released_game()];
    let evenings: Vec<_> = (0..30).map(|seed| sim::evening(&games, seed, 40)).collect();
    let matches: usize = evenings.iter().map(|tally| tally.matches).sum();
    assert!(matches >= 40, "only {matches} matches ended");
    let outages: usize = evenings.iter().map(|tally| tally.outages).sum();
    assert!(outages >= 20, "only {outages} outages struck in a turn");
}

#[test]
fn a_cheating_host_is_caught() {
    sim::cheats::all_are_noticed(&toy::game());
}
