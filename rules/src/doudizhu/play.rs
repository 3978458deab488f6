//! The shapes that cards can make: reading a set of cards, and listing what a hand can play.

use serde::{Deserialize, Serialize};

use super::Kickers;
use super::ranks::{BIG_JOKER, Ranks, TWO};

/// With its number of cards, one of the 37 shapes.
#[derive(
    Clone,
    Copy,
    Debug,
    PartialEq,
    Eq,
    Hash,
    Serialize,
    Deserialize,
    strum::Display,
    strum::EnumString,
    strum::IntoStaticStr,
    strum::VariantArray,
)]
#[serde(rename_all = "kebab-case")]
#[strum(serialize_all = "kebab-case")]
pub enum Shape {
    Single,
    Pair,
    Triple,
    TripleWithSingle,
    TripleWithPair,
    Straight,
    PairChain,
    Plane,
    PlaneWithSingles,
    PlaneWithPairs,
    FourWithSingles,
    FourWithPairs,
    Bomb,
    Rocket,
}

/// A shape is a run of links, each of `width` equal cards and `kickers` groups of `kicker_width`.
#[derive(Clone, Copy)]
struct Build {
    width: u8,
    fewest_links: u8,
    most_links: u8,
    kickers: u8,
    kicker_width: u8,
}

impl Build {
    const fn link_size(self) -> u8 {
        self.width + self.kickers * self.kicker_width
    }
}

impl Shape {
    const fn build(self) -> Build {
        let (width, fewest_links, most_links, kickers, kicker_width) = match self {
            Shape::Single => (1, 1, 1, 0, 0),
            Shape::Pair | Shape::Rocket => (2, 1, 1, 0, 0),
            Shape::Triple => (3, 1, 1, 0, 0),
            Shape::TripleWithSingle => (3, 1, 1, 1, 1),
            Shape::TripleWithPair => (3, 1, 1, 1, 2),
            Shape::Straight => (1, 5, 12, 0, 0),
            Shape::PairChain => (2, 3, 10, 0, 0),
            Shape::Plane => (3, 2, 6, 0, 0),
            Shape::PlaneWithSingles => (3, 2, 5, 1, 1),
            Shape::PlaneWithPairs => (3, 2, 4, 1, 2),
            Shape::FourWithSingles => (4, 1, 1, 2, 1),
            Shape::FourWithPairs => (4, 1, 1, 2, 2),
            Shape::Bomb => (4, 1, 1, 0, 0),
        };
        Build { width, fewest_links, most_links, kickers, kicker_width }
    }

    /// Whether it beats other shapes and doubles the stake.
    pub const fn is_bomb(self) -> bool {
        matches!(self, Shape::Bomb | Shape::Rocket)
    }
}

/// Ranks, read as a shape.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Play {
    pub shape: Shape,
    /// The highest rank that is not a kicker.
    pub top: u8,
    pub ranks: Ranks,
}

impl Play {
    pub const ROCKET: Play = Play { shape: Shape::Rocket, top: BIG_JOKER, ranks: Ranks::JOKERS };

    /// `ranks` as `shape`, with the highest top that they allow.
    pub fn read_as(ranks: Ranks, shape: Shape, kickers: Kickers) -> Option<Play> {
        if shape == Shape::Rocket {
            return (ranks == Ranks::JOKERS).then_some(Play::ROCKET);
        }
        let build = shape.build();
        let (size, link) = (ranks.len(), build.link_size());
        if size < link * build.fewest_links || size > link * build.most_links || size % link != 0 {
            return None;
        }
        let links = size / link;
        let mut tops = ranks.run_tops(build.width, links);
        while let Some(top) = tops.highest() {
            let body = Ranks::run(top, links).times(build.width);
            if build.kickers == 0 || kickers_fit(shape, body, ranks - body, kickers) {
                return Some(Play { shape, top, ranks });
            }
            tops = tops.below(top);
        }
        None
    }

    /// Every shape that `ranks` make. Strict kickers allow one at most.
    pub fn readings(ranks: Ranks, kickers: Kickers) -> impl Iterator<Item = Play> {
        let shapes = match ranks.len() {
            1 => &[Shape::Single][..],
            2 => &[Shape::Pair, Shape::Rocket],
            3 => &[Shape::Triple],
            4 => &[Shape::TripleWithSingle, Shape::Bomb],
            _ => {
                &<Shape as strum::VariantArray>::VARIANTS
                    [Shape::TripleWithPair as usize..Shape::Bomb as usize]
            }
        };
        shapes.iter().filter_map(move |&shape| Play::read_as(ranks, shape, kickers))
    }

