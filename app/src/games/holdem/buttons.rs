//! What the player can press, in turn and ahead of it.

use egui::Key;
use paiyou_rules::holdem::{Move, Phase, Player};
use paiyou_rules::holdem2::{Holdem2, View};
use paiyou_rules::{Game, Seat};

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
            let (tick, tone) =
                if scene.picks.switch { ("✓ ", Tone::Good) } else { ("", Tone::Secondary) };
            // Off to the side, so that a late click cannot land on Call or Raise.
            scene.offer(
                Slot::Switch,
                Button::new(tick.to_owned() + &tr!("holdem-check-fold"), Act::Switch)
                    .tone(tone)
                    .key(Key::A),
            );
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

pub(super) fn settle(view: &View, picks: &mut Picks) -> Option<Move> {
    picks.amount = None;
    picks.switch &= matches!(view.base.table.phase, Phase::Betting | Phase::Dealing);
    if !(view.base.is_my_turn() && picks.switch) {
        return None;
    }
    picks.switch = false;
    Some(Holdem2::fallback(view))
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
        let part = |share| tr!("holdem-part-of-pot", share = share);
        let shares = [(part("1/2"), 1, 2), (part("2/3"), 2, 3), (tr!("holdem-whole-pot"), 1, 1)];
        let stops = shares
            .into_iter()
            .filter_map(|(name, parts, whole)| Some((name, view.pot_raise(seat, parts, whole)?)));
        let stops = stops.chain([(tr!("holdem-all-in"), most)]).collect();
        scene.slider = Some(Slider {
            name: tr!("holdem-slider"),
            range,
            step: table.blinds.small.max(1),
            value: total,
            stops,
        });
    }
}
