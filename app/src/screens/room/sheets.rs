//! On a phone, what a window has beside the table comes up over it, as a sheet.

use egui::{Align2, Color32, Context, Frame, Id, Modal, ScrollArea, Ui, vec2};

use crate::look::{self, space};
use crate::screens::action::{Action, Actions, DialogKind, Travel};
use crate::screens::menu::{self, Item, Menu};
use crate::screens::{keyboard, widgets};
use crate::tr;

const WIDEST: f32 = 620.0;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(super) enum Sheet {
    Menu,
    Chat,
    Log,
}

/// What a browser can do wherever it is in the room.
pub(in crate::screens) fn guest_items() -> Vec<Item> {
    vec![
        Item::new(tr!("settings"), Action::open(DialogKind::Settings)),
        Item::new(tr!("records"), Action::open(DialogKind::Statistics)),
        Item::new(tr!("home-go"), Action::Travel(Travel::AskToGoHome)),
    ]
}

/// `contents` returns whether the sheet has done its job. Returns whether it stays up.
pub(super) fn show(ctx: &Context, sheet: Sheet, contents: impl FnOnce(&mut Ui) -> bool) -> bool {
    let title = match sheet {
        Sheet::Menu => tr!("phone-menu"),
        Sheet::Chat => tr!("chat"),
        Sheet::Log => tr!("hand-log"),
    };
    let id = Id::unique(("sheet", sheet));
    let area = Modal::default_area(id).anchor(Align2::CENTER_BOTTOM, vec2(0.0, -space::XS));
    let modal = Modal::new(id).area(area).frame(Frame::NONE);
    let screen = ctx.content_rect().height();
    let height = if look::is_narrow(ctx) { screen * 0.72 } else { screen - 2.0 * space::L };
    let shown = modal.backdrop_color(Color32::from_black_alpha(110)).show(ctx, |ui| {
        let inside = look::surface(ui).inner_margin(space::S).show(ui, |ui| {
            ui.set_width(widgets::fitting(ctx, WIDEST, space::XS));
            ui.set_max_height(height);
            if sheet != Sheet::Menu {
                ui.set_height(height);
            }
            let closes = show_title(ui, title);
            contents(ui) || closes || keyboard::escaped(ui)
        });
        inside.inner
    });
    !shown.inner && !shown.backdrop_response.clicked()
}

/// Returns whether Close was pressed.
fn show_title(ui: &mut Ui, title: String) -> bool {
    widgets::at_right(ui, |ui| {
        let closes = look::secondary_button(ui, tr!("close")).clicked();
        ui.with_layout(egui::Layout::left_to_right(egui::Align::Center), |ui| {
            ui.add_space(space::XS);
            look::heading(ui, title);
        });
        closes
    })
}

/// Returns whether an item was pressed.
pub(super) fn show_menu(ui: &mut Ui, menu: Menu, actions: &mut Actions) -> bool {
    let height = ui.ctx().content_rect().height() - 140.0;
    let scrolling = ScrollArea::vertical().max_height(height).min_scrolled_height(height);
    scrolling.show(ui, |ui| menu::show_as_tiles(ui, menu, actions)).inner
}
