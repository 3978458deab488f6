//! The window's frame. It owns the state, routes each frame to a page, and applies the actions
//! that come back.

mod actions;
#[cfg(not(target_arch = "wasm32"))]
mod desktop;
mod gestures;
#[cfg(not(target_arch = "wasm32"))]
mod handed;
mod launch;
mod outcomes;
mod picture;
#[cfg(not(target_arch = "wasm32"))]
mod placement;
mod travel;
mod whereabouts;

use std::mem::discriminant;

use egui::{CentralPanel, Context, Id, Popup, Ui, ViewportCommand};

pub use launch::{Launch, Start};

use crate::i18n::{self, Language};
use crate::platform::IN_BROWSER;
use crate::platform::own_host::OwnHost;
use crate::profile::{Place, Profile, Report};
use crate::screens::frame::{self, Activity};
use crate::screens::home::{self, Welcome};
use crate::screens::{
    self, Action, Actions, DialogKind, Dialogs, JoinPage, Pictures, Room, State, Toasts, Travel,
    Viewer, WindowAction, alone, keyboard,
};
use crate::sound::{Speaker, Volumes};
use crate::visit::{AfterLogin, Destination};
use crate::{look, replay_file, tr, words};
use picture::PictureCopier;
use whereabouts::Whereabouts;

/// What shows while the player is at no host.
enum Page {
    Home,
    Join(Box<JoinPage>),
    Alone,
    /// In a browser, which has nowhere else to go than the host that served it.
    Outside(Result<Destination, String>),
}

/// The pages, of which the first that applies is shown.
struct Pages {
    viewer: Option<Viewer>,
    welcome: Welcome,
    room: Room,
    page: Page,
}

/// The window.
pub struct App {
    ctx: Context,
    launch: Launch,
    /// Waits until the player has a nickname.
    start: Option<Start>,
    #[cfg(not(target_arch = "wasm32"))]
    desktop: desktop::Desktop,
    // Dropped in this order, so that the profile is held until its host has closed.
    whereabouts: Whereabouts,
    profile: Profile,
    pages: Pages,
    dialogs: Dialogs,
    toasts: Toasts,
    pictures: Pictures,
    copier: PictureCopier,
    speaker: Speaker,
    /// As the speaker last heard them.
    volumes: Volumes,
    system_language: Language,
    may_quit: bool,
}

impl App {
    /// The size and the place that the window should open with.
    #[cfg(not(target_arch = "wasm32"))]
    pub fn viewport(launch: &Launch) -> egui::ViewportBuilder {
        placement::viewport(&launch.data_dir)
    }

    /// Opens the profile that was last used.
    pub fn new(ctx: &Context, launch: Launch) -> App {
        let mut report = Report::default();
        let profile = Profile::open_last(&launch.data_dir, &mut report);
        let volumes = profile.settings.volumes;
        let mut app = App {
            ctx: ctx.clone(),
            start: Some(launch.start.clone()),
            #[cfg(not(target_arch = "wasm32"))]
            desktop: desktop::Desktop::new(ctx, &launch.data_dir),
            whereabouts: Whereabouts::default(),
            profile,
            pages: Pages {
                viewer: None,
                welcome: Welcome::new(report.one_was_in_use),
                room: Room::default(),
                page: Page::Home,
            },
            dialogs: Dialogs::default(),
            toasts: Toasts::default(),
            pictures: Pictures::default(),
            copier: PictureCopier::default(),
            speaker: if launch.devices { Speaker::new(volumes) } else { Speaker::silent() },
            volumes,
            system_language: Language::system(),
            may_quit: false,
            launch,
        };
        app.apply_settings();
        app.report(&report);
        app
    }

