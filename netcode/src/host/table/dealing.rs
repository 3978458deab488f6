//! Deciding when to deal, and the two rounds in which the players seed the shuffle.

use paiyou_rules::{Record, Rhythm, Seat, Seats};

use super::Table;
use super::hand::Hand;
use super::saved::{Occupant, SavedHand, Stage, Who};
use crate::host::hall::Hall;
use crate::protocol::{AccountId, HandId, Refusal, Skill, Terms, ToClient};
use crate::{Hash, Millis};

/// At the normal pace.
const GATHERING_MS: Millis = 5_000;

impl Table {
    /// The chairs that want a hand now; `None` if the table is not ready.
    fn entrants(&self, hall: &Hall) -> Option<Vec<(u8, bool)>> {
        let is_ready = |it: &Occupant| it.ready && it.away.is_none();
        let all_are_ready = self.occupants().all(|(_, it)| is_ready(it));
        let one_is_ready = self.occupants().any(|(_, it)| it.person().is_some() && is_ready(it));
        let is_full = self.state.chairs.iter().all(Option::is_some);
        let (starts, enters): (bool, &dyn Fn(&Occupant) -> bool) =
            match (self.rhythm, self.state.underway) {
                (Rhythm::FullTable, _) | (Rhythm::Tournament, false) => {
                    (is_full && all_are_ready, &is_ready)
                }
                (Rhythm::Tournament, true) => (true, &|_| true),
                (Rhythm::AnyoneStarts, false) => (all_are_ready, &is_ready),
                (Rhythm::AnyoneStarts, true) => {
                    (one_is_ready, &|it| it.away.is_none() && (it.ready || !it.newcomer))
                }
                (Rhythm::DropIn, _) => (one_is_ready, &is_ready),
            };
        let entrants = self.occupants().filter(|(_, it)| enters(it));
        (starts && self.has_company(hall))
            .then(|| entrants.map(|(chair, it)| (chair, it.newcomer)).collect())
    }

    /// Between hands: changes the game or starts a deal. Returns whether it did.
    pub(super) fn begin_next(&mut self, hall: &mut Hall) -> bool {
        if !self.alarm.rings(self.rest_until, hall.now) {
            return false;
        }
        if let Some(setup) = self.state.next_setup.take() {
            self.change_to(setup, hall);
            return true;
        }
        let gathering_since = self.gathering_since.take();
        let Some(entrants) = self.entrants(hall) else { return false };
        let (rules, carry) = (&self.state.setup.rules, &self.state.carry);
        let Some(prepared) =
            self.engine.book.prepare(rules, carry, &Terms::read_entrants(&entrants))
        else {
            // Too few are left to finish the match.
            if self.rhythm == Rhythm::Tournament && self.state.underway {
                (self.state.carry, self.state.underway, self.changed) =
                    (String::new(), false, true);
            }
            return false;
        };
        if self.waits_for_a_friend(gathering_since, hall) {
            return false;
        }
        let saved = SavedHand { entrants, ..self.new_hand(&prepared.chairs, hall) };
        let hand = Hand::new(saved, prepared, hall.now);
        self.previous = self.hand.replace(hand);
        self.announce_hand(hall);
        true
    }

    /// Where people drop in, the first hand waits a moment for those who are about to be ready.
    fn waits_for_a_friend(&mut self, since: Option<Millis>, hall: &Hall) -> bool {
        let is_coming = self.occupants().any(|(_, it)| !it.ready && it.away.is_none());
        if self.rhythm != Rhythm::DropIn || self.state.underway || !is_coming {
            return false;
        }
        let since = *self.gathering_since.insert(since.unwrap_or(hall.now));
        !self.alarm.rings(since + self.pace().of(GATHERING_MS), hall.now)
    }

