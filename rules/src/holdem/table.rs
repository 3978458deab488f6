//! What all seats can see of a hand, and the rules that depend on nothing else.

use std::ops::RangeInclusive;

use arrayvec::ArrayVec;
use serde::{Deserialize, Serialize};

use super::{Illegal, Move, Rules};
use crate::table::MOST_CHIPS;
use crate::{Card, CardSet, Chips, MAX_SEATS, Seat, Seats};

/// How far a hand has come.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Phase {
    /// One seat is to fold, check, call or raise.
    Betting,
    /// The next street is about to be dealt.
    Dealing,
    /// No more betting is possible: the hands lie open, and the board comes card by card.
    RunOut,
    /// One hand is shown, and the other seats show or muck.
    Showdown,
    /// The hand is scored, and takes no more moves.
    Over,
}

/// The forced bets of one hand.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Blinds {
    /// Posted left of the button; with two seats, by the button.
    pub small: Chips,
    /// Posted left of the small blind.
    pub big: Chips,
    /// Posted by every seat. It does not count toward a call.
    pub ante: Chips,
}

/// What a seat did, as a hand's history tells it.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Deed {
    /// Posted the smaller forced bet.
    SmallBlind,
    /// Posted the larger forced bet.
    BigBlind,
    /// Gave up rather than call.
    Fold,
    /// Stayed in for nothing.
    Check,
    /// Matched the bet, as far as its chips went.
    Call,
    /// Put in the street's first chips.
    Bet,
    /// Went above a bet or the big blind.
    Raise,
    /// Gave up at the showdown, with its cards unseen.
    Muck,
}

/// One line of the betting.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Act {
    /// Who acted.
    pub seat: Seat,
    /// What it did.
    pub deed: Deed,
    /// How many cards the board had.
    pub board: u8,
    /// The seat's total for the street afterwards.
    pub to: Chips,
    /// All the chips in the middle beforehand.
    pub pot: Chips,
    /// It left the seat in the hand with no chips behind.
    pub all_in: bool,
}

/// What all can see of one seat.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Player {
    /// Chips behind. Winnings are added when the hand is over.
    pub stack: Chips,
    /// On this street.
    pub bet: Chips,
    /// In the whole hand, with the ante and this street's bet.
    pub staked: Chips,
    /// Folded or mucked.
    pub folded: bool,
    /// The bet to match as it stood after this seat last acted on this street.
    pub acted_at: Option<Chips>,
    /// Empty unless the hand lies open.
    pub shown: CardSet,
}

impl Player {
    /// Whether it is in the hand with no chips behind.
    pub const fn is_all_in(&self) -> bool {
        !self.folded && self.stack == 0
    }

    /// Whether it is in the hand with chips behind.
    pub const fn can_bet(&self) -> bool {
        !self.folded && self.stack > 0
    }
}

/// The main pot, or a side pot.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Pot {
    /// What its winners share.
    pub chips: Chips,
    /// Who can win it.
    pub seats: Seats,
}

/// All that is public in a hand.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Table {
    /// The house rules that this hand was dealt under.
    pub rules: Rules,
    /// This hand's, which in a sit-and-go have risen from the rules'.
    pub blinds: Blinds,
    /// Decides which kinds of move are open.
    pub phase: Phase,
    /// The seats that must act.
    pub waiting: Seats,
    /// The dealer's place, which acts last after the flop.
    pub button: Seat,
    /// By seat.
    pub players: ArrayVec<Player, MAX_SEATS>,
    /// Who was given a new stack before this hand.
    pub rebought: Seats,
    /// 公共牌: the shared cards so far, in the order dealt.
    pub board: ArrayVec<Card, 5>,
    /// The street's total to match.
    pub bet: Chips,
    /// The least that a raise must add.
    pub full_raise: Chips,
    /// The betting from the blinds on, oldest first.
    pub acts: Vec<Act>,
}

impl Table {
    /// How many were dealt in.
    pub fn seats(&self) -> u8 {
        self.players.len() as u8
    }

    /// Every seat once, starting on the left of `seat`.
    pub fn round_from(&self, seat: Seat) -> impl Iterator<Item = Seat> + Clone + use<> {
        let seats = self.seats();
        (1..=seats).map(move |step| (seat + step) % seats)
    }

    /// Left of the button; with two seats, the button itself.
    pub fn small_blind_seat(&self) -> Seat {
        let steps = if self.seats() > 2 { 1 } else { 0 };
        (self.button + steps) % self.seats()
    }

    /// Left of the small blind.
    pub fn big_blind_seat(&self) -> Seat {
        (self.small_blind_seat() + 1) % self.seats()
    }

    pub(crate) fn seats_where(&self, test: impl Fn(&Player) -> bool) -> Seats {
        (0..).zip(&self.players).filter(|(_, player)| test(player)).map(|(seat, _)| seat).collect()
    }

    /// The seats that have not folded.
    pub fn contenders(&self) -> Seats {
        self.seats_where(|player| !player.folded)
    }

    /// The board without its order.
    pub fn board_set(&self) -> CardSet {
        CardSet::from(&self.board[..])
    }

    /// What `seat` last did on this street, or its fold on an earlier one.
    pub fn last_act(&self, seat: Seat) -> Option<Act> {
        let act = self.acts.iter().rfind(|act| act.seat == seat)?;
        (usize::from(act.board) == self.board.len() || act.deed == Deed::Fold).then_some(*act)
    }

