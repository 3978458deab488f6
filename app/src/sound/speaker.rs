//! The thread that plays. It holds the device only while there is something to hear.

use std::collections::HashMap;
use std::sync::Arc;
use std::time::Duration;

use paiyou_netcode::Millis;
use serde::{Deserialize, Serialize};

use super::mixer::SharedMixer;
use super::synth::RATE;
use super::{Cue, Sound, effects, music};
use crate::platform::audio::{Device, Voice};
use crate::platform::tasks::Mailbox;
use crate::platform::{IN_BROWSER, clock};

/// After this much silence the device is let go; after failing to open, it is left alone as long.
const REST_MS: Millis = 20_000;
/// A cue that has waited this long, behind a slow device or voice, is no longer wanted.
const STALE_MS: Millis = 1_500;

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
        // Four phones in one room would each play the music from another bar.
        let music = if IN_BROWSER { 0.0 } else { 0.5 };
        Volumes { effects: 0.8, music, voice: 0.8, muted: false }
    }
}

impl Volumes {
    /// Squared, since the ear hears a straight slider as crowded at its quiet end.
    pub(super) fn gain(&self, volume: f32) -> f32 {
        if self.muted || volume.is_nan() { 0.0 } else { volume.clamp(0.0, 1.0).powi(2) }
    }
}

#[derive(Debug)]
enum Order {
    Play(Cue, Millis),
    Volumes(Volumes),
    Music(bool),
}

/// Plays without ever blocking its caller, and in silence where there is no device.
/// Its thread ends with the last clone.
#[derive(Clone, Debug)]
pub struct Speaker(Option<Mailbox<Order>>);

impl Speaker {
    pub fn new(volumes: Volumes) -> Speaker {
        let hire = move || {
            let mut player = Player { volumes, ..Player::default() };
            move |order| player.obey(order)
        };
        Speaker(Some(Mailbox::open(Duration::from_millis(REST_MS), hire)))
    }

    /// One that never plays, and has no thread.
    pub fn silent() -> Speaker {
        Speaker(None)
    }

    pub fn play(&self, cue: impl Into<Cue>) {
        self.send(Order::Play(cue.into(), clock::now()));
    }

    pub fn set_volumes(&self, volumes: Volumes) {
        self.send(Order::Volumes(volumes));
    }

    /// The music is off until this turns it on.
    pub fn set_music(&self, playing: bool) {
        self.send(Order::Music(playing));
    }

    fn send(&self, order: Order) {
        if let Some(orders) = &self.0 {
            orders.send(order);
        }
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
    failed_at: Option<Millis>,
    voice: Voice,
}

impl Player {
    /// `None` after a rest.
    fn obey(&mut self, order: Option<Order>) {
        match order {
            Some(Order::Play(cue, asked)) if clock::now() < asked + STALE_MS => self.play(cue),
            Some(Order::Volumes(volumes)) => self.volumes = volumes,
            Some(Order::Music(playing)) => self.music = playing,
            None if self.music_gain() == 0.0 => self.device = None,
            Some(Order::Play(..)) | None => {}
        }
        if self.music_gain() > 0.0 && self.open() && !self.score_loaded {
            self.score_loaded = true;
            let score = music::score();
            self.mixer.lock().load(score);
        }
        self.mixer.lock().set_gains(self.volumes.gain(self.volumes.effects), self.music_gain());
    }

    fn music_gain(&self) -> f32 {
        if self.music { self.volumes.gain(self.volumes.music) } else { 0.0 }
    }

    /// Returns whether there is a device.
    fn open(&mut self) -> bool {
        self.device.take_if(|device| device.is_lost());
        if self.device.is_none()
            && self.failed_at.is_none_or(|failed| clock::now() > failed + REST_MS)
        {
            let mixer = self.mixer.clone();
            let opened = Device::open(RATE, move |samples| mixer.lock().fill(samples));
            self.device = opened.inspect_err(|error| tracing::debug!("no sound: {error}")).ok();
            self.failed_at = self.device.is_none().then(clock::now);
        }
        self.device.is_some()
    }

    fn play(&mut self, cue: Cue) {
        let effects = self.volumes.gain(self.volumes.effects);
        let voice = self.volumes.gain(self.volumes.voice);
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
            Cue::Say(words, language) if voice > 0.0 => {
                self.voice.say(&words, language.tag(), voice)
            }
            _ => {}
        }
    }
}
