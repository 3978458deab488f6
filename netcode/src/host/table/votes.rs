//! Votes: to drop a hand so that someone may leave, and to pause.

use super::Table;
use super::state::{Ballot, Pause};
use crate::host::connection::Origin;
use crate::host::shared::Shared;
use crate::limits;
use crate::protocol::{AccountId, Motion, Refusal, ToClient, Vote};

impl Table {
    pub(super) fn propose(
        &mut self,
        by: AccountId,
        motion: Motion,
        shared: &mut Shared,
    ) -> Result<(), Refusal> {
        if self.ballot.is_some() || self.chairs.chair_of(by).is_none() {
            return Err(Refusal::NotNow);
        }
        if motion == Motion::Leave && self.would_flee(by).is_none() {
            self.remove(by, shared);
            return Ok(());
        }
        let has_voice = |who: &AccountId| match motion {
            // A pause is often for the sake of someone who is away.
            Motion::Pause => shared.is_online(*who),
            Motion::Leave => self.phase.hand().is_some_and(|hand| hand.seat_of(*who).is_some()),
        };
        let awaited = self.seated_people().filter(|who| *who != by).filter(has_voice).collect();
        let closes_at = shared.now + limits::VOTE_MS;
        self.ballot = Some(Ballot { vote: Vote { motion, by, awaited }, closes_at });
        self.changed = true;
        Ok(())
    }

    pub(super) fn vote(
        &mut self,
        who: AccountId,
        agrees: bool,
        shared: &Shared,
    ) -> Result<(), Refusal> {
        let ballot = self.ballot.as_mut().ok_or(Refusal::NotNow)?;
        let withdraws = ballot.vote.by == who && !agrees;
        if !withdraws && !ballot.vote.awaited.contains(&who) {
            return Err(Refusal::NotNow);
        }
        if agrees {
            ballot.vote.awaited.retain(|voter| *voter != who);
        } else {
            ballot.closes_at = shared.now;
        }
        self.changed = true;
        Ok(())
    }

    pub(super) fn count_votes(&mut self, shared: &mut Shared) {
        let Some(ballot) = self.ballot.take() else { return };
        let Vote { motion, by, .. } = ballot.vote;
        // Those who have left have no more say, but their going is no consent.
        let has_left = |who: &AccountId| self.chairs.chair_of(*who).is_none();
        let has_lapsed = has_left(&by) || ballot.vote.awaited.iter().any(has_left);
        if has_lapsed || self.alarm.is_due(ballot.closes_at, shared.now) {
            shared.tell(by, &ToClient::Refused(Refusal::VoteFailed));
        } else if !ballot.vote.awaited.is_empty() {
            self.ballot = Some(ballot);
            return;
        } else if motion == Motion::Pause {
            self.holds.pause = Some(Pause { until: shared.now + limits::PAUSE_MS });
        } else {
            self.void_by_vote(by, shared);
            self.remove(by, shared);
        }
        self.changed = true;
    }

    /// A hand has ended by itself while its players were voting to drop it.
    pub(super) fn drop_vote_to_leave(&mut self, shared: &mut Shared) {
        if let Some(ballot) = self.ballot.take_if(|ballot| ballot.vote.motion == Motion::Leave) {
            self.remove(ballot.vote.by, shared);
        }
    }

    /// Ends a pause that is over. Returns whether one goes on.
    pub(super) fn waits_out_pause(&mut self, shared: &mut Shared) -> bool {
        let Some(Pause { until }) = self.holds.pause else { return false };
        let is_wanted = self.seated_people().next().is_some();
        if is_wanted && !self.alarm.is_due(until, shared.now) {
            return true;
        }
        self.holds.pause = None;
        self.restart_clocks(shared);
        false
    }

    /// Any player can end a pause. Only the one at the host's own machine can end an outage, since
    /// only they can tell that its network is sound.
    pub(super) fn go_on(&mut self, who: AccountId, shared: &mut Shared) -> Result<(), Refusal> {
        self.occupant(who)?;
        if self.holds.pause.is_some() {
            self.holds.pause = None;
        } else if self.holds.outage.is_some() && shared.origin_of(who) == Some(Origin::Local) {
            self.holds.outage = None;
        } else {
            return Ok(());
        }
        self.restart_clocks(shared);
        Ok(())
    }
}
