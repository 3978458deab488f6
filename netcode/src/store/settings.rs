//! `host.json`: what an operator may change.

use std::io;
use std::path::Path;

use serde::{Deserialize, Serialize};

use super::{At, SetAside, StoreError, json};
use crate::limits::Limits;

const FILE: &str = "host.json";
const VERSION: u32 = 1;

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub struct HostSettings {
    pub name: String,
    /// Asked of everyone who logs in; empty for none.
    pub password: String,
    /// Whether the host announces itself on the local network.
    pub listed: bool,
    /// Whether it asks the router for a port.
    pub map_port: bool,
    /// The address under which friends reach it, where that is none of its own. It goes in invites.
    pub public_address: String,
    pub limits: Limits,
}

impl Default for HostSettings {
    fn default() -> Self {
        HostSettings {
            name: String::new(),
            password: String::new(),
            listed: true,
            map_port: false,
            public_address: String::new(),
            limits: Limits::default(),
        }
    }
}

impl HostSettings {
    /// `None` if there is no such file yet, or it is damaged and has been added to `report`.
    pub fn load(
        folder: &Path,
        report: &mut Vec<SetAside>,
    ) -> Result<Option<HostSettings>, StoreError> {
        Ok(json::load(&folder.join(FILE), VERSION)?.noting(report))
    }

    /// As [`load`](Self::load), but a damaged file is an error, and stays where it is.
    pub fn read(folder: &Path) -> Result<Option<HostSettings>, StoreError> {
        let path = folder.join(FILE);
        json::read(&path, VERSION)?.transpose().map_err(io::Error::other).at(&path)
    }

    pub fn save(&self, folder: &Path) -> Result<(), StoreError> {
        json::save(&folder.join(FILE), VERSION, self)
    }
}
