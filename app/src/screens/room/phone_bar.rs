//! A phone's few buttons at a table: a bar above it when upright, and its corners on its side.

use egui::{Align, Frame, Layout, Panel, Rect, Response, Ui, UiBuilder, Vec2, vec2};
use paiyou_netcode::protocol::{TableView, ToHost};

use super::sheets::{self, Sheet};
use super::{bar, tools};
use crate::conventions::Conventions;
use crate::look::{self, Button, ON_FELT, THUMB, Tone, bold, size, space};
use crate::screens::action::{Action, Actions, DialogKind, VisitAction};
use crate::screens::menu::Item;
use crate::screens::state::State;
use crate::screens::widgets;
use crate::visit::Visit;
use crate::{games, tr};

/// Returns the sheet that was asked for.
pub(super) fn show_above(ui: &mut Ui, visit: &Visit, actions: &mut Actions) -> Option<Sheet> {
    let frame = Frame::new().fill(ON_FELT.room);
    let panel = Panel::top("phone bar").exact_size(THUMB).frame(frame).show_separator_line(false);
    let shown = panel.show(ui, |ui| {
        let whole = ui.max_rect();
        let middle = UiBuilder::new().max_rect(whole.shrink2(vec2(THUMB, 0.0)));
        let ui = &mut ui.new_child(middle.layout(Layout::right_to_left(Align::Center)));
        ui.spacing_mut().item_spacing.x = 0.0;
        if let Some(hand) = &visit.model.hand {
            tools::show_shield(ui, hand, visit.can_check, actions);
        }
        show_progress(ui, whole, visit, actions);
        show_in_corners(ui, whole, visit)
    });
    shown.inner
}

fn show_progress(ui: &mut Ui, bar: Rect, visit: &Visit, actions: &mut Actions) {
    let Some(table) = visit.model.table.as_ref().filter(|_| visit.has_matches) else { return };
    let progress = bar::progress(ui, visit, &Conventions::of(&table.setup));
    let room = bar.shrink2(vec2(2.0 * THUMB, 0.0));
    let ui = &mut ui.new_child(UiBuilder::new().max_rect(room));
    let button = widgets::pressable(ui, room.size(), &tr!("scores"), space::S);
    let lay_out =
        |text| widgets::one_line(ui.painter(), text, bold(size::PHONE), room.width(), ON_FELT.gold);
    let mut text = lay_out(format!("{progress} · {} ›", tr!("scores")));
    if text.elided {
        text = lay_out(format!("{progress} ›"));
    }
    ui.painter().galley(room.center() - text.size() / 2.0, text, ON_FELT.gold);
    if button.clicked() {
        actions.push(Action::open(DialogKind::Scores(None)));
    }
}

/// Returns the sheet that was asked for.
pub(super) fn show_in_corners(ui: &mut Ui, over: Rect, visit: &Visit) -> Option<Sheet> {
    let left = Rect::from_min_size(over.min, Vec2::splat(THUMB));
    let right = left.translate(vec2(over.width() - THUMB, 0.0));
    let menu = round_button(ui, left, &tr!("phone-menu"));
    for down in [-6.0, 0.0, 6.0] {
        let line = Rect::from_center_size(left.center() + vec2(0.0, down), vec2(18.0, 2.0));
        ui.painter().rect_filled(line, 1.0, ON_FELT.text);
    }
    let chat = round_button(ui, right, &tr!("chat"));
    paint_bubble(ui.painter(), right, visit.chat.unread > 0);
    [(menu, Sheet::Menu), (chat, Sheet::Chat)]
        .into_iter()
        .find(|(it, _)| it.clicked())
        .map(|it| it.1)
}

fn round_button(ui: &mut Ui, place: Rect, name: &str) -> Response {
    let ui = &mut ui.new_child(UiBuilder::new().max_rect(place).id_salt(name));
    ui.painter().circle_filled(place.center(), place.width() / 2.0 - 3.0, ON_FELT.sheet);
    widgets::pressable(ui, place.size(), name, place.width() / 2.0)
}

fn paint_bubble(painter: &egui::Painter, place: Rect, has_news: bool) {
    let body = Rect::from_center_size(place.center() - vec2(0.0, 1.5), vec2(22.0, 16.0));
    let tail = [vec2(4.0, -1.0), vec2(11.0, -1.0), vec2(4.0, 5.0)];
    let tail = tail.map(|corner| body.left_bottom() + corner).to_vec();
    painter.rect_filled(body, 5.0, ON_FELT.text);
    painter.add(egui::Shape::convex_polygon(tail, ON_FELT.text, egui::Stroke::NONE));
    for across in [-5.5, 0.0, 5.5] {
        painter.circle_filled(body.center() + vec2(across, 0.0), 1.6, ON_FELT.sheet);
    }
    if has_news {
        painter.circle_filled(body.right_top(), 5.0, ON_FELT.alarm);
    }
}

/// Returns the sheet that is to be up next.
pub(super) fn show_menu(
    ui: &mut Ui,
    state: &State<'_>,
    visit: &Visit,
    table: &TableView,
    actions: &mut Actions,
) -> Option<Sheet> {
    let conventions = Conventions::of(&table.setup);
    let mut next = Some(Sheet::Menu);
    ui.horizontal_wrapped(|ui| {
        if let Some(hand) = &visit.model.hand {
            tools::show_shield(ui, hand, visit.can_check, actions);
        }
        if visit.has_matches {
            look::muted(ui, bar::progress(ui, visit, &conventions));
        }
        if conventions.is_for_chips
            && ui.add(Button::new(Tone::Secondary, tr!("hand-log"))).clicked()
        {
            next = Some(Sheet::Log);
        }
        bar::show_news(ui, visit, table, actions);
    });
    if let Some(house_rules) = games::describe(&table.setup) {
        look::muted(ui, house_rules);
    }
    let is_auto = visit.my_chair().is_some_and(|chair| chair.autoplay);
    let autoplay = if is_auto { tr!("table-autoplay-end") } else { tr!("table-autoplay") };
    let first = vec![
        Item::new(tr!("scores"), Action::open(DialogKind::Scores(None))).when(visit.has_matches),
        Item::new(autoplay, Action::send(ToHost::Autoplay(!is_auto))).when(visit.is_in_hand()),
    ];
    let last = vec![
        Item::new(tr!("settings"), Action::open(DialogKind::Settings)),
        Item::new(tr!("leave"), Action::Visit(VisitAction::AskToLeave)),
    ];
    let menu = [first].into_iter().chain(tools::more_menu(state, visit, table)).chain([last]);
    if sheets::show_menu(ui, menu.collect(), actions) { None } else { next }
}
