//! A QR code, painted on whole pixels so that a camera finds its edges sharp.

use egui::emath::GuiRounding;
use egui::{Color32, Mesh, Rect, Role, Sense, Ui, Vec2, WidgetInfo, vec2};
use qrcode::{Color, QrCode};

use crate::{look, tr};

/// The white border that the standard asks for, in modules.
const QUIET_ZONE: usize = 4;

/// Shows nothing for a text that no code can hold.
pub(super) fn show(ui: &mut Ui, side: f32, text: &str) {
    let Ok(code) = QrCode::new(text) else { return };
    let (rect, response) = ui.allocate_exact_size(Vec2::splat(side), Sense::hover());
    response.widget_info(|| WidgetInfo::labeled(Role::Image, true, tr!("phones-code")));
    let scale = ui.pixels_per_point();
    let width = code.width();
    let module = (side * scale / (width + 2 * QUIET_ZONE) as f32).floor() / scale;
    let corner = (rect.center() - Vec2::splat(module * width as f32 / 2.0)).round_to_pixels(scale);
    let mut mesh = Mesh::default();
    for (at, colour) in code.into_colors().into_iter().enumerate() {
        if colour == Color::Dark {
            let offset = vec2((at % width) as f32, (at / width) as f32) * module;
            let square = Rect::from_min_size(corner + offset, Vec2::splat(module));
            mesh.add_colored_rect(square, Color32::BLACK);
        }
    }
    ui.painter().rect_filled(rect, look::radius::CONTROL, Color32::WHITE);
    ui.painter().add(mesh);
}
