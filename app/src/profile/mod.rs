//! A player's own files. Each profile is a numbered folder, which one window holds at a time.

mod history;
mod hosts;
pub(crate) mod photos;
mod scribe;
mod settings;
mod statistics;

use std::fs::{self, File};
use std::path::{Path, PathBuf};

use paiyou_netcode::fair::{Transcript, Verdict};
use paiyou_netcode::protocol::HandId;
use paiyou_netcode::store::{self, SetAside, StoreError};
use serde::de::DeserializeOwned;

pub(crate) use history::{Entry, History, KEPT_REPLAYS, Shield};
pub(crate) use hosts::{KnownHost, Place, Resume};
pub(crate) use settings::{Settings, WindowPlace};
pub(crate) use statistics::{GameRecord, RANKS, Statistics};

use scribe::Scribe;

pub(crate) const VERSION: u32 = 1;
const SETTINGS: &str = "profile.json";
const HISTORY: &str = "history.json";
const STATISTICS: &str = "statistics.json";

pub(crate) struct Profile {
    pub(crate) folder: PathBuf,
    /// Changes are written by [`Profile::save_changes`].
    pub(crate) settings: Settings,
    saved: Settings,
    history: History,
    statistics: Statistics,
    // Dropped in this order, so that the last write is done before the folder is free.
    scribe: Scribe,
    _lock: Option<File>,
}

/// What the player must be told about opening a profile.
#[derive(Default)]
pub(crate) struct Report {
    pub(crate) set_aside: Vec<SetAside>,
    pub(crate) errors: Vec<StoreError>,
    pub(crate) one_was_in_use: bool,
}

/// The profiles' folders, the last used first.
pub(crate) fn folders(data_dir: &Path) -> Vec<PathBuf> {
    let entries = fs::read_dir(data_dir.join("profiles")).into_iter().flatten().flatten();
    let used = |folder: PathBuf| {
        Some((fs::metadata(folder.join(SETTINGS)).ok()?.modified().ok()?, folder))
    };
    let mut found: Vec<_> = entries.filter_map(|entry| used(entry.path())).collect();
    found.sort();
    found.into_iter().rev().map(|(_, folder)| folder).collect()
}

/// A look at a profile that changes nothing, even if it is damaged.
pub(crate) fn peek(folder: &Path) -> Option<Settings> {
    let bytes = fs::read(folder.join(SETTINGS)).ok()?;
    store::parse(&store::decode_text(&bytes), VERSION).ok()?.map(Settings::made_safe)
}

impl Profile {
    /// The last used one that is free, or else a new one.
    pub(crate) fn open_last(data_dir: &Path, report: &mut Report) -> Profile {
        for folder in folders(data_dir) {
            match Profile::open(&folder, &mut report.set_aside) {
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
        for folder in numbered.filter(|folder| !folder.join(SETTINGS).exists()) {
            match Profile::open(&folder, &mut report.set_aside) {
                Ok(profile) => return profile,
                Err(StoreError::InUse(_) | StoreError::Newer(_)) => {}
                Err(error) => {
                    report.errors.push(error);
                    break;
                }
            }
        }
        let (settings, saved, history, statistics) = Default::default();
        let folder = std::env::temp_dir().join(format!("paiyou-{}", std::process::id()));
        Profile {
            folder,
            settings,
            saved,
            history,
            statistics,
            scribe: Scribe::default(),
            _lock: None,
        }
    }

    pub(crate) fn open(folder: &Path, report: &mut Vec<SetAside>) -> Result<Profile, StoreError> {
        fn load<T: DeserializeOwned + Default>(
            path: &Path,
            report: &mut Vec<SetAside>,
        ) -> Result<T, StoreError> {
            Ok(store::load(path, VERSION)?.noting(report).unwrap_or_default())
        }
        let lock = store::lock(folder)?;
        let settings = load::<Settings>(&folder.join(SETTINGS), report)?.made_safe();
        Ok(Profile {
            folder: folder.to_owned(),
            saved: settings.clone(),
            settings,
            history: load(&folder.join(HISTORY), report)?,
            statistics: load(&folder.join(STATISTICS), report)?,
            scribe: Scribe::default(),
            _lock: Some(lock),
        })
    }

    fn write<T: serde::Serialize + Send + 'static>(&mut self, name: &str, value: T) {
        let path = self.folder.join(name);
        self.scribe.write(move || store::save(&path, VERSION, &value));
    }

    /// Until it has a nickname, a profile does not exist.
    pub(crate) fn save_changes(&mut self) {
        if self.settings != self.saved && !self.settings.nickname.is_empty() {
            self.mark_used();
        }
    }

    pub(crate) fn mark_used(&mut self) {
        self.saved = self.settings.clone();
        self.write(SETTINGS, self.settings.clone());
    }

    /// A write that has failed since the last call.
    pub(crate) fn take_error(&mut self) -> Option<StoreError> {
        self.scribe.take_error()
    }

    pub(crate) fn history(&self) -> &History {
        &self.history
    }

    pub(crate) fn statistics(&self) -> &Statistics {
        &self.statistics
    }

    pub(crate) fn replay_path(&self, entry: &Entry) -> PathBuf {
        self.folder.join("replays").join(entry.file_name())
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
            self.write(STATISTICS, self.statistics.clone());
        }
        let path = self.replay_path(&entry);
        self.scribe.write(move || store::save(&path, None, &transcript));
        for pruned in self.history.prune() {
            let path = self.replay_path(&pruned);
            self.scribe.write(move || {
                let _ = fs::remove_file(path);
                Ok(())
            });
        }
        self.write(HISTORY, self.history.clone());
    }

    pub(crate) fn count_flights(&mut self, game: &str, flights: u32) {
        self.statistics.count_flights(game, flights);
        self.write(STATISTICS, self.statistics.clone());
    }

    pub(crate) fn toggle_star(&mut self, hand: HandId) {
        self.history.toggle_star(hand);
        self.write(HISTORY, self.history.clone());
    }
}

#[cfg(test)]
mod tests;
