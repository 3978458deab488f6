//! Stored bytes as text.

use std::borrow::Cow;

use encoding_rs::{Encoding, GB18030, UTF_8, UTF_16BE, UTF_16LE};

use super::damage::Flaw;

/// The value of `program` in every JSON file.
pub(super) const PROGRAM: &str = "牌友";

/// The first release also opened files in these encodings. Each is known by its spelling of
/// [`PROGRAM`] in quotes, which no damage to a UTF-8 file is likely to produce.
const RELEASED_ENCODINGS: [(&[u8], &Encoding); 3] = [
    (b"\"\xc5\xc6\xd3\xd1\"", GB18030),
    (b"\"\0\x4c\x72\xcb\x53\"\0", UTF_16LE),
    (b"\0\"\x72\x4c\x53\xcb\0\"", UTF_16BE),
];

/// With U+FFFD for bad bytes. Also says whether there were any.
pub(super) fn decode(bytes: &[u8]) -> (Cow<'_, str>, bool) {
    let holds = |mark: &[u8]| bytes.windows(mark.len()).any(|window| window == mark);
    let released = RELEASED_ENCODINGS.into_iter().find(|(mark, _)| holds(mark));
    let (text, _, had_errors) = released.map_or(UTF_8, |(_, encoding)| encoding).decode(bytes);
    (text, had_errors)
}

/// UTF-8, or what a byte order mark says. The error holds the text as far as it is sound.
pub fn read_text(bytes: &[u8]) -> Result<Cow<'_, str>, (Flaw, String)> {
    let (text, had_errors) = decode(bytes);
    if !had_errors {
        return Ok(text);
    }
    let (sound, rest) = text.split_once(char::REPLACEMENT_CHARACTER).unwrap_or((&text, ""));
    let line = sound.matches('\n').count() + 1;
    let flaw = if rest.is_empty() { Flaw::CutShort } else { Flaw::NotText(line) };
    Err((flaw, sound.to_owned()))
}

/// Text from UTF-8 or UTF-16, with or without a mark, or else from Notepad's "ANSI" in China.
#[deprecated = "one bad byte makes it garble a whole file; use `read_text`"]
pub fn decode_text(bytes: &[u8]) -> Cow<'_, str> {
    let encoding = match (Encoding::for_bom(bytes), bytes) {
        (Some((encoding, _)), _) => encoding,
        (None, [1..=127, 0, ..]) => UTF_16LE,
        (None, [0, 1..=127, ..]) => UTF_16BE,
        (None, _) => match str::from_utf8(bytes) {
            Ok(text) => return text.into(),
            // UTF-8 that is cut inside its last character is still UTF-8.
            Err(error) if error.error_len().is_none() => UTF_8,
            Err(_) => GB18030,
        },
    };
    encoding.decode_with_bom_removal(bytes).0
}
