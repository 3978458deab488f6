//! How hands that lie open will fare on the cards to come.

use pokers::{CARDS, Hand};

use super::Table;
use crate::{CardSet, Seat};

/// With more cards to come than this, the boards are sampled.
const MOST_COUNTED: usize = 3;
/// A share is then right to about a hundredth.
const SAMPLES: u64 = 30_000;
/// The golden ratio's fraction in 64 bits. Its multiples spread evenly between 0 and 1.
const GOLDEN: u64 = 0x9e37_79b9_7f4a_7c15;

/// One open hand's part in the main pot.
#[derive(Clone, Copy, Debug, PartialEq)]
#[non_exhaustive]
pub struct Chance {
    /// Whose hand it is.
    pub seat: Seat,
    /// From 0 to 1: the share that it wins on average, a tie counting as its part.
    pub share: f32,
    /// Whether every board was counted. If not, 30,000 were, always the same for one position.
    pub is_exact: bool,
}

impl Table {
    /// The chances of the seats that are still in, by what everyone can see.
    /// Empty unless all their hands lie open.
    pub fn chances(&self) -> Vec<Chance> {
        let open: Vec<(Seat, CardSet)> = (0..)
            .zip(&self.players)
            .filter(|(_, it)| !it.folded)
            .map(|(seat, it)| (seat, it.shown))
            .collect();
        let seen = open.iter().fold(self.board_set(), |seen, (_, cards)| seen | *cards);
        // The evaluator's tables are read unchecked, so every card must be a different one of the 52.
        let are_pairs = open.iter().all(|(_, cards)| cards.len() == 2);
        if !are_pairs || (seen & CardSet::SUITED).len() != self.board.len() + 2 * open.len() {
            return Vec::new();
        }
        let each = |cards: CardSet| cards.iter().map(|card| CARDS[usize::from(card.index())]);
        let mut tally = Tally {
            hands: open.iter().filter_map(|(_, cards)| each(*cards).reduce(|a, b| a + b)).collect(),
            won: vec![0; open.len()],
        };
        let board = each(self.board_set()).fold(Hand::default(), |board, card| board + card);
        let mut stock: Vec<Hand> = each(CardSet::SUITED - seen).collect();
        let to_come = 5 - self.board.len();
        let is_exact = to_come <= MOST_COUNTED;
        if is_exact {
            tally.count_all(board, &stock, to_come);
        } else {
            tally.sample(board, &mut stock, to_come);
        }
        let all: u64 = tally.won.iter().sum();
        let chance = |(&(seat, _), &won): (&(Seat, CardSet), &u64)| Chance {
            seat,
            share: (won as f64 / all as f64) as f32,
            is_exact,
        };
        open.iter().zip(&tally.won).map(chance).collect()
    }
}

/// What each hand has won, of one pot for each board.
struct Tally {
    hands: Vec<Hand>,
    won: Vec<u64>,
}

impl Tally {
    /// Any number of winners up to ten can share it evenly.
    const POT: u32 = 2520;

    fn count(&mut self, board: Hand) {
        let mut best = 0;
        let mut winners = 0u16;
        for (place, &hand) in self.hands.iter().enumerate() {
            let strength = (board + hand).evaluate();
            winners = if strength > best { 0 } else { winners };
            winners |= u16::from(strength >= best) << place;
            best = best.max(strength);
        }
        let share = Tally::POT / winners.count_ones().max(1);
        for place in crate::set_bits(winners.into()) {
            self.won[usize::from(place)] += u64::from(share);
        }
    }

    fn count_all(&mut self, board: Hand, stock: &[Hand], to_come: usize) {
        if to_come == 0 {
            return self.count(board);
        }
        for (place, &card) in stock.iter().enumerate() {
            self.count_all(board + card, &stock[place + 1..], to_come - 1);
        }
    }

    fn sample(&mut self, board: Hand, stock: &mut [Hand], to_come: usize) {
        for sample in 0..SAMPLES {
            // One fraction's digits, in a falling base, pick all the cards.
            let mut fraction = sample.wrapping_mul(GOLDEN);
            let mut full = board;
            for place in 0..to_come {
                let scaled = u128::from(fraction) * (stock.len() - place) as u128;
                fraction = scaled as u64;
                stock.swap(place, place + (scaled >> 64) as usize);
                full += stock[place];
            }
            self.count(full);
        }
    }
}
