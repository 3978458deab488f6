//! Following hands: taking part in the deal, and keeping the model and the audit in step.

use paiyou_rules::Seats;
use serde::Serialize;

use super::audit::Audit;
use super::history::{DealHistory, Memo};
use super::{Client, Effect, Failure, HandModel, Notice};
use crate::fair::{self, Doubt, Fault, Verdict};
use crate::protocol::{Ending, HandId, Terms, ToHost, Turn, Update};
use crate::{Frame, Hash, Millis};

/// A hand left unfinished for longer than this is no reason to doubt the next.
const SUSPICION_MS: Millis = 10 * 60_000;
const FINISHED_HANDS_KEPT: usize = 4;

fn digest(value: &impl Serialize) -> Hash {
    Hash::derive("paiyou 1 memo", &[&postcard::to_stdvec(value).unwrap_or_default()])
}

fn terms_digest(terms: &Terms) -> Hash {
    digest(&Terms { seat: None, collecting: false, ..terms.clone() })
}

impl Client {
    pub(super) fn see_terms(&mut self, terms: Terms) {
        let hand = terms.hand;
        let promised = terms_digest(&terms);
        let is_known =
            self.deals.audit_of(hand).is_some_and(|audit| audit.terms.seat == terms.seat);
        if !is_known && self.deals.finished.contains(&hand) {
            return;
        }
        if !is_known {
            self.begin_hand(terms.clone());
        }
        let remembered = self.deals.memo_of(hand).map(|memo| (memo.terms, memo.doubt.clone()));
        let Some(audit) = self.deals.audit_of(hand) else { return };
        if terms_digest(&audit.terms) != promised
            || remembered.as_ref().is_some_and(|(it, _)| *it != promised)
        {
            audit.fail(Fault::Terms);
        }
        if let Some((_, Some(doubt))) = remembered {
            audit.doubt(doubt);
        }
        if let Some(seat) =
            terms.seat.filter(|&seat| terms.collecting && terms.contributors.contains(seat))
        {
            let value = self.value_for(hand, promised);
            self.post(&ToHost::Pledge { hand, pledge: fair::pledge(hand, seat, &value) });
        }
        self.show_verdict();
    }

    fn begin_hand(&mut self, terms: Terms) {
        let deals = &mut self.deals;
        let mut audit = Audit::new(terms.clone(), &self.catalog);
        let expected = deals.carry.take();
        if expected.is_some_and(|carry| !terms.carry.is_empty() && terms.carry != carry) {
            audit.fail(Fault::Carry);
        }
        let was_dropped = deals.memo.as_ref().is_some_and(|memo| {
            let is_recent = self.now < memo.time.saturating_add(SUSPICION_MS);
            memo.hand != terms.hand && memo.pledges.is_some() && !memo.concluded && is_recent
        });
        if terms.collecting && (was_dropped || deals.voided_by.is_some()) {
            audit.doubt(Doubt::Abandoned(deals.voided_by.take()));
        }
        deals.audit = Some(audit);
        self.forget_shown_cards();
        self.model.hand = Some(HandModel {
            id: terms.hand,
            game: terms.game,
            chairs: terms.chairs,
            names: terms.names,
            seat: terms.seat,
            view: None,
            step: 0,
            decision: 0,
            waiting: Vec::new(),
            open: Seats::NONE,
            practice: false,
            verdict: Verdict::Sealed,
            outcome: None,
            match_over: false,
        });
        self.notify(Notice::Dealing);
    }

    fn value_for(&mut self, hand: HandId, terms: Hash) -> Hash {
        if let Some(memo) = self.deals.memo_of(hand) {
            return memo.value;
        }
        let value = Hash::drawn(&mut self.rng);
        let doubt = self.deals.audit_of(hand).and_then(|audit| audit.proof.doubt.clone());
        self.deals.memo = Some(Memo {
            hand,
            time: self.now,
            terms,
            value,
            pledges: None,
            doubt,
            concluded: false,
        });
        self.remember();
        value
    }

    fn remember(&mut self) {
        if let Some(memo) = &self.deals.memo {
            self.effects.push_back(Effect::Remember(memo.clone()));
        }
    }

