//! Who won what, and with which cards.

use paiyou_rules::holdem::{Best, Player};
use paiyou_rules::holdem2::View;
use paiyou_rules::{Card, CardSet, Chips, Seat};

use super::names::hand_name;
use crate::games::words::winners;
use crate::table::{Sheet, SheetRow, Surroundings};
use crate::tr;

pub(super) fn sheet(view: &View, around: &Surroundings) -> Sheet {
    let row = |(seat, player): (Seat, &Player)| {
        let best = shown_best(view, seat);
        let mut parts = Vec::new();
        if let Some(best) = &best {
            parts.push(hand_name(best));
        } else if player.folded {
            parts.push(tr!("holdem-folded"));
        }
        parts.push(tr!("holdem-put-in", chips = view.put_in(seat)));
        if won(view, seat) > 0 {
            parts.push(tr!("holdem-took", chips = won(view, seat)));
        }
        let detail = parts.join(" · ");
        let chosen = || shown_by_choice(view, seat, around).to_vec();
        SheetRow { detail, cards: best.map_or_else(chosen, |best| best.cards) }
    };
    let pots = view
        .base
        .result
        .iter()
        .flat_map(|result| &result.awards)
        .map(|award| award.chips.to_string());
    Sheet {
        headline: winners(around),
        summary: tr!("holdem-pot", chips = pots.collect::<Vec<_>>().join(" + ")),
        rows: (0..).zip(&view.base.table.players).map(row).collect(),
    }
}

/// The best hand of a seat whose cards lie open.
pub(super) fn shown_best(view: &View, seat: Seat) -> Option<Best> {
    let player = view.base.table.players.get(usize::from(seat))?;
    view.base.best_of(seat).filter(|_| !player.shown.is_empty())
}

pub(super) fn won(view: &View, seat: Seat) -> Chips {
    let shares =
        view.base.result.iter().flat_map(|result| &result.awards).flat_map(|award| &award.shares);
    shares
        .filter(|(winner, _)| *winner == seat)
        .fold(0, |sum, (_, chips)| sum.saturating_add(*chips))
}

/// The best five of each winner of the main pot.
pub(super) fn winning_cards(view: &View) -> Vec<Card> {
    let shares = view
        .base
        .result
        .iter()
        .filter_map(|result| result.awards.first())
        .flat_map(|award| &award.shares);
    shares.filter_map(|(seat, _)| shown_best(view, *seat)).flat_map(|best| best.cards).collect()
}

/// The cards that a seat's player chose to show once the hand was over, if the rules had not.
pub(super) fn shown_by_choice(view: &View, seat: Seat, around: &Surroundings) -> CardSet {
    let player = view.base.table.players.get(usize::from(seat));
    let is_unseen = view.base.result.is_some() && player.is_some_and(|it| it.shown.is_empty());
    let shown = around.shown.iter().filter(|(whose, _)| *whose == seat && is_unseen);
    let cards: Vec<Card> = shown.flat_map(|(_, cards)| cards).copied().take(2).collect();
    CardSet::from(&cards[..])
}
