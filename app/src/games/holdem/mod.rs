//! Hold'em's table, for both of its ids. It is written for the later one, whose view can hold the
//! first release's.

mod buttons;
mod felt;
mod listing;
mod log;
mod names;
mod reactions;
mod result;

use std::borrow::Cow;

use paiyou_bots::Bot;
use paiyou_rules::Chips;
use paiyou_rules::holdem::{Event, Holdem, Move, Phase};
use paiyou_rules::holdem2::{Holdem2, View};

use crate::table::{LogLine, Picks, Plan, Reaction, Scene, Sheet, Staged, Surroundings};

/// An id of Hold'em.
pub(crate) trait Poker: Bot<Move = Move, Event = Event> {
    fn full_view(view: &Self::View) -> Cow<'_, View>;
}

impl Poker for Holdem {
    fn full_view(view: &Self::View) -> Cow<'_, View> {
        Cow::Owned(view.clone().into())
    }
}

impl Poker for Holdem2 {
    fn full_view(view: &View) -> Cow<'_, View> {
        Cow::Borrowed(view)
    }
}

impl<G: Poker> Staged for G {
    const PLAN: Plan = Plan::Ring;
    const CLOCKWISE: bool = true;
    const HAS_LOG: bool = true;

    fn lay_out(view: &G::View, scene: &mut Scene<'_>) {
        felt::lay_out(&G::full_view(view), scene);
    }

    fn offer(view: &G::View, scene: &mut Scene<'_>) {
        buttons::offer(&G::full_view(view), scene);
    }

    fn react(view: &G::View, event: &Event, out: &mut Reaction) {
        reactions::react(&G::full_view(view), event, out);
    }

    fn sheet(view: &G::View, around: &Surroundings) -> Sheet {
        result::sheet(&G::full_view(view), around)
    }

    fn log(view: &G::View, around: &Surroundings) -> Vec<LogLine> {
        log::log(&G::full_view(view), around)
    }

    fn has_cards_to_show(view: &G::View) -> bool {
        let base = &G::full_view(view).base;
        let me = base.seat.and_then(|seat| base.table.players.get(usize::from(seat)));
        me.is_some_and(|me| me.shown.is_empty() && (me.folded || base.result.is_some()))
    }

    fn amount_of(mv: &Move) -> Option<Chips> {
        if let Move::Raise(total) = mv { Some(*total) } else { None }
    }

    fn settle(view: &G::View, picks: &mut Picks) -> Option<Move> {
        let view = G::full_view(view);
        let table = &view.base.table;
        let is_undecided = table.phase == Phase::RunOut && !table.board.is_full();
        picks.chances = if is_undecided { table.chances() } else { Vec::new() };
        buttons::settle(&view, picks)
    }
}
