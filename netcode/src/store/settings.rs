//! `host.json`: what an operator may change.

use std::path::Path;

use serde::{Deserialize, Serialize};

use super::damage::{Consequence, Damage, Flaw, OnLoss, SetAside};
use super::error::StoreError;
use super::{files, identity, json};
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
        let found = json::read_sound(&folder.join(FILE), VERSION)?;
        let is_sound = found.is_ok();
        let (settings, damage) = match found {
            Ok(settings) => (settings, None),
            Err(flaw) => HostSettings::replacement(folder, flaw, usual, on_loss)?,
        };
        for mut damage in damage.into_iter().chain(json::damage_to_spare(&spare, VERSION)?) {
            files::keep_copy(&mut damage)?;
            report.push(damage);
        }
        if !is_sound {
            settings.save(folder)?;
        }
        json::save_checked(&spare, VERSION, &settings)?;
        Ok(settings)
    }

    fn replacement(
        folder: &Path,
        flaw: Flaw,
        usual: HostSettings,
        on_loss: OnLoss,
    ) -> Result<(HostSettings, Option<Damage>), StoreError> {
        let is_missing = flaw == Flaw::Missing;
        let damage = |consequence| Damage::new(&folder.join(FILE), flaw, consequence);
        let has_opened = folder.join(identity::FILE).exists();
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
        match json::read_sound::<HostSettings>(&path, VERSION)? {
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
        Ok(json::set_aside_if_damaged(&path, json::read_sound(&path, VERSION)?)?.noting(report))
    }

    /// As [`load`](Self::load), but a damaged file is an error, and stays where it is.
    pub fn read(folder: &Path) -> Result<Option<HostSettings>, StoreError> {
        let path = folder.join(FILE);
        match json::read_sound(&path, VERSION)? {
            Ok(settings) => Ok(Some(settings)),
            Err(Flaw::Missing) => Ok(None),
            Err(flaw) => {
                Err(StoreError::damaged(vec![Damage::new(&path, flaw, Consequence::NeedsSettings)]))
            }
        }
    }

    /// They take effect when the room next opens.
    pub fn save(&self, folder: &Path) -> Result<(), StoreError> {
        json::save(&folder.join(FILE), VERSION, self)
    }
}
