//! Reading a replay that someone brings, whatever has happened to it on the way.

use std::path::Path;

use paiyou_netcode::fair::Transcript;
use paiyou_netcode::limits::{NICKNAME_CHARS, REPLAY_FILE_BYTES};
use paiyou_netcode::store::{self, Flaw};
use paiyou_netcode::text;
use paiyou_rules::Record;
use serde_json::Value;

use crate::platform::files;
use crate::{tr, words};

pub(crate) const EXTENSION: &str = "paiyou";
/// Trying cut after cut is too slow for more than a real replay holds.
const SALVAGE_BYTES: usize = 128 * 1024;

pub(crate) struct ReplayFile {
    pub(crate) transcript: Transcript,
    /// Why only a part could be read.
    pub(crate) damage: Option<String>,
}

/// The error is a sentence for the player.
pub(crate) fn read(path: &Path) -> Result<ReplayFile, String> {
    let bytes = files::read_at_most(path, REPLAY_FILE_BYTES).map_err(|error| {
        tr!("file-failed", path = words::path(path), cause = words::io_cause(&error))
    })?;
    let bytes = bytes.ok_or_else(|| tr!("replay-too-big", megabytes = REPLAY_FILE_BYTES >> 20))?;
    match store::read_text(&bytes) {
        // Old editors end a file with Ctrl-Z, and a failed copy with zeros.
        Ok(text) => parse(text.trim_end_matches(['\u{1a}', '\0'])),
        Err((Flaw::CutShort, sound)) => good_part(&sound, tr!("replay-cut")),
        Err((flaw, sound)) => {
            good_part(&sound, tr!("replay-unreadable", cause = words::flaw(&flaw)))
        }
    }
}

fn parse(text: &str) -> Result<ReplayFile, String> {
    let whole = serde_json::from_str::<Value>(text);
    if whole.as_ref().is_ok_and(|it| it["version"].as_u64() > Some(Record::VERSION.into())) {
        return Err(tr!("replay-newer"));
    }
    match whole.and_then(transcript_of) {
        Ok(transcript) => Ok(ReplayFile { transcript, damage: None }),
        Err(error) => {
            let cause = match error.is_eof() {
                true if text.trim().is_empty() => tr!("replay-empty"),
                true => tr!("replay-cut"),
                false => tr!("replay-unreadable", cause = text::clipped(&error.to_string(), 120)),
            };
            good_part(text, cause)
        }
    }
}

fn good_part(text: &str, cause: String) -> Result<ReplayFile, String> {
    match salvage(text) {
        Some(transcript) => Ok(ReplayFile { transcript, damage: Some(cause) }),
        None => Err(cause),
    }
}

fn transcript_of(mut value: Value) -> serde_json::Result<Transcript> {
    // The referee's whole reply will do as well as the record in it.
    let value = value.get_mut("record").map(Value::take).unwrap_or(value);
    let mut transcript: Transcript = serde_json::from_value(value)?;
    for name in transcript.names.iter_mut().flatten() {
        *name = text::clipped(name, NICKNAME_CHARS);
    }
    transcript.seat = transcript.seat.filter(|&seat| seat < transcript.record.seats);
    Ok(transcript)
}

/// The longest start of the text that is a record once its brackets are closed.
fn salvage(text: &str) -> Option<Transcript> {
    let mut closers = String::new();
    let mut cuts = Vec::new();
    let mut in_string = false;
    let mut escaped = false;
    for (at, sign) in text.char_indices().take_while(|(at, _)| *at < SALVAGE_BYTES) {
        match sign {
            _ if escaped => escaped = false,
            '\\' => escaped = in_string,
            '"' => in_string = !in_string,
            _ if in_string => {}
            '{' => closers.push('}'),
            '[' => closers.push(']'),
            '}' | ']' => {
                closers.pop();
            }
            ',' if matches!(closers.as_str(), "}" | "}]") => cuts.push((at, closers.clone())),
            _ => {}
        }
    }
    cuts.into_iter().rev().take(1_000).find_map(|(at, closers)| {
        let closed = format!("{}{}", &text[..at], closers.chars().rev().collect::<String>());
        let mut value: Value = serde_json::from_str(&closed).ok()?;
        let fields = value.as_object_mut()?;
        fields.entry("version").or_insert(Record::VERSION.into());
        fields.entry("steps").or_insert(Value::Array(Vec::new()));
        transcript_of(value).ok()
    })
}

#[cfg(test)]
mod tests {
    use super::*;

    const WHOLE: &str = r#"{"version":1,"game":"g","seats":2,"rules":{},"start":{},"first":0,"mode":"live",
        "deck":"3s ??","steps":["0 pass","1 pass","0 pass"],"scores":[1,-1],"names":["a\u202e\",b",null]}"#;

    #[test]
    fn a_cut_file_gives_its_good_part_and_the_cause() {
        let file = parse(&WHOLE[..WHOLE.rfind("0 pass").unwrap()]).unwrap();
        assert_eq!((file.transcript.record.steps.len(), file.damage), (2, Some(tr!("replay-cut"))));
        assert!(
            (0..WHOLE.len())
                .all(|length| !parse(&WHOLE[..length]).is_ok_and(|it| it.damage.is_none()))
        );
    }

    #[test]
    fn a_garbled_step_ends_the_good_part() {
        let file = parse(&WHOLE.replace("1 pass", "what")).unwrap();
        assert_eq!((file.transcript.record.steps.len(), file.damage.is_some()), (1, true));
    }

    #[test]
    fn names_are_made_safe_and_a_newer_file_is_named() {
        assert_eq!(parse(WHOLE).unwrap().transcript.names[0].as_deref(), Some("a\",b"));
        assert_eq!(
            parse(&WHOLE.replace(":1,\"game", ":2,\"game")).err(),
            Some(tr!("replay-newer"))
        );
    }
}
