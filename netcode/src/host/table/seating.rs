//! Coming, going and sitting down.

use paiyou_rules::Rhythm;

use super::saved::{Absence, Occupant, Who};
use super::{Table, check_setup};
use crate::host::Posting;
use crate::host::hall::{Hall, Stake};
use crate::limits;
use crate::protocol::{AccountId, HandId, Refusal, Setup, Skill, ToClient};

impl Table {
    fn is_closed_match(&self) -> bool {
        self.rhythm == Rhythm::Tournament && (self.state.underway || self.is_playing())
    }

    pub(in crate::host) fn free_chair(&self) -> Option<u8> {
        let chair = self.state.chairs.iter().position(Option::is_none)?;
        (!self.is_closed_match()).then_some(chair as u8)
    }

    pub(super) fn chair_of(&self, account: AccountId) -> Option<u8> {
        self.occupants().find(|(_, it)| it.person() == Some(account)).map(|(chair, _)| chair)
    }

    pub(super) fn occupant(&mut self, account: AccountId) -> Result<&mut Occupant, Refusal> {
        let mut occupants = self.state.chairs.iter_mut().flatten();
        occupants.find(|occupant| occupant.person() == Some(account)).ok_or(Refusal::NotNow)
    }

    pub(super) fn is_in_hand(&self, chair: u8) -> bool {
        self.hand.as_ref().is_some_and(|it| !it.is_over() && it.prepared.chairs.contains(&chair))
    }

    fn require_free(&self, chair: u8) -> Result<(), Refusal> {
        match self.state.chairs.get(usize::from(chair)) {
            Some(None) if self.is_closed_match() => Err(Refusal::MatchRunning),
            Some(None) => Ok(()),
            _ => Err(Refusal::ChairTaken),
        }
    }

    pub(super) fn fill(&mut self, chair: u8, occupant: Option<Occupant>) {
        self.state.chairs[usize::from(chair)] = occupant;
        self.changed = true;
    }

    pub(in crate::host) fn admit(
        &mut self,
        who: AccountId,
        chair: Option<u8>,
        hall: &mut Hall,
    ) -> Result<(), Refusal> {
        match chair {
            Some(chair) => self.sit(who, chair)?,
            None if self.spectators.len() >= limits::SPECTATORS => {
                return Err(Refusal::TooManySpectators);
            }
            None => self.spectators.push(who),
        }
        hall.whereabouts.insert(who, self.id());
        self.changed = true;
        self.send_snapshot(who, hall);
        Ok(())
    }

    pub(super) fn sit(&mut self, who: AccountId, chair: u8) -> Result<(), Refusal> {
        self.require_free(chair)?;
        if self.chair_of(who).is_some() {
            self.stand(who)?;
        }
        self.spectators.retain(|spectator| *spectator != who);
        self.fill(chair, Some(Occupant::new(Who::Person(who))));
        self.pass_ownership();
        Ok(())
    }

    pub(super) fn stand(&mut self, who: AccountId) -> Result<(), Refusal> {
        let chair = self.chair_of(who).filter(|&chair| !self.is_in_hand(chair));
        self.fill(chair.ok_or(Refusal::NotNow)?, None);
        self.spectators.push(who);
        self.pass_ownership();
        Ok(())
    }

    /// A table belongs to one of those who sit at it, or failing that to a spectator.
    fn pass_ownership(&mut self) {
        if self.chair_of(self.state.owner).is_none() {
            let heir = self.members().next();
            self.state.owner = heir.unwrap_or(self.state.owner);
        }
    }

    pub(in crate::host) fn set_ready(
        &mut self,
        who: AccountId,
        ready: bool,
    ) -> Result<(), Refusal> {
        let was_ready = std::mem::replace(&mut self.occupant(who)?.ready, ready);
        self.changed |= was_ready != ready;
        Ok(())
    }

    fn require_say(&self, who: AccountId) -> Result<(), Refusal> {
        let has_say = who == self.state.owner || self.chair_of(who).is_some();
        if has_say { Ok(()) } else { Err(Refusal::NotOwner) }
    }

    pub(super) fn add_bot(
        &mut self,
        who: AccountId,
        chair: u8,
        skill: Skill,
    ) -> Result<(), Refusal> {
        self.require_say(who)?;
        self.require_free(chair)?;
        self.fill(chair, Some(Occupant::new(Who::Bot(skill))));
        Ok(())
    }

    pub(super) fn remove_bot(&mut self, who: AccountId, chair: u8) -> Result<(), Refusal> {
        self.require_say(who)?;
        let is_bot = |(at, it): (u8, &Occupant)| at == chair && matches!(it.who, Who::Bot(_));
        if !self.occupants().any(is_bot) {
            return Err(Refusal::NotNow);
        }
        if self.is_closed_match() {
            return Err(Refusal::MatchRunning);
        }
        self.vacate(chair);
        Ok(())
    }

    /// At once, or when the hand that the chair is in ends.
    fn vacate(&mut self, chair: u8) {
        let stays = self.state.chairs[usize::from(chair)].take().filter(|_| self.is_in_hand(chair));
        self.fill(chair, stays.map(|occupant| Occupant { left: true, away: None, ..occupant }));
    }

    pub(in crate::host) fn leave(
        &mut self,
        who: AccountId,
        hall: &mut Hall,
    ) -> Result<(), Refusal> {
        let hand = self.hand.as_ref().filter(|it| !it.is_over() && it.seat_of(who).is_some());
        if let Some(hand) = hand.filter(|hand| hand.people().count() > 1) {
            self.punish_flight(who, (hand.saved.id, hand.has_bots()), hall);
        }
        self.remove(who, hall);
        Ok(())
    }

