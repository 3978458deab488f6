//! Writes a table's score sheet, and knows what of it the disk and the players still lack.

use std::collections::BTreeMap;
use std::sync::Arc;

use crate::limits;
use crate::protocol::{Column, Length, Match, MatchEnd, Player, Row, ScoreSheet};

#[derive(Default)]
pub(super) struct Scorer {
    /// Shared with any snapshot, and copied if it changes meanwhile.
    sheet: Arc<ScoreSheet>,
    /// For each match that has changed, how many rows it has gained.
    unsent: BTreeMap<u64, usize>,
}

impl Scorer {
    pub(super) fn resume(sheet: Arc<ScoreSheet>) -> Scorer {
        Scorer { sheet, unsent: BTreeMap::new() }
    }

    pub(super) fn sheet(&self) -> &Arc<ScoreSheet> {
        &self.sheet
    }

    pub(super) fn current(&self) -> Option<&Match> {
        self.sheet.current()
    }

    fn edit(&mut self) -> Option<&mut Match> {
        let sheet = Arc::make_mut(&mut self.sheet);
        let current = sheet.matches.last_mut().filter(|last| last.end.is_none())?;
        self.unsent.entry(current.id).or_default();
        Some(current)
    }

    pub(super) fn begin(&mut self, new: Match) {
        self.unsent.insert(new.id, 0);
        Arc::make_mut(&mut self.sheet).absorb(new);
    }

    pub(super) fn end(&mut self, why: MatchEnd) {
        if let Some(current) = self.edit() {
            current.end = Some(why);
        }
    }

    pub(super) fn set_length(&mut self, length: Length) {
        if let Some(current) = self.edit() {
            current.length = length;
        }
    }

    /// In the match that goes on.
    pub(super) fn column(&self, player: Player) -> Option<&Column> {
        self.current()?.columns.iter().find(|column| column.player == player)
    }

    /// Whether the match can take one more hand among these players.
    pub(super) fn has_room_for(&self, players: &[Player]) -> bool {
        let Some(current) = self.current() else { return true };
        let newcomers = players.iter().filter(|&&it| current.column_of(it).is_none()).count();
        current.hands < *limits::MATCH_HANDS.end()
            && current.columns.len() + newcomers <= limits::MATCH_PLAYERS
    }

    /// Adds the column, or puts it in place of its player's earlier one.
    pub(super) fn write_column(&mut self, column: Column) {
        if self.column(column.player) == Some(&column) {
            return;
        }
        let Some(current) = self.edit() else { return };
        match current.column_of(column.player) {
            Some(at) => current.columns[at] = column,
            None => current.columns.push(column),
        }
    }

    pub(super) fn write_row(&mut self, row: Row) {
        let Some(current) = self.edit() else { return };
        for score in &row.scores {
            if let Some(column) = current.columns.get_mut(usize::from(score.column)) {
                column.total += score.points;
            }
        }
        current.rows.push(row);
        current.hands += 1;
        let id = current.id;
        *self.unsent.entry(id).or_default() += 1;
    }

    pub(super) fn has_news(&self) -> bool {
        !self.unsent.is_empty()
    }

    /// The matches that have changed since the last call, each with its new rows alone.
    pub(super) fn take_news(&mut self) -> ScoreSheet {
        let unsent = std::mem::take(&mut self.unsent);
        let changed = self.sheet.matches.iter();
        let news = changed.filter_map(|it| Some(it.with_last_rows(*unsent.get(&it.id)?)));
        ScoreSheet { matches: news.collect() }
    }
}
