//! The window around the table: its frame, its pages and its dialogs.

mod alone;
mod dialogs;
mod env;
mod frame;
mod gestures;
mod handed;
mod home;
mod hosting;
mod join;
mod news;
mod pictures;
mod placement;
mod room;
mod task;
mod viewer;
mod visit;
mod widgets;

use std::mem::discriminant;
use std::net::SocketAddr;
use std::path::PathBuf;

use egui::{CentralPanel, Context, Id, Popup, Ui, ViewportCommand};

use crate::i18n::{self, Language};
use crate::platform::awake;
use crate::platform::handover::Inbox;
use crate::profile::{Place, Profile, Report};
use crate::{look, replay_file, tr, words};
use dialogs::Dialog;
use env::{Env, Request};
use visit::Errand;

/// What the command line asks of the window.
#[derive(Clone, Debug)]
pub struct Launch {
    pub data_dir: PathBuf,
    /// In place of the profile's, until the player chooses another.
    pub language: Option<Language>,
    pub start: Start,
    /// Where Host listens.
    pub listen: SocketAddr,
    /// Whether to make sound, and to look for hosts on the network.
    pub devices: bool,
}

#[derive(Clone, Debug)]
pub enum Start {
    Home,
    Host,
    /// An address or an invite, as typed.
    Join(String),
    Replay(PathBuf),
}

/// What shows while the player is at no host.
enum Page {
    Home,
    Join(Box<join::JoinPage>),
    Alone,
}

pub struct App {
    /// `None` where the data folder takes no writes. It is dropped first, since closing takes a while.
    inbox: Option<Inbox>,
    env: Env,
    page: Page,
    welcome: home::Welcome,
    room: room::Room,
    viewer: Option<viewer::Viewer>,
    /// Only the last shows.
    dialogs: Vec<Box<dyn Dialog>>,
    /// Waits until the player has a nickname.
    start: Option<Start>,
    placement: placement::Placement,
    may_quit: bool,
}

impl App {
    pub fn new(ctx: &Context, launch: Launch) -> App {
        let mut report = Report::default();
        let profile = Profile::open_last(&launch.data_dir, &mut report);
        let waker = ctx.clone();
        let mut app = App {
            inbox: Inbox::open(&launch.data_dir, move || waker.request_repaint()).ok(),
            start: Some(launch.start.clone()),
            env: Env::new(ctx, launch, profile),
            page: Page::Home,
            welcome: home::Welcome::new(report.one_was_in_use),
            room: room::Room::default(),
            viewer: None,
            dialogs: Vec::new(),
            placement: placement::Placement::default(),
            may_quit: false,
        };
        app.env.apply_settings();
        app.env.report(&report);
        app
    }

    /// Takes in what has happened elsewhere. It runs even when nothing is drawn.
    pub fn catch_up(&mut self) {
        self.env.apply_settings();
        let is_named = !self.env.profile.settings.nickname.is_empty();
        match self.start.take_if(|start| is_named || matches!(start, Start::Replay(_))) {
            Some(Start::Home) => self.env.resume(),
            Some(Start::Host) => self.env.host(Place::Hosting, Errand::None),
            Some(Start::Join(text)) => {
                let mut page = join::JoinPage::new(&self.env, text);
                page.submit(&mut self.env);
                self.page = Page::Join(Box::new(page));
            }
            Some(Start::Replay(path)) => self.env.ask(Request::OpenReplay(path)),
            None => {}
        }
        self.finish_starting();
        self.env.take_news();
        let is_closing = self.env.ctx.input(|input| input.viewport().close_requested());
        if !is_closing {
            self.take_handed();
        }
        self.serve_requests();
        self.env.profile.save_changes();
        for error in self.env.profile.take_errors() {
            self.env.toast(words::store_error(&error));
        }
        if is_closing && !self.may_quit {
            self.question_quitting();
        }
    }

    fn finish_starting(&mut self) {
        let was_starting = self.env.starting.is_some();
        self.env.finish_starting();
        if was_starting && let Some(server) = &self.env.server {
            awake::while_guests_are_in(server);
        }
    }

    pub fn show(&mut self, ui: &mut Ui) {
        self.env.keys = self.dialogs.is_empty() && !Popup::is_any_open(ui.ctx());
        widgets::watch_keyboard(ui.ctx());
        let game = self.viewer.as_ref().map(viewer::Viewer::game);
        frame::show_menus(ui, &mut self.env, game);
        frame::show_status(ui, &self.env);
        CentralPanel::no_frame().show(ui, |ui| self.show_page(ui));
        dialogs::show_top(ui.ctx(), &mut self.dialogs, &mut self.env);
        self.env.show_toasts();
        self.take_dropped_replay();
        self.placement.remember(&mut self.env);
        self.serve_requests();
        self.env.profile.save_changes();
        gestures::note_screen(ui.ctx(), self.screen());
    }

