//! Leaving a table. The dialog follows the hand, so that what it says is true when it is answered.

use egui::Ui;
use paiyou_netcode::limits::FLIGHT_PENALTY;

use super::dialog::{Dialog, Flow, cancel_button, main_button};
use crate::catalog::facts;
use crate::screens::action::{Action, Actions, VisitAction};
use crate::screens::state::State;
use crate::visit::{Leaving, Visit};
use crate::{look, tr};

/// What leaving now would mean.
#[derive(Clone, Copy, PartialEq)]
enum Cost {
    Nothing,
    /// With no fine.
    HandIsFinished,
    /// Alone, at a game in which one hand leads to the next, or in a match with a limit.
    MatchWaits,
    Flight,
}

pub(super) struct LeaveDialog {
    /// `None` once there is no table to leave.
    cost: Option<Cost>,
}

fn cost_of_leaving(state: &State<'_>) -> Option<Cost> {
    let visit = state.visit?;
    let table = visit.model.table.as_ref()?;
    let has_carry = facts(&table.setup.game).is_some_and(|facts| facts.has_carry);
    let has_limit = visit.evening.sheet.current().is_some_and(|it| it.length.is_limited());
    Some(if visit.would_flee {
        Cost::Flight
    } else if state.is_alone() && (has_carry || has_limit) && !visit.is_rehearsing() {
        Cost::MatchWaits
    } else if visit.is_in_hand() {
        Cost::HandIsFinished
    } else {
        Cost::Nothing
    })
}

fn is_for_chips(visit: &Visit) -> bool {
    let facts = visit.model.table.as_ref().and_then(|table| facts(&table.setup.game));
    facts.is_some_and(|facts| facts.is_for_chips)
}

impl LeaveDialog {
    pub(super) fn new(state: &State<'_>) -> LeaveDialog {
        LeaveDialog { cost: cost_of_leaving(state) }
    }
}

impl Dialog for LeaveDialog {
    fn title(&self) -> String {
        tr!("leave-title")
    }

    fn width(&self) -> f32 {
        if self.cost == Some(Cost::Flight) { 580.0 } else { 460.0 }
    }

    fn body(&mut self, ui: &mut Ui, state: &State<'_>, _: &mut Actions) {
        self.cost = cost_of_leaving(state);
        let (Some(cost), Some(visit)) = (self.cost, state.visit) else { return };
        let finishing = if is_for_chips(visit) { tr!("leave-folds") } else { tr!("leave-bots") };
        let sentences = match cost {
            Cost::Nothing => vec![tr!("leave-free")],
            Cost::HandIsFinished => vec![finishing, tr!("leave-no-fine")],
            Cost::MatchWaits if visit.is_in_hand() => vec![finishing, tr!("leave-match-kept")],
            Cost::MatchWaits => vec![tr!("leave-match-kept")],
            Cost::Flight => vec![tr!("leave-flee-text", penalty = FLIGHT_PENALTY), finishing],
        };
        ui.label(sentences.join(&tr!("sentence-gap")));
    }

    fn buttons(&mut self, ui: &mut Ui, _: &State<'_>, actions: &mut Actions) -> Flow {
        let Some(cost) = self.cost else { return Flow::Close };
        let chosen = if cost == Cost::Flight { offer_in_hand(ui) } else { offer_free(ui, cost) };
        let Some(how) = chosen else { return cancel_button(ui) };
        actions.push(Action::Visit(VisitAction::Leave(how)));
        if how == Leaving::AfterHand {
            actions.push(Action::toast(tr!("leave-after-text")));
        }
        Flow::Close
    }
}

fn offer_in_hand(ui: &mut Ui) -> Option<Leaving> {
    if main_button(ui, tr!("leave-after"), true) {
        Some(Leaving::AfterHand)
    } else if look::secondary_button(ui, tr!("leave-ask")).clicked() {
        Some(Leaving::ByVote)
    } else if look::danger_button(ui, tr!("leave-flee", penalty = FLIGHT_PENALTY)).clicked() {
        Some(Leaving::Fleeing)
    } else {
        None
    }
}

fn offer_free(ui: &mut Ui, cost: Cost) -> Option<Leaving> {
    if main_button(ui, tr!("leave-now"), true) {
        Some(Leaving::Freely)
    } else if cost == Cost::MatchWaits && look::danger_button(ui, tr!("leave-give-up")).clicked() {
        Some(Leaving::GivingUp)
    } else {
        None
    }
}
