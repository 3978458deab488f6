//! Carrying out what the pages and the dialogs ask for.

use std::path::{Path, PathBuf};

use egui::ViewportCommand;
use paiyou_netcode::protocol::{TableId, ToHost};

use super::{App, Page};
use crate::platform::own_host::OwnHost;
use crate::profile::photos::Slot;
use crate::profile::{Change, Place, Profile, Report};
use crate::screens::home::Welcome;
use crate::screens::{
    Action, DialogKind, Dialogs, JoinPage, OwnHostAction, PageKind, Pictures, ProfileAction,
    Toasts, Viewer, VisitAction, WindowAction,
};
use crate::visit::AfterLogin;
use crate::{tr, words};

impl App {
    pub(super) fn apply(&mut self, action: Action) {
        match action {
            // It changes nothing that shows, so no frame is asked for.
            Action::Sound(cue) => return self.speaker.play(cue),
            Action::Window(action) => self.apply_to_window(action),
            Action::Profile(ProfileAction::Change(change)) => self.change_settings(change),
            Action::Profile(ProfileAction::SetPhoto(slot, jpeg)) => self.set_photo(slot, jpeg),
            Action::Profile(ProfileAction::ToggleStar(hand)) => self.profile.toggle_star(hand),
            Action::Profile(ProfileAction::Switch(folder)) => self.switch_profile(folder),
            Action::Travel(travel) => self.travel(travel),
            Action::Visit(action) => self.apply_to_visit(action),
            Action::OwnHost(action) => self.apply_to_own_host(action),
        }
        self.ctx.request_repaint();
    }

    fn apply_to_window(&mut self, action: WindowAction) {
        match action {
            WindowAction::Show(_) if matches!(self.pages.page, Page::Outside(_)) => {}
            WindowAction::Show(PageKind::Home) => self.pages.page = Page::Home,
            WindowAction::Show(PageKind::Alone) => self.pages.page = Page::Alone,
            WindowAction::Show(PageKind::Join) => {
                let page = JoinPage::new(&self.ctx, self.launch.devices);
                self.pages.page = Page::Join(Box::new(page));
            }
            WindowAction::Open(kind) => self.dialogs.open(kind),
            WindowAction::Toast(text) => self.toasts.add(&self.ctx, text),
            WindowAction::OpenReplay(path) => self.open_replay(&path),
            WindowAction::CloseReplay => self.pages.viewer = None,
            WindowAction::CopyPicture(part) => {
                self.toasts = Toasts::default();
                self.copier.ask(part);
            }
            WindowAction::FullScreen(is_full) => {
                self.ctx.send_viewport_cmd(ViewportCommand::Fullscreen(is_full));
            }
            WindowAction::AskToQuit => self.ctx.send_viewport_cmd(ViewportCommand::Close),
            WindowAction::Quit => {
                // The question said that this is fleeing, so the others are not kept waiting.
                let visit = self.whereabouts.visit.as_ref();
                if visit.is_some_and(|visit| visit.place == Place::Joined && visit.would_flee) {
                    self.hang_up();
                }
                self.may_quit = true;
                self.ctx.send_viewport_cmd(ViewportCommand::Close);
            }
        }
    }

    fn open_replay(&mut self, path: &Path) {
        match Viewer::open(path, &self.profile) {
            Ok(viewer) => {
                self.pages.viewer = Some(viewer);
                self.close_dialogs();
            }
            Err(sentence) => self.apply(Action::tell(tr!("replay-cannot-open"), sentence)),
        }
    }

    fn change_settings(&mut self, change: Change) {
        match (&change, &self.whereabouts.visit) {
            (Change::Language(_), _) => self.launch.language = None,
            (Change::Name { nickname, face }, Some(visit)) => {
                visit.send(ToHost::Rename { nickname: nickname.clone(), face: *face });
            }
            _ => {}
        }
        self.profile.settings.apply(change);
    }

    fn set_photo(&mut self, slot: Slot, jpeg: Option<Vec<u8>>) {
        let result = self.profile.set_photo(slot, jpeg.as_deref());
        self.pictures = Pictures::default();
        if let Some(visit) = &self.whereabouts.visit {
            visit.share_photo(&self.profile);
        }
        match result {
            Ok(()) => self.dialogs.close_top(),
            Err(error) => self.report(&Report { errors: vec![error], ..Report::default() }),
        }
    }

