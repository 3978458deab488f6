//! On a table that waits for people: how to invite them, or to start without them.

use egui::{Align2, Area, Id, Label, Order, Rect, RichText, Ui, vec2};
use paiyou_netcode::protocol::{TableView, ToHost};

use crate::look::{self, size, space};
use crate::screens::action::{Action, Actions};
use crate::screens::state::State;
use crate::screens::{internet, invitation};
use crate::tr;
use crate::visit::Visit;

pub(super) fn show(
    ui: &Ui,
    over: Rect,
    state: &State<'_>,
    visit: &Visit,
    table: &TableView,
    actions: &mut Actions,
) {
    let free: Vec<u8> =
        (0..).zip(&table.chairs).filter(|(_, it)| it.is_none()).map(|(at, _)| at).collect();
    let is_waiting = visit.model.hand.is_none() && visit.my_chair().is_some() && !free.is_empty();
    let is_held = table.paused
        || table.resuming
        || table.vote.is_some()
        || visit.evening.seating.poll.is_some();
    if !is_waiting || is_held || state.is_alone() || !state.is_in() {
        return;
    }
    // The host's note is taller, and grows upwards, away from the line in the table's middle.
    let (pivot, drop) = match state.own_host {
        Some(_) => (Align2::CENTER_BOTTOM, 0.045),
        None => (Align2::CENTER_CENTER, -0.085),
    };
    let place = over.center() + vec2(0.0, over.height() * drop);
    let area = Area::new(Id::unique("welcome")).order(Order::Middle).pivot(pivot);
    area.fixed_pos(place).show(ui.ctx(), |ui| {
        look::surface(ui).inner_margin(space::M).show(ui, |ui| {
            ui.set_width(width(ui, over));
            ui.spacing_mut().item_spacing.y = space::XS;
            show_way_here(ui, state);
            internet::show_switch(ui, state, actions);
            ui.horizontal_wrapped(|ui| {
                ui.spacing_mut().item_spacing.x = space::XS;
                invitation::show_ways(ui, state, Some(table.id), actions);
                if look::secondary_button(ui, tr!("welcome-fill")).clicked() {
                    let skill = state.settings().bot_skill;
                    actions.extend(
                        free.iter().map(|&chair| Action::send(ToHost::AddBot { chair, skill })),
                    );
                    actions.push(Action::send(ToHost::Ready(true)));
                }
            });
        });
    });
}

fn width(ui: &Ui, over: Rect) -> f32 {
    /// Upright, the note stands between the chairs at the screen's sides.
    const SIDE_CHAIRS: f32 = 176.0;
    if look::is_narrow(ui.ctx()) {
        (over.width() - SIDE_CHAIRS).max(140.0)
    } else if look::is_phone(ui.ctx()) {
        260.0
    } else {
        320.0
    }
}

fn show_way_here(ui: &mut Ui, state: &State<'_>) {
    let Some(host) = state.own_host else {
        ui.label(tr!("welcome-invite"));
        return;
    };
    let Some(address) = invitation::way_in(&host.invite) else {
        ui.label(RichText::new(tr!("host-no-network")).color(look::theme(ui.ctx()).danger));
        return;
    };
    ui.label(tr!("welcome-nearby"));
    let address =
        RichText::new(address.to_string()).size(size::LARGE).color(look::theme(ui.ctx()).accent);
    ui.add(Label::new(address).selectable(true));
}
