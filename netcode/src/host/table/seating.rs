//! Coming, going and sitting down.

use paiyou_rules::{Rhythm, Viewer};

use super::Table;
use crate::host::chairs::{ChairId, Flight, Occupant, Who};
use crate::host::settlement::Posting;
use crate::host::shared::{Shared, Stake};
use crate::limits;
use crate::protocol::{AccountId, Reason, Refusal, Skill, ToClient};

impl Table {
    pub(super) fn is_closed_match(&self) -> bool {
        let has_begun = self.carryover.underway || self.is_playing();
        self.rules.rhythm == Rhythm::Tournament && has_begun
    }

    pub(in crate::host) fn has_free_chair(&self) -> bool {
        !self.is_closed_match() && self.chairs.free().next().is_some()
    }

    /// The chair where the person's cards wait for them, or that they last stood up from.
    pub(in crate::host) fn own_chair(&self, who: AccountId) -> Option<ChairId> {
        let holds_cards = |it: &Occupant| it.left && it.who == Who::Person(who);
        self.chairs.ids().find(|&chair| match self.chairs.get(chair) {
            Some(occupant) => holds_cards(occupant),
            None => self.carryover.left_by.get(&chair) == Some(&who),
        })
    }

    /// Their own, or else one that is nobody's, or else any.
    pub(in crate::host) fn chair_for(&self, who: AccountId) -> Option<ChairId> {
        let is_someones = |chair: &ChairId| self.carryover.left_by.contains_key(chair);
        let free = self.chairs.free().min_by_key(is_someones);
        self.own_chair(who).or(free).filter(|_| !self.is_closed_match())
    }

    pub(super) fn occupant(&mut self, account: AccountId) -> Result<&mut Occupant, Refusal> {
        let mut occupants = self.chairs.occupants_mut();
        occupants.find(|occupant| occupant.person() == Some(account)).ok_or(Refusal::NotNow)
    }

    pub(super) fn is_in_hand(&self, chair: ChairId) -> bool {
        self.phase.hand().is_some_and(|hand| hand.chairs().any(|dealt_in| dealt_in == chair))
    }

    fn require_free(&self, chair: ChairId) -> Result<(), Refusal> {
        if !self.chairs.is_free(chair) {
            return Err(Refusal::ChairTaken);
        }
        if self.is_closed_match() {
            return Err(Refusal::MatchRunning);
        }
        Ok(())
    }

    /// Seats someone from the lobby, or with no chair lets them watch.
    pub(in crate::host) fn admit(
        &mut self,
        who: AccountId,
        chair: Option<ChairId>,
        shared: &mut Shared,
    ) -> Result<(), Refusal> {
        match chair {
            Some(chair) if self.own_chair(who) == Some(chair) => self.take_back(who, chair),
            Some(chair) => self.sit(who, chair)?,
            None if self.spectators.len() >= limits::SPECTATORS => {
                return Err(Refusal::TooManySpectators);
            }
            None => self.spectators.push(who),
        }
        shared.whereabouts.insert(who, self.id);
        self.pass_ownership();
        self.changed = true;
        self.send_snapshot(who, shared);
        Ok(())
    }

    /// Someone who has left gets their own chair again, with the cards that are still in play there.
    fn take_back(&mut self, who: AccountId, chair: ChairId) {
        match self.chairs.get_mut(chair) {
            Some(occupant) => {
                occupant.left = false;
                occupant.ready = false;
            }
            None => self.seat(who, chair),
        }
        if let Some(hand) = self.phase.hand_mut()
            && let Some(seat) = hand.dealt_to(who)
        {
            hand.saved_mut().gone.remove(seat);
        }
        self.pass_ownership();
    }

    pub(super) fn sit(&mut self, who: AccountId, chair: ChairId) -> Result<(), Refusal> {
        self.require_free(chair)?;
        if self.chairs.chair_of(who).is_some() {
            self.stand(who)?;
        }
        self.seat(who, chair);
        self.pass_ownership();
        Ok(())
    }

    pub(super) fn seat(&mut self, who: AccountId, chair: ChairId) {
        let newcomer = self.carryover.left_by.get(&chair) != Some(&who);
        self.spectators.retain(|spectator| *spectator != who);
        self.leave_line(who);
        self.chairs.put(chair, Occupant { newcomer, ..Occupant::new(Who::Person(who)) });
        self.changed = true;
    }

    pub(super) fn stand(&mut self, who: AccountId) -> Result<(), Refusal> {
        let chair = self.chairs.chair_of(who).filter(|&chair| !self.is_in_hand(chair));
        self.vacate(chair.ok_or(Refusal::NotNow)?);
        self.spectators.push(who);
        self.pass_ownership();
        Ok(())
    }

    /// A table belongs to one of those who sit at it or wait to, or failing that to a spectator.
    pub(super) fn pass_ownership(&mut self) {
        if self.chairs.chair_of(self.owner).is_none() && !self.line().contains(&self.owner) {
            let heir = self.members().next();
            self.owner = heir.unwrap_or(self.owner);
        }
    }

