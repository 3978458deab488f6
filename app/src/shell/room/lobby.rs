//! The lobby: the tables, who is online, the ranking and the chat.

use egui::{Align2, CentralPanel, Frame, Panel, Rect, ScrollArea, Ui, Vec2, vec2};
use paiyou_netcode::client::Model;
use paiyou_netcode::limits::{LOBBY_PAGE_TABLES, NICKNAME_CHARS};
use paiyou_netcode::protocol::{Person, Query, ToHost};

use super::chat::ChatPane;
use super::small_tables;
use crate::games::{self, GameEntry};
use crate::look::{self, regular, size, space};
use crate::profile::Place;
use crate::shell::dialogs::{HostDialog, PlayerDialog, Purpose, SetupDialog};
use crate::shell::env::Env;
use crate::shell::widgets;
use crate::{tr, words};

#[derive(Clone, Copy, Default, PartialEq)]
enum Side {
    #[default]
    Chat,
    People,
    Ranking,
}

#[derive(Default)]
pub(super) struct Lobby {
    query: Query,
    side: Side,
    with_bots: bool,
    /// The ranking that was last asked for, and when.
    asked: Option<(&'static str, bool, f64)>,
}

fn last_game(env: &Env) -> &'static GameEntry {
    games::find(&env.profile.settings.last_game).unwrap_or(&games::all()[0])
}

pub(in crate::shell) fn quick_start(env: &mut Env) {
    env.send(ToHost::QuickStart(env.profile.settings.setup_for(last_game(env))));
}

impl Lobby {
    pub(super) fn show(&mut self, ui: &mut Ui, env: &mut Env, model: &Model, chat: &mut ChatPane) {
        let (colours, before) = (look::theme(ui.ctx()), self.query.clone());
        let frame = |fill| Frame::new().fill(fill).inner_margin(space::M);
        if chat.take_shortcut(ui, env) {
            self.side = Side::Chat;
        }
        Panel::top("lobby")
            .frame(frame(colours.surface))
            .show(ui, |ui| show_header(ui, env, model));
        Panel::right("lobby side")
            .resizable(false)
            .exact_size(300.0)
            .frame(frame(colours.surface))
            .show(ui, |ui| {
                let people = tr!("lobby-online", count = model.lobby.online);
                look::segmented(
                    ui,
                    &mut self.side,
                    [
                        (Side::Chat, tr!("chat")),
                        (Side::People, people),
                        (Side::Ranking, tr!("lobby-ranking")),
                    ],
                );
                match self.side {
                    Side::Chat => chat.show(ui, env, &model.lobby_chat, false),
                    Side::People => show_people(
                        ui,
                        env,
                        model.lobby.people.iter().map(|it| (it, words::level(it.level))),
                    ),
                    Side::Ranking => self.show_ranking(ui, env, model),
                }
            });
        CentralPanel::no_frame().frame(frame(colours.window)).show(ui, |ui| {
            self.show_filters(ui, env, model);
            ScrollArea::vertical()
                .auto_shrink(false)
                .show(ui, |ui| small_tables::show(ui, env, model, self.query != Query::default()));
        });
        if self.query != before {
            self.query.page *= u16::from(self.query.page != before.page);
            env.send(ToHost::Browse(self.query.clone()));
        }
    }

    fn show_filters(&mut self, ui: &mut Ui, env: &mut Env, model: &Model) {
        let games = games::all().iter().map(|game| (Some(game.id.to_owned()), game.name()));
        if look::segmented(
            ui,
            &mut self.query.game,
            [(None, tr!("lobby-all"))].into_iter().chain(games),
        ) && let Some(game) = &self.query.game
        {
            env.profile.settings.last_game.clone_from(game);
        }
        let pages = (model.lobby.matching_tables as usize)
            .div_ceil(LOBBY_PAGE_TABLES)
            .clamp(1, u16::MAX.into()) as u16;
        // A few tables need no searching.
        if model.lobby.matching_tables > 6 || !self.query.search.is_empty() || self.query.only_open
        {
            ui.horizontal(|ui| {
                ui.add(
                    look::text_field(&mut self.query.search, tr!("lobby-search"))
                        .desired_width(200.0)
                        .char_limit(NICKNAME_CHARS),
                );
                ui.checkbox(&mut self.query.only_open, tr!("lobby-only-open"));
                let page = self.query.page.min(pages - 1);
                if pages > 1 {
                    let back = ui
                        .add_enabled(page > 0, egui::Button::new(tr!("lobby-previous")))
                        .clicked();
                    ui.label(format!("{} / {pages}", page + 1));
                    let on = ui
                        .add_enabled(page + 1 < pages, egui::Button::new(tr!("lobby-next")))
                        .clicked();
                    self.query.page = page + u16::from(on) - u16::from(back);
                }
            });
        }
    }

