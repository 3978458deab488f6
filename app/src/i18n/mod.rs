//! The program's words, from the Fluent files in `assets/i18n/`.
//!
//! The current language belongs to the thread, so the window's thread sets it and does the wording.

mod catalogue;
#[cfg(test)]
mod tests;

use std::cell::Cell;
use std::fmt;
use std::str::FromStr;

pub use fluent_bundle::FluentValue;
use paiyou_rules::{Card, Rank, Suit};
use serde::{Deserialize, Serialize};

pub use crate::tr;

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

/// The default is the system's language.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub enum Language {
    #[serde(rename = "zh-CN")]
    ZhCn,
    #[serde(rename = "zh-TW")]
    ZhTw,
    #[serde(rename = "en")]
    En,
}

impl Language {
    pub const ALL: [Language; 3] = [Language::ZhCn, Language::ZhTw, Language::En];

    /// The system's language, or English where that is none of ours.
    pub fn system() -> Language {
        sys_locale::get_locales().find_map(|tag| tag.parse().ok()).unwrap_or(Language::En)
    }

    pub const fn tag(self) -> &'static str {
        ["zh-CN", "zh-TW", "en"][self as usize]
    }

    /// What its speakers call it.
    pub const fn own_name(self) -> &'static str {
        ["简体中文", "繁體中文", "English"][self as usize]
    }
}

impl Default for Language {
    fn default() -> Language {
        Language::system()
    }
}

impl fmt::Display for Language {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(self.tag())
    }
}

#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("the languages are zh-CN, zh-TW and en")]
pub struct UnknownLanguage;

/// Reads a locale as systems write it: `zh-CN`, `zh_HK.UTF-8`, `zh-Hant`, `en-GB`.
impl FromStr for Language {
    type Err = UnknownLanguage;

    fn from_str(tag: &str) -> Result<Language, UnknownLanguage> {
        let tag = tag.trim().to_ascii_lowercase();
        let parts: Vec<&str> = tag.split(['-', '_', '.']).collect();
        match parts[..] {
            ["en", ..] => Ok(Language::En),
            ["zh", "hant" | "tw" | "hk" | "mo", ..] => Ok(Language::ZhTw),
            ["zh", ..] => Ok(Language::ZhCn),
            _ => Err(UnknownLanguage),
        }
    }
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
