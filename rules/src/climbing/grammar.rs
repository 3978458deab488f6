//! Reads cards as the shapes of a game that counts by rank, with its wilds standing in.

use std::cmp::Reverse;

use super::{Counts, Play, Power, Shape, Shapes};
use crate::doudizhu::{BIG_JOKER, RANKS, SMALL_JOKER, rank_of};
use crate::{Card, CardSet, Pile, Rank, Suit};

/// Each rank is as high as its number: 3 up to A, 2, and the jokers.
pub(crate) const PLAIN_HEIGHTS: [u8; RANKS as usize] =
    [0, 1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12, 13, 14];
/// The ranks of a chain, where the 2 is too high to be in one.
pub(crate) const THREE_TO_ACE: &[u8] = &[0, 1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11];

/// A shape that is no bomb: links of adjacent ranks, each of which may carry kickers.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Form {
    /// What it is called.
    pub shape: Shape,
    /// How many cards of a rank make a link.
    pub width: u8,
    /// 1, unless it is a chain.
    pub fewest_links: u8,
    /// The longest that it can be.
    pub most_links: u8,
    /// How many kickers each link carries.
    pub kickers: u8,
    /// 1 if a kicker is any card, and 2 if it is a pair.
    pub kicker_width: u8,
}

impl Form {
    pub(crate) const SINGLE: Form = Form::set(Shape::Single, 1);
    pub(crate) const PAIR: Form = Form::set(Shape::Pair, 2);
    pub(crate) const TRIPLE: Form = Form::set(Shape::Triple, 3);

    pub(crate) const fn set(shape: Shape, width: u8) -> Form {
        Form::chain(shape, width, 1, 1)
    }

    pub(crate) const fn chain(shape: Shape, width: u8, fewest_links: u8, most_links: u8) -> Form {
        Form { shape, width, fewest_links, most_links, kickers: 0, kicker_width: 1 }
    }

    pub(crate) const fn with_singles(self, kickers: u8) -> Form {
        Form { kickers, ..self }
    }

    pub(crate) const fn with_pairs(self, kickers: u8) -> Form {
        Form { kickers, kicker_width: 2, ..self }
    }

    /// Whether it has more than one rank, kickers aside.
    pub const fn is_chain(&self) -> bool {
        self.fewest_links > 1
    }

    /// The cards of one link, with its kickers.
    pub const fn link_size(&self) -> u8 {
        self.width + self.kickers * self.kicker_width
    }
}

/// The shapes of one hand of a game that counts by rank.
#[derive(Clone, Copy, Debug)]
#[non_exhaustive]
pub struct Grammar {
    /// Its shapes, bombs aside.
    pub forms: &'static [Form],
    /// The ranks that a chain can run through, in order.
    pub ladder: &'static [u8],
    /// By rank: how high it is outside a chain.
    pub heights: [u8; RANKS as usize],
    /// The cards that stand for any other but a joker. They are all of one rank.
    pub wilds: CardSet,
    /// The jokers that make the highest bomb; none in a game without jokers.
    pub rocket: Counts,
    /// The [`Power::bomb`] of a straight flush; 0 where suits never matter.
    pub straight_flush: u8,
    /// The [`Power::bomb`] of cards that are of one rank, wilds aside.
    pub(crate) bomb: fn(Counts) -> u8,
    /// Whether a body may carry these kickers. Wilds that can take a rank of their own are left out.
    pub(crate) kickers_fit: fn(&Form, Counts, Counts) -> bool,
    /// Whether the default reading is the longest chain, and only then the highest.
    pub(crate) prefers_longest: bool,
}

impl Grammar {
    /// `cards` by rank.
    pub fn counts(&self, cards: Pile) -> Counts {
        Counts::of(cards, self.wilds)
    }

    /// The cards that are counted under `rank`, which may be [`Counts::WILD`].
    pub(super) fn faces_of(&self, rank: u8) -> CardSet {
        match rank {
            SMALL_JOKER => CardSet::only(Card::SMALL_JOKER),
            BIG_JOKER => CardSet::only(Card::BIG_JOKER),
            Counts::WILD.. => self.wilds,
            _ => CardSet::of_rank(Rank::ALL[usize::from(rank + 1) % 13]) - self.wilds,
        }
    }

