//! The names of hands and of what players do.

use paiyou_rules::Game;
use paiyou_rules::holdem::{Act, Best, Category, Chance, Deed, Holdem};
use paiyou_rules::holdem2::View;

use crate::games::words::shape_name;
use crate::i18n::rank_name;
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

/// With the ranks that tell it from others of its kind, such as "Two pair, K and 8".
pub(super) fn hand_name(best: &Best) -> String {
    let rank =
        |place: usize| best.cards.get(place).and_then(|card| card.rank()).map_or("", rank_name);
    let name = category_name(best);
    match best.category {
        Category::RoyalFlush => name,
        Category::TwoPair => tr!("holdem-hand-and", name = name, high = rank(0), low = rank(2)),
        Category::FullHouse => tr!("holdem-hand-over", name = name, high = rank(0), low = rank(3)),
        Category::Straight | Category::StraightFlush => {
            tr!("holdem-hand-run", name = name, high = rank(0), low = rank(4))
        }
        Category::Flush => tr!("holdem-hand-high", name = name, high = rank(0)),
        _ => tr!("holdem-hand-of", name = name, high = rank(0)),
    }
}

/// The blinds, and the ante and the straddle where there are any.
pub(super) fn stakes(view: &View) -> String {
    let blinds = view.base.table.blinds;
    let mut text = tr!("holdem-blinds", small = blinds.small, big = blinds.big);
    if view.posts.straddle.is_some() {
        text = format!("{text}/{}", 2 * blinds.big);
    }
    let big_blinds_ante = view.posts.dead.get(usize::from(view.posts.big_blind));
    if blinds.ante > 0 {
        format!("{text} · {}", tr!("holdem-ante", ante = blinds.ante))
    } else if let Some(&ante @ 1..) = big_blinds_ante {
        format!("{text} · {}", tr!("holdem-big-blind-ante", ante = ante))
    } else {
        text
    }
}

/// In whole percent. Only a hand that is sure to win or to lose is shown as such.
pub(super) fn chance_name(chance: Chance) -> String {
    let percent = match (chance.share * 100.0).round() as u8 {
        0 if chance.share > 0.0 || !chance.is_exact => "<1".to_owned(),
        100 if chance.share < 1.0 || !chance.is_exact => ">99".to_owned(),
        percent => percent.to_string(),
    };
    tr!("holdem-chance", percent = percent)
}
