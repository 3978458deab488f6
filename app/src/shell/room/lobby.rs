//! The lobby: the tables, who is online, the ranking and the chat.

use egui::{Align2, CentralPanel, Frame, Panel, Rect, RichText, ScrollArea, Ui, Vec2, vec2};
use paiyou_netcode::client::Model;
use paiyou_netcode::limits::{LOBBY_PAGE_TABLES, NICKNAME_CHARS};
use paiyou_netcode::protocol::{Person, Query, Sitter, TableView, ToHost};
use paiyou_netcode::{Invite, Server};

use super::chat::ChatPane;
use super::seats::bot_face;
use crate::games::{self, GameEntry};
use crate::look::{self, Button, ON_FELT, Tone, bold, regular, size, space};
use crate::profile::Place;
use crate::shell::dialogs::{HostDialog, PlayerDialog, Purpose, SetupDialog};
use crate::shell::env::Env;
use crate::shell::widgets;
use crate::{tr, words};

const CARD_WIDTH: f32 = 320.0;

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

impl Env {
    /// For the host that the player is at, and for the table if they are at one.
    pub(in crate::shell) fn copy_invite(&mut self) {
        let (Some(visit), model) = (&self.visit, self.model()) else { return };
        let joined = || {
            Some(Invite {
                addresses: visit.addresses.clone(),
                fingerprint: model.fingerprint?,
                table: None,
            })
        };
        let Some(invite) = self.server.as_ref().map(Server::invite).or_else(joined) else { return };
        self.ctx.copy_text(
            Invite { table: model.table.as_ref().map(|table| table.id), ..invite }.to_string(),
        );
        self.toast(tr!("invite-copied"));
    }

    /// Asking the system costs too much for every frame.
    fn own_addresses(&self) -> Vec<String> {
        let (id, time) = (egui::Id::unique("own addresses"), self.time());
        let known = self
            .ctx
            .data(|data| data.get_temp::<(f64, Vec<String>)>(id))
            .filter(|(at, _)| time < at + 2.0);
        known.map(|(_, addresses)| addresses).unwrap_or_else(|| {
            let addresses = self.server.iter().flat_map(|server| server.invite().addresses);
            let addresses: Vec<_> = addresses.map(|address| address.to_string()).collect();
            self.ctx.data_mut(|data| data.insert_temp(id, (time, addresses.clone())));
            addresses
        })
    }
}

