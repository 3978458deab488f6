//! 进贡 and 还贡: the cards that change hands before the first lead.

use serde::{Deserialize, Serialize};

use super::state::partner;
use super::{Exchange, Gift, State, View};
use crate::climbing::{Dealt, Move, Shapes, Variant};
use crate::{Card, CardSet, Pile, Rank, Seat, Seats};

/// What everyone sees happen before the first lead.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
#[non_exhaustive]
pub enum Event {
    /// 抗贡: the payers hold both big jokers.
    Resisted,
    /// 进贡.
    Paid(Gift),
    /// 还贡.
    Returned(Gift),
}

impl Exchange {
    pub(super) fn begin(last: [Seat; 4], hands: &[Pile], events: &mut Vec<Event>) -> Exchange {
        let both_lost = partner(last[0]) == last[1];
        let payers: Seats = last[if both_lost { 2 } else { 3 }..].iter().copied().collect();
        let held = payers.iter().fold(Pile::EMPTY, |all, seat| all + hands[usize::from(seat)]);
        if held.paired().contains(Card::BIG_JOKER) {
            events.push(Event::Resisted);
            return Exchange { resisters: payers, ..Exchange::default() };
        }
        Exchange { waiting: payers, ..Exchange::default() }
    }

    /// Whether the tributes have been paid, so that those who are waited for return a card.
    pub(super) fn is_returning(&self) -> bool {
        !self.tributes.is_empty()
    }

    pub(super) fn is_sound(&self) -> bool {
        let fits =
            |gifts: &[Gift]| gifts.len() <= 2 && gifts.iter().all(|it| it.from.max(it.to) < 4);
        fits(&self.tributes) && fits(&self.returns) && self.resisters.iter().all(|seat| seat < 4)
    }
}

/// The cards that the view's seat may give, the lowest first.
pub(super) fn answers(view: &View) -> Vec<Move> {
    let shapes = view.state.shapes();
    let of_height = |cards: CardSet, height: Option<u8>| {
        cards.iter().filter(move |&card| Some(shapes.height(card)) == height)
    };
    let heights = |cards: CardSet| cards.iter().map(|card| shapes.height(card));
    let held = view.hand.faces();
    if !view.state.exchange.is_returning() {
        let naturals = held - shapes.wilds;
        return of_height(naturals, heights(naturals).max()).map(Move::Tribute).collect();
    }
    let is_low = |rank: Rank| rank <= Rank::Ten && rank != view.state.level.0;
    let mut low: Vec<Card> = held.iter().filter(|card| card.rank().is_some_and(is_low)).collect();
    if low.is_empty() {
        low.extend(of_height(held, heights(held).min()));
    }
    low.into_iter().map(Move::Return).collect()
}

impl State {
    /// Moves the cards that have been chosen, now that all have been.
    pub(super) fn hand_over(
        &mut self,
        dealt: &mut Dealt<[Option<Card>; 4]>,
        events: &mut Vec<Event>,
    ) {
        let chosen = std::mem::take(&mut dealt.hidden);
        let gifts = if self.exchange.is_returning() {
            let back = |paid: &Gift| {
                Some(Gift { from: paid.to, to: paid.from, card: chosen[usize::from(paid.to)]? })
            };
            self.exchange.returns = self.exchange.tributes.iter().filter_map(back).collect();
            dealt.table.turn = self.exchange.tributes.first().map(|gift| gift.from);
            events.extend(self.exchange.returns.iter().copied().map(Event::Returned));
            &self.exchange.returns
        } else {
            self.exchange.tributes = self.share_out(chosen);
            self.exchange.waiting = self.exchange.tributes.iter().map(|gift| gift.to).collect();
            events.extend(self.exchange.tributes.iter().copied().map(Event::Paid));
            &self.exchange.tributes
        };
        for gift in gifts {
            dealt.change_hand(gift.from, |hand| hand - Pile::only(gift.card));
            dealt.change_hand(gift.to, |hand| hand + Pile::only(gift.card));
        }
    }

    /// The higher tribute goes to the first seat; of equal ones, that of the seat after it.
    fn share_out(&self, chosen: [Option<Card>; 4]) -> Vec<Gift> {
        let Some(last) = self.last else { return Vec::new() };
        let shapes = self.shapes();
        let payers = (1..4).map(|step| (last[0] + step) % 4);
        let mut paid: Vec<(Seat, Card)> =
            payers.filter_map(|seat| Some((seat, chosen[usize::from(seat)]?))).collect();
        paid.sort_by_key(|&(_, card)| std::cmp::Reverse(shapes.height(card)));
        paid.into_iter().zip(last).map(|((from, card), to)| Gift { from, to, card }).collect()
    }
}
