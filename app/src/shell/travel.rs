//! Going to a host, the player's own or another's, and going from it.

use egui::{UserAttentionType, ViewportCommand};
use paiyou_netcode::store::OnLoss;
use paiyou_netcode::{Millis, StartError};

use super::App;
use super::whereabouts::Started;
use crate::catalog::catalog;
use crate::platform::hosting::{self, Plan};
use crate::platform::own_host::OwnHost;
use crate::platform::{clock, link};
use crate::profile::{Place, Report};
use crate::screens::{Action, DialogKind, PageKind, Question, Room, Travel};
use crate::sound::Sound;
use crate::visit::{AfterLogin, Alerts, Arrival, Destination, Visit};
use crate::{tr, words};

/// Longer than this after sitting at a table of friends, the evening is taken to be over.
const RESUME_WITHIN_MS: Millis = 60 * 60_000;

impl App {
    pub(super) fn travel(&mut self, travel: Travel) {
        match travel {
            Travel::Host { place, after_login, on_loss } => self.host(place, after_login, on_loss),
            Travel::Join(destination) => self.join(destination),
            Travel::HangUp => self.hang_up(),
            Travel::AskToGoHome => {
                let go = vec![Action::Travel(Travel::HangUp), Action::show(PageKind::Home)];
                let warning = self.whereabouts.reason_to_stay();
                self.ask_first(tr!("home-go-title"), warning, tr!("home-go"), go);
            }
        }
    }

    /// With no warning there is nothing to ask.
    pub(super) fn ask_first(
        &mut self,
        title: String,
        warning: Option<String>,
        yes: String,
        then: Vec<Action>,
    ) {
        if let Some(warning) = warning {
            return self.apply(Action::confirm(title, warning, yes, then));
        }
        for action in then {
            self.apply(action);
        }
    }

    /// Goes back to the seat that the player had when the program last ended.
    pub(super) fn resume(&mut self) {
        let settings = &mut self.profile.settings;
        let Some(resume) = settings.resume.clone() else { return };
        let is_recent = clock::now().saturating_sub(resume.time) < RESUME_WITHIN_MS;
        match resume.place {
            Place::Joined | Place::Hosting if !is_recent => settings.resume = None,
            Place::Joined => self.join(Destination::known(resume.host, &self.profile.settings)),
            Place::Hosting => self.host(Place::Hosting, AfterLogin::JoinFriends, OnLoss::Stop),
            Place::Alone => self.host(Place::Alone, AfterLogin::Nothing, OnLoss::Stop),
        }
    }

    fn join(&mut self, Destination { addresses, pin, relay, table, wants_form }: Destination) {
        self.disconnect();
        self.arrive(Arrival {
            place: Place::Joined,
            route: link::route_to(addresses.clone(), pin, relay.clone(), self.launch.devices),
            addresses,
            relay,
            host: pin,
            after_login: table.map_or(AfterLogin::JoinFriends, AfterLogin::Enter),
            wants_form,
        });
    }

    fn host(&mut self, place: Place, after_login: AfterLogin, on_loss: OnLoss) {
        // A restart keeps its port, so that the guests find it again.
        let in_use = self.whereabouts.own_host.as_ref().and_then(OwnHost::address);
        let is_for_friends = place == Place::Hosting;
        let plan = Plan {
            folder: if is_for_friends {
                hosting::folder_in(&self.launch.data_dir)
            } else {
                self.profile.alone_folder()
            },
            catalog: catalog(),
            listen: is_for_friends.then_some(in_use.unwrap_or(self.launch.listen)),
            name: tr!("host-default-name", nickname = self.profile.settings.nickname.as_str()),
            max_clients: None,
            on_loss,
        };
        self.disconnect();
        self.whereabouts.start_host(&self.ctx, plan, place, after_login);
    }

    /// Goes in once the player's own host has started, and out if it fails.
    pub(super) fn follow_own_host(&mut self) {
        if self.whereabouts.own_host.as_ref().is_some_and(OwnHost::has_failed) {
            self.disconnect();
            self.apply(Action::tell(tr!("link-ended"), tr!("host-failed")));
        }
        let Some(Started { host, mended, place, after_login }) = self.whereabouts.take_started()
        else {
            return;
        };
        self.report(&Report { damage: mended, ..Report::default() });
        match host {
            Ok(host) => self.enter_own_host(host, place, after_login),
            Err(error) => {
                self.profile.settings.resume = None;
                self.apply(cannot_start(&error, place, after_login));
            }
        }
    }

    fn enter_own_host(&mut self, host: OwnHost, place: Place, after_login: AfterLogin) {
        let wanted = self.launch.listen.port();
        let port = host.address().map(|address| address.port());
        if let Some(port) = port.filter(|&port| wanted != 0 && port != wanted) {
            let text = tr!("host-port-moved", wanted = wanted.to_string(), port = port.to_string());
            self.apply(Action::tell(tr!("host-port-title"), text));
        }
        if !host.unresumed_tables().is_empty() {
            self.apply(Action::tell(
                tr!("file-trouble"),
                words::unresumed(host.unresumed_tables()),
            ));
        }
        let fingerprint = host.invite().direct.fingerprint;
        // The person who set the host's password is not asked for it.
        self.profile.settings.host_mut(fingerprint).host_secret = host.secret();
        let route = host.route();
        self.whereabouts.own_host = Some(host);
        let host = Some(fingerprint);
        self.arrive(Arrival {
            place,
            route,
            addresses: Vec::new(),
            relay: None,
            host,
            after_login,
            wants_form: false,
        });
    }

    fn arrive(&mut self, arrival: Arrival) {
        match Visit::begin(arrival, &self.profile, self.alerts()) {
            Ok(visit) => self.whereabouts.visit = Some(visit),
            Err(error) => self.apply(Action::tell(tr!("join-failed"), words::io_cause(&error))),
        }
    }

    fn alerts(&self) -> Alerts {
        let waker = self.ctx.clone();
        let ctx = self.ctx.clone();
        let speaker = self.speaker.clone();
        Alerts {
            changed: Box::new(move || waker.request_repaint()),
            your_turn: Box::new(move || {
                speaker.play(Sound::YourTurn);
                #[cfg(target_arch = "wasm32")]
                crate::platform::tab::buzz();
                if ctx.input(|input| input.viewport().focused) == Some(false) {
                    let kind = UserAttentionType::Informational;
                    ctx.send_viewport_cmd(ViewportCommand::RequestUserAttention(kind));
                }
            }),
        }
    }

    fn disconnect(&mut self) {
        self.speaker.set_music(false);
        self.pages.room = Room::default();
        self.whereabouts.disconnect();
    }

    /// Goes from the host for good.
    pub(super) fn hang_up(&mut self) {
        if let Some(visit) = &self.whereabouts.visit {
            visit.say_goodbye();
        }
        self.profile.settings.resume = None;
        self.disconnect();
    }
}

fn cannot_start(error: &StartError, place: Place, after_login: AfterLogin) -> Action {
    let title = tr!("host-cannot-start");
    let text = words::start_error(error);
    if !hosting::is_stopped_by_loss(error) {
        return Action::tell(title, text);
    }
    let then = vec![Action::Travel(Travel::Host { place, after_login, on_loss: OnLoss::Accept })];
    let yes = tr!("host-accept-loss");
    Action::open(DialogKind::Confirm(Question { title, text, yes, is_grave: true, then }))
}
