//! The names of hands and of what players do.

use paiyou_rules::Game;
use paiyou_rules::holdem::{Act, Best, Deed, Holdem};
use paiyou_rules::holdem2::View;

use crate::games::words::shape_name;
use crate::tr;

pub(super) fn category_name(best: &Best) -> String {
    shape_name(Holdem::ID, best.category)
}

pub(super) fn act_name(view: &View, act: Act) -> String {
    if act.all_in {
        return tr!("holdem-all-in");
    }
    match act.deed {
        Deed::SmallBlind => tr!("holdem-small-blind"),
        Deed::BigBlind if view.posts.straddle == Some(act.seat) => tr!("holdem-straddle"),
        Deed::BigBlind if view.posts.latecomers.contains(act.seat) => tr!("holdem-post"),
        Deed::BigBlind => tr!("holdem-big-blind"),
        Deed::Fold => tr!("holdem-move-fold"),
        Deed::Check => tr!("holdem-move-check"),
        Deed::Call => tr!("holdem-move-call"),
        Deed::Bet => tr!("game-move-bet"),
        Deed::Raise => tr!("holdem-move-raise"),
        Deed::Muck => tr!("holdem-move-muck"),
    }
}
