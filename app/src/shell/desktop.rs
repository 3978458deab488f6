//! What a window has, and a page in a browser has not.

use std::path::Path;

use egui::Context;

use super::placement::Placement;
use crate::platform::handover::Inbox;
use crate::screens::background;

pub(super) struct Desktop {
    /// `None` where the data folder takes no writes.
    pub(super) inbox: Option<Inbox>,
    pub(super) placement: Placement,
}

impl Desktop {
    pub(super) fn new(ctx: &Context, data_dir: &Path) -> Desktop {
        let inbox = Inbox::open(data_dir, background::waker(ctx)).ok();
        Desktop { inbox, placement: Placement::default() }
    }
}
