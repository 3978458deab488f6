//! The page around the program: its address, its clipboard, its buzz, and its last resort.

use egui::accesskit::{Node, Toggled};
use egui::{Context, FullOutput, OutputCommand, Plugin, RawInput};
use serde_json::{Value, json};
use wasm_bindgen::prelude::*;

#[wasm_bindgen(raw_module = "./tab.js")]
extern "C" {
    /// As the address bar has it.
    pub(crate) fn url() -> String;
    /// Where the phone can.
    pub(crate) fn buzz();
    fn canvas() -> JsValue;
    #[wasm_bindgen(js_name = copyText)]
    fn copy_text(text: &str);
    #[wasm_bindgen(js_name = isProbed)]
    fn is_probed() -> bool;
    #[wasm_bindgen(js_name = tellProbe)]
    fn tell_probe(controls: &str);
}

#[wasm_bindgen(raw_module = "./loading.js")]
extern "C" {
    #[wasm_bindgen(js_name = showProgram)]
    fn show_program();
    #[wasm_bindgen(js_name = showTrouble)]
    fn show_trouble(kind: &str, cause: &str);
}

/// Runs the app on the page's canvas.
pub(crate) fn run<A: eframe::App + 'static>(make: impl FnOnce(&Context) -> A + 'static) {
    std::panic::set_hook(Box::new(|panic| show_trouble("crashed", &panic.to_string())));
    let create: eframe::AppCreator<'_> = Box::new(|creation| {
        let ctx = &creation.egui_ctx;
        super::fields::wake_on_typing(ctx);
        ctx.add_plugin(Bridge);
        Ok(Box::new(make(ctx)))
    });
    wasm_bindgen_futures::spawn_local(async {
        let options = eframe::WebOptions::default();
        match eframe::WebRunner::new().start(canvas().unchecked_into(), options, create).await {
            Ok(()) => show_program(),
            Err(cause) => show_trouble("too-old", &format!("{cause:?}")),
        }
    });
}

/// Carries out what a frame asks of the page, and eframe cannot do over plain http.
struct Bridge;

impl Plugin for Bridge {
    fn debug_name(&self) -> &'static str {
        "bridge"
    }

    fn input_hook(&mut self, ctx: &Context, _: &mut RawInput) {
        if is_probed() {
            ctx.enable_accesskit();
        } else {
            ctx.disable_accesskit();
        }
    }

    fn output_hook(&mut self, _: &Context, output: &mut FullOutput) {
        super::fields::remove_unshown();
        let output = &mut output.platform_output;
        for command in output.commands.extract_if(.., |it| matches!(it, OutputCommand::CopyText(_)))
        {
            if let OutputCommand::CopyText(text) = command {
                copy_text(&text);
            }
        }
        if let Some(tree) = output.accesskit_update.take() {
            let controls = tree.nodes.iter().filter_map(|(_, node)| describe(node));
            tell_probe(&Value::from_iter(controls).to_string());
        }
    }
}

/// What a screen reader would be told, so that a test can find where to touch.
fn describe(node: &Node) -> Option<Value> {
    let bounds = node.bounds()?;
    Some(json!({
        "name": node.label().or(node.value())?,
        "role": format!("{:?}", node.role()),
        "box": [bounds.x0, bounds.y0, bounds.x1, bounds.y1],
        "enabled": !node.is_disabled(),
        "chosen": node.toggled() == Some(Toggled::True) || node.is_selected() == Some(true),
        "shortcut": node.keyboard_shortcut(),
    }))
}
