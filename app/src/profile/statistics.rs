//! `statistics.json`: a player's results at every host and alone. Practice does not count.

use std::collections::BTreeMap;

use paiyou_netcode::Millis;
use paiyou_netcode::fair::Transcript;
use paiyou_rules::Card;
use serde::{Deserialize, Serialize};

use crate::catalog::{OwnHand, facts};
use crate::games::family_of;

/// 2 to A, and the jokers as one.
pub(crate) const RANKS: usize = 14;
const CURVE_POINTS: usize = 400;

#[derive(Clone, Debug, Default, Serialize, Deserialize)]
#[serde(default)]
pub(crate) struct Statistics {
    /// By family.
    pub(crate) games: BTreeMap<String, GameRecord>,
    /// By rank: the cards dealt to the player, and what chance alone would give.
    pub(crate) dealt: [u32; RANKS],
    pub(crate) expected: [f64; RANKS],
}

#[derive(Clone, Debug, Default, Serialize, Deserialize)]
#[serde(default)]
pub(crate) struct GameRecord {
    pub(crate) hands: u32,
    pub(crate) wins: u32,
    pub(crate) streak: u32,
    pub(crate) best_streak: u32,
    pub(crate) flights: u32,
    pub(crate) score: i64,
    pub(crate) best_score: i64,
    /// The game's own measure of the hand, and its cards.
    pub(crate) best_hand: Option<(u32, Vec<Card>)>,
    /// The time, the number of hands and the score. Older points thin out.
    pub(crate) curve: Vec<(Millis, u32, i64)>,
}

fn rank_of(card: Card) -> usize {
    card.rank().map_or(RANKS - 1, |rank| rank as usize)
}

impl Statistics {
    pub(crate) fn wins(&self) -> u32 {
        self.games.values().fold(0, |sum, game| sum.saturating_add(game.wins))
    }

    pub(super) fn count_hand(&mut self, transcript: &Transcript, score: i64, won: bool) {
        let game = self.games.entry(family_of(&transcript.record.game).to_owned()).or_default();
        let facts = facts(&transcript.record.game);
        let is_scored = facts.is_none_or(|facts| (facts.is_scored)(&transcript.record.rules));
        game.count(transcript.ended_at.unwrap_or(0), if is_scored { score } else { 0 }, won);
        let own = facts.and_then(|facts| (facts.own_hand)(transcript));
        let Some(OwnHand { dealt, deck, merit }) = own else { return };
        if merit.as_ref().map(|(merit, _)| merit) > game.best_hand.as_ref().map(|(merit, _)| merit)
        {
            game.best_hand = merit;
        }
        for &card in &dealt {
            self.dealt[rank_of(card)] = self.dealt[rank_of(card)].saturating_add(1);
        }
        for &card in &deck {
            self.expected[rank_of(card)] += dealt.len() as f64 / deck.len() as f64;
        }
    }

    pub(super) fn count_flights(&mut self, game: &str, flights: u32) {
        let game = self.games.entry(family_of(game).to_owned()).or_default();
        game.flights = game.flights.saturating_add(flights);
    }
}

impl GameRecord {
    fn count(&mut self, time: Millis, score: i64, won: bool) {
        self.hands = self.hands.saturating_add(1);
        self.wins = self.wins.saturating_add(u32::from(won));
        self.streak = if won { self.streak.saturating_add(1) } else { 0 };
        self.best_streak = self.best_streak.max(self.streak);
        self.score = self.score.saturating_add(score);
        self.best_score = self.best_score.max(score);
        if self.curve.len() >= CURVE_POINTS {
            self.curve = self.curve.iter().copied().step_by(2).collect();
        }
        self.curve.push((time, self.hands, self.score));
    }
}
