//! The lobby: the tables, who is online, the ranking and the chat.

use egui::{Align, CentralPanel, Frame, Layout, Panel, ScrollArea, Ui};
use paiyou_netcode::client::Model;
use paiyou_netcode::limits::{LOBBY_PAGE_TABLES, NICKNAME_CHARS};
use paiyou_netcode::protocol::{Query, ToHost};

use super::chat::ChatPane;
use super::people::{self, Ranking};
use super::sheets::{self, Sheet};
use super::small_tables;
use crate::look::{self, Button, Tone, space};
use crate::profile::{Change, Place};
use crate::screens::action::{Action, Actions, DialogKind, OwnHostAction, Travel, VisitAction};
use crate::screens::menu::{Item, Menu};
use crate::screens::state::State;
use crate::screens::{invitation, widgets};
use crate::{tr, words};

/// So many tables are taken in at a glance, and need no filters.
const FEW_TABLES: u32 = 6;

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
    ranking: Ranking,
    /// On a phone: what is up over the tables.
    sheet: Option<Sheet>,
}

pub(in crate::screens) fn quick_start(state: &State<'_>) -> Action {
    let game = state.last_game();
    let setup = state.settings().setup_for(game);
    Action::Visit(VisitAction::QuickStart { setup, plan: state.settings().plan_for(game) })
}

impl Lobby {
    pub(super) fn show(
        &mut self,
        ui: &mut Ui,
        state: &State<'_>,
        model: &Model,
        chat: &mut ChatPane,
        actions: &mut Actions,
    ) {
        let colours = look::theme(ui.ctx());
        let frame = |fill| Frame::new().fill(fill).inner_margin(space::M);
        let before = self.query.clone();
        if chat.take_shortcut(ui, state.keys) {
            self.side = Side::Chat;
        }
        if look::is_phone(ui.ctx()) {
            self.show_phone_bars(ui, state, model, chat, actions);
        } else {
            Panel::top("lobby").frame(frame(colours.surface)).show(ui, |ui| {
                widgets::at_right(ui, |ui| show_header(ui, state, model, actions));
            });
            let side = Panel::right("lobby side").resizable(false).exact_size(300.0);
            side.frame(frame(colours.surface))
                .show(ui, |ui| self.show_side(ui, state, model, chat, actions));
        }
        let tables = model.lobby.matching_tables;
        let is_filtered = self.query != Query::default();
        if tables > FEW_TABLES || is_filtered {
            let filters = Panel::top("filters").frame(frame(colours.window));
            filters.show(ui, |ui| self.show_filters(ui, state, tables, actions));
        }
        CentralPanel::no_frame().show(ui, |ui| {
            look::paint_room(ui.painter(), ui.max_rect(), look::appearance(ui.ctx()).felt);
            if look::is_narrow(ui.ctx()) || !look::is_phone(ui.ctx()) {
                people::show_standing(ui, state, &model.lobby, actions);
            }
            let room = ui.available_size() - egui::vec2(space::M, 0.0);
            ScrollArea::vertical().auto_shrink(false).show(ui, |ui| {
                small_tables::show(ui, room, state, &model.lobby.tables, is_filtered, actions);
            });
        });
        if self.query != before {
            // Another filter starts from its first page.
            if self.query.page == before.page {
                self.query.page = 0;
            }
            actions.push(Action::send(ToHost::Browse(self.query.clone())));
        }
    }

    fn show_phone_bars(
        &mut self,
        ui: &mut Ui,
        state: &State<'_>,
        model: &Model,
        chat: &mut ChatPane,
        actions: &mut Actions,
    ) {
        let frame = Frame::new().fill(look::theme(ui.ctx()).surface).inner_margin(space::XS);
        let is_narrow = look::is_narrow(ui.ctx());
        Panel::top("lobby").frame(frame).show(ui, |ui| {
            widgets::at_right(ui, |ui| {
                for (sheet, name) in [(Sheet::Menu, tr!("phone-menu")), (Sheet::Chat, tr!("chat"))]
                {
                    if ui.add(Button::new(Tone::Secondary, name).small()).clicked() {
                        self.sheet = Some(sheet);
                    }
                }
                if !is_narrow {
                    show_ways_to_play(ui, state, 0.0, actions);
                }
                ui.with_layout(Layout::left_to_right(Align::Center), |ui| show_name(ui, model));
            });
        });
        if is_narrow {
            Panel::bottom("ways to play").frame(frame).show(ui, |ui| {
                let half = (ui.available_width() - space::S) / 2.0;
                widgets::at_right(ui, |ui| show_ways_to_play(ui, state, half, actions));
            });
        }
        let Some(sheet) = self.sheet else { return };
        let stays = sheets::show(ui.ctx(), sheet, |ui| {
            if sheet == Sheet::Menu {
                return sheets::show_menu(ui, phone_menu(state), actions);
            }
            self.show_side(ui, state, model, chat, actions);
            false
        });
        if !stays || !(state.keys || egui::Popup::is_any_open(ui.ctx())) {
            self.sheet = None;
            ui.ctx().request_repaint();
        }
    }

