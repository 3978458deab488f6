//! When a checkpoint is due. One costs in step with its size, so a large host takes them seldom.

use crate::Millis;

const LEAST_GROWTH_BYTES: u64 = 4 << 20;
/// Well under the largest file that a host reads.
const MOST_GROWTH_BYTES: u64 = 256 << 20;
const GROWTH_PER_CHECKPOINT_BYTE: u64 = 8;
const LEAST_PAUSE_MS: Millis = 5_000;
const CHECKPOINT_BYTES_PER_MS_OF_PAUSE: u64 = 50;

pub(super) struct Schedule {
    /// Of the last checkpoint.
    pub(super) size: u64,
    begun_at: Millis,
    /// Of the journal since then.
    growth: u64,
    have_accounts_changed: bool,
}

impl Schedule {
    pub(super) fn after_checkpoint(size: u64, now: Millis) -> Schedule {
        Schedule { size, begun_at: now, growth: 0, have_accounts_changed: false }
    }

    pub(super) fn note_append(&mut self, bytes: u64, changes_accounts: bool) {
        self.growth += bytes;
        self.have_accounts_changed |= changes_accounts;
    }

    /// A long journal slows the next start. Stale accounts would be lost with a damaged one.
    pub(super) fn is_due(&self, now: Millis) -> bool {
        let allowed = LEAST_GROWTH_BYTES + GROWTH_PER_CHECKPOINT_BYTE * self.size;
        let pause_ms = LEAST_PAUSE_MS + self.size / CHECKPOINT_BYTES_PER_MS_OF_PAUSE;
        self.growth > allowed.min(MOST_GROWTH_BYTES)
            || (self.have_accounts_changed && now >= self.begun_at + pause_ms)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn moves_bring_a_checkpoint_by_their_bytes_and_results_by_time() {
        let mut small = Schedule::after_checkpoint(1_000, 0);
        let mut large = Schedule::after_checkpoint(10 << 20, 0);
        for schedule in [&mut small, &mut large] {
            schedule.note_append(1 << 20, false);
            assert!(!schedule.is_due(3_600_000));
            schedule.note_append(100, true);
        }
        assert!(!small.is_due(4_000) && small.is_due(6_000));
        assert!(!large.is_due(60_000) && large.is_due(300_000));
        large.note_append(80 << 20, false);
        assert!(!large.is_due(0));
        large.note_append(4 << 20, false);
        assert!(large.is_due(0));

        let mut huge = Schedule::after_checkpoint(400 << 20, 0);
        huge.note_append(300 << 20, false);
        assert!(huge.is_due(0));
    }
}