    /// How many ranks in a row it has, kickers aside.
    pub const fn links(self) -> u8 {
        self.ranks.len() / self.shape.build().link_size()
    }

    /// The cards that are not kickers.
    pub const fn body(self) -> Ranks {
        let build = self.shape.build();
        if build.kickers == 0 {
            self.ranks
        } else {
            Ranks::run(self.top, self.links()).times(build.width)
        }
    }

    pub fn beats(self, other: Play) -> bool {
        if self.shape == other.shape {
            self.top > other.top && self.ranks.len() == other.ranks.len()
        } else {
            self.shape == Shape::Rocket || self.shape == Shape::Bomb && !other.shape.is_bomb()
        }
    }

    /// The tops of the higher bodies of this shape that `cards` hold, kickers and bombs aside.
    pub const fn higher_in(self, cards: Ranks) -> Ranks {
        cards.run_tops(self.shape.build().width, self.links()).from_rank(self.top + 1)
    }
}

fn kickers_fit(shape: Shape, body: Ranks, extra: Ranks, kickers: Kickers) -> bool {
    let in_pairs = shape.build().kicker_width == 2;
    let fours = extra.with_at_least(4);
    if in_pairs && extra != extra.with_at_least(2).times(2) + fours.times(2) {
        return false;
    }
    let shares_a_rank = extra.apart_from(body) != extra;
    if kickers == Kickers::Loose {
        // Four of a kind by itself is always a bomb.
        return !(shares_a_rank && shape == Shape::TripleWithSingle);
    }
    let triples = extra.with_at_least(3).below(TWO);
    let lengthens = !triples.is_empty()
        && !(body + triples.times(3)).run_tops(3, body.len() / 3 + 1).is_empty();
    !shares_a_rank && !lengthens && fours.is_empty() && !extra.includes(Ranks::JOKERS)
}

/// Calls `found` with each play of `hand` that beats `lead`, or with all of them for a leader:
/// once for each set of ranks and shape. Allocates nothing.
pub fn for_each_play(
    hand: Ranks,
    lead: Option<Play>,
    kickers: Kickers,
    mut found: impl FnMut(Play),
) {
    let mut lister = Lister { hand, kickers, found: &mut found };
    match lead {
        Some(lead) if lead.shape == Shape::Rocket => return,
        Some(lead) => {
            lister.list(lead.shape, lead.links(), lead.higher_in(hand));
            if lead.shape != Shape::Bomb {
                lister.list(Shape::Bomb, 1, hand.with_at_least(4));
            }
        }
        None => lister.list_leads(),
    }
    if hand.includes(Ranks::JOKERS) {
        found(Play::ROCKET);
    }
}

struct Lister<'a, F> {
    hand: Ranks,
    kickers: Kickers,
    found: &'a mut F,
}

impl<F: FnMut(Play)> Lister<'_, F> {
    fn list_leads(&mut self) {
        for &shape in &<Shape as strum::VariantArray>::VARIANTS[..Shape::Rocket as usize] {
            let build = shape.build();
            for links in build.fewest_links..=build.most_links {
                let tops = self.hand.run_tops(build.width, links);
                if tops.is_empty() {
                    break;
                }
                self.list(shape, links, tops);
            }
        }
    }

    #[inline]
    fn list(&mut self, shape: Shape, links: u8, tops: Ranks) {
        let build = shape.build();
        for top in tops.iter() {
            let body = Play { shape, top, ranks: Ranks::run(top, links).times(build.width) };
            if build.kickers == 0 {
                (self.found)(body);
            } else {
                self.add_kickers(body, Ranks::NONE, self.hand - body.ranks, build.kickers * links);
            }
        }
    }

    /// Takes kickers from `spare` in rising order, so that each choice comes up once.
    fn add_kickers(&mut self, body: Play, extra: Ranks, spare: Ranks, wanted: u8) {
        let width = body.shape.build().kicker_width;
        for rank in spare.with_at_least(width).iter() {
            let kicker = Ranks::one(rank).times(width);
            let play = Play { ranks: body.ranks + extra + kicker, ..body };
            if wanted > 1 {
                self.add_kickers(body, extra + kicker, spare.from_rank(rank) - kicker, wanted - 1);
            } else if kickers_fit(body.shape, body.ranks, extra + kicker, self.kickers)
                && (self.kickers == Kickers::Strict
                    || Play::read_as(play.ranks, play.shape, self.kickers) == Some(play))
            {
                (self.found)(play);
            }
        }
    }
}
