//! The thread that plays. It holds the device only while there is something to hear.

use std::collections::HashMap;
use std::sync::Arc;
use std::sync::mpsc::{self, Receiver, RecvTimeoutError, Sender};
use std::time::{Duration, Instant};

use serde::{Deserialize, Serialize};

use super::mixer::SharedMixer;
use super::output::{Device, Voice};
use super::{Cue, Sound, effects, music};

/// After this much silence the device is let go; after failing to open, it is left alone as long.
const REST: Duration = Duration::from_secs(20);
/// A cue that has waited this long, behind a slow device or voice, is no longer wanted.
const STALE: Duration = Duration::from_millis(1500);

/// Each from 0 to 1.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub struct Volumes {
    pub effects: f32,
    pub music: f32,
    pub voice: f32,
    pub muted: bool,
}

impl Default for Volumes {
    fn default() -> Volumes {
        Volumes { effects: 0.8, music: 0.5, voice: 0.8, muted: false }
    }
}

impl Volumes {
    /// Squared, since the ear hears a straight slider as crowded at its quiet end.
    pub(super) fn gain(&self, volume: f32) -> f32 {
        if self.muted || volume.is_nan() { 0.0 } else { volume.clamp(0.0, 1.0).powi(2) }
    }
}

enum Order {
    Play(Cue, Instant),
    Volumes(Volumes),
    Music(bool),
}

/// Plays without ever blocking its caller, and in silence where there is no device.
/// Its thread ends with the last clone.
#[derive(Clone, Debug)]
pub struct Speaker(Option<Sender<Order>>);

impl Speaker {
    pub fn new(volumes: Volumes) -> Speaker {
        let (orders, inbox) = mpsc::channel();
        let run = move || Player { volumes, ..Player::default() }.run(&inbox);
        Speaker(std::thread::Builder::new().name("sound".into()).spawn(run).ok().map(|_| orders))
    }

    /// One that never plays, and has no thread.
    pub fn silent() -> Speaker {
        Speaker(None)
    }

    pub fn play(&self, cue: impl Into<Cue>) {
        self.send(Order::Play(cue.into(), Instant::now()));
    }

    pub fn set_volumes(&self, volumes: Volumes) {
        self.send(Order::Volumes(volumes));
    }

    /// The music is off until this turns it on.
    pub fn set_music(&self, playing: bool) {
        self.send(Order::Music(playing));
    }

    fn send(&self, order: Order) {
        // If the thread has died, the game goes on in silence.
        self.0.as_ref().and_then(|orders| orders.send(order).ok());
    }
}

#[derive(Default)]
struct Player {
    volumes: Volumes,
    music: bool,
    score_loaded: bool,
    mixer: SharedMixer,
    clips: HashMap<Sound, Arc<[f32]>>,
    device: Option<Device>,
    failed_at: Option<Instant>,
    voice: Voice,
}

impl Player {
    fn run(mut self, inbox: &Receiver<Order>) {
        loop {
            match inbox.recv_timeout(REST) {
                Ok(Order::Play(cue, asked)) if asked.elapsed() < STALE => self.play(cue),
                Ok(Order::Play(..)) => {}
                Ok(Order::Volumes(volumes)) => self.volumes = volumes,
                Ok(Order::Music(playing)) => self.music = playing,
                Err(RecvTimeoutError::Timeout) if self.music_gain() == 0.0 => self.device = None,
                Err(RecvTimeoutError::Timeout) => {}
                Err(RecvTimeoutError::Disconnected) => return,
            }
            if self.music_gain() > 0.0
                && self.open()
                && !std::mem::replace(&mut self.score_loaded, true)
            {
                let score = music::score();
                self.mixer.lock().load(score);
            }
            self.mixer.lock().set_gains(self.volumes.gain(self.volumes.effects), self.music_gain());
        }
    }

    fn music_gain(&self) -> f32 {
        if self.music { self.volumes.gain(self.volumes.music) } else { 0.0 }
    }

    /// Returns whether there is a device.
    fn open(&mut self) -> bool {
        self.device.take_if(|device| device.is_lost());
        if self.device.is_none() && self.failed_at.is_none_or(|failed| failed.elapsed() > REST) {
            let opened = Device::open(self.mixer.clone());
            self.device = opened.inspect_err(|error| tracing::debug!("no sound: {error}")).ok();
            self.failed_at = self.device.is_none().then(Instant::now);
        }
        self.device.is_some()
    }

    fn play(&mut self, cue: Cue) {
        let (effects, voice) =
            (self.volumes.gain(self.volumes.effects), self.volumes.gain(self.volumes.voice));
        match cue {
            Cue::Sound(sound) if effects > 0.0 && self.open() => {
                let clip = self
                    .clips
                    .entry(sound)
                    .or_insert_with(|| effects::render(sound).into())
                    .clone();
                let mut mixer = self.mixer.lock();
                mixer.set_gains(effects, self.music_gain());
                mixer.start(clip);
            }
            Cue::Say(words, language) if voice > 0.0 => self.voice.say(&words, language, voice),
            _ => {}
        }
    }
}
