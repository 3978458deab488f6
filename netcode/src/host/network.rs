//! Whether the host's own side of the network can be trusted to have been working.

use crate::{Millis, limits};

#[derive(Default)]
pub(super) struct Network {
    remote_clients: usize,
    /// Since when some client has been connected over the network.
    reachable_since: Option<Millis>,
    /// The host's time and the wall clock's, at the last heartbeat.
    last_heartbeat: Option<(Millis, Millis)>,
    woke_at: Option<Millis>,
}

impl Network {
    /// Returns whether nobody could reach the host until now.
    pub(super) fn client_came(&mut self, now: Millis) -> bool {
        self.remote_clients += 1;
        let is_first = self.remote_clients == 1;
        if is_first {
            self.reachable_since = Some(now);
        }
        is_first
    }

    pub(super) fn client_went(&mut self) {
        self.remote_clients -= 1;
        if self.remote_clients == 0 {
            self.reachable_since = None;
        }
    }

    pub(super) fn reachable_since(&self) -> Option<Millis> {
        self.reachable_since
    }

    /// Returns whether the host has slept since the last call. A steady clock counts a laptop's
    /// sleep on some systems and not on others, so both clocks are asked.
    pub(super) fn heartbeat(&mut self, now: Millis, wall_clock: Millis) -> bool {
        let Some((earlier, earlier_on_wall)) = self.last_heartbeat.replace((now, wall_clock))
        else {
            return false;
        };
        let gap = now.saturating_sub(earlier).max(wall_clock.saturating_sub(earlier_on_wall));
        let has_slept = gap > limits::SLEEP_MS;
        if has_slept {
            self.woke_at = Some(now);
        }
        has_slept
    }

    /// Until then, a link may be dead from the host's last sleep and not yet known to be.
    pub(super) fn links_in_doubt_until(&self) -> Option<Millis> {
        self.woke_at.map(|woke_at| woke_at + limits::LOSS_NOTICED_MS)
    }
}
