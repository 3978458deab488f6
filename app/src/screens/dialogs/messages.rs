//! A message, and a question.

use egui::{Label, Ui};

use super::dialog::{Dialog, Flow, cancel_button, main_button};
use crate::screens::action::{Actions, Question};
use crate::screens::state::State;
use crate::{look, tr};

fn width_for(text: &str) -> f32 {
    if text.len() > 400 { 620.0 } else { 460.0 }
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
        width_for(&self.text)
    }

    fn body(&mut self, ui: &mut Ui, _: &State<'_>, _: &mut Actions) {
        ui.add(Label::new(&self.text).selectable(true));
    }
}

impl Dialog for Question {
    fn title(&self) -> String {
        self.title.clone()
    }

    fn width(&self) -> f32 {
        width_for(&self.text)
    }

    fn body(&mut self, ui: &mut Ui, _: &State<'_>, _: &mut Actions) {
        ui.add(Label::new(&self.text).selectable(true));
    }

    fn buttons(&mut self, ui: &mut Ui, _: &State<'_>, actions: &mut Actions) -> Flow {
        let flow = if self.is_grave { self.ask_gravely(ui) } else { self.ask(ui) };
        if flow == Flow::Close {
            actions.append(&mut self.then);
        }
        flow
    }
}

impl Question {
    fn ask(&self, ui: &mut Ui) -> Flow {
        if main_button(ui, self.yes.clone(), true) { Flow::Close } else { cancel_button(ui) }
    }

    fn ask_gravely(&self, ui: &mut Ui) -> Flow {
        if main_button(ui, tr!("cancel"), true) {
            Flow::Cancel
        } else if look::danger_button(ui, &self.yes).clicked() {
            Flow::Close
        } else {
            Flow::Stay
        }
    }
}
