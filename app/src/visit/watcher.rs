//! Acts on the network's thread, which runs even while the window is minimised.

use std::path::PathBuf;

use paiyou_netcode::Fingerprint;
use paiyou_netcode::client::{Client, Memo, Model};
use paiyou_netcode::protocol::HandId;

use crate::platform::files;
use crate::platform::link::Observer;
use crate::profile::{self, Profile};

/// How a visit reaches the player from that thread.
pub(crate) struct Alerts {
    /// There is news to take.
    pub(crate) changed: Box<dyn Fn() + Send>,
    pub(crate) your_turn: Box<dyn Fn() + Send>,
}

pub(super) struct Watcher {
    pub(super) alerts: Alerts,
    pub(super) profile: PathBuf,
    /// The hand and the decision that the player was last called to.
    pub(super) called: Option<(HandId, u32)>,
}

fn awaited_decision(model: &Model) -> Option<(HandId, u32)> {
    let chair = model.table.as_ref()?.chairs.get(usize::from(model.my_chair()?))?.as_ref()?;
    let hand = model.hand.as_ref()?;
    (hand.is_my_turn() && !chair.autoplay).then_some((hand.id, hand.decision))
}

impl Observer for Watcher {
    fn changed(&mut self, client: &mut Client) {
        let decision = awaited_decision(client.model());
        if decision.is_some() && decision != self.called {
            self.called = decision;
            (self.alerts.your_turn)();
        }
        (self.alerts.changed)();
    }

    fn remember(&mut self, host: Fingerprint, memo: &Memo) {
        // Without the file only a deal across a restart goes unproved.
        let _ =
            files::save_checked(&Profile::deal_path(&self.profile, host), profile::VERSION, memo);
    }
}
