//! The buttons that every game has, and what Hint and a pending move do to a game's own.

use egui::Key;

use super::actions::{Act, Button};
use super::contract::{Sitter, TableIntent};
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
            (None, None) => scene.advise(tr!("table-watching")),
            (None, Some(_)) => {}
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
    if scene.around.deals_itself && !me.ready {
        scene.offer(Slot::SitOut, Button::asks(tr!("table-play-next"), TableIntent::Ready(true)));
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
    if around.outcome.as_ref().is_some_and(|outcome| outcome.redeal) {
        scene.advise(tr!("table-redeal"));
    } else if me.ready && around.deals_itself {
        scene.offer(Slot::SitOut, Button::asks(tr!("table-sit-out"), TableIntent::Ready(false)));
    } else if me.ready {
        scene.advise(tr!("table-waiting"));
        scene.offer(Slot::SitOut, Button::asks(tr!("table-unready"), TableIntent::Ready(false)));
    } else {
        let label = if around.deals_itself && !around.seat_chairs.is_empty() {
            tr!("table-deal-in")
        } else if around.outcome.is_some() && around.my_seat().is_some() {
            tr!("table-again")
        } else {
            tr!("table-ready")
        };
        // An Enter that was meant for the last play must not skip the result.
        let is_main = !matches!(sheet, Some(SheetState::Due));
        scene.offer(Slot::READY, Button::asks(label, TableIntent::Ready(true)).main_if(is_main));
    }
}
