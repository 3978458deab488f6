//! What a host in this process is started with, and what it tells of itself.
#![cfg_attr(target_arch = "wasm32", allow(dead_code, reason = "no host starts in a browser"))]

use std::net::SocketAddr;
use std::path::{Path, PathBuf};

use paiyou_netcode::discovery::{Obstacle, Reach};
use paiyou_netcode::store::{HostSettings, OnLoss};
use paiyou_netcode::{Catalog, InternetReach, Invite, PageLink, StartError};

pub(crate) fn folder_in(data_dir: &Path) -> PathBuf {
    data_dir.join("host")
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

/// What the person who hosts can edit. It takes effect when the room next opens.
#[derive(Clone, Default, PartialEq)]
pub(crate) struct RoomSettings {
    pub(crate) host: HostSettings,
    /// As typed, on one line.
    pub(crate) relays: String,
}

/// What there is to show of a running host.
#[derive(Clone)]
pub(crate) struct HostStatus {
    pub(crate) invite: Invite,
    pub(crate) online: usize,
    /// `None` unless the router is being asked.
    pub(crate) reach: Option<Reach>,
    pub(crate) obstacle: Option<Obstacle>,
    /// `None` unless friends in other homes are let in.
    pub(crate) internet: Option<InternetReach>,
    /// Likeliest first.
    pub(crate) page_links: Result<Vec<PageLink>, NoPage>,
}

/// Why phones cannot come.
#[derive(Clone)]
pub(crate) enum NoPage {
    NotAsked,
    /// The program was built without it.
    NotBuilt,
    /// With the sentence that says why.
    Failed(String),
}
