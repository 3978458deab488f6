//! Whether the screen is a phone's. No window on a desktop can be made that small.

use egui::{Context, Id, Vec2};

/// The least that a thumb can be asked to hit, in points.
pub const THUMB: f32 = 44.0;

/// In the system's points, whatever the zoom.
fn screen(ctx: &Context) -> Vec2 {
    ctx.content_rect().size() * ctx.zoom_factor()
}

/// Upright, or on its side.
pub fn is_phone(ctx: &Context) -> bool {
    let screen = screen(ctx);
    screen.y < 480.0 || (screen.x < 700.0 && screen.x < screen.y)
}

/// Whether it is a phone's that is held upright.
pub fn is_narrow(ctx: &Context) -> bool {
    let screen = screen(ctx);
    is_phone(ctx) && screen.x < screen.y.max(500.0)
}

/// A dialog is placed by the size that it had a frame ago, so a turned screen needs further frames.
pub fn repaint_if_turned(ctx: &Context) {
    let id = Id::unique("the screen's size");
    let now = screen(ctx);
    let before = ctx.data(|data| data.get_temp::<Vec2>(id));
    ctx.data_mut(|data| data.insert_temp(id, now));
    if before.is_some_and(|before| before != now) {
        ctx.request_repaint();
    }
}
