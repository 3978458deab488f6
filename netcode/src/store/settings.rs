//! `host.json`: what an operator may change.

use std::path::Path;

use serde::{Deserialize, Serialize};

use super::damage::{Consequence, Damage, Flaw, OnLoss, SetAside};
use super::error::StoreError;
use super::files::{self, KEY_FILE};
use super::json;
use crate::limits::Limits;

const FILE: &str = "host.json";
/// The settings that the room last opened with.
const SPARE: &str = "host.earlier.json";
const VERSION: u32 = 1;

/// What an operator may change.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub struct HostSettings {
    /// The room's name.
    pub name: String,
    /// Asked of everyone who logs in; empty for none.
    pub password: String,
    /// Whether the host announces itself on the local network.
    pub listed: bool,
    /// Whether it asks the router for a port.
    pub map_port: bool,
    /// The address under which friends reach it, where that is none of its own. It goes in invites.
    pub public_address: String,
    /// How much it takes on.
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

/// The port for browsers: `web` in `host.json`.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
#[non_exhaustive]
pub struct WebSettings {
    /// The address to serve the page on. Empty for none.
    pub listen: String,
    /// The URL under which browsers reach the page, as behind a reverse proxy. Empty for its own.
    pub url: String,
}

impl WebSettings {
    /// The usual ones if there is no file yet. A damaged one is an error.
    pub fn read(folder: &Path) -> Result<WebSettings, StoreError> {
        Ok(SettingsFile::read(folder)?.unwrap_or_default().web)
    }
}

/// Guests from other homes: `internet` in `host.json`.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
#[non_exhaustive]
pub struct InternetSettings {
    /// Whether the host waits for them at a relay.
    pub enabled: bool,
    /// As they were typed, for [`Relay::parse_all`](crate::Relay::parse_all). Empty for the usual ones.
    pub relays: Vec<String>,
}

impl InternetSettings {
    /// The usual ones if there is no file yet. A damaged one is an error.
    pub fn read(folder: &Path) -> Result<InternetSettings, StoreError> {
        Ok(SettingsFile::read(folder)?.unwrap_or_default().internet)
    }

    /// The rest of the file is kept. A damaged one is an error, and stays as it is.
    pub fn save(&self, folder: &Path) -> Result<(), StoreError> {
        let stored = SettingsFile::read(folder)?.unwrap_or_default();
        json::save(&folder.join(FILE), VERSION, &SettingsFile { internet: self.clone(), ..stored })
    }
}

/// The whole file. It does not flatten [`HostSettings`], since a misspelt key would then go unseen.
#[derive(Serialize, Deserialize)]
#[serde(default)]
struct SettingsFile {
    name: String,
    password: String,
    listed: bool,
    map_port: bool,
    public_address: String,
    web: WebSettings,
    internet: InternetSettings,
    limits: Limits,
}

impl Default for SettingsFile {
    fn default() -> SettingsFile {
        HostSettings::default().into()
    }
}

impl From<HostSettings> for SettingsFile {
    fn from(settings: HostSettings) -> SettingsFile {
        let HostSettings { name, password, listed, map_port, public_address, limits } = settings;
        let web = WebSettings::default();
        let internet = InternetSettings::default();
        SettingsFile { name, password, listed, map_port, public_address, web, internet, limits }
    }
}

impl From<SettingsFile> for HostSettings {
    fn from(file: SettingsFile) -> HostSettings {
        let SettingsFile { name, password, listed, map_port, public_address, limits, .. } = file;
        HostSettings { name, password, listed, map_port, public_address, limits }
    }
}

impl SettingsFile {
    fn read(folder: &Path) -> Result<Option<SettingsFile>, StoreError> {
        let path = folder.join(FILE);
        match json::read_sound(&path, VERSION)? {
            Ok(file) => Ok(Some(file)),
            Err(Flaw::Missing) => Ok(None),
            Err(flaw) => {
                Err(StoreError::damaged(vec![Damage::new(&path, flaw, Consequence::NeedsSettings)]))
            }
        }
    }
}