    fn switch_profile(&mut self, folder: Option<PathBuf>) {
        let mut report = Report::default();
        let opened = match folder {
            Some(folder) => Profile::open(&folder, &mut report.damage),
            None => Ok(Profile::create(&self.launch.data_dir, &mut report)),
        };
        match opened {
            Ok(profile) => {
                self.hang_up();
                self.profile = profile;
                self.pictures = Pictures::default();
                self.pages.welcome = Welcome::new(false);
                self.pages.page = Page::Home;
                self.dialogs = Dialogs::default();
            }
            Err(error) => report.errors.push(error),
        }
        self.report(&report);
    }

    fn apply_to_visit(&mut self, action: VisitAction) {
        let Some(visit) = &mut self.whereabouts.visit else { return };
        match action {
            VisitAction::Send(message) => visit.send(message),
            VisitAction::SendExt(message) => visit.send_ext(&message),
            VisitAction::OpenTable { setup, plan, code } => visit.open_table(setup, plan, code),
            VisitAction::QuickStart { setup, plan } => visit.quick_start(setup, plan),
            VisitAction::ShowCards(is_wanted) => visit.show_cards(is_wanted),
            VisitAction::Play(text) => {
                if !visit.play(text) {
                    self.pages.room.move_refused("not-now");
                }
            }
            VisitAction::LogIn(login) => visit.log_in(login),
            VisitAction::ClearLoginError => visit.clear_login_error(),
            VisitAction::Enter { table, sit, code } => visit.enter(table, sit, code),
            VisitAction::GoToTable(table) => visit.go_to_table(table),
            VisitAction::AskToLeave => {
                visit.hesitate();
                self.dialogs.open(DialogKind::Leave);
            }
            VisitAction::Leave(how) => visit.leave(how),
            VisitAction::Stay => visit.stay(),
            VisitAction::ReadChat => visit.chat.unread = 0,
            VisitAction::CopyInvite(table) => self.copy_invite(table),
        }
    }

    /// For the host that the player is at.
    fn copy_invite(&mut self, table: Option<TableId>) {
        let own_invite = self.whereabouts.own_host.as_ref().map(OwnHost::invite);
        let Some(mut invite) = own_invite.or_else(|| self.whereabouts.visit.as_ref()?.invite())
        else {
            return;
        };
        invite.direct.table = table;
        self.ctx.copy_text(invite.to_string());
        let status = self.whereabouts.own_host.as_mut().map(OwnHost::status);
        let doubt = status.and_then(|status| words::doubt_of_invite(&status));
        let sentences: Vec<String> = [tr!("invite-copied")].into_iter().chain(doubt).collect();
        self.toasts.add(&self.ctx, sentences.join("\n"));
    }

    fn apply_to_own_host(&mut self, action: OwnHostAction) {
        let Some(host) = &mut self.whereabouts.own_host else { return };
        let file_trouble = |error| Action::tell(tr!("file-trouble"), words::unreadable(&error));
        let next = match action {
            OwnHostAction::OpenSettings => {
                let stored = host.read_settings().map_err(|error| words::unreadable(&error));
                Some(Action::open(DialogKind::Room(stored)))
            }
            OwnHostAction::SaveSettings(settings) => match host.save_settings(&settings) {
                Ok(()) => {
                    self.dialogs.close_top();
                    Some(Action::host(Place::Hosting, AfterLogin::JoinFriends))
                }
                Err(error) => Some(file_trouble(error)),
            },
            OwnHostAction::MapPort(wanted) => host.map_port(wanted).err().map(file_trouble),
            OwnHostAction::OpenToInternet(is_on) => {
                let waker = self.ctx.clone();
                host.switch_internet(is_on, move || waker.request_repaint()).err().map(file_trouble)
            }
            OwnHostAction::Order(order, when_obeyed) => match host.obey(order) {
                Ok(()) => Some(*when_obeyed),
                Err(error) => Some(Action::toast(words::order_error(&error))),
            },
        };
        if let Some(next) = next {
            self.apply(next);
        }
    }
}
