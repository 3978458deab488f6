//! A visit to one host: connecting, and going again.

use std::collections::HashMap;
use std::path::{Path, PathBuf};
use std::sync::Arc;
use std::thread::JoinHandle;

use egui::{Context, UserAttentionType, ViewportCommand};
use paiyou_netcode::client::{Client, Config, Link, Memo, Model};
use paiyou_netcode::protocol::{AccountId, Credential, Login, TableId, ToHost};
use paiyou_netcode::{
    Address, Dialer, Fingerprint, Hash, Millis, Observer, Route, Session, now, store,
};

use super::dialogs::Confirm;
use super::env::{Env, Request};
use crate::catalog::catalog;
use crate::profile::{self, Place};
use crate::sound::{Sound, Speaker};
use crate::table::AnyTable;
use crate::{tr, words};

/// Longer than this after sitting at a table of friends, the evening is taken to be over.
const RESUME_WITHIN_MS: Millis = 60 * 60_000;

/// What to do once logged in.
pub(super) enum Errand {
    None,
    /// From an invite.
    Enter(TableId),
    /// Alone: sent in place of whatever was being played.
    Play(Vec<ToHost>),
}

pub(super) struct Visit {
    pub(super) session: Session,
    pub(super) model: Arc<Model>,
    pub(super) revision: u64,
    pub(super) place: Place,
    pub(super) addresses: Vec<Address>,
    pub(super) errand: Errand,
    pub(super) login: Option<Login>,
    /// The table that is drawn, and its game.
    pub(super) table: Option<(&'static str, Box<dyn AnyTable>)>,
    /// Each person's last line, and when it goes.
    pub(super) bubbles: HashMap<AccountId, (String, f64)>,
    pub(super) unread: usize,
    /// Why the last login was refused.
    pub(super) login_error: Option<String>,
    pub(super) leaves_after_hand: bool,
    /// Alone: the visit ends when there is no table and none is on its way.
    pub(super) expects_table: bool,
    pub(super) browses: bool,
    /// The table last asked for, and whether to sit; in case it wants a password.
    pub(super) asked_table: Option<(TableId, bool)>,
    pub(super) gave_table_password: bool,
    pub(super) chimed_at: f64,
    pub(super) passwords_set: u32,
    pub(super) chat_refused: bool,
    thread: JoinHandle<()>,
}

/// Acts on the network's thread, which runs even while the window is minimised.
struct Watcher {
    ctx: Context,
    speaker: Speaker,
    profile: PathBuf,
    /// The hand and the decision that the player was last called to.
    called: Option<(u64, u32)>,
}

fn memo_path(profile: &Path, host: Fingerprint) -> PathBuf {
    profile.join("deals").join(format!("{host}.json"))
}

impl Observer for Watcher {
    fn changed(&mut self, client: &mut Client) {
        let model = client.model();
        let chair = model
            .table
            .as_ref()
            .zip(model.my_chair())
            .and_then(|(table, at)| table.chairs[usize::from(at)].as_ref());
        if let Some(hand) = model
            .hand
            .as_ref()
            .filter(|hand| hand.is_my_turn() && chair.is_some_and(|it| !it.autoplay))
            && self.called.replace((hand.id, hand.decision)) != Some((hand.id, hand.decision))
        {
            self.speaker.play(Sound::YourTurn);
            if self.ctx.input(|input| input.viewport().focused) == Some(false) {
                self.ctx.send_viewport_cmd(ViewportCommand::RequestUserAttention(
                    UserAttentionType::Informational,
                ));
            }
        }
        self.ctx.request_repaint();
    }

    fn remember(&mut self, host: Fingerprint, memo: &Memo) {
        // Without the file only a deal across a restart goes unproved.
        let _ = store::save_checked(&memo_path(&self.profile, host), profile::VERSION, memo);
    }
}

impl Env {
    pub(super) fn login_with(&self, credential: Credential, host: Fingerprint) -> Login {
        let settings = &self.profile.settings;
        let host_secret = settings.host(host).and_then(|host| host.host_secret);
        Login {
            credential,
            host_secret,
            nickname: settings.nickname.clone(),
            face: settings.face,
            remember: false,
        }
    }

    /// This device's guest at that host, or a new one.
    pub(super) fn guest_credential(&self, host: Fingerprint) -> Credential {
        let ticket = self.profile.settings.host(host).and_then(|host| host.guest);
        ticket.map_or(Credential::Guest, |ticket| Credential::Ticket(ticket.into()))
    }

    fn unasked_login(&self, place: Place, host: Fingerprint) -> Option<Login> {
        let settings = &self.profile.settings;
        let remembered = settings.host(host).and_then(|host| host.remembered);
        let seated = settings
            .resume
            .as_ref()
            .filter(|resume| resume.host == host)
            .map(|resume| resume.ticket);
        let credential = match seated.or(remembered) {
            Some(ticket) => Credential::Ticket(ticket.into()),
            None if place == Place::Alone => self.guest_credential(host),
            None => return None,
        };
        Some(Login { remember: remembered.is_some(), ..self.login_with(credential, host) })
    }

