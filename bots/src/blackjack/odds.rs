//! What each move is worth, worked out from the table's rules and the cards in sight.

use paiyou_rules::Total;
use paiyou_rules::blackjack::{Move, Rules};

/// The chance of each dealer's total from 17 to 21, and of a bust.
type Endings = [f64; 6];

/// The unseen cards by pips, and the dealer's card. The dealer is known to have no natural.
#[derive(Clone, Copy)]
pub(super) struct Shoe {
    rules: Rules,
    up: u8,
    counts: [u16; 10],
    size: u16,
}

impl Shoe {
    pub(super) fn new(rules: Rules, up: u8) -> Shoe {
        let mut counts = [4 * u16::from(rules.decks); 10];
        counts[9] *= 4;
        Shoe { rules, up, counts, size: counts.iter().sum() }.without(up)
    }

    pub(super) fn without(mut self, pips: u8) -> Shoe {
        let count = &mut self.counts[usize::from(pips - 1)];
        if *count > 0 {
            *count -= 1;
            self.size -= 1;
        }
        self
    }

    pub(super) fn chance(&self, pips: u8) -> f64 {
        f64::from(self.counts[usize::from(pips - 1)]) / f64::from(self.size)
    }

    /// The mean over the next card.
    fn mean(&self, worth: impl Fn(u8) -> f64) -> f64 {
        (1..=10).map(|pips| self.chance(pips) * worth(pips)).sum()
    }

    fn endings(&self) -> Endings {
        let up = Total::default().plus(self.up);
        let mut endings = [0.0; 6];
        let holes = (1..=10).filter(|&hole| up.plus(hole).points != 21);
        let possible: f64 = holes.clone().map(|hole| self.chance(hole)).sum();
        for hole in holes {
            self.without(hole).draw_out(up.plus(hole), self.chance(hole) / possible, &mut endings);
        }
        endings
    }

    fn draw_out(&self, total: Total, chance: f64, endings: &mut Endings) {
        const NEGLIGIBLE: f64 = 1e-5;
        if !self.rules.dealer_draws(total) {
            endings[usize::from(total.points.min(22) - 17)] += chance;
        } else if chance > NEGLIGIBLE {
            for pips in 1..=10 {
                self.without(pips).draw_out(total.plus(pips), chance * self.chance(pips), endings);
            }
        }
    }

    /// The mean gain of `mv` for each chip first bet. A split is of two cards of `pair` pips.
    pub(super) fn worth(&self, mv: Move, total: Total, pair: u8) -> f64 {
        let after = |pips| Outlook::new(self.without(pips));
        match mv {
            Move::Hit => self.mean(|pips| after(pips).best(total.plus(pips))),
            Move::Double => 2.0 * self.mean(|pips| after(pips).stand(total.plus(pips))),
            Move::Split => self.split(pair),
            Move::Surrender => -0.5,
            _ => Outlook::new(*self).stand(total),
        }
    }

    fn split(&self, pair: u8) -> f64 {
        let first = Total::default().plus(pair);
        let play = |pips| Outlook::new(self.without(pips)).best_of_two(first.plus(pips));
        if pair == 1 {
            return 2.0
                * self.mean(|pips| Outlook::new(self.without(pips)).stand(first.plus(pips)));
        }
        let once = 2.0 * self.mean(play);
        // Either hand may pair again, and is then split again if that is better.
        once + 2.0 * self.chance(pair) * (once - play(pair)).max(0.0)
    }
}

/// A hand's later draws, for which the shoe is taken not to change any more.
struct Outlook {
    shoe: Shoe,
    endings: Endings,
    /// What the better of hitting and standing is worth, by softness and points.
    best: [[f64; 22]; 2],
}

impl Outlook {
    fn new(shoe: Shoe) -> Outlook {
        let mut outlook = Outlook { shoe, endings: shoe.endings(), best: [[0.0; 22]; 2] };
        // In an order in which every draw leads to a total that is already known.
        let totals = |soft, range: std::ops::RangeInclusive<u8>| {
            range.rev().map(move |points| Total { points, soft })
        };
        for total in
            totals(false, 11..=21).chain(totals(true, 11..=21)).chain(totals(false, 2..=10))
        {
            let hit = shoe.mean(|pips| outlook.best(total.plus(pips)));
            outlook.best[usize::from(total.soft)][usize::from(total.points)] =
                hit.max(outlook.stand(total));
        }
        outlook
    }

    fn stand(&self, total: Total) -> f64 {
        if total.is_bust() {
            return -1.0;
        }
        let against =
            |(dealer, chance): (u8, f64)| chance * f64::from(total.points.cmp(&dealer) as i8);
        [17, 18, 19, 20, 21, 0].into_iter().zip(self.endings).map(against).sum()
    }

    fn best(&self, total: Total) -> f64 {
        self.best[usize::from(total.soft)].get(usize::from(total.points)).copied().unwrap_or(-1.0)
    }

    /// For two cards, which may also double.
    fn best_of_two(&self, total: Total) -> f64 {
        self.best(total).max(2.0 * self.shoe.mean(|pips| self.stand(total.plus(pips))))
    }
}