    pub(in crate::host) fn set_ready(
        &mut self,
        who: AccountId,
        ready: bool,
    ) -> Result<(), Refusal> {
        let occupant = self.occupant(who)?;
        if occupant.ready != ready {
            occupant.ready = ready;
            self.changed = true;
        }
        Ok(())
    }

    fn require_say(&self, who: AccountId) -> Result<(), Refusal> {
        let has_say = who == self.owner || self.chairs.chair_of(who).is_some();
        if has_say { Ok(()) } else { Err(Refusal::NotOwner) }
    }

    pub(super) fn add_bot(
        &mut self,
        who: AccountId,
        chair: ChairId,
        skill: Skill,
        shared: &Shared,
    ) -> Result<(), Refusal> {
        self.require_say(who)?;
        // A match that was kept has its bots already, and a sit-and-go takes no more.
        let is_kept = self.keeps_match(shared);
        match self.chairs.get_mut(chair) {
            Some(bot) if is_kept && bot.is_bot() => bot.who = Who::Bot(skill),
            _ => {
                self.require_free(chair)?;
                self.chairs.put_bot(chair, skill);
            }
        }
        self.changed = true;
        Ok(())
    }

    pub(super) fn remove_bot(&mut self, who: AccountId, chair: ChairId) -> Result<(), Refusal> {
        self.require_say(who)?;
        if !self.chairs.get(chair).is_some_and(Occupant::is_bot) {
            return Err(Refusal::NotNow);
        }
        if self.is_closed_match() {
            return Err(Refusal::MatchRunning);
        }
        self.vacate(chair);
        Ok(())
    }

    /// At once, or when the hand that the chair is in ends.
    pub(super) fn vacate(&mut self, chair: ChairId) {
        self.changed = true;
        let Some(occupant) = self.chairs.take(chair) else { return };
        self.drop_pending_for(occupant.player());
        if self.is_in_hand(chair) {
            self.chairs.put(chair, Occupant { left: true, away: None, top_up: 0, ..occupant });
        } else {
            self.remember_chair(chair, &occupant);
        }
    }

    /// Whoever stands up from a chair is given it again, until it is dealt to another.
    pub(super) fn remember_chair(&mut self, chair: ChairId, occupant: &Occupant) {
        if let Who::Person(account) = occupant.who
            && self.rules.has_carry
            && !occupant.newcomer
        {
            self.carryover.left_by.insert(chair, account);
        }
    }

    /// Whether the person has something to lose in the hand in play.
    pub(super) fn has_stake(&self, who: AccountId) -> bool {
        let Some(hand) = self.phase.hand() else { return false };
        let Some(seat) = hand.seat_of(who) else { return false };
        let view = hand.play.as_ref().map(|play| play.game.view(Viewer::Seat(seat)));
        self.engine.book.has_stake(view.as_deref())
    }

    /// The hand of other people's that the person would walk out on by leaving now.
    pub(super) fn would_flee(&self, who: AccountId) -> Option<Flight> {
        self.phase.hand().filter(|_| self.has_stake(who))?.flight()
    }

    pub(in crate::host) fn leave(&mut self, who: AccountId, shared: &mut Shared) {
        if let Some(flight) = self.would_flee(who) {
            self.fine(who, flight, shared);
        }
        self.leave_line(who);
        self.remove(who, shared);
    }

    pub(in crate::host) fn leave_if_free(
        &mut self,
        who: AccountId,
        shared: &mut Shared,
    ) -> Result<(), Refusal> {
        if self.would_flee(who).is_some() {
            return Err(shared.explain(who, Reason::AtStake));
        }
        self.leave_line(who);
        self.remove(who, shared);
        Ok(())
    }

    pub(in crate::host) fn give_up_match(
        &mut self,
        who: AccountId,
        shared: &mut Shared,
    ) -> Result<(), Refusal> {
        if !shared.config.alone {
            return Err(Refusal::NotNow);
        }
        self.carryover.is_given_up = true;
        self.leave(who, shared);
        Ok(())
    }

    pub(super) fn fine(&self, account: AccountId, flight: Flight, shared: &mut Shared) {
        tracing::info!("{:?} fled from table {}", shared.nickname(account), self.id);
        let Flight { hand, with_bots } = flight;
        let posting = Posting { account, points: -limits::FLIGHT_PENALTY, won: false };
        shared.settle(Stake { hand, game: self.family(), with_bots, flight: true }, vec![posting]);
    }

    /// With no penalty. The person's hand is finished for them, and stands.
    pub(in crate::host) fn remove(&mut self, who: AccountId, shared: &mut Shared) {
        if let Some(chair) = self.chairs.chair_of(who) {
            self.vacate(chair);
        }
        if let Some(hand) = self.phase.hand_mut()
            && let Some(seat) = hand.seat_of(who)
        {
            hand.saved_mut().gone.insert(seat);
        }
        self.spectators.retain(|spectator| *spectator != who);
        self.pass_ownership();
        self.changed = true;
        shared.whereabouts.remove(&who);
        shared.tell(who, &ToClient::Left);
        shared.retell_missed_hands(who);
    }
}
