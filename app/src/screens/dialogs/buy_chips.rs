//! Buying in again after running out, and topping up.

use std::ops::RangeInclusive;

use egui::{Slider, Ui};
use paiyou_netcode::protocol::{ToHost, ToHostExt};
use paiyou_rules::Chips;

use super::dialog::{Dialog, Flow, cancel_button, main_button};
use crate::conventions::Conventions;
use crate::screens::action::{Action, Actions};
use crate::screens::state::State;
use crate::screens::widgets;
use crate::{look, tr};

/// What the player may buy now.
struct Terms {
    stack: Chips,
    is_bust: bool,
    /// Empty where the stack is as large as the table allows.
    chips: RangeInclusive<Chips>,
    usual: Chips,
    most: Chips,
    /// Asked for during this hand.
    waiting: Chips,
}

fn terms(state: &State<'_>) -> Option<Terms> {
    let visit = state.visit?;
    let buy_in = Conventions::of(&visit.model.table.as_ref()?.setup).buy_in?;
    let stack = visit.my_stack().unwrap_or(0);
    let (least, most) = buy_in.range.into_inner();
    Some(Terms {
        stack,
        is_bust: stack < buy_in.least_to_play,
        chips: least.saturating_sub(stack).max(1)..=most.saturating_sub(stack),
        usual: if stack < buy_in.usual { buy_in.usual - stack } else { most.saturating_sub(stack) },
        most,
        waiting: visit.sitting(visit.model.my_chair()?)?.top_up,
    })
}

pub(super) struct BuyChips {
    is_rebuy: bool,
    chips: Chips,
}

impl BuyChips {
    pub(super) fn new(state: &State<'_>) -> BuyChips {
        let terms = terms(state);
        BuyChips {
            is_rebuy: terms.as_ref().is_some_and(|terms| terms.is_bust),
            chips: terms
                .map_or(0, |terms| if terms.waiting > 0 { terms.waiting } else { terms.usual }),
        }
    }
}

impl Dialog for BuyChips {
    fn title(&self) -> String {
        if self.is_rebuy { tr!("chips-rebuy") } else { tr!("chips-top-up") }
    }

    fn body(&mut self, ui: &mut Ui, state: &State<'_>, _: &mut Actions) {
        let Some(terms) = terms(state) else { return };
        ui.label(tr!(
            "chips-bounds",
            stack = terms.stack.to_string(),
            most = terms.most.to_string()
        ));
        if terms.chips.is_empty() {
            return;
        }
        ui.horizontal(|ui| {
            let width = (ui.available_width() - 100.0).min(300.0);
            ui.spacing_mut().slider_width = width;
            ui.add(Slider::new(&mut self.chips, terms.chips.clone()).show_value(false));
            widgets::number(ui, &mut self.chips, terms.chips, &tr!("chips-amount"));
        });
        look::muted(ui, tr!("chips-on-ledger"));
        if state.visit.is_some_and(|visit| visit.is_in_hand()) {
            look::muted(ui, tr!("chips-after-hand"));
        }
    }

    fn buttons(&mut self, ui: &mut Ui, state: &State<'_>, actions: &mut Actions) -> Flow {
        let Some(terms) = terms(state) else { return Flow::Close };
        if terms.chips.is_empty() && terms.waiting == 0 {
            return if main_button(ui, tr!("close"), true) { Flow::Close } else { Flow::Stay };
        }
        let name = tr!("chips-buy", chips = self.chips.to_string());
        if main_button(ui, name, terms.chips.contains(&self.chips)) {
            actions.push(Action::send_ext(ToHostExt::TopUp(self.chips)));
            if terms.is_bust {
                actions.push(Action::send(ToHost::Ready(true)));
            } else if state.visit.is_some_and(|visit| visit.is_in_hand()) {
                actions.push(Action::toast(tr!("chips-after-hand")));
            }
            return Flow::Close;
        }
        if terms.waiting > 0 && look::secondary_button(ui, tr!("chips-withdraw")).clicked() {
            actions.push(Action::send_ext(ToHostExt::TopUp(0)));
            return Flow::Close;
        }
        cancel_button(ui)
    }
}
