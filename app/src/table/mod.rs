//! The table that all games share.

mod contract;

pub use contract::{AnyTable, Clock, Sitter, Surroundings, TableIntent};
