//! The play of a hand as all four seats know it, small enough to copy for each playout.

use paiyou_rules::tractor::{Group, Lead, Pile, Table, Trump};
use paiyou_rules::{CardSet, Seat};

#[derive(Clone, Debug)]
pub(super) struct Trick {
    pub lead: Lead,
    /// How many seats have played.
    pub plays: usize,
    pub points: i32,
    pub winner: usize,
    pub strength: u8,
}

#[derive(Clone, Debug)]
pub(super) struct Position {
    pub trump: Trump,
    pub dealer: usize,
    pub turn: usize,
    /// `None` for a leader.
    pub trick: Option<Trick>,
    pub played: Pile,
    /// By seat: the faces of the groups that it is out of, and of those where it has no pair.
    pub lacks: [CardSet; 4],
    pub lacks_pairs: [CardSet; 4],
    /// The attackers'.
    pub points: i32,
    /// What the kitty is multiplied by if no trick follows the last finished one.
    pub kitty_multiplier: i32,
}

impl Position {
    pub(super) fn of(table: &Table, dealer: Seat) -> Position {
        let mut position = Position {
            trump: table.trump,
            dealer: dealer.into(),
            turn: dealer.into(),
            trick: None,
            played: Pile::EMPTY,
            lacks: [CardSet::EMPTY; 4],
            lacks_pairs: [CardSet::EMPTY; 4],
            points: table.penalty,
            kitty_multiplier: 0,
        };
        for trick in table.all_tricks() {
            position.turn = trick.leader.into();
            for &cards in &trick.plays {
                position.make(cards);
            }
        }
        position
    }

    pub(super) const fn is_attacker(&self, seat: usize) -> bool {
        seat % 2 != self.dealer % 2
    }

    pub(super) fn is_out_of(&self, seat: usize, group: Group) -> bool {
        self.lacks[seat].includes(self.trump.members(group))
    }

    pub(super) fn make(&mut self, cards: Pile) {
        let seat = self.turn;
        self.turn = (seat + 1) % 4;
        self.played = self.played + cards;
        let opened = |lead| Trick { lead, plays: 0, points: 0, winner: seat, strength: 0 };
        let Some(mut trick) = self.trick.take().or_else(|| Lead::of(cards, self.trump).map(opened))
        else {
            return;
        };
        let group = self.trump.members(trick.lead.group);
        if !group.includes(cards.faces()) {
            self.lacks[seat] |= group;
        } else if cards.paired().len() < trick.lead.pairs {
            self.lacks_pairs[seat] |= group;
        }
        if let Some(strength) = trick.lead.strength(cards).filter(|&it| it > trick.strength) {
            trick.winner = seat;
            trick.strength = strength;
        }
        trick.points += cards.points();
        trick.plays += 1;
        if trick.plays < 4 {
            self.trick = Some(trick);
            return;
        }
        self.turn = trick.winner;
        if self.is_attacker(trick.winner) {
            self.points += trick.points;
            self.kitty_multiplier = 2 * trick.lead.largest_part() as i32;
        } else {
            self.kitty_multiplier = 0;
        }
    }
}
