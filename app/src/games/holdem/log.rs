//! A hand in words, street by street.

use paiyou_rules::holdem::{Act, Deed};
use paiyou_rules::holdem2::View;
use paiyou_rules::{Card, Chips, Seat};

use super::names::{act_name, hand_name, stakes};
use super::result::{shown_best, shown_by_choice};
use crate::i18n::card_sign;
use crate::table::{LogLine, Surroundings};
use crate::tr;

struct Log<'a> {
    view: &'a View,
    around: &'a Surroundings,
    lines: Vec<LogLine>,
}

pub(super) fn log(view: &View, around: &Surroundings) -> Vec<LogLine> {
    let table = &view.base.table;
    let mut log = Log { view, around, lines: Vec::new() };
    log.deal();
    // An all-in opens the hands before the rest of the board comes.
    let last_street = table.acts.last().map_or(0, |act| act.board);
    for (dealt, new) in [(0, 0), (3, 3), (4, 1), (5, 1)] {
        let Some(board) = table.board.get(..dealt) else { break };
        if dealt > 0 {
            log.street(&board[dealt - new..], dealt);
        }
        let acts = table.acts.iter().filter(|act| usize::from(act.board) == dealt);
        for act in acts.clone().filter(|act| act.deed != Deed::Muck) {
            log.act(*act);
        }
        if usize::from(last_street) == dealt {
            log.uncalled();
            log.open_hands();
        }
        for act in acts.filter(|act| act.deed == Deed::Muck) {
            log.act(*act);
        }
    }
    log.result();
    log.lines
}

fn signs(cards: impl IntoIterator<Item = Card>) -> String {
    cards.into_iter().map(card_sign).collect::<Vec<_>>().join(" ")
}

impl Log<'_> {
    fn say(&mut self, seat: Seat, what: String) {
        self.lines.push(LogLine::of(self.around.nickname(seat), what));
    }

    fn deal(&mut self) {
        let View { base, posts, .. } = self.view;
        self.lines.push(LogLine::heading(tr!("holdem-log-preflop")));
        self.lines.push(LogLine::plain(stakes(self.view)));
        if base.seat.is_some() {
            let cards = signs(base.hand.to_vec().into_iter().rev());
            self.lines.push(LogLine::plain(tr!("holdem-log-own-cards", cards = cards)));
        }
        match posts.dead_button {
            Some(_) => self.lines.push(LogLine::plain(tr!("holdem-log-dead-button"))),
            None => self.say(base.table.button, tr!("holdem-log-button")),
        }
        if posts.small_blind.is_none() {
            self.lines.push(LogLine::plain(tr!("holdem-log-dead-small-blind")));
        }
        for (seat, chips) in (0..base.table.seats()).zip(posts.dead) {
            if chips > 0 && seat == posts.big_blind {
                self.say(seat, tr!("holdem-ante", ante = chips));
            } else if chips > 0 {
                self.say(seat, tr!("holdem-log-missed-small-blind", chips = chips));
            }
        }
    }

    fn street(&mut self, cards: &[Card], dealt: usize) {
        let cards = signs(cards.iter().copied());
        self.lines.push(LogLine::heading(match dealt {
            3 => tr!("holdem-log-flop", cards = cards),
            4 => tr!("holdem-log-turn", cards = cards),
            _ => tr!("holdem-log-river", cards = cards),
        }));
    }

    fn act(&mut self, act: Act) {
        let name = act_name(self.view, Act { all_in: false, ..act });
        let what = match act.deed {
            Deed::Fold | Deed::Check | Deed::Muck => name,
            Deed::Raise => tr!("holdem-raise-to", chips = act.to),
            _ => format!("{name} {}", act.to),
        };
        let what = if act.all_in { tr!("holdem-log-all-in", what = what) } else { what };
        self.say(act.seat, what);
    }

    /// No act tells of it: it is what a seat has bet, and no longer has at stake.
    fn uncalled(&mut self) {
        let table = &self.view.base.table;
        for (seat, player) in (0..).zip(&table.players) {
            let streets = table.acts.chunk_by(|one, next| one.board == next.board);
            let most_in =
                |acts: &[Act]| acts.iter().filter(|it| it.seat == seat).map(|it| it.to).max();
            let bet = streets.filter_map(most_in).fold(0, Chips::saturating_add);
            let chips = bet.saturating_sub(player.staked.saturating_sub(table.blinds.ante));
            if chips > 0 {
                self.say(seat, tr!("holdem-log-uncalled", chips = chips));
            }
        }
    }

    fn open_hands(&mut self) {
        let table = &self.view.base.table;
        for seat in table.round_from(table.button) {
            self.show(seat, table.players[usize::from(seat)].shown.to_vec());
        }
    }

    fn show(&mut self, seat: Seat, mut cards: Vec<Card>) {
        if !cards.is_empty() {
            cards.sort();
            self.say(seat, tr!("holdem-log-shows", cards = signs(cards.into_iter().rev())));
        }
    }

    fn result(&mut self) {
        let Some(result) = &self.view.base.result else { return };
        self.lines.push(LogLine::heading(tr!("poker-log-result")));
        for (index, award) in result.awards.iter().enumerate() {
            for &(seat, chips) in &award.shares {
                let won = match index {
                    _ if result.awards.len() == 1 => tr!("holdem-took", chips = chips),
                    0 => tr!("holdem-log-won-main", chips = chips),
                    _ => tr!("holdem-log-won-side", chips = chips),
                };
                match shown_best(self.view, seat) {
                    Some(best) => self.say(seat, format!("{won} · {}", hand_name(&best))),
                    None => self.say(seat, won),
                }
            }
        }
        for seat in 0..self.view.base.table.seats() {
            self.show(seat, shown_by_choice(self.view, seat, self.around).to_vec());
        }
    }
}
