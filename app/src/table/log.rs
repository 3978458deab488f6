//! A hand's log, which the page shows beside the table.

/// One line, in the player's language.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct LogLine {
    pub text: String,
    /// Whether it begins a part of the hand, such as a street.
    pub is_heading: bool,
}
