//! What a player may do at a table, beside playing the hand.

/// The player's part in the evening.
#[derive(Clone, Default)]
pub struct Company {}

/// What the player asks of the table.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum CompanyIntent {}