    pub(super) fn see_pledges(&mut self, hand: HandId, pledges: Vec<Option<Hash>>) {
        let DealHistory { audit, memo, .. } = &mut self.deals;
        let Some(audit) = audit.as_mut().filter(|audit| audit.terms.hand == hand) else { return };
        let listed = digest(&pledges);
        audit.take_pledges(pledges);
        if let Some(memo) = memo.as_mut().filter(|memo| memo.hand == hand) {
            if memo.pledges.is_some_and(|earlier| earlier != listed) {
                audit.fail(Fault::Terms);
            } else if audit.holds_pledge_of(&memo.value) && !audit.has_failed() {
                let value = memo.value;
                if memo.pledges.is_none() {
                    memo.pledges = Some(listed);
                    self.remember();
                }
                self.post(&ToHost::Reveal { hand, value });
            }
        }
        self.show_verdict();
    }

    pub(super) fn see_values(&mut self, hand: HandId, values: Vec<Option<Hash>>) {
        let mine = self.deals.memo_of(hand).map(|memo| memo.value);
        if let Some(audit) = self.deals.audit_of(hand) {
            audit.take_values(values, mine);
        }
        self.show_verdict();
    }

    pub(super) fn see_update(&mut self, update: Update) {
        let Some((audit, hand)) = self.deals.audit_of(update.hand).zip(self.model.hand.as_mut())
        else {
            return;
        };
        if hand.outcome.is_some() {
            return;
        }
        audit.take_update(&update);
        hand.step = update.step;
        hand.decision = update.decision;
        hand.practice = update.practice;
        hand.view = Some(update.view.clone());
        self.see_turn(&update.turn);
        self.notify(Notice::Frame(Frame { view: update.view, events: update.events }));
        self.show_verdict();
    }

    pub(super) fn see_turn(&mut self, turn: &Turn) {
        let Some(hand) = self.model.hand.as_mut().filter(|hand| hand.outcome.is_none()) else {
            return;
        };
        let ends_at = |left: Option<u32>| left.map(|left| self.now + Millis::from(left));
        hand.waiting = turn.waiting.iter().map(|&(seat, left)| (seat, ends_at(left))).collect();
        hand.open = turn.open;
    }

    pub(super) fn see_ending(&mut self, ending: Ending) {
        let id = ending.hand;
        let Some((audit, hand)) = self.deals.audit_of(id).zip(self.model.hand.as_mut()) else {
            return;
        };
        if hand.outcome.is_some() {
            return;
        }
        if ending.outcome.scores.len() != hand.chairs.len() {
            return self.end(Failure::Rubbish);
        }
        let (mut transcript, carry) = audit.conclude(&ending, &self.catalog).unzip();
        if let Some(transcript) = &mut transcript {
            transcript.ended_at = Some(self.now);
            transcript.practice = hand.practice;
        }
        let verdict = audit.verdict();
        let won = hand.seat.is_some_and(|seat| ending.outcome.winners.contains(seat));
        let transcript =
            transcript.filter(|_| hand.seat.is_some() && !ending.outcome.redeal).map(Box::new);
        hand.outcome = Some(ending.outcome);
        hand.match_over = ending.match_over;
        hand.waiting.clear();
        hand.open = Seats::NONE;
        hand.verdict = verdict.clone();
        self.deals.carry = carry.flatten();
        self.deals.finished.push_front(id);
        self.deals.finished.truncate(FINISHED_HANDS_KEPT);
        self.conclude_memo(id);
        self.show_cards_if_due();
        self.notify(Notice::Finished { hand: id, verdict, transcript, won });
    }

    pub(super) fn see_voided(&mut self, hand: HandId, by: String) {
        if self.deals.audit_of(hand).is_some() {
            self.deals.voided_by = Some(by.clone());
            self.drop_hand();
            self.notify(Notice::Voided { by });
        }
    }

    fn conclude_memo(&mut self, hand: HandId) {
        if let Some(memo) = self.deals.memo_of(hand).filter(|memo| !memo.concluded) {
            memo.concluded = true;
            self.remember();
        }
    }

    /// A hand that one walks away from casts no doubt on the next.
    pub(super) fn forgo_hand(&mut self) {
        self.deals.voided_by = None;
        if let Some(hand) = self.deals.memo.as_ref().map(|memo| memo.hand) {
            self.conclude_memo(hand);
        }
    }

    pub(super) fn drop_hand(&mut self) {
        self.model.hand = None;
        self.deals.audit = None;
        self.deals.lose_track();
        self.forget_shown_cards();
    }

    fn show_verdict(&mut self) {
        if let Some((audit, hand)) = self.deals.audit.as_ref().zip(self.model.hand.as_mut()) {
            hand.verdict = audit.verdict();
        }
    }
}
