//! The end of a hand: settling it or dropping it, and making ready for the next.

use paiyou_rules::{Outcome, Rhythm, Seat};

use super::Table;
use super::hand::TableHand;
use super::state::Phase;
use crate::Millis;
use crate::host::chairs::{Cause, Flight, Who};
use crate::host::saved_table::Stage;
use crate::host::settlement::Posting;
use crate::host::shared::{Shared, Stake};
use crate::protocol::{AccountId, ToClient};

/// At the normal pace.
const RESULT_PAUSE_MS: Millis = 6_000;
const REDEAL_PAUSE_MS: Millis = 1_500;

/// Whether the players must say again that they are ready.
#[derive(Clone, Copy, PartialEq)]
enum NextHand {
    Follows,
    IsAskedFor,
}

impl Table {
    pub(super) fn finish(&mut self, outcome: Outcome, shared: &mut Shared) {
        let Some(mut hand) = self.phase.take_hand() else { return };
        let match_over = self.carry_over(&hand);
        hand.saved_mut().stage = Stage::Over { match_over };
        let counts = !outcome.redeal && hand.saved.staged.is_none();
        if counts {
            self.write_hand(&hand, &outcome, shared);
        }
        if counts && !hand.saved.practice {
            self.settle(&hand, &outcome, shared);
        }
        let goes_on = self.deals_itself() || outcome.redeal;
        let next = if goes_on { NextHand::Follows } else { NextHand::IsAskedFor };
        self.clear_away(&hand, next, hand.flight(), shared);
        if counts {
            if let Some(why) = self.reason_to_end_match(match_over) {
                self.end_match(why);
            }
            self.choose_who_gives_way(&hand, &outcome);
        }
        self.sell_chips(shared);
        self.sit_out_the_bust(shared);
        let pause_ms = self.pause_after(&hand, &outcome);
        self.phase = Phase::Resting { until: shared.now + self.pace().of(pause_ms) };
        self.report_ending(&hand, shared);
        self.last_hand = Some(hand);
        self.drop_vote_to_leave(shared);
    }

    fn deals_itself(&self) -> bool {
        matches!(self.rules.rhythm, Rhythm::DropIn | Rhythm::Tournament) && self.carryover.underway
    }

    /// At the normal pace: how long the result stays on show before anything may replace it.
    fn pause_after(&self, hand: &TableHand, outcome: &Outcome) -> Millis {
        if outcome.redeal {
            REDEAL_PAUSE_MS
        } else if self.deals_itself() || self.next_setup.is_some() || self.will_rearrange() {
            RESULT_PAUSE_MS
        } else if self.rules.rhythm == Rhythm::AnyoneStarts && hand.people().count() > 1 {
            RESULT_PAUSE_MS / 2
        } else {
            0
        }
    }

    /// Returns whether the game has come to its own end.
    fn carry_over(&mut self, hand: &TableHand) -> bool {
        let carried = hand.play.as_ref().filter(|_| hand.saved.staged.is_none());
        let (carry, match_over) = match carried {
            Some(play) => play.game.carry_over(&hand.prepared.chairs, &hand.prepared.carry),
            None => (String::new(), false),
        };
        self.carryover.carry = carry;
        self.carryover.underway = carried.is_some() && !match_over;
        self.carryover.left_by.retain(|chair, account| {
            let is_dealt_in = hand.chairs().any(|dealt_in| dealt_in == *chair);
            !match_over && !is_dealt_in && hand.dealt_to(*account).is_none()
        });
        for chair in hand.chairs() {
            if let Some(occupant) = self.chairs.get_mut(chair) {
                occupant.newcomer = false;
                occupant.hands_played += 1;
            }
        }
        match_over
    }

    fn settle(&mut self, hand: &TableHand, outcome: &Outcome, shared: &mut Shared) {
        let mut postings = Vec::new();
        for ((seat, chair), &score) in (0..).zip(hand.chairs()).zip(&outcome.scores) {
            if let Some(occupant) = self.chairs.get_mut(chair) {
                occupant.total += score;
            }
            if let Some(&Who::Person(account)) = hand.saved.players.get(usize::from(seat)) {
                let points = if self.rules.is_scored { score } else { 0 };
                postings.push(Posting { account, points, won: outcome.winners.contains(seat) });
            }
        }
        tracing::info!("table {} ended a hand of {}: {:?}", self.id, self.game(), outcome.scores);
        let stake = Stake {
            hand: hand.saved.id,
            game: self.family(),
            with_bots: hand.has_bots(),
            flight: false,
        };
        shared.settle(stake, postings);
    }

    pub(super) fn void_by_vote(&mut self, by: AccountId, shared: &mut Shared) {
        tracing::info!("table {} dropped a hand by vote", self.id);
        self.void_hand(shared.nickname(by), NextHand::IsAskedFor, shared);
    }

    /// The hand cannot go on without a stake from an absent seat, so the others are dealt again.
    pub(super) fn redeal_without(&mut self, seat: Seat, shared: &mut Shared) {
        tracing::info!("table {} deals again without an absent player", self.id);
        let names = self.phase.hand().map(|hand| &hand.saved.names);
        let name = names.and_then(|names| names.get(usize::from(seat))?.clone());
        self.void_hand(name.unwrap_or_default(), NextHand::Follows, shared);
        self.drop_vote_to_leave(shared);
    }

    fn void_hand(&mut self, by: String, next: NextHand, shared: &mut Shared) {
        let Some(hand) = self.phase.take_hand() else { return };
        self.last_hand = None;
        self.broadcast(&ToClient::Voided { hand: hand.saved.id, by }, shared);
        self.clear_away(&hand, next, None, shared);
        self.sell_chips(shared);
    }

    /// Frees the chairs of those who left, and starts the wait for those who are away.
    fn clear_away(
        &mut self,
        hand: &TableHand,
        next: NextHand,
        flight: Option<Flight>,
        shared: &Shared,
    ) {
        for (chair, occupant) in self.chairs.free_those_left() {
            self.remember_chair(chair, &occupant);
        }
        let is_tournament = self.rules.rhythm == Rhythm::Tournament;
        for occupant in self.chairs.occupants_mut() {
            let Some(account) = occupant.person() else { continue };
            if let Some(absence) = &mut occupant.away
                && absence.held_until.is_none()
            {
                absence.held_until = Some(shared.now + absence.held_ms);
                absence.fled =
                    flight.filter(|_| absence.cause == Cause::Dropped { had_stake: true });
            }
            // Whoever let the clock run out may have walked off, and is not dealt in unasked.
            let must_ask = next == NextHand::IsAskedFor || occupant.is_idle();
            if must_ask && (is_tournament || hand.seat_of(account).is_some()) {
                occupant.ready = false;
            }
            let is_dealt_in_anyway = is_tournament && next == NextHand::Follows;
            if !occupant.ready && !is_dealt_in_anyway {
                occupant.autoplay = false;
                occupant.timeouts_in_a_row = 0;
            }
        }
        self.changed = true;
    }
}
