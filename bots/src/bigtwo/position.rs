//! A hand as all seats know it, small enough to copy at every step of a search.

use paiyou_rules::CardSet;
use paiyou_rules::bigtwo::{DEALT, Play, Rules, Table, for_each_play, power};

use crate::Luck;

/// A play, or `None` for a pass.
pub(super) type Choice = Option<Play>;

/// Stands for a play's height where there has been no such play.
pub(super) const NEVER: u8 = 52;

#[derive(Clone, Copy, Debug)]
pub(super) struct Position {
    pub rules: Rules,
    pub seats: usize,
    pub turn: usize,
    pub left: [u8; 4],
    pub played: CardSet,
    /// The play to beat, and whose it is.
    pub lead: Option<(usize, Play)>,
    /// By seat: the height of the lowest single and pair that it has passed on, and 0 for five cards.
    pub let_go: [[u8; 3]; 4],
}

impl Position {
    pub(super) fn opening(rules: Rules, seats: usize, turn: usize) -> Position {
        let (left, let_go) = ([DEALT as u8; 4], [[NEVER; 3]; 4]);
        Position { rules, seats, turn, left, played: CardSet::EMPTY, lead: None, let_go }
    }

    /// The position now, and each earlier one with the choice that was made in it.
    pub(super) fn of(table: &Table) -> (Position, Vec<(Position, Choice)>) {
        let first = table.turns.first().map(|turn| turn.seat).or(table.turn).unwrap_or(0);
        let mut position = Position::opening(table.rules, table.seats().into(), first.into());
        let mut past = Vec::new();
        for turn in &table.turns {
            past.push((position, turn.play));
            position.make(turn.play);
        }
        (position, past)
    }

    /// All the hands, with the cards that the seat in turn has not seen shared out at random.
    pub(super) fn imagine(&self, hand: CardSet, luck: &mut Luck) -> [CardSet; 4] {
        let (mut cards, mut hands) = (self.unseen(hand).to_vec(), [CardSet::EMPTY; 4]);
        luck.shuffle(&mut cards);
        let mut cards = cards.into_iter();
        self.others()
            .for_each(|seat| hands[seat] = cards.by_ref().take(self.left[seat].into()).collect());
        hands[self.turn] = hand;
        hands
    }

    /// The other seats, from the next one on.
    pub(super) fn others(&self) -> impl Iterator<Item = usize> + Clone {
        (1..self.seats).map(|step| (self.turn + step) % self.seats)
    }

    /// The fewest cards that another seat has left.
    pub(super) fn danger(&self) -> u8 {
        self.others().map(|seat| self.left[seat]).min().unwrap_or(0)
    }

    pub(super) fn unseen(&self, hand: CardSet) -> CardSet {
        CardSet::SUITED - self.played - hand
    }

    pub(super) fn make(&mut self, choice: Choice) {
        let seat = self.turn;
        self.turn = (seat + 1) % self.seats;
        if let Some(play) = choice {
            self.left[seat] -= play.cards.len() as u8;
            self.played |= play.cards;
            self.lead = Some((seat, play));
        } else if let Some((leader, lead)) = self.lead {
            let let_go = &mut self.let_go[seat];
            match lead.cards.len() {
                size @ (1 | 2) => let_go[size - 1] = lead.height.min(let_go[size - 1]),
                5 => let_go[2] = 0,
                _ => {}
            }
            self.lead = self.lead.filter(|_| leader != self.turn);
        }
    }

    /// Replaces `choices` with all that the seat in turn may do with `hand`, a pass first.
    pub(super) fn list(&self, hand: CardSet, choices: &mut Vec<Choice>) {
        let opening =
            hand.iter().filter(|_| self.played.is_empty()).min_by_key(|&card| power(card));
        choices.clear();
        choices.extend(self.lead.map(|_| None));
        for_each_play(hand, self.lead.map(|(_, play)| play), &self.rules, |play| {
            if opening.is_none_or(|card| play.cards.contains(card)) {
                choices.push(Some(play));
            }
        });
    }
}
