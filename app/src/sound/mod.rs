//! Sounds, music and the voice that calls the plays.

mod cue;

pub use cue::{Cue, Sound};
