//! Computer players and hints. A bot gets a view, a seed and a budget, and nothing else.

mod bot;
mod doudizhu;
mod luck;

pub use bot::{Bot, Effort, Level};
pub use luck::Luck;
