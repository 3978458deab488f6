//! The climbing games as the solver of endings plays them.

use std::ops::RangeInclusive;

use arrayvec::ArrayVec;
use paiyou_rules::climbing::{Counts, Form, Grammar, Play, Power, Shape, Shapes, Trick, View};
use paiyou_rules::doudizhu::{SMALL_JOKER, rank_of};
use paiyou_rules::{Pile, Seat, Seats};

use super::climber::{Climber, Goal, loser_pays};
use super::position::{Choice, Position};
use crate::ending::{Ending, SEATS, Whereabouts};

/// At Pao De Kuai, going out counts for more than any cards and bombs do.
const FOR_GOING_OUT: i32 = 10_000;
const FLUSH_SIZE: u8 = 5;

#[derive(Clone)]
pub(super) struct Race<'a> {
    /// The hand when the search began.
    start: &'a Position,
    trick: Trick<Play>,
    left: ArrayVec<u8, SEATS>,
    /// The seats that are out, the first first.
    finishers: ArrayVec<Seat, SEATS>,
    have_played: Seats,
    /// By seat, since the search began: the bombs that double the stake or are paid for.
    bombs: [u8; SEATS],
}

impl<'a> Race<'a> {
    /// With what the seat in turn knows of the cards.
    pub(super) fn of<V: Climber>(
        view: &View<V>,
        start: &'a Position,
    ) -> (Race<'a>, Whereabouts<Pile>) {
        let table = &view.table;
        let mut cards = Whereabouts { known: [Pile::EMPTY; SEATS], pool: start.unplayed };
        for (seat, known) in (0..table.seats()).zip(&mut cards.known) {
            let taken = view.state.seen_taken(seat) - table.played_by(seat);
            *known = view.hand_of(seat).unwrap_or(taken);
            cards.pool = cards.pool - *known;
        }
        let race = Race {
            start,
            trick: start.trick,
            left: start.left.clone(),
            finishers: table.finishers().into_iter().collect(),
            have_played: table.plays().map(|(seat, _)| seat).collect(),
            bombs: [0; SEATS],
        };
        (race, cards)
    }

    const fn grammar(&self) -> &'a Grammar {
        &self.start.planner.grammar
    }

    fn held(&self) -> u8 {
        self.left[self.turn()]
    }

    fn lead(&self) -> Option<Play> {
        self.trick.standing.map(|(_, play)| play)
    }

    fn may_be_short(&self) -> bool {
        self.start.may_be_short[usize::from(self.is_leading())]
    }

    fn is_on_side(&self, seat: usize, other: Seat) -> bool {
        self.start.sides[seat].contains(other)
    }

    /// Whether the rules hold a single of `hand` to be too low before a seat with one card.
    fn breaks_guard(&self, play: Play, hand: Pile) -> bool {
        let is_higher = |card| u16::from(self.grammar().height(card)) > play.power.height;
        self.start.goal.has_guard()
            && play.shape == Shape::Single
            && self.left[(self.turn() + 1) % self.left.len()] == 1
            && hand.iter().any(is_higher)
    }

    /// A way to go out with some of `cards` that is short of kickers.
    fn short_play(&self, cards: Pile) -> Option<Play> {
        let grammar = self.grammar();
        let held = self.held();
        let padded = |form: &Form, run: &[u8]| {
            let body =
                run.iter().fold(Counts::NONE, |all, &it| all + Counts::of_rank(it, form.width));
            let body =
                Some(grammar.pick(body, cards)).filter(|it| it.len() == usize::from(body.len()))?;
            let kickers = (cards - body).iter().take(usize::from(held).checked_sub(body.len())?);
            let mut readings = grammar.readings(body + kickers.collect(), true).into_iter();
            readings.find(|play| self.lead().is_none_or(|lead| play.beats(lead)))
        };
        grammar.forms.iter().filter(|form| form.kickers > 0).find_map(|form| {
            let lengths = form.fewest_links..=form.most_links.min(held / form.width);
            let lengths = lengths.filter(|links| links * form.link_size() > held);
            lengths.flat_map(|links| grammar.runs(form, links)).find_map(|it| padded(form, it.0))
        })
    }

    fn could_bomb(&self, lead: Play, cards: Pile) -> bool {
        let grammar = self.grammar();
        let (ranks, held) = (grammar.counts(cards), self.held());
        let beats = |bomb: Counts| {
            bomb.len() <= held && grammar.as_bomb(bomb).is_some_and(|it| it.1.beats(lead.power))
        };
        let with_wilds = |wilds: u8| {
            let bomb = |rank| {
                let naturals = ranks.count(rank).min(held - wilds);
                Counts::of_rank(rank, naturals) + Counts::of_rank(Counts::WILD, wilds)
            };
            (0..SMALL_JOKER).map(bomb).any(beats) || beats(Counts::of_rank(Counts::WILD, wilds))
        };
        (0..=ranks.wilds().min(held)).any(with_wilds)
            || ranks.includes(grammar.rocket) && beats(grammar.rocket)
            || held >= FLUSH_SIZE && grammar.straight_flushes(cards).iter().any(|it| it.beats(lead))
    }

    /// Kickers are taken for granted: a large pool has thousands of choices of them.
    fn could_follow(&self, lead: Play, ranks: Counts) -> bool {
        let grammar = self.grammar();
        let links = lead.links;
        let is_like_lead = |form: &&Form| {
            let least = if self.may_be_short() { form.width } else { form.link_size() };
            form.shape == lead.shape && links * least <= self.held()
        };
        let has_higher = |form: &Form| {
            grammar.runs(form, links).any(|(run, height)| {
                let missing = run.iter().map(|&rank| form.width.saturating_sub(ranks.count(rank)));
                let wilds = if run[0] < SMALL_JOKER { ranks.wilds() } else { 0 };
                Power::plain(form.shape, links, height).beats(lead.power)
                    && missing.sum::<u8>() <= wilds
            })
        };
        grammar.forms.iter().filter(is_like_lead).any(has_higher)
    }

    /// The levels that the side of `first`, the seat that was out first, can still go up.
    fn levels(&self, first: Seat) -> RangeInclusive<i32> {
        let later = &self.finishers[1..];
        match later.iter().position(|&seat| self.is_on_side(first.into(), seat)) {
            Some(between) => 3 - between as i32..=3 - between as i32,
            None => 1..=3 - later.len() as i32,
        }
    }

    /// At Pao De Kuai: what `seat` gets for cards and bombs, now that `winner` is out.
    fn takings(&self, seat: usize, winner: usize, for_bomb: u8) -> i32 {
        let payment = |loser: usize| {
            i32::from(loser_pays(self.left[loser], self.have_played.contains(loser as Seat)))
        };
        let seats = 0..self.left.len();
        let bombs = seats.clone().map(|it| i32::from(self.bombs[seat]) - i32::from(self.bombs[it]));
        let for_bombs = i32::from(for_bomb) * bombs.sum::<i32>();
        if seat == winner {
            FOR_GOING_OUT + seats.map(payment).sum::<i32>() + for_bombs
        } else {
            for_bombs - FOR_GOING_OUT - payment(seat)
        }
    }
}