    fn show_side(
        &mut self,
        ui: &mut Ui,
        state: &State<'_>,
        model: &Model,
        chat: &mut ChatPane,
        actions: &mut Actions,
    ) {
        let sides = [
            (Side::Chat, tr!("chat")),
            (Side::People, tr!("lobby-online", count = model.lobby.online)),
            (Side::Ranking, tr!("lobby-ranking")),
        ];
        look::segmented(ui, &mut self.side, sides);
        match self.side {
            Side::Chat if look::is_phone(ui.ctx()) => {
                chat.show_as_sheet(ui, state, &model.lobby_chat, false, actions);
            }
            Side::Chat => chat.show(ui, state, &model.lobby_chat, false, actions),
            Side::People => {
                let online = model.lobby.people.iter().map(|it| (it, words::level(it.level)));
                people::show(ui, state, online, actions);
            }
            Side::Ranking => self.ranking.show(ui, state, model, actions),
        }
    }

    fn show_filters(&mut self, ui: &mut Ui, state: &State<'_>, tables: u32, actions: &mut Actions) {
        let mut games = vec![(None, tr!("lobby-all"))];
        games.extend(state.games().iter().map(|game| (Some(game.family.to_owned()), game.name())));
        if look::segmented(ui, &mut self.query.game, games)
            && let Some(game) = &self.query.game
        {
            actions.push(Action::change(Change::LastGame(game.clone())));
        }
        ui.horizontal_wrapped(|ui| {
            let search = look::text_field(&mut self.query.search, tr!("lobby-search"));
            ui.add(search.desired_width(200.0).char_limit(NICKNAME_CHARS));
            ui.checkbox(&mut self.query.only_open, tr!("lobby-only-open"));
            let pages = u16::try_from((tables as usize).div_ceil(LOBBY_PAGE_TABLES));
            let pages = pages.unwrap_or(u16::MAX);
            if pages > 1 {
                show_pages(ui, &mut self.query.page, pages);
            }
        });
    }
}

fn show_pages(ui: &mut Ui, page: &mut u16, pages: u16) {
    *page = (*page).min(pages - 1);
    if ui.add_enabled(*page > 0, egui::Button::new(tr!("lobby-previous"))).clicked() {
        *page -= 1;
    }
    ui.label(format!("{} / {pages}", *page + 1));
    if ui.add_enabled(*page + 1 < pages, egui::Button::new(tr!("lobby-next"))).clicked() {
        *page += 1;
    }
}

fn phone_menu(state: &State<'_>) -> Menu {
    let ways = invitation::ways(state, None).into_iter();
    let rules = DialogKind::Rules(state.last_game().id.to_owned());
    let help = vec![
        Item::new(tr!("help-rules"), Action::open(rules)),
        Item::new(tr!("help-about"), Action::open(DialogKind::About)),
    ];
    vec![ways.map(|(name, action)| Item::new(name, action)).collect(), help, sheets::guest_items()]
}

/// From the right, each at least that wide.
fn show_ways_to_play(ui: &mut Ui, state: &State<'_>, width: f32, actions: &mut Actions) {
    let button = |tone, name| Button::new(tone, name).min_width(width.max(80.0));
    let about = tr!("lobby-quick-start-about", game = state.last_game().name());
    if ui.add(button(Tone::Primary, tr!("lobby-quick-start"))).on_hover_text(about).clicked() {
        actions.push(quick_start(state));
    }
    if ui.add(button(Tone::Secondary, tr!("lobby-new-table"))).clicked() {
        actions.push(Action::open(DialogKind::NewTable));
    }
}

fn show_name(ui: &mut Ui, model: &Model) {
    ui.add_space(space::XS);
    ui.style_mut().wrap_mode = Some(egui::TextWrapMode::Truncate);
    look::heading(ui, model.host.as_ref().map_or("", |host| &host.name));
}

/// From the right.
fn show_header(ui: &mut Ui, state: &State<'_>, model: &Model, actions: &mut Actions) {
    show_ways_to_play(ui, state, 0.0, actions);
    invitation::show_ways(ui, state, None, actions);
    if state.place() == Some(Place::Hosting)
        && look::secondary_button(ui, tr!("host-manage")).clicked()
    {
        actions.push(Action::OwnHost(OwnHostAction::OpenSettings));
    }
    ui.with_layout(Layout::left_to_right(Align::Center), |ui| {
        if look::secondary_button(ui, tr!("home-go")).clicked() {
            actions.push(Action::Travel(Travel::AskToGoHome));
        }
        show_name(ui, model);
        if let Some(address) = state.own_host.and_then(|host| host.invite.addresses.first()) {
            look::muted(ui, address.to_string());
        }
    });
}
