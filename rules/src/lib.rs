//! Cards and the rules of the games. Nothing here does I/O, reads a clock or starts a thread.
//!
//! A value of [`Game`] is one hand. Each game has a module of its own.

pub mod bigtwo;
pub mod blackjack;
pub mod doudizhu;
pub mod duel21;
pub mod fishing;
pub mod holdem;
pub mod tractor;

mod card;
mod card_set;
mod game;
mod notation;
mod record;
mod seat;
mod shuffle;
mod table;
mod total;

pub use card::{BadCard, Card, Rank, Suit, parse_cards, spell_cards};
pub use card_set::{CardSet, set_bits};
pub use game::{
    BadDeal, BadMove, BadRules, Data, Deal, Events, FIRST_RELEASE_GAMES, Game, Layout, Mode,
    Outcome, Status, unnamed_cards,
};
pub use record::{Action, Record, RecordFault, Replay};
pub use seat::{MAX_SEATS, Seat, Seats, Viewer};
pub use shuffle::{Dice, shuffled};
pub use table::{Chips, Entrant, Lineup, NoRules, NoStart, Rhythm};
pub use total::Total;
