//! One hand, with its hidden cards, from the deal to the last trick.

use arrayvec::ArrayVec;

use super::{
    DEALT, Declaration, Event, KITTY, Lead, Level, Move, Phase, Pile, Settlement, Table, Trick,
    Trump, Verdict, View,
};
use crate::{Card, Deal, Events, Mode, Seat, Seats, Viewer};

/// One hand of Tractor, with every seat's cards and the kitty.
#[derive(Clone, Debug)]
pub struct Tractor {
    pub(super) table: Table,
    mode: Mode,
    first: Seat,
    deck: Vec<Card>,
    /// How many cards each seat has been dealt.
    dealt: usize,
    /// Who has passed since the last declaration.
    passed: Seats,
    pub(super) hands: [Pile; 4],
    kitty: Pile,
}

impl Tractor {
    pub(super) fn new(deal: &Deal<'_, Tractor>, out: &mut Events<Self>) -> Tractor {
        let level = deal.start.level.unwrap_or(deal.rules.start_level);
        let table = Table {
            rules: *deal.rules,
            phase: Phase::Dealing,
            waiting: Seats::first(4),
            trump: Trump { level, suit: deal.start.trump.and_then(|strain| strain.0) },
            attackers_level: deal.start.attackers_level.unwrap_or(level),
            dealer: (!deal.start.opening).then_some(deal.first),
            declarations: ArrayVec::new(),
            cards_left: [0; 4],
            tricks: Vec::new(),
            trick: Trick::led_by(deal.first),
            points: 0,
            penalty: 0,
        };
        let mut game = Tractor {
            table,
            mode: deal.mode,
            first: deal.first,
            deck: deal.cards.to_vec(),
            dealt: 0,
            passed: Seats::NONE,
            hands: [Pile::EMPTY; 4],
            kitty: Pile::EMPTY,
        };
        let at_once = deal.mode == Mode::Referee || deal.start.trump.is_some();
        game.deal_rounds(if at_once { DEALT } else { 1 }, out);
        if deal.start.trump.is_some() {
            game.give_kitty(out);
        }
        game
    }

    pub(super) fn deal_rounds(&mut self, rounds: usize, out: &mut Events<Self>) {
        self.dealt += rounds;
        for (hand, packet) in self.hands.iter_mut().zip(self.deck.chunks(DEALT)) {
            *hand = packet.iter().copied().take(self.dealt).collect();
        }
        self.table.cards_left = [self.dealt as u8; 4];
        out.emit(|| Event::Dealt { each: self.dealt as u8 });
        if self.dealt == DEALT {
            self.table.phase = Phase::Declaring;
            self.ask_to_declare(self.first);
        }
    }

    /// A live table asks everyone at once, whatever they hold; the referee asks in turn.
    fn ask_to_declare(&mut self, next: Seat) {
        self.table.waiting = match self.mode {
            Mode::Live => (0..4).filter(|&seat| !self.passed.contains(seat)).collect(),
            Mode::Referee => Seats::only(next),
        };
    }

    /// Carries out a move that the table has judged legal.
    pub(super) fn perform(&mut self, seat: Seat, mv: Move, out: &mut Events<Self>) {
        match mv {
            Move::Declare(cards) => self.declare(seat, cards, out),
            Move::Pass => {
                self.passed.insert(seat);
                out.emit(|| Event::Passed { seat });
                self.ask_to_declare((seat + 1) % 4);
                if self.passed.len() == 4 {
                    self.give_kitty(out);
                }
            }
            Move::Bury(cards) => {
                self.set_hand(seat, self.hands[usize::from(seat)] - cards);
                self.kitty = cards;
                self.table.phase = Phase::Playing;
                out.emit(|| Event::Buried { dealer: seat });
            }
            Move::Play(cards) => self.play(seat, cards, out),
        }
    }

    fn set_hand(&mut self, seat: Seat, hand: Pile) {
        self.hands[usize::from(seat)] = hand;
        self.table.cards_left[usize::from(seat)] = hand.len() as u8;
    }

    fn declare(&mut self, seat: Seat, cards: Pile, out: &mut Events<Self>) {
        self.table.declarations.push(Declaration { seat, cards });
        self.table.trump.suit = cards.iter().next().and_then(Card::suit);
        out.emit(|| Event::Declared { seat, cards });
        if self.table.phase == Phase::Declaring {
            self.passed = if self.mode == Mode::Live { Seats::only(seat) } else { Seats::NONE };
            self.ask_to_declare((seat + 1) % 4);
        }
    }

    fn give_kitty(&mut self, out: &mut Events<Self>) {
        let table = &mut self.table;
        let declarer = table.declarations.last().map(|declaration| declaration.seat);
        let dealer = *table.dealer.get_or_insert(declarer.unwrap_or(self.first));
        table.phase = Phase::Burying;
        table.waiting = Seats::only(dealer);
        table.trick = Trick::led_by(dealer);
        let kitty = self.deck.iter().rev().take(KITTY).copied().collect();
        self.set_hand(dealer, self.hands[usize::from(dealer)] + kitty);
        out.emit(|| Event::KittyTaken { dealer, trump: self.table.trump });
    }

