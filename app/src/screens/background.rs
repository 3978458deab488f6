//! Work that a screen starts, and would freeze the window.

use egui::Context;

use crate::i18n;
pub(crate) use crate::platform::tasks::Task;

/// The work speaks the window's language, and wakes the window when it is done.
pub(crate) fn start<T: Send + 'static>(
    ctx: &Context,
    work: impl FnOnce() -> T + Send + 'static,
) -> Task<T> {
    let language = i18n::language();
    let in_language = move || {
        i18n::set_language(language);
        work()
    };
    Task::start(in_language, waker(ctx))
}

pub(crate) fn waker(ctx: &Context) -> impl Fn() + Send + use<> {
    let ctx = ctx.clone();
    move || ctx.request_repaint()
}
