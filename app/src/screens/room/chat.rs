//! The pane of chat, in the lobby and at a table.

use std::collections::VecDeque;

use egui::text::LayoutJob;
use egui::{Frame, Key, Label, Modifiers, Panel, RichText, ScrollArea, TextFormat, Ui, Vec2};
use paiyou_netcode::client::Model;
use paiyou_netcode::protocol::{ChatLine, ToHost};
use paiyou_netcode::{limits, text};

use crate::look::{self, Button, Tone, size, space};
use crate::screens::action::{Action, Actions};
use crate::screens::state::State;
use crate::screens::{keyboard, widgets};
use crate::tr;

pub(super) const WIDTH_AT_TABLE: f32 = 260.0;
const EMOJI: [&str; 8] = ["😀", "😂", "😭", "😡", "👍", "👏", "🙏", "🎉"];

#[derive(Default)]
pub(super) struct ChatPane {
    typed: String,
    last_sent: String,
    wants_focus: bool,
}

impl ChatPane {
    /// Returns whether the player has just asked to type.
    pub(super) fn take_shortcut(&mut self, ui: &Ui, keys: bool) -> bool {
        let is_asked = keys && ui.input_mut(|input| input.consume_key(Modifiers::COMMAND, Key::T));
        self.wants_focus |= is_asked;
        is_asked
    }

    /// Puts a line that the host refused back into the field.
    pub(super) fn take_back(&mut self) {
        if self.typed.is_empty() {
            self.typed = std::mem::take(&mut self.last_sent);
        }
    }

    pub(super) fn show(
        &mut self,
        ui: &mut Ui,
        state: &State<'_>,
        lines: &VecDeque<ChatLine>,
        with_phrases: bool,
        actions: &mut Actions,
    ) {
        Panel::bottom("typing").frame(Frame::NONE).show_separator_line(false).show(ui, |ui| {
            ui.add_space(space::S);
            if with_phrases {
                show_phrases(ui, tr!("chat-phrases").lines(), size::SMALL, actions);
                show_phrases(ui, EMOJI.into_iter(), size::BODY, actions);
            }
            widgets::at_right(ui, |ui| self.show_field(ui, state, actions));
        });
        show_log(ui, state, lines);
    }

    /// Quick phrases come first, and the field is high, clear of a keyboard. Returns whether
    /// something was said, which then shows on the table.
    pub(super) fn show_as_sheet(
        &mut self,
        ui: &mut Ui,
        state: &State<'_>,
        lines: &VecDeque<ChatLine>,
        with_phrases: bool,
        actions: &mut Actions,
    ) -> bool {
        let before = actions.len();
        if with_phrases {
            show_phrases(ui, tr!("chat-phrases").lines().chain(EMOJI), size::PHONE, actions);
        }
        widgets::at_right(ui, |ui| self.show_field(ui, state, actions));
        show_log(ui, state, lines);
        actions.len() > before
    }

    fn show_field(&mut self, ui: &mut Ui, state: &State<'_>, actions: &mut Actions) {
        let clicked =
            ui.add(Button::new(Tone::Secondary, tr!("chat-send")).min_width(0.0)).clicked();
        let field = look::text_field(&mut self.typed, tr!("chat-field"));
        let field = ui.add(field.char_limit(limits::CHAT_CHARS));
        let had_enter = field.lost_focus() && ui.input(|input| input.key_pressed(Key::Enter));
        let sends = clicked || look::is_submitted(ui.ctx()) || (had_enter && keyboard::entered(ui));
        // Enter on an empty line hands the keyboard back to the table.
        let is_done_typing = sends && self.typed.is_empty();
        if self.wants_focus || (had_enter && !is_done_typing) {
            self.wants_focus = false;
            field.request_focus();
        }
        let line = text::clean(&self.typed);
        if sends && !line.is_empty() && state.is_in() {
            actions.push(Action::send(ToHost::Chat(line)));
            self.last_sent = std::mem::take(&mut self.typed);
        }
    }
}

fn show_log(ui: &mut Ui, state: &State<'_>, lines: &VecDeque<ChatLine>) {
    let frame = Frame::new()
        .fill(look::theme(ui.ctx()).field)
        .corner_radius(look::radius::CONTROL)
        .inner_margin(space::S);
    let log = ScrollArea::vertical().id_salt("lines").auto_shrink(false).stick_to_bottom(true);
    frame.show(ui, |ui| log.show(ui, |ui| show_lines(ui, state, lines)));
}

fn show_lines(ui: &mut Ui, state: &State<'_>, lines: &VecDeque<ChatLine>) {
    let colours = look::theme(ui.ctx());
    let me = state.model().and_then(Model::account);
    let font = egui::TextStyle::Body.resolve(ui.style());
    let format = |colour| TextFormat::simple(font.clone(), colour);
    ui.spacing_mut().item_spacing.y = space::XS;
    if lines.is_empty() {
        look::muted(ui, tr!("chat-empty"));
    }
    for line in lines.iter().filter(|line| !state.settings().muted.contains(&line.account)) {
        let speaker = if Some(line.account) == me { colours.good } else { colours.accent };
        let mut job = LayoutJob::default();
        job.append(&tr!("chat-speaker", name = line.nickname.as_str()), 0.0, format(speaker));
        job.append(&line.text, space::XS, format(colours.text));
        ui.add(Label::new(job).selectable(!look::is_phone(ui.ctx())));
    }
}

fn show_phrases<'a>(
    ui: &mut Ui,
    phrases: impl Iterator<Item = &'a str>,
    size: f32,
    actions: &mut Actions,
) {
    let side = if look::is_phone(ui.ctx()) { look::THUMB } else { 24.0 };
    ui.horizontal_wrapped(|ui| {
        let spacing = ui.spacing_mut();
        spacing.item_spacing = Vec2::splat(3.0);
        spacing.button_padding.x = side / 6.0;
        spacing.interact_size = Vec2::splat(side);
        for phrase in phrases {
            let button =
                egui::Button::new(RichText::new(phrase).size(size)).min_size(Vec2::splat(side));
            if ui.add(button.wrap_mode(egui::TextWrapMode::Extend)).clicked() {
                actions.push(Action::send(ToHost::Chat(phrase.to_owned())));
            }
        }
    });
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::look::regular;

    #[test]
    fn emoji_are_in_colour_and_suits_take_the_colour_of_their_text() {
        let ctx = egui::Context::default();
        ctx.set_fonts(look::font_definitions());
        let mut output = ctx.run_ui(Default::default(), |ui| {
            let emoji = EMOJI.concat() + "💣🌹❤🧧";
            let text = format!("好牌♠♥✓1#{emoji}");
            let galley =
                ui.painter().layout_no_wrap(text, regular(size::BODY), egui::Color32::WHITE);
            let glyphs = galley.rows.iter().flat_map(|row| &row.glyphs);
            let coloured: String = glyphs.filter(|it| it.is_color).map(|it| it.chr).collect();
            assert_eq!(coloured, emoji);
        });
        output.textures_delta.clear();
    }
}
