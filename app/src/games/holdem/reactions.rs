//! What is heard, and which chips fly, when something happens.

use paiyou_rules::holdem::{Act, Category, Deed, Event};
use paiyou_rules::holdem2::View;

use super::names::{act_name, category_name};
use super::result::shown_best;
use crate::look::Mark;
use crate::sound::Sound;
use crate::table::{Reaction, Spot};

pub(super) fn react(view: &View, event: &Event, out: &mut Reaction) {
    match *event {
        Event::Dealt => {
            out.new_deal();
            out.sound(Sound::Deal);
            for (seat, dead) in (0..view.base.table.seats()).zip(view.posts.dead) {
                if dead > 0 {
                    out.chips(Spot::Seat(seat), Spot::Pot, dead);
                }
            }
        }
        Event::Acted(act) => call_act(view, act, out),
        Event::Returned { seat, chips } => out.chips(Spot::Front(seat), Spot::Seat(seat), chips),
        Event::Gathered => {
            let street = view.base.table.acts.last().map(|act| act.board);
            for seat in 0..view.base.table.seats() {
                let last = view
                    .base
                    .table
                    .acts
                    .iter()
                    .rfind(|act| act.seat == seat && Some(act.board) == street);
                if let Some(act) = last.filter(|act| act.to > 0) {
                    out.chips(Spot::Front(seat), Spot::Pot, act.to);
                }
            }
        }
        Event::Board { .. } | Event::Shown { .. } => out.sound(Sound::Draw),
        Event::Won { seat, pot, chips } => {
            out.chips(Spot::Pot, Spot::Seat(seat), chips);
            if let Some(best) = shown_best(view, seat).filter(|_| pot == 0) {
                out.call(Sound::Collect, category_name(&best));
                if best.category >= Category::FourOfAKind {
                    out.banner(Mark::Crown, category_name(&best));
                }
            }
        }
    }
}

fn call_act(view: &View, act: Act, out: &mut Reaction) {
    match act.deed {
        Deed::Fold | Deed::Muck => return out.call(Sound::Fold, act_name(view, act)),
        Deed::Check => return out.call(Sound::Knock, act_name(view, act)),
        Deed::Call | Deed::Bet | Deed::Raise => out.call(Sound::Chips, act_name(view, act)),
        Deed::SmallBlind | Deed::BigBlind => {}
    }
    out.chips(Spot::Seat(act.seat), Spot::Front(act.seat), act.to);
}
