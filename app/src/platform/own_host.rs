//! A host in this process: for friends, or for one person and the bots.

use std::io;
use std::net::SocketAddr;
use std::path::{Path, PathBuf};
use std::time::{Duration, Instant};

use paiyou_netcode::discovery::{Obstacle, Reach};
use paiyou_netcode::host::{Order, OrderError};
use paiyou_netcode::protocol::TableId;
use paiyou_netcode::store::{At, Damage, HostSettings, OnLoss, Store, StoreError};
use paiyou_netcode::{
    AdminError, Catalog, Fingerprint, Hash, Invite, Route, Server, ServerOptions, StartError,
};

use super::awake;

/// Asking the system for its addresses costs too much for every frame.
const INVITE_LASTS: Duration = Duration::from_secs(2);

pub(crate) fn folder_in(data_dir: &Path) -> PathBuf {
    data_dir.join("host")
}

/// Gives an order to the host of that data folder, whether it is running or not.
pub(crate) fn administer(
    data_dir: &Path,
    catalog: Catalog,
    order: impl FnOnce(Fingerprint) -> Order,
) -> Result<(), AdminError> {
    paiyou_netcode::administer(&folder_in(data_dir), catalog, order)
}

pub(crate) struct Plan {
    pub(crate) folder: PathBuf,
    pub(crate) catalog: Catalog,
    /// `None` to play alone.
    pub(crate) listen: Option<SocketAddr>,
    /// For a room that has never opened.
    pub(crate) name: String,
    /// In place of the limits in the settings.
    pub(crate) max_clients: Option<u32>,
    pub(crate) on_loss: OnLoss,
}

/// Whether a start that failed so would succeed with [`OnLoss::Accept`].
pub(crate) fn is_stopped_by_loss(error: &StartError) -> bool {
    let StartError::Store(error) = error else { return false };
    error.damage().iter().any(|damage| damage.consequence.keeps_room_closed())
}

/// What there is to show of a running host.
#[derive(Clone)]
pub(crate) struct HostStatus {
    pub(crate) invite: Invite,
    pub(crate) online: usize,
    /// `None` unless the router is being asked.
    pub(crate) reach: Option<Reach>,
    pub(crate) obstacle: Option<Obstacle>,
}

/// Dropping it says goodbye to everyone, saves, and waits for that.
pub(crate) struct OwnHost {
    server: Server,
    folder: PathBuf,
    invite: Invite,
    invite_made_at: Instant,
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
        let options =
            ServerOptions { folder: folder.clone(), catalog, settings, listen, or_next_port: true };
        let server = Server::start(options)?;
        mended.extend_from_slice(server.damage());
        awake::while_guests_are_in(&server);
        Ok(OwnHost { invite: server.invite(), invite_made_at: Instant::now(), server, folder })
    }

    /// For the player in this process.
    pub(crate) fn route(&self) -> Route {
        Route::Memory(self.server.door())
    }

    pub(crate) fn address(&self) -> Option<SocketAddr> {
        self.server.address()
    }

    /// The room's password, stretched.
    pub(crate) fn secret(&self) -> Option<Hash> {
        self.server.secret()
    }

    /// With the addresses that the machine has now.
    pub(crate) fn invite(&self) -> Invite {
        self.server.invite()
    }

    pub(crate) fn status(&mut self) -> HostStatus {
        if self.invite_made_at.elapsed() > INVITE_LASTS {
            self.invite = self.server.invite();
            self.invite_made_at = Instant::now();
        }
        HostStatus {
            invite: self.invite.clone(),
            online: self.server.summary().online,
            reach: self.server.reach(),
            obstacle: self.server.obstacle(),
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
    pub(crate) fn read_settings(&self) -> Result<HostSettings, StoreError> {
        let stored = HostSettings::read(&self.folder)?;
        stored.ok_or(io::ErrorKind::NotFound.into()).at(&self.folder.join("host.json"))
    }

    /// Never saves over a file that cannot be read, which may have been edited meanwhile.
    pub(crate) fn save_settings(&self, settings: &HostSettings) -> Result<(), StoreError> {
        self.read_settings()?;
        settings.save(&self.folder)
    }

    /// Takes effect at once, and is saved.
    pub(crate) fn map_port(&mut self, wanted: bool) -> Result<(), StoreError> {
        self.server.map_port(wanted);
        HostSettings { map_port: wanted, ..self.read_settings()? }.save(&self.folder)
    }
}
