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
        if self.is_grave && main_button(ui, tr!("cancel"), true) {
            return Flow::Cancel;
        }
        let agrees = if self.is_grave {
            look::danger_button(ui, &self.yes).clicked()
        } else {
            main_button(ui, self.yes.clone(), true)
        };
        if agrees {
            actions.append(&mut self.then);
            return Flow::Close;
        }
        if self.is_grave { Flow::Stay } else { cancel_button(ui) }
    }
}