    pub(super) fn join(
        &mut self,
        addresses: Vec<Address>,
        pin: Option<Fingerprint>,
        errand: Errand,
    ) {
        self.disconnect();
        let dialer = Dialer::default().looking_nearby(self.launch.devices);
        let route = Route::Quic { dialer, addresses: addresses.clone(), pin };
        self.connect(Place::Joined, route, pin, errand);
        self.visit.iter_mut().for_each(|visit| visit.addresses.clone_from(&addresses));
    }

    pub(super) fn connect(
        &mut self,
        place: Place,
        route: Route,
        host: Option<Fingerprint>,
        errand: Errand,
    ) {
        let runtime = tokio::runtime::Builder::new_current_thread().enable_all().build();
        let (runtime, seed) = match runtime.and_then(|runtime| Ok((runtime, Hash::random()?))) {
            Ok(both) => both,
            Err(error) => return self.tell(tr!("join-failed"), words::io_cause(&error)),
        };
        let login = host.and_then(|host| self.unasked_login(place, host));
        let memo = host.and_then(|host| {
            store::load(&memo_path(&self.profile.folder, host), profile::VERSION).ok()
        });
        let memo = memo.and_then(|memo| memo.noting(&mut Vec::new()));
        let session = Session::new(Client::new(Config {
            catalog: catalog(),
            seed,
            login,
            memo,
            patient: false,
        }));
        let (ctx, speaker, profile) =
            (self.ctx.clone(), self.speaker.clone(), self.profile.folder.clone());
        let run = session.clone().run(route, Watcher { ctx, speaker, profile, called: None });
        let thread = std::thread::spawn(move || {
            runtime.block_on(run);
            // A name that is still being looked up must not hold the program.
            runtime.shutdown_background();
        });
        self.visit = Some(Visit {
            session,
            model: Arc::default(),
            revision: 0,
            place,
            addresses: Vec::new(),
            errand,
            login: None,
            table: None,
            bubbles: HashMap::new(),
            unread: 0,
            login_error: None,
            leaves_after_hand: false,
            expects_table: true,
            browses: false,
            asked_table: None,
            gave_table_password: false,
            chimed_at: 0.0,
            passwords_set: 0,
            chat_refused: false,
            thread,
        });
        self.share_photo();
    }

    pub(super) fn enter(&mut self, table: TableId, sit: bool, password: String) {
        if let Some(visit) = &mut self.visit {
            (visit.asked_table, visit.gave_table_password) =
                (Some((table, sit)), !password.is_empty());
        }
        self.send(ToHost::Enter { table, password, sit });
    }

    pub(super) fn share_photo(&self) {
        let photo = std::fs::read(profile::photos::Slot::Face.path(&self.profile.folder))
            .unwrap_or_default();
        self.send(ToHost::SetPhoto(photo));
    }

    pub(super) fn resume(&mut self) {
        let resume = self.profile.settings.resume.clone();
        let resume = resume.filter(|it| {
            it.place == Place::Alone || now().saturating_sub(it.time) < RESUME_WITHIN_MS
        });
        match resume {
            Some(resume) if resume.place == Place::Joined => {
                let addresses =
                    self.profile.settings.host(resume.host).map(|host| host.addresses());
                self.join(addresses.unwrap_or_default(), Some(resume.host), Errand::None);
            }
            Some(resume) => self.host(resume.place, Errand::None),
            None => self.profile.settings.resume = None,
        }
    }

    /// Closes the link and the server, out of the window's way.
    pub(super) fn disconnect(&mut self) {
        self.speaker.set_music(false);
        let (server, earlier) = (self.server.take(), self.closing.take());
        let link = self.visit.take().map(|visit| (visit.session, visit.thread));
        self.closing = Some(std::thread::spawn(move || {
            let _ = earlier.map(JoinHandle::join);
            // The server goes first, so that it does not take its own player for lost.
            drop(server);
            if let Some((session, thread)) = link {
                session.close();
                let _ = thread.join();
            }
        }));
    }

    /// Goes from the host for good.
    pub(super) fn hang_up(&mut self) {
        let model = self.model();
        if self.place() == Some(Place::Joined) && model.table.is_some() && model.link == Link::In {
            self.send(ToHost::Leave);
        }
        self.profile.settings.resume = None;
        self.disconnect();
    }

    pub(super) fn go_home(&mut self) {
        let go = |env: &mut Env| {
            env.hang_up();
            env.ask(Request::Home);
        };
        match self.reason_to_stay() {
            Some(reason) => {
                self.open(Confirm::new(tr!("home-go-title"), reason, tr!("home-go"), go))
            }
            None => go(self),
        }
    }
}
