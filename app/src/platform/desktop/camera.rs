//! Taking a photo with Windows' Camera app.

use std::io;
use std::path::PathBuf;
use std::time::SystemTime;

pub(crate) const IS_AVAILABLE: bool = cfg!(windows);

/// Watches for the pictures that the app saves.
pub(crate) struct Camera {
    since: SystemTime,
}

impl Camera {
    pub(crate) fn open() -> io::Result<Camera> {
        std::process::Command::new("explorer.exe").arg("microsoft.windows.camera:").spawn()?;
        Ok(Camera { since: SystemTime::now() })
    }

    /// The newest picture since the last call.
    pub(crate) fn take_picture(&mut self) -> Option<PathBuf> {
        let roll = directories::UserDirs::new()?.picture_dir()?.join("Camera Roll");
        let paths = std::fs::read_dir(roll).ok()?.flatten().map(|file| file.path());
        let photos = paths.filter(|path| path.extension().is_some_and(|it| it == "jpg"));
        let dated = photos.filter_map(|path| Some((path.metadata().ok()?.modified().ok()?, path)));
        let (time, path) = dated.filter(|(time, _)| *time > self.since).max()?;
        self.since = time;
        Some(path)
    }
}
