//! Holds every score sheet against the ledger, and against the stacks that hands were dealt from.

use std::collections::BTreeMap;

use paiyou_netcode::host::Entry;
use paiyou_netcode::protocol::*;
use paiyou_rules::Chips;

use super::World;
use super::checks::Tally;

/// Every match that the host has written down, even those of tables that have closed.
#[derive(Default)]
pub(crate) struct Archive {
    /// Each holds one match.
    sheets: BTreeMap<u64, ScoreSheet>,
    /// By hand and then by seat, as the players were told.
    pub(super) stacks: BTreeMap<HandId, Vec<Chips>>,
}

impl Archive {
    pub(super) fn note(&mut self, entry: &Entry) {
        let Entry::Table(table) = entry else { return };
        let Some(sheet) = serde_json::json!(table).get("sheet").cloned() else { return };
        for news in serde_json::from_value::<Vec<Match>>(sheet).unwrap() {
            self.sheets.entry(news.id).or_default().absorb(news);
        }
    }

    fn matches(&self) -> impl Iterator<Item = &Match> {
        self.sheets.values().flat_map(|sheet| &sheet.matches)
    }
}

impl World {
    /// Everyone at a table has the sheet that is on the host's disk.
    pub(super) fn check_sheets_agree(&self) {
        for person in self.people.iter().filter(|person| !person.program.skips_ext) {
            let Some(table) = &person.client.model().table else { continue };
            let on_disk = &serde_json::json!(self.disk.tables[&table.id])["sheet"];
            let on_disk: Option<ScoreSheet> = serde_json::from_value(on_disk.clone()).unwrap();
            assert_eq!(*person.client.evening().sheet, on_disk.unwrap_or_default());
        }
    }

    /// `may_top_up` lists the only people who have ever asked for more chips.
    pub(super) fn check_matches(&self, may_top_up: &[AccountId], tally: &mut Tally) {
        let settled = self.ledger.iter().filter(|it| !it.flight);
        let mut unlisted: BTreeMap<_, _> = settled.map(|it| (it.hand, &it.postings)).collect();
        for played in self.archive.matches() {
            assert!(played.is_sound(), "{played:?}");
            let mut totals = BTreeMap::new();
            for row in &played.rows {
                let postings = unlisted.remove(&row.hand).expect("a row is one settled hand");
                for posting in postings {
                    *totals.entry(Player::Person(posting.account)).or_insert(0) += posting.points;
                }
            }
            if played.scoring != Scoring::Tournament {
                let standings = played.standings();
                let columns = standings.iter().map(|it| &played.columns[it.column]);
                let has_lost_by_levels = |column| {
                    let last = played.rows.last().and_then(|row| row.score_of(column));
                    played.end == Some(MatchEnd::Won) && !last.is_some_and(|score| score.won)
                };
                assert!(standings.is_sorted_by_key(|it| {
                    (has_lost_by_levels(it.column), -played.columns[it.column].total)
                }));
                let people = columns.filter(|it| matches!(it.player, Player::Person(_)));
                assert_eq!(
                    people.map(|it| (it.player, it.total)).collect::<BTreeMap<_, _>>(),
                    totals
                );
            }
            if let (Length::Hands(hands), Some(MatchEnd::Played)) = (played.length, played.end) {
                assert_eq!(played.hands, hands);
            }
            if played.scoring != Scoring::Points {
                self.check_chips(played, may_top_up, tally);
            }
            tally.matches += usize::from(played.end.is_some() && played.hands > 0);
        }
        assert!(unlisted.is_empty(), "hands are on no sheet: {unlisted:?}");
    }

    /// Each player comes to a hand with what their last left them, unless they have bought more.
    fn check_chips(&self, played: &Match, may_top_up: &[AccountId], tally: &mut Tally) {
        let family = self.games.iter().filter(|game| game.engine.family() == played.game);
        let least_to_play = family.map(|game| game.least_to_play()).max().unwrap() as i64;
        for (at, column) in played.columns.iter().enumerate() {
            let tops_up = may_top_up.iter().any(|&who| Player::Person(who) == column.player);
            let may_buy =
                |stack: i64| played.scoring == Scoring::Chips && (tops_up || stack < least_to_play);
            let mut last_seen: Option<(i64, usize)> = None;
            for row in &played.rows {
                let Some(seat) = row.scores.iter().position(|it| usize::from(it.column) == at)
                else {
                    continue;
                };
                // Nobody's link was up when it was dealt.
                let Some(stacks) = self.archive.stacks.get(&row.hand) else {
                    last_seen = None;
                    continue;
                };
                let start = stacks[seat] as i64;
                if let Some((left, last_seat)) = last_seen {
                    assert!(
                        start == left || (start > left && may_buy(left)),
                        "{left} became {start}"
                    );
                    tally.stacks_moved += usize::from(start == left && seat != last_seat);
                    tally.purchases += usize::from(start > left);
                }
                last_seen = Some((start + row.scores[seat].points, seat));
            }
            if let Some((left, _)) = last_seen {
                assert!(column.stack() == left || (column.stack() > left && may_buy(left)));
            }
        }
    }
}
