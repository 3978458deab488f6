//! What all four seats can see of a hand, and the rules that depend on nothing else.

use arrayvec::ArrayVec;
use serde::{Deserialize, Serialize};

use super::{Illegal, Lead, Level, Move, Pile, Rules, Trump};
use crate::{Card, Seat, Seats};

/// How many cards each seat is dealt.
pub const DEALT: usize = 25;

/// 底牌: how many cards the dealer takes up, and buries again.
pub const KITTY: usize = 8;

/// How far a hand has come.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Phase {
    /// Cards are arriving. Any seat may declare, and none has to answer.
    Dealing,
    /// The last chance: each seat asked declares or passes.
    Declaring,
    /// The dealer has taken up the kitty, and puts eight cards back.
    Burying,
    /// Tricks are played until the hands are empty.
    Playing,
    /// The hand is scored, and takes no more moves.
    Over,
}

/// Cards shown to name the trump suit.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Declaration {
    /// Who showed them.
    pub seat: Seat,
    /// A level card, a pair of them, or a pair of jokers. They stay in the hand.
    pub cards: Pile,
}

/// One play from each seat, or as many as have been made.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Trick {
    /// Who played first, or is about to.
    pub leader: Seat,
    /// From the leader on.
    pub plays: ArrayVec<Pile, 4>,
    /// The rest of a throw that failed: shown to all, and taken back.
    pub taken_back: Pile,
}

impl Trick {
    pub(super) fn led_by(leader: Seat) -> Trick {
        Trick { leader, plays: ArrayVec::new(), taken_back: Pile::EMPTY }
    }

    /// Each play with its seat, from the leader on.
    pub fn by_seat(&self) -> impl Iterator<Item = (Seat, Pile)> + Clone {
        self.plays.iter().zip(0..).map(|(&cards, step)| ((self.leader + step) % 4, cards))
    }

    /// What must be followed; `None` before the first play.
    pub fn lead(&self, trump: Trump) -> Option<Lead> {
        Lead::of(*self.plays.first()?, trump)
    }

    /// Who has won it, or is winning it so far.
    pub fn winner(&self, trump: Trump) -> Option<Seat> {
        let lead = self.lead(trump)?;
        let best = self.by_seat().min_by_key(|(_, cards)| std::cmp::Reverse(lead.strength(*cards)));
        best.map(|(seat, _)| seat)
    }

    /// What its 5s, 10s and kings are worth.
    pub fn points(&self) -> i32 {
        self.plays.iter().map(|cards| cards.points()).sum()
    }
}

/// All that is public in a hand.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Table {
    /// The house rules that this hand was dealt under.
    pub rules: Rules,
    /// Decides which kinds of move are open.
    pub phase: Phase,
    /// The seats that must act; during the deal, that may.
    pub waiting: Seats,
    /// The suit follows the declarations, and is final once the burying starts.
    pub trump: Trump,
    /// The level of the side that does not deal.
    pub attackers_level: Level,
    /// Unknown while the first hand of a match is being declared.
    pub dealer: Option<Seat>,
    /// The last one stands.
    pub declarations: ArrayVec<Declaration, 4>,
    /// How many cards each seat holds.
    pub cards_left: [u8; 4],
    /// Those that are finished.
    pub tricks: Vec<Trick>,
    /// The one being played.
    pub trick: Trick,
    /// What the attackers have taken in tricks.
    pub points: i32,
    /// What failed throws have added to the attackers' points, or taken from them.
    pub penalty: i32,
}

/// 1 for a level card, 2 for a pair of them, 3 for the small jokers and 4 for the big ones.
fn declaration_strength(cards: Pile, level: Level) -> Option<u8> {
    if cards.faces().len() != 1 {
        return None;
    }
    let card = cards.faces().iter().next()?;
    match (card, cards.len() as u8) {
        (Card::SMALL_JOKER, 2) => Some(3),
        (Card::BIG_JOKER, 2) => Some(4),
        (_, count) => (card.rank() == Some(level.0)).then_some(count),
    }
}

impl Table {
    /// Whether `seat` plays against the dealer's side. Nobody does until the dealer is known.
    pub fn is_attacker(&self, seat: Seat) -> bool {
        self.dealer.is_some_and(|dealer| dealer % 2 != seat % 2)
    }

    /// The level of the side that `seat` is on.
    pub fn level_of(&self, seat: Seat) -> Level {
        if self.is_attacker(seat) { self.attackers_level } else { self.trump.level }
    }

    /// `None` before the trick's first play.
    pub fn lead(&self) -> Option<Lead> {
        self.trick.lead(self.trump)
    }

    /// The finished tricks, and then the one being played.
    pub fn all_tricks(&self) -> impl Iterator<Item = &Trick> + Clone {
        self.tricks.iter().chain([&self.trick])
    }