    /// Takes in what has happened elsewhere. It runs even when nothing is drawn.
    pub fn catch_up(&mut self) {
        self.apply_settings();
        let is_named = self.is_named();
        if let Some(start) = self.start.take_if(|it| is_named || matches!(it, Start::Replay(_))) {
            self.begin(start);
        }
        self.follow_own_host();
        self.take_news();
        let is_closing = self.ctx.input(|input| input.viewport().close_requested());
        #[cfg(not(target_arch = "wasm32"))]
        if !is_closing {
            self.take_handed();
        }
        self.profile.save_changes();
        for error in self.profile.take_errors() {
            self.apply(Action::toast(tr!("file-retrying", cause = words::store_error(&error))));
        }
        if is_closing && !self.may_quit {
            self.question_quitting();
        }
    }

    /// Draws one frame.
    pub fn show(&mut self, ui: &mut Ui) {
        keyboard::watch(ui.ctx());
        let own_host = self.whereabouts.own_host.as_mut().map(OwnHost::status);
        let state = State {
            data_dir: &self.launch.data_dir,
            profile: &self.profile,
            visit: self.whereabouts.visit.as_ref(),
            own_host: own_host.as_ref(),
            page_url: match &self.launch.start {
                Start::Page(url) => Some(url),
                _ => None,
            },
            pictures: &self.pictures,
            keys: self.dialogs.is_empty() && !Popup::is_any_open(ui.ctx()),
        };
        let activity = Activity {
            replay: self.pages.viewer.as_ref().map(Viewer::game),
            is_starting_host: self.whereabouts.is_starting(),
        };
        let mut actions = Actions::new();
        if !look::is_phone(ui.ctx()) {
            frame::show_menus(ui, &state, activity, &mut actions);
            frame::show_status(ui, &state);
        }
        CentralPanel::no_frame().show(ui, |ui| self.pages.show(ui, &state, activity, &mut actions));
        self.dialogs.show_top(ui.ctx(), &state, &mut actions);
        self.toasts.show(ui.ctx());
        if self.copier.step(ui.ctx()) {
            actions.push(Action::toast(tr!("scores-picture-copied")));
        }
        actions.extend(self.dropped_file());
        #[cfg(not(target_arch = "wasm32"))]
        self.desktop.placement.remember(ui.ctx(), &mut self.profile.settings.window);
        for action in actions {
            self.apply(action);
        }
        self.profile.save_changes();
        gestures::note_screen(ui.ctx(), self.screen());
    }

    fn is_named(&self) -> bool {
        !self.profile.settings.nickname.is_empty()
    }

    fn begin(&mut self, start: Start) {
        match start {
            Start::Home => self.resume(),
            Start::Host => self.apply(Action::host(Place::Hosting, AfterLogin::JoinFriends)),
            Start::Join(text) => {
                // Someone who came with an address has no need to ask the network.
                let mut page = JoinPage::with_text(&text);
                let join = page.submit(&self.profile.settings);
                self.pages.page = Page::Join(Box::new(page));
                if let Some(join) = join {
                    self.apply(join);
                }
            }
            Start::Page(url) => {
                let destination = Destination::of_page(&url);
                self.pages.page = Page::Outside(destination.clone());
                if let Ok(destination) = destination {
                    self.travel(Travel::Join(destination));
                }
            }
            Start::Replay(path) => self.apply(Action::Window(WindowAction::OpenReplay(path))),
        }
    }

    /// Changes whenever another page, dialog or menu comes up.
    fn screen(&self) -> Id {
        let page = (discriminant(&self.pages.page), self.pages.viewer.is_some(), self.is_named());
        let model = self.whereabouts.visit.as_ref().map(|visit| &visit.model);
        let room = (self.whereabouts.is_starting(), model.map(|it| discriminant(&it.link)));
        let table = model.and_then(|model| model.table.as_ref());
        let table = table.map(|it| (it.id, it.paused, it.resuming, it.vote.is_some()));
        let poll = self.whereabouts.visit.as_ref().map(|it| it.evening.seating.poll.is_some());
        Id::unique((page, room, table, poll, self.dialogs.top(), Popup::is_any_open(&self.ctx)))
    }

