//! Votes: to drop a hand so that someone may leave, to pause, to swap chairs and to end a match.

use super::Table;
use super::state::{Ballot, Pause, Question};
use crate::host::connection::Origin;
use crate::host::shared::Shared;
use crate::limits;
use crate::protocol::{
    AccountId, Feature, Motion, Pending, Player, Proposal, Reason, Refusal, ToClient,
};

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
        self.open_ballot(Question::Motion(motion), by, awaited, shared);
        Ok(())
    }

    pub(super) fn open_poll(
        &mut self,
        by: AccountId,
        proposal: Proposal,
        shared: &mut Shared,
    ) -> Result<(), Refusal> {
        if self.ballot.is_some() {
            return Err(shared.explain(by, Reason::VoteOpen));
        }
        let awaited = match proposal {
            Proposal::Swap(other) => self.asked_about_swap(by, other, shared)?,
            Proposal::EndMatch => self.asked_about_ending(by, shared)?,
        };
        self.open_ballot(Question::Proposal(proposal), by, awaited, shared);
        Ok(())
    }

    fn asked_about_swap(
        &self,
        by: AccountId,
        other: Player,
        shared: &mut Shared,
    ) -> Result<Vec<AccountId>, Refusal> {
        let both_sit = self.chairs.chair_of(by).is_some() && self.chairs.find(other).is_some();
        match other {
            _ if !both_sit || other == Player::Person(by) => Err(Refusal::NotNow),
            Player::Bot(_) => Ok(Vec::new()),
            Player::Person(who) if shared.has(who, Feature::Matches) => Ok(vec![who]),
            Player::Person(_) => Err(shared.explain(by, Reason::CannotBeAsked)),
        }
    }

    /// The first release sees no match, and so has no say in its end.
    fn asked_about_ending(
        &self,
        by: AccountId,
        shared: &Shared,
    ) -> Result<Vec<AccountId>, Refusal> {
        let current = self.scorer.current().ok_or(Refusal::NotNow)?;
        let takes_part = |who: AccountId| {
            self.chairs.chair_of(who).is_some() || current.column_of(Player::Person(who)).is_some()
        };
        if !takes_part(by) && by != self.owner {
            return Err(Refusal::NotNow);
        }
        let others = self.members().filter(|&who| who != by && takes_part(who));
        Ok(others.filter(|&who| shared.has(who, Feature::Matches)).collect())
    }

    fn open_ballot(
        &mut self,
        question: Question,
        by: AccountId,
        awaited: Vec<AccountId>,
        shared: &Shared,
    ) {
        let closes_at = shared.now + limits::VOTE_MS;
        self.ballot = Some(Ballot { question, by, awaited, is_refused: false, closes_at });
        self.changed = true;
    }

    pub(super) fn vote(&mut self, who: AccountId, agrees: bool) -> Result<(), Refusal> {
        let ballot = self.ballot.as_mut().ok_or(Refusal::NotNow)?;
        let withdraws = ballot.by == who && !agrees;
        if !withdraws && !ballot.awaited.contains(&who) {
            return Err(Refusal::NotNow);
        }
        if agrees {
            ballot.awaited.retain(|voter| *voter != who);
        } else {
            ballot.is_refused = true;
        }
        self.changed = true;
        Ok(())
    }

    /// Whether the vote has passed; `None` while it is open.
    fn verdict_on(&mut self, ballot: &Ballot, shared: &Shared) -> Option<bool> {
        if ballot.is_refused {
            return Some(false);
        }
        // Or one person who has walked off would keep the others from their standings.
        if ballot.question == Question::Proposal(Proposal::EndMatch) {
            let is_decided =
                ballot.awaited.is_empty() || self.alarm.is_due(ballot.closes_at, shared.now);
            return is_decided.then_some(true);
        }
        // Those who have left have no more say, but their going is no consent.
        let has_left = |who: &AccountId| self.chairs.chair_of(*who).is_none();
        let has_lapsed = has_left(&ballot.by) || ballot.awaited.iter().any(has_left);
        if has_lapsed || self.alarm.is_due(ballot.closes_at, shared.now) {
            return Some(false);
        }
        ballot.awaited.is_empty().then_some(true)
    }

    pub(super) fn count_votes(&mut self, shared: &mut Shared) {
        let Some(ballot) = self.ballot.take() else { return };
        let by = ballot.by;
        match (self.verdict_on(&ballot, shared), ballot.question) {
            (None, _) => {
                self.ballot = Some(ballot);
                return;
            }
            (Some(false), _) => shared.tell(by, &ToClient::Refused(Refusal::VoteFailed)),
            (_, Question::Motion(Motion::Pause)) => {
                self.holds.pause = Some(Pause { until: shared.now + limits::PAUSE_MS });
            }
            (_, Question::Motion(Motion::Leave)) => {
                self.void_by_vote(by, shared);
                self.remove(by, shared);
            }
            (_, Question::Proposal(Proposal::Swap(other))) => {
                self.agree_to(Pending::Swap(Player::Person(by), other));
            }
            (_, Question::Proposal(Proposal::EndMatch)) => self.agree_to(Pending::EndMatch),
        }
        self.changed = true;
    }

    /// A hand has ended by itself while its players were voting to drop it.
    pub(super) fn drop_vote_to_leave(&mut self, shared: &mut Shared) {
        let is_to_leave = |ballot: &mut Ballot| ballot.question == Question::Motion(Motion::Leave);
        if let Some(ballot) = self.ballot.take_if(is_to_leave) {
            self.remove(ballot.by, shared);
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
