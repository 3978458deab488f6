//! Shuffles as people do them, and exact figures for how well they mix.

use num_bigint::BigUint;
use paiyou_rules::Dice;

fn factorial(n: u32) -> BigUint {
    (1..=n).map(BigUint::from).product()
}

pub(super) fn choose(n: u32, k: u32) -> BigUint {
    if k > n {
        BigUint::ZERO
    } else {
        (n - k + 1..=n).map(BigUint::from).product::<BigUint>() / factorial(k)
    }
}

/// The ways to deal `hands` hands of `cards` from `deck` distinct cards. The rest stay unordered.
pub(super) fn deals(hands: u32, cards: u32, deck: u32) -> BigUint {
    (0..hands).map(|hand| choose(deck.saturating_sub(hand * cards), cards)).product()
}

fn float(number: &BigUint) -> f64 {
    number.to_string().parse().unwrap_or(f64::INFINITY)
}

/// How many orders of `n` cards have 1, 2, … `n` rising sequences.
fn eulerian(n: u32) -> Vec<BigUint> {
    (2..=n as usize).fold(vec![BigUint::from(1u8)], |row, size| {
        let entry = |at: usize| row.get(at).cloned().unwrap_or_default();
        (0..size).map(|at| entry(at) * (at + 1) + entry(at.wrapping_sub(1)) * (size - at)).collect()
    })
}

#[derive(Clone, Copy, Debug)]
pub(super) struct Mixing {
    /// What is still known of the order.
    pub(super) bits_left: f64,
    /// Total variation distance from a uniform order.
    pub(super) distance: f64,
}

/// After `riffles`, an order with r rising sequences has C(2^riffles + n − r, n) of the
/// 2^(riffles × n) equally likely ways to riffle (Bayer and Diaconis).
pub(super) fn mixing(cards: u32, riffles: u32) -> Mixing {
    let all_orders = float(&factorial(cards));
    let all_ways = 2f64.powi((riffles * cards) as i32);
    let mut mixing = Mixing { bits_left: 0.0, distance: 0.0 };
    for (rising, orders) in (1..).zip(eulerian(cards)) {
        let chance = float(&choose((1 << riffles) + cards - rising, cards)) / all_ways;
        mixing.distance += float(&orders) * (chance - 1.0 / all_orders).abs() / 2.0;
        if chance > 0.0 {
            mixing.bits_left += float(&orders) * chance * (chance * all_orders).log2();
        }
    }
    mixing
}

fn heads(coins: usize, dice: &mut Dice) -> usize {
    (0..coins).filter(|_| dice.below(2) == 1).count()
}

/// Gilbert-Shannon-Reeds: a binomial cut, then each half drops a card in proportion to its size.
pub(super) fn riffle(deck: &mut Vec<u8>, dice: &mut Dice) {
    let (mut left, mut right) = deck.split_at(heads(deck.len(), dice));
    let drop_one = || {
        let from_left = (dice.below((left.len() + right.len()) as u32) as usize) < left.len();
        if from_left { left.split_off_first() } else { right.split_off_first() }.copied()
    };
    *deck = std::iter::from_fn(drop_one).collect();
}

/// Small packets, of six cards on average, slide off the top onto one another.
pub(super) fn overhand(deck: &mut Vec<u8>, dice: &mut Dice) {
    let mut packets: Vec<&[u8]> = deck.chunk_by(|_, _| dice.below(6) != 0).collect();
    packets.reverse();
    *deck = packets.concat();
}

pub(super) fn cut(deck: &mut [u8], dice: &mut Dice) {
    let at = heads(deck.len(), dice);
    deck.rotate_left(at);
}

/// A new deck has one, and a random one of 52 cards about 26.
pub(super) fn rising_sequences(deck: &[u8]) -> usize {
    let place = |card: usize| deck.iter().position(|it| usize::from(*it) == card);
    1 + (1..deck.len()).filter(|&card| place(card) < place(card - 1)).count()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_bits_left_are_the_published_ones() {
        let bits = (0..8).map(|riffles| format!("{:.2}", mixing(52, riffles).bits_left));
        assert_eq!(
            bits.collect::<Vec<_>>(),
            ["225.58", "173.58", "121.58", "69.87", "27.27", "7.95", "2.07", "0.52"]
        );
    }

    #[test]
    fn the_distances_are_the_published_ones() {
        let distances = (5..9).map(|riffles| format!("{:.3}", mixing(52, riffles).distance));
        assert_eq!(distances.collect::<Vec<_>>(), ["0.924", "0.614", "0.334", "0.167"]);
    }

    #[test]
    fn deals_are_counted_exactly() {
        assert_eq!(deals(3, 17, 54).to_string(), "854990375116200574569318000");
        assert_eq!(deals(4, 12, 52).to_string(), "63839473138338558845060855160000");
        assert_eq!(deals(4, 13, 52).to_string(), "53644737765488792839237440000");
        assert_eq!(choose(35, 7).to_string(), "6724520");
    }

    #[test]
    fn a_riffle_keeps_the_cards_and_doubles_the_rising_sequences_at_most() {
        let mut dice = Dice::from_seed(1);
        let mut deck = (0..52).collect::<Vec<u8>>();
        for riffles in 1..=3 {
            riffle(&mut deck, &mut dice);
            assert_eq!(rising_sequences(&deck), 1 << riffles);
        }
        overhand(&mut deck, &mut dice);
        cut(&mut deck, &mut dice);
        deck.sort_unstable();
        assert_eq!(deck, (0..52).collect::<Vec<u8>>());
    }
}
