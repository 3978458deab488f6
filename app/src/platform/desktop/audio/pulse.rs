//! Linux: PulseAudio's protocol, which PipeWire serves too, and needs no library to link.

use std::error::Error;
use std::time::Duration;

use pulseaudio::protocol::stream::{BufferAttr, StreamFlags};
use pulseaudio::protocol::{
    ChannelMap, DEFAULT_SINK, PlaybackStreamParams, SampleFormat, SampleSpec,
};
use pulseaudio::{AsPlaybackSource, Client, PlaybackStream};

const LATENCY_SECONDS: f32 = 0.06;
const PATIENCE: Duration = Duration::from_secs(2);

pub(crate) struct Device {
    stream: PlaybackStream,
    runtime: tokio::runtime::Runtime,
    _client: Client,
}

impl Device {
    /// `fill` is asked for mono samples, from another thread.
    pub(crate) fn open(
        rate: u32,
        mut fill: impl FnMut(&mut [f32]) + Send + 'static,
    ) -> Result<Device, Box<dyn Error>> {
        let client = Client::from_env(c"Paiyou")?;
        let target_length = (LATENCY_SECONDS * rate as f32) as u32 * size_of::<f32>() as u32;
        let wanted = PlaybackStreamParams {
            sample_spec: SampleSpec {
                format: SampleFormat::Float32Le,
                channels: 1,
                sample_rate: rate,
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
            fill(&mut block);
            for (slot, sample) in slots.iter_mut().zip(&block) {
                *slot = sample.to_le_bytes();
            }
            size_of_val(slots)
        };
        let runtime = tokio::runtime::Builder::new_current_thread().enable_time().build()?;
        let opening = client.create_playback_stream(wanted, source.as_playback_source());
        let stream =
            runtime.block_on(async { tokio::time::timeout(PATIENCE, opening).await })??;
        Ok(Device { stream, runtime, _client: client })
    }

    pub(crate) fn is_lost(&self) -> bool {
        let answer = async { tokio::time::timeout(PATIENCE, self.stream.timing_info()).await };
        !matches!(self.runtime.block_on(answer), Ok(Ok(_)))
    }
}

/// Linux has no voice that every system can be counted on to have.
#[derive(Default)]
pub(crate) struct Voice {}

impl Voice {
    pub(crate) fn say(&mut self, _words: &str, _language: &'static str, _volume: f32) {}
}
