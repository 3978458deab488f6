//! Votes: to drop a hand so that someone may leave, and to pause.

use super::Table;
use crate::host::hall::Hall;
use crate::protocol::{AccountId, Motion, Refusal, ToClient, Vote};
use crate::{Millis, limits};

pub(super) struct Ballot {
    pub(super) vote: Vote,
    closes_at: Millis,
}

impl Table {
    pub(super) fn propose(
        &mut self,
        by: AccountId,
        motion: Motion,
        hall: &mut Hall,
    ) -> Result<(), Refusal> {
        if self.ballot.is_some() || self.chair_of(by).is_none() {
            return Err(Refusal::NotNow);
        }
        let seated: Vec<_> = self.seated_people().collect();
        let others = seated.into_iter().filter(|who| *who != by);
        let awaited: Vec<_> = match (motion, self.hand.as_ref().filter(|hand| !hand.is_over())) {
            // A pause is often for the sake of someone who is away.
            (Motion::Pause, _) => others.filter(|&who| hall.is_online(who)).collect(),
            (Motion::Leave, Some(hand))
                if hand.seat_of(by).is_some() && hand.people().count() > 1 =>
            {
                others.filter(|&who| hand.seat_of(who).is_some()).collect()
            }
            (Motion::Leave, _) => return self.leave(by, hall),
        };
        let closes_at = hall.now + limits::VOTE_MS;
        self.ballot = Some(Ballot { vote: Vote { motion, by, awaited }, closes_at });
        self.changed = true;
        Ok(())
    }

    pub(super) fn vote(
        &mut self,
        who: AccountId,
        agrees: bool,
        hall: &Hall,
    ) -> Result<(), Refusal> {
        let has_voice =
            |it: &&mut Ballot| it.vote.awaited.contains(&who) || (it.vote.by == who && !agrees);
        let ballot = self.ballot.as_mut().filter(has_voice).ok_or(Refusal::NotNow)?;
        if agrees {
            ballot.vote.awaited.retain(|voter| *voter != who);
        } else {
            ballot.closes_at = hall.now;
        }
        self.changed = true;
        Ok(())
    }

    pub(super) fn count_votes(&mut self, hall: &mut Hall) {
        let Some(ballot) = self.ballot.take() else { return };
        let Vote { motion, by, .. } = ballot.vote;
        // Those who have left have no more say, but their going is no consent.
        let has_lapsed = self.chair_of(by).is_none()
            || ballot.vote.awaited.iter().any(|&who| self.chair_of(who).is_none());
        if has_lapsed || self.alarm.rings(ballot.closes_at, hall.now) {
            hall.tell(by, &ToClient::Refused(Refusal::VoteFailed));
        } else if !ballot.vote.awaited.is_empty() {
            self.ballot = Some(ballot);
            return;
        } else if motion == Motion::Pause {
            (self.state.paused, self.paused_until) = (true, hall.now + limits::PAUSE_MS);
        } else {
            self.void_hand(by, hall);
            self.remove(by, hall);
        }
        self.changed = true;
    }

    /// A hand has ended by itself while its players were voting to drop it.
    pub(super) fn drop_vote_to_leave(&mut self, hall: &mut Hall) {
        if let Some(ballot) = self.ballot.take_if(|ballot| ballot.vote.motion == Motion::Leave) {
            self.remove(ballot.vote.by, hall);
        }
    }

    fn void_hand(&mut self, by: AccountId, hall: &mut Hall) {
        let Some(hand) = self.hand.take_if(|hand| !hand.is_over()) else { return };
        tracing::info!("table {} dropped a hand by vote", self.id());
        self.broadcast(&ToClient::Voided { hand: hand.saved.id, by: hall.nickname(by) }, hall);
        self.clear_away(&hand, false, false, hall);
    }

    pub(super) fn unpause(&mut self, who: AccountId, hall: &mut Hall) -> Result<(), Refusal> {
        self.occupant(who)?;
        if std::mem::take(&mut self.state.paused) {
            self.restart_clocks(hall);
        }
        Ok(())
    }
}
