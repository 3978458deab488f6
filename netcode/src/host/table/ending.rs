//! The end of a hand: settling it, and making ready for the next.

use paiyou_rules::{Outcome, Rhythm};

use super::Table;
use super::hand::Hand;
use super::playing::TIMEOUTS_TO_AUTOPLAY;
use super::saved::{Stage, Who};
use crate::host::Posting;
use crate::host::hall::{Hall, Stake};
use crate::protocol::ToClient;
use crate::{Millis, limits};

/// At the normal pace.
const RESULT_PAUSE_MS: Millis = 6_000;
const REDEAL_PAUSE_MS: Millis = 1_500;

impl Table {
    pub(super) fn finish(&mut self, outcome: Outcome, hall: &mut Hall) {
        let Some(mut hand) = self.hand.take() else { return };
        let (chairs, carry) = (&hand.prepared.chairs, &hand.prepared.carry);
        let carried = hand.play.as_ref().filter(|_| hand.saved.staged.is_none());
        let (carry, match_over) =
            carried.map(|play| play.game.carry_over(chairs, carry)).unwrap_or_default();
        hand.saved.stage = Stage::Over { match_over };
        (self.state.carry, self.state.underway) = (carry, carried.is_some() && !match_over);
        if !outcome.redeal && !hand.saved.practice {
            self.settle(&hand, &outcome, hall);
        }
        for &chair in &hand.prepared.chairs {
            if let Some(occupant) = &mut self.state.chairs[usize::from(chair)] {
                occupant.newcomer = false;
            }
        }
        let follows =
            matches!(self.rhythm, Rhythm::DropIn | Rhythm::Tournament) && self.state.underway;
        self.clear_away(&hand, follows || outcome.redeal, true, hall);
        let pause_ms = match self.rhythm {
            _ if outcome.redeal => REDEAL_PAUSE_MS,
            _ if follows || self.state.next_setup.is_some() => RESULT_PAUSE_MS,
            Rhythm::AnyoneStarts if hand.people().count() > 1 => RESULT_PAUSE_MS / 2,
            _ => 0,
        };
        self.rest_until = hall.now + self.pace().of(pause_ms);
        if let Some(ending) = hand.ending() {
            self.broadcast(&ToClient::Ended(ending), hall);
        }
        self.hand = Some(hand);
        self.drop_vote_to_leave(hall);
    }

    fn settle(&mut self, hand: &Hand, outcome: &Outcome, hall: &mut Hall) {
        let mut postings = Vec::new();
        let seats = hand.saved.players.iter().zip(&hand.prepared.chairs);
        for ((seat, &points), (who, &chair)) in (0..).zip(&outcome.scores).zip(seats) {
            if let Some(occupant) = &mut self.state.chairs[usize::from(chair)] {
                occupant.total += points;
            }
            if let Who::Person(account) = *who {
                postings.push(Posting { account, points, won: outcome.winners.contains(seat) });
            }
        }
        tracing::info!("table {} ended a hand of {}: {:?}", self.id(), self.game(), outcome.scores);
        let stake = Stake {
            hand: hand.saved.id,
            game: self.game(),
            with_bots: hand.has_bots(),
            flight: false,
        };
        hall.settle(stake, postings);
    }

    /// Frees the chairs of those who left, and starts the wait for those who are away.
    pub(super) fn clear_away(&mut self, hand: &Hand, stay_ready: bool, stands: bool, hall: &Hall) {
        let missed =
            (stands && hand.people().count() > 1).then_some((hand.saved.id, hand.has_bots()));
        let is_match = self.rhythm == Rhythm::Tournament && stay_ready;
        for chair in &mut self.state.chairs {
            chair.take_if(|occupant| occupant.left);
            let Some(occupant) = chair.as_mut() else { continue };
            let Some(account) = occupant.person() else { continue };
            if let Some(absence) =
                occupant.away.as_mut().filter(|absence| absence.held_until.is_none())
            {
                absence.held_until = Some(hall.now + limits::SEAT_HELD_MS);
                absence.missed = missed.filter(|_| !absence.excused);
            }
            // Whoever let the clock run out may have walked off, and is not dealt in unasked.
            let is_idle = occupant.timeouts_in_a_row >= TIMEOUTS_TO_AUTOPLAY;
            if self.rhythm == Rhythm::Tournament || hand.seat_of(account).is_some() {
                occupant.ready &= stay_ready && !is_idle;
            }
            if !is_match && !occupant.ready {
                (occupant.autoplay, occupant.timeouts_in_a_row) = (false, 0);
            }
        }
        self.changed = true;
    }
}