    /// Cards of these ranks out of `hand`, as far as it holds them, in the order ♠ ♥ ♣ ♦.
    pub fn pick(&self, wanted: Counts, hand: Pile) -> Pile {
        let mut picked = Pile::EMPTY;
        for rank in wanted.ranks() {
            let held = hand.within(self.faces_of(rank));
            let count = usize::from(wanted.count(rank));
            if held.len() <= count {
                picked = picked + held;
                continue;
            }
            let by_suit = Suit::ALTERNATING.map(CardSet::of_suit).into_iter();
            let in_order = by_suit.chain([CardSet::WITH_JOKERS - CardSet::SUITED]);
            picked = picked + in_order.flat_map(|it| held.within(it).iter()).take(count).collect();
        }
        picked
    }

    /// The ranks of a play, lowest first, kickers aside.
    fn run_of(&self, play: Play) -> &'static [u8] {
        let links = usize::from(play.links.max(1));
        let ranks = if links > 1 { self.ladder } else { &PLAIN_HEIGHTS };
        ranks.windows(links).find(|run| run.last() == Some(&play.top)).unwrap_or_default()
    }

    /// The power of `cards` as a bomb of one rank or as the rocket, with that rank.
    pub fn as_bomb(&self, cards: Counts) -> Option<(u8, Power)> {
        if cards == self.rocket && !cards.is_empty() {
            return Some((BIG_JOKER, Power::of_bomb(u8::MAX, 0)));
        }
        let mut ranks = cards.naturals().ranks();
        let rank = ranks.next().or_else(|| self.wild_rank())?;
        let is_one_rank = ranks.next().is_none() && rank < SMALL_JOKER;
        let bomb = if is_one_rank { (self.bomb)(cards) } else { 0 };
        (bomb > 0).then(|| (rank, Power::of_bomb(bomb, self.heights[usize::from(rank)])))
    }

    /// The straight flushes among `cards`, from the lowest up. Each spends as few wilds as it can.
    pub fn straight_flushes(&self, cards: Pile) -> Vec<Play> {
        let mut flushes = Vec::new();
        if self.straight_flush == 0 {
            return flushes;
        }
        for (height, run) in (4..).zip(self.ladder.windows(5)) {
            let ranks = run.iter().fold(CardSet::EMPTY, |all, &rank| all | self.faces_of(rank));
            for suit in Suit::ALTERNATING {
                let naturals = Pile::singles(cards.faces() & ranks & CardSet::of_suit(suit));
                let wilds = cards.within(self.wilds).iter().take(5 - naturals.len());
                let cards = naturals + wilds.collect();
                if cards.len() == 5 {
                    let power = Power::of_bomb(self.straight_flush, height);
                    let shape = Shape::StraightFlush;
                    flushes.push(Play { cards, shape, top: run[4], links: 5, power });
                }
            }
        }
        flushes
    }

    /// Whether `body` may carry `kickers` in a play of `form`.
    pub fn may_carry(&self, form: &Form, body: Counts, kickers: Counts) -> bool {
        (self.kickers_fit)(form, body, kickers)
    }

    /// The rank that wilds have by themselves; `None` in a game without them.
    pub fn wild_rank(&self) -> Option<u8> {
        self.wilds.iter().next().map(rank_of)
    }

    /// Each run of ranks that `form` can have at this length, with its height, the highest first.
    pub fn runs(&self, form: &Form, links: u8) -> impl Iterator<Item = (&'static [u8], u8)> {
        let is_chain = form.is_chain();
        let ranks = if is_chain { self.ladder } else { &PLAIN_HEIGHTS };
        ranks.windows(links.into()).enumerate().rev().map(move |(place, run)| {
            (run, if is_chain { place as u8 + links - 1 } else { self.heights[place] })
        })
    }

    /// Calls `found` with each reading of these ranks. The plays have no cards yet.
    pub(super) fn read(&self, cards: Counts, may_be_short: bool, mut found: impl FnMut(Play)) {
        if cards.is_empty() {
            return;
        }
        if let Some((top, power)) = self.as_bomb(cards) {
            let shape = if cards == self.rocket { Shape::Rocket } else { Shape::Bomb };
            found(Play { cards: Pile::EMPTY, shape, top, links: 1, power });
            // Only a wild among other cards can be read as something else.
            if cards.wilds() == 0 || cards.naturals().is_empty() {
                return;
            }
        }
        let size = cards.len();
        for form in self.forms {
            let least_link = if may_be_short { form.width } else { form.link_size() };
            let fewest = size.div_ceil(form.link_size()).max(form.fewest_links);
            for links in fewest..=(size / least_link).min(form.most_links) {
                let fitting = self.runs(form, links).filter(|(run, _)| self.fits(form, run, cards));
                // Without wilds there is no choice: the highest reading counts.
                let most = if cards.wilds() == 0 { 1 } else { usize::MAX };
                for (run, height) in fitting.take(most) {
                    let power = Power::plain(form.shape, links, height);
                    let top = run[run.len() - 1];
                    found(Play { cards: Pile::EMPTY, shape: form.shape, top, links, power });
                }
            }
        }
    }

    /// Whether `cards`, which are not too many, make `form` with the ranks of `run` as its body.
    fn fits(&self, form: &Form, run: &[u8], cards: Counts) -> bool {
        let mut wilds = cards.wilds();
        let mut body = Counts::NONE;
        let mut kickers = cards.naturals();
        for &rank in run {
            let held = cards.count(rank).min(form.width);
            let missing = form.width - held;
            if missing > wilds || missing > 0 && rank >= SMALL_JOKER {
                return false;
            }
            // Outside a chain, wilds by themselves are their own rank.
            if held == 0 && !form.is_chain() && Some(rank) != self.wild_rank() {
                return false;
            }
            wilds -= missing;
            body = body + Counts::of_rank(rank, form.width);
            kickers = kickers - Counts::of_rank(rank, held);
        }
        if form.kicker_width == 2 {
            let unpaired = kickers.odd();
            if unpaired.len() > wilds || unpaired.ranks().any(|rank| rank >= SMALL_JOKER) {
                return false;
            }
            kickers = kickers + unpaired;
        }
        form.kickers == 0 || self.may_carry(form, body, kickers)
    }

    /// Calls `found` with what a reading of the ranks of `cards` comes to, given their suits.
    pub(super) fn with_suits(&self, reading: Play, cards: Pile, mut found: impl FnMut(Play)) {
        let play = Play { cards, ..reading };
        let naturals = cards.faces() - self.wilds;
        let is_flush = self.straight_flush > 0
            && play.shape == Shape::Straight
            && Suit::ALL.into_iter().any(|suit| CardSet::of_suit(suit).includes(naturals));
        if is_flush {
            let power = Power { class: 0, bomb: self.straight_flush, ..play.power };
            found(Play { shape: Shape::StraightFlush, power, ..play });
        }
        if !is_flush || naturals != cards.faces() {
            found(play);
        }
    }

    /// The default reading is the one for which this is greatest.
    pub(super) fn preference(&self, play: &Play) -> (u8, u8, u16, u8) {
        let length = if self.prefers_longest { play.links } else { 0 };
        (play.power.bomb, length, play.power.height, play.links)
    }
}

