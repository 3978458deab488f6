//! Short messages that pass by themselves.

use std::collections::VecDeque;

use egui::{Align2, Area, Context, Id, Margin, Order};

use super::widgets;
use crate::look;

const SECONDS: f64 = 4.5;
const MOST: usize = 3;

/// Each text, newest first, with the time at which it goes.
#[derive(Default)]
pub(crate) struct Toasts(VecDeque<(String, f64)>);

impl Toasts {
    pub(crate) fn add(&mut self, ctx: &Context, text: String) {
        self.0.retain(|(shown, _)| *shown != text);
        self.0.push_front((text, ctx.input(|input| input.time) + SECONDS));
        self.0.truncate(MOST);
    }

    pub(crate) fn show(&mut self, ctx: &Context) {
        let time = ctx.input(|input| input.time);
        self.0.retain(|(_, until)| *until > time);
        let Some((_, first_gone)) = self.0.back() else { return };
        ctx.request_repaint_after_secs((first_gone - time) as f32);
        let area = Area::new(Id::unique("toasts")).order(Order::Tooltip).interactable(false);
        // Over the menu bar, where it covers no card.
        area.anchor(Align2::CENTER_TOP, [0.0, 1.0]).show(ctx, |ui| {
            ui.set_max_width(widgets::fitting(ctx, 520.0, look::space::M));
            ui.spacing_mut().item_spacing.y = 2.0;
            for (text, _) in &self.0 {
                let toast = look::surface(ui)
                    .stroke((1.5, look::theme(ui.ctx()).accent))
                    .inner_margin(Margin::symmetric(look::space::M as i8, 3));
                widgets::announce(&toast.show(ui, |ui| ui.label(text)).inner);
            }
        });
    }
}
