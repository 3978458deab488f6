//! A replay file: a record, who played it, and the proof of its deal.

use paiyou_rules::{Record, RecordFault, Seat, Seats, Viewer};
use serde::{Deserialize, Serialize};

use super::{Doubt, Fault, Opening, Salt, Shuffle, pledge};
use crate::engine::Replayed;
use crate::protocol::HandId;
use crate::{Catalog, Hash, Millis};

/// A bare [`Record`], as the referee writes it, is a transcript too.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Transcript {
    /// The rules, the deck and the moves. Cards that `seat` never saw are `??`.
    #[serde(flatten)]
    pub record: Record,
    /// Whose knowledge the record holds.
    #[serde(default)]
    pub seat: Option<Seat>,
    /// By seat; `None` for a bot.
    #[serde(default)]
    pub names: Vec<Option<String>>,
    /// By the player's own clock.
    #[serde(default)]
    pub ended_at: Option<Millis>,
    /// Whether the hand went unscored.
    #[serde(default)]
    pub practice: bool,
    /// `None` in a bare record, whose moves can be checked but not its deal.
    #[serde(default)]
    pub proof: Option<Proof>,
}

/// What shows that a record's deck is the one that was committed to and shuffled.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Proof {
    /// Every hash covers it, so that no part of a proof serves for another hand.
    pub hand: HandId,
    /// What the player's client doubted at the time.
    pub doubt: Option<Doubt>,
    /// The seats that were asked for a value.
    pub contributors: Vec<Seat>,
    /// By seat.
    pub pledges: Vec<Option<Hash>>,
    /// By seat.
    pub values: Vec<Option<Hash>>,
    /// By position in the host's deck.
    pub commitments: Vec<Hash>,
    /// By place in the record's deck; `None` where that has `??`.
    pub salts: Vec<Option<Salt>>,
}

/// What a check that found no fault had to leave out.
#[derive(Clone, Debug, PartialEq)]
pub struct Checked {
    /// If not, only the moves and the scores were checked.
    pub has_proof: bool,
    /// Why the deal is unproved even so.
    pub doubt: Option<Doubt>,
    /// How many places of the deck were never opened to the player.
    pub unknown_cards: usize,
    /// Whether the record has scores, which were then checked too.
    pub finished: bool,
}

impl Proof {
    /// Checks the values against their pledges, and returns what they decide.
    pub(crate) fn shuffle(&self, seats: usize) -> Result<Shuffle, Fault> {
        let too_many_cards = self.commitments.len() > usize::from(u16::MAX);
        if self.pledges.len() != seats || self.values.len() != seats || too_many_cards {
            return Err(Fault::Terms);
        }
        for (seat, (pledged, value)) in (0..=Seat::MAX).zip(self.pledges.iter().zip(&self.values)) {
            if value.is_some_and(|value| *pledged != Some(pledge(self.hand, seat, &value))) {
                return Err(Fault::Value(seat));
            }
        }
        Ok(Shuffle::new(self.hand, &self.commitments, &self.values))
    }

    /// The doubt that the values alone give.
    pub(crate) fn missing_values(&self) -> Option<Doubt> {
        let has = |list: &[Option<Hash>], seat: Seat| {
            matches!(list.get(usize::from(seat)), Some(Some(_)))
        };
        let pledgers = (0..self.pledges.len() as Seat).filter(|&seat| has(&self.pledges, seat));
        let asked = self.contributors.iter().copied().chain(pledgers);
        let missing: Seats = asked.filter(|&seat| !has(&self.values, seat)).collect();
        if !missing.is_empty() {
            return Some(Doubt::Missing(missing));
        }
        self.values.iter().all(Option::is_none).then_some(Doubt::NoValues)
    }
}

impl Transcript {
    /// Checks the deal, the moves and the scores, and names the first fault.
    pub fn check(&self, catalog: &Catalog) -> Result<Checked, Fault> {
        self.replay_checked(catalog)?;
        let cards = self.record.cards().map_err(RecordFault::from)?;
        let proof = self.proof.as_ref();
        Ok(Checked {
            has_proof: proof.is_some(),
            doubt: proof.and_then(|proof| proof.missing_values().or(proof.doubt.clone())),
            unknown_cards: cards.iter().filter(|card| card.is_none()).count(),
            finished: self.record.scores.is_some(),
        })
    }

    pub(crate) fn replay_checked(&self, catalog: &Catalog) -> Result<Replayed, Fault> {
        let record = &self.record;
        let unknown = || Fault::UnknownGame(crate::text::clipped(&record.game, 32));
        let engine = catalog.find(&record.game).ok_or_else(unknown)?;
        let lot = self.proof.as_ref().map(|proof| self.check_openings(proof)).transpose()?;
        let mut replayed = engine.book.replay(record, Viewer::from(self.seat))?;
        if lot.is_some_and(|lot| record.first != replayed.fixed_first.unwrap_or(lot)) {
            return Err(Fault::First);
        }
        replayed.fault.take().map_or(Ok(replayed), |fault| Err(fault.into()))
    }

    /// Returns the seat that the lot names.
    fn check_openings(&self, proof: &Proof) -> Result<Seat, Fault> {
        let shuffle = proof.shuffle(usize::from(self.record.seats))?;
        let cards = self.record.cards().map_err(RecordFault::from)?;
        if cards.len() != proof.commitments.len() || cards.len() != proof.salts.len() {
            return Err(Fault::Terms);
        }
        for (place, (card, salt)) in cards.into_iter().zip(&proof.salts).enumerate() {
            let Some(card) = card else { continue };
            let opening = salt.map(|salt| Opening { place: place as u16, card, salt });
            if !opening.is_some_and(|it| shuffle.confirms(proof.hand, &proof.commitments, &it)) {
                return Err(Fault::Card(place));
            }
        }
        Ok(shuffle.lot)
    }
}
