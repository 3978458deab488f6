//! A player's own files. Each profile is a numbered folder, which one window holds at a time.

mod change;
mod checksum;
mod history;
mod hosts;
mod inventory;
mod layout;
mod matches;
pub(crate) mod photos;
mod recovery;
mod settings;
mod statistics;

use std::path::{Path, PathBuf};

use paiyou_netcode::Fingerprint;
use paiyou_netcode::fair::{Transcript, Verdict};
use paiyou_netcode::protocol::{HandId, Match};
use paiyou_netcode::store::{Consequence, Damage, Flaw, StoreError};
use serde::Serialize;

pub(crate) use change::Change;
pub(crate) use history::{Entry, History, KEPT_REPLAYS, Shield};
pub(crate) use hosts::{KnownHost, Place, Resume};
pub(crate) use layout::VERSION;
pub(crate) use matches::{KEPT_MATCHES, KeptMatch, read_all as read_matches};
pub(crate) use settings::Settings;
#[cfg(not(target_arch = "wasm32"))]
pub(crate) use settings::WindowPlace;
pub(crate) use statistics::{GameRecord, RANKS, Statistics};

use crate::catalog::catalog;
use crate::platform::files::{self, Lock};
use crate::platform::writer::Writer;
use inventory::Inventory;
use layout::{ALONE, DEALS, HISTORY, INVENTORY, PHOTOS, REPLAYS, SETTINGS, STATISTICS, spare_of};
use photos::Slot;

#[derive(Default)]
pub(crate) struct Profile {
    pub(crate) folder: PathBuf,
    /// Changes are written by [`Profile::save_changes`].
    pub(crate) settings: Settings,
    saved: Settings,
    history: History,
    statistics: Statistics,
    inventory: Inventory,
    // Dropped in this order, so that the last write is done before the folder is free.
    writer: Writer,
    _lock: Option<Lock>,
}

/// What the player must be told about opening a profile.
#[derive(Default)]
pub(crate) struct Report {
    pub(crate) damage: Vec<Damage>,
    pub(crate) errors: Vec<StoreError>,
    pub(crate) one_was_in_use: bool,
}

/// `None` for a folder that holds no profile. One that has lost its settings is still one.
fn last_used(folder: &Path) -> Option<std::time::SystemTime> {
    let settings = folder.join(SETTINGS);
    let signs = [settings.clone(), spare_of(&settings), folder.join(HISTORY)];
    signs.iter().find_map(|path| files::modified(path))
}

/// The profiles' folders, the last used first.
pub(crate) fn folders(data_dir: &Path) -> Vec<PathBuf> {
    let all = data_dir.join("profiles");
    let folders = files::names_in(&all).into_iter().map(|name| all.join(name));
    let mut found: Vec<_> = folders.filter_map(|it| Some((last_used(&it)?, it))).collect();
    found.sort();
    found.into_iter().rev().map(|(_, folder)| folder).collect()
}

/// A look at a profile that changes nothing, even if it is damaged.
pub(crate) fn peek(folder: &Path) -> Option<Settings> {
    let path = folder.join(SETTINGS);
    let found =
        files::read_with_spare([&path, &spare_of(&path)], VERSION, |_| Ok(()), &mut Vec::new());
    found.ok()?.map(Settings::made_safe)
}

impl Profile {
    /// The last used one that is free, or else a new one.
    pub(crate) fn open_last(data_dir: &Path, report: &mut Report) -> Profile {
        for folder in folders(data_dir) {
            match Profile::open(&folder, &mut report.damage) {
                Ok(profile) => return profile,
                Err(StoreError::InUse(_)) => report.one_was_in_use = true,
                Err(error) => report.errors.push(error),
            }
        }
        Profile::create(data_dir, report)
    }

    /// If the data folder takes no writes, the player is told, and gets a temporary profile.
    pub(crate) fn create(data_dir: &Path, report: &mut Report) -> Profile {
        let numbered =
            (1..u32::MAX).map(|number| data_dir.join("profiles").join(number.to_string()));
        for folder in numbered.filter(|folder| last_used(folder).is_none()) {
            match Profile::open(&folder, &mut report.damage) {
                Ok(profile) => return profile,
                Err(StoreError::InUse(_) | StoreError::Newer(_)) => {}
                Err(error) => {
                    report.errors.push(error);
                    break;
                }
            }
        }
        Profile { folder: files::temporary_folder(), ..Profile::default() }
    }

    /// Each damaged file is copied, added to `report`, and written anew.
    pub(crate) fn open(folder: &Path, report: &mut Vec<Damage>) -> Result<Profile, StoreError> {
        let lock = files::lock(folder)?;
        let mut found = recovery::recover(folder, &catalog())?;
        let mut profile = Profile {
            folder: folder.to_owned(),
            saved: found.settings.clone(),
            settings: found.settings,
            history: found.history,
            statistics: found.statistics,
            _lock: Some(lock),
            ..Profile::default()
        };
        for damage in &mut found.damage {
            files::keep_copy(damage)?;
            let is_in = |name| damage.path.starts_with(folder.join(name));
            if is_in(PHOTOS) || is_in(DEALS) {
                files::remove(&damage.path)?;
            }
        }
        report.append(&mut found.damage);
        if last_used(folder).is_some() {
            profile.save_all();
        }
        Ok(profile)
    }

    /// Also gives the first release's files their checksums and their spares.
    fn save_all(&mut self) {
        self.mark_used();
        self.write_with_spare(HISTORY, self.history.clone());
        self.write_with_spare(STATISTICS, self.statistics.clone());
        self.inventory.deals = inventory::deals_in(&self.folder);
        self.note_photos();
    }

