//! The program's words, from the Fluent files in `assets/i18n/`.
//!
//! The current language belongs to the thread, so the window's thread sets it and does the wording.

mod catalogue;
mod language;
#[cfg(test)]
mod tests;

use std::cell::Cell;

pub use fluent_bundle::FluentValue;
use paiyou_rules::{Card, Rank, Suit};

pub use crate::tr;
pub use language::{Language, UnknownLanguage};

/// The text of a key in the current language: `tr!("cards-left", count = 3)`.
/// Values are numbers, `String`s or `&str`s.
#[macro_export]
macro_rules! tr {
    ($key:literal $(, $name:ident = $value:expr)* $(,)?) => {
        $crate::i18n::text_with(
            $key,
            &[$((stringify!($name), $crate::i18n::FluentValue::from($value))),*],
        )
    };
}

thread_local! {
    static CURRENT: Cell<Language> = const { Cell::new(Language::En) };
}

/// This thread's language: English until [`set_language`] is called.
pub fn language() -> Language {
    CURRENT.get()
}

pub fn set_language(language: Language) {
    CURRENT.set(language);
}

/// The text of a key that is put together at run time; `None` if there is no such key.
pub fn try_text(key: &str) -> Option<String> {
    catalogue::format(language(), key, &[])
}

/// The text of a key that is put together at run time. Prefer [`tr!`], whose keys a test checks.
pub fn text(key: &str) -> String {
    text_with(key, &[])
}

/// What [`tr!`] calls. A missing key fails a debug build, and shows as itself in a release.
pub fn text_with(key: &str, values: &[(&str, FluentValue<'_>)]) -> String {
    let text = catalogue::format(language(), key, values);
    debug_assert!(text.is_some(), "{} has no string {key}", language());
    text.unwrap_or_else(|| key.to_owned())
}

/// A rank as the card's corner shows it.
pub fn rank_name(rank: Rank) -> &'static str {
    ["2", "3", "4", "5", "6", "7", "8", "9", "10", "J", "Q", "K", "A"][rank as usize]
}

pub fn suit_name(suit: Suit) -> String {
    text(["suit-s", "suit-h", "suit-d", "suit-c"][suit as usize])
}

/// "Q of hearts", "红桃Q": the name that screen readers say.
pub fn card_name(card: Card) -> String {
    match (card.rank(), card.suit()) {
        (Some(rank), Some(suit)) => {
            tr!("card-name", rank = rank_name(rank), suit = suit_name(suit))
        }
        _ if card == Card::SMALL_JOKER => tr!("card-small-joker"),
        _ => tr!("card-big-joker"),
    }
}

/// "♥Q": a card inside a line of text.
pub fn card_sign(card: Card) -> String {
    match (card.rank(), card.suit()) {
        (Some(rank), Some(suit)) => format!("{}{}", suit.symbol(), rank_name(rank)),
        _ => card_name(card),
    }
}
