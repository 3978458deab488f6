//! Sounds, music and the voice that calls the plays. All but the voice are synthesised here.

mod cue;
mod effects;
mod mixer;
mod music;
#[cfg_attr(target_os = "linux", path = "output/pulse.rs")]
#[cfg_attr(not(target_os = "linux"), path = "output/system.rs")]
mod output;
mod speaker;
mod synth;
#[cfg(test)]
mod tests;

pub use cue::{Cue, Sound};
pub use speaker::{Speaker, Volumes};
