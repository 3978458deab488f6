//! A replay, on the real table.

mod export;
mod replay;

use std::path::Path;

use egui::{CentralPanel, Frame, Key, Panel, Rect, Slider, Ui, UiBuilder, Vec2, vec2};
use paiyou_netcode::protocol::{Skill, ToHost};
use paiyou_rules::holdem::Holdem;
use paiyou_rules::holdem2;
use paiyou_rules::{Game, Record, Seat, Seats};

use super::action::{Action, Actions, WindowAction};
use super::background::{self, Task};
use super::state::State;
use super::{alone, keyboard, shield, widgets};
use crate::look::{self, Button, Tone, space};
use crate::platform::files;
use crate::profile::{Place, Profile, Settings};
use crate::table::{AnyTable, Sitter, Surroundings};
use crate::visit::AfterLogin;
use crate::{replay_file, tr};
use export::Export;
use replay::Replay;

const STEP_SECONDS: f64 = 1.1;

pub(crate) struct Viewer {
    replay: Replay,
    table: Box<dyn AnyTable>,
    step: usize,
    /// When the next step is due; `None` while paused.
    next_step_at: Option<f64>,
    wants_advice: bool,
    advice: Advice,
    exporting: Option<Task<Option<Action>>>,
}

/// What the expert would have done at this step.
enum Advice {
    Unasked,
    Thinking(Task<String>),
    Given(String),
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
            advice: Advice::Unasked,
            exporting: None,
        };
        viewer.go_to(0);
        Ok(viewer)
    }

    pub(crate) fn game(&self) -> &'static str {
        self.replay.game.id
    }

    fn go_to(&mut self, step: usize) {
        let step = step.min(self.replay.last_step());
        let frame = &self.replay.playback.frames[step];
        if step == self.step + 1 {
            self.table.update(&frame.view, &frame.events, true);
        } else {
            self.table.clear();
            self.table.update(&frame.view, &[], false);
        }
        self.step = step;
        self.advice = Advice::Unasked;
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
        Panel::bottom("replay").frame(frame).show(ui, |ui| {
            ui.horizontal(|ui| self.show_controls(ui, state.keys));
            ui.horizontal(|ui| {
                self.show_seat_menu(ui);
                self.show_advice(ui);
            });
        });
        CentralPanel::no_frame().show(ui, |ui| {
            let corner = ui.max_rect().min + vec2(space::S, space::S);
            let tools = UiBuilder::new().max_rect(Rect::from_min_size(corner, vec2(250.0, 34.0)));
            let around = self.surroundings(state.settings());
            self.table.show(ui, &around);
            actions.extend(self.table.take_cues().into_iter().map(Action::Sound));
            ui.new_child(tools).horizontal(|ui| self.show_tools(ui, state, actions));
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
            let face =
                if nickname == settings.nickname { settings.face } else { look::bot_face(seat) };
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
            card_counter: true,
            read_only: true,
            ..Surroundings::default()
        }
    }

    fn show_controls(&mut self, ui: &mut Ui, keys: bool) {
        let pressed = |ui: &mut Ui, enabled: bool, tone, text, key| {
            let button = Button::new(tone, text).small().min_width(64.0);
            ui.add_enabled(enabled, button).clicked()
                || (enabled && keys && keyboard::pressed(ui, key))
        };
        let last = self.replay.last_step();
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
            self.go_to(0);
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
                    self.go_to(self.step);
                }
            }
        });
    }

    fn show_advice(&mut self, ui: &mut Ui) {
        ui.checkbox(&mut self.wants_advice, tr!("replay-advice"));
        ui.style_mut().wrap_mode = Some(egui::TextWrapMode::Truncate);
        let Some(own_seat) = self.replay.playback.viewer.seat() else {
            look::muted(ui, tr!("replay-unknown-seat"));
            return;
        };
        let Some((seat, played)) = self.replay.move_at(self.step) else { return };
        if !self.wants_advice || seat != own_seat {
            return;
        }
        match &self.advice {
            Advice::Unasked => self.advice = Advice::Thinking(self.ask_expert(ui)),
            Advice::Thinking(task) => {
                if let Some(advised) = task.poll() {
                    self.advice = Advice::Given(advised);
                    ui.ctx().request_repaint();
                }
            }
            Advice::Given(advised) => {
                let played = self.replay.game.describe_move(played);
                ui.label(tr!("replay-advised", played = played, advised = advised.as_str()));
            }
        }
    }

    fn ask_expert(&self, ui: &Ui) -> Task<String> {
        let engine = self.replay.engine.clone();
        let game = self.replay.game;
        let view = self.replay.playback.frames[self.step].view.clone();
        background::start(ui.ctx(), move || match engine.advise(&view, Skill::Expert, 0) {
            Some(advised) => game.describe_move(&advised),
            None => tr!("replay-wait"),
        })
    }

    fn show_tools(&mut self, ui: &mut Ui, state: &State<'_>, actions: &mut Actions) {
        let close = ui.add(Button::new(Tone::Secondary, tr!("close")).small());
        if close.clicked() || (state.keys && keyboard::escaped(ui)) {
            actions.push(Action::Window(WindowAction::CloseReplay));
        }
        let more = ui.add(Button::new(Tone::Secondary, tr!("menu-more")).small());
        egui::Popup::menu(&more).show(|ui| self.show_more(ui, state, actions));
        let name = shield::name(self.replay.shield);
        let button = widgets::pressable(ui, Vec2::splat(28.0), &name, 6.0);
        shield::paint(ui.painter(), button.rect.shrink(1.0), self.replay.shield);
        let verdict = &self.replay.verdict;
        if button.on_hover_text(verdict).clicked() {
            actions.push(Action::tell(name, format!("{verdict}\n\n{}", tr!("verify-unsigned"))));
        }
    }

    fn show_more(&mut self, ui: &mut Ui, state: &State<'_>, actions: &mut Actions) {
        ui.set_min_width(200.0);
        let replay = &self.replay;
        let is_free = state.visit.is_none() || state.is_alone();
        let can_play = is_free && !state.settings().nickname.is_empty();
        if ui.add_enabled(can_play, egui::Button::new(tr!("replay-again"))).clicked() {
            play_again(replay, state.settings(), actions);
        }
        if ui.button(tr!("replay-export")).clicked() {
            let path = replay.path.clone();
            let export = Export::new(replay, replay_file::EXTENSION, state.data_dir);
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
            let export = Export::new(replay, "phh", state.data_dir);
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