    /// Changes whenever another page, dialog or menu comes up.
    fn screen(&self) -> Id {
        let (env, model) = (&self.env, self.env.model());
        let is_named = !env.profile.settings.nickname.is_empty();
        let page = (discriminant(&self.page), self.viewer.is_some(), is_named);
        let room = (env.starting.is_some(), env.visit.is_some(), discriminant(&model.link));
        let table = model.table.as_ref().map(|it| (it.id, it.paused, it.vote.is_some()));
        let dialog = (self.dialogs.len(), self.dialogs.last().map(|dialog| dialog.title()));
        Id::unique((page, room, table, dialog, Popup::is_any_open(&env.ctx)))
    }

    fn show_page(&mut self, ui: &mut Ui) {
        let env = &mut self.env;
        if env.visit.is_none() {
            self.room = room::Room::default();
        }
        if let Some(viewer) = &mut self.viewer {
            viewer.show(ui, env);
        } else if env.profile.settings.nickname.is_empty() {
            self.welcome.show(ui, env);
        } else if env.starting.is_some() {
            widgets::waiting(ui, tr!("host-starting"), false);
        } else if env.visit.is_some() {
            self.room.show(ui, env);
        } else {
            match &mut self.page {
                Page::Home => home::show(ui, env),
                Page::Join(page) => page.show(ui, env),
                Page::Alone => alone::show(ui, env),
            }
        }
    }

    fn take_dropped_replay(&mut self) {
        let dropped = self
            .env
            .ctx
            .input(|input| input.raw.dropped_files.first().map(|it| it.path().to_owned()));
        let is_replay = |path: &PathBuf| {
            path.extension().is_some_and(|it| it.eq_ignore_ascii_case(replay_file::EXTENSION))
        };
        match dropped.filter(|_| self.dialogs.is_empty()) {
            Some(path) if is_replay(&path) => self.env.ask(Request::OpenReplay(path)),
            Some(path) => self.env.open(dialogs::PhotoDialog::dropped(&self.env, path)),
            None => {}
        }
    }

    fn serve_requests(&mut self) {
        while let Some(request) = self.env.requests.pop_front() {
            match request {
                Request::Open(dialog) => self.dialogs.push(dialog),
                Request::Home => self.page = Page::Home,
                Request::Alone => self.page = Page::Alone,
                Request::Join => {
                    self.page = Page::Join(Box::new(join::JoinPage::new(&self.env, String::new())))
                }
                Request::OpenReplay(path) => match viewer::Viewer::open(&path) {
                    Ok(viewer) => {
                        self.viewer = Some(viewer);
                        self.dialogs.retain(|dialog| dialog.must_be_read());
                    }
                    Err(sentence) => self.env.tell(tr!("replay-cannot-open"), sentence),
                },
                Request::CloseReplay => self.viewer = None,
                Request::SwitchProfile(folder) => self.switch_profile(folder),
                Request::Quit => {
                    self.may_quit = true;
                    self.env.ctx.send_viewport_cmd(ViewportCommand::Close);
                }
            }
            self.env.ctx.request_repaint();
        }
    }

    fn switch_profile(&mut self, folder: Option<PathBuf>) {
        let mut report = Report::default();
        let opened = match folder {
            Some(folder) => Profile::open(&folder, &mut report.damage),
            None => Ok(Profile::create(&self.env.launch.data_dir, &mut report)),
        };
        match opened {
            Ok(profile) => {
                self.env.change_profile(profile);
                (self.welcome, self.page, self.dialogs) =
                    (home::Welcome::new(false), Page::Home, Vec::new());
            }
            Err(error) => report.errors.push(error),
        }
        self.env.report(&report);
    }

    fn question_quitting(&mut self) {
        let Some(warning) = self.env.reason_to_stay() else { return };
        self.env.ctx.send_viewport_cmd(ViewportCommand::CancelClose);
        // Closed from the taskbar, the window may be minimised, and the question unseen.
        self.come_to_front();
        self.dialogs.clear();
        self.env.open(dialogs::Confirm::new(tr!("quit-title"), warning, tr!("menu-quit"), |env| {
            env.ask(Request::Quit)
        }));
        self.serve_requests();
    }
}

impl eframe::App for App {
    fn logic(&mut self, _: &Context, frame: &mut eframe::Frame) {
        self.placement.settle(frame, &self.env);
        self.catch_up();
    }

    fn ui(&mut self, ui: &mut Ui, _: &mut eframe::Frame) {
        self.show(ui);
    }
}

impl Env {
    fn apply_settings(&mut self) {
        let settings = &self.profile.settings;
        i18n::set_language(
            self.launch.language.or(settings.language).unwrap_or(self.system_language),
        );
        look::install(&self.ctx, &settings.appearance);
        if self.volumes != Some(settings.volumes) {
            self.volumes = Some(settings.volumes);
            self.speaker.set_volumes(settings.volumes);
        }
        self.ctx.options_mut(|options| options.zoom_with_keyboard = false);
        if self.ctx.zoom_factor() != settings.zoom {
            self.ctx.set_zoom_factor(settings.zoom);
        }
    }
}