    fn play(&mut self, seat: Seat, offered: Pile, out: &mut Events<Self>) {
        let cards = self.break_throw(seat, offered, out).unwrap_or(offered);
        self.set_hand(seat, self.hands[usize::from(seat)] - cards);
        let table = &mut self.table;
        table.trick.plays.push(cards);
        table.waiting = Seats::only((seat + 1) % 4);
        out.emit(|| Event::Played { seat, cards });
        if table.trick.plays.is_full() {
            self.close_trick(out);
        }
    }

    /// The forced part, if `thrown` is a throw that fails.
    fn break_throw(&mut self, seat: Seat, thrown: Pile, out: &mut Events<Self>) -> Option<Pile> {
        let table = &mut self.table;
        if !table.trick.plays.is_empty() {
            return None;
        }
        let lead = Lead::of(thrown, table.trump)?;
        let others = [1, 2, 3].map(|step| self.hands[usize::from((seat + step) % 4)]);
        let forced = lead.forced_part(thrown, others)?;
        let penalty = i32::from(table.rules.throw_penalty);
        table.penalty += if table.is_attacker(seat) { -penalty } else { penalty };
        table.trick.taken_back = thrown - forced;
        out.emit(|| Event::ThrowFailed { seat, thrown, penalty });
        Some(forced)
    }

    fn close_trick(&mut self, out: &mut Events<Self>) {
        let table = &mut self.table;
        let seat = table.trick.winner(table.trump).unwrap_or(table.trick.leader);
        let points = table.trick.points();
        if table.is_attacker(seat) {
            table.points += points;
        }
        table.tricks.push(std::mem::replace(&mut table.trick, Trick::led_by(seat)));
        table.waiting = Seats::only(seat);
        out.emit(|| Event::TrickWon { seat, points });
        if table.cards_left == [0; 4] {
            table.phase = Phase::Over;
            table.waiting = Seats::NONE;
            out.emit(|| Event::KittyShown {
                kitty: self.kitty,
                multiplier: self.kitty_multiplier(),
            });
        }
    }

    fn kitty_multiplier(&self) -> i32 {
        let table = &self.table;
        // The last trick's winner would lead the next.
        if !table.is_attacker(table.trick.leader) {
            return 0;
        }
        table
            .tricks
            .last()
            .and_then(|trick| trick.lead(table.trump))
            .map_or(0, |lead| 2 * lead.largest_part() as i32)
    }

    pub(super) fn settlement(&self) -> Option<Settlement> {
        let table = &self.table;
        if table.phase != Phase::Over {
            return None;
        }
        let dealer = table.dealer?;
        let kitty_points = self.kitty.points();
        let kitty_multiplier = self.kitty_multiplier();
        let points = table.points + table.penalty + kitty_points * kitty_multiplier;
        let verdict = Verdict::of(points);
        let levels = [0, 1].map(|side| {
            let won = table.is_attacker(side) == verdict.taken;
            table.level_of(side).raised(if won { verdict.steps } else { 0 })
        });
        let for_attackers = match self.mode {
            Mode::Referee => i64::from(points),
            Mode::Live if verdict.taken => 1 + i64::from(verdict.steps),
            Mode::Live => -i64::from(verdict.steps),
        };
        Some(Settlement {
            kitty_points,
            kitty_multiplier,
            points,
            verdict,
            levels,
            next_dealer: (dealer + if verdict.taken { 1 } else { 2 }) % 4,
            match_won: !verdict.taken && table.trump.level == Level::LAST,
            scores: [0, 1, 2, 3]
                .map(|seat| if table.is_attacker(seat) { for_attackers } else { -for_attackers }),
        })
    }

    pub(super) fn seen_by(&self, viewer: Viewer) -> View {
        let seat = viewer.seat().filter(|seat| *seat < 4);
        let sees_kitty =
            self.table.phase == Phase::Over || seat.is_some() && seat == self.table.dealer;
        View {
            seat,
            hand: seat.map_or(Pile::EMPTY, |seat| self.hands[usize::from(seat)]),
            kitty: if sees_kitty { self.kitty } else { Pile::EMPTY },
            table: self.table.clone(),
            result: self.settlement(),
        }
    }

    pub(super) fn has_seen(&self, viewer: Viewer, place: usize) -> bool {
        let owner = match (place / DEALT, self.table.phase) {
            (_, Phase::Over) => return true,
            (4, Phase::Burying | Phase::Playing) => self.table.dealer,
            (packet @ 0..4, _) if place % DEALT < self.dealt => Some(packet as Seat),
            _ => None,
        };
        owner.is_some() && owner == viewer.seat()
    }
}
