//! How large the window's contents are.

use egui::Context;

/// The zoom that the player has chosen.
pub fn zoom(ctx: &Context) -> f32 {
    ctx.zoom_factor()
}
