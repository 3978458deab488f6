//! One round, with the shoe and the hole card, from the bets to the payout.

use std::cmp::Ordering;

use super::{Cards, Event, Fate, Hand, Move, Phase, Player, Table};
use crate::{Card, Chips, Deal, Events, Seat, Seats, Total};

/// One round of Blackjack, with the shoe and the dealer's hole card.
#[derive(Clone, Debug)]
pub struct Blackjack {
    pub(super) table: Table,
    /// The whole shoe as it was shuffled; `table.shoe` cards at its end are undrawn.
    cards: Vec<Card>,
    hole: Option<Card>,
}

impl Blackjack {
    pub(super) fn new(deal: &Deal<'_, Blackjack>, stacks: &[Chips]) -> Blackjack {
        let table = Table {
            rules: *deal.rules,
            phase: Phase::Betting,
            waiting: Seats::first(deal.seats),
            players: stacks.iter().map(|&stack| Player { stack, ..Player::default() }).collect(),
            refilled: deal.start.refilled,
            dealer: Cards::new(),
            shoe: deal.cards.len() as u16,
            fresh_shoe: deal.cards.len() == deal.rules.shoe_size(),
        };
        Blackjack { table, cards: deal.cards.to_vec(), hole: None }
    }

    pub(super) fn drawn(&self) -> &[Card] {
        &self.cards[..self.cards.len() - usize::from(self.table.shoe)]
    }

    pub(super) fn is_face_up(&self, place: usize) -> bool {
        let is_hole = self.hole.is_some() && place == 2 * self.table.players.len() + 1;
        place < self.drawn().len() && !is_hole
    }

    /// `None` from a shoe that has run dry, in which case the hand that asked must stand.
    fn draw(&mut self) -> Option<Card> {
        let card = *self.cards.get(self.drawn().len())?;
        self.table.shoe -= 1;
        Some(card)
    }

    fn seats(&self) -> std::ops::Range<Seat> {
        0..self.table.players.len() as Seat
    }

    /// Carries out a move that the table has judged legal.
    pub(super) fn perform(&mut self, seat: Seat, mv: Move, out: &mut Events<Self>) {
        let player = &mut self.table.players[usize::from(seat)];
        match mv {
            Move::Bet(chips) => {
                player.stack -= chips;
                player.hands.push(Hand { bet: chips, ..Hand::default() });
                out.emit(|| Event::Bet { seat, chips });
            }
            Move::Insure | Move::Decline => {
                let chips = if mv == Move::Insure { player.staked() / 2 } else { 0 };
                player.stack -= chips;
                player.insurance = chips;
                out.emit(|| Event::Insured { seat, chips });
            }
            _ => self.play(seat, mv, out),
        }
        self.table.waiting.remove(seat);
        match self.table.phase {
            _ if !self.table.waiting.is_empty() => {}
            Phase::Betting => self.deal_cards(out),
            Phase::Insuring => self.peek(out),
            _ => self.pass_turn(out),
        }
    }

    fn deal_cards(&mut self, out: &mut Events<Self>) {
        for seat in self.seats() {
            self.give(seat, 0, out);
        }
        self.draw_for_dealer(out);
        for seat in self.seats() {
            self.give(seat, 0, out);
        }
        self.hole = self.draw();
        out.emit(|| Event::HoleDealt);
        if self.table.dealer_total().soft {
            self.table.phase = Phase::Insuring;
            self.table.waiting = self.seats().collect();
        } else {
            self.peek(out);
        }
    }

    fn peek(&mut self, out: &mut Events<Self>) {
        if Total::of(self.table.dealer.iter().chain(&self.hole)).points == 21 {
            self.table.phase = Phase::Dealer;
            return;
        }
        if self.table.dealer_total().points >= 10 {
            out.emit(|| Event::Peeked);
        }
        self.pass_turn(out);
    }

    fn give(&mut self, seat: Seat, index: usize, out: &mut Events<Self>) {
        let card = self.draw();
        let hand = &mut self.table.players[usize::from(seat)].hands[index];
        if let Some(card) = card {
            hand.cards.push(card);
            out.emit(|| Event::Card { seat, hand: index as u8, card });
        }
        if card.is_none() || hand.total().points >= 21 {
            hand.done = true;
        }
        if hand.total().is_bust() {
            hand.fate = Some(Fate::Bust);
            out.emit(|| Event::Bust { seat, hand: index as u8 });
        }
    }

