//! The instruments. A clip is mono, and starts and ends in silence.

use std::f32::consts::TAU;

/// Samples a second.
pub(super) const RATE: u32 = 48_000;

/// Each partial's multiple of the pitch, and its strength. Higher partials die sooner.
pub(super) type Timbre = &'static [(f32, f32)];
pub(super) const STRING: Timbre = &[(1.0, 1.0), (2.0, 0.5), (3.0, 0.28), (4.0, 0.12), (5.0, 0.06)];
pub(super) const BELL: Timbre = &[(1.0, 1.0), (2.0, 0.3), (2.76, 0.18)];
pub(super) const WOOD: Timbre = &[(1.0, 1.0), (2.4, 0.35), (3.9, 0.15)];
pub(super) const CLAY: Timbre = &[(1.0, 1.0), (1.47, 0.7), (2.09, 0.4)];

/// The frequency of a MIDI note.
pub(super) fn pitch(note: u8) -> f32 {
    440.0 * ((f32::from(note) - 69.0) / 12.0).exp2()
}

pub(super) fn samples(seconds: f32) -> usize {
    (seconds * RATE as f32) as usize
}

#[derive(Default)]
pub(super) struct Clip(Vec<f32>);

impl Clip {
    /// Adds `wave`, a function of the seconds since `at`, faded in and out so that it cannot click.
    fn add(mut self, at: f32, seconds: f32, mut wave: impl FnMut(f32) -> f32) -> Clip {
        let start = samples(at);
        let length = samples(seconds);
        self.0.resize(self.0.len().max(start + length + 1), 0.0);
        for (index, sample) in self.0[start..start + length].iter_mut().enumerate() {
            let time = index as f32 / RATE as f32;
            *sample += wave(time) * (time / 0.002).min((1.0 - time / seconds) * 5.0).min(1.0);
        }
        self
    }

    /// A struck or plucked note.
    pub(super) fn strike(
        self,
        at: f32,
        timbre: Timbre,
        hertz: f32,
        seconds: f32,
        gain: f32,
    ) -> Clip {
        self.add(at, seconds, |time| {
            let partial = |&(multiple, strength): &(f32, f32)| {
                strength
                    * (TAU * hertz * multiple * time).sin()
                    * (-time / seconds * (3.0 + multiple * 1.5)).exp()
            };
            gain * timbre.iter().map(partial).sum::<f32>()
        })
    }

    /// Notes one after another.
    pub(super) fn tune(self, at: f32, timbre: Timbre, notes: &[u8], gap: f32, ring: f32) -> Clip {
        let place = |clip: Clip, (&note, index): (&u8, u8)| {
            clip.strike(at + gap * f32::from(index), timbre, pitch(note), ring, 0.3)
        };
        notes.iter().zip(0..).fold(self, place)
    }

    /// A tone that slides between two frequencies.
    pub(super) fn glide(self, at: f32, [from, to]: [f32; 2], seconds: f32, gain: f32) -> Clip {
        self.add(at, seconds, |time| {
            let along = time / seconds;
            gain * (TAU * time * (from + (to - from) * along / 2.0)).sin() * (1.0 - along * 0.7)
        })
    }

    /// Noise in a band whose centre slides. It swells for the share `swell` of its length, and dies.
    pub(super) fn rush(
        self,
        at: f32,
        [from, to]: [f32; 2],
        seconds: f32,
        swell: f32,
        gain: f32,
    ) -> Clip {
        let mut seed = samples(at) as u32;
        let mut low = 0.0;
        let mut band = 0.0;
        let mut soft = 0.0;
        self.add(at, seconds, |time| {
            seed = seed.wrapping_mul(1_664_525).wrapping_add(1_013_904_223);
            let white = f32::from((seed >> 16) as i16) / 32_768.0;
            let along = time / seconds;
            // A state-variable filter, with the narrower bands made up to the same loudness.
            let tuning = TAU * (from + (to - from) * along) / RATE as f32;
            low += tuning * band;
            band += tuning * (white - low - band);
            // The band lets hiss through above it, which this takes off.
            soft += (tuning * 1.2).min(1.0) * (band - soft);
            let shape = if along < swell { along / swell } else { (-(along - swell) * 5.0).exp() };
            gain * soft * shape / tuning.sqrt()
        })
    }

    /// A card landing on cloth.
    pub(super) fn snap(self, at: f32) -> Clip {
        self.rush(at, [3200.0, 1500.0], 0.07, 0.04, 0.6).strike(at, WOOD, 170.0, 0.06, 0.3)
    }

    pub(super) fn repeat(self, times: u8, part: impl Fn(Clip, f32) -> Clip) -> Clip {
        (0..times).map(f32::from).fold(self, part)
    }

    /// The samples, with the loudest at `peak`.
    pub(super) fn at_peak(mut self, peak: f32) -> Vec<f32> {
        let loudest = self.0.iter().fold(f32::EPSILON, |loudest, sample| sample.abs().max(loudest));
        for sample in &mut self.0 {
            *sample *= peak / loudest;
        }
        self.0
    }
}
