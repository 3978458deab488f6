//! A replay, on the real table.

use std::path::{Path, PathBuf};

use egui::{CentralPanel, Frame, Key, Modifiers, Panel, Rect, Slider, Ui, UiBuilder, vec2};
use paiyou_netcode::fair::{Fault, Transcript};
use paiyou_netcode::protocol::{Skill, ToHost};
use paiyou_netcode::{Engine, Playback, store};
use paiyou_rules::{Action, Record, Seat, Seats};

use super::env::{Env, Request};
use super::frame::{self, Item};
use super::room::bot_face;
use super::task::Task;
use super::visit::Errand;
use super::widgets;
use crate::catalog::catalog;
use crate::games::{self, GameEntry};
use crate::look::{self, Button, Tone, space};
use crate::platform::chooser::{self, Chooser, NoChooser};
use crate::profile::{Place, Shield};
use crate::table::{AnyTable, Sitter, Surroundings};
use crate::{replay_file, tr, words};

const STEP_SECONDS: f64 = 1.1;

/// How an export went, with the sentence that says so.
enum Exported {
    AsAsked(String),
    Otherwise(String),
}

pub(super) struct Viewer {
    path: PathBuf,
    transcript: Transcript,
    game: &'static GameEntry,
    engine: Engine,
    /// The shield, and the sentence that explains it.
    verdict: (Shield, String),
    /// Why the replay stops short.
    damage: Option<String>,
    seat: Seat,
    playback: Playback,
    table: Box<dyn AnyTable>,
    at: usize,
    /// When the next step is due; `None` while paused.
    next_step: Option<f64>,
    wants_advice: bool,
    advice: Option<String>,
    advising: Option<Task<String>>,
    exporting: Option<Task<Option<Exported>>>,
}

impl Viewer {
    pub(super) fn open(path: &Path) -> Result<Viewer, String> {
        let replay_file::ReplayFile { transcript, damage } = replay_file::read(path)?;
        let unknown =
            || words::fault(&Fault::UnknownGame(words::game_name(&transcript.record.game)));
        let game = games::find(&transcript.record.game).ok_or_else(unknown)?;
        let (engine, seat) =
            (catalog().find(game.id).ok_or_else(unknown)?.clone(), transcript.seat.unwrap_or(0));
        let playback = engine
            .play_back(&transcript.record, Some(seat).into())
            .map_err(|fault| words::fault(&fault.into()))?;
        let verdict = match (transcript.check(&catalog()), &damage) {
            (_, Some(damage)) => (Shield::Unproved, damage.clone()),
            (Err(fault), _) => (Shield::Failed, words::fault(&fault)),
            (Ok(checked), _) if !checked.has_proof => (Shield::Unproved, tr!("verify-no-proof")),
            (Ok(checked), _) => match checked.doubt {
                Some(doubt) => (Shield::Unproved, words::doubt(&doubt, &transcript.names)),
                None => (Shield::Proved, tr!("verify-proved")),
            },
        };
        let damage =
            damage.or_else(|| playback.fault.clone().map(|fault| words::fault(&fault.into())));
        let damage = damage
            .map(|cause| tr!("replay-partial", cause = cause, steps = playback.frames.len() - 1));
        let mut viewer = Viewer {
            path: path.to_owned(),
            transcript,
            game,
            engine,
            verdict,
            damage,
            seat,
            playback,
            table: game.new_table(),
            at: 0,
            next_step: None,
            wants_advice: false,
            advice: None,
            advising: None,
            exporting: None,
        };
        viewer.go_to(0);
        Ok(viewer)
    }

