//! The score sheet and the standings: of the table's matches, or of one from the player's history.

mod card;
mod grid;
mod history;
mod share;
mod summary;

use std::sync::Arc;

use egui::{Rect, Ui};
use paiyou_netcode::protocol::{Match, Proposal, ScoreSheet, Scoring, ToHost, ToHostExt};

pub(super) use history::MatchList;

use super::dialog::{Dialog, Flow, main_button};
use crate::look;
use crate::platform::{IN_BROWSER, clock};
use crate::profile::KeptMatch;
use crate::screens::action::{Action, Actions, WindowAction};
use crate::screens::background::{self, Task};
use crate::screens::export::Export;
use crate::screens::state::State;
use crate::screens::widgets;
use crate::{tr, words};
use summary::Summary;

/// What the dialog's title, tabs and buttons take of the window's height.
const AROUND: f32 = 226.0;

#[derive(Clone, Copy, PartialEq)]
enum Tab {
    Standings,
    Hands,
}

#[derive(Clone, Copy, PartialEq)]
enum Choice {
    Latest,
    Match(u64),
    /// All the table's matches that have this scoring.
    Sum(Scoring),
}

pub(super) struct Scores {
    /// Whether it follows the table, as against showing a match from the history.
    is_live: bool,
    room: String,
    sheet: Arc<ScoreSheet>,
    choice: Choice,
    /// Of `choice` in `sheet`; `None` before the first hand.
    summary: Option<Summary>,
    tab: Tab,
    /// Where the standings are, if all of them are in sight.
    card: Option<Rect>,
    wants_picture: bool,
    saving: Option<Task<Option<Action>>>,
}

impl Scores {
    fn new(room: String, sheet: Arc<ScoreSheet>, choice: Choice, tab: Tab) -> Scores {
        let mut scores = Scores {
            is_live: true,
            room,
            sheet,
            choice,
            summary: None,
            tab,
            card: None,
            wants_picture: false,
            saving: None,
        };
        scores.sum_up();
        scores
    }

    /// On the standings of that match, or else on the hands of the latest.
    pub(super) fn of_table(state: &State<'_>, ended: Option<u64>) -> Scores {
        let room = state.visit.map(|visit| visit.room_name()).unwrap_or_default();
        let sheet = state.visit.map(|visit| visit.evening.sheet.clone()).unwrap_or_default();
        match ended {
            Some(id) => Scores::new(room, sheet, Choice::Match(id), Tab::Standings),
            None => Scores::new(room, sheet, Choice::Latest, Tab::Hands),
        }
    }

    pub(super) fn of_history(kept: KeptMatch) -> Scores {
        let mut sheet = ScoreSheet::default();
        sheet.absorb(kept.played);
        let scores = Scores::new(kept.room, Arc::new(sheet), Choice::Latest, Tab::Standings);
        Scores { is_live: false, ..scores }
    }

    fn matches(&self) -> impl DoubleEndedIterator<Item = &Match> {
        self.sheet.matches.iter().filter(|played| played.hands > 0)
    }

    fn sum_up(&mut self) {
        let of_one = |played: Option<&Match>| played.map(|it| Summary::of(it, &self.room));
        self.summary = match self.choice {
            Choice::Latest => of_one(self.matches().next_back()),
            Choice::Match(id) => of_one(self.sheet.find(id)),
            Choice::Sum(scoring) => {
                let alike: Vec<_> = self.matches().filter(|it| it.scoring == scoring).collect();
                Some(Summary::of_all(&alike, scoring, &self.room))
            }
        };
    }

    fn choices(&self) -> Vec<(Choice, String)> {
        let name = |number: usize, it: &Match| {
            tr!("scores-match", number = number, game = words::game_name(&it.game))
        };
        let numbered = (1..).zip(self.matches());
        let mut choices: Vec<_> =
            numbered.map(|(at, it)| (Choice::Match(it.id), name(at, it))).collect();
        for (scoring, name) in
            [(Scoring::Points, tr!("scores-all-points")), (Scoring::Chips, tr!("scores-all-chips"))]
        {
            if self.matches().filter(|it| it.scoring == scoring).count() > 1 {
                choices.push((Choice::Sum(scoring), name));
            }
        }
        choices
    }

    fn show_choices(&mut self, ui: &mut Ui) {
        let choices = self.choices();
        let latest = self.matches().next_back().map(|it| Choice::Match(it.id));
        let chosen = if self.choice == Choice::Latest { latest } else { Some(self.choice) };
        let Some((_, name)) = choices.iter().find(|(it, _)| Some(*it) == chosen) else { return };
        if choices.len() < 2 {
            return;
        }
        egui::ComboBox::from_id_salt("match").selected_text(name).height(320.0).show_ui(ui, |ui| {
            for (choice, name) in choices.iter().rev() {
                if ui.selectable_label(Some(*choice) == chosen, name).clicked() {
                    self.choice = *choice;
                    self.sum_up();
                }
            }
        });
    }

