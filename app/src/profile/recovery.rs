//! Reading a profile's folder, and finding what is wrong with it. Nothing here writes.

use std::collections::BTreeSet;
use std::path::Path;

use paiyou_netcode::Catalog;
use paiyou_netcode::store::{Consequence, Damage, Flaw, StoreError};
use serde::de::DeserializeOwned;

use super::history::{Entry, History, KEPT_REPLAYS, Shield, own_cards};
use super::inventory;
use super::layout::{HISTORY, REPLAYS, SETTINGS, STATISTICS, VERSION, spare_of};
use super::settings::Settings;
use super::statistics::Statistics;
use crate::platform::files;
use crate::replay_file;

pub(super) struct Recovered {
    pub(super) settings: Settings,
    pub(super) history: History,
    pub(super) statistics: Statistics,
    pub(super) damage: Vec<Damage>,
}

/// `None` if it is lost, or was never there. If it `should_exist`, that is reported too.
fn read<T: DeserializeOwned>(
    path: &Path,
    should_exist: bool,
    check: impl Fn(&T) -> Result<(), Flaw>,
    report: &mut Vec<Damage>,
) -> Result<Option<T>, StoreError> {
    let reported = report.len();
    let value = files::read_with_spare([path, &spare_of(path)], VERSION, check, report)?;
    if value.is_none() && should_exist && report.len() == reported {
        report.push(Damage::new(path, Flaw::Missing, Consequence::Lost));
    }
    Ok(value)
}

pub(super) fn recover(folder: &Path, catalog: &Catalog) -> Result<Recovered, StoreError> {
    let mut damage = Vec::new();
    let replays = files::names_in(&folder.join(REPLAYS));
    let has_replays = replays.iter().any(|name| name.ends_with(replay_file::EXTENSION));
    let settings = read(&folder.join(SETTINGS), has_replays, Settings::check_logins, &mut damage)?;

    let mut history_damage = Vec::new();
    let history = read(&folder.join(HISTORY), has_replays, |_| Ok(()), &mut history_damage)?;
    for found in history_damage.iter_mut().filter(|it| it.consequence == Consequence::Lost) {
        found.consequence = Consequence::Rebuilt;
    }
    damage.append(&mut history_damage);
    let are_stars_lost = history.is_none();
    let mut history: History = history.unwrap_or_default();
    match_replays(&mut history, folder, &replays, catalog, &mut damage);
    if are_stars_lost {
        // Only a star can have kept these.
        for entry in history.hands.iter_mut().skip(KEPT_REPLAYS) {
            entry.starred = true;
        }
    }

    let has_scored = history.hands.iter().any(|entry| !entry.practice);
    let statistics = read(&folder.join(STATISTICS), has_scored, |_| Ok(()), &mut damage)?;
    inventory::check(folder, &mut damage)?;
    Ok(Recovered {
        settings: settings.map(Settings::made_safe).unwrap_or_default(),
        history,
        statistics: statistics.unwrap_or_default(),
        damage,
    })
}

/// Makes the list say what the folder of replays holds.
fn match_replays(
    history: &mut History,
    profile: &Path,
    names: &[String],
    catalog: &Catalog,
    report: &mut Vec<Damage>,
) {
    let folder = profile.join(REPLAYS);
    let mut unlisted: BTreeSet<&String> = names.iter().collect();
    history.hands.retain(|entry| {
        let is_there = unlisted.remove(&entry.file_name());
        if !is_there {
            let path = folder.join(entry.file_name());
            report.push(Damage::new(&path, Flaw::Missing, Consequence::Lost));
        }
        is_there
    });
    // The first release kept no checksums.
    for entry in history.hands.iter_mut().filter(|entry| entry.checksum.is_none()) {
        let found = entry_of(&folder, &entry.file_name(), None);
        entry.checksum = found.and_then(|found| found.checksum);
    }
    for entry in history.hands.iter_mut().filter(|entry| entry.cards.is_none()) {
        let file = replay_file::read(&folder.join(entry.file_name())).ok();
        entry.cards = file.and_then(|file| own_cards(&file.transcript));
    }
    let found: Vec<_> =
        unlisted.into_iter().filter_map(|name| entry_of(&folder, name, Some(catalog))).collect();
    if !found.is_empty() {
        history.hands.extend(found);
        history.hands.sort_by_key(|entry| std::cmp::Reverse(entry.time));
    }
}

/// `None` unless the file is a sound replay, under the name that this program would give it.
/// Without a catalog its deal is not checked.
fn entry_of(folder: &Path, name: &str, catalog: Option<&Catalog>) -> Option<Entry> {
    let file = replay_file::read(&folder.join(name)).ok().filter(|file| file.damage.is_none())?;
    let shield = match catalog.map(|catalog| file.transcript.check(catalog)) {
        Some(Err(_)) => Shield::Failed,
        Some(Ok(checked)) if checked.doubt.is_none() => Shield::Proved,
        _ => Shield::Unproved,
    };
    let entry = Entry::of(file.transcript.proof.as_ref()?.hand, &file.transcript, shield)?;
    (entry.file_name() == name).then_some(entry)
}
