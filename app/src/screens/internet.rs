//! The host's switch for friends in other homes, and whether they can get in.

use egui::{RichText, Ui};
use paiyou_netcode::InternetReach;

use super::action::{Action, Actions, OwnHostAction};
use super::state::State;
use crate::look::{self, size};
use crate::profile::Change;
use crate::{tr, words};

pub(super) fn show_switch(ui: &mut Ui, state: &State<'_>, actions: &mut Actions) {
    let Some(host) = state.own_host else { return };
    let mut is_on = host.internet.is_some();
    if ui.checkbox(&mut is_on, tr!("internet-allow")).changed() {
        actions.push(switch_to(is_on, state));
    }
    let Some(reach) = &host.internet else { return };
    let colours = look::theme(ui.ctx());
    let colour = match reach {
        InternetReach::Open => colours.accent,
        InternetReach::Failed(_) => colours.danger,
        _ => colours.muted,
    };
    ui.label(RichText::new(words::internet_reach(reach)).size(size::SMALL).color(colour));
}

/// The first time, the player is told what a relay sees before any is contacted.
fn switch_to(is_on: bool, state: &State<'_>) -> Action {
    let switch = Action::OwnHost(OwnHostAction::OpenToInternet(is_on));
    if !is_on || state.settings().knows_of_relays {
        return switch;
    }
    let then = vec![Action::change(Change::KnowsOfRelays), switch];
    Action::confirm(tr!("internet-allow"), tr!("internet-notice"), tr!("internet-go"), then)
}