impl Shapes for Grammar {
    fn height(&self, card: Card) -> u8 {
        self.heights[usize::from(rank_of(card))]
    }

    fn is_wild(&self, card: Card) -> bool {
        self.wilds.contains(card)
    }

    fn readings(&self, cards: Pile, may_be_short: bool) -> Vec<Play> {
        let mut readings = Vec::new();
        self.read(self.counts(cards), may_be_short, |reading| {
            self.with_suits(reading, cards, |play| readings.push(play));
        });
        readings.sort_by_key(|play| Reverse(self.preference(play)));
        readings
    }

    fn plays(&self, cards: Pile, lead: Option<Play>) -> Vec<Play> {
        self.list(cards, lead)
    }

    /// The body from high to low, with each wild where it stands in, and then the kickers.
    fn in_order(&self, play: Play) -> Vec<Card> {
        let form = self.forms.iter().find(|form| form.shape == play.shape);
        let even_share = play.cards.len() as u8 / play.links.max(1);
        let width = form.map_or(even_share, |form| form.width);
        let mut rest = play.cards;
        let mut cards = Vec::new();
        for &rank in self.run_of(play).iter().rev() {
            let naturals = self.pick(Counts::of_rank(rank, width.min(8)), rest);
            let missing = usize::from(width) - naturals.len();
            let wilds: Pile = rest.within(self.wilds).iter().take(missing).collect();
            cards.extend(naturals.iter().chain(wilds.iter()));
            rest = rest - naturals - wilds;
        }
        let mut kickers = Vec::from(rest);
        kickers.sort_by_key(|&card| (self.is_wild(card), Reverse(self.height(card))));
        cards.extend(kickers);
        cards
    }
}
