//! Checks one hand against what its host promised.

use std::collections::BTreeMap;

use paiyou_rules::{Card, Mode, Record, Seat, Seats};

use crate::engine::Prepared;
use crate::fair::{self, Doubt, Fault, Opening, Proof, Shuffle, Transcript, Verdict};
use crate::protocol::{Ending, Terms, Update};
use crate::{Catalog, Hash};

pub(super) struct Audit {
    pub(super) terms: Terms,
    pub(super) proof: Proof,
    /// `None` where the hand cannot be checked, or its terms are impossible.
    prepared: Option<Prepared>,
    shuffle: Option<Shuffle>,
    /// By place.
    cards: Vec<Option<Card>>,
    /// By step: the hashes of the view, and of the events unless it came as a snapshot.
    shown: BTreeMap<u32, (blake3::Hash, Option<blake3::Hash>)>,
    fault: Option<Fault>,
    concluded: bool,
}

impl Audit {
    pub(super) fn new(terms: Terms, catalog: &Catalog) -> Audit {
        let places = terms.commitments.len();
        let entrants = Terms::read_entrants(&terms.entrants);
        let engine = catalog.find(&terms.game).filter(|_| places > 0);
        let prepared = engine.and_then(|it| it.book.prepare(&terms.rules, &terms.carry, &entrants));
        let prepared = prepared.filter(|it| it.chairs == terms.chairs && it.deck.len() == places);
        // A rehearsal, or a game that this version lacks, cannot be checked: that is no fault.
        let can_check = engine.is_some();
        let proof = Proof {
            hand: terms.hand,
            doubt: (!can_check).then_some(Doubt::NoValues),
            contributors: terms.contributors.iter().collect(),
            pledges: Vec::new(),
            values: Vec::new(),
            commitments: terms.commitments.clone(),
            salts: vec![None; places],
        };
        Audit {
            fault: (can_check && prepared.is_none()).then_some(Fault::Terms),
            terms,
            proof,
            prepared,
            shuffle: None,
            cards: vec![None; places],
            shown: BTreeMap::new(),
            concluded: false,
        }
    }

    pub(super) fn verdict(&self) -> Verdict {
        match (&self.fault, &self.proof.doubt) {
            (Some(fault), _) => Verdict::Failed(fault.clone()),
            (_, Some(doubt)) => Verdict::Unproved(doubt.clone()),
            _ if self.concluded => Verdict::Proved,
            _ => Verdict::Sealed,
        }
    }

    pub(super) fn fail(&mut self, fault: Fault) {
        self.fault.get_or_insert(fault);
    }

    pub(super) fn has_failed(&self) -> bool {
        self.fault.is_some()
    }

    pub(super) fn doubt(&mut self, doubt: Doubt) {
        self.proof.doubt.get_or_insert(doubt);
    }

    pub(super) fn take_pledges(&mut self, pledges: Vec<Option<Hash>>) {
        let has_changed = !self.proof.pledges.is_empty() && self.proof.pledges != pledges;
        if has_changed || pledges.len() != self.terms.chairs.len() {
            return self.fail(Fault::Terms);
        }
        self.proof.pledges = pledges;
    }

    pub(super) fn holds_pledge_of(&self, value: &Hash) -> bool {
        self.terms.seat.is_some_and(|seat| {
            let mine = fair::pledge(self.terms.hand, seat, value);
            self.proof.pledges.get(usize::from(seat)) == Some(&Some(mine))
        })
    }

    /// `mine` is the value that this client drew for the hand, if it did.
    pub(super) fn take_values(&mut self, values: Vec<Option<Hash>>, mine: Option<Hash>) {
        if self.shuffle.is_some() {
            if self.proof.values != values {
                self.fail(Fault::Terms);
            }
            return;
        }
        self.proof.values = values;
        match self.proof.shuffle(self.terms.chairs.len()) {
            Ok(shuffle) => self.shuffle = Some(shuffle),
            Err(fault) => return self.fail(fault),
        }
        if let Some(doubt) = self.proof.missing_values() {
            self.doubt(doubt);
        }
        if let Some(seat) = self.terms.seat
            && (mine.is_none() || self.proof.values[usize::from(seat)] != mine)
        {
            self.doubt(Doubt::Missing(Seats::only(seat)));
        }
    }

