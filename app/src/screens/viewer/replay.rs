//! A replay file: read, checked, and played back for one seat.

use std::path::{Path, PathBuf};

use paiyou_netcode::fair::{Fault, Transcript};
use paiyou_netcode::{Engine, Playback};
use paiyou_rules::{Action, Card, Seat};

use crate::catalog::catalog;
use crate::games::study::{self, Outline, Study};
use crate::games::{self, GameEntry};
use crate::look::bot_face;
use crate::profile::{Profile, Shield};
use crate::replay_file::{self, ReplayFile};
use crate::{tr, words};

pub(super) struct Replay {
    pub(super) path: PathBuf,
    pub(super) transcript: Transcript,
    pub(super) game: &'static GameEntry,
    engine: Engine,
    pub(super) study: &'static Study,
    pub(super) outline: Outline,
    pub(super) shield: Shield,
    /// The sentence that explains the shield.
    pub(super) verdict: String,
    pub(super) untold_damage: Option<String>,
    /// Whose eyes it is seen through.
    pub(super) seat: Seat,
    pub(super) playback: Playback,
}

impl Replay {
    pub(super) fn open(path: &Path, profile: &Profile) -> Result<Replay, String> {
        let ReplayFile { transcript, damage } = replay_file::read(path)?;
        let id = &transcript.record.game;
        let (Some(game), Some(engine), Some(study)) =
            (games::find(id), catalog().find(id).cloned(), study::find(id))
        else {
            return Err(words::fault(&Fault::UnknownGame(words::game_name(id))));
        };
        let seat = transcript.seat.unwrap_or(0);
        let playback = engine
            .play_back(&transcript.record, Some(seat).into())
            .map_err(|fault| words::fault(&fault.into()))?;
        let (shield, verdict) = match &damage {
            Some(damage) => (Shield::Unproved, damage.clone()),
            None => judge(&transcript),
        };
        let stopped_by = damage.or_else(|| Some(words::fault(&playback.fault.clone()?.into())));
        let untold_damage = match stopped_by {
            Some(cause) => {
                Some(tr!("replay-partial", cause = cause, steps = playback.frames.len() - 1))
            }
            None => profile.damage_to_replay(path, &transcript).map(|it| words::all_damage(&[it])),
        };
        let outline =
            (study.outline)(&transcript.record, transcript.seat.into()).unwrap_or_default();
        let path = path.to_owned();
        Ok(Replay {
            path,
            transcript,
            game,
            engine,
            study,
            outline,
            shield,
            verdict,
            untold_damage,
            seat,
            playback,
        })
    }

    pub(super) fn look_from(&mut self, seat: Seat) {
        if let Ok(playback) = self.engine.play_back(&self.transcript.record, Some(seat).into()) {
            self.seat = seat;
            self.playback = playback;
        }
    }

    pub(super) fn last_step(&self) -> usize {
        self.playback.frames.len() - 1
    }

    /// The hands that lie face up at `step`, beside the one that is looked from.
    pub(super) fn open_hands(&self, step: usize) -> Vec<(Seat, Vec<Card>)> {
        let hands = self.outline.hands.get(step).into_iter().flatten();
        hands.filter(|(seat, _)| Some(*seat) != self.playback.viewer.seat()).cloned().collect()
    }

    /// The start of the trick that leads up to `step`, or of the hand.
    pub(super) fn stop_before(&self, step: usize) -> usize {
        self.outline.stops.iter().copied().rfind(|&stop| stop < step).unwrap_or(0)
    }

    /// The start of the next trick, or the end of the hand.
    pub(super) fn stop_after(&self, step: usize) -> usize {
        self.outline.stops.iter().copied().find(|&stop| stop > step).unwrap_or(self.last_step())
    }

    pub(super) fn is_bot(&self, seat: Seat) -> bool {
        self.transcript.names.get(usize::from(seat)) == Some(&None)
    }

    pub(super) fn name(&self, seat: Seat) -> String {
        match self.transcript.names.get(usize::from(seat)) {
            Some(Some(name)) => name.clone(),
            Some(None) => words::bot_name(bot_face(seat)),
            None => words::seat_name(seat),
        }
    }

    /// The move that follows that step, if it is a player's.
    pub(super) fn move_at(&self, step: usize) -> Option<(Seat, &str)> {
        match self.transcript.record.steps.get(step) {
            Some(Action::Move { seat, text }) if step < self.last_step() => Some((*seat, text)),
            _ => None,
        }
    }
}

fn judge(transcript: &Transcript) -> (Shield, String) {
    match transcript.check(&catalog()) {
        Err(fault) => (Shield::Failed, words::fault(&fault)),
        Ok(checked) if !checked.has_proof => (Shield::Unproved, tr!("verify-no-proof")),
        Ok(checked) => match checked.doubt {
            Some(doubt) => (Shield::Unproved, words::doubt(&doubt, &transcript.names)),
            None => (Shield::Proved, tr!("verify-proved")),
        },
    }
}
