//! `history.json`: the list of saved replays.

use paiyou_netcode::Millis;
use paiyou_netcode::fair::{Transcript, Verdict};
use paiyou_netcode::protocol::HandId;
use paiyou_netcode::store::Checksum;
use paiyou_rules::Card;
use serde::{Deserialize, Serialize};

use super::checksum::checksum_of;
use crate::games::study;
use crate::platform::IN_BROWSER;
use crate::replay_file::EXTENSION;

/// Starred replays are kept beside these. A browser gives a page only a few megabytes.
pub(crate) const KEPT_REPLAYS: usize = if IN_BROWSER { 40 } else { 500 };

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub(crate) struct History {
    /// Newest first.
    pub(crate) hands: Vec<Entry>,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub(crate) struct Entry {
    pub(crate) hand: HandId,
    pub(crate) time: Millis,
    pub(crate) game: String,
    pub(crate) score: i64,
    /// The other people at the table.
    pub(crate) company: Vec<String>,
    /// What the player began the play with. Older versions did not keep it.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub(crate) cards: Option<Vec<Card>>,
    pub(crate) shield: Shield,
    pub(crate) practice: bool,
    pub(crate) starred: bool,
    /// Of the replay, which has none inside it, since people pass replays on.
    #[serde(default)]
    pub(super) checksum: Option<Checksum>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub(crate) enum Shield {
    Sealed,
    Proved,
    Unproved,
    Failed,
}

impl From<&Verdict> for Shield {
    fn from(verdict: &Verdict) -> Shield {
        match verdict {
            Verdict::Sealed => Shield::Sealed,
            Verdict::Proved => Shield::Proved,
            Verdict::Unproved(_) => Shield::Unproved,
            Verdict::Failed(_) => Shield::Failed,
        }
    }
}

pub(super) fn own_cards(transcript: &Transcript) -> Option<Vec<Card>> {
    let record = &transcript.record;
    (study::find(&record.game)?.own_cards)(record, transcript.seat?)
}

impl Entry {
    /// `None` unless the transcript is of a seat's finished hand.
    pub(super) fn of(hand: HandId, transcript: &Transcript, shield: Shield) -> Option<Entry> {
        let seat = usize::from(transcript.seat?);
        let others = transcript.names.iter().enumerate().filter(|(at, _)| *at != seat);
        Some(Entry {
            hand,
            time: transcript.ended_at?,
            game: transcript.record.game.clone(),
            score: *transcript.record.scores.as_ref()?.get(seat)?,
            company: others.filter_map(|(_, name)| name.clone()).collect(),
            cards: own_cards(transcript),
            shield,
            practice: transcript.practice,
            // It is evidence.
            starred: shield == Shield::Failed,
            checksum: Some(checksum_of(transcript)),
        })
    }

    pub(super) fn file_name(&self) -> String {
        format!("{}-{}.{EXTENSION}", self.time / 1_000, self.hand)
    }
}

impl History {
    /// `None` if the hand is already here.
    pub(super) fn add(
        &mut self,
        hand: HandId,
        transcript: &Transcript,
        verdict: &Verdict,
    ) -> Option<Entry> {
        if self.hands.iter().any(|entry| entry.hand == hand) {
            return None;
        }
        let entry = Entry::of(hand, transcript, verdict.into())?;
        self.hands.insert(0, entry.clone());
        Some(entry)
    }

    pub(super) fn prune(&mut self) -> Vec<Entry> {
        let mut unstarred = 0;
        let is_over = |entry: &mut Entry| {
            unstarred += usize::from(!entry.starred);
            !entry.starred && unstarred > KEPT_REPLAYS
        };
        self.hands.extract_if(.., is_over).collect()
    }

    pub(super) fn toggle_star(&mut self, hand: HandId) {
        if let Some(entry) = self.hands.iter_mut().find(|entry| entry.hand == hand) {
            entry.starred = !entry.starred;
        }
    }
}