pub(in crate::shell) fn show_invitation(ui: &mut Ui, env: &mut Env) {
    let Some(fingerprint) = env.server.as_ref().map(Server::fingerprint) else { return };
    let selectable =
        |ui: &mut Ui, text: RichText| _ = ui.add(egui::Label::new(text).selectable(true));
    widgets::caption(ui, tr!("host-friends"));
    look::muted(ui, tr!("host-friends-text"));
    for address in env.own_addresses().into_iter().take(4) {
        selectable(
            ui,
            RichText::new(address).size(size::LARGE).color(look::theme(ui.ctx()).accent),
        );
    }
    let fingerprint = tr!("cli-fingerprint", fingerprint = fingerprint.grouped());
    selectable(ui, RichText::new(fingerprint).size(size::SMALL).color(look::theme(ui.ctx()).muted));
    if look::secondary_button(ui, tr!("invite-copy")).clicked() {
        env.copy_invite();
    }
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
                .show(ui, |ui| show_tables(ui, env, model, self.query != Query::default()));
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

fn show_tables(ui: &mut Ui, env: &mut Env, model: &Model, is_filtered: bool) {
    if model.lobby.tables.is_empty() {
        ui.add_space(80.0);
        ui.vertical_centered(|ui| {
            let (rect, _) = ui.allocate_exact_size(vec2(240.0, 130.0), egui::Sense::hover());
            look::paint_table(ui.painter(), rect, 65.0, 9.0, look::appearance(ui.ctx()).felt);
            look::paint_icon(
                ui.painter(),
                Rect::from_center_size(rect.center(), Vec2::splat(64.0)),
            );
            look::heading(
                ui,
                if is_filtered { tr!("lobby-none-found") } else { tr!("lobby-empty") },
            );
            look::muted(ui, tr!("lobby-empty-text"));
        });
    }
    let columns = ((ui.available_width() / CARD_WIDTH) as usize).max(1);
    for row in model.lobby.tables.chunks(columns) {
        ui.columns(columns, |cells| {
            for (ui, table) in cells.iter_mut().zip(row) {
                let card = look::surface(ui).inner_margin(space::M).shadow(egui::Shadow::NONE);
                ui.push_id(table.id, |ui| {
                    card.show(ui, |ui| ui.vertical(|ui| show_table(ui, env, table)))
                });
            }
        });
    }
}

fn show_table(ui: &mut Ui, env: &mut Env, table: &TableView) {
    ui.style_mut().wrap_mode = Some(egui::TextWrapMode::Truncate);
    let game = games::find(&table.setup.game);
    ui.horizontal(|ui| {
        ui.label(RichText::new(words::game_name(&table.setup.game)).font(bold(size::LARGE)));
        look::muted(ui, tr!("lobby-table", number = table.id));
        table.has_password.then(|| look::badge(ui, Tone::Secondary, tr!("password")));
    });
    let rules = game.map(|game| {
        game.describe_rules(&serde_json::from_str(&table.setup.rules).unwrap_or_default())
    });
    let clock = table
        .setup
        .clock
        .map_or_else(|| tr!("setup-no-clock"), |seconds| tr!("setup-seconds", seconds = seconds));
    look::muted(
        ui,
        rules
            .into_iter()
            .filter(|it| !it.is_empty())
            .chain([clock])
            .collect::<Vec<_>>()
            .join(" · "),
    );
    let (rect, _) = ui.allocate_exact_size(vec2(ui.available_width(), 132.0), egui::Sense::hover());
    paint_small_table(ui, rect, env, table);
    widgets::at_right(ui, |ui| {
        let has_room = table.chairs.iter().any(Option::is_none);
        let sit =
            Button::new(Tone::Primary, if has_room { tr!("lobby-sit") } else { tr!("lobby-full") });
        let sits = ui.add_enabled(has_room && game.is_some(), sit).clicked();
        let watches = ui
            .add_enabled(game.is_some(), Button::new(Tone::Secondary, tr!("lobby-watch")))
            .clicked();
        if sits || watches {
            env.enter(table.id, sits, String::new());
        }
        (table.spectators > 0)
            .then(|| look::muted(ui, tr!("status-spectators", count = table.spectators)));
    });
}

fn paint_small_table(ui: &Ui, rect: Rect, env: &mut Env, table: &TableView) {
    let (painter, colours) = (ui.painter(), look::theme(ui.ctx()));
    let top = Rect::from_center_size(rect.center() - vec2(0.0, 6.0), vec2(210.0, 88.0));
    look::paint_table(painter, top, 44.0, 6.0, look::appearance(ui.ctx()).felt);
    let (state, ink) = if table.playing {
        (tr!("lobby-playing"), ON_FELT.gold)
    } else {
        (tr!("lobby-waiting"), ON_FELT.text)
    };
    painter.text(top.center(), Align2::CENTER_CENTER, state, bold(size::BODY), ink);
    let side = if table.chairs.len() > 6 { 28.0 } else { 36.0 };
    for (at, chair) in (0..).zip(&table.chairs) {
        let turn = std::f32::consts::TAU * f32::from(at) / table.chairs.len() as f32;
        let seat = Rect::from_center_size(
            top.center() + vec2(turn.sin() * 112.0, turn.cos() * 42.0),
            Vec2::splat(side),
        );
        let name = match chair.as_ref().map(|chair| &chair.sitter) {
            None => {
                painter.circle(
                    seat.center(),
                    side / 2.0 - 3.0,
                    colours.raised,
                    (1.5, colours.outline),
                );
                continue;
            }
            Some(Sitter::Bot(skill)) => {
                look::paint_face(painter, seat, bot_face(at), None);
                words::bot_name(*skill)
            }
            Some(Sitter::Person(person)) => {
                look::paint_face(painter, seat, person.face, env.photo_of(person).as_ref());
                person.nickname.clone()
            }
        };
        let response =
            ui.interact(seat, ui.scope_id().with(at), egui::Sense::hover()).on_hover_text(&name);
        response.widget_info(|| egui::WidgetInfo::labeled(egui::Role::Image, true, &name));
        if table.chairs.len() <= 6 {
            let mut job = egui::text::LayoutJob::simple(name, regular(11.0), ON_FELT.text, 76.0);
            (job.wrap.max_rows, job.wrap.break_anywhere) = (1, true);
            let name = painter.layout_job(job);
            let plate = Rect::from_center_size(seat.center_bottom() + vec2(0.0, 4.0), name.size());
            painter.rect_filled(plate.expand2(vec2(4.0, 0.0)), 6.0, ON_FELT.sheet);
            painter.galley(plate.min, name, ON_FELT.text);
        }
    }
}
