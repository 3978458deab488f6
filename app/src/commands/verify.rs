//! `paiyou verify`.

use std::path::Path;

use super::common::{Outcome, say};
use crate::catalog::catalog;
use crate::{replay_file, tr, words};

pub(super) fn run(path: &Path, requires_proof: bool) -> Outcome {
    let file = replay_file::read(path)?;
    let transcript = &file.transcript;
    if let Some(damage) = file.damage {
        return Err(tr!("replay-partial", cause = damage, steps = transcript.record.steps.len()));
    }
    let checked = transcript
        .check(&catalog())
        .map_err(|fault| tr!("verify-failed", fault = words::fault(&fault)))?;
    say(&tr!(
        "verify-moves",
        game = words::game_name(&transcript.record.game),
        steps = transcript.record.steps.len()
    ));
    let is_proved = checked.has_proof && checked.doubt.is_none();
    if is_proved {
        say(&tr!("verify-proved"));
    }
    let unchecked = [
        (!checked.has_proof).then(|| tr!("verify-no-proof")),
        checked.doubt.map(|doubt| words::doubt(&doubt, &transcript.names)),
        (checked.unknown_cards > 0)
            .then(|| tr!("verify-unknown-cards", count = checked.unknown_cards)),
        (!checked.finished).then(|| tr!("verify-unfinished")),
        checked.has_proof.then(|| tr!("verify-unsigned")),
    ];
    say(&tr!("verify-unchecked"));
    for line in unchecked.into_iter().flatten() {
        say(&format!("- {line}"));
    }
    if requires_proof && !is_proved {
        return Err(tr!("verify-proof-required"));
    }
    Ok(())
}
