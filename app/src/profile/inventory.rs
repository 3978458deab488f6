//! `inventory.json`: the profile's photos and deals, so that the loss of one shows.

use std::collections::{BTreeMap, BTreeSet};
use std::path::Path;

use paiyou_netcode::client::Memo;
use paiyou_netcode::store::{self, Checksum, Consequence, Damage, Flaw, StoreError};
use serde::{Deserialize, Serialize};

use super::layout::{DEALS, INVENTORY, PHOTOS, VERSION};
use crate::platform::files;

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub(super) struct Inventory {
    pub(super) photos: BTreeMap<String, Checksum>,
    /// Each has a checksum of its own.
    pub(super) deals: BTreeSet<String>,
}

pub(super) fn photos_in(profile: &Path) -> BTreeMap<String, Checksum> {
    let folder = profile.join(PHOTOS);
    let names = files::names_in(&folder).into_iter().filter(|name| name.ends_with(".jpg"));
    let with_checksum = |name: String| {
        let checksum = store::checksum(&files::read(&folder.join(&name)).ok()?);
        Some((name, checksum))
    };
    names.filter_map(with_checksum).collect()
}

pub(super) fn deals_in(profile: &Path) -> BTreeSet<String> {
    let names = files::names_in(&profile.join(DEALS)).into_iter();
    names.filter(|name| name.ends_with(".json")).collect()
}

/// Reports the photos and deals that are not as the inventory has them. They are of no more use.
pub(super) fn check(profile: &Path, report: &mut Vec<Damage>) -> Result<(), StoreError> {
    let path = profile.join(INVENTORY);
    let expected: Inventory = match files::read_sound(&path, VERSION)? {
        Ok(inventory) => inventory,
        Err(Flaw::Missing) => Inventory::default(),
        Err(flaw) => {
            report.push(Damage::new(&path, flaw, Consequence::Rebuilt));
            Inventory::default()
        }
    };
    let photos = photos_in(profile);
    for (name, checksum) in &expected.photos {
        let flaw = match photos.get(name) {
            Some(found) if found == checksum => continue,
            Some(_) => Flaw::Altered,
            None => Flaw::Missing,
        };
        report.push(Damage::new(&profile.join(PHOTOS).join(name), flaw, Consequence::Lost));
    }
    for name in expected.deals.union(&deals_in(profile)) {
        let path = profile.join(DEALS).join(name);
        if let Err(flaw) = files::read_sound::<Memo>(&path, VERSION)? {
            report.push(Damage::new(&path, flaw, Consequence::Lost));
        }
    }
    Ok(())
}
