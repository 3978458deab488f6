//! Sounds, music and the voice that calls the plays. All but the voice are synthesised here.

mod cue;
mod effects;
mod mixer;
mod music;
mod speaker;
mod synth;
#[cfg(test)]
mod tests;

pub use cue::{Cue, Sound};
pub use speaker::{Speaker, Volumes};
