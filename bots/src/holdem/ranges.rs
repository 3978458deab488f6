//! Which two cards each opponent may hold, and how a hand fares against them.

use std::sync::LazyLock;

use paiyou_rules::holdem::{Act, Deed, Strength, Table};
use paiyou_rules::{Card, CardSet, Seat, Suit};

use crate::Luck;
use crate::net::logistic;

/// All 1,326 starting hands, the weakest first.
static COMBOS: LazyLock<Vec<CardSet>> = LazyLock::new(|| {
    let with_lower =
        |high| Card::suited().take_while(move |low| *low < high).map(move |low| [high, low]);
    let mut combos: Vec<[Card; 2]> = Card::suited().flat_map(with_lower).collect();
    combos.sort_by_key(|&[high, low]| starting_points(high, low));
    combos.iter().map(|two| CardSet::from(&two[..])).collect()
});

/// Rewards high cards, pairs, and cards that can make a flush or a straight together.
fn starting_points(high: Card, low: Card) -> i32 {
    let top = i32::from(high.index() / 4);
    let bottom = i32::from(low.index() / 4);
    let suited = if high.suit() == low.suit() { 13 } else { 0 };
    let connected = match top - bottom {
        0 => return 62 + 6 * top,
        1 => 8,
        2 => 5,
        3 => 2,
        _ => 0,
    };
    4 * top + 5 * bottom / 2 + suited + connected + if top == 12 { 7 } else { 0 }
}

/// The share of starting hands that are weaker than `hand`.
pub(super) fn starting_rank(hand: CardSet) -> f32 {
    COMBOS.iter().position(|&combo| combo == hand).unwrap_or(0) as f32 / COMBOS.len() as f32
}

/// Whether `hand` gives four to a flush or an open straight, with cards to come.
pub(super) fn has_draw(hand: CardSet, board: CardSet) -> bool {
    let four_flush = Suit::ALL
        .into_iter()
        .map(CardSet::of_suit)
        .any(|suit| ((hand | board) & suit).len() == 4 && !(hand & suit).is_empty());
    let four_in_a_row = |cards: CardSet| {
        let ranks = cards.iter().fold(0u16, |ranks, card| ranks | 1 << (card.index() / 4)) & 0xfff;
        ranks & ranks >> 1 & ranks >> 2 & ranks >> 3 != 0
    };
    board.len() < 5 && (four_flush || four_in_a_row(hand | board) && !four_in_a_row(board))
}

/// For each starting hand, the share of hands that it is ahead of on `board`. Draws count as fair.
fn standings(board: CardSet) -> Vec<f32> {
    let count = COMBOS.len() as f32;
    if board.is_empty() {
        return (0..COMBOS.len()).map(|place| place as f32 / count).collect();
    }
    let strengths: Vec<Strength> = COMBOS.iter().map(|&hand| Strength::of(hand | board)).collect();
    let mut sorted = strengths.clone();
    sorted.sort_unstable();
    let standing = |(strength, &hand): (&Strength, &CardSet)| {
        let made = sorted.partition_point(|other| other < strength) as f32 / count;
        if has_draw(hand, board) { made.max(0.66 + 0.2 * made) } else { made }
    };
    strengths.iter().zip(COMBOS.iter()).map(standing).collect()
}

/// How a deed depends on the hand: it is likely above the `bar`, and has a `floor` of bluffs.
struct Tell {
    bar: f32,
    floor: f32,
    /// A check or a call, which the best hands would mostly not have made.
    passive: bool,
}

impl Tell {
    /// `raises` came before it on the street, and its seat had made `own_raises` in the hand.
    fn of(act: &Act, raises: u8, own_raises: u8) -> Option<Tell> {
        let size = (act.to as f32 / act.pot.max(1) as f32).min(1.5);
        let bar = match (act.deed, act.board, raises) {
            (Deed::Raise, 0, 0) => 0.68,
            (Deed::Raise, 0, 1) => 0.91,
            (Deed::Raise, 0, _) => 0.96,
            (Deed::Call, 0, 0) => 0.35,
            (Deed::Call, 0, 1) => 0.55,
            (Deed::Call, 0, _) => 0.8,
            (Deed::Bet, ..) => 0.6 + 0.2 * size,
            (Deed::Raise, ..) => 0.8 + 0.1 * size,
            (Deed::Call, ..) => 0.4 + 0.35 * size,
            (Deed::Check, ..) => 0.0,
            _ => return None,
        };
        let (floor, passive) = match act.deed {
            Deed::Check => (1.0, true),
            Deed::Call => (0.15, true),
            // A seat that raises at every turn says less each time.
            _ => (0.06 + 0.07 * f32::from(own_raises.pow(2)), false),
        };
        Some(Tell { bar, floor: floor.min(1.0), passive })
    }

