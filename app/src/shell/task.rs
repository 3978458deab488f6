//! Work that would freeze the window.

use std::sync::mpsc::{Receiver, channel};

use crate::i18n;

pub(super) struct Task<T>(Receiver<T>);

impl<T: Send + 'static> Task<T> {
    /// The work speaks the window's language, and wakes the window when it is done.
    pub(super) fn start(ctx: &egui::Context, work: impl FnOnce() -> T + Send + 'static) -> Task<T> {
        let (ctx, language, (done, result)) = (ctx.clone(), i18n::language(), channel());
        std::thread::spawn(move || {
            i18n::set_language(language);
            let _ = done.send(work());
            ctx.request_repaint();
        });
        Task(result)
    }

    /// The result, once; the task is then gone from its slot.
    pub(super) fn finish(slot: &mut Option<Task<T>>) -> Option<T> {
        let result = slot.as_ref()?.0.try_recv().ok()?;
        *slot = None;
        Some(result)
    }
}