    fn show_sharing(&mut self, ui: &mut Ui, state: &State<'_>, actions: &mut Actions) {
        let Some(summary) = &self.summary else { return };
        // A page over plain http can put no picture on the clipboard, and a phone takes its own.
        if !IN_BROWSER && look::secondary_button(ui, tr!("scores-copy-picture")).clicked() {
            self.tab = Tab::Standings;
            self.wants_picture = true;
        }
        if look::secondary_button(ui, tr!("scores-copy-text")).clicked() {
            ui.ctx().copy_text(share::text(summary));
            actions.push(Action::toast(tr!("scores-text-copied")));
        }
        if look::secondary_button(ui, tr!("scores-save")).clicked() && self.saving.is_none() {
            let stem = clock::local(summary.began_at).strftime("paiyou-%Y-%m-%d-%H%M").to_string();
            let export = Export::new(&stem, "csv", state.data_dir);
            let table = share::csv(summary);
            self.saving = Some(background::start(ui.ctx(), move || export.save(table)));
        }
        actions.extend(Task::finish(&mut self.saving).flatten());
    }

    /// Returns whether the dialog has done its job.
    fn show_table_buttons(&self, ui: &mut Ui, state: &State<'_>, actions: &mut Actions) -> bool {
        let visit = state.visit.filter(|_| self.is_live);
        let is_running = self.sheet.current().is_some();
        let can_play_again = visit.and_then(|it| it.my_chair()).is_some_and(|chair| !chair.ready);
        if can_play_again && !is_running && self.summary.is_some() {
            if main_button(ui, tr!("match-again"), true) {
                actions.push(Action::send(ToHost::Ready(true)));
                return true;
            }
            return look::secondary_button(ui, tr!("close")).clicked();
        }
        if main_button(ui, tr!("close"), true) {
            return true;
        }
        let can_end = visit.is_some_and(|visit| visit.can_end_match());
        let ends = can_end && look::secondary_button(ui, tr!("match-end")).clicked();
        if ends {
            actions.push(ask_to_end_match(state));
        }
        ends
    }
}

/// With nobody else to ask, the player is asked.
pub(in crate::screens) fn ask_to_end_match(state: &State<'_>) -> Action {
    let propose = Action::send_ext(ToHostExt::Propose(Proposal::EndMatch));
    let text = if state.is_alone() { tr!("match-end-alone") } else { tr!("match-end-text") };
    Action::confirm(tr!("match-end"), text, tr!("match-end-yes"), vec![propose])
}

impl Dialog for Scores {
    fn title(&self) -> String {
        tr!("scores")
    }

    fn width(&self) -> f32 {
        760.0
    }

    fn body(&mut self, ui: &mut Ui, state: &State<'_>, actions: &mut Actions) {
        if let Some(visit) = state.visit.filter(|it| self.is_live && it.model.table.is_some())
            && !Arc::ptr_eq(&self.sheet, &visit.evening.sheet)
        {
            self.sheet = visit.evening.sheet.clone();
            self.sum_up();
        }
        let is_low = look::is_phone(ui.ctx()) && !look::is_narrow(ui.ctx());
        // On a phone's side there is room for the rows only if the tabs scroll away.
        let height = ui.ctx().content_rect().height() - if is_low { AROUND / 2.0 } else { AROUND };
        widgets::at_right(ui, |ui| {
            self.show_choices(ui);
            ui.with_layout(egui::Layout::left_to_right(egui::Align::Center), |ui| {
                let tabs = [
                    (Tab::Standings, tr!("scores-standings")),
                    (Tab::Hands, tr!("scores-each-hand")),
                ];
                look::segmented(ui, &mut self.tab, tabs);
            });
        });
        let last_card = self.card.take();
        match (&self.summary, self.tab) {
            (None, _) => {
                look::muted(ui, tr!("scores-none"));
            }
            (Some(summary), Tab::Hands) => grid::show(ui, summary, state, height, actions),
            (Some(summary), Tab::Standings) => {
                self.card = Some(card::show(ui, summary, state, height))
            }
        }
        // A dialog takes a frame or two to find its place after a change of tab.
        match self.card.filter(|card| self.wants_picture && Some(*card) == last_card) {
            Some(card) if ui.clip_rect().expand(1.0).contains_rect(card) => {
                actions.push(Action::Window(WindowAction::CopyPicture(card)));
                self.wants_picture = false;
            }
            Some(_) => {
                actions.push(Action::toast(tr!("scores-window-too-small")));
                self.wants_picture = false;
            }
            None if self.wants_picture => ui.ctx().request_repaint(),
            None => {}
        }
    }

    fn buttons(&mut self, ui: &mut Ui, state: &State<'_>, actions: &mut Actions) -> Flow {
        let is_done = self.show_table_buttons(ui, state, actions);
        if look::is_phone(ui.ctx()) {
            self.show_sharing(ui, state, actions);
        } else {
            let from_left = egui::Layout::left_to_right(egui::Align::Center);
            ui.with_layout(from_left, |ui| self.show_sharing(ui, state, actions));
        }
        if is_done { Flow::Close } else { Flow::Stay }
    }
}