    fn play(&mut self, seat: Seat, mv: Move, out: &mut Events<Self>) {
        let player = &mut self.table.players[usize::from(seat)];
        let Some(index) = player.active() else { return };
        let active = &mut player.hands[index];
        let hand = index as u8;
        match mv {
            Move::Hit => self.give(seat, index, out),
            Move::Double => {
                player.stack -= active.bet;
                active.bet *= 2;
                active.doubled = true;
                active.done = true;
                out.emit(|| Event::Doubled { seat, hand });
                self.give(seat, index, out);
            }
            Move::Split => {
                player.stack -= active.bet;
                let cards = active.cards.pop().into_iter().collect();
                let second = Hand { cards, bet: active.bet, ..Hand::default() };
                player.hands.insert(index + 1, second);
                out.emit(|| Event::Split { seat, hand });
            }
            Move::Surrender => {
                active.fate = Some(Fate::Surrendered);
                active.done = true;
                out.emit(|| Event::Surrendered { seat });
            }
            _ => {
                active.done = true;
                out.emit(|| Event::Stood { seat, hand });
            }
        }
    }

    /// Finds the next hand with a decision, giving a split hand its second card on the way.
    fn pass_turn(&mut self, out: &mut Events<Self>) {
        for seat in self.seats() {
            while let Some(index) = self.table.players[usize::from(seat)].active() {
                let hand = &mut self.table.players[usize::from(seat)].hands[index];
                if hand.cards.len() > 1 {
                    self.table.phase = Phase::Playing;
                    self.table.waiting = Seats::only(seat);
                    return;
                }
                // A split ace gets one card and no decision.
                hand.done = hand.total().soft;
                self.give(seat, index, out);
            }
        }
        self.table.phase = Phase::Dealer;
    }

    fn draw_for_dealer(&mut self, out: &mut Events<Self>) {
        if let Some(card) = self.draw() {
            self.table.dealer.push(card);
            out.emit(|| Event::DealerCard { card });
        }
    }

    /// Turns the hole card, or draws one card, or pays.
    pub(super) fn step(&mut self, out: &mut Events<Self>) {
        let table = &mut self.table;
        let to_beat = |player: &Player| {
            !player.has_natural() && player.hands.iter().any(|hand| hand.fate.is_none())
        };
        if let Some(card) = self.hole.take() {
            table.dealer.push(card);
            out.emit(|| Event::HoleShown { card });
        } else if table.rules.dealer_draws(table.dealer_total())
            && table.shoe > 0
            && table.players.iter().any(to_beat)
        {
            self.draw_for_dealer(out);
        } else {
            self.settle();
            out.emit(|| Event::Settled);
        }
    }

    fn settle(&mut self) {
        let dealer = self.table.dealer_total();
        let dealer_natural = self.table.dealer_has_natural();
        let dealer_points = if dealer.is_bust() { 0 } else { dealer.points };
        for seat in self.seats().map(usize::from) {
            let natural = self.table.players[seat].has_natural();
            for hand in &mut self.table.players[seat].hands {
                let fate =
                    match (natural, hand.total().points).cmp(&(dealer_natural, dealer_points)) {
                        Ordering::Greater if natural => Fate::Natural,
                        Ordering::Greater => Fate::Won,
                        Ordering::Equal => Fate::Pushed,
                        Ordering::Less => Fate::Lost,
                    };
                hand.fate.get_or_insert(fate);
                hand.done = true;
            }
            let score = self.score(&self.table.players[seat]);
            let player = &mut self.table.players[seat];
            player.stack = (player.stack + player.staked()).saturating_add_signed(score);
        }
        self.table.phase = Phase::Over;
    }

    fn score(&self, player: &Player) -> i64 {
        self.table.insurance_gain(player) + player.hands.iter().map(Hand::gain).sum::<i64>()
    }

    pub(super) fn scores(&self) -> Option<Vec<i64>> {
        let scores = self.table.players.iter().map(|player| self.score(player));
        (self.table.phase == Phase::Over).then(|| scores.collect())
    }
}