    /// Every card that has been laid on the table.
    pub fn played(&self) -> Pile {
        self.all_tricks()
            .flat_map(|trick| &trick.plays)
            .fold(Pile::EMPTY, |all, &cards| all + cards)
    }

    /// The 5s, 10s and kings that the attackers have taken.
    pub fn taken(&self) -> Vec<Card> {
        let won =
            |trick: &&Trick| trick.winner(self.trump).is_some_and(|seat| self.is_attacker(seat));
        let cards = self.tricks.iter().filter(won).flat_map(|trick| &trick.plays);
        cards.flat_map(|cards| cards.iter()).filter(|&card| Pile::only(card).points() > 0).collect()
    }

    pub(super) fn judge(&self, seat: Seat, hand: Pile, mv: Move) -> Result<(), Illegal> {
        if !self.waiting.contains(seat) {
            return Err(Illegal::NotYourTurn);
        }
        let held = |cards| if hand.includes(cards) { Ok(()) } else { Err(Illegal::NotHeld) };
        match (self.phase, mv) {
            (Phase::Dealing | Phase::Declaring, Move::Declare(cards)) => {
                held(cards).and(self.judge_declaration(seat, cards))
            }
            (Phase::Declaring, Move::Pass) => Ok(()),
            (Phase::Burying, Move::Bury(cards)) if cards.len() != KITTY => Err(Illegal::BuryEight),
            (Phase::Burying, Move::Bury(cards)) => held(cards),
            (Phase::Playing, Move::Play(cards)) if cards.is_empty() => Err(Illegal::NoCards),
            (Phase::Playing, Move::Play(cards)) => held(cards).and(match self.lead() {
                Some(lead) => lead.check_follow(hand, cards),
                None => self.trump.common_group(cards).map(drop).ok_or(Illegal::MixedSuits),
            }),
            _ => Err(Illegal::WrongPhase),
        }
    }

    fn judge_declaration(&self, seat: Seat, cards: Pile) -> Result<(), Illegal> {
        let strength = |cards| declaration_strength(cards, self.trump.level);
        strength(cards).ok_or(Illegal::NoDeclaration)?;
        match self.declarations.last() {
            Some(last) if strength(cards) <= strength(last.cards) => Err(Illegal::TooWeak),
            Some(last) if last.seat == seat && last.cards.faces() != cards.faces() => {
                Err(Illegal::OverturnsSelf)
            }
            _ => Ok(()),
        }
    }

    pub(super) fn is_sound(&self) -> bool {
        let trick_fits = |trick: &Trick| {
            let even = trick.plays.iter().all(|cards| cards.len() == trick.plays[0].len());
            trick.leader < 4 && even && (trick.plays.is_empty() || trick.lead(self.trump).is_some())
        };
        let in_range = self.dealer.is_none_or(|dealer| dealer < 4)
            && self.waiting.iter().all(|seat| seat < 4)
            && self.declarations.iter().all(|it| it.seat < 4 && (1..=2).contains(&it.cards.len()))
            && self.tricks.iter().all(|trick| trick.plays.is_full())
            && !self.trick.plays.is_full()
            && self.all_tricks().all(trick_fits)
            && (0..=200).contains(&self.points)
            && (-250..=250).contains(&self.penalty);
        in_range && self.counts_fit()
    }

    fn counts_fit(&self) -> bool {
        let plays = self.all_tricks().flat_map(Trick::by_seat);
        let total = |seat: Seat| {
            let own = plays.clone().filter(|(player, _)| *player == seat);
            own.map(|(_, cards)| cards.len()).sum::<usize>()
                + usize::from(self.cards_left[usize::from(seat)])
        };
        let played = plays.clone().map(|(_, cards)| cards.len()).sum::<usize>();
        let turn = (self.trick.leader + self.trick.plays.len() as u8) % 4;
        match (self.phase, self.dealer) {
            (Phase::Dealing | Phase::Declaring, _) => {
                played == 0 && (0..4).all(|seat| total(seat) <= DEALT)
            }
            (_, None) => false,
            (Phase::Burying, Some(dealer)) => {
                let dealt = |seat| if seat == dealer { DEALT + KITTY } else { DEALT };
                played == 0
                    && self.waiting == Seats::only(dealer)
                    && (0..4).all(|seat| total(seat) == dealt(seat))
            }
            (phase, Some(_)) => {
                let in_turn =
                    self.waiting == Seats::only(turn) && self.cards_left[usize::from(turn)] > 0;
                played == self.played().len()
                    && (0..4).all(|seat| total(seat) == DEALT)
                    && if phase == Phase::Playing { in_turn } else { self.waiting.is_empty() }
            }
        }
    }
}
