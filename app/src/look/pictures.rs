//! Paints faces, chips, marks and the icon.

use egui::emath::GuiRounding;
use egui::epaint::RectShape;
use egui::{Color32, IconData, Painter, Pos2, Rect, TextureHandle, Vec2, pos2, vec2};

use super::art::{self, Art};
use super::drawings::small::{CHIPS, Mark};

pub(super) const WHOLE: Rect = Rect::from_min_max(Pos2::ZERO, pos2(1.0, 1.0));

/// A round portrait that fills the square `rect`: the photo if there is one, else that face.
pub fn paint_face(painter: &Painter, rect: Rect, face: u8, photo: Option<&TextureHandle>) {
    let (texture, part) = match photo {
        Some(photo) => (photo.id(), cover(photo, rect.size())),
        None => (art::texture(painter.ctx(), Art::Face(face), rect.size()), WHOLE),
    };
    painter.add(
        RectShape::filled(rect, rect.width() / 2.0, Color32::WHITE).with_texture(texture, part),
    );
}

/// The middle part of `photo` that has the proportions of `size`.
pub(super) fn cover(photo: &TextureHandle, size: Vec2) -> Rect {
    let share = size / photo.resolution_vec2();
    Rect::from_center_size(WHOLE.center(), share / share.max_elem())
}

fn paint_art(painter: &Painter, rect: Rect, art: Art) {
    let scale = painter.pixels_per_point();
    let rect =
        Rect::from_min_size(rect.min.round_to_pixels(scale), rect.size().round_to_pixels(scale));
    painter.image(art::texture(painter.ctx(), art, rect.size()), rect, WHOLE, Color32::WHITE);
}

pub fn paint_mark(painter: &Painter, rect: Rect, mark: Mark) {
    paint_art(painter, rect, Art::Mark(mark));
}

pub fn paint_icon(painter: &Painter, rect: Rect) {
    paint_art(painter, rect, Art::Icon);
}

/// For the title bar and the taskbar.
pub fn icon() -> IconData {
    const SIDE: u32 = 64;
    let picture = Art::Icon.render([SIDE as usize; 2]);
    let rgba = picture.pixels().iter().flat_map(Color32::to_srgba_unmultiplied).collect();
    IconData { rgba, width: SIDE, height: SIDE }
}

/// A stack for `amount`, of five chips at most, whose lowest is centred on `foot`.
pub fn paint_chips(painter: &Painter, foot: Pos2, width: f32, amount: u64) {
    let mut left = amount;
    for height in 0..5u8 {
        let Some(kind) = CHIPS.iter().position(|&(worth, _)| worth <= left) else { return };
        left -= CHIPS[kind].0;
        let centre = foot - vec2(0.0, width * 0.12 * f32::from(height));
        paint_art(
            painter,
            Rect::from_center_size(centre, vec2(width, width * 0.8)),
            Art::Chip(kind),
        );
    }
}
