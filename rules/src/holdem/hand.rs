//! One hand, with its hidden cards, from the blinds to the last pot.

use arrayvec::ArrayVec;

use super::{
    Act, Award, Blinds, Deed, Event, Move, Phase, Player, Pot, Rules, Settlement, Strength, Table,
};
use crate::{Card, CardSet, Chips, Deal, Events, Game, MAX_SEATS, Mode, Seat, Seats};

/// A game id whose hands are played here.
pub(crate) trait Poker: Game<Move = Move, Event = Event> {
    /// The hand itself.
    fn hand(&self) -> &Holdem;
}

impl Poker for Holdem {
    fn hand(&self) -> &Holdem {
        self
    }
}

/// One hand of Hold'em, with every seat's cards and the whole board.
#[derive(Clone, Debug)]
pub struct Holdem {
    pub(crate) table: Table,
    mode: Mode,
    pub(super) hands: ArrayVec<CardSet, MAX_SEATS>,
    /// All five, dealt or not.
    board: ArrayVec<Card, 5>,
    /// By seat: chips in the main pot that nobody has to match. They are no part of a stake.
    pub(crate) dead: [Chips; MAX_SEATS],
    pub(super) result: Option<Settlement>,
}

impl Holdem {
    /// Takes the antes and deals the cards. The blinds are still to be posted.
    pub(crate) fn before_blinds<G: Poker>(
        deal: &Deal<'_, G>,
        rules: Rules,
        stacks: &[Chips],
        blinds: Blinds,
        out: &mut Events<G>,
    ) -> Holdem {
        let anted = |&stack: &Chips| {
            let staked = stack.min(blinds.ante);
            Player { stack: stack - staked, staked, ..Player::default() }
        };
        let table = Table {
            rules,
            blinds,
            phase: Phase::Betting,
            waiting: Seats::NONE,
            button: deal.first,
            players: stacks.iter().map(anted).collect(),
            rebought: Seats::NONE,
            board: ArrayVec::new(),
            bet: blinds.big,
            full_raise: blinds.big,
            acts: Vec::new(),
        };
        out.emit(|| Event::Dealt);
        Holdem {
            table,
            mode: deal.mode,
            hands: deal.cards.chunks(2).take(stacks.len()).map(CardSet::from).collect(),
            board: deal.cards.iter().copied().skip(2 * stacks.len()).take(5).collect(),
            dead: [0; MAX_SEATS],
            result: None,
        }
    }

    pub(super) fn new(
        deal: &Deal<'_, Holdem>,
        stacks: &[Chips],
        blinds: Blinds,
        out: &mut Events<Self>,
    ) -> Holdem {
        let mut game = Holdem::before_blinds(deal, *deal.rules, stacks, blinds, out);
        game.table.rebought = deal.start.rebought;
        let small = game.table.small_blind_seat();
        let big = game.table.big_blind_seat();
        game.act(small, Deed::SmallBlind, blinds.small, out);
        game.act(big, Deed::BigBlind, blinds.big, out);
        game.pass_turn(big, out);
        game
    }

    pub(super) fn dead_chips(&self) -> Chips {
        self.dead.iter().sum()
    }

    /// Carries out a move that the table has judged legal.
    pub(crate) fn perform(&mut self, seat: Seat, mv: Move, out: &mut Events<impl Poker>) {
        let table = &mut self.table;
        let (deed, to) = match mv {
            Move::Show | Move::Muck => return self.answer_showdown(seat, mv, out),
            Move::Fold => (Deed::Fold, 0),
            Move::Check => (Deed::Check, 0),
            Move::Call => (Deed::Call, table.bet),
            Move::Raise(to) => {
                let deed = if table.bet == 0 { Deed::Bet } else { Deed::Raise };
                table.full_raise = table.full_raise.max(to - table.bet);
                table.bet = to;
                (deed, to)
            }
        };
        table.players[usize::from(seat)].acted_at = Some(table.bet);
        self.act(seat, deed, to, out);
        self.pass_turn(seat, out);
    }

    /// Brings the seat's bet up to `to`, as far as its chips go, and writes the deed down.
    pub(crate) fn act(&mut self, seat: Seat, deed: Deed, to: Chips, out: &mut Events<impl Poker>) {
        let pot = self.table.total_pot() + self.dead_chips();
        let board = self.table.board.len() as u8;
        let player = &mut self.table.players[usize::from(seat)];
        let added = to.saturating_sub(player.bet).min(player.stack);
        player.stack -= added;
        player.bet += added;
        player.staked += added;
        player.folded = matches!(deed, Deed::Fold | Deed::Muck);
        let act = Act { seat, deed, board, to: player.bet, pot, all_in: player.is_all_in() };
        self.table.acts.push(act);
        out.emit(|| Event::Acted(act));
    }

    /// Asks the next seat that has a decision, or ends the street.
    pub(crate) fn pass_turn(&mut self, from: Seat, out: &mut Events<impl Poker>) {
        let table = &mut self.table;
        let alone = table.seats_where(Player::can_bet).len() == 1;
        let live = table.players.iter().filter(|player| !player.folded);
        let highest = live.map(|player| player.bet).max().unwrap_or(0);
        let undecided = table.seats_where(|player| {
            let owes = player.acted_at.is_none() || player.bet < table.bet;
            player.can_bet() && if alone { player.bet < highest } else { owes }
        });
        match table.round_from(from).find(|&seat| undecided.contains(seat)) {
            Some(seat) => {
                table.phase = Phase::Betting;
                table.waiting = Seats::only(seat);
            }
            None => self.end_street(out),
        }
    }

