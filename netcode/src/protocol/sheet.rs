//! A table's score sheet: its matches, with a column for each player and a row for each hand.

use std::cmp::Reverse;

use paiyou_rules::MAX_SEATS;
use serde::{Deserialize, Serialize};

use super::{AccountId, HandId};
use crate::{Millis, limits};

/// No honest amount comes near it, and a whole sheet of such amounts still adds up in an `i64`.
const LARGEST_AMOUNT: u64 = 10_000_000_000_000_000;

/// How long a match is.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
#[non_exhaustive]
pub enum Length {
    /// Until the game ends it, as Tractor and a sit-and-go do. Other games go on for ever.
    #[default]
    OwnEnd,
    /// Until the players agree to stop.
    Endless,
    /// So many hands. A deal that is thrown in is not one.
    Hands(u16),
    /// Until the end of the hand in which this much time has been played. Pauses do not count.
    Minutes(u16),
    /// Until someone's total reaches this.
    Score(u32),
}

impl Length {
    /// Whether the players have agreed on a point at which to stop.
    pub fn is_limited(self) -> bool {
        !matches!(self, Length::OwnEnd | Length::Endless)
    }

    /// Whether a host takes it.
    pub fn is_in_bounds(self) -> bool {
        match self {
            Length::OwnEnd | Length::Endless => true,
            Length::Hands(hands) => limits::MATCH_HANDS.contains(&hands),
            Length::Minutes(minutes) => limits::MATCH_MINUTES.contains(&minutes),
            Length::Score(score) => limits::MATCH_SCORE.contains(&score),
        }
    }
}

/// Whose a column is, wherever they sit.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
#[non_exhaustive]
pub enum Player {
    /// Someone with an account.
    Person(AccountId),
    /// The table's bot with this number.
    Bot(u8),
}

/// What a match's numbers are.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
#[non_exhaustive]
pub enum Scoring {
    /// Points, from nothing.
    #[default]
    Points,
    /// Chips that are bought, and cashed out at the end.
    Chips,
    /// Chips that only decide who lasts longest.
    Tournament,
}

/// Why a match has ended.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
#[non_exhaustive]
pub enum MatchEnd {
    /// It has run its length.
    Played,
    /// The players agreed to stop.
    Voted,
    /// The table has changed to another game.
    Changed,
    /// It has no room for another hand or player. Play goes straight on in the next.
    Full,
    /// The winners of its last hand have passed the last level, and so come first whatever the totals.
    Won,
}

/// One player's part in a match.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct Column {
    /// Whose it is.
    pub player: Player,
    /// As of their last hand; empty for a bot.
    pub nickname: String,
    /// The number of a built-in portrait; 0 for a bot.
    pub face: u8,
    /// The sum of their hands.
    pub total: i64,
    /// All the chips that they have bought or been given; 0 in a game for points.
    pub bought: i64,
}

impl Column {
    /// The chips that they have, or have left with.
    pub fn stack(&self) -> i64 {
        self.bought.saturating_add(self.total)
    }
}

/// What one seat made of one hand.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct Score {
    /// The player's, in [`Match::columns`].
    pub column: u8,
    /// Won or lost.
    pub points: i64,
    /// Whether the hand counts as a win.
    pub won: bool,
}

/// One hand.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct Row {
    /// Names its replay too.
    pub hand: HandId,
    /// By seat.
    pub scores: Vec<Score>,
}

impl Row {
    /// `None` for a column whose player was not dealt in.
    pub fn score_of(&self, column: usize) -> Option<Score> {
        self.scores.iter().find(|score| usize::from(score.column) == column).copied()
    }
}

/// A run of hands of one game, which ends on standings.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct Match {
    /// Drawn at random.
    pub id: u64,
    /// The game's [family](paiyou_rules::Game::FAMILY).
    pub game: String,
    /// What its numbers are.
    pub scoring: Scoring,
    /// As it now stands, counted from its first hand.
    pub length: Length,
    /// By the host's clock.
    pub began_at: Millis,
    /// `None` while it goes on.
    pub end: Option<MatchEnd>,
    /// How many have been played.
    pub hands: u16,
    /// In the order in which the players came.
    pub columns: Vec<Column>,
    /// Oldest first. On the wire they may be only the last: see [`ScoreSheet::absorb`].
    pub rows: Vec<Row>,
}

/// One line of the standings.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Placing {
    /// From 1. Those who tie share one.
    pub place: usize,
    /// The player's, in [`Match::columns`].
    pub column: usize,
}

