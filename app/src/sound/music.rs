//! A slow tune for plucked strings, in the pentatonic scale.

use std::collections::HashMap;
use std::sync::Arc;

use super::synth::{Clip, STRING, pitch, samples};

const BEAT_SECONDS: f32 = 0.46;
/// Each bar's bass note, and its melody of eight beats as MIDI notes. 0 is a rest.
const BARS: [(u8, [u8; 8]); 16] = [
    (48, [76, 0, 79, 0, 81, 79, 76, 0]),
    (45, [72, 0, 0, 74, 76, 0, 0, 0]),
    (50, [74, 0, 76, 74, 72, 0, 69, 0]),
    (43, [67, 0, 0, 0, 0, 0, 69, 72]),
    (48, [76, 0, 79, 0, 84, 0, 81, 79]),
    (45, [81, 0, 0, 79, 76, 0, 0, 0]),
    (43, [74, 0, 79, 76, 74, 0, 69, 0]),
    (48, [72, 0, 0, 0, 0, 0, 0, 0]),
    (45, [69, 0, 72, 0, 76, 0, 74, 72]),
    (50, [74, 0, 0, 0, 81, 0, 79, 0]),
    (48, [76, 0, 74, 72, 67, 0, 69, 72]),
    (43, [74, 0, 0, 0, 0, 0, 0, 0]),
    (45, [84, 0, 81, 0, 79, 81, 76, 0]),
    (48, [79, 0, 0, 76, 72, 0, 0, 0]),
    (43, [69, 0, 67, 69, 74, 0, 76, 74]),
    (48, [72, 0, 0, 0, 0, 0, 0, 0]),
];

/// The tune as clips to start on each beat.
pub(super) struct Score {
    pub beat_samples: usize,
    pub beats: Vec<Vec<Arc<[f32]>>>,
}

pub(super) fn score() -> Score {
    let mut plucks: HashMap<u8, Arc<[f32]>> = HashMap::new();
    let mut pluck = |note: u8| {
        let peak = if note < 67 { 0.07 } else { 0.11 };
        let render =
            || Clip::default().strike(0.0, STRING, pitch(note), 2.2, 1.0).at_peak(peak).into();
        plucks.entry(note).or_insert_with(render).clone()
    };
    let bar = |(bass, melody): (u8, [u8; 8])| {
        melody.into_iter().zip([bass, 0, bass + 7, 0, bass + 12, 0, bass + 7, 0])
    };
    let sounding =
        |(high, low)| [high, low].into_iter().filter(|&note| note > 0).map(&mut pluck).collect();
    Score {
        beat_samples: samples(BEAT_SECONDS),
        beats: BARS.into_iter().flat_map(bar).map(sounding).collect(),
    }
}