    fn write_checked<T: Serialize + Send + 'static>(&mut self, path: PathBuf, value: T) {
        self.writer.write(path, move |path| files::save_checked(path, VERSION, &value));
    }

    fn write_with_spare<T: Clone + Serialize + Send + 'static>(&mut self, name: &str, value: T) {
        let path = self.folder.join(name);
        self.write_checked(path.clone(), value.clone());
        self.write_checked(spare_of(&path), value);
    }

    /// Until it has a nickname, a profile does not exist.
    pub(crate) fn save_changes(&mut self) {
        if self.settings != self.saved && !self.settings.nickname.is_empty() {
            self.mark_used();
        }
    }

    pub(crate) fn mark_used(&mut self) {
        self.saved = self.settings.clone();
        let path = self.folder.join(SETTINGS);
        let settings = self.settings.with_login_checksums();
        let spare = settings.clone();
        // People may edit this one, so only its logins have checksums.
        self.writer.write(path.clone(), move |path| files::save(path, VERSION, &settings));
        self.write_checked(spare_of(&path), spare);
    }

    /// The writes that have begun to fail since the last call. They are tried again.
    pub(crate) fn take_errors(&mut self) -> Vec<StoreError> {
        self.writer.take_errors()
    }

    pub(crate) fn history(&self) -> &History {
        &self.history
    }

    pub(crate) fn statistics(&self) -> &Statistics {
        &self.statistics
    }

    pub(crate) fn replay_path(&self, entry: &Entry) -> PathBuf {
        self.folder.join(REPLAYS).join(entry.file_name())
    }

    /// `None` for a hand that the player was not dealt in to, or whose replay has been dropped.
    pub(crate) fn replay_of(&self, hand: HandId) -> Option<PathBuf> {
        self.history.hands.iter().find(|entry| entry.hand == hand).map(|it| self.replay_path(it))
    }

    /// Whether a replay that has just been read is one of this profile's, and not as it was saved.
    pub(crate) fn damage_to_replay(&self, path: &Path, found: &Transcript) -> Option<Damage> {
        let entry = self.history.hands.iter().find(|entry| self.replay_path(entry) == path)?;
        let is_altered = entry.checksum? != checksum::checksum_of(found);
        is_altered.then(|| Damage::new(path, Flaw::Altered, Consequence::PartUsed))
    }

    /// Where the player's own part in the latest deal at that host is kept.
    pub(crate) fn deal_path(folder: &Path, host: Fingerprint) -> PathBuf {
        folder.join(DEALS).join(format!("{host}.json"))
    }

    /// Where the host keeps its files while the player plays alone.
    pub(crate) fn alone_folder(&self) -> PathBuf {
        self.folder.join(ALONE)
    }

    pub(crate) fn photo(&self, slot: Slot) -> Option<Vec<u8>> {
        files::read(&slot.path(&self.folder)).ok()
    }

    /// `None` restores the default.
    pub(crate) fn set_photo(&mut self, slot: Slot, jpeg: Option<&[u8]>) -> Result<(), StoreError> {
        let result = match jpeg {
            Some(jpeg) => files::save_bytes(&slot.path(&self.folder), jpeg),
            None => photos::remove(slot, &self.folder),
        };
        self.note_photos();
        result
    }

    fn note_photos(&mut self) {
        self.inventory.photos = inventory::photos_in(&self.folder);
        self.write_checked(self.folder.join(INVENTORY), self.inventory.clone());
    }

    fn note_deals(&mut self) {
        let deals = inventory::deals_in(&self.folder);
        if !deals.is_subset(&self.inventory.deals) {
            self.inventory.deals.extend(deals);
            self.write_checked(self.folder.join(INVENTORY), self.inventory.clone());
        }
    }

    /// A hand that is retold after a lost connection is kept, and counted, once.
    pub(crate) fn keep_hand(
        &mut self,
        hand: HandId,
        transcript: Transcript,
        verdict: &Verdict,
        won: bool,
    ) {
        let Some(entry) = self.history.add(hand, &transcript, verdict) else { return };
        if !transcript.practice {
            self.statistics.count_hand(&transcript, entry.score, won);
            self.write_with_spare(STATISTICS, self.statistics.clone());
        }
        self.writer.write(self.replay_path(&entry), move |it| files::save(it, None, &transcript));
        let pruned = self.history.prune();
        self.write_with_spare(HISTORY, self.history.clone());
        for entry in pruned {
            self.writer.write(self.replay_path(&entry), files::remove);
        }
        self.note_deals();
    }

    /// In place of what was kept of it before.
    pub(crate) fn keep_match(&mut self, kept: KeptMatch) {
        let path = matches::path_of(&kept.played, &self.folder);
        if !files::is_file(&path) {
            for oldest in matches::paths_in(&self.folder).into_iter().skip(KEPT_MATCHES - 1) {
                self.writer.write(oldest, files::remove);
            }
        }
        self.write_checked(path, kept);
    }

    /// Whether the player last saw the match before its end.
    pub(crate) fn has_unfinished(&self, played: &Match) -> bool {
        let kept = matches::read(&matches::path_of(played, &self.folder));
        kept.is_ok_and(|kept| kept.played.end.is_none())
    }

    pub(crate) fn count_flights(&mut self, game: &str, flights: u32) {
        self.statistics.count_flights(game, flights);
        self.write_with_spare(STATISTICS, self.statistics.clone());
    }

    pub(crate) fn toggle_star(&mut self, hand: HandId) {
        self.history.toggle_star(hand);
        self.write_with_spare(HISTORY, self.history.clone());
    }
}

#[cfg(test)]
mod tests;
