//! The pane of chat, in the lobby and at a table.

use std::collections::VecDeque;

use egui::text::LayoutJob;
use egui::{Key, Modifiers, Panel, ScrollArea, TextFormat, Ui};
use paiyou_netcode::protocol::{ChatLine, ToHost};
use paiyou_netcode::{limits, text};

use crate::look::{self, Button, Tone, regular, size, space};
use crate::shell::env::Env;
use crate::shell::widgets;
use crate::tr;

pub(super) const WIDTH_AT_TABLE: f32 = 260.0;
const EMOJI: [&str; 8] = ["😀", "😂", "😭", "😡", "👍", "👏", "🙏", "🎉"];

#[derive(Default)]
pub(super) struct ChatPane {
    typed: String,
    /// Given back if the host refuses it.
    last_sent: String,
    wants_focus: bool,
}

impl ChatPane {
    /// Returns whether the player has just asked to type.
    pub(super) fn take_shortcut(&mut self, ui: &Ui, env: &Env) -> bool {
        let is_asked =
            env.keys && ui.input_mut(|input| input.consume_key(Modifiers::COMMAND, Key::T));
        self.wants_focus |= is_asked;
        is_asked
    }

    pub(super) fn show(
        &mut self,
        ui: &mut Ui,
        env: &mut Env,
        lines: &VecDeque<ChatLine>,
        with_phrases: bool,
    ) {
        if env.visit.as_mut().is_some_and(|visit| std::mem::take(&mut visit.chat_refused))
            && self.typed.is_empty()
        {
            self.typed = std::mem::take(&mut self.last_sent);
        }
        let panel = Panel::bottom("typing").frame(egui::Frame::NONE).show_separator_line(false);
        panel.show(ui, |ui| {
            ui.add_space(space::S);
            if with_phrases {
                show_phrases(ui, env);
            }
            self.show_field(ui, env);
        });
        let (colours, me) = (look::theme(ui.ctx()), env.model().account());
        egui::Frame::new()
            .fill(colours.field)
            .corner_radius(look::radius::CONTROL)
            .inner_margin(space::S)
            .show(ui, |ui| {
                ScrollArea::vertical()
                    .id_salt("lines")
                    .auto_shrink(false)
                    .stick_to_bottom(true)
                    .show(ui, |ui| {
                        ui.spacing_mut().item_spacing.y = space::XS;
                        if lines.is_empty() {
                            look::muted(ui, tr!("chat-empty"));
                        }
                        for line in lines
                            .iter()
                            .filter(|line| !env.profile.settings.muted.contains(&line.account))
                        {
                            let (mut job, format) = (LayoutJob::default(), |colour| {
                                TextFormat::simple(regular(size::BODY), colour)
                            });
                            let speaker = if Some(line.account) == me {
                                colours.good
                            } else {
                                colours.accent
                            };
                            job.append(
                                &tr!("chat-speaker", name = line.nickname.as_str()),
                                0.0,
                                format(speaker),
                            );
                            job.append(&line.text, space::XS, format(colours.text));
                            ui.add(egui::Label::new(job).selectable(true));
                        }
                    });
            });
    }

    fn show_field(&mut self, ui: &mut Ui, env: &Env) {
        widgets::at_right(ui, |ui| {
            let clicked =
                ui.add(Button::new(Tone::Secondary, tr!("chat-send")).min_width(0.0)).clicked();
            let field = ui.add(
                look::text_field(&mut self.typed, tr!("chat-field")).char_limit(limits::CHAT_CHARS),
            );
            let had_enter = field.lost_focus() && ui.input(|input| input.key_pressed(Key::Enter));
            let sends = clicked || (had_enter && widgets::entered(ui));
            // Enter on an empty line hands the keyboard back to the table.
            if std::mem::take(&mut self.wants_focus)
                || (had_enter && !(sends && self.typed.is_empty()))
            {
                field.request_focus();
            }
            let line = text::clean(&self.typed);
            if sends && !line.is_empty() && env.send(ToHost::Chat(line)) {
                self.last_sent = std::mem::take(&mut self.typed);
            }
        });
    }
}

fn show_phrases(ui: &mut Ui, env: &Env) {
    let phrases = tr!("chat-phrases");
    for row in [phrases.lines().collect(), EMOJI.to_vec()] {
        ui.horizontal_wrapped(|ui| {
            ui.spacing_mut().item_spacing = egui::Vec2::splat(3.0);
            (ui.spacing_mut().button_padding.x, ui.spacing_mut().interact_size) =
                (4.0, egui::vec2(24.0, 24.0));
            for phrase in row {
                let size = if EMOJI.contains(&phrase) { size::BODY } else { size::SMALL };
                let button = egui::Button::new(egui::RichText::new(phrase).size(size))
                    .wrap_mode(egui::TextWrapMode::Extend);
                if ui.add(button).clicked() {
                    env.send(ToHost::Chat(phrase.to_owned()));
                }
            }
        });
    }
}
