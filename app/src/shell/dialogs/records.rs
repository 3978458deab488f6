//! The player's own record: statistics for each game, and the list of replays.

use std::path::PathBuf;

use egui::{ProgressBar, RichText, ScrollArea, Sense, Ui, Vec2, vec2};
use paiyou_netcode::level;

use super::Dialog;
use crate::look::{self, Tone, bold, size, space};
use crate::platform::chooser::{Chooser, NoChooser};
use crate::plot::{Plot, Series};
use crate::profile::photos::Slot;
use crate::profile::{Entry, GameRecord, KEPT_REPLAYS, Place};
use crate::shell::env::{Env, Request};
use crate::shell::task::Task;
use crate::shell::widgets;
use crate::{games, replay_file, tr, words};

pub(in crate::shell) struct Records {
    shows_replays: bool,
    game: &'static str,
    only_starred: bool,
    choosing: Option<Task<Result<Option<PathBuf>, NoChooser>>>,
}

impl Records {
    pub(in crate::shell) fn statistics() -> Records {
        Records {
            shows_replays: false,
            game: games::all()[0].id,
            only_starred: false,
            choosing: None,
        }
    }

    pub(in crate::shell) fn replays() -> Records {
        Records { shows_replays: true, ..Records::statistics() }
    }

    fn show_statistics(&mut self, ui: &mut Ui, env: &mut Env) {
        show_level(ui, env);
        look::segmented(ui, &mut self.game, games::all().iter().map(|game| (game.id, game.name())));
        let Some(record) = env
            .profile
            .statistics()
            .games
            .get(self.game)
            .filter(|it| it.hands > 0 || it.flights > 0)
        else {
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

    fn show_replays(&mut self, ui: &mut Ui, env: &mut Env) {
        ui.horizontal(|ui| {
            if look::secondary_button(ui, tr!("records-open")).clicked() {
                let extensions = [replay_file::EXTENSION, "json"];
                let chooser = Chooser::new().only(&tr!("records-replays"), &extensions);
                self.choosing = Some(Task::start(ui.ctx(), || chooser.open()));
            }
            ui.checkbox(&mut self.only_starred, tr!("records-only-starred"));
            look::muted(ui, tr!("records-kept", count = KEPT_REPLAYS));
        });
        match Task::finish(&mut self.choosing) {
            Some(Ok(Some(path))) => env.ask(Request::OpenReplay(path)),
            Some(Err(NoChooser)) => env.tell(tr!("replay-cannot-open"), tr!("chooser-none-replay")),
            Some(Ok(None)) | None => {}
        }
        let hands =
            env.profile.history().hands.iter().filter(|entry| entry.starred || !self.only_starred);
        let hands: Vec<Entry> = hands.cloned().collect();
        if hands.is_empty() {
            look::muted(ui, tr!("records-none"));
        }
        ScrollArea::vertical().max_height(340.0).auto_shrink(false).show_rows(
            ui,
            34.0,
            hands.len(),
            |ui, shown| {
                hands[shown]
                    .iter()
                    .for_each(|entry| _ = ui.push_id(entry.hand, |ui| show_entry(ui, env, entry)));
            },
        );
    }
}

/// At a host, the level is that account's; elsewhere it follows from all the player's wins.
fn show_level(ui: &mut Ui, env: &mut Env) {
    let model = env.model();
    let account = model.me.as_ref().filter(|_| env.place() != Some(Place::Alone));
    let at_host =
        account.map(|me| me.standings.iter().fold(0u32, |sum, it| sum.saturating_add(it.wins)));
    let wins = at_host.unwrap_or(env.profile.statistics().wins());
    let level = level::for_wins(wins);
    ui.horizontal(|ui| {
        widgets::face(ui, 52.0, env.profile.settings.face, env.own_picture(Slot::Face).as_ref());
        ui.vertical(|ui| {
            ui.spacing_mut().item_spacing.y = space::XS;
            let to_go = level::next_at(level).map(|next| {
                tr!("records-to-next", wins = next - wins, level = words::level(level + 1))
            });
            let parts = [env.profile.settings.nickname.clone(), words::level(level)]
                .into_iter()
                .chain(to_go);
            ui.label(parts.collect::<Vec<_>>().join(" · "));
            let floor = level::WINS[usize::from(level) - 1];
            let share = level::next_at(level)
                .map_or(1.0, |next| (wins - floor) as f32 / (next - floor) as f32);
            let bar = ui.add(
                ProgressBar::new(share).desired_height(10.0).fill(look::theme(ui.ctx()).accent),
            );
            let steps = (1..).zip(level::WINS).map(|(level, wins)| {
                tr!("records-level-at", level = words::level(level), wins = wins)
            });
            bar.on_hover_text(steps.collect::<Vec<_>>().join("\n"));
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

fn show_entry(ui: &mut Ui, env: &mut Env, entry: &Entry) {
    widgets::at_right(ui, |ui| {
        if look::secondary_button(ui, tr!("records-watch")).clicked() {
            env.ask(Request::OpenReplay(env.profile.replay_path(entry)));
        }
        if ui.checkbox(&mut entry.starred.clone(), tr!("records-star")).changed() {
            env.profile.toggle_star(entry.hand);
        }
        ui.with_layout(egui::Layout::left_to_right(egui::Align::Center), |ui| {
            let (rect, shield) = ui.allocate_exact_size(Vec2::splat(22.0), Sense::hover());
            widgets::paint_shield(ui.painter(), rect, entry.shield);
            shield.on_hover_text(widgets::shield_name(entry.shield));
            look::muted(ui, words::moment(entry.time));
            let score = RichText::new(words::signed(entry.score)).font(bold(size::BODY));
            for (width, text) in [(110.0, words::game_name(&entry.game).into()), (50.0, score)] {
                let shown = ui.label(text).rect.width();
                ui.add_space((width - shown).max(0.0));
            }
            entry.practice.then(|| look::badge(ui, Tone::Secondary, tr!("practice")));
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

    fn body(&mut self, ui: &mut Ui, env: &mut Env) {
        ui.set_min_height(430.0);
        look::segmented(
            ui,
            &mut self.shows_replays,
            [(false, tr!("records-statistics")), (true, tr!("records-replays"))],
        );
        if self.shows_replays { self.show_replays(ui, env) } else { self.show_statistics(ui, env) }
    }
}