    fn new_hand(&self, chairs: &[u8], hall: &mut Hall) -> SavedHand {
        let sitter = |chair: &u8| self.state.chairs.get(usize::from(*chair))?.as_ref();
        let people: Vec<_> =
            chairs.iter().map(|chair| sitter(chair).and_then(Occupant::person)).collect();
        let present =
            (0..).zip(&people).filter(|(_, who)| who.is_some_and(|who| hall.is_online(who)));
        SavedHand {
            contributors: present.map(|(seat, _)| seat).collect(),
            id: hall.new_id(),
            secret: Hash::drawn(&mut hall.rng),
            carry: self.state.carry.clone(),
            entrants: Vec::new(),
            staged: None,
            players: chairs
                .iter()
                .map(|chair| sitter(chair).map_or(Who::Bot(Skill::Normal), |it| it.who))
                .collect(),
            names: people.iter().map(|who| who.map(|who| hall.nickname(who))).collect(),
            pledges: vec![None; chairs.len()],
            values: vec![None; chairs.len()],
            gone: Seats::NONE,
            stage: Stage::Pledging,
            steps: Vec::new(),
            practice: false,
        }
    }

    fn announce_hand(&mut self, hall: &mut Hall) {
        self.changed = true;
        self.publish(hall);
        let Some(hand) = &self.hand else { return };
        let terms = self.terms(hand);
        for who in self.members() {
            hall.tell(who, &ToClient::Terms(Terms { seat: hand.seat_of(who), ..terms.clone() }));
        }
    }

    /// Seats a person among bots, and deals them the cards of `record`.
    pub(in crate::host) fn stage(
        &mut self,
        who: AccountId,
        record: Record,
        seat: Seat,
        skill: Skill,
        hall: &mut Hall,
    ) -> Result<(), Refusal> {
        let record =
            Record { steps: Vec::new(), scores: None, mode: paiyou_rules::Mode::Live, ..record };
        self.engine.book.begin(&record, 0).or(Err(Refusal::BadRules))?;
        self.admit(who, Some(seat), hall)?;
        self.set_ready(who, true)?;
        for chair in self.state.chairs.iter_mut() {
            chair.get_or_insert(Occupant::new(Who::Bot(skill)));
        }
        let chairs: Vec<u8> = (0..record.seats).collect();
        let (staged, contributors) = (Some(Box::new(record)), Seats::NONE);
        let saved =
            SavedHand { staged, contributors, practice: true, ..self.new_hand(&chairs, hall) };
        self.hand = Hand::resume(saved, &self.state.setup, &self.engine, hall.now);
        self.announce_hand(hall);
        Ok(())
    }

    /// A contribution that comes too late is dropped in silence: the verdict tells of it.
    pub(super) fn contribute(
        &mut self,
        who: AccountId,
        id: HandId,
        add: impl FnOnce(&mut Hand, Seat),
    ) -> Result<(), Refusal> {
        if let Some(hand) = self.hand.as_mut().filter(|hand| hand.saved.id == id)
            && let Some(seat) = hand.seat_of(who)
        {
            add(hand, seat);
        }
        Ok(())
    }

    /// Closes a round once all have answered or its time is up. Returns whether it did.
    pub(super) fn continue_deal(&mut self, hall: &mut Hall) -> bool {
        let Some(hand) = &mut self.hand else { return false };
        let saved = &hand.saved;
        let is_pledging = saved.stage == Stage::Pledging;
        let is_awaited = |seat: Seat| {
            let (pledge, value) =
                (saved.pledges[usize::from(seat)], saved.values[usize::from(seat)]);
            if is_pledging { pledge.is_none() } else { pledge.is_some() && value.is_none() }
        };
        if saved.contributors.iter().any(is_awaited)
            && !self.alarm.rings(hand.round_ends_at(), hall.now)
        {
            return false;
        }
        let id = saved.id;
        if is_pledging {
            let pledges = saved.pledges.clone();
            (hand.saved.stage, hand.since) = (Stage::Revealing, hall.now);
            self.save(hall);
            self.broadcast(&ToClient::Pledges { hand: id, pledges }, hall);
            return true;
        }
        let values = saved.values.clone();
        hand.saved.stage = Stage::Playing;
        if hand.deal(&self.state.setup, &self.engine, hall.now).is_none() {
            tracing::error!("table {} could not deal, and starts a new match", self.id());
            self.change_to(self.state.setup.clone(), hall);
            return true;
        }
        self.save(hall);
        self.broadcast(&ToClient::Values { hand: id, values }, hall);
        self.send_updates(hall);
        true
    }
}