impl Match {
    /// The place of the player's column, if they have one.
    pub fn column_of(&self, player: Player) -> Option<usize> {
        self.columns.iter().position(|column| column.player == player)
    }

    /// All who have played a hand, best first.
    pub fn standings(&self) -> Vec<Placing> {
        let columns = 0..self.columns.len();
        let mut ranked: Vec<_> = columns.filter_map(|it| Some((self.merit(it)?, it))).collect();
        ranked.sort_by_key(|&(merit, _)| Reverse(merit));
        let place_of = |merit| 1 + ranked.iter().filter(|(other, _)| *other > merit).count();
        ranked.iter().map(|&(merit, column)| Placing { place: place_of(merit), column }).collect()
    }

    /// Greater is better. `None` for someone who has played no hand.
    fn merit(&self, column: usize) -> Option<(usize, i64, i64)> {
        let mut rows = self.rows.iter().enumerate().rev();
        let (last_row, last) = rows.find_map(|(at, row)| Some((at, row.score_of(column)?)))?;
        let column = self.columns.get(column)?;
        let has_won_by_levels =
            self.end == Some(MatchEnd::Won) && last.won && last_row + 1 == self.rows.len();
        Some(match self.scoring {
            // Of two who go out in one hand, the one who came to it with more chips is ahead.
            Scoring::Tournament if column.stack() == 0 => (last_row, 0, last.points.abs()),
            Scoring::Tournament => (last_row, column.stack(), 0),
            _ => (usize::from(has_won_by_levels), column.total, 0),
        })
    }

    /// Whether it is whole and within the limits, with totals that are the sums of its hands.
    pub fn is_sound(&self) -> bool {
        let fits = |amount: i64| amount.unsigned_abs() <= LARGEST_AMOUNT;
        let is_score = |it: &Score| usize::from(it.column) < self.columns.len() && fits(it.points);
        let is_row = |row: &Row| row.scores.len() <= MAX_SEATS && row.scores.iter().all(is_score);
        let adds_up = |(at, column): (usize, &Column)| {
            let scores = self.rows.iter().filter_map(|row| row.score_of(at));
            let total: i64 = scores.map(|score| score.points).sum();
            total == column.total && fits(total) && fits(column.bought)
        };
        self.rows.len() == usize::from(self.hands)
            && self.hands <= *limits::MATCH_HANDS.end()
            && self.columns.len() <= limits::MATCH_PLAYERS
            && self.rows.iter().all(is_row)
            && self.columns.iter().enumerate().all(adds_up)
    }

    /// With no more than its `count` last rows.
    pub(crate) fn with_last_rows(&self, count: usize) -> Match {
        Match {
            game: self.game.clone(),
            columns: self.columns.clone(),
            rows: self.rows[self.rows.len().saturating_sub(count)..].to_vec(),
            ..*self
        }
    }
}

/// The matches of one table, whatever their games.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(transparent)]
#[non_exhaustive]
pub struct ScoreSheet {
    /// Oldest first. The oldest give way: see [`limits::SHEET_MATCHES`].
    pub matches: Vec<Match>,
}

impl ScoreSheet {
    /// The match that goes on; `None` before the first deal of each.
    pub fn current(&self) -> Option<&Match> {
        self.matches.last().filter(|last| last.end.is_none())
    }

    /// The match with this id.
    pub fn find(&self, id: u64) -> Option<&Match> {
        self.matches.iter().find(|it| it.id == id)
    }

    /// Takes a match as it now is. Where that has fewer rows than hands, the earlier are kept.
    pub fn absorb(&mut self, mut news: Match) {
        let Some(known) = self.matches.iter_mut().find(|known| known.id == news.id) else {
            self.matches.push(news);
            return self.drop_oldest();
        };
        let mut rows = std::mem::take(&mut known.rows);
        rows.truncate(usize::from(news.hands).saturating_sub(news.rows.len()));
        rows.append(&mut news.rows);
        *known = Match { rows, ..news };
    }

    /// Only the earlier matches count, so that all who hold the sheet drop the same ones.
    fn drop_oldest(&mut self) {
        loop {
            let earlier_hands: usize =
                self.matches.iter().rev().skip(1).map(|it| it.rows.len()).sum();
            if self.matches.len() <= limits::SHEET_MATCHES && earlier_hands <= limits::SHEET_HANDS {
                return;
            }
            self.matches.remove(0);
        }
    }

    pub(crate) fn is_empty(&self) -> bool {
        self.matches.is_empty()
    }
}
