//! Opening the window, with whichever renderer the machine can give.

use std::cell::{Cell, RefCell};
use std::panic::{AssertUnwindSafe, catch_unwind};
use std::rc::Rc;

use eframe::{NativeOptions, Renderer};

use super::common::{Outcome, check_data_dir};
use crate::platform::handover::{self, Note};
use crate::platform::{chooser, console, crash, shutdown};
use crate::shell::{App, Launch, Start};
use crate::{tr, words};

/// Remote desktops and virtual machines often have no OpenGL, and Direct3D has a software fallback.
const RENDERERS: &[Renderer] = &[
    Renderer::Glow,
    #[cfg(windows)]
    Renderer::Wgpu,
];

pub(super) fn open(launch: Launch) -> Outcome {
    let result = hand_over_or_open(&launch);
    // On Linux a terminal is at hand, and a native box may not be.
    let has_terminal = cfg!(target_os = "linux") || console::twin_waits();
    if !has_terminal && let Err(sentence) = &result {
        chooser::show_error(tr!("app-name"), sentence);
    }
    result
}

fn hand_over_or_open(launch: &Launch) -> Outcome {
    check_data_dir(&launch.data_dir)?;
    if console::twin_waits() {
        return console::start_detached().map_err(|error| words::io_cause(&error));
    }
    if note_for(&launch.start).is_some_and(|note| handover::offer(&launch.data_dir, &note)) {
        return Ok(());
    }
    let log = crash::keep_log(&launch.data_dir);
    run(launch).map_err(|causes| match causes {
        Some(causes) => tr!("window-failed", cause = causes),
        None => tr!("window-crashed", path = words::path(&log)),
    })
}

/// With nothing to hand over, a second launch is a second player's.
fn note_for(start: &Start) -> Option<Note> {
    match start {
        Start::Join(text) => Some(Note::Join(text.clone())),
        // The open window may have another working folder.
        Start::Replay(path) => std::path::absolute(path).ok().map(Note::Replay),
        Start::Home | Start::Host | Start::Page(_) => None,
    }
}

/// The error is why no window opened, or `None` if one did and then crashed.
fn run(launch: &Launch) -> Result<(), Option<String>> {
    let has_opened = Cell::new(false);
    let mut causes = Vec::new();
    for &renderer in RENDERERS {
        let options =
            NativeOptions { renderer, viewport: App::viewport(launch), ..NativeOptions::default() };
        let create: eframe::AppCreator<'_> = Box::new(|creation| {
            has_opened.set(true);
            chooser::set_parent(creation);
            Ok(Box::new(UntilShutdown::new(App::new(&creation.egui_ctx, launch.clone()))))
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

/// Drops the app when the system shuts down, which saves and says goodbye as closing the window does.
struct UntilShutdown(Rc<RefCell<Option<App>>>);

impl UntilShutdown {
    fn new(app: App) -> UntilShutdown {
        let app = Rc::new(RefCell::new(Some(app)));
        let held = Rc::downgrade(&app);
        shutdown::on_this_thread(move || {
            if let Some(app) = held.upgrade()
                && let Ok(mut app) = app.try_borrow_mut()
            {
                *app = None;
            }
        });
        UntilShutdown(app)
    }
}

impl eframe::App for UntilShutdown {
    fn logic(&mut self, ctx: &egui::Context, frame: &mut eframe::Frame) {
        match &mut *self.0.borrow_mut() {
            Some(app) => app.logic(ctx, frame),
            None => ctx.send_viewport_cmd(egui::ViewportCommand::Close),
        }
    }

    fn ui(&mut self, ui: &mut egui::Ui, frame: &mut eframe::Frame) {
        if let Some(app) = &mut *self.0.borrow_mut() {
            app.ui(ui, frame);
        }
    }
}