    fn show_ranking(&mut self, ui: &mut Ui, env: &mut Env, model: &Model) {
        let (game, time) = (last_game(env), env.time());
        if self.asked.is_none_or(|(id, with_bots, at)| {
            (id, with_bots) != (game.id, self.with_bots) || time > at + 10.0
        }) {
            self.asked = Some((game.id, self.with_bots, time));
            env.send(ToHost::GetRanking { game: game.id.to_owned(), with_bots: self.with_bots });
        }
        ui.horizontal(|ui| {
            ui.menu_button(game.name(), |ui| {
                for game in games::all().iter().filter(|game| ui.button(game.name()).clicked()) {
                    env.profile.settings.last_game = game.id.to_owned();
                }
            });
            ui.checkbox(&mut self.with_bots, tr!("lobby-with-bots"));
        });
        let ranking =
            model.ranking.iter().filter(|it| it.game == game.id && it.with_bots == self.with_bots);
        let rows: Vec<_> = ranking.flat_map(|ranking| &ranking.rows).collect();
        if rows.is_empty() {
            look::muted(ui, tr!("lobby-no-ranking"));
        }
        let rows = (1..).zip(rows).map(|(place, (person, it)): (u32, _)| {
            (
                person,
                tr!(
                    "lobby-standing",
                    place = place,
                    score = words::signed(it.score),
                    wins = it.wins,
                    hands = it.hands
                ),
            )
        });
        show_people(ui, env, rows);
    }
}

fn show_header(ui: &mut Ui, env: &mut Env, model: &Model) {
    widgets::at_right(ui, |ui| {
        let quick = look::primary_button(ui, tr!("lobby-quick-start"));
        if quick
            .on_hover_text(tr!("lobby-quick-start-about", game = last_game(env).name()))
            .clicked()
        {
            quick_start(env);
        }
        if look::secondary_button(ui, tr!("lobby-new-table")).clicked() {
            env.open(SetupDialog::new(env, Purpose::Create));
        }
        if look::secondary_button(ui, tr!("invite-copy")).clicked() {
            env.copy_invite();
        }
        if env.place() == Some(Place::Hosting)
            && look::secondary_button(ui, tr!("host-manage")).clicked()
        {
            env.open(HostDialog::new(env));
        }
        ui.with_layout(egui::Layout::left_to_right(egui::Align::Center), |ui| {
            if look::secondary_button(ui, tr!("home-go")).clicked() {
                env.go_home();
            }
            ui.style_mut().wrap_mode = Some(egui::TextWrapMode::Truncate);
            look::heading(ui, model.host.as_ref().map_or("", |host| &host.name));
            env.own_addresses()
                .into_iter()
                .take(1)
                .for_each(|address| _ = look::muted(ui, address));
        });
    });
}

fn show_people<'a>(ui: &mut Ui, env: &mut Env, people: impl Iterator<Item = (&'a Person, String)>) {
    let colours = look::theme(ui.ctx());
    ScrollArea::vertical().id_salt("people").auto_shrink(false).show(ui, |ui| {
        ui.spacing_mut().item_spacing.y = 2.0;
        for (person, about) in people {
            let row = widgets::pressable(
                ui,
                vec2(ui.available_width(), 46.0),
                &format!("{}, {about}", person.nickname),
                7.0,
            );
            let (painter, left) = (ui.painter_at(row.rect), row.rect.left_center());
            painter.rect_filled(
                row.rect,
                7.0,
                if row.hovered() { colours.hovered } else { colours.raised },
            );
            let face = Rect::from_center_size(left + vec2(24.0, 0.0), Vec2::splat(36.0));
            look::paint_face(&painter, face, person.face, env.photo_of(person).as_ref());
            painter.text(
                left + vec2(50.0, 1.0),
                Align2::LEFT_BOTTOM,
                &person.nickname,
                regular(size::BODY),
                colours.text,
            );
            painter.text(
                left + vec2(50.0, 1.0),
                Align2::LEFT_TOP,
                about,
                regular(size::SMALL),
                colours.muted,
            );
            if row.clicked() {
                env.open(PlayerDialog::of(person.clone()));
            }
        }
    });
}
