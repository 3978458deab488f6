//! What shows while the player is at a host: the login, the lobby, or a table.

mod banners;
mod chat;
mod invitation;
mod lobby;
mod login;
mod seats;
mod small_tables;
mod table;

use egui::Ui;
use paiyou_netcode::client::Link;

pub(super) use invitation::show_invitation;
pub(super) use lobby::quick_start;
pub(super) use seats::bot_face;

use super::env::{Env, Request};
use super::widgets;
use crate::profile::Place;
use crate::tr;

#[derive(Default)]
pub(super) struct Room {
    login: Option<login::LoginForm>,
    lobby: lobby::Lobby,
    chat: chat::ChatPane,
    /// Alone: how long there has been no table to show.
    tableless_since: Option<f64>,
}

impl Room {
    pub(super) fn show(&mut self, ui: &mut Ui, env: &mut Env) {
        let (model, is_alone) = (env.model(), env.place() == Some(Place::Alone));
        let whole = ui.max_rect();
        if model.me.is_some() {
            self.login = None;
        }
        if model.table.is_some() {
            self.tableless_since = None;
            table::show(ui, env, &model, &mut self.chat);
        } else if is_alone {
            self.wait_alone(ui, env);
        } else if model.me.is_some() {
            self.lobby.show(ui, env, &model, &mut self.chat);
        } else if matches!(model.link, Link::AtLogin | Link::LoggingIn) {
            self.login.get_or_insert_with(|| login::LoginForm::new(env)).show(ui, env, &model);
        } else if widgets::waiting(ui, tr!("status-connecting"), true) {
            env.hang_up();
        }
        banners::show(ui, whole, env, &model);
    }

    /// The table is a moment away, unless the game that was to be resumed has gone.
    fn wait_alone(&mut self, ui: &mut Ui, env: &mut Env) {
        let waited = env.time() - *self.tableless_since.get_or_insert(env.time());
        let has_nothing_coming =
            env.model().link == Link::In && env.visit.as_ref().is_some_and(|it| !it.expects_table);
        if widgets::waiting(ui, tr!("host-starting"), waited > 2.0) || has_nothing_coming {
            env.hang_up();
            env.ask(Request::Alone);
        }
    }
}
