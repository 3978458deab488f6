//! Following a table's evening: its seating, its score sheet, and the cards that players show.

use std::collections::VecDeque;
use std::sync::Arc;

use paiyou_rules::{Card, Seat};

use super::{Client, Failure};
use crate::fair::Opening;
use crate::protocol::{
    HandId, Match, Person, ScoreSheet, SeatNotice, Seating, ToClientExt, ToHostExt,
};
use crate::{Millis, limits};

/// What a client knows of its table, beside the [`Model`](super::Model). Names in it are safe to
/// show. A host without [`Feature::Matches`](crate::protocol::Feature::Matches) leaves it empty.
#[derive(Clone, Debug, Default)]
#[non_exhaustive]
pub struct Evening {
    /// The plan, the line and the open poll.
    pub seating: Seating,
    /// Each of its matches is [sound](Match::is_sound).
    pub sheet: Arc<ScoreSheet>,
    /// Those who are in the room, and at no table.
    pub in_lobby: Vec<Person>,
    /// The cards that players have chosen to show of the model's hand, each checked against the deal.
    pub shown: Vec<(Seat, Vec<Card>)>,
    /// Whether one's own cards are to be shown when that hand ends.
    pub will_show: bool,
    seating_came_at: Millis,
}

impl Evening {
    /// How long the match has been played by now.
    pub fn played_ms(&self, now: Millis) -> Millis {
        let running = now.saturating_sub(self.seating_came_at);
        let running = if self.seating.is_clock_running { running } else { 0 };
        self.seating.played_ms.saturating_add(running)
    }
}

/// The oldest are dropped if nobody reads them.
#[derive(Default)]
pub(super) struct SeatNotices(VecDeque<SeatNotice>);

impl Client {
    /// All that it knows now of its table's evening.
    pub fn evening(&self) -> &Evening {
        &self.evening
    }

    /// What others have done to the player, oldest first.
    pub fn poll_seat_notice(&mut self) -> Option<SeatNotice> {
        self.seat_notices.0.pop_front()
    }

    /// Shows one's own cards to the table: now if the hand is over, or else when it is.
    /// With `false`, takes back a wish to show them that has not been met yet.
    pub fn show_cards(&mut self, is_wanted: bool) {
        self.evening.will_show = is_wanted;
        self.revision += 1;
        self.show_cards_if_due();
    }

    pub(super) fn show_cards_if_due(&mut self) {
        let hand = self.model.hand.as_ref().filter(|hand| hand.outcome.is_some());
        if let Some(hand) = hand.filter(|_| self.evening.will_show) {
            self.evening.will_show = false;
            self.post(&ToHostExt::ShowCards(hand.id));
        }
    }

    pub(super) fn forget_shown_cards(&mut self) {
        self.evening.shown.clear();
        self.evening.will_show = false;
    }

    pub(super) fn receive_evening(&mut self, message: ToClientExt) {
        match message {
            ToClientExt::Seating(seating) => {
                self.evening.seating = seating;
                self.evening.seating_came_at = self.now;
            }
            ToClientExt::Match(news) => self.see_match(news),
            ToClientExt::InLobby(people) => self.evening.in_lobby = people,
            ToClientExt::Notice(notice) => {
                if self.seat_notices.0.len() == limits::CLIENT_NOTICES {
                    self.seat_notices.0.pop_front();
                }
                self.seat_notices.0.push_back(notice);
            }
            ToClientExt::Shown { hand, seat, openings } => self.see_shown(hand, seat, &openings),
            ToClientExt::Offers { .. } | ToClientExt::Ping | ToClientExt::Reason { .. } => {}
        }
    }

    fn see_match(&mut self, news: Match) {
        let id = news.id;
        let sheet = Arc::make_mut(&mut self.evening.sheet);
        sheet.absorb(news);
        if !sheet.find(id).is_some_and(Match::is_sound) {
            sheet.matches.clear();
            self.end(Failure::Rubbish);
        }
    }

    fn see_shown(&mut self, hand: HandId, seat: Seat, openings: &[Opening]) {
        let Some(audit) = self.deals.audit_of(hand) else { return };
        let Some(cards) = audit.cards_dealt_to(seat, openings, &self.catalog) else { return };
        self.evening.shown.retain(|(earlier, _)| *earlier != seat);
        self.evening.shown.push((seat, cards));
    }
}
