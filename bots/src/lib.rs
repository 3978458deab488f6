//! Computer players and hints. A bot gets a view, a seed and a budget, and nothing else.

mod bigtwo;
mod blackjack;
mod bot;
mod doudizhu;
mod duel21;
mod fishing;
mod holdem;
mod luck;
mod memo;
mod net;
mod race;
mod tractor;

pub use bot::{Bot, Effort, Level};
pub use luck::Luck;
pub use net::{BadCheckpoint, Trainer};
