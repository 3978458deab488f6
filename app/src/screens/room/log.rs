//! The log of the hand, beside the table.

use egui::{Frame, RichText, ScrollArea, Ui};

use crate::look::{self, bold, size, space};
use crate::table::LogLine;
use crate::tr;

pub(super) fn show(ui: &mut Ui, lines: &[LogLine]) {
    let colours = look::theme(ui.ctx());
    let frame = Frame::new().fill(colours.field).corner_radius(look::radius::CONTROL);
    let log = ScrollArea::vertical().id_salt("hand log").auto_shrink(false).stick_to_bottom(true);
    frame.inner_margin(space::S).show(ui, |ui| {
        log.show(ui, |ui| {
            ui.spacing_mut().item_spacing.y = 1.0;
            if lines.is_empty() {
                look::muted(ui, tr!("hand-log"));
            }
            for line in lines {
                let text = RichText::new(&line.text).size(size::SMALL + 1.0);
                ui.label(if line.is_heading {
                    text.font(bold(size::SMALL + 1.0)).color(colours.accent)
                } else {
                    text
                });
            }
        });
    });
}
