//! Computer players and hints. A bot gets a view, a seed and a budget, and nothing else.
//!
//! # Example
//!
//! Three normal bots play a hand of Dou Dizhu.
//!
//! ```
//! use paiyou_bots::{Bot, Effort, Level};
//! use paiyou_rules::doudizhu::{Bidding, DouDizhu, Rules};
//! use paiyou_rules::{Deal, Events, Game, Mode, NoStart, Viewer, shuffled};
//!
//! let rules = &Rules { bidding: Bidding::Random, ..Rules::default() };
//! let start = &NoStart {};
//! let cards = &shuffled(DouDizhu::deck(rules, start), 7);
//! let deal = Deal { rules, start, seats: 3, first: 0, mode: Mode::Referee, cards };
//! let mut hand: DouDizhu = deal.begin(&mut Events::ignored())?;
//!
//! while let Some(seat) = hand.status().actors().iter().next() {
//!     let view = hand.view(Viewer::Seat(seat));
//!     let choice = DouDizhu::choose(&view, Level::Normal, 1, Effort::FULL);
//!     // The same view and seed always give the same move.
//!     assert_eq!(choice, DouDizhu::choose(&view, Level::Normal, 1, Effort::FULL));
//!     hand.apply(seat, &choice.ok_or("the bot has no move")?, &mut Events::ignored())?;
//! }
//!
//! // Seat 0 was the landlord, and wins or loses as much as both peasants together.
//! let scores = hand.outcome().ok_or("the hand is not over")?.scores;
//! assert_ne!(scores[0], 0);
//! assert_eq!(scores[0], -2 * scores[1]);
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

#![warn(missing_docs)]

mod bigtwo;
mod blackjack;
mod bot;
mod climbing;
mod doudizhu;
mod doudizhu2;
mod duel21;
mod ending;
mod estimate;
mod fishing;
mod gongzhu;
mod guandan;
mod holdem;
mod luck;
mod memo;
mod net;
mod paodekuai;
mod prefer;
mod race;
mod tractor;

pub use bot::{Bot, Effort, Level};
pub use estimate::Estimate;
pub use luck::Luck;
pub use net::{BadCheckpoint, Trainer};
