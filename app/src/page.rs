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
    tab::run(|ctx| App::new(ctx, launch));
}
