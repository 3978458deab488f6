//! Modal dialogs. Each takes Esc, and Enter where it has a main button.

mod account;
mod help;
mod host;
mod people;
mod photo;
mod records;
mod settings;
mod setup;

use egui::{Context, Id, Modal, ScrollArea, Ui};

pub(super) use account::{AccountDialog, PasswordPrompt, password_problem};
pub(super) use help::{About, LabDialog, RulesDialog};
pub(super) use host::HostDialog;
pub(super) use people::{LeaveDialog, PlayerDialog, Profiles};
pub(super) use photo::PhotoDialog;
pub(super) use records::Records;
pub(super) use settings::SettingsDialog;
pub(super) use setup::{Purpose, SetupDialog};

use super::env::Env;
use super::widgets;
use crate::look::{self, Button, Tone, space};
use crate::tr;

#[derive(Clone, Copy, PartialEq)]
pub(super) enum Flow {
    Stay,
    Close,
}

pub(super) trait Dialog {
    fn title(&self) -> String;

    fn width(&self) -> f32 {
        460.0
    }

    /// Whether it stays when the window is sent elsewhere from outside.
    fn must_be_read(&self) -> bool {
        false
    }

    /// The part that scrolls.
    fn body(&mut self, ui: &mut Ui, env: &mut Env);

    /// Laid out from the right.
    fn buttons(&mut self, ui: &mut Ui, _env: &mut Env) -> Flow {
        closing(look::primary_button(ui, tr!("close")).clicked() || widgets::entered(ui))
    }
}

fn closing(closes: bool) -> Flow {
    if closes { Flow::Close } else { Flow::Stay }
}

/// The main button and Cancel. `act` says whether the dialog is done.
fn main_and_cancel(ui: &mut Ui, main: String, enabled: bool, act: impl FnOnce() -> Flow) -> Flow {
    if ui.add_enabled(enabled, Button::new(Tone::Primary, main)).clicked()
        || (enabled && widgets::entered(ui))
    {
        return act();
    }
    closing(look::secondary_button(ui, tr!("cancel")).clicked())
}

pub(super) fn show_top(ctx: &Context, dialogs: &mut Vec<Box<dyn Dialog>>, env: &mut Env) {
    let Some(dialog) = dialogs.last_mut() else { return };
    let (title, room) = (dialog.title(), ctx.content_rect().size());
    let mut flow = Flow::Stay;
    let modal = Modal::new(Id::unique(("dialog", &title)))
        .frame(egui::Frame::NONE)
        .backdrop_color(egui::Color32::from_black_alpha(150));
    modal.show(ctx, |ui| {
        look::surface(ui).inner_margin(20.0).show(ui, |ui| {
            ui.set_width(dialog.width().min(room.x - 64.0));
            // The body is inset by as much, to leave room for a field's focus ring.
            egui::Frame::NONE
                .inner_margin(egui::Margin::symmetric(space::XS as i8, 0))
                .show(ui, |ui| look::heading(ui, title));
            let height = room.y - 170.0;
            ScrollArea::vertical()
                .max_height(height)
                .min_scrolled_height(height)
                .auto_shrink([false, true])
                .show(ui, |ui| {
                    egui::Frame::NONE.inner_margin(space::XS).show(ui, |ui| dialog.body(ui, env));
                });
            ui.add_space(space::XS);
            flow = widgets::at_right(ui, |ui| dialog.buttons(ui, env));
            if widgets::escaped(ui) {
                flow = Flow::Close;
            }
        });
    });
    if flow == Flow::Close {
        dialogs.pop();
        ctx.request_repaint();
    }
}

pub(super) struct Message {
    pub(super) title: String,
    pub(super) text: String,
}

impl Dialog for Message {
    fn title(&self) -> String {
        self.title.clone()
    }

    fn width(&self) -> f32 {
        if self.text.len() > 400 { 620.0 } else { 460.0 }
    }

    fn must_be_read(&self) -> bool {
        true
    }

    fn body(&mut self, ui: &mut Ui, _: &mut Env) {
        ui.add(egui::Label::new(&self.text).selectable(true));
    }
}

type Act = Box<dyn FnOnce(&mut Env)>;

pub(super) struct Confirm {
    message: Message,
    action: String,
    act: Option<Act>,
}

impl Confirm {
    pub(super) fn new(
        title: String,
        text: String,
        action: String,
        act: impl FnOnce(&mut Env) + 'static,
    ) -> Confirm {
        Confirm { message: Message { title, text }, action, act: Some(Box::new(act)) }
    }
}

impl Dialog for Confirm {
    fn title(&self) -> String {
        self.message.title()
    }

    fn body(&mut self, ui: &mut Ui, env: &mut Env) {
        self.message.body(ui, env);
    }

    fn buttons(&mut self, ui: &mut Ui, env: &mut Env) -> Flow {
        main_and_cancel(ui, self.action.clone(), true, || {
            self.act.take().into_iter().for_each(|act| act(env));
            Flow::Close
        })
    }
}
