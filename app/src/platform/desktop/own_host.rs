//! A host in this process: for friends, or for one person and the bots.

use std::io;
use std::net::SocketAddr;
use std::path::{Path, PathBuf};
use std::time::{Duration, Instant};

use paiyou_netcode::discovery::own_addresses;
use paiyou_netcode::host::{Order, OrderError};
use paiyou_netcode::protocol::TableId;
use paiyou_netcode::store::{
    At, Damage, HostSettings, InternetSettings, OnLoss, Store, StoreError, WebSettings,
};
use paiyou_netcode::{
    AdminError, Catalog, Fingerprint, FullInvite, Hash, InternetReach, Invite, Page, PageLink,
    Server, ServerOptions, StartError,
};

use super::awake;
use super::link::Route;
use crate::platform::hosting::{HostStatus, NoPage, Plan, RoomSettings, folder_in};

/// Asking the system for its addresses costs too much for every frame.
const INVITE_LASTS: Duration = Duration::from_secs(2);

/// Gives an order to the host of that data folder, whether it is running or not.
pub(crate) fn administer(
    data_dir: &Path,
    catalog: Catalog,
    order: impl FnOnce(Fingerprint) -> Order,
) -> Result<(), AdminError> {
    paiyou_netcode::administer(&folder_in(data_dir), catalog, order)
}

/// The page names its files from its own folder, so its URL must end in a slash.
fn public_url(typed: &str) -> Option<String> {
    let typed = typed.split('#').next()?.trim().trim_end_matches('/');
    let scheme = if typed.contains("://") { "" } else { "https://" };
    (!typed.is_empty()).then(|| format!("{scheme}{typed}/"))
}

/// Dropping it says goodbye to everyone, saves, and waits for that.
pub(crate) struct OwnHost {
    server: Server,
    folder: PathBuf,
    invite: Invite,
    invite_made_at: Instant,
    /// What the port for browsers is bound to.
    web_address: Result<SocketAddr, NoPage>,
    web: WebSettings,
    internet: InternetSettings,
    page_links: Result<Vec<PageLink>, NoPage>,
}

impl OwnHost {
    /// Blocks while the folder is read. `mended` must be told even if the start then fails.
    pub(crate) fn start(plan: Plan, mended: &mut Vec<Damage>) -> Result<OwnHost, StartError> {
        let Plan { folder, catalog, listen, name, max_clients, on_loss } = plan;
        let usual = HostSettings { name, ..HostSettings::default() };
        let mut settings = match listen {
            Some(_) => HostSettings::for_room(&folder, usual, on_loss, mended)?,
            None => usual,
        };
        if let Some(clients) = max_clients {
            settings.limits = settings.limits.scaled_to(clients);
        }
        if on_loss == OnLoss::Accept {
            Store::recover(&folder, on_loss, mended)?;
        }
        let (web, internet) = match listen {
            Some(_) => (WebSettings::read(&folder)?, InternetSettings::read(&folder)?),
            None => Default::default(),
        };
        let options =
            ServerOptions { folder: folder.clone(), catalog, settings, listen, or_next_port: true };
        let server = Server::start(options)?;
        mended.extend_from_slice(server.damage());
        awake::while_guests_are_in(&server);
        Ok(OwnHost {
            invite: server.invite(),
            invite_made_at: Instant::now(),
            web_address: Err(NoPage::NotAsked),
            web,
            internet,
            page_links: Err(NoPage::NotAsked),
            server,
            folder,
        })
    }

    /// As `host.json` has it; empty if it names none.
    pub(crate) fn web_setting(&self) -> &str {
        self.web.listen.trim()
    }

    /// Lets phones in. An error, here or in `address`, is a sentence that [`Self::page_links`] tells.
    pub(crate) fn serve_page(
        &mut self,
        address: Result<SocketAddr, String>,
        or_next_port: bool,
        explain: fn(&StartError) -> String,
    ) {
        let serve = |page: Page| {
            let address = address.map_err(NoPage::Failed)?;
            let bound = self.server.serve_page(page, address, or_next_port);
            bound.map_err(|error| NoPage::Failed(explain(&error)))
        };
        self.web_address = super::page::built_in().ok_or(NoPage::NotBuilt).and_then(serve);
        self.page_links = self.page_links();
    }

    /// As `host.json` had it when the room opened.
    pub(crate) fn internet_setting(&self) -> &InternetSettings {
        &self.internet
    }

