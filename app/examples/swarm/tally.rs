//! The swarm's own count of each match, to hold against the host's standings.

use std::collections::BTreeMap;

use paiyou_netcode::fair::Transcript;
use paiyou_netcode::protocol::{HandId, Length, Match, ScoreSheet};

#[derive(Default)]
pub(crate) struct Tally {
    /// Each hand's scores by nickname, as a client has replayed them.
    hands: BTreeMap<HandId, Vec<(String, i64)>>,
    ended: BTreeMap<u64, Match>,
}

impl Tally {
    pub(crate) fn note_hand(&mut self, hand: HandId, transcript: &Transcript) {
        let names = transcript.names.iter().map(|name| name.clone().unwrap_or_default());
        let scores = transcript.record.scores.iter().flatten().copied();
        self.hands.entry(hand).or_insert_with(|| names.zip(scores).collect());
    }

    pub(crate) fn note_sheet(&mut self, sheet: &ScoreSheet) {
        for ended in sheet.matches.iter().filter(|it| it.end.is_some()) {
            self.ended.entry(ended.id).or_insert_with(|| ended.clone());
        }
    }

    /// One verdict for each match that has ended.
    pub(crate) fn check(&self, length: Length) -> Vec<Result<(), String>> {
        let mut uncounted = self.hands.clone();
        self.ended.values().map(|ended| check(ended, length, &mut uncounted)).collect()
    }
}

fn check(
    ended: &Match,
    length: Length,
    uncounted: &mut BTreeMap<HandId, Vec<(String, i64)>>,
) -> Result<(), String> {
    if Length::Hands(ended.hands) != length {
        return Err(format!("match {} has ended after {} hands", ended.id, ended.hands));
    }
    let mut sums = BTreeMap::new();
    for row in &ended.rows {
        let scores = uncounted.remove(&row.hand);
        for (name, score) in
            scores.ok_or(format!("hand {} is unseen, or listed twice", row.hand))?
        {
            *sums.entry(name).or_insert(0) += score;
        }
    }
    let standings = ended.standings().into_iter().map(|placing| &ended.columns[placing.column]);
    let totals: BTreeMap<_, _> = standings.map(|it| (it.nickname.clone(), it.total)).collect();
    if totals == sums { Ok(()) } else { Err(format!("the standings {totals:?} are not {sums:?}")) }
}
