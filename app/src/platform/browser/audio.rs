//! The phone's speaker, and its voice.

use std::error::Error;

use wasm_bindgen::prelude::*;

/// Gives so many samples.
type Fill = Closure<dyn FnMut(usize) -> Vec<f32>>;

#[wasm_bindgen(raw_module = "./audio.js")]
extern "C" {
    #[wasm_bindgen(catch, js_name = startSound)]
    fn start_sound(rate: u32, fill: &Fill) -> Result<(), JsValue>;
    #[wasm_bindgen(js_name = stopSound)]
    fn stop_sound();
    fn speak(words: &str, language: &str, volume: f32);
}

pub(crate) struct Device {
    _fill: Fill,
}

impl Device {
    /// `fill` is asked for mono samples.
    pub(crate) fn open(
        rate: u32,
        mut fill: impl FnMut(&mut [f32]) + 'static,
    ) -> Result<Device, Box<dyn Error>> {
        let fill = Fill::new(move |count| {
            let mut samples = vec![0.0; count];
            fill(&mut samples);
            samples
        });
        start_sound(rate, &fill).map_err(|error| format!("{error:?}"))?;
        Ok(Device { _fill: fill })
    }

    /// A browser moves its sound to another device by itself.
    pub(crate) fn is_lost(&self) -> bool {
        false
    }
}

impl Drop for Device {
    fn drop(&mut self) {
        stop_sound();
    }
}

#[derive(Default)]
pub(crate) struct Voice {}

impl Voice {
    /// `language` is a tag such as `zh-CN`.
    pub(crate) fn say(&mut self, words: &str, language: &'static str, volume: f32) {
        speak(words, language, volume);
    }
}
