//! Adds up what is playing. No device and no clock: whoever wants samples asks for them.

use std::sync::{Arc, Mutex, MutexGuard, PoisonError};

use super::music::Score;

const MOST_EFFECTS: usize = 12;
/// How far a volume moves toward its setting with each sample, so that a change cannot click.
const GLIDE: f32 = 1.0 / 2400.0;

/// Clips that share a volume.
#[derive(Default)]
struct Bus {
    /// With how much of each has been played.
    playing: Vec<(Arc<[f32]>, usize)>,
    gain: f32,
    wanted_gain: f32,
}

impl Bus {
    fn next(&mut self) -> f32 {
        self.gain += (self.wanted_gain - self.gain).clamp(-GLIDE, GLIDE);
        let mut sum = 0.0;
        self.playing.retain(|(clip, played)| *played < clip.len());
        for (clip, played) in &mut self.playing {
            sum += clip[*played];
            *played += 1;
        }
        sum * self.gain
    }
}

#[derive(Default)]
pub(super) struct Mixer {
    effects: Bus,
    music: Bus,
    score: Option<Score>,
    /// Samples of music played.
    position: usize,
}

impl Mixer {
    pub(super) fn set_gains(&mut self, effects: f32, music: f32) {
        self.effects.wanted_gain = effects;
        self.music.wanted_gain = music;
        if self.effects.playing.is_empty() {
            self.effects.gain = effects;
        }
    }

    pub(super) fn load(&mut self, score: Score) {
        self.score = Some(score);
    }

    pub(super) fn start(&mut self, clip: Arc<[f32]>) {
        if self.effects.playing.len() < MOST_EFFECTS {
            self.effects.playing.push((clip, 0));
        }
    }

    pub(super) fn fill(&mut self, out: &mut [f32]) {
        for sample in out {
            if let Some(score) = self.score.as_ref().filter(|_| self.music.wanted_gain > 0.0) {
                if self.position.is_multiple_of(score.beat_samples) {
                    let notes =
                        &score.beats[self.position / score.beat_samples % score.beats.len()];
                    self.music.playing.extend(notes.iter().map(|note| (note.clone(), 0)));
                }
                self.position += 1;
            }
            // However many sounds coincide, this curve keeps them under full scale.
            *sample = (self.effects.next() + self.music.next()).tanh() * 0.98;
        }
    }
}

/// A mixer that the speaker's thread feeds and the device's drains.
#[derive(Clone, Default)]
pub(super) struct SharedMixer(Arc<Mutex<Mixer>>);

impl SharedMixer {
    pub(super) fn lock(&self) -> MutexGuard<'_, Mixer> {
        self.0.lock().unwrap_or_else(PoisonError::into_inner)
    }
}
