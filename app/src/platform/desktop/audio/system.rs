//! Windows and macOS: the default device through rodio, and the system's voice.

use std::error::Error;
use std::num::NonZero;
use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering};
use std::time::Duration;

use rodio::{ChannelCount, DeviceSinkBuilder, MixerDeviceSink, SampleRate, Source};
use tts::Tts;

const BLOCK: usize = 256;

struct Samples<F> {
    fill: F,
    rate: u32,
    block: [f32; BLOCK],
    taken: usize,
}

impl<F: FnMut(&mut [f32])> Iterator for Samples<F> {
    type Item = f32;

    fn next(&mut self) -> Option<f32> {
        if self.taken == BLOCK {
            (self.fill)(&mut self.block);
            self.taken = 0;
        }
        self.taken += 1;
        Some(self.block[self.taken - 1])
    }
}

impl<F: FnMut(&mut [f32])> Source for Samples<F> {
    fn current_span_len(&self) -> Option<usize> {
        None
    }

    fn channels(&self) -> ChannelCount {
        NonZero::<u16>::MIN
    }

    fn sample_rate(&self) -> SampleRate {
        NonZero::new(self.rate).unwrap_or(NonZero::<u32>::MIN)
    }

    fn total_duration(&self) -> Option<Duration> {
        None
    }
}

pub(crate) struct Device {
    _sink: MixerDeviceSink,
    /// Set when the stream fails, as when headphones are unplugged.
    lost: Arc<AtomicBool>,
}

impl Device {
    /// `fill` is asked for mono samples, from another thread.
    pub(crate) fn open(
        rate: u32,
        fill: impl FnMut(&mut [f32]) + Send + 'static,
    ) -> Result<Device, Box<dyn Error>> {
        let lost = Arc::new(AtomicBool::new(false));
        let flag = Arc::clone(&lost);
        let builder = DeviceSinkBuilder::from_default_device()?;
        let builder = builder.with_error_callback(move |_| flag.store(true, Ordering::Relaxed));
        let mut sink = builder.open_sink_or_fallback()?;
        sink.log_on_drop(false);
        sink.mixer().add(Samples { fill, rate, block: [0.0; BLOCK], taken: BLOCK });
        Ok(Device { _sink: sink, lost })
    }

    pub(crate) fn is_lost(&self) -> bool {
        self.lost.load(Ordering::Relaxed)
    }
}

/// The system's voice for the language last spoken, where it has one.
#[derive(Default)]
pub(crate) struct Voice(Option<(&'static str, Option<Tts>)>);

impl Voice {
    /// `language` is a tag such as `zh-CN`.
    pub(crate) fn say(&mut self, words: &str, language: &'static str, volume: f32) {
        self.0.take_if(|(spoken, _)| *spoken != language);
        if let (_, Some(voice)) = self.0.get_or_insert_with(|| (language, find_voice(language))) {
            let level = voice.min_volume() + (voice.max_volume() - voice.min_volume()) * volume;
            // A call that is still being spoken gives way, so that the voice never lags the play.
            let spoken = voice.set_volume(level).map(drop).and(voice.speak(words, true).map(drop));
            if let Err(error) = spoken {
                tracing::debug!("no voice: {error}");
            }
        }
    }
}

/// The voice of that language and region, or else of the language.
fn find_voice(language: &str) -> Option<Tts> {
    let mut engine = Tts::default().ok()?;
    let voices = engine.voices().ok()?;
    let speaks = |tag: &str| voices.iter().find(|voice| voice.language().as_str().starts_with(tag));
    engine.set_voice(speaks(language).or_else(|| speaks(&language[..2]))?).ok()?;
    Some(engine)
}
