//! A replay, on the real table.

mod advice;
mod replay;

use std::path::Path;

use egui::{CentralPanel, Frame, Key, Panel, Rect, Slider, Ui, UiBuilder, Vec2, vec2};
use paiyou_netcode::protocol::ToHost;
use paiyou_rules::holdem::Holdem;
use paiyou_rules::holdem2;
use paiyou_rules::{Card, Game, Record, Seat, Seats};

use super::action::{Action, Actions, WindowAction};
use super::background::{self, Task};
use super::export::Export;
use super::state::State;
use super::{alone, keyboard, shield, widgets};
use crate::look::{self, Button, Tone, space};
use crate::platform::{IN_BROWSER, files};
use crate::profile::{Place, Profile, Settings};
use crate::table::{Annotations, AnyTable, Sitter, Surroundings};
use crate::visit::AfterLogin;
use crate::{replay_file, tr};
use advice::Advising;
use replay::Replay;

const STEP_SECONDS: f64 = 1.1;

pub(crate) struct Viewer {
    replay: Replay,
    table: Box<dyn AnyTable>,
    step: usize,
    /// When the next step is due; `None` while paused.
    next_step_at: Option<f64>,
    wants_advice: bool,
    advising: Advising,
    exporting: Option<Task<Option<Action>>>,
}

impl Viewer {
    /// The error is a sentence for the player.
    pub(crate) fn open(path: &Path, profile: &Profile) -> Result<Viewer, String> {
        let replay = Replay::open(path, profile)?;
        let mut viewer = Viewer {
            table: replay.game.new_table(),
            replay,
            step: 0,
            next_step_at: None,
            wants_advice: false,
            advising: Advising::Unasked,
            exporting: None,
        };
        viewer.jump_to(viewer.replay.outline.first_play);
        Ok(viewer)
    }

