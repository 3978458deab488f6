//! The fonts that came with the page. The browser draws whatever they lack, such as emoji.

use egui::FontData;
use wasm_bindgen::prelude::*;

#[wasm_bindgen(raw_module = "./loading.js")]
extern "C" {
    fn downloaded(name: &str) -> Vec<u8>;
}

pub(crate) fn bold() -> FontData {
    FontData::from_owned(downloaded("page-bold.ttf"))
}

/// In the order in which they are searched for a character.
pub(crate) fn regular() -> Vec<(&'static str, FontData)> {
    vec![("text", FontData::from_owned(downloaded("page-text.ttf")))]
}