    fn likelihood(&self, standing: f32) -> f32 {
        let sharpness = 5.0 / (1.0 - self.bar);
        let capped = if self.passive && standing > 0.88 { 0.55 } else { 1.0 };
        capped * (self.floor + (1.0 - self.floor) * logistic(sharpness * (standing - self.bar)))
    }
}

/// A weight for each starting hand, kept as running sums for quick drawing.
pub(super) struct Range(Vec<f32>);

impl Range {
    fn from_weights(weights: impl Iterator<Item = f32>, dead: CardSet) -> Range {
        let add = |sum: &mut f32, (weight, &hand): (f32, &CardSet)| {
            *sum += if (hand & dead).is_empty() { weight } else { 0.0 };
            Some(*sum)
        };
        Range(weights.zip(COMBOS.iter()).scan(0.0, add).collect())
    }

    pub(super) fn any(dead: CardSet) -> Range {
        Range::from_weights(std::iter::repeat(1.0), dead)
    }

    /// The ranges of `seats`, narrowed by all that they have done.
    pub(super) fn read(table: &Table, seats: &[Seat], dead: CardSet) -> Vec<Range> {
        let mut weights = vec![vec![1.0; COMBOS.len()]; seats.len()];
        let mut own_raises = vec![0u8; seats.len()];
        for street in table.acts.chunk_by(|a, b| a.board == b.board) {
            let standings = standings(CardSet::from(&table.board[..street[0].board.into()]));
            let mut raises = 0u8;
            for act in street {
                let aggressive = matches!(act.deed, Deed::Bet | Deed::Raise);
                if let Some(place) = seats.iter().position(|&seat| seat == act.seat) {
                    if let Some(tell) = Tell::of(act, raises, own_raises[place]) {
                        for (weight, &standing) in weights[place].iter_mut().zip(&standings) {
                            *weight *= tell.likelihood(standing);
                        }
                    }
                    if aggressive {
                        own_raises[place] = (own_raises[place] + 1).min(4);
                    }
                }
                if aggressive {
                    raises = raises.saturating_add(1);
                }
            }
        }
        weights.into_iter().map(|weights| Range::from_weights(weights.into_iter(), dead)).collect()
    }

    /// A hand without any of the `taken` cards, unless such hands are very rare.
    pub(super) fn draw(&self, taken: CardSet, luck: &mut Luck) -> CardSet {
        let total = self.0[self.0.len() - 1];
        let mut any = || {
            let mark = luck.fraction() * total;
            COMBOS[self.0.partition_point(|&sum| sum <= mark).min(COMBOS.len() - 1)]
        };
        (0..20).map(|_| any()).find(|&hand| (hand & taken).is_empty()).unwrap_or_default()
    }
}

/// The share of the pot that `hand` wins on average at a showdown against all of `ranges`.
pub(super) fn equity(
    hand: CardSet,
    board: CardSet,
    ranges: &[&Range],
    deals: usize,
    luck: &mut Luck,
) -> f32 {
    let mut won = 0.0;
    let mut rivals = Vec::new();
    for _ in 0..deals {
        let mut taken = hand | board;
        rivals.clear();
        for range in ranges {
            let rival = range.draw(taken, luck);
            taken |= rival;
            rivals.push(rival);
        }
        let mut board = board;
        while board.len() < 5 {
            board |= CardSet::from_bits(1 << luck.below(52)) - taken;
        }
        let own = Strength::of(hand | board);
        let sharers = rivals.iter().try_fold(1u8, |sharers, &rival| {
            let rival = Strength::of(rival | board);
            (rival <= own).then_some(sharers + u8::from(rival == own))
        });
        won += sharers.map_or(0.0, |sharers| 1.0 / f32::from(sharers));
    }
    won / deals as f32
}
