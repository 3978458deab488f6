//! The buttons that every game has, and what Hint and a pending move do to a game's own.

use egui::Key;

use super::actions::{Act, Button};
use super::company::{Buying, CompanyIntent, Line, Next};
use super::contract::{Sitter, Surroundings, TableIntent};
use super::ending::SheetState;
use super::layout::Slot;
use super::model::Model;
use super::pieces::Prompt;
use super::scene::Scene;
use super::staged::Staged;
use crate::look::Tone;
use crate::tr;

/// Adds all the buttons, and the prompt. `sheet` is `None` until the hand is over.
pub(super) fn offer<G: Staged>(model: &Model<G>, sheet: Option<SheetState>, scene: &mut Scene<'_>) {
    let around = scene.around;
    let me = around.my_chair.and_then(|chair| around.sitter(chair));
    let is_playing = around.outcome.is_none() && around.my_seat().is_some();
    if !around.read_only {
        match (me, &model.view) {
            (Some(me), Some(view)) if is_playing => offer_in_hand(model, view, me, scene),
            (Some(me), _) => offer_between_hands(me, sheet, scene),
            (None, view) => offer_to_spectator(view.is_some(), scene),
        }
        if me.is_some() {
            offer_extras::<G>(model.view.as_ref(), is_playing, scene);
        }
    }
    if let Some(sheet) = sheet {
        let is_open = matches!(sheet, SheetState::Open { .. });
        let label = if is_open { tr!("table-see-table") } else { tr!("table-sheet") };
        scene.offer(Slot::Sheet, Button::new(label, Act::FoldSheet(is_open)).key(Key::V));
    }
}

fn offer_in_hand<G: Staged>(model: &Model<G>, view: &G::View, me: &Sitter, scene: &mut Scene<'_>) {
    if me.autoplay {
        scene.advise(tr!("table-autoplay-on"));
        let end = Button::asks(tr!("table-autoplay-end"), TableIntent::Autoplay(false));
        scene.offer(Slot::END_AUTOPLAY, end.main());
    } else {
        G::offer(view, scene);
        if let Some(mv) = &model.suggested {
            mark_hinted(mv, scene);
        }
        if model.is_thinking() {
            scene.advise(tr!("table-thinking"));
        }
        if let Some(refusal) = model.refusal() {
            scene.prompt = Some(Prompt::Problem(refusal));
        }
        for (slot, button) in &mut scene.buttons {
            if model.pending && !slot.is_small() {
                button.enabled = false;
            }
        }
        let autoplay = Button::asks(tr!("table-autoplay"), TableIntent::Autoplay(true));
        scene.offer(Slot::Autoplay, autoplay.key(Key::T));
    }
    if scene.around.deals_itself {
        let label = if me.ready { tr!("table-sit-out-next") } else { tr!("table-play-next") };
        scene.offer(Slot::SitOut, Button::asks(label, TableIntent::Ready(!me.ready)));
    }
}

fn asks_company(label: String, intent: CompanyIntent) -> Button {
    Button::asks(label, TableIntent::Company(intent))
}

/// More time, showing one's cards, and more chips.
fn offer_extras<G: Staged>(view: Option<&G::View>, is_playing: bool, scene: &mut Scene<'_>) {
    let around = scene.around;
    let company = &around.company;
    let is_on_clock = around.clocks.iter().any(|(seat, _)| Some(*seat) == around.my_seat());
    let may_show = around.my_seat().is_some() && view.is_some_and(G::has_cards_to_show);
    if is_playing && is_on_clock && company.time_banks > 0 {
        let label = tr!("table-more-time", count = company.time_banks);
        scene.offer(Slot::Extra(0), asks_company(label, CompanyIntent::MoreTime));
    } else if let Some(will_show) = company.will_show.filter(|_| may_show) {
        let label = match (will_show, is_playing) {
            (true, _) => tr!("table-will-show"),
            (false, true) => tr!("table-show-after"),
            (false, false) => tr!("table-show-cards"),
        };
        scene.offer(Slot::Extra(0), asks_company(label, CompanyIntent::ShowCards(!will_show)));
    }
    if company.buying == Buying::TopUp {
        scene.offer(Slot::Extra(1), asks_company(tr!("chips-top-up"), CompanyIntent::BuyChips));
    }
}

fn offer_to_spectator(has_hand: bool, scene: &mut Scene<'_>) {
    match scene.around.company.line {
        Line::Waiting(place) => {
            scene.advise(tr!("line-waiting", place = place));
            scene.offer(
                Slot::SitOut,
                asks_company(tr!("line-leave"), CompanyIntent::WaitInLine(false)),
            );
        }
        Line::Open => {
            scene.offer(
                Slot::READY,
                asks_company(tr!("line-join"), CompanyIntent::WaitInLine(true)),
            );
        }
        Line::Closed if has_hand => {}
        Line::Closed => scene.advise(tr!("table-watching")),
    }
}

/// Makes the button for `mv` the main one; but Enter is never given to a move that gives up.
fn mark_hinted(mv: &str, scene: &mut Scene<'_>) {
    let act = Act::Ask(TableIntent::Move(mv.to_owned()));
    let Some(hinted) = scene.buttons.iter().position(|(_, it)| it.enabled && it.act == act) else {
        return;
    };
    for (_, button) in &mut scene.buttons {
        if button.is_main() {
            button.tone = Tone::Secondary;
        }
    }
    let (_, button) = &mut scene.buttons[hinted];
    button.hinted = true;
    if button.tone != Tone::Danger {
        button.tone = Tone::Primary;
    }
    if scene.prompt.is_none() {
        scene.prompt = Some(Prompt::Advice(tr!("table-suggested", what = &button.label)));
    }
}

fn offer_between_hands(me: &Sitter, sheet: Option<SheetState>, scene: &mut Scene<'_>) {
    let around = scene.around;
    let company = &around.company;
    // An Enter that was meant for the last play must not skip the result.
    let is_main = !matches!(sheet, Some(SheetState::Due));
    let mut offer_main = |button: Button| scene.offer(Slot::READY, button.main_if(is_main));
    if around.outcome.as_ref().is_some_and(|outcome| outcome.redeal) {
        scene.advise(tr!("table-redeal"));
    } else if company.next == Next::Standings {
        offer_main(asks_company(tr!("table-standings"), CompanyIntent::Standings));
    } else if company.next == Next::GivingWay {
        scene.advise(tr!("table-giving-way"));
    } else if me.ready && around.deals_itself {
        scene.offer(Slot::SitOut, Button::asks(tr!("table-sit-out"), TableIntent::Ready(false)));
    } else if me.ready {
        scene.advise(tr!("table-waiting"));
        scene.offer(Slot::SitOut, Button::asks(tr!("table-unready"), TableIntent::Ready(false)));
    } else if company.buying == Buying::Rebuy {
        offer_main(asks_company(tr!("chips-rebuy"), CompanyIntent::BuyChips));
        scene.advise(tr!("table-bust"));
    } else {
        offer_main(Button::asks(ready_label(around), TableIntent::Ready(true)));
        if let Some(house_rules) = &around.house_rules {
            scene.advise(house_rules.clone());
        }
    }
}

fn ready_label(around: &Surroundings) -> String {
    let has_played = around.outcome.is_some() && around.my_seat().is_some();
    match around.company.next {
        Next::Match => tr!("match-again"),
        _ if around.deals_itself && !around.seat_chairs.is_empty() => tr!("table-deal-in"),
        Next::HandOfMatch if has_played => tr!("table-next-hand"),
        _ if has_played => tr!("table-again"),
        _ => tr!("table-ready"),
    }
}
