//! The browser's own text fields, laid over the program's, since only they suit a phone's keyboard.

use egui::{Color32, Context, Id, Rect};
use serde::{Deserialize, Serialize};
use wasm_bindgen::prelude::*;

#[wasm_bindgen(raw_module = "./fields.js")]
extern "C" {
    #[wasm_bindgen(js_name = showField)]
    fn show_field(field: &str) -> String;
    #[wasm_bindgen(js_name = removeUnshownFields)]
    pub(crate) fn remove_unshown();
    #[wasm_bindgen(js_name = onTyping)]
    fn on_typing(wake: JsValue);
}

#[derive(Serialize)]
pub(crate) struct Field<'a> {
    pub(crate) text: &'a str,
    pub(crate) name: &'a str,
    pub(crate) most_chars: usize,
}

/// What the player has done in a field since the last frame.
#[derive(Deserialize)]
pub(crate) struct Typing {
    pub(crate) text: String,
    pub(crate) has_focus: bool,
    pub(crate) is_entered: bool,
}

pub(crate) fn wake_on_typing(ctx: &Context) {
    let ctx = ctx.clone();
    on_typing(Closure::<dyn Fn()>::new(move || ctx.request_repaint()).into_js_value());
}

/// Call it in every frame in which the field is to stay. `place` is in CSS pixels.
pub(crate) fn show(id: Id, field: &Field<'_>, place: Rect, [fill, ink]: [Color32; 2]) -> Typing {
    let json = serde_json::json!({
        "id": id.value().to_string(),
        "field": field,
        "place": [place.left(), place.top(), place.width(), place.height()],
        "colours": [fill.to_hex(), ink.to_hex()],
    });
    // Half of a surrogate pair is no JSON to Rust, and is passed over until the rest has come.
    let untouched = |_| Typing { text: field.text.to_owned(), has_focus: true, is_entered: false };
    serde_json::from_str(&show_field(&json.to_string())).unwrap_or_else(untouched)
}
