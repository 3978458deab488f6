//! How each sound is made.

use super::Sound;
use super::synth::{BELL, CLAY, Clip, STRING, WOOD, pitch};

pub(super) fn render(sound: Sound) -> Vec<f32> {
    let clip = Clip::default();
    let (clip, peak) = match sound {
        Sound::Deal => {
            (clip.repeat(14, |clip, n| clip.rush(n * 0.065, [2600.0, 4200.0], 0.06, 0.3, 0.5)), 0.3)
        }
        Sound::Draw => (clip.rush(0.0, [1800.0, 4200.0], 0.13, 0.4, 0.5), 0.25),
        Sound::Select => (clip.strike(0.0, WOOD, 1250.0, 0.035, 1.0), 0.12),
        Sound::Single => (clip.snap(0.0), 0.45),
        Sound::Pair => (clip.snap(0.0).snap(0.085), 0.45),
        Sound::Triple => (clip.snap(0.0).snap(0.075).snap(0.15), 0.45),
        Sound::Run => {
            (clip.snap(0.0).tune(0.02, STRING, &[72, 74, 76, 79, 81, 84], 0.05, 0.4), 0.45)
        }
        Sound::Heap => (
            clip.repeat(5, |clip, n| clip.snap(n * 0.04)).strike(0.16, WOOD, 130.0, 0.25, 0.6),
            0.5,
        ),
        Sound::Plane => (
            clip.rush(0.0, [1700.0, 400.0], 1.1, 0.4, 0.6).glide(0.15, [240.0, 150.0], 0.8, 0.1),
            0.5,
        ),
        Sound::Bomb => (blast(clip.glide(0.0, [1500.0, 700.0], 0.3, 0.1), 0.3), 0.75),
        Sound::Rocket => (
            blast(
                clip.rush(0.0, [300.0, 3500.0], 0.8, 0.7, 0.4).glide(
                    0.0,
                    [350.0, 1900.0],
                    0.7,
                    0.12,
                ),
                0.7,
            ),
            0.75,
        ),
        Sound::Pass => {
            (clip.strike(0.0, WOOD, 392.0, 0.12, 1.0).strike(0.1, WOOD, 294.0, 0.16, 0.8), 0.26)
        }
        Sound::Knock => {
            (clip.repeat(2, |clip, n| clip.strike(n * 0.13, WOOD, 190.0, 0.08, 1.0)), 0.45)
        }
        Sound::Fold => (clip.rush(0.0, [2400.0, 700.0], 0.22, 0.2, 0.5), 0.24),
        Sound::Call => (clip.tune(0.0, STRING, &[67, 74], 0.09, 0.45), 0.36),
        Sound::Chips => (
            clip.repeat(4, |clip, n| {
                clip.strike(n * 0.06 - n * n * 0.005, CLAY, 2500.0 + n * 170.0, 0.05, 1.0)
            }),
            0.28,
        ),
        Sound::Collect => (
            clip.rush(0.0, [900.0, 2600.0], 0.28, 0.5, 0.4).strike(0.2, BELL, pitch(88), 0.3, 0.2),
            0.3,
        ),
        Sound::Flourish => {
            (clip.tune(0.0, STRING, &[67, 69, 72, 74, 76, 79, 81, 84, 86, 88], 0.045, 0.9), 0.5)
        }
        Sound::Alarm => (clip.tune(0.2, BELL, &[88, 84, 88, 84], 0.13, 0.2), 0.3),
        Sound::Refused => {
            (clip.repeat(2, |clip, n| clip.strike(n * 0.11, STRING, 147.0, 0.13, 1.0)), 0.3)
        }
        Sound::YourTurn => (clip.tune(0.0, BELL, &[79, 84], 0.12, 0.6), 0.34),
        Sound::Tick => (clip.strike(0.0, WOOD, 880.0, 0.09, 1.0), 0.34),
        Sound::Chat => (clip.glide(0.0, [520.0, 980.0], 0.09, 1.0), 0.18),
        Sound::Win => (
            clip.tune(0.3, STRING, &[67, 72, 76, 79], 0.12, 0.6).tune(
                0.84,
                BELL,
                &[72, 76, 79, 84],
                0.02,
                1.3,
            ),
            0.5,
        ),
        Sound::Loss => (clip.tune(0.3, STRING, &[69, 67, 64, 57], 0.24, 1.0), 0.34),
    };
    clip.at_peak(peak)
}

fn blast(clip: Clip, at: f32) -> Clip {
    clip.rush(at, [900.0, 80.0], 1.1, 0.01, 1.2).glide(at, [120.0, 40.0], 0.5, 0.7)
}
