//! What the player can press, in turn and ahead of it.

use egui::Key;
use paiyou_rules::holdem::{Deed, Move, Phase, Player};
use paiyou_rules::holdem2::{Holdem2, View};
use paiyou_rules::{Chips, Game, Seat};

use crate::look::Tone;
use crate::table::{Act, Button, Picks, Scene, Slider, Slot};
use crate::tr;

const FOLD: Slot = Slot::column(0, 5);
const CHECK: Slot = Slot::column(1, 5);
const CALL: Slot = Slot::column(2, 5);
const RAISE: Slot = Slot::column(3, 5);
const HINT: Slot = Slot::column(4, 5);

pub(super) fn offer(view: &View, scene: &mut Scene<'_>) {
    let Some(seat) = view.base.seat else { return };
    let Some(me) = view.base.table.players.get(usize::from(seat)) else { return };
    if !view.base.is_my_turn() {
        if me.can_bet() && matches!(view.base.table.phase, Phase::Betting | Phase::Dealing) {
            // Off to the side, so that a late click cannot land on Call or Raise.
            let check_fold = toggle(tr!("holdem-check-fold"), Act::Switch, scene.picks.switch);
            let call_any = toggle(tr!("holdem-call-any"), Act::CallAny, scene.picks.call_any);
            scene.offer(Slot::Switch, check_fold.key(Key::A));
            scene.offer(Slot::CallAny, call_any);
        }
        return;
    }
    if view.base.table.phase == Phase::Showdown {
        offer_showdown(view, scene);
    } else {
        offer_bets(view, seat, me, scene);
    }
    scene.offer_hint(HINT);
}

fn toggle(label: String, act: Act, is_on: bool) -> Button {
    if is_on {
        Button::new(format!("✓ {label}"), act).tone(Tone::Good)
    } else {
        Button::new(label, act)
    }
}

/// A choice made in advance is for one decision, and lapses with the betting.
pub(super) fn settle(view: &View, picks: &mut Picks) -> Option<Move> {
    let table = &view.base.table;
    picks.amount = None;
    let is_new_deal =
        table.acts.iter().all(|act| matches!(act.deed, Deed::SmallBlind | Deed::BigBlind));
    if is_new_deal || !matches!(table.phase, Phase::Betting | Phase::Dealing) {
        picks.switch = false;
        picks.call_any = false;
    }
    // Nobody means to call any bet on cards that they have not seen.
    picks.call_any &= table.phase != Phase::Dealing;
    let seat = view.base.seat.filter(|_| view.base.is_my_turn())?;
    let calls = std::mem::take(&mut picks.call_any);
    let gives_up = std::mem::take(&mut picks.switch);
    if calls && table.to_call(seat) > 0 {
        Some(Move::Call)
    } else {
        (calls || gives_up).then(|| Holdem2::fallback(view))
    }
}

/// Enter is given only to a move that costs nothing and keeps the hand.
fn offer_bets(view: &View, seat: Seat, me: &Player, scene: &mut Scene<'_>) {
    let to_call = view.base.table.to_call(seat);
    let call = match to_call {
        0 => tr!("holdem-move-call"),
        chips if chips == me.stack => tr!("holdem-all-in-for", chips = chips),
        chips => tr!("holdem-call-for", chips = chips),
    };
    let fold = Button::makes(tr!("holdem-move-fold"), &Move::Fold).tone(Tone::Danger);
    let check = Button::makes(tr!("holdem-move-check"), &Move::Check).main_if(to_call == 0);
    scene.offer(FOLD, fold.key(Key::F).when(to_call > 0));
    scene.offer(CHECK, check.key(Key::C).when(to_call == 0));
    scene.offer(CALL, Button::makes(call, &Move::Call).key(Key::C).when(to_call > 0));
    offer_raise(view, seat, me, scene);
}

fn offer_showdown(view: &View, scene: &mut Scene<'_>) {
    let muck = Button::makes(tr!("holdem-move-muck"), &Move::Muck).key(Key::F);
    let show = Button::makes(tr!("holdem-move-show"), &Move::Show).key(Key::S);
    scene.offer(FOLD, muck.main_if(view.base.is_beaten()));
    scene.offer(CHECK, show.main_if(!view.base.is_beaten()));
}

fn offer_raise(view: &View, seat: Seat, me: &Player, scene: &mut Scene<'_>) {
    let Some(range) = view.base.raises() else {
        let raise = Button::makes(tr!("holdem-move-raise"), &Move::Raise(0));
        return scene.offer(RAISE, raise.when(false));
    };
    let table = &view.base.table;
    let least = *range.start();
    let most = *range.end();
    let total = scene.picks.amount.unwrap_or(least).min(most).max(least);
    let label = if total == me.stack + me.bet {
        tr!("holdem-all-in-for", chips = total)
    } else if table.bet == 0 {
        tr!("holdem-bet-for", chips = total)
    } else {
        tr!("holdem-raise-to", chips = total)
    };
    scene.offer(RAISE, Button::makes(label, &Move::Raise(total)).key(Key::R));
    if least < most {
        let mut stops = stops(view, seat);
        for (_, chips) in &mut stops {
            *chips = (*chips).clamp(least, most);
        }
        stops.push((tr!("holdem-all-in"), most));
        scene.slider = Some(Slider {
            name: tr!("holdem-slider"),
            range,
            step: table.blinds.small.max(1),
            unit: 1,
            move_for: |total| Move::Raise(total).to_string(),
            value: total,
            stops,
        });
    }
}

/// Before the flop a raise is reckoned in multiples of the bet, and after it in parts of the pot.
fn stops(view: &View, seat: Seat) -> Vec<(String, Chips)> {
    let table = &view.base.table;
    let of_pot = |parts, whole| view.pot_raise(seat, parts, whole).unwrap_or(0);
    let pot = (tr!("holdem-whole-pot"), of_pot(1, 1));
    if table.board.is_empty() {
        vec![
            ("2.5×".to_owned(), (5 * table.bet).div_ceil(2)),
            ("3×".to_owned(), 3 * table.bet),
            pot,
        ]
    } else {
        let part = |share| tr!("holdem-part-of-pot", share = share);
        vec![(part("1/2"), of_pot(1, 2)), (part("2/3"), of_pot(2, 3)), pot]
    }
}