impl HostSettings {
    /// The settings to open a room with. A folder that has never had any gets `usual`.
    ///
    /// A damaged file, or an unknown key, is an error: it may have been meant to set a password.
    /// The file stays in place, so that starting again does not open the door either. With
    /// [`OnLoss::Accept`] the settings that the room last opened with are used, or else `usual`.
    pub fn for_room(
        folder: &Path,
        usual: HostSettings,
        on_loss: OnLoss,
        report: &mut Vec<Damage>,
    ) -> Result<HostSettings, StoreError> {
        let spare = folder.join(SPARE);
        let found = json::read_sound::<SettingsFile>(&folder.join(FILE), VERSION)?;
        let is_sound = found.is_ok();
        let (settings, damage) = match found {
            Ok(settings) => (settings, None),
            Err(flaw) => HostSettings::replacement(folder, flaw, usual.into(), on_loss)?,
        };
        for mut damage in damage.into_iter().chain(json::damage_to_spare(&spare, VERSION)?) {
            files::keep_copy(&mut damage)?;
            report.push(damage);
        }
        if !is_sound {
            json::save(&folder.join(FILE), VERSION, &settings)?;
        }
        json::save_checked(&spare, VERSION, &settings)?;
        Ok(settings.into())
    }

    fn replacement(
        folder: &Path,
        flaw: Flaw,
        usual: SettingsFile,
        on_loss: OnLoss,
    ) -> Result<(SettingsFile, Option<Damage>), StoreError> {
        let is_missing = flaw == Flaw::Missing;
        let damage = |consequence| Damage::new(&folder.join(FILE), flaw, consequence);
        let has_opened = folder.join(KEY_FILE).exists();
        match json::read_sound(&folder.join(SPARE), VERSION)? {
            Err(Flaw::Missing) if is_missing && !has_opened => Ok((usual, None)),
            Ok(spare) if is_missing || on_loss == OnLoss::Accept => {
                Ok((spare, Some(damage(Consequence::SpareUsed))))
            }
            Err(_) if on_loss == OnLoss::Accept => Ok((usual, Some(damage(Consequence::Lost)))),
            _ => Err(StoreError::damaged(vec![damage(Consequence::NeedsSettings)])),
        }
    }

    /// What [`for_room`](Self::for_room) would report. A folder with neither file may never have
    /// had them.
    pub(super) fn damage(folder: &Path) -> Result<Option<Damage>, StoreError> {
        let path = folder.join(FILE);
        match json::read_sound::<SettingsFile>(&path, VERSION)? {
            Ok(_) => json::damage_to_spare(&folder.join(SPARE), VERSION),
            Err(Flaw::Missing) if !folder.join(SPARE).exists() => Ok(None),
            Err(Flaw::Missing) => {
                Ok(Some(Damage::new(&path, Flaw::Missing, Consequence::SpareUsed)))
            }
            Err(flaw) => Ok(Some(Damage::new(&path, flaw, Consequence::NeedsSettings))),
        }
    }

    /// `None` if there is no such file yet, or it is damaged and has been moved aside and added to
    /// `report`. To open a room, use [`for_room`](Self::for_room).
    pub fn load(
        folder: &Path,
        report: &mut Vec<SetAside>,
    ) -> Result<Option<HostSettings>, StoreError> {
        let path = folder.join(FILE);
        let found = json::read_sound::<SettingsFile>(&path, VERSION)?;
        Ok(json::set_aside_if_damaged(&path, found)?.noting(report).map(HostSettings::from))
    }

    /// As [`load`](Self::load), but a damaged file is an error, and stays where it is.
    pub fn read(folder: &Path) -> Result<Option<HostSettings>, StoreError> {
        Ok(SettingsFile::read(folder)?.map(HostSettings::from))
    }

    /// They take effect when the room next opens. The file's [`WebSettings`] and
    /// [`InternetSettings`] are kept.
    pub fn save(&self, folder: &Path) -> Result<(), StoreError> {
        let stored = SettingsFile::read(folder).ok().flatten();
        let SettingsFile { web, internet, .. } = stored.unwrap_or_default();
        let file = SettingsFile { web, internet, ..self.clone().into() };
        json::save(&folder.join(FILE), VERSION, &file)
    }
}
