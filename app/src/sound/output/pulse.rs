//! Linux: PulseAudio's protocol, which PipeWire serves too, and needs no library to link.

use std::error::Error;
use std::time::Duration;

use pulseaudio::protocol::stream::{BufferAttr, StreamFlags};
use pulseaudio::protocol::{
    ChannelMap, DEFAULT_SINK, PlaybackStreamParams, SampleFormat, SampleSpec,
};
use pulseaudio::{AsPlaybackSource, Client, PlaybackStream};

use super::mixer::SharedMixer;
use super::synth::{RATE, samples};
use crate::i18n::Language;

const LATENCY_SECONDS: f32 = 0.06;
const PATIENCE: Duration = Duration::from_secs(2);

pub(super) struct Device {
    stream: PlaybackStream,
    runtime: tokio::runtime::Runtime,
    _client: Client,
}

impl Device {
    pub(super) fn open(mixer: SharedMixer) -> Result<Device, Box<dyn Error>> {
        let client = Client::from_env(c"Paiyou")?;
        let target_length = (samples(LATENCY_SECONDS) * size_of::<f32>()) as u32;
        let wanted = PlaybackStreamParams {
            sample_spec: SampleSpec {
                format: SampleFormat::Float32Le,
                channels: 1,
                sample_rate: RATE,
            },
            channel_map: ChannelMap::mono(),
            sink_name: Some(DEFAULT_SINK.to_owned()),
            buffer_attr: BufferAttr { target_length, ..Default::default() },
            flags: StreamFlags { adjust_latency: true, ..Default::default() },
            ..Default::default()
        };
        let mut block = Vec::new();
        let source = move |bytes: &mut [u8]| {
            let (slots, _) = bytes.as_chunks_mut();
            block.resize(slots.len(), 0.0);
            mixer.lock().fill(&mut block);
            slots.iter_mut().zip(&block).for_each(|(slot, sample)| *slot = sample.to_le_bytes());
            size_of_val(slots)
        };
        let runtime = tokio::runtime::Builder::new_current_thread().enable_time().build()?;
        let opening = client.create_playback_stream(wanted, source.as_playback_source());
        let stream =
            runtime.block_on(async { tokio::time::timeout(PATIENCE, opening).await })??;
        Ok(Device { stream, runtime, _client: client })
    }

    pub(super) fn is_lost(&self) -> bool {
        let answer = async { tokio::time::timeout(PATIENCE, self.stream.timing_info()).await };
        !matches!(self.runtime.block_on(answer), Ok(Ok(_)))
    }
}

/// Linux has no voice that every system can be counted on to have.
#[derive(Default)]
pub(super) struct Voice {}

impl Voice {
    pub(super) fn say(&mut self, _words: &str, _language: Language, _volume: f32) {}
}
