//! Following an invite, or opening a replay, that a later launch has handed to this window.

use std::path::PathBuf;

use egui::ViewportCommand;
use paiyou_netcode::limits;
use paiyou_netcode::protocol::{TableId, ToHost};

use super::dialogs::Confirm;
use super::env::{Env, Request};
use super::join::Destination;
use super::visit::Errand;
use super::{App, Start};
use crate::platform::handover::{Inbox, Note};
use crate::tr;

impl App {
    pub(super) fn take_handed(&mut self) {
        // A note that is not taken is offered again, or gets a window of its own.
        if self.may_quit || self.env.starting.is_some() {
            return;
        }
        let Some(note) = self.inbox.as_ref().and_then(Inbox::take) else { return };
        self.come_to_front();
        self.dialogs.retain(|dialog| dialog.must_be_read());
        match note {
            Note::Replay(path) => open_replay(&mut self.env, path),
            Note::Join(text) if self.env.profile.settings.nickname.is_empty() => {
                self.viewer = None;
                self.start = Some(Start::Join(text));
            }
            Note::Join(text) => match Destination::read(&text, &self.env) {
                Ok(destination) => follow(&mut self.env, destination),
                Err(sentence) => self.env.tell(tr!("join-failed"), sentence),
            },
        }
    }

    pub(super) fn come_to_front(&self) {
        self.env.ctx.send_viewport_cmd(ViewportCommand::Minimized(false));
        self.env.ctx.send_viewport_cmd(ViewportCommand::Focus);
    }
}

fn open_replay(env: &mut Env, path: PathBuf) {
    let open = |env: &mut Env| env.ask(Request::OpenReplay(path));
    if env.would_flee() {
        let title = tr!("handed-replay-title");
        env.open(Confirm::new(title, tr!("handed-replay-in-hand"), tr!("records-watch"), open));
    } else {
        open(env);
    }
}

fn follow(env: &mut Env, destination: Destination) {
    let model = env.model();
    let is_this_host = destination.pin.is_some() && destination.pin == model.fingerprint;
    if !is_this_host {
        let warning = env.reason_to_stay().or_else(|| hand_warning(env));
        return go_after(env, warning, |env| {
            env.hang_up();
            destination.join(env);
        });
    }
    match destination.table {
        Some(table) if model.table.as_ref().is_none_or(|own| own.id != table) => {
            go_after(env, hand_warning(env), move |env| change_table(env, table));
        }
        _ => go_after(env, None, |env| env.toast(tr!("handed-already-here"))),
    }
}

fn hand_warning(env: &Env) -> Option<String> {
    if env.would_flee() {
        return Some(tr!("quit-playing", penalty = limits::FLIGHT_PENALTY));
    }
    let model = env.model();
    let is_playing = model.table.as_ref().is_some_and(|table| table.playing);
    let has_seat = model.hand.as_ref().is_some_and(|hand| hand.seat.is_some());
    (is_playing && has_seat).then(|| tr!("handed-in-hand"))
}

/// Asks first if there is a warning.
fn go_after(env: &mut Env, warning: Option<String>, go: impl FnOnce(&mut Env) + 'static) {
    let go = |env: &mut Env| {
        env.ask(Request::CloseReplay);
        go(env);
    };
    match warning {
        Some(warning) => env.open(Confirm::new(tr!("handed-title"), warning, tr!("handed-go"), go)),
        None => go(env),
    }
}

fn change_table(env: &mut Env, table: TableId) {
    let model = env.model();
    if model.me.is_some() {
        if model.table.is_some() {
            env.send(ToHost::Leave);
        }
        env.enter(table, false, String::new());
    } else if let Some(visit) = &mut env.visit {
        visit.errand = Errand::Enter(table);
    }
}
