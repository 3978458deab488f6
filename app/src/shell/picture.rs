//! Copying part of the window as a picture.

use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering::Relaxed};

use egui::{Context, Rect, Vec2};

#[derive(Default)]
pub(super) struct PictureCopier {
    wanted: Option<Rect>,
    has_copied: Arc<AtomicBool>,
}

impl PictureCopier {
    /// The picture is of the next frame, so that whatever lies over it can be cleared first.
    pub(super) fn ask(&mut self, part: Rect) {
        self.wanted = Some(part);
    }

    /// Call it once in each frame. Returns whether a picture has just reached the clipboard.
    pub(super) fn step(&mut self, ctx: &Context) -> bool {
        if let Some(part) = self.wanted.take() {
            let scale = ctx.pixels_per_point();
            let has_copied = self.has_copied.clone();
            let window = ctx.clone();
            ctx.request_screenshot(move |image| {
                let whole = Vec2::new(image.width() as f32, image.height() as f32);
                let part = (part * scale).intersect(Rect::from_min_size(Default::default(), whole));
                if part.is_positive() {
                    window.copy_image(image.region(&part, None));
                    has_copied.store(true, Relaxed);
                    window.request_repaint();
                }
            });
            ctx.request_repaint();
        }
        self.has_copied.swap(false, Relaxed)
    }
}
