//! Starting a host in this process: for the window, or for `serve`.

use std::net::SocketAddr;
use std::path::{Path, PathBuf};

use paiyou_netcode::store::{Damage, HostSettings, OnLoss, Store};
use paiyou_netcode::{Server, ServerOptions, StartError};

use crate::catalog::catalog;

pub(crate) fn folder_in(data_dir: &Path) -> PathBuf {
    data_dir.join("host")
}

#[derive(Clone)]
pub(crate) struct Plan {
    pub(crate) folder: PathBuf,
    /// `None` to play alone.
    pub(crate) listen: Option<SocketAddr>,
    /// For a room that has never opened.
    pub(crate) name: String,
    /// In place of the limits in the settings.
    pub(crate) max_clients: Option<u32>,
    pub(crate) on_loss: OnLoss,
}

/// Blocks while the folder is read. `mended` must be told even if the start then fails.
pub(crate) fn start(plan: Plan, mended: &mut Vec<Damage>) -> Result<Server, StartError> {
    let Plan { folder, listen, name, max_clients, on_loss } = plan;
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
        ServerOptions { folder, catalog: catalog(), settings, listen, or_next_port: true };
    let server = Server::start(options)?;
    mended.extend_from_slice(server.damage());
    Ok(server)
}

/// Whether the start would succeed with [`OnLoss::Accept`].
pub(crate) fn is_stopped_by_loss(error: &StartError) -> bool {
    let StartError::Store(error) = error else { return false };
    error.damage().iter().any(|damage| damage.consequence.keeps_room_closed())
}
