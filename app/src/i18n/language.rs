//! The languages that the program speaks.

use std::fmt;
use std::str::FromStr;

use serde::{Deserialize, Serialize};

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