    fn dropped_file(&self) -> Option<Action> {
        let path = self.ctx.input(|it| Some(it.raw.dropped_files.first()?.path().to_owned()));
        let path = path.filter(|_| self.dialogs.is_empty() && !IN_BROWSER)?;
        if path.extension().is_some_and(|it| it.eq_ignore_ascii_case(replay_file::EXTENSION)) {
            return Some(Action::Window(WindowAction::OpenReplay(path)));
        }
        Some(Action::open(DialogKind::DroppedPhoto(path)))
    }

    fn report(&mut self, report: &Report) {
        let mut paragraphs = vec![words::all_damage(&report.damage)];
        paragraphs.extend(report.errors.iter().map(words::store_error));
        paragraphs.retain(|paragraph| !paragraph.is_empty());
        if !paragraphs.is_empty() {
            self.apply(Action::tell(tr!("file-trouble"), paragraphs.join("\n\n")));
        }
    }

    fn question_quitting(&mut self) {
        let Some(warning) = self.whereabouts.reason_to_stay() else { return };
        self.ctx.send_viewport_cmd(ViewportCommand::CancelClose);
        // Closed from the taskbar, the window may be minimised, and the question unseen.
        self.come_to_front();
        self.close_dialogs();
        let quit = vec![Action::Window(WindowAction::Quit)];
        self.apply(Action::confirm(tr!("quit-title"), warning, tr!("menu-quit"), quit));
    }

    /// All but those that the player must read.
    fn close_dialogs(&mut self) {
        for action in self.dialogs.cancel_all() {
            self.apply(action);
        }
    }

    fn come_to_front(&self) {
        self.ctx.send_viewport_cmd(ViewportCommand::Minimized(false));
        self.ctx.send_viewport_cmd(ViewportCommand::Focus);
    }

    fn apply_settings(&mut self) {
        let settings = &self.profile.settings;
        let chosen = self.launch.language.or(settings.language);
        i18n::set_language(chosen.unwrap_or(self.system_language));
        look::install(&self.ctx, &settings.appearance);
        look::repaint_if_turned(&self.ctx);
        if self.volumes != settings.volumes {
            self.volumes = settings.volumes;
            self.speaker.set_volumes(settings.volumes);
        }
        self.ctx.options_mut(|options| options.zoom_with_keyboard = false);
        look::set_zoom(&self.ctx, settings.zoom);
        look::prepare_deck(&self.ctx);
    }
}

impl Pages {
    fn show(&mut self, ui: &mut Ui, state: &State<'_>, activity: Activity, actions: &mut Actions) {
        if let Some(viewer) = &mut self.viewer {
            viewer.show(ui, state, actions);
        } else if state.settings().nickname.is_empty() {
            self.welcome.show(ui, state.keys, actions);
        } else if activity.is_starting_host {
            screens::waiting(ui, tr!("host-starting"), false);
        } else if let Some(visit) = state.visit {
            self.room.show(ui, state, visit, actions);
        } else {
            match &mut self.page {
                Page::Home => home::show(ui, state, actions),
                Page::Join(page) => page.show(ui, state.settings(), state.keys, actions),
                Page::Alone => alone::show(ui, state.settings(), state.keys, actions),
                Page::Outside(destination) => home::show_outside(ui, destination, actions),
            }
        }
    }
}

impl eframe::App for App {
    fn logic(&mut self, _ctx: &Context, _frame: &mut eframe::Frame) {
        #[cfg(not(target_arch = "wasm32"))]
        self.desktop.placement.settle(_ctx, _frame, self.profile.settings.window);
        self.catch_up();
    }

    fn ui(&mut self, ui: &mut Ui, _: &mut eframe::Frame) {
        self.show(ui);
    }
}

impl Drop for App {
    /// The seat stays in the profile, so that the next launch goes back to it.
    fn drop(&mut self) {
        // First, since closing takes a while and a later launch should not wait for it.
        #[cfg(not(target_arch = "wasm32"))]
        self.desktop.inbox.take();
        if let Some(visit) = &mut self.whereabouts.visit {
            visit.take_news(&mut self.profile);
        }
        self.profile.save_changes();
    }
}