    pub(crate) fn game(&self) -> &'static str {
        self.replay.game.id
    }

    fn go_to(&mut self, step: usize) {
        let step = step.min(self.replay.last_step());
        if step != self.step + 1 {
            return self.jump_to(step);
        }
        let frame = &self.replay.playback.frames[step];
        self.table.update(&frame.view, &frame.events, true);
        self.step = step;
        self.advising = Advising::Unasked;
    }

    /// The table is shown every step on the way, so that it knows which cards came last.
    fn jump_to(&mut self, step: usize) {
        self.table.clear();
        for frame in self.replay.playback.frames.iter().take(step + 1) {
            self.table.update(&frame.view, &[], false);
        }
        self.step = step.min(self.replay.last_step());
        self.advising = Advising::Unasked;
    }

    fn is_at_end(&self) -> bool {
        self.step == self.replay.last_step()
    }

    pub(crate) fn show(&mut self, ui: &mut Ui, state: &State<'_>, actions: &mut Actions) {
        actions.extend(Task::finish(&mut self.exporting).flatten());
        if let Some(damage) = self.replay.untold_damage.take() {
            actions.push(Action::tell(tr!("replay-damaged"), damage));
        }
        self.keep_playing(ui);
        let frame = Frame::new().fill(look::theme(ui.ctx()).surface).inner_margin(space::S);
        let mut advised = Vec::new();
        let is_phone = look::is_phone(ui.ctx());
        Panel::bottom("replay").frame(frame).show(ui, |ui| {
            if is_phone {
                return self.show_phone_controls(ui, state, actions);
            }
            ui.horizontal(|ui| self.show_controls(ui, state.keys));
            ui.horizontal(|ui| {
                self.show_seat_menu(ui);
                if !IN_BROWSER {
                    advised = self.show_advice(ui);
                }
            });
        });
        CentralPanel::no_frame().show(ui, |ui| {
            let corner = ui.max_rect().min + vec2(space::S, space::S);
            let tools = UiBuilder::new().max_rect(Rect::from_min_size(corner, vec2(250.0, 34.0)));
            let around = self.surroundings(state.settings());
            self.table
                .annotate(Annotations { open_hands: self.replay.open_hands(self.step), advised });
            self.table.show(ui, &around);
            actions.extend(self.table.take_cues().into_iter().map(Action::Sound));
            if !is_phone {
                ui.new_child(tools).horizontal(|ui| self.show_tools(ui, state, actions));
            }
        });
    }

    /// There is no advice, since the experts do not come with the page.
    fn show_phone_controls(&mut self, ui: &mut Ui, state: &State<'_>, actions: &mut Actions) {
        ui.spacing_mut().item_spacing = Vec2::splat(space::XS);
        ui.horizontal_wrapped(|ui| {
            self.show_tools(ui, state, actions);
            if look::is_narrow(ui.ctx()) {
                self.show_seat_menu(ui);
                ui.end_row();
            }
            self.show_steps(ui, state.keys);
        });
    }

    fn keep_playing(&mut self, ui: &Ui) {
        let time = ui.input(|input| input.time);
        if self.next_step_at.is_some_and(|due| due <= time) {
            self.go_to(self.step + 1);
            let is_move = self.replay.move_at(self.step).is_some();
            let pause = if is_move { STEP_SECONDS } else { STEP_SECONDS / 4.0 };
            self.next_step_at = if self.is_at_end() { None } else { Some(time + pause) };
        }
        if let Some(due) = self.next_step_at {
            ui.ctx().request_repaint_after_secs((due - time) as f32);
        }
    }

    fn surroundings(&self, settings: &Settings) -> Surroundings {
        let replay = &self.replay;
        let seats = replay.transcript.record.seats;
        let outcome = replay.playback.outcome.clone().filter(|_| self.is_at_end());
        let sitter = |seat: Seat| {
            let nickname = replay.name(seat);
            // A record keeps no faces, so the others get the animals that follow the player's own.
            let face = if replay.is_bot(seat) {
                look::bot_face(seat)
            } else if nickname == settings.nickname {
                look::person_face(settings.face)
            } else {
                look::person_face(look::person_face(settings.face) + 1 + seat)
            };
            let score = outcome.as_ref().and_then(|it| it.scores.get(usize::from(seat)));
            let score = score.copied().unwrap_or(0);
            let bot = replay.is_bot(seat).then(|| tr!("table-bot"));
            Some(Sitter { nickname, face, bot, total: score, ..Sitter::default() })
        };
        Surroundings {
            chairs: (0..seats).map(sitter).collect(),
            my_chair: replay.playback.viewer.seat(),
            bottom_chair: Some(replay.seat),
            seat_chairs: (0..seats).collect(),
            waiting: replay.move_at(self.step).map_or(Seats::NONE, |(seat, _)| Seats::only(seat)),
            outcome,
            // With every hand open there is nothing to count.
            card_counter: replay.open_hands(self.step).is_empty(),
            read_only: true,
            ..Surroundings::default()
        }
    }

    fn show_steps(&mut self, ui: &mut Ui, keys: bool) {
        let width = if look::is_phone(ui.ctx()) { look::THUMB } else { 64.0 };
        let pressed = |ui: &mut Ui, enabled: bool, tone, text, key| {
            let button = Button::new(tone, text).small().min_width(width);
            ui.add_enabled(enabled, button).clicked()
                || (enabled && keys && keyboard::pressed(ui, key))
        };
        let last = self.replay.last_step();
        let [earlier, later] = if self.replay.outline.has_tricks {
            [tr!("replay-last-trick"), tr!("replay-next-trick")]
        } else {
            [tr!("replay-last-turn"), tr!("replay-next-turn")]
        };
        if pressed(ui, self.step > 0, Tone::Secondary, earlier, Key::ArrowUp) {
            self.pause_at(self.replay.stop_before(self.step));
        }
        if pressed(ui, self.step > 0, Tone::Secondary, tr!("replay-back"), Key::ArrowLeft) {
            self.pause_at(self.step - 1);
        }
        let name =
            if self.next_step_at.is_some() { tr!("replay-pause") } else { tr!("replay-play") };
        if pressed(ui, true, Tone::Primary, name, Key::Space) {
            self.play_or_pause(ui);
        }
        if pressed(ui, self.step < last, Tone::Secondary, tr!("replay-forward"), Key::ArrowRight) {
            self.pause_at(self.step + 1);
        }
        if pressed(ui, self.step < last, Tone::Secondary, later, Key::ArrowDown) {
            self.pause_at(self.replay.stop_after(self.step));
        }
    }

    fn show_controls(&mut self, ui: &mut Ui, keys: bool) {
        self.show_steps(ui, keys);
        let last = self.replay.last_step();
        let count = look::muted(ui, tr!("replay-step", step = self.step, steps = last));
        ui.spacing_mut().slider_width = (ui.available_width() - space::M).max(60.0);
        let mut step = self.step;
        ui.add(Slider::new(&mut step, 0..=last).show_value(false)).labelled_by(count.id);
        if step != self.step {
            self.pause_at(step);
        }
    }

    fn pause_at(&mut self, step: usize) {
        self.next_step_at = None;
        self.go_to(step);
    }

    fn play_or_pause(&mut self, ui: &Ui) {
        if self.is_at_end() {
            self.jump_to(self.replay.outline.first_play);
        }
        self.next_step_at = match self.next_step_at {
            Some(_) => None,
            None => Some(ui.input(|input| input.time) + 0.2),
        };
        ui.ctx().request_repaint();
    }

    fn show_seat_menu(&mut self, ui: &mut Ui) {
        ui.menu_button(tr!("replay-seat", name = self.replay.name(self.replay.seat)), |ui| {
            for seat in 0..self.replay.transcript.record.seats {
                if ui.button(self.replay.name(seat)).clicked() {
                    self.replay.look_from(seat);
                    self.jump_to(self.step);
                }
            }
        });
    }

    /// Returns the cards of the move that is advised.
    fn show_advice(&mut self, ui: &mut Ui) -> Vec<Card> {
        ui.checkbox(&mut self.wants_advice, tr!("replay-advice"));
        ui.style_mut().wrap_mode = Some(egui::TextWrapMode::Truncate);
        let Some(own_seat) = self.replay.playback.viewer.seat() else {
            look::muted(ui, tr!("replay-unknown-seat"));
            return Vec::new();
        };
        let Some((seat, made)) = self.replay.move_at(self.step).filter(|_| self.wants_advice)
        else {
            return Vec::new();
        };
        if seat != own_seat {
            look::muted(ui, tr!("replay-advice-later", name = self.replay.name(own_seat)));
            return Vec::new();
        }
        let Some(advice) = self.advising.poll(ui.ctx(), &self.replay, self.step, made) else {
            if matches!(self.advising, Advising::Thinking(_)) {
                look::muted(ui, tr!("table-thinking"));
            }
            return Vec::new();
        };
        advice::show(ui, self.replay.game, made, advice);
        advice.cards.clone()
    }

    fn show_tools(&mut self, ui: &mut Ui, state: &State<'_>, actions: &mut Actions) {
        let close = ui.add(Button::new(Tone::Secondary, tr!("close")).small());
        if close.clicked() || (state.keys && keyboard::escaped(ui)) {
            actions.push(Action::Window(WindowAction::CloseReplay));
        }
        let more = ui.add(Button::new(Tone::Secondary, tr!("menu-more")).small());
        egui::Popup::menu(&more).show(|ui| self.show_more(ui, state, actions));
        let name = shield::name(self.replay.shield);
        let button = widgets::pressable(ui, Vec2::splat(ui.spacing().interact_size.y), &name, 6.0);
        shield::paint(
            ui.painter(),
            Rect::from_center_size(button.rect.center(), Vec2::splat(26.0)),
            self.replay.shield,
        );
        let verdict = &self.replay.verdict;
        if button.on_hover_text(verdict).clicked() {
            actions.push(Action::tell(name, format!("{verdict}\n\n{}", tr!("verify-unsigned"))));
        }
    }

    fn show_more(&mut self, ui: &mut Ui, state: &State<'_>, actions: &mut Actions) {
        ui.set_min_width(200.0);
        let replay = &self.replay;
        let is_free = state.visit.is_none() || state.is_alone();
        let can_play = is_free && !IN_BROWSER && !state.settings().nickname.is_empty();
        if ui.add_enabled(can_play, egui::Button::new(tr!("replay-again"))).clicked() {
            play_again(replay, state.settings(), actions);
        }
        let seconds = replay.transcript.ended_at.unwrap_or(0) / 1_000;
        let stem = || format!("{}-{seconds}", replay.game.id);
        if ui.button(tr!("replay-export")).clicked() {
            let path = replay.path.clone();
            let export = Export::new(&stem(), replay_file::EXTENSION, state.data_dir);
            self.exporting =
                Some(background::start(ui.ctx(), move || export.save(files::read(&path))));
        }
        if replay.game.family == Holdem::ID && ui.button(tr!("replay-export-phh")).clicked() {
            let record = &replay.transcript.record;
            let names: Vec<_> = (0..record.seats).map(|seat| replay.name(seat)).collect();
            let Some(text) = holdem2::phh(record, &names) else {
                return actions
                    .push(Action::tell(tr!("replay-export-title"), tr!("replay-no-phh")));
            };
            let export = Export::new(&stem(), "phh", state.data_dir);
            self.exporting =
                Some(background::start(ui.ctx(), || export.save(Ok(text.into_bytes()))));
        }
    }
}

/// The same deal, alone, from the seat that is being looked from.
fn play_again(replay: &Replay, settings: &Settings, actions: &mut Actions) {
    let record = &replay.transcript.record;
    let deal = Record { steps: Vec::new(), scores: None, ..record.clone() };
    let rehearse = ToHost::Rehearse {
        setup: alone::unhurried(settings.setup_for(replay.game), settings),
        record: serde_json::to_string(&deal).unwrap_or_default(),
        seat: replay.seat,
        skill: settings.bot_skill,
    };
    actions.push(Action::host(Place::Alone, AfterLogin::Play(vec![rehearse])));
    actions.push(Action::Window(WindowAction::CloseReplay));
    let has_gaps = record.cards().is_ok_and(|cards| cards.contains(&None));
    let note = if has_gaps { tr!("replay-again-gaps") } else { tr!("replay-again-practice") };
    actions.push(Action::toast(note));
}
