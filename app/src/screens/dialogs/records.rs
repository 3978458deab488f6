//! The player's own record: statistics for each game, and the list of replays.

use std::path::PathBuf;

use egui::{ProgressBar, RichText, ScrollArea, Sense, Ui, Vec2, vec2};
use paiyou_netcode::level;

use super::dialog::Dialog;
use crate::look::{self, Tone, bold, size, space};
use crate::platform::chooser::{Chooser, NoChooser};
use crate::plot::{Plot, Series};
use crate::profile::photos::Slot;
use crate::profile::{Entry, GameRecord, KEPT_REPLAYS, Profile};
use crate::screens::action::{Action, Actions, ProfileAction, WindowAction};
use crate::screens::background::{self, Task};
use crate::screens::state::State;
use crate::screens::{shield, widgets};
use crate::{games, replay_file, tr, words};

pub(super) struct Records {
    shows_replays: bool,
    game: &'static str,
    only_starred: bool,
    choosing: Option<Task<Result<Option<PathBuf>, NoChooser>>>,
}

impl Records {
    pub(super) fn statistics() -> Records {
        Records {
            shows_replays: false,
            game: games::all()[0].family,
            only_starred: false,
            choosing: None,
        }
    }

    pub(super) fn replays() -> Records {
        Records { shows_replays: true, ..Records::statistics() }
    }

    fn show_statistics(&mut self, ui: &mut Ui, state: &State<'_>) {
        show_level(ui, state);
        look::segmented(
            ui,
            &mut self.game,
            games::all().iter().map(|game| (game.family, game.name())),
        );
        let record = state.profile.statistics().games.get(self.game);
        let Some(record) = record.filter(|it| it.hands > 0 || it.flights > 0) else {
            look::muted(ui, tr!("records-none"));
            return;
        };
        show_figures(ui, record);
        if let Some((_, cards)) = &record.best_hand {
            widgets::row(ui, tr!("records-best-hand"), |ui| {
                let (rect, _) = ui.allocate_exact_size(
                    vec2((24.0 + 17.0 * cards.len() as f32).min(560.0), 56.0),
                    Sense::hover(),
                );
                widgets::paint_cards(ui.painter(), rect, cards);
            });
        }
        let (Some(first), Some(last)) = (record.curve.first(), record.curve.last()) else { return };
        let points = record.curve.iter().map(|&(_, hands, score)| (f64::from(hands), score as f64));
        let ticks = vec![(0.0, words::moment(first.0)), (last.1.into(), words::moment(last.0))];
        let series = vec![Series::Line([(0.0, 0.0)].into_iter().chain(points).collect())];
        Plot { title: tr!("records-curve"), height: 130.0, ticks, series }.show(ui);
    }

    fn show_replays(&mut self, ui: &mut Ui, profile: &Profile, actions: &mut Actions) {
        ui.horizontal(|ui| {
            if look::secondary_button(ui, tr!("records-open")).clicked() {
                let extensions = [replay_file::EXTENSION, "json"];
                let chooser = Chooser::new().only(&tr!("records-replays"), &extensions);
                self.choosing = Some(background::start(ui.ctx(), || chooser.open()));
            }
            ui.checkbox(&mut self.only_starred, tr!("records-only-starred"));
            look::muted(ui, tr!("records-kept", count = KEPT_REPLAYS));
        });
        match Task::finish(&mut self.choosing) {
            Some(Ok(Some(path))) => actions.push(Action::Window(WindowAction::OpenReplay(path))),
            Some(Err(NoChooser)) => {
                actions.push(Action::tell(tr!("replay-cannot-open"), tr!("chooser-none-replay")));
            }
            Some(Ok(None)) | None => {}
        }
        let all = profile.history().hands.iter();
        let hands: Vec<_> = all.filter(|entry| entry.starred || !self.only_starred).collect();
        if hands.is_empty() {
            look::muted(ui, tr!("records-none"));
        }
        let list = ScrollArea::vertical().max_height(340.0).auto_shrink(false);
        list.show_rows(ui, 34.0, hands.len(), |ui, shown| {
            for entry in &hands[shown] {
                ui.push_id(entry.hand, |ui| show_entry(ui, profile, entry, actions));
            }
        });
    }
}

/// At a host, the level is that account's; elsewhere it follows from all the player's wins.
fn wins_for_level(state: &State<'_>) -> u32 {
    match state.model().and_then(|model| model.me.as_ref()) {
        Some(me) if !state.is_alone() => {
            me.standings.iter().fold(0, |sum, standing| standing.wins.saturating_add(sum))
        }
        _ => state.profile.statistics().wins(),
    }
}

