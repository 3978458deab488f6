//! Where the player is: at a host, on the way to their own, or at none.

use paiyou_netcode::client::Link;
use paiyou_netcode::store::Damage;
use paiyou_netcode::{StartError, limits};

use crate::platform::hosting::Plan;
use crate::platform::own_host::OwnHost;
use crate::platform::tasks::{Queue, Task};
use crate::profile::Place;
use crate::screens::background;
use crate::tr;
use crate::visit::{AfterLogin, Visit};

#[derive(Default)]
pub(super) struct Whereabouts {
    pub(super) visit: Option<Visit>,
    pub(super) own_host: Option<OwnHost>,
    starting: Option<Task<Started>>,
    /// Closes the last visit and its host, out of the window's way.
    closing: Queue,
}

/// How the start of the player's own host went.
pub(super) struct Started {
    pub(super) host: Result<OwnHost, StartError>,
    pub(super) mended: Vec<Damage>,
    pub(super) place: Place,
    pub(super) after_login: AfterLogin,
}

impl Whereabouts {
    pub(super) fn is_starting(&self) -> bool {
        self.starting.is_some()
    }

    pub(super) fn start_host(
        &mut self,
        ctx: &egui::Context,
        plan: Plan,
        place: Place,
        after_login: AfterLogin,
    ) {
        self.disconnect();
        let closing = std::mem::take(&mut self.closing);
        #[cfg(not(target_arch = "wasm32"))]
        let waker = ctx.clone();
        self.starting = Some(background::start(ctx, move || {
            // The last host may still hold the folder, or the port.
            closing.wait();
            let mut mended = Vec::new();
            let host = OwnHost::start(plan, &mut mended);
            #[cfg(not(target_arch = "wasm32"))]
            let host = host.map(with_page).map(|host| with_internet(host, waker));
            Started { host, mended, place, after_login }
        }));
    }

    pub(super) fn take_started(&mut self) -> Option<Started> {
        Task::finish(&mut self.starting)
    }

    /// The player's seat is held for them.
    pub(super) fn disconnect(&mut self) {
        let own_host = self.own_host.take();
        let client = self.visit.take().map(Visit::into_client);
        self.closing.push(move || {
            // The host goes first, so that it does not take its own player for lost.
            #[cfg_attr(
                target_family = "wasm",
                expect(clippy::drop_non_drop, reason = "a page has no host")
            )]
            drop(own_host);
            if let Some(client) = client {
                client.close();
            }
        });
    }

    /// What the player should know before going from this host.
    pub(super) fn reason_to_stay(&mut self) -> Option<String> {
        let visit = self.visit.as_ref()?;
        let online = self.own_host.as_mut().map_or(0, |host| host.status().online);
        let guests = online.saturating_sub(usize::from(visit.model.me.is_some()));
        let penalty = limits::FLIGHT_PENALTY;
        match visit.place {
            Place::Hosting if guests > 0 => Some(tr!("quit-hosting", count = guests)),
            // With no host there is no hand to flee: it is kept for the next start.
            Place::Joined if visit.would_flee && visit.model.link == Link::In => {
                Some(tr!("quit-playing", penalty = penalty))
            }
            Place::Joined if visit.would_flee => Some(tr!("quit-cut-off", penalty = penalty)),
            _ => None,
        }
    }
}

/// Phones come by the room's own port number unless the settings name another, so that they find
/// the room again after a restart. If that fails the room stays open, and the QR code's dialog says why.
#[cfg(not(target_arch = "wasm32"))]
fn with_page(mut host: OwnHost) -> OwnHost {
    let Some(room) = host.address() else { return host };
    let address = match host.web_setting() {
        "" => Ok(room),
        typed => crate::words::listening_address(typed),
    };
    host.serve_page(address, true, crate::words::start_error);
    host
}

#[cfg(not(target_arch = "wasm32"))]
fn with_internet(mut host: OwnHost, waker: egui::Context) -> OwnHost {
    if host.internet_setting().enabled {
        host.open_to_internet(&[], move |_| waker.request_repaint());
    }
    host
}

impl Drop for Whereabouts {
    fn drop(&mut self) {
        self.disconnect();
        std::mem::take(&mut self.closing).wait();
    }
}