    /// All the chips in the middle, this street's bets included.
    pub fn total_pot(&self) -> Chips {
        self.players.iter().map(|player| player.staked).sum()
    }

    /// The main pot and then the side pots, without this street's bets.
    pub fn pots(&self) -> Vec<Pot> {
        let gathered = |player: &Player| player.staked - player.bet;
        let all_ins = self.players.iter().filter(|player| player.is_all_in() && player.bet == 0);
        let mut caps: Vec<Chips> = all_ins.map(gathered).chain([Chips::MAX]).collect();
        caps.sort_unstable();
        let mut pots = Vec::<Pot>::new();
        let mut floor = 0;
        for cap in caps {
            let share = |player: &Player| gathered(player).clamp(floor, cap) - floor;
            let chips = self.players.iter().map(share).sum();
            let seats = self.seats_where(|player| !player.folded && share(player) > 0);
            match pots.last_mut() {
                Some(last) if seats.is_empty() => last.chips += chips,
                _ if chips > 0 => pots.push(Pot { chips, seats }),
                _ => {}
            }
            floor = cap;
        }
        pots
    }

    /// The pots, with `dead` chips in the main one.
    pub(crate) fn pots_with(&self, dead: Chips) -> Vec<Pot> {
        let mut pots = self.pots();
        match pots.first_mut() {
            Some(main) => main.chips += dead,
            None if dead > 0 => pots.push(Pot { chips: dead, seats: self.contenders() }),
            None => {}
        }
        pots
    }

    /// What a call would cost `seat`.
    pub fn to_call(&self, seat: Seat) -> Chips {
        let player = self.players.get(usize::from(seat));
        player.map_or(0, |player| self.bet.saturating_sub(player.bet).min(player.stack))
    }

    /// The totals that `seat` could raise to in its turn.
    pub fn raise_range(&self, seat: Seat) -> Result<RangeInclusive<Chips>, Illegal> {
        let player = self.players.get(usize::from(seat)).ok_or(Illegal::NotYourTurn)?;
        let all_in = player.bet + player.stack;
        if all_in <= self.bet {
            Err(Illegal::NotEnoughChips)
        } else if self.seats_where(Player::can_bet).len() < 2 {
            Err(Illegal::NobodyToRaise)
        } else if player.acted_at.is_some_and(|then| self.bet < then + self.full_raise) {
            Err(Illegal::NotReopened)
        } else {
            Ok((self.bet + self.full_raise).min(all_in)..=all_in)
        }
    }

    /// The legal total nearest to a raise by `parts` in `whole` of the pot as it is after a call.
    pub fn pot_raise(&self, seat: Seat, parts: u8, whole: u8) -> Option<Chips> {
        self.raise_by_share(self.total_pot(), seat, parts, whole)
    }

    /// The same, of a `pot` that may hold dead chips.
    pub(crate) fn raise_by_share(
        &self,
        pot: Chips,
        seat: Seat,
        parts: u8,
        whole: u8,
    ) -> Option<Chips> {
        let range = self.raise_range(seat).ok()?;
        let pot = pot + self.to_call(seat);
        let added = (pot * Chips::from(parts)).checked_div(whole.into())?;
        Some((self.bet + added).clamp(*range.start(), *range.end()))
    }

    pub(crate) fn judge(&self, seat: Seat, mv: Move) -> Result<(), Illegal> {
        if !self.waiting.contains(seat) {
            return Err(Illegal::NotYourTurn);
        }
        if matches!(mv, Move::Show | Move::Muck) != (self.phase == Phase::Showdown) {
            return Err(Illegal::WrongPhase);
        }
        match (mv, self.to_call(seat)) {
            (Move::Check, 1..) => Err(Illegal::CannotCheck),
            (Move::Call | Move::Fold, 0) => Err(Illegal::NothingToCall),
            (Move::Raise(to), _) => match self.raise_range(seat)? {
                range if to < *range.start() => Err(Illegal::RaiseTooSmall),
                range if to > *range.end() => Err(Illegal::NotEnoughChips),
                _ => Ok(()),
            },
            _ => Ok(()),
        }
    }

    pub(super) fn is_sound(&self) -> bool {
        let most = MOST_CHIPS * MAX_SEATS as Chips;
        let fits = |amounts: &[Chips]| amounts.iter().all(|&chips| chips <= most);
        let player_fits = |player: &Player| {
            fits(&[player.stack, player.staked, player.acted_at.unwrap_or(0)])
                && player.bet <= player.staked
                && matches!(player.shown.len(), 0 | 2)
                && CardSet::SUITED.includes(player.shown)
        };
        let act_fits = |act: &Act| {
            act.seat < self.seats()
                && usize::from(act.board) <= self.board.len()
                && fits(&[act.to, act.pot])
        };
        let asked = matches!(self.phase, Phase::Betting | Phase::Showdown);
        self.seats() >= 2
            && self.button < self.seats()
            && self.players.iter().all(player_fits)
            && self.acts.iter().all(act_fits)
            && fits(&[
                self.bet,
                self.full_raise,
                self.blinds.small,
                self.blinds.big,
                self.blinds.ante,
            ])
            && self.blinds.big > 0
            && self.full_raise > 0
            && (self.board_set() & CardSet::SUITED).len() == self.board.len()
            && self.waiting.is_empty() != asked
            && self.waiting.iter().all(|seat| self.contenders().contains(seat))
    }
}
