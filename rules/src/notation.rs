//! What the games' move parsers share.

use crate::BadMove;

/// A move's first word in lower case, and the rest without the space around it.
pub(crate) fn verb_and_rest(text: &str) -> (String, &str) {
    let text = text.trim();
    let (verb, rest) = text.split_once(char::is_whitespace).unwrap_or((text, ""));
    (verb.to_ascii_lowercase(), rest.trim_start())
}

pub(crate) fn amount<N: std::str::FromStr>(text: &str) -> Result<N, BadMove> {
    text.parse().map_err(|_| BadMove::Malformed("the amount must be one whole number, in range"))
}