    fn punish_flight(
        &self,
        account: AccountId,
        (hand, with_bots): (HandId, bool),
        hall: &mut Hall,
    ) {
        tracing::info!("{:?} fled from table {}", hall.nickname(account), self.id());
        let posting = Posting { account, points: -limits::FLIGHT_PENALTY, won: false };
        hall.settle(Stake { hand, game: self.game(), with_bots, flight: true }, vec![posting]);
    }

    /// With no penalty. A bot finishes the person's hand, which stands.
    pub(in crate::host) fn remove(&mut self, who: AccountId, hall: &mut Hall) {
        if let Some(chair) = self.chair_of(who) {
            self.vacate(chair);
        }
        if let Some(hand) = self.hand.as_mut().filter(|hand| !hand.is_over())
            && let Some(seat) = hand.seat_of(who)
        {
            hand.saved.gone.insert(seat);
        }
        self.spectators.retain(|spectator| *spectator != who);
        self.pass_ownership();
        self.changed = true;
        hall.whereabouts.remove(&who);
        hall.tell(who, &ToClient::Left);
    }

    pub(in crate::host) fn lost(&mut self, who: AccountId, hall: &mut Hall) {
        if self.chair_of(who).is_none() {
            return self.remove(who, hall);
        }
        self.hold_seat(who, false, hall);
    }

    pub(super) fn hold_all_seats(&mut self, hall: &mut Hall) {
        for who in self.seated_people().collect::<Vec<_>>() {
            hall.whereabouts.insert(who, self.id());
            self.hold_seat(who, true, hall);
        }
    }

    fn hold_seat(&mut self, who: AccountId, excused: bool, hall: &Hall) {
        let is_playing = self.chair_of(who).is_some_and(|chair| self.is_in_hand(chair));
        let held_until = (!is_playing).then_some(hall.now + limits::SEAT_HELD_MS);
        if let Ok(occupant) = self.occupant(who) {
            occupant.away = Some(Absence { since: hall.now, held_until, missed: None, excused });
        }
        self.changed = true;
    }

    pub(in crate::host) fn returned(&mut self, who: AccountId, hall: &mut Hall) {
        if let Ok(occupant) = self.occupant(who) {
            occupant.away = None;
        }
        self.changed = true;
        self.renew_clock(who, hall);
        self.send_snapshot(who, hall);
    }

    /// Gives up one seat that has been held for long enough. Returns whether there was one.
    pub(super) fn release_a_seat(&mut self, hall: &mut Hall) -> bool {
        let mut absences =
            self.state.chairs.iter().flatten().filter_map(|it| it.person().zip(it.away));
        let is_due = |(_, away): &(_, Absence)| {
            away.held_until.is_some_and(|at| self.alarm.rings(at, hall.now))
        };
        let Some((who, absence)) = absences.find(is_due) else { return false };
        if let Some(hand) = absence.missed {
            self.punish_flight(who, hand, hall);
        }
        self.remove(who, hall);
        true
    }

    pub(super) fn plan_change(
        &mut self,
        who: AccountId,
        setup: Setup,
        hall: &Hall,
    ) -> Result<(), Refusal> {
        if who != self.state.owner {
            return Err(Refusal::NotOwner);
        }
        check_setup(&setup, hall)?;
        let now = &mut self.state.setup;
        if (&setup.game, &setup.rules, setup.chairs, setup.clock)
            == (&now.game, &now.rules, now.chairs, now.clock)
        {
            (*now, self.state.next_setup) = (setup, None);
        } else {
            self.state.next_setup = Some(setup);
        }
        self.changed = true;
        Ok(())
    }

    /// Where chairs run short, bots go first, and then the last people stand up to watch.
    pub(super) fn change_to(&mut self, setup: Setup, hall: &mut Hall) {
        self.changed = true;
        let Ok((engine, rhythm)) = check_setup(&setup, hall) else { return };
        let (count, is_same_game) =
            (usize::from(setup.chairs), setup.game == self.state.setup.game);
        let mut chairs = std::mem::take(&mut self.state.chairs);
        let mut displaced: Vec<Occupant> =
            chairs.drain(count.min(chairs.len())..).flatten().collect();
        chairs.resize(count, None);
        displaced.sort_by_key(|occupant| occupant.person().is_none());
        let mut standing = Vec::new();
        for occupant in displaced {
            let is_bots =
                |chair: &Option<Occupant>| chair.as_ref().is_some_and(|it| it.person().is_none());
            let free = chairs.iter().position(Option::is_none);
            match free.or(chairs.iter().position(is_bots).filter(|_| occupant.person().is_some())) {
                Some(chair) => chairs[chair] = Some(occupant),
                None => standing.extend(occupant.person()),
            }
        }
        for occupant in chairs.iter_mut().flatten() {
            let total = if is_same_game { occupant.total } else { 0 };
            let away = occupant.away.map(|away| Absence { missed: None, ..away });
            *occupant = Occupant { total, away, ..Occupant::new(occupant.who) };
        }
        (self.engine, self.rhythm, self.hand, self.previous) = (engine, rhythm, None, None);
        (self.state.setup, self.state.chairs) = (setup, chairs);
        (self.state.carry, self.state.underway) = (String::new(), false);
        for who in standing {
            if hall.is_online(who) { self.spectators.push(who) } else { self.remove(who, hall) }
        }
        self.pass_ownership();
    }
}