    /// With no `relays`, those of the settings are used. `changed` may be called on any thread.
    pub(crate) fn open_to_internet(
        &mut self,
        relays: &[String],
        changed: impl Fn(&InternetReach) + Send + Sync + 'static,
    ) {
        let relays = if relays.is_empty() { &self.internet.relays } else { relays };
        self.server.open_to_internet(relays, changed);
    }

    /// Takes effect at once, and is saved.
    pub(crate) fn switch_internet(
        &mut self,
        is_on: bool,
        changed: impl Fn() + Send + Sync + 'static,
    ) -> Result<(), StoreError> {
        match (is_on, self.server.internet_reach()) {
            (true, None) => self.open_to_internet(&[], move |_| changed()),
            (true, Some(_)) => {}
            (false, _) => self.server.close_to_internet(),
        }
        self.change_internet_setting(|setting| setting.enabled = is_on)
    }

    fn change_internet_setting(
        &self,
        change: impl FnOnce(&mut InternetSettings),
    ) -> Result<(), StoreError> {
        self.read_host_settings()?;
        let mut setting = InternetSettings::read(&self.folder)?;
        change(&mut setting);
        setting.save(&self.folder)
    }

    /// With the addresses that the machine has now, likeliest first.
    pub(crate) fn page_links(&self) -> Result<Vec<PageLink>, NoPage> {
        let own = own_addresses(self.web_address.clone()?);
        let own = own.into_iter().map(|address| format!("http://{address}/"));
        let pages = public_url(&self.web.url).into_iter().chain(own);
        Ok(pages.map(|page| PageLink::new(page, self.server.fingerprint())).collect())
    }

    /// For the player in this process.
    pub(crate) fn route(&self) -> Route {
        Route::Plain(paiyou_netcode::Route::Memory(self.server.door()))
    }

    pub(crate) fn address(&self) -> Option<SocketAddr> {
        self.server.address()
    }

    /// The room's password, stretched.
    pub(crate) fn secret(&self) -> Option<Hash> {
        self.server.secret()
    }

    /// With the addresses that the machine has now.
    pub(crate) fn invite(&self) -> FullInvite {
        self.server.full_invite()
    }

    pub(crate) fn status(&mut self) -> HostStatus {
        if self.invite_made_at.elapsed() > INVITE_LASTS {
            self.invite = self.server.invite();
            self.page_links = self.page_links();
            self.invite_made_at = Instant::now();
        }
        HostStatus {
            invite: self.invite.clone(),
            online: self.server.summary().online,
            reach: self.server.reach(),
            obstacle: self.server.obstacle(),
            internet: self.server.internet_reach(),
            page_links: self.page_links.clone(),
        }
    }

    pub(crate) fn unresumed_tables(&self) -> &[TableId] {
        self.server.unresumed_tables()
    }

    pub(crate) fn has_failed(&self) -> bool {
        self.server.has_failed()
    }

    /// Waits until [`has_failed`](Self::has_failed).
    pub(super) async fn failure(&self) {
        self.server.failure().await;
    }

    pub(crate) fn obey(&self, order: Order) -> Result<(), OrderError> {
        self.server.obey(order)
    }

    /// The room wrote its file when it opened, so a missing one is as bad as a damaged one.
    fn read_host_settings(&self) -> Result<HostSettings, StoreError> {
        let stored = HostSettings::read(&self.folder)?;
        stored.ok_or(io::ErrorKind::NotFound.into()).at(&self.folder.join("host.json"))
    }

    pub(crate) fn read_settings(&self) -> Result<RoomSettings, StoreError> {
        let host = self.read_host_settings()?;
        let relays = InternetSettings::read(&self.folder)?.relays.join(", ");
        Ok(RoomSettings { host, relays })
    }

    /// Never saves over a file that cannot be read, which may have been edited meanwhile.
    pub(crate) fn save_settings(&self, settings: &RoomSettings) -> Result<(), StoreError> {
        let relays = settings.relays.split(',').map(str::trim).filter(|relay| !relay.is_empty());
        let relays = relays.map(str::to_owned).collect();
        self.change_internet_setting(|setting| setting.relays = relays)?;
        settings.host.save(&self.folder)
    }

    /// Takes effect at once, and is saved.
    pub(crate) fn map_port(&mut self, wanted: bool) -> Result<(), StoreError> {
        self.server.map_port(wanted);
        HostSettings { map_port: wanted, ..self.read_host_settings()? }.save(&self.folder)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_public_url_works_however_it_is_typed() {
        for typed in ["cards.example.org/room", " https://cards.example.org/room/#ab "] {
            assert_eq!(public_url(typed).unwrap(), "https://cards.example.org/room/");
        }
        assert_eq!(public_url(" "), None);
    }
}
