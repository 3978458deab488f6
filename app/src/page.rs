//! The program as a page: a guest of the host that served it.

use std::net::Ipv4Addr;

use crate::platform::tab;
use crate::shell::{App, Launch, Start};

/// Returns at once; the browser then calls the app for each frame.
pub fn run() {
    let launch = Launch {
        data_dir: "paiyou".into(),
        language: None,
        start: Start::Page(tab::url()),
        listen: (Ipv4Addr::UNSPECIFIED, 0).into(),
        devices: true,
    };
    tab::run(|ctx| {
        forgive_slow_taps(ctx);
        App::new(ctx, launch)
    });
}

/// A thumb that presses firmly stays long and rolls a little. It means a tap all the same.
fn forgive_slow_taps(ctx: &egui::Context) {
    ctx.options_mut(|options| {
        options.input_options.max_click_duration = f64::INFINITY;
        options.input_options.max_click_dist = 10.0;
    });
}
