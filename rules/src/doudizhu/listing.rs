//! What a hand can play.
//!
//! Plays are found in families that differ in one rank, so they can be counted and picked from
//! without being written out.

use super::play::kickers_fit;
use super::{BIG_JOKER, Kickers, Play, Ranks, Shape};

/// One play for each of `choices`: `fixed`, and the `pattern` moved up to end at that rank.
#[derive(Clone, Copy, Debug)]
struct Family {
    shape: Shape,
    /// Of the body, where the choice is of a kicker.
    top: Option<u8>,
    fixed: Ranks,
    /// Ends at the highest rank.
    pattern: Ranks,
    choices: Ranks,
}

impl Family {
    #[inline(always)]
    const fn of_bodies(shape: Shape, links: u8, tops: Ranks) -> Family {
        let pattern = Ranks::run(BIG_JOKER, links).times(shape.build().width);
        Family { shape, top: None, fixed: Ranks::NONE, pattern, choices: tops }
    }

    #[inline(always)]
    fn member(&self, rank: u8) -> Play {
        let ranks = self.fixed + self.pattern.lowered(BIG_JOKER - rank);
        Play { shape: self.shape, top: self.top.unwrap_or(rank), ranks }
    }
}

/// Calls `found` with each play of `hand` that beats `lead`, or with all of them for a leader:
/// once for each set of ranks and shape. Allocates nothing.
#[inline]
pub fn for_each_play(
    hand: Ranks,
    lead: Option<Play>,
    kickers: Kickers,
    mut found: impl FnMut(Play),
) {
    let found = |family: Family| {
        for rank in family.choices.iter() {
            found(family.member(rank));
        }
    };
    Lister { hand, kickers, found }.list(lead);
}

/// The same plays as [`for_each_play`] gives, in a list that can be filled again without allocating.
#[derive(Clone, Debug, Default)]
pub struct Plays {
    /// Each with the number of plays before it.
    families: Vec<(usize, Family)>,
    count: usize,
}

impl Plays {
    /// Replaces the list with the plays of `hand` that beat `lead`, or with all for a leader.
    #[inline]
    pub fn fill(&mut self, hand: Ranks, lead: Option<Play>, kickers: Kickers) {
        let families = &mut self.families;
        let mut count = 0;
        families.clear();
        let found = |family: Family| {
            families.push((count, family));
            count += usize::from(family.choices.len());
        };
        Lister { hand, kickers, found }.list(lead);
        self.count = count;
    }

    /// How many plays are listed. A pass is not one.
    pub const fn count(&self) -> usize {
        self.count
    }

    /// The play at `place`, from 0; `None` past the end.
    #[inline]
    pub fn get(&self, place: usize) -> Option<Play> {
        if place >= self.count {
            return None;
        }
        let reached = self.families.iter().filter(|(before, _)| *before <= place).count();
        let (before, family) = &self.families[reached - 1];
        Some(family.member(family.choices.nth((place - before) as u8)))
    }
}

struct Lister<F> {
    hand: Ranks,
    kickers: Kickers,
    found: F,
}

impl<F: FnMut(Family)> Lister<F> {
    #[inline(always)]
    fn list(&mut self, lead: Option<Play>) {
        let hand = self.hand;
        let mut bombs = hand.with_at_least(4);
        match lead {
            // Most turns follow a single or a pair, which need no runs and no kickers.
            Some(Play { shape: shape @ (Shape::Single | Shape::Pair), top, .. }) => {
                let tops = hand.from_rank(top + 1).with_at_least(shape.build().width);
                (self.found)(Family::of_bodies(shape, 1, tops));
            }
            Some(lead) if lead.shape == Shape::Rocket => return,
            Some(lead) if lead.shape == Shape::Bomb => bombs = bombs.from_rank(lead.top + 1),
            Some(lead) => self.list_shape(lead.shape, lead.links(), lead.higher_in(hand)),
            None => self.list_leads(),
        }
        if !bombs.is_empty() {
            (self.found)(Family::of_bodies(Shape::Bomb, 1, bombs));
        }
        if hand.includes(Ranks::JOKERS) {
            let rocket = Family::of_bodies(Shape::Rocket, 1, Ranks::one(BIG_JOKER));
            (self.found)(Family { pattern: Ranks::JOKERS, ..rocket });
        }
    }

    #[inline(always)]
    fn list_leads(&mut self) {
        use Shape::*;
        let hand = self.hand;
        (self.found)(Family::of_bodies(Single, 1, hand.with_at_least(1)));
        (self.found)(Family::of_bodies(Pair, 1, hand.with_at_least(2)));
        self.list_lengths(Straight);
        self.list_lengths(PairChain);
        if hand.with_at_least(3).is_empty() {
            return;
        }
        self.list_lengths(Triple);
        self.list_lengths(TripleWithSingle);
        self.list_lengths(TripleWithPair);
        if !(hand.run_tops(3, 2) + hand.with_at_least(4)).is_empty() {
            for shape in [Plane, PlaneWithSingles, PlaneWithPairs, FourWithSingles, FourWithPairs] {
                self.list_lengths(shape);
            }
        }
    }

    #[inline(always)]
    fn list_lengths(&mut self, shape: Shape) {
        let build = shape.build();
        for links in build.fewest_links..build.most_links + 1 {
            let tops = self.hand.run_tops(build.width, links);
            if tops.is_empty() {
                break;
            }
            self.list_shape(shape, links, tops);
        }
    }

    #[inline(always)]
    fn list_shape(&mut self, shape: Shape, links: u8, tops: Ranks) {
        let bodies = Family::of_bodies(shape, links, tops);
        let wanted = shape.build().kickers * links;
        if wanted == 0 {
            return (self.found)(bodies);
        }
        for body in tops.iter().map(|top| bodies.member(top)) {
            if wanted == 1 {
                // One kicker may be of any other rank, whatever the rules.
                let others = self.hand.apart_from(body.ranks);
                self.finish(body, others.with_at_least(shape.build().kicker_width));
            } else {
                self.add_kickers(body, Ranks::NONE, self.hand - body.ranks, wanted);
            }
        }
    }

    /// Reports `unfinished` with each choice of its last kicker.
    #[inline(always)]
    fn finish(&mut self, unfinished: Play, choices: Ranks) {
        let Play { shape, top, ranks: fixed } = unfinished;
        let pattern = Ranks::one(BIG_JOKER).times(shape.build().kicker_width);
        (self.found)(Family { shape, top: Some(top), fixed, pattern, choices });
    }

    /// Takes kickers from `spare` in rising order, so that each choice comes up once.
    fn add_kickers(&mut self, body: Play, extra: Ranks, spare: Ranks, wanted: u8) {
        let width = body.shape.build().kicker_width;
        let mut choices = Ranks::NONE;
        for rank in spare.with_at_least(width).iter() {
            let kicker = Ranks::one(rank).times(width);
            let play = Play { ranks: body.ranks + extra + kicker, ..body };
            if wanted > 1 {
                self.add_kickers(body, extra + kicker, spare.from_rank(rank) - kicker, wanted - 1);
            } else if kickers_fit(body.shape, body.ranks, extra + kicker, self.kickers)
                && (self.kickers == Kickers::Strict
                    || Play::read_as(play.ranks, play.shape, self.kickers) == Some(play))
            {
                choices = choices + Ranks::one(rank);
            }
        }
        if !choices.is_empty() {
            self.finish(Play { ranks: body.ranks + extra, ..body }, choices);
        }
    }
}
