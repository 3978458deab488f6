//! Following a table's evening: its seating, its score sheet, and the cards that players show.

use std::sync::Arc;

use paiyou_rules::Seat;

use super::{Client, Failure};
use crate::fair::Opening;
use crate::limits;
use crate::protocol::{HandId, Match, SeatNotice, ToClientExt, ToHostExt};

impl Client {
    /// What others have done to the player, oldest first.
    pub fn poll_seat_notice(&mut self) -> Option<SeatNotice> {
        self.seat_notices.pop_front()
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
                if self.seat_notices.len() == limits::CLIENT_NOTICES {
                    self.seat_notices.pop_front();
                }
                self.seat_notices.push_back(notice);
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
