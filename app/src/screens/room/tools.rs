//! The buttons in a table's corner: Leave, More, Undo or Chat, and the shield.

use egui::{Key, Modifiers, Popup, Rect, Ui, Vec2};
use paiyou_netcode::client::{HandModel, Model};
use paiyou_netcode::fair::Verdict;
use paiyou_netcode::protocol::{Motion, Reason, TableView, ToHost, ToHostExt};

use crate::conventions::Conventions;
use crate::look::{self, Button, Tone, space};
use crate::profile::photos::Slot;
use crate::profile::{Change, Shield};
use crate::screens::action::{Action, Actions, DialogKind, VisitAction};
use crate::screens::menu::{self, Item, Menu};
use crate::screens::state::State;
use crate::screens::{dialogs, invitation, keyboard, shield, widgets};
use crate::visit::Visit;
use crate::{tr, words};

pub(super) fn show(
    ui: &mut Ui,
    state: &State<'_>,
    visit: &Visit,
    table: &TableView,
    actions: &mut Actions,
) {
    ui.spacing_mut().item_spacing.x = space::XS;
    let small = |tone, text| Button::new(tone, text).small();
    let leave = ui.add(small(Tone::Secondary, tr!("leave")));
    if leave.clicked() || (state.keys && keyboard::escaped(ui)) {
        actions.push(Action::Visit(VisitAction::AskToLeave));
    }
    let more = ui.add(small(Tone::Secondary, tr!("menu-more")));
    Popup::menu(&more).show(|ui| menu::show(ui, more_menu(state, visit, table), actions));
    if state.keys {
        menu::take_shortcuts(ui, || more_menu(state, visit, table), actions);
    }
    if state.is_alone() {
        let undo = ui.add_enabled(can_undo(&visit.model), small(Tone::Secondary, tr!("undo")));
        if undo.on_hover_text(tr!("undo-about")).clicked() {
            actions.push(Action::send(ToHost::Undo));
        }
    } else {
        let is_open = state.settings().chat_open;
        let chat = match visit.chat.unread {
            unread if unread > 0 && !is_open => {
                small(Tone::Primary, format!("{} {}", tr!("chat"), unread.min(99)))
            }
            _ => small(Tone::Secondary, tr!("chat")),
        };
        if ui.add(chat).clicked() {
            actions.push(Action::change(Change::ChatOpen(!is_open)));
        }
    }
    if let Some(hand) = &visit.model.hand {
        show_shield(ui, hand, visit.can_check, actions);
    }
}

fn can_undo(model: &Model) -> bool {
    model.hand.as_ref().is_some_and(|hand| hand.decision > 0 && hand.outcome.is_none())
}

pub(super) fn more_menu(state: &State<'_>, visit: &Visit, table: &TableView) -> Menu {
    let model = &visit.model;
    let chair = visit.my_chair();
    let sending = |name, message| Item::new(name, Action::send(message));
    let dialog = |name, kind| Item::new(name, Action::open(kind));
    let conventions = Conventions::of(&table.setup);
    let change = DialogKind::ChangeTable(table.setup.clone(), visit.evening.seating.plan);
    let mut items = vec![
        dialog(tr!("setup-change"), change).when(model.account() == Some(table.owner)),
        sending(tr!("vote-ask-pause"), ToHost::Propose(Motion::Pause))
            .when(chair.is_some() && !table.paused && table.vote.is_none()),
    ];
    if conventions.deals_itself
        && let Some(chair) = chair
    {
        let name = if chair.ready { tr!("table-sit-out-next") } else { tr!("table-play-next") };
        items.push(sending(name, ToHost::Ready(!chair.ready)));
    }
    if state.is_alone() {
        let undo = sending(tr!("undo"), ToHost::Undo).key(Modifiers::COMMAND, Key::Z);
        items.push(undo.when(can_undo(model)));
        if conventions.is_for_chips {
            let is_open = state.settings().chat_open;
            let name = if is_open { tr!("hand-log-hide") } else { tr!("hand-log-show") };
            items.push(Item::new(name, Action::change(Change::ChatOpen(!is_open))));
        }
    } else {
        let can_stand = chair.is_some() && !visit.is_in_hand();
        items.push(sending(tr!("stand-up"), ToHost::Stand).when(can_stand));
        let ways = invitation::ways(state, Some(table.id));
        items.extend(ways.into_iter().map(|(name, action)| Item::new(name, action)));
    }
    let help = vec![
        dialog(tr!("photo-backs"), DialogKind::Photo(Slot::Back)),
        dialog(tr!("help-rules"), DialogKind::Rules(table.setup.game.clone())),
    ];
    vec![items, match_items(state, visit, table, &conventions), help]
}

fn match_items(
    state: &State<'_>,
    visit: &Visit,
    table: &TableView,
    conventions: &Conventions,
) -> Vec<Item> {
    if !visit.has_matches || visit.is_rehearsing() {
        return Vec::new();
    }
    let mut items = Vec::new();
    if conventions.buy_in.is_some() {
        items.push(
            Item::new(tr!("chips-top-up"), Action::open(DialogKind::BuyChips))
                .when(visit.my_chair().is_some()),
        );
    }
    if !state.is_alone() {
        let name = if conventions.has_partners { tr!("draw-partners") } else { tr!("draw-seats") };
        let is_owner = visit.model.account() == Some(table.owner);
        items.push(Item::new(name, Action::send_ext(ToHostExt::DrawSeats)).when(is_owner));
    }
    items.push(
        Item::new(tr!("match-end"), dialogs::ask_to_end_match(state)).when(visit.can_end_match()),
    );
    items
}

pub(super) fn show_shield(ui: &mut Ui, hand: &HandModel, can_check: bool, actions: &mut Actions) {
    let sign = if can_check { Shield::from(&hand.verdict) } else { Shield::Unproved };
    let name = shield::name(sign);
    let sentence = match &hand.verdict {
        _ if !can_check => words::reason(Reason::UpdateNeeded),
        Verdict::Sealed => tr!("shield-sealed-text"),
        Verdict::Proved => tr!("shield-proved-text"),
        Verdict::Unproved(doubt) => words::doubt(doubt, &hand.names),
        Verdict::Failed(fault) => tr!("shield-failed-text", fault = words::fault(fault)),
    };
    let side = ui.spacing().interact_size.y.max(30.0);
    let button = widgets::pressable(ui, Vec2::splat(side), &name, 6.0);
    shield::paint(
        ui.painter(),
        Rect::from_center_size(button.rect.center(), Vec2::splat(26.0)),
        sign,
    );
    if hand.practice {
        look::badge(ui, Tone::Secondary, tr!("practice")).on_hover_text(tr!("undo-about"));
    }
    if button.on_hover_text(format!("{name}\n{sentence}")).clicked() {
        let paragraphs = [sentence, tr!("shield-how"), tr!("shield-limits")];
        actions.push(Action::tell(name, paragraphs.join("\n\n")));
    }
}
