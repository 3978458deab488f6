//! Rate limits.

use crate::Millis;
use crate::limits::Rate;

/// A token bucket, kept as the time at which it will be full again.
#[derive(Clone, Copy, Debug, Default)]
pub(super) struct Throttle {
    full_at: Millis,
}

impl Throttle {
    pub(super) fn has_room(self, rate: Rate, now: Millis) -> bool {
        self.full_at.saturating_sub(now) + rate.refill_ms <= rate.burst * rate.refill_ms
    }

    /// Takes a token if there is one.
    pub(super) fn take(&mut self, rate: Rate, now: Millis) -> bool {
        let allowed = self.has_room(rate, now);
        if allowed {
            self.full_at = self.full_at.max(now) + rate.refill_ms;
        }
        allowed
    }

    pub(super) fn give_back(&mut self, rate: Rate, tokens: u64) {
        self.full_at = self.full_at.saturating_sub(tokens * rate.refill_ms);
    }

    pub(super) fn is_full(self, now: Millis) -> bool {
        self.full_at <= now
    }
}