    pub(super) fn take_update(&mut self, update: &Update) {
        for opening in &update.openings {
            let place = usize::from(opening.place);
            let Terms { hand, ref commitments, .. } = self.terms;
            if self.shuffle.as_ref().is_some_and(|it| it.confirms(hand, commitments, opening)) {
                self.cards[place] = Some(opening.card);
                self.proof.salts[place] = Some(opening.salt);
            } else {
                self.fail(Fault::Card(place));
            }
        }
        let taken_back = self.shown.extract_if(update.step + 1.., |_, _| true).count();
        if taken_back > 0 && !update.practice {
            self.doubt(Doubt::Rewound);
        }
        let view = blake3::hash(&update.view);
        let events = (!update.events.is_empty()).then(|| blake3::hash(&update.events));
        let earlier = self.shown.entry(update.step).or_insert((view, events));
        if earlier.0 != view || earlier.1.zip(events).is_some_and(|(first, again)| first != again) {
            self.fail(Fault::Shown(update.step));
        }
    }

    /// The cards of `openings`, if they are all that the shuffle gave to `seat`.
    pub(super) fn cards_dealt_to(
        &self,
        seat: Seat,
        openings: &[Opening],
        catalog: &Catalog,
    ) -> Option<Vec<Card>> {
        let Terms { hand, ref game, ref chairs, ref commitments, .. } = self.terms;
        let shuffle = self.shuffle.as_ref().filter(|_| usize::from(seat) < chairs.len())?;
        let places = catalog.find(game)?.book.places_of(seat, chairs.len() as u8);
        let are_true = openings.iter().map(|opening| usize::from(opening.place)).eq(places)
            && openings.iter().all(|opening| shuffle.confirms(hand, commitments, opening));
        are_true.then(|| openings.iter().map(|opening| opening.card).collect())
    }

    /// Replays the hand from the opened cards. Returns its transcript, and the carry that it leaves.
    pub(super) fn conclude(
        &mut self,
        ending: &Ending,
        catalog: &Catalog,
    ) -> Option<(Transcript, Option<String>)> {
        self.concluded = true;
        let prepared = self.prepared.take()?;
        let Some(transcript) = self.transcript(&prepared, ending) else {
            self.fail(Fault::Terms);
            return None;
        };
        let replayed = match transcript.replay_checked(catalog) {
            Ok(replayed) => replayed,
            Err(fault) => {
                self.fail(fault);
                return Some((transcript, None));
            }
        };
        let is_true = |step: u32, &(view, events): &(blake3::Hash, Option<blake3::Hash>)| {
            replayed.frames.get(step as usize).is_some_and(|frame| {
                view == blake3::hash(&frame.view)
                    && events.is_none_or(|it| it == blake3::hash(&frame.events))
            })
        };
        let last = ending.steps.len() as u32;
        let false_step =
            self.shown.iter().find(|(step, shown)| !is_true(**step, shown)).map(|(step, _)| *step);
        let has_false_end = replayed.last.outcome().as_ref() != Some(&ending.outcome)
            || !self.shown.contains_key(&last);
        if let Some(step) = false_step.or(has_false_end.then_some(last)) {
            self.fail(Fault::Shown(step));
        }
        if let Some(place) = self.unopened_but_shown(&*replayed.last) {
            self.fail(Fault::Card(place));
        }
        Some((transcript, Some(replayed.last.carry_over(&prepared.chairs, &prepared.carry).0)))
    }

    /// An unopened place is replayed with a stand-in, which a host could arrange to match its lie.
    fn unopened_but_shown(&self, last: &dyn crate::engine::Running) -> Option<usize> {
        let viewer = self.terms.seat.into();
        (0..self.cards.len())
            .find(|&place| self.cards[place].is_none() && last.may_know(viewer, place))
    }

    fn transcript(&self, prepared: &Prepared, ending: &Ending) -> Option<Transcript> {
        let record = Record {
            version: Record::VERSION,
            game: self.terms.game.clone(),
            seats: self.terms.chairs.len() as u8,
            rules: serde_json::from_str(&self.terms.rules).ok()?,
            start: prepared.start.clone(),
            first: prepared.fixed_first.unwrap_or(self.shuffle.as_ref()?.lot),
            mode: Mode::Live,
            deck: fair::spell_deck(self.cards.iter().copied()),
            steps: ending.steps.clone(),
            scores: Some(ending.outcome.scores.clone()),
        };
        Some(Transcript {
            record,
            seat: self.terms.seat,
            names: self.terms.names.clone(),
            ended_at: None,
            practice: false,
            proof: Some(self.proof.clone()),
        })
    }
}
