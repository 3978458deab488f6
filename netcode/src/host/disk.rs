//! The host's side of its disk: the answers to writes and syncs, and checkpoints.

use super::Host;
use super::saved::Snapshot;
use super::table::Table;
use crate::Millis;
use crate::protocol::ToClient;

impl Host {
    /// Lets one table's result wait for the disk while the others play on. Call it before any input.
    ///
    /// [`Input::Stored`](super::Input::Stored) then says only that the batch will outlive the
    /// process. What must outlive a power cut is asked for by [`poll_sync`](Self::poll_sync), and
    /// holds up only those who are to hear of it. No batch has a checkpoint: take a
    /// [`snapshot`](Self::snapshot) now and then, and after the shutdown.
    pub fn sync_separately(&mut self) {
        self.shared.outbox.sync_separately();
    }

    /// Whether to sync all that has been stored, and answer with [`synced`](Self::synced). Ask once
    /// [`poll_effect`](Self::poll_effect) has given `None`. At most one is unanswered at a time.
    pub fn poll_sync(&mut self) -> bool {
        self.shared.outbox.poll_sync(self.shared.now)
    }

    /// Answers [`poll_sync`](Self::poll_sync). After a failure, play is held and it is asked again.
    pub fn synced(&mut self, now: Millis, has_succeeded: bool) {
        self.advance_to(now);
        let was_stalled = self.shared.outbox.is_stalled();
        self.shared.outbox.synced(has_succeeded, self.shared.now);
        self.tell_of_stall(was_stalled);
    }

    /// The state that the stored batches add up to; `None` while there is more to store. It may
    /// replace them on disk only once they have been synced.
    pub fn snapshot(&mut self) -> Option<Snapshot> {
        self.shared.outbox.has_stored_all().then(|| self.take_snapshot())
    }

    fn take_snapshot(&mut self) -> Snapshot {
        self.shared.tidy_up();
        let open = self.tables.values().map(Table::saved);
        Snapshot {
            accounts: self.shared.accounts.snapshot(),
            settled: self.shared.settled,
            tables: open.chain(self.unresumed.values().cloned()).collect(),
        }
    }

    pub(super) fn stored(&mut self, written: bool) {
        let was_stalled = self.shared.outbox.is_stalled();
        self.shared.outbox.stored(written, self.shared.now);
        self.tell_of_stall(was_stalled);
    }

    fn tell_of_stall(&mut self, was_stalled: bool) {
        let is_stalled = self.shared.outbox.is_stalled();
        if is_stalled == was_stalled || self.closed {
            return;
        }
        for &connection in self.shared.connections.keys() {
            self.shared.outbox.send_at_once(connection, &ToClient::Stalled(is_stalled));
        }
        if !is_stalled {
            self.at_every_table(Table::restart_clocks);
        }
    }

    /// A checkpoint costs in step with the host's size, so a large host takes them seldom.
    pub(super) fn checkpoint_due_at(&self) -> Option<Millis> {
        if self.shared.outbox.syncs_separately() {
            return None;
        }
        let accounts = self.shared.accounts.len() as u64;
        let tables = self.tables.len() as u64;
        if self.shared.outbox.entries_since_checkpoint() > 20_000 + 100 * tables + accounts {
            return Some(self.shared.now);
        }
        let interval_ms = 5_000 + 10 * accounts + 20 * tables;
        self.shared.accounts_changed.then_some(self.checkpoint_at + interval_ms)
    }

    /// Puts one into the next batch.
    pub(super) fn checkpoint(&mut self) {
        self.checkpoint_at = self.shared.now;
        self.shared.accounts_changed = false;
        let snapshot = self.take_snapshot();
        self.shared.outbox.checkpoint(snapshot.into());
    }
}
