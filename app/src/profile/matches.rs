//! `matches/`: a file for each match that the player has played in, as far as they saw it.

use std::path::{Path, PathBuf};

use paiyou_netcode::protocol::{AccountId, Match};
use paiyou_netcode::store::Flaw;
use paiyou_netcode::{limits, text};
use serde::{Deserialize, Serialize};

use super::layout::{MATCHES, VERSION};
use crate::platform::{IN_BROWSER, files};
use crate::{tr, words};

pub(crate) const KEPT_MATCHES: usize = if IN_BROWSER { 20 } else { 500 };

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub(crate) struct KeptMatch {
    /// Empty for a game alone.
    pub(crate) room: String,
    /// The player's, in that room.
    pub(crate) account: AccountId,
    #[serde(rename = "match")]
    pub(crate) played: Match,
}

/// The names sort by time.
pub(super) fn path_of(played: &Match, profile: &Path) -> PathBuf {
    profile.join(MATCHES).join(format!("{:011}-{}.json", played.began_at / 1_000, played.id))
}

/// Newest first.
pub(super) fn paths_in(profile: &Path) -> Vec<PathBuf> {
    let folder = profile.join(MATCHES);
    let names = files::names_in(&folder).into_iter().rev();
    let is_ours = |name: &String| name.starts_with('0') && name.ends_with(".json");
    names.filter(is_ours).map(|name| folder.join(name)).collect()
}

/// The error is a sentence for the player.
pub(super) fn read(path: &Path) -> Result<KeptMatch, String> {
    let damaged = |flaw| tr!("file-damaged", path = words::path(path), flaw = words::flaw(&flaw));
    let found = files::read_sound(path, VERSION).map_err(|error| words::unreadable(&error))?;
    let mut kept: KeptMatch = found.map_err(damaged)?;
    if !kept.played.is_sound() {
        return Err(damaged(Flaw::Altered));
    }
    kept.room = text::clipped(&kept.room, limits::HOST_NAME_CHARS);
    for column in &mut kept.played.columns {
        column.nickname = text::clipped(&column.nickname, limits::NICKNAME_CHARS);
    }
    Ok(kept)
}

/// Newest first. A file that cannot be read is left as it is.
pub(crate) fn read_all(profile: &Path) -> Vec<Result<KeptMatch, String>> {
    paths_in(profile).iter().map(|path| read(path)).collect()
}
