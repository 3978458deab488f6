//! Following an invite, or opening a replay, that a later launch has handed to this window.

use std::path::PathBuf;

use paiyou_netcode::limits;

use super::App;
use super::launch::Start;
use crate::platform::handover::{Inbox, Note};
use crate::screens::{Action, Travel, VisitAction, WindowAction};
use crate::tr;
use crate::visit::Destination;

impl App {
    pub(super) fn take_handed(&mut self) {
        // A note that is not taken is offered again, or gets a window of its own.
        if self.may_quit || self.whereabouts.is_starting() {
            return;
        }
        let Some(note) = self.desktop.inbox.as_ref().and_then(Inbox::take) else { return };
        self.come_to_front();
        self.close_dialogs();
        match note {
            Note::Replay(path) => self.open_handed_replay(path),
            Note::Join(text) if !self.is_named() => {
                self.pages.viewer = None;
                self.start = Some(Start::Join(text));
            }
            Note::Join(text) => match Destination::read(&text, &self.profile.settings) {
                Ok(destination) => self.follow_invite(destination),
                Err(sentence) => self.apply(Action::tell(tr!("join-failed"), sentence)),
            },
        }
    }

    fn open_handed_replay(&mut self, path: PathBuf) {
        let would_flee = self.whereabouts.visit.as_ref().is_some_and(|visit| visit.would_flee);
        let warning = would_flee.then(|| tr!("handed-replay-in-hand"));
        let open = vec![Action::Window(WindowAction::OpenReplay(path))];
        self.ask_first(tr!("handed-replay-title"), warning, tr!("records-watch"), open);
    }

    fn follow_invite(&mut self, destination: Destination) {
        let model = self.whereabouts.visit.as_ref().map(|visit| &visit.model);
        let is_this_host =
            destination.pin.is_some() && destination.pin == model.and_then(|it| it.fingerprint);
        let own_table = model.and_then(|model| model.table.as_ref()).map(|table| table.id);
        let mut then = vec![Action::Window(WindowAction::CloseReplay)];
        let warning = match destination.table {
            _ if !is_this_host => {
                then.push(Action::Travel(Travel::HangUp));
                then.push(Action::Travel(Travel::Join(destination)));
                self.whereabouts.reason_to_stay().or_else(|| self.hand_warning())
            }
            Some(table) if own_table != Some(table) => {
                then.push(Action::Visit(VisitAction::GoToTable(table)));
                self.hand_warning()
            }
            _ => {
                then.push(Action::toast(tr!("handed-already-here")));
                None
            }
        };
        self.ask_first(tr!("handed-title"), warning, tr!("handed-go"), then);
    }

    fn hand_warning(&self) -> Option<String> {
        let visit = self.whereabouts.visit.as_ref()?;
        if visit.would_flee {
            return Some(tr!("quit-playing", penalty = limits::FLIGHT_PENALTY));
        }
        visit.is_in_hand().then(|| tr!("handed-in-hand"))
    }
}
