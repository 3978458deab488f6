//! What people type: names and chat.

use unicode_normalization::UnicodeNormalization;

use crate::limits::{ACCOUNT_CHARS, NICKNAME_CHARS};

/// Characters that show nothing, or that reorder the text around them.
fn is_hidden(letter: char) -> bool {
    letter.is_control()
        || matches!(letter,
            '\u{ad}' | '\u{34f}' | '\u{61c}' | '\u{115f}' | '\u{1160}' | '\u{180e}'
            | '\u{200b}'..='\u{200f}' | '\u{202a}'..='\u{202e}' | '\u{2060}'..='\u{206f}'
            | '\u{3164}' | '\u{fe00}'..='\u{fe0f}' | '\u{feff}' | '\u{ffa0}'
            | '\u{fff9}'..='\u{fffb}' | '\u{e0000}'..='\u{e01ef}')
}

/// One line that is safe to show and to log, with single spaces and none around it.
pub fn clean(text: &str) -> String {
    let words = text.split_whitespace().map(|word| word.replace(is_hidden, ""));
    words.filter(|word| !word.is_empty()).collect::<Vec<_>>().join(" ")
}

/// [`clean`], cut to `chars` characters.
pub fn clipped(text: &str, chars: usize) -> String {
    clean(text).chars().take(chars).collect::<String>().trim_end().to_owned()
}

fn bounded(text: &str, chars: usize) -> Option<String> {
    Some(clean(text)).filter(|text| (1..=chars).contains(&text.chars().count()))
}

/// `None` if empty or too long.
pub fn nickname(text: &str) -> Option<String> {
    bounded(text, NICKNAME_CHARS)
}

/// `None` if empty or too long.
pub fn account_name(text: &str) -> Option<String> {
    bounded(text, ACCOUNT_CHARS)
}

/// What tells an account from its namesakes: `#` and the last four digits of its number.
pub fn mark(account: u64) -> String {
    format!("#{:04}", account % 10_000)
}

/// A nickname and its [`mark`], no longer than any nickname may be.
pub fn marked(nickname: &str, account: u64) -> String {
    let mark = mark(account);
    clipped(nickname, NICKNAME_CHARS - mark.len()) + &mark
}

/// The same for all spellings that differ only in case, width or spacing.
pub fn folded(text: &str) -> String {
    let narrow = clean(&clean(text).nfkc().collect::<String>());
    // Through upper case, so that ß meets SS and the two small sigmas meet.
    narrow.to_uppercase().to_lowercase().nfkc().collect()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn controls_and_overrides_are_removed() {
        assert_eq!(clean(" a\u{202e}b\u{1b}[2J\r\n\u{2028}牌\u{0}友\u{2066} "), "ab[2J 牌友");
    }

    #[test]
    fn names_are_counted_in_characters() {
        assert!(nickname(&"牌".repeat(16)).is_some());
        assert_eq!(nickname(&"a".repeat(17)), None);
        assert_eq!(nickname("\u{200b} \u{3164}"), None);
    }

    #[test]
    fn case_width_and_spaces_do_not_tell_accounts_apart() {
        for spelling in ["Ｍｅｉ１", " MEI1\u{3000}", "m\u{200b}ei1"] {
            assert_eq!(folded(spelling), "mei1");
        }
        assert_eq!(folded("Straße"), folded("STRASSE"));
        assert_ne!(folded("mei 1"), folded("mei1"));
    }
}
