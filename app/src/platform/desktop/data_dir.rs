//! Finding the data folder, and telling it from the folders inside it.

use std::path::{Path, PathBuf};

pub(crate) fn usual() -> Option<PathBuf> {
    Some(directories::ProjectDirs::from("", "", "Paiyou")?.data_dir().to_owned())
}

/// A folder that was named as the data folder, where a new and empty one would be a surprise.
#[derive(Debug, PartialEq)]
pub(crate) enum Mistake {
    /// It is part of this data folder.
    Inside(PathBuf),
    /// It holds a host's files, but is not called `host`.
    LooseHostFiles,
}

pub(crate) fn mistake(named: &Path) -> Option<Mistake> {
    let has = |name: &str| named.join(name).exists();
    // Wherever it lies, a folder that has served as a data folder is one.
    if has("host") || has("profiles") {
        return None;
    }
    let whole = std::path::absolute(named).ok().filter(|whole| whole.is_dir())?;
    let is_called = |folder: &Path, name: &str| {
        folder.file_name().is_some_and(|own| own.eq_ignore_ascii_case(name))
    };
    let is_hosts = is_called(&whole, "host") && (has("host.json") || has("key.json"));
    // `profiles`, a profile, or a folder in a profile.
    let profiles = whole.ancestors().take(3).find(|folder| {
        is_called(folder, "profiles") && folder.join("1").join("profile.json").exists()
    });
    let own_profiles = whole.parent().filter(|it| is_called(it, "profiles") && has("profile.json"));
    let part = if is_hosts { Some(whole.as_path()) } else { own_profiles.or(profiles) };
    match part.and_then(Path::parent) {
        Some(data_dir) => Some(Mistake::Inside(data_dir.to_owned())),
        None if has("host.json") && has("key.json") => Some(Mistake::LooseHostFiles),
        None => None,
    }
}
