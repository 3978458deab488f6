//! What every dialog has: a title, a body that scrolls, and a row of buttons.

use egui::{Color32, Context, Frame, Id, Margin, Modal, ScrollArea, Ui};

use crate::look::{self, Button, Tone, space};
use crate::screens::action::Actions;
use crate::screens::state::State;
use crate::screens::{keyboard, widgets};
use crate::tr;

#[derive(Clone, Copy, PartialEq)]
pub(super) enum Flow {
    Stay,
    /// It has done its job.
    Close,
    Cancel,
}

pub(super) trait Dialog {
    fn title(&self) -> String;

    fn width(&self) -> f32 {
        460.0
    }

    fn body(&mut self, ui: &mut Ui, state: &State<'_>, actions: &mut Actions);

    /// Laid out from the right.
    fn buttons(&mut self, ui: &mut Ui, _state: &State<'_>, _actions: &mut Actions) -> Flow {
        if main_button(ui, tr!("close"), true) { Flow::Close } else { Flow::Stay }
    }
}

/// Returns whether it was pressed, or Enter was.
pub(super) fn main_button(ui: &mut Ui, name: String, enabled: bool) -> bool {
    let button = ui.add_enabled(enabled, Button::new(Tone::Primary, name));
    button.clicked() || (enabled && keyboard::entered(ui))
}

pub(super) fn cancel_button(ui: &mut Ui) -> Flow {
    if look::secondary_button(ui, tr!("cancel")).clicked() { Flow::Cancel } else { Flow::Stay }
}

pub(super) fn show(
    ctx: &Context,
    dialog: &mut dyn Dialog,
    state: &State<'_>,
    actions: &mut Actions,
) -> Flow {
    let title = dialog.title();
    let room = ctx.content_rect().size();
    let modal = Modal::new(Id::unique(("dialog", &title)))
        .frame(Frame::NONE)
        .backdrop_color(Color32::from_black_alpha(150));
    let is_phone = look::is_phone(ctx);
    let margin = if is_phone { space::S } else { 20.0 };
    let buttons_id = Id::unique("dialog's buttons");
    let buttons_height = ctx.data(|data| data.get_temp(buttons_id)).unwrap_or(look::THUMB);
    let contents = |ui: &mut Ui| {
        ui.set_width(widgets::fitting(ctx, dialog.width(), margin));
        // The body is inset by as much, to leave room for a field's focus ring.
        let inset = Frame::NONE.inner_margin(Margin::symmetric(space::XS as i8, 0));
        inset.show(ui, |ui| look::heading(ui, title));
        let height = room.y - if is_phone { 80.0 + buttons_height } else { 170.0 };
        let scrolling =
            ScrollArea::new([is_phone, true]).max_height(height).min_scrolled_height(height);
        scrolling.auto_shrink([false, true]).show(ui, |ui| {
            Frame::NONE.inner_margin(space::XS).show(ui, |ui| dialog.body(ui, state, actions));
        });
        ui.add_space(space::XS);
        let row = ui.scope(|ui| widgets::buttons(ui, |ui| dialog.buttons(ui, state, actions)));
        ctx.data_mut(|data| data.insert_temp(buttons_id, row.response.rect.height()));
        let flow = row.inner;
        if keyboard::escaped(ui) && flow == Flow::Stay { Flow::Cancel } else { flow }
    };
    modal.show(ctx, |ui| look::surface(ui).inner_margin(margin).show(ui, contents).inner).inner
}