fn show_level(ui: &mut Ui, state: &State<'_>) {
    let wins = wins_for_level(state);
    let level = level::for_wins(wins);
    let mut parts = vec![state.settings().nickname.clone(), words::level(level)];
    let mut progress = 1.0;
    if let Some(next) = level::next_at(level) {
        parts.push(tr!("records-to-next", wins = next - wins, level = words::level(level + 1)));
        let floor = level::WINS[usize::from(level) - 1];
        progress = (wins - floor) as f32 / (next - floor) as f32;
    }
    let steps = (1..)
        .zip(level::WINS)
        .map(|(level, wins)| tr!("records-level-at", level = words::level(level), wins = wins));
    ui.horizontal(|ui| {
        let photo = state.own_picture(ui.ctx(), Slot::Face);
        widgets::face(ui, 52.0, state.settings().face, photo.as_ref());
        ui.vertical(|ui| {
            ui.spacing_mut().item_spacing.y = space::XS;
            ui.label(parts.join(" · "));
            let bar =
                ProgressBar::new(progress).desired_height(10.0).fill(look::theme(ui.ctx()).accent);
            ui.add(bar).on_hover_text(steps.collect::<Vec<_>>().join("\n"));
        });
    });
}

fn show_figures(ui: &mut Ui, record: &GameRecord) {
    let rate = 100 * u64::from(record.wins) / u64::from(record.hands.max(1));
    let figures = [
        (tr!("records-score"), words::signed(record.score)),
        (tr!("records-hands"), record.hands.to_string()),
        (tr!("records-wins", percent = rate), record.wins.to_string()),
        (tr!("records-streak"), record.streak.to_string()),
        (tr!("records-best-streak"), record.best_streak.to_string()),
        (tr!("records-best-score"), words::signed(record.best_score)),
        (tr!("records-flights"), record.flights.to_string()),
    ];
    ui.columns(figures.len(), |columns| {
        for (ui, (name, figure)) in columns.iter_mut().zip(figures) {
            ui.vertical_centered(|ui| {
                ui.spacing_mut().item_spacing.y = 0.0;
                ui.label(
                    RichText::new(figure)
                        .font(bold(size::HEADING))
                        .color(look::theme(ui.ctx()).accent),
                );
                look::muted(ui, name);
            });
        }
    });
}

fn show_entry(ui: &mut Ui, profile: &Profile, entry: &Entry, actions: &mut Actions) {
    widgets::at_right(ui, |ui| {
        if look::secondary_button(ui, tr!("records-watch")).clicked() {
            actions.push(Action::Window(WindowAction::OpenReplay(profile.replay_path(entry))));
        }
        if ui.checkbox(&mut entry.starred.clone(), tr!("records-star")).changed() {
            actions.push(Action::Profile(ProfileAction::ToggleStar(entry.hand)));
        }
        ui.with_layout(egui::Layout::left_to_right(egui::Align::Center), |ui| {
            let (rect, sign) = ui.allocate_exact_size(Vec2::splat(22.0), Sense::hover());
            shield::paint(ui.painter(), rect, entry.shield);
            sign.on_hover_text(shield::name(entry.shield));
            look::muted(ui, words::moment(entry.time));
            let score = RichText::new(words::signed(entry.score)).font(bold(size::BODY));
            for (width, text) in [(110.0, words::game_name(&entry.game).into()), (50.0, score)] {
                let shown = ui.label(text).rect.width();
                ui.add_space((width - shown).max(0.0));
            }
            if entry.practice {
                look::badge(ui, Tone::Secondary, tr!("practice"));
            }
            ui.style_mut().wrap_mode = Some(egui::TextWrapMode::Truncate);
            look::muted(
                ui,
                words::list(entry.company.iter().map(|name| paiyou_netcode::text::clean(name))),
            );
        });
    });
}

impl Dialog for Records {
    fn title(&self) -> String {
        tr!("records")
    }

    fn width(&self) -> f32 {
        780.0
    }

    fn body(&mut self, ui: &mut Ui, state: &State<'_>, actions: &mut Actions) {
        ui.set_min_height(430.0);
        look::segmented(
            ui,
            &mut self.shows_replays,
            [(false, tr!("records-statistics")), (true, tr!("records-replays"))],
        );
        if self.shows_replays {
            self.show_replays(ui, state.profile, actions);
        } else {
            self.show_statistics(ui, state);
        }
    }
}
