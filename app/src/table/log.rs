//! A hand's log, which the page shows beside the table.

/// One line, in the player's language.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct LogLine {
    pub text: String,
    /// Whether it begins a part of the hand, such as a street.
    pub is_heading: bool,
}

impl LogLine {
    pub(crate) fn heading(text: String) -> LogLine {
        LogLine { text, is_heading: true }
    }

    pub(crate) fn plain(text: String) -> LogLine {
        LogLine { text, is_heading: false }
    }

    /// What the player of that name did.
    pub(crate) fn of(name: String, what: String) -> LogLine {
        LogLine::plain(crate::tr!("poker-log-line", name = name, what = what))
    }
}
