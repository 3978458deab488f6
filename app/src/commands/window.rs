//! Opening the window, with whichever renderer the machine can give.

use std::cell::Cell;
use std::panic::{AssertUnwindSafe, catch_unwind};

use eframe::{NativeOptions, Renderer};

use super::{Outcome, crash};
use crate::shell::{App, Launch};
use crate::{tr, words};

/// Remote desktops and virtual machines often have no OpenGL, and Direct3D has a software fallback.
const RENDERERS: &[Renderer] = &[
    Renderer::Glow,
    #[cfg(windows)]
    Renderer::Wgpu,
];

pub(super) fn open(launch: Launch) -> Outcome {
    let log = crash::keep_log(&launch.data_dir);
    let result = run(&launch).map_err(|causes| match causes {
        Some(causes) => tr!("window-failed", cause = causes),
        None => tr!("window-crashed", path = words::path(&log)),
    });
    // On Linux a terminal is at hand, and a native box may not be.
    if let (Err(sentence), false) = (&result, cfg!(target_os = "linux")) {
        let dialog = rfd::MessageDialog::new().set_level(rfd::MessageLevel::Error);
        dialog.set_title(tr!("app-name")).set_description(sentence).show();
    }
    result
}

/// The error is why no window opened, or `None` if one did and then crashed.
fn run(launch: &Launch) -> Result<(), Option<String>> {
    let (has_opened, mut causes) = (Cell::new(false), Vec::new());
    for &renderer in RENDERERS {
        let options =
            NativeOptions { renderer, viewport: App::viewport(launch), ..NativeOptions::default() };
        let create: eframe::AppCreator<'_> = Box::new(|creation| {
            has_opened.set(true);
            Ok(Box::new(App::new(&creation.egui_ctx, launch.clone())))
        });
        match catch_unwind(AssertUnwindSafe(|| eframe::run_native("paiyou", options, create))) {
            Ok(Ok(())) => return Ok(()),
            Err(_) if has_opened.get() => return Err(None),
            Ok(Err(error)) => causes.push(format!("{renderer}: {error}")),
            Err(_) => causes.push(renderer.to_string()),
        }
    }
    Err(Some(causes.join("\n")))
}
