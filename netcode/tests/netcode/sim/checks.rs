//! What must hold on any evening, whatever goes wrong.

use std::collections::{BTreeMap, BTreeSet};

use paiyou_netcode::client::{Link, Notice};
use paiyou_netcode::fair::{Transcript, Verdict};
use paiyou_netcode::protocol::HandId;
use paiyou_rules::Viewer;

use super::World;

#[derive(Clone, Copy, Debug, Default)]
pub(crate) struct Tally {
    pub(crate) hands: usize,
    pub(crate) proved: usize,
    pub(crate) unproved: usize,
    /// Those that struck while someone's turn was running.
    pub(crate) outages: usize,
    /// Those that have ended.
    pub(crate) matches: usize,
    /// How often a player came to a hand with their stack, on another seat than before.
    pub(crate) stacks_moved: usize,
    /// Rebuys and top-ups.
    pub(crate) purchases: usize,
}

impl World {
    /// Checks and forgets what each person has been told since the last call.
    pub(super) fn check_news(&mut self, tally: &mut Tally) {
        for who in 0..self.people.len() {
            for notice in std::mem::take(&mut self.people[who].notices) {
                let Notice::Finished { hand, verdict, transcript, .. } = notice else { continue };
                match verdict {
                    Verdict::Proved => tally.proved += 1,
                    Verdict::Unproved(_) => tally.unproved += 1,
                    other => {
                        panic!("an honest hand is {other:?}: {:?}", transcript.map(|it| it.record))
                    }
                }
                if let Some(transcript) = transcript {
                    self.check_hand(who, hand, &transcript);
                }
            }
            let verdict = self.model(who).hand.as_ref().map(|hand| &hand.verdict);
            assert!(!matches!(verdict, Some(Verdict::Failed(_))), "an honest hand is {verdict:?}");
        }
    }

    fn check_hand(&mut self, who: usize, hand: HandId, transcript: &Transcript) {
        let reread: Transcript =
            serde_json::from_str(&serde_json::to_string(transcript).unwrap()).unwrap();
        reread.check(&self.config.catalog).expect("a replay gives the same scores");

        let record = &transcript.record;
        let score = record.scores.as_ref().unwrap()[usize::from(transcript.seat.unwrap())];
        let game = self.games.iter().find(|game| game.engine.id == record.game).unwrap();
        let score = if (game.is_scored)(record) { score } else { 0 };
        let settled = self.ledger.iter().rev().find(|it| it.hand == hand && !it.flight);
        let account = self.model(who).account();
        let mut postings =
            settled.expect("a result was shown before it was on disk").postings.iter();
        assert!(postings.any(|it| it.points == score && account.is_none_or(|account| account == it.account)));

        // The client has compared each view with the rules' own; openings are the only other cards sent.
        let known = [Viewer::Spectator, transcript.seat.into()]
            .map(|viewer| (game.knowledge)(record, viewer));
        for (_, seat, step, place) in self.people[who].openings.extract_if(.., |it| it.0 == hand) {
            let known = &known[usize::from(seat.is_some())];
            assert!(
                known[step as usize][usize::from(place)],
                "place {place} leaked at step {step}"
            );
        }
        self.people[who].openings.retain(|it| it.1.is_some());
    }

    pub(crate) fn check_ledger(&self) {
        let mut scores = BTreeMap::new();
        let mut hands = BTreeSet::new();
        for (number, settlement) in (1..).zip(&self.ledger) {
            assert_eq!(settlement.number, number);
            assert!(settlement.flight || hands.insert(settlement.hand), "a hand was settled twice");
            assert_eq!(
                settlement.postings.iter().map(|it| it.points).sum::<i64>(),
                -settlement.house
            );
            for posting in &settlement.postings {
                *scores.entry(posting.account).or_insert(0) += posting.points;
            }
        }
        for account in self.disk.accounts.values() {
            let score: i64 = account.standings().map(|standing| standing.score).sum();
            assert_eq!(score, scores.get(&account.id).copied().unwrap_or(0));
        }
    }

    pub(super) fn check_agreement(&self) {
        for who in 0..self.people.len() {
            let model = self.model(who);
            assert_eq!(model.link, Link::In);
            let me = model.me.as_ref().unwrap();
            assert_eq!(
                me.standings,
                self.disk.accounts[&me.person.account].standings().collect::<Vec<_>>()
            );
            let Some(table) = &model.table else { continue };
            assert!(
                model
                    .hand
                    .as_ref()
                    .is_none_or(|hand| Some(hand.id) == table.hand && hand.outcome.is_some())
            );
            for other in (0..who).map(|other| self.model(other)) {
                if other.table.as_ref().is_some_and(|it| it.id == table.id) {
                    assert_eq!(other.table.as_ref(), Some(table));
                }
            }
        }
    }
}
