//! How large the window's contents are: the player's zoom, and more in a large window.

use egui::{Context, Id, Vec2, vec2};

use super::phone::is_phone;

/// Pages are drawn for a window of about this size, and grow with one that is larger.
const USUAL: Vec2 = vec2(1280.0, 720.0);
/// Growing never leaves a page less room than this.
const LEAST: Vec2 = vec2(960.0, 600.0);
/// Each new scale draws every glyph and card again, so there are few of them.
const STEPS_PER_UNIT: f32 = 8.0;

fn id() -> Id {
    Id::unique("zoom")
}

/// The zoom that the player has chosen.
pub fn zoom(ctx: &Context) -> f32 {
    ctx.data(|data| data.get_temp(id())).unwrap_or_else(|| ctx.zoom_factor())
}

/// Call it in every frame.
pub fn set_zoom(ctx: &Context, chosen: f32) {
    ctx.data_mut(|data| data.insert_temp(id(), chosen));
    let window = ctx.content_rect().size() * ctx.zoom_factor();
    let factor = if is_phone(ctx) {
        // Its pages have no room to spare.
        1.0
    } else if ctx.cumulative_pass_nr() == 0 {
        // Until it has drawn, egui makes up a size for the window, and a huge one.
        chosen
    } else {
        chosen * growth(window, chosen)
    };
    if ctx.zoom_factor() != factor {
        ctx.set_zoom_factor(factor);
    }
}

fn growth(window: Vec2, chosen: f32) -> f32 {
    // Or rounding could put the same window on either side of a step.
    let window = window.round() + Vec2::splat(0.5);
    let exact = (window / USUAL).min(window / (LEAST * chosen)).min_elem();
    ((exact * STEPS_PER_UNIT).floor() / STEPS_PER_UNIT).max(1.0)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn pages_grow_with_a_large_window_and_keep_their_room() {
        assert_eq!(growth(vec2(1024.0, 640.0), 1.0), 1.0);
        assert_eq!(growth(vec2(1366.0, 768.0), 1.5), 1.0);
        assert_eq!(growth(vec2(1920.0, 1080.0), 1.0), 1.5);
        assert_eq!(growth(vec2(1920.0, 1080.0), 1.5), 1.125);
    }

    #[test]
    fn the_first_frame_has_the_chosen_zoom() {
        let ctx = Context::default();
        set_zoom(&ctx, 1.25);
        let screen = egui::Rect::from_min_size(egui::Pos2::ZERO, vec2(1180.0, 700.0));
        let input = egui::RawInput { screen_rect: Some(screen), ..Default::default() };
        ctx.run_ui(input, |_| {}).drop_without_applying_deltas();
        assert_eq!(ctx.zoom_factor(), 1.25);
    }
}
