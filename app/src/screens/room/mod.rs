//! What shows while the player is at a host: the login, the lobby, or a table.

mod banners;
mod bar;
mod chat;
mod inviting;
mod lobby;
mod log;
mod login;
mod people;
mod phone_bar;
mod seats;
mod sheets;
mod small_tables;
mod table;
mod tools;

use egui::Ui;
use paiyou_netcode::Frame;
use paiyou_netcode::client::Link;

pub(super) use bar::show as show_bar;
pub(super) use lobby::quick_start;
pub(super) use sheets::guest_items;

use super::action::{Action, Actions, PageKind, Travel};
use super::state::State;
use super::widgets;
use crate::games::GameEntry;
use crate::tr;
use crate::visit::Visit;
use chat::ChatPane;
use lobby::Lobby;
use login::LoginForm;
use table::{DueStandings, TablePage};

/// Alone: how long a table may take to come before the player is offered a way out.
const PATIENCE_SECONDS: f64 = 2.0;

#[derive(Default)]
pub(crate) struct Room {
    login: Option<LoginForm>,
    lobby: Lobby,
    table: TablePage,
    chat: ChatPane,
    /// Alone: since when there has been no table to show.
    tableless_since: Option<f64>,
}

impl Room {
    pub(crate) fn show(
        &mut self,
        ui: &mut Ui,
        state: &State<'_>,
        visit: &Visit,
        actions: &mut Actions,
    ) {
        let model = &visit.model;
        let whole = ui.max_rect();
        if model.me.is_some() {
            self.login = None;
        }
        if model.table.is_some() {
            self.tableless_since = None;
            self.table.show(ui, state, visit, &mut self.chat, actions);
        } else if state.is_alone() {
            self.wait_alone(ui, visit, actions);
        } else if model.me.is_some() && model.lobby.online > 0 {
            self.table.standings = None;
            self.table.sheet = None;
            self.lobby.show(ui, state, model, &mut self.chat, actions);
        } else if model.me.is_none() && matches!(model.link, Link::AtLogin | Link::LoggingIn) {
            let form = self.login.get_or_insert_with(|| LoginForm::new(state.settings(), model));
            form.show(ui, state, visit, actions);
        } else if widgets::waiting(ui, tr!("status-connecting"), true) {
            actions.push(Action::Travel(Travel::HangUp));
        }
        banners::show(ui, whole, state, visit, actions);
    }

    /// The table is a moment away, unless the game that was to be resumed has gone.
    fn wait_alone(&mut self, ui: &mut Ui, visit: &Visit, actions: &mut Actions) {
        let time = ui.input(|input| input.time);
        let waited = time - *self.tableless_since.get_or_insert(time);
        let gives_up = widgets::waiting(ui, tr!("host-starting"), waited > PATIENCE_SECONDS);
        if gives_up || visit.has_nothing_coming() {
            actions.push(Action::Travel(Travel::HangUp));
            actions.push(Action::show(PageKind::Alone));
        }
    }

    pub(crate) fn change_table(&mut self, game: Option<&GameEntry>) {
        self.table.drawn = game.map(GameEntry::new_table);
    }

    pub(crate) fn end_match(&mut self, id: u64, is_after_hand: bool) {
        self.table.standings = Some(DueStandings::new(id, is_after_hand));
    }

    pub(crate) fn clear_table(&mut self) {
        if let Some(drawn) = &mut self.table.drawn {
            drawn.clear();
        }
    }

    pub(crate) fn show_frame(&mut self, frame: &Frame, is_animated: bool) {
        if let Some(drawn) = &mut self.table.drawn {
            drawn.update(&frame.view, &frame.events, is_animated);
        }
    }

    pub(crate) fn move_refused(&mut self, code: &str) {
        if let Some(drawn) = &mut self.table.drawn {
            drawn.refused(code);
        }
    }

    pub(crate) fn chat_refused(&mut self) {
        self.chat.take_back();
    }
}