    pub(super) fn game(&self) -> &'static str {
        self.game.id
    }

    fn last(&self) -> usize {
        self.playback.frames.len() - 1
    }

    fn go_to(&mut self, at: usize) {
        let at = at.min(self.last());
        let (frame, is_next) = (&self.playback.frames[at], at == self.at + 1);
        if !is_next {
            self.table.clear();
        }
        self.table.update(&frame.view, if is_next { &frame.events } else { &[] }, is_next);
        (self.at, self.advice, self.advising) = (at, None, None);
    }

    fn look_from(&mut self, seat: Seat) {
        if let Ok(playback) = self.engine.play_back(&self.transcript.record, Some(seat).into()) {
            (self.seat, self.playback) = (seat, playback);
            self.go_to(self.at);
        }
    }

    fn name(&self, seat: Seat) -> String {
        match self.transcript.names.get(usize::from(seat)) {
            Some(Some(name)) => name.clone(),
            Some(None) => words::bot_name(bot_face(seat)),
            None => words::seat_name(seat),
        }
    }

    fn next_move(&self) -> Option<(Seat, &str)> {
        match self.transcript.record.steps.get(self.at).filter(|_| self.at < self.last())? {
            Action::Move { seat, text } => Some((*seat, text)),
            Action::Advance => None,
        }
    }

    pub(super) fn show(&mut self, ui: &mut Ui, env: &mut Env) {
        match Task::finish(&mut self.exporting).flatten() {
            Some(Exported::AsAsked(sentence)) => env.toast(sentence),
            Some(Exported::Otherwise(sentence)) => env.tell(tr!("replay-export-title"), sentence),
            None => {}
        }
        self.damage.take().into_iter().for_each(|damage| env.tell(tr!("replay-damaged"), damage));
        self.keep_playing(env);
        let frame = Frame::new().fill(look::theme(ui.ctx()).surface).inner_margin(space::S);
        Panel::bottom("replay").frame(frame).show(ui, |ui| {
            ui.horizontal(|ui| self.show_controls(ui, env));
            ui.horizontal(|ui| self.show_advice(ui));
        });
        CentralPanel::no_frame().show(ui, |ui| {
            let corner = Rect::from_min_size(
                ui.max_rect().min + vec2(space::S, space::S),
                vec2(250.0, 34.0),
            );
            let around = self.surroundings(env);
            self.table.show(ui, &around);
            self.table.take_cues().into_iter().for_each(|cue| env.speaker.play(cue));
            ui.new_child(UiBuilder::new().max_rect(corner))
                .horizontal(|ui| self.show_tools(ui, env));
        });
    }

    fn keep_playing(&mut self, env: &Env) {
        let time = env.time();
        if self.next_step.is_some_and(|due| due <= time) {
            self.go_to(self.at + 1);
            let pause = if self.next_move().is_some() { STEP_SECONDS } else { STEP_SECONDS / 4.0 };
            self.next_step = (self.at < self.last()).then_some(time + pause);
        }
        self.next_step.inspect(|due| env.ctx.request_repaint_after_secs((due - time) as f32));
    }

    fn surroundings(&self, env: &Env) -> Surroundings {
        let (seats, is_over) = (self.transcript.record.seats, self.at == self.last());
        let outcome = self.playback.outcome.clone().filter(|_| is_over);
        let sitter = |seat: Seat| {
            let (nickname, settings) = (self.name(seat), &env.profile.settings);
            let face = if nickname == settings.nickname { settings.face } else { bot_face(seat) };
            let score = outcome
                .as_ref()
                .and_then(|it| it.scores.get(usize::from(seat)).copied())
                .unwrap_or(0);
            let is_bot = self.transcript.names.get(usize::from(seat)) == Some(&None);
            let bot = is_bot.then(|| tr!("table-bot"));
            Some(Sitter { nickname, face, bot, score, evening: score, ..Sitter::default() })
        };
        Surroundings {
            chairs: (0..seats).map(sitter).collect(),
            my_chair: self.playback.viewer.seat(),
            bottom_chair: Some(self.seat),
            seat_chairs: (0..seats).collect(),
            waiting: self.next_move().map_or(Seats::NONE, |(seat, _)| Seats::only(seat)),
            outcome,
            card_counter: true,
            read_only: true,
            ..Surroundings::default()
        }
    }

    fn show_controls(&mut self, ui: &mut Ui, env: &Env) {
        let pressed = |ui: &mut Ui, enabled: bool, tone, text, key| {
            let clicked =
                ui.add_enabled(enabled, Button::new(tone, text).small().min_width(64.0)).clicked();
            let is_free = env.keys && ui.memory(|memory| memory.focused()).is_none();
            clicked
                || (enabled
                    && is_free
                    && ui.input_mut(|input| input.consume_key(Modifiers::NONE, key)))
        };
        let mut at = self.at;
        at -= usize::from(pressed(ui, at > 0, Tone::Secondary, tr!("replay-back"), Key::ArrowLeft));
        let toggle =
            if self.next_step.is_some() { tr!("replay-pause") } else { tr!("replay-play") };
        if pressed(ui, true, Tone::Primary, toggle, Key::Space) {
            if self.at == self.last() {
                self.go_to(0);
                at = 0;
            }
            self.next_step = self.next_step.is_none().then(|| env.time() + 0.2);
            ui.ctx().request_repaint();
        }
        at += usize::from(pressed(
            ui,
            at < self.last(),
            Tone::Secondary,
            tr!("replay-forward"),
            Key::ArrowRight,
        ));
        let count = look::muted(ui, tr!("replay-step", step = self.at, steps = self.last()));
        ui.spacing_mut().slider_width = (ui.available_width() - space::M).max(60.0);
        ui.add(Slider::new(&mut at, 0..=self.last()).show_value(false)).labelled_by(count.id);
        if at != self.at {
            self.next_step = None;
            self.go_to(at);
        }
    }

    fn show_advice(&mut self, ui: &mut Ui) {
        ui.menu_button(tr!("replay-seat", name = self.name(self.seat)), |ui| {
            let chosen: Vec<_> = (0..self.transcript.record.seats)
                .filter(|&seat| ui.button(self.name(seat)).clicked())
                .collect();
            chosen.into_iter().for_each(|seat| self.look_from(seat));
        });
        ui.checkbox(&mut self.wants_advice, tr!("replay-advice"));
        ui.style_mut().wrap_mode = Some(egui::TextWrapMode::Truncate);
        if self.playback.viewer.seat().is_none() {
            look::muted(ui, tr!("replay-unknown-seat"));
        }
        let is_mine = |(seat, _): &(Seat, &str)| {
            self.wants_advice && Some(*seat) == self.playback.viewer.seat()
        };
        let Some(played) =
            self.next_move().filter(is_mine).map(|(_, text)| self.game.describe_move(text))
        else {
            return;
        };
        self.advice = self.advice.take().or(Task::finish(&mut self.advising));
        if let Some(advice) = &self.advice {
            ui.label(tr!("replay-advised", played = played, advised = advice.as_str()));
        } else if self.advising.is_none() {
            let (engine, game, view) =
                (self.engine.clone(), self.game, self.playback.frames[self.at].view.clone());
            let advise = move || {
                engine
                    .advise(&view, Skill::Expert, 0)
                    .map_or_else(|| tr!("replay-wait"), |it| game.describe_move(&it))
            };
            self.advising = Some(Task::start(ui.ctx(), advise));
        }
    }

    fn show_tools(&mut self, ui: &mut Ui, env: &mut Env) {
        if ui.add(Button::new(Tone::Secondary, tr!("close")).small()).clicked()
            || (env.keys && widgets::escaped(ui))
        {
            env.ask(Request::CloseReplay);
        }
        let more = ui.add(Button::new(Tone::Secondary, tr!("menu-more")).small());
        egui::Popup::menu(&more).show(|ui| {
            let (game, record, seat) = (self.game, self.transcript.record.clone(), self.seat);
            let can_play = env.place().is_none_or(|place| place == Place::Alone)
                && !env.profile.settings.nickname.is_empty();
            frame::show_items(
                ui,
                vec![vec![
                    Item::new(tr!("replay-again"), move |env| rehearse(env, game, &record, seat))
                        .when(can_play),
                ]],
                env,
            );
            if ui.button(tr!("replay-export")).clicked() {
                let path = self.path.clone();
                self.export(env, replay_file::EXTENSION, move || std::fs::read(path));
            }
            let names: Vec<_> =
                (0..self.transcript.record.seats).map(|seat| self.name(seat)).collect();
            if let Some(text) = paiyou_rules::holdem::phh(&self.transcript.record, &names)
                && ui.button(tr!("replay-export-phh")).clicked()
            {
                self.export(env, "phh", move || Ok(text.into_bytes()));
            }
        });
        let (shield, name) = (self.verdict.0, widgets::shield_name(self.verdict.0));
        let button = widgets::pressable(ui, egui::Vec2::splat(28.0), &name, 6.0);
        widgets::paint_shield(ui.painter(), button.rect.shrink(1.0), shield);
        if button.on_hover_text(&self.verdict.1).clicked() {
            env.tell(name, format!("{}\n\n{}", self.verdict.1, tr!("verify-unsigned")));
        }
    }

    fn export(
        &mut self,
        env: &Env,
        extension: &'static str,
        contents: impl FnOnce() -> std::io::Result<Vec<u8>> + Send + 'static,
    ) {
        let name = format!(
            "{}-{}.{extension}",
            self.game.id,
            self.transcript.ended_at.unwrap_or(0) / 1_000
        );
        let chooser = Chooser::new().only(extension, &[extension]);
        let folder = env.launch.data_dir.join("exports");
        self.exporting = Some(Task::start(&env.ctx, move || {
            let (path, was_chosen) = match chooser.save(&name) {
                Ok(chosen) => (chosen?, true),
                Err(NoChooser) => (chooser::free_path(&folder, &name), false),
            };
            let saved = contents().map_err(|error| words::io_cause(&error)).and_then(|bytes| {
                store::save_bytes(&path, &bytes).map_err(|error| words::store_error(&error))
            });
            let path = words::path(&path);
            Some(match saved {
                Ok(()) if was_chosen => Exported::AsAsked(tr!("replay-exported", path = path)),
                Ok(()) => Exported::Otherwise(tr!("chooser-none-export", path = path)),
                Err(sentence) => Exported::Otherwise(sentence),
            })
        }));
    }
}

fn rehearse(env: &mut Env, game: &GameEntry, record: &Record, seat: Seat) {
    let has_gaps = record.cards().is_ok_and(|cards| cards.contains(&None));
    let record =
        serde_json::to_string(&Record { steps: Vec::new(), scores: None, ..record.clone() })
            .unwrap_or_default();
    let (setup, skill) =
        (env.alone_setup(env.profile.settings.setup_for(game)), env.profile.settings.bot_skill);
    env.host(Place::Alone, Errand::Play(vec![ToHost::Rehearse { setup, record, seat, skill }]));
    env.ask(Request::CloseReplay);
    env.toast(if has_gaps { tr!("replay-again-gaps") } else { tr!("replay-again-practice") });
}
