//! All that the pages and dialogs share, and the requests by which they change what shows.

use std::collections::VecDeque;
use std::path::PathBuf;
use std::sync::Arc;
use std::thread::JoinHandle;

use egui::{Align2, Area, Context, Id, Order};
use paiyou_netcode::client::Model;
use paiyou_netcode::protocol::ToHost;
use paiyou_netcode::{Server, limits};

use super::Launch;
use super::dialogs::{Dialog, Message};
use super::hosting::Starting;
use super::pictures::Pictures;
use super::visit::Visit;
use crate::i18n::Language;
use crate::profile::{Place, Profile, Report};
use crate::sound::{Speaker, Volumes};
use crate::{look, tr, words};

const TOAST_SECONDS: f64 = 4.5;

pub(super) enum Request {
    Open(Box<dyn Dialog>),
    Home,
    Join,
    Alone,
    OpenReplay(PathBuf),
    CloseReplay,
    /// `None` makes a new one.
    SwitchProfile(Option<PathBuf>),
    Quit,
}

pub(super) struct Env {
    pub(super) ctx: Context,
    pub(super) launch: Launch,
    pub(super) system_language: Language,
    pub(super) speaker: Speaker,
    /// As the speaker last heard them.
    pub(super) volumes: Option<Volumes>,
    pub(super) pictures: Pictures,
    /// Whether what is being drawn is on top, and so may act on keys.
    pub(super) keys: bool,
    pub(super) requests: VecDeque<Request>,
    pub(super) starting: Option<Starting>,
    pub(super) server: Option<Server>,
    pub(super) visit: Option<Visit>,
    /// The thread that is closing the last visit and its server.
    pub(super) closing: Option<JoinHandle<()>>,
    pub(super) profile: Profile,
    toasts: VecDeque<(String, f64)>,
}

impl Env {
    pub(super) fn new(ctx: &Context, launch: Launch, profile: Profile) -> Env {
        Env {
            ctx: ctx.clone(),
            speaker: if launch.devices {
                Speaker::new(profile.settings.volumes)
            } else {
                Speaker::silent()
            },
            launch,
            system_language: Language::system(),
            volumes: None,
            pictures: Pictures::default(),
            keys: true,
            requests: VecDeque::new(),
            starting: None,
            server: None,
            visit: None,
            closing: None,
            profile,
            toasts: VecDeque::new(),
        }
    }

    pub(super) fn change_profile(&mut self, profile: Profile) {
        self.hang_up();
        (self.profile, self.pictures) = (profile, Pictures::default());
        if !self.profile.settings.nickname.is_empty() {
            self.profile.mark_used();
        }
    }

    pub(super) fn ask(&mut self, request: Request) {
        self.requests.push_back(request);
    }

    pub(super) fn open(&mut self, dialog: impl Dialog + 'static) {
        self.ask(Request::Open(Box::new(dialog)));
    }

    /// For what the player must not miss.
    pub(super) fn tell(&mut self, title: String, text: String) {
        self.open(Message { title, text });
    }

    pub(super) fn report(&mut self, report: &Report) {
        let mut paragraphs = vec![words::all_damage(&report.damage)];
        paragraphs.extend(report.errors.iter().map(words::store_error));
        let text = paragraphs.join("\n\n").trim().to_owned();
        if !text.is_empty() {
            self.tell(tr!("file-trouble"), text);
        }
    }

    pub(super) fn time(&self) -> f64 {
        self.ctx.input(|input| input.time)
    }

    /// For what may pass.
    pub(super) fn toast(&mut self, text: String) {
        self.toasts.retain(|(shown, _)| *shown != text);
        self.toasts.push_front((text, self.time() + TOAST_SECONDS));
        self.toasts.truncate(3);
        self.ctx.request_repaint();
    }

    pub(super) fn show_toasts(&mut self) {
        let time = self.time();
        self.toasts.retain(|(_, until)| *until > time);
        let Some((_, first_gone)) = self.toasts.back() else { return };
        self.ctx.request_repaint_after_secs((first_gone - time) as f32);
        let area = Area::new(Id::unique("toasts")).order(Order::Tooltip).interactable(false);
        area.anchor(Align2::CENTER_TOP, [0.0, 90.0]).show(&self.ctx, |ui| {
            ui.set_max_width(520.0);
            for (text, _) in &self.toasts {
                let toast = look::surface(ui)
                    .stroke((1.5, look::theme(ui.ctx()).accent))
                    .inner_margin(look::space::M);
                let label = toast.show(ui, |ui| ui.label(text)).inner;
                ui.ctx().accesskit_node_builder(label.id, |node| {
                    node.set_live(egui::accesskit::Live::Polite)
                });
            }
        });
    }

    /// An empty one while the player is at no host.
    pub(super) fn model(&self) -> Arc<Model> {
        self.visit.as_ref().map(|visit| visit.model.clone()).unwrap_or_default()
    }

    pub(super) fn place(&self) -> Option<Place> {
        self.visit.as_ref().map(|visit| visit.place)
    }

    /// Returns whether it could be sent.
    pub(super) fn send(&self, message: ToHost) -> bool {
        self.visit.as_ref().is_some_and(|visit| visit.session.with(|client| client.send(message)))
    }

    pub(super) fn set_language(&mut self, language: Language) {
        (self.launch.language, self.profile.settings.language) = (None, Some(language));
        self.ctx.request_repaint();
    }

    /// Whether leaving now would walk out on other people's hand.
    pub(super) fn would_flee(&self) -> bool {
        let model = self.model();
        let Some((table, hand)) = model.table.as_ref().zip(model.hand.as_ref()) else {
            return false;
        };
        let chairs =
            hand.chairs.iter().filter_map(|&chair| table.chairs.get(usize::from(chair))?.as_ref());
        let people = chairs.filter(|chair| !chair.left && chair.person().is_some()).count();
        table.playing && hand.seat.is_some() && people > 1
    }

    /// What the player should know before going from this host.
    pub(super) fn reason_to_stay(&self) -> Option<String> {
        let is_in = usize::from(self.model().me.is_some());
        let guests =
            self.server.as_ref().map_or(0, |server| server.summary().online.saturating_sub(is_in));
        if guests > 0 && self.place() == Some(Place::Hosting) {
            return Some(tr!("quit-hosting", count = guests));
        }
        self.would_flee().then(|| tr!("quit-playing", penalty = limits::FLIGHT_PENALTY))
    }
}

impl Drop for Env {
    /// The seat stays in the profile, so that the next launch goes back to it.
    fn drop(&mut self) {
        self.take_news();
        self.profile.save_changes();
        self.disconnect();
        let _ = self.closing.take().map(JoinHandle::join);
    }
}