    fn end_street(&mut self, out: &mut Events<impl Poker>) {
        self.return_uncalled(out);
        let table = &mut self.table;
        if table.players.iter().any(|player| player.bet > 0) {
            out.emit(|| Event::Gathered);
        }
        for player in &mut table.players {
            player.bet = 0;
            player.acted_at = None;
        }
        table.bet = 0;
        table.full_raise = table.blinds.big;
        table.waiting = Seats::NONE;
        let all_in = table.players.iter().any(Player::is_all_in);
        let betting_goes_on =
            !table.board.is_full() && table.seats_where(Player::can_bet).len() > 1;
        if table.contenders().len() == 1 {
            self.settle(out);
        } else if betting_goes_on {
            table.phase = Phase::Dealing;
        } else if all_in || self.mode == Mode::Referee {
            table.phase = Phase::RunOut;
            for seat in table.contenders().iter() {
                self.show(seat, out);
            }
        } else {
            self.start_showdown(out);
        }
    }

    fn return_uncalled(&mut self, out: &mut Events<impl Poker>) {
        let players = &mut self.table.players;
        let Some(top) = (0..players.len()).max_by_key(|&seat| players[seat].staked) else { return };
        let others = (0..players.len()).filter(|&seat| seat != top);
        let chips =
            players[top].staked - others.map(|seat| players[seat].staked).max().unwrap_or(0);
        if chips > 0 {
            let player = &mut players[top];
            player.stack += chips;
            player.staked -= chips;
            player.bet = player.bet.saturating_sub(chips);
            out.emit(|| Event::Returned { seat: top as Seat, chips });
        }
    }

    /// Deals the next street, or the next card of a run-out, or pays a finished one.
    pub(crate) fn step(&mut self, out: &mut Events<impl Poker>) {
        let dealt = self.table.board.len();
        let count = match self.table.phase {
            Phase::RunOut if dealt == 5 => return self.settle(out),
            Phase::Dealing if dealt == 0 => 3,
            Phase::Dealing | Phase::RunOut => 1,
            _ => return,
        };
        let cards = &self.board[dealt..dealt + count];
        self.table.board.extend(cards.iter().copied());
        out.emit(|| Event::Board { cards: cards.to_vec() });
        if self.table.phase == Phase::Dealing {
            self.pass_turn(self.table.button, out);
        }
    }

    fn show(&mut self, seat: Seat, out: &mut Events<impl Poker>) {
        let cards = self.hands[usize::from(seat)];
        self.table.players[usize::from(seat)].shown = cards;
        out.emit(|| Event::Shown { seat, cards });
    }

    /// The river's last bettor shows, or else the first seat from the button's left. All the
    /// others are asked, whatever they hold: who is asked must not depend on a hidden card.
    fn start_showdown(&mut self, out: &mut Events<impl Poker>) {
        let table = &mut self.table;
        let bettor = table
            .acts
            .iter()
            .rfind(|act| act.board == 5 && matches!(act.deed, Deed::Bet | Deed::Raise));
        let mut order =
            bettor.map(|act| act.seat).into_iter().chain(table.round_from(table.button));
        let first = order.find(|&seat| table.contenders().contains(seat)).unwrap_or(table.button);
        table.phase = Phase::Showdown;
        table.waiting = table.contenders();
        table.waiting.remove(first);
        self.show(first, out);
    }

    fn answer_showdown(&mut self, seat: Seat, mv: Move, out: &mut Events<impl Poker>) {
        match mv {
            Move::Show => self.show(seat, out),
            _ => self.act(seat, Deed::Muck, 0, out),
        }
        self.table.waiting.remove(seat);
        if self.table.waiting.is_empty() {
            self.settle(out);
        }
    }

    fn settle(&mut self, out: &mut Events<impl Poker>) {
        let pots = self.table.pots_with(self.dead_chips());
        let awards: Vec<Award> = pots.into_iter().map(|pot| self.award(pot)).collect();
        let players = &mut self.table.players;
        let paid = players.iter().zip(self.dead).map(|(player, dead)| player.staked + dead);
        let mut scores: Vec<i64> = paid.map(|chips| -(chips as i64)).collect();
        for (pot, award) in (0..).zip(&awards) {
            for &(seat, chips) in &award.shares {
                players[usize::from(seat)].stack += chips;
                scores[usize::from(seat)] += chips as i64;
                out.emit(|| Event::Won { seat, pot, chips });
            }
        }
        self.table.phase = Phase::Over;
        self.result = Some(Settlement { awards, scores });
    }

    /// Odd chips go one each to the winners from the button's left.
    fn award(&self, pot: Pot) -> Award {
        let table = &self.table;
        let strength =
            |seat: Seat| Strength::of(table.players[usize::from(seat)].shown | table.board_set());
        let best = pot.seats.iter().map(strength).max();
        let winners = table.round_from(table.button);
        let winners =
            winners.filter(|&seat| pot.seats.contains(seat) && Some(strength(seat)) == best);
        let count = winners.clone().count() as Chips;
        let share = |(seat, place)| {
            let odd_chip = if place < pot.chips % count { 1 } else { 0 };
            (seat, pot.chips / count + odd_chip)
        };
        Award { chips: pot.chips, shares: winners.zip(0..).map(share).collect() }
    }
}
