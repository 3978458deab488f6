//! Taking a photo with the phone's camera.

use std::io;
use std::path::PathBuf;

use super::chooser::{Chooser, Choosing};

pub(crate) const IS_AVAILABLE: bool = true;

pub(crate) struct Camera(Choosing);

impl Camera {
    pub(crate) fn open() -> io::Result<Camera> {
        Ok(Camera(Chooser::camera().open(|| {})))
    }

    /// The picture, once it has been taken.
    pub(crate) fn take_picture(&mut self) -> Option<PathBuf> {
        self.0.poll()?.ok()?
    }
}