impl Ending for Race<'_> {
    type Cards = Pile;
    type Play = Play;

    fn cards_of(play: Play) -> Pile {
        play.cards
    }

    fn size(cards: Pile) -> usize {
        cards.len()
    }

    /// Suits matter only while another seat has enough cards for a straight flush.
    fn singles(&self, cards: Pile) -> Vec<(u8, Pile)> {
        let grammar = self.grammar();
        let mut others = (0..self.left.len()).filter(|&seat| seat != self.turn());
        let by_suit = grammar.straight_flush > 0 && others.any(|it| self.left[it] >= FLUSH_SIZE);
        let kind = |card| match card {
            _ if grammar.is_wild(card) => u8::MAX,
            _ if by_suit => card.index(),
            _ => rank_of(card),
        };
        cards.iter().map(|card| (kind(card), Pile::only(card))).collect()
    }

    fn turn(&self) -> usize {
        self.trick.turn.into()
    }

    fn left(&self) -> &[u8] {
        &self.left
    }

    fn are_allied(&self, one: usize, other: usize) -> bool {
        self.is_on_side(one, other as Seat)
    }

    fn is_leading(&self) -> bool {
        self.trick.standing.is_none()
    }

    fn must_beat(&self) -> bool {
        self.start.must_beat
    }

    fn for_each_play(&self, cards: Pile, mut found: impl FnMut(Play)) {
        let is_whole_hand = cards.len() == usize::from(self.held());
        let mut plays = self.grammar().plays(cards, self.lead());
        plays.retain(|&play| !(is_whole_hand && self.breaks_guard(play, cards)));
        plays.into_iter().for_each(&mut found);
        if self.may_be_short() {
            self.short_play(cards).into_iter().for_each(found);
        }
    }

    fn could_beat(&self, cards: Pile) -> bool {
        self.lead().is_none_or(|lead| {
            self.could_follow(lead, self.grammar().counts(cards)) || self.could_bomb(lead, cards)
        })
    }

    fn make(&mut self, choice: Choice) {
        let seat = self.trick.turn;
        if let Some(play) = choice {
            self.left[usize::from(seat)] = self.held().saturating_sub(play.cards.len() as u8);
            self.have_played.insert(seat);
            if self.held() == 0 {
                self.finishers.push(seat);
            }
        }
        let standing = choice.map(|play| (seat, play)).or(self.trick.standing);
        self.trick.take(choice, &self.left);
        let Some((owner, play)) = standing else { return };
        let counts = match self.start.goal {
            Goal::FirstOut { doubling_bomb } => {
                choice.is_some() && play.power.bomb >= doubling_bomb
            }
            Goal::Levels => false,
            Goal::Cards { .. } => {
                play.is_bomb() && (self.is_leading() || !self.finishers.is_empty())
            }
        };
        self.bombs[usize::from(owner)] += u8::from(counts);
    }

    fn scores(&self, seat: usize) -> RangeInclusive<i32> {
        let (least, most) = match (self.start.goal, self.finishers.first()) {
            (Goal::Levels, None) => return -3..=3,
            (_, None) => return i32::MIN..=i32::MAX,
            (Goal::Levels, Some(&first)) => self.levels(first).into_inner(),
            (Goal::FirstOut { .. }, Some(_)) => {
                let stake = 1 << self.bombs.iter().sum::<u8>();
                (stake, stake)
            }
            (Goal::Cards { for_bomb }, Some(&winner)) => {
                let takings = self.takings(seat, winner.into(), for_bomb);
                return takings..=takings;
            }
        };
        if self.is_on_side(seat, self.finishers[0]) { least..=most } else { -most..=-least }
    }

    fn tally(&self) -> u64 {
        let places = self.finishers.iter().fold(0, |all, &seat| 5 * all + 1 + u64::from(seat));
        let have_played = self.have_played.iter().fold(0, |all, seat| all | 1 << seat);
        (places << 4 | have_played) << 32 | u64::from(u32::from_le_bytes(self.bombs))
    }
}

#[cfg(test)]
mod tests;
