//! Small parts that several pages share.

use std::ops::RangeInclusive;
use std::sync::Arc;

use egui::emath::Numeric;
use egui::{
    Align, Align2, Color32, DragValue, FontId, Galley, Layout, Painter, Rect, Response, RichText,
    Role, ScrollArea, Sense, StrokeKind, TextureHandle, Ui, UiBuilder, Vec2, WidgetInfo, pos2,
    vec2,
};

use paiyou_netcode::text;

use super::keyboard;
use crate::look::{self, ON_FELT, bold, radius, size, space};
use crate::tr;

/// Returns whether it was pressed, or Esc was.
pub(super) fn back_button(ui: &mut Ui, keys: bool) -> bool {
    look::secondary_button(ui, tr!("go-back")).clicked() || (keys && keyboard::escaped(ui))
}

/// Has a screen reader say the text as it appears.
pub(super) fn announce(text: &Response) {
    text.ctx.accesskit_node_builder(text.id, |node| node.set_live(egui::accesskit::Live::Polite));
}

/// Gives a field the keyboard the first time that it shows.
pub(super) fn focus_once(field: &Response, done: &mut bool) {
    if field.enabled() && !*done {
        *done = true;
        field.request_focus();
    }
}

/// A column in the middle of the felt, which scrolls where the window is too low for it.
pub(super) fn on_felt(ui: &mut Ui, width: f32, contents: impl FnOnce(&mut Ui)) {
    let whole = ui.max_rect();
    let id = ui.scope_id().with(("height", width as u32));
    look::paint_felt(ui.painter(), whole, look::appearance(ui.ctx()).felt);
    let known_height: f32 = ui.data(|data| data.get_temp(id)).unwrap_or(0.0);
    ScrollArea::vertical().auto_shrink(false).show(ui, |ui| {
        let margin = if look::is_phone(ui.ctx()) { space::S } else { space::L };
        let width = width.min(whole.width() - 2.0 * margin);
        let corner = pos2(
            whole.center().x - width / 2.0,
            ui.cursor().top() + ((whole.height() - known_height) / 2.0).max(space::S),
        );
        let column =
            UiBuilder::new().max_rect(Rect::from_min_size(corner, vec2(width, whole.height())));
        let height = ui.scope_builder(column, contents).response.rect.height();
        if (height - known_height).abs() > 1.0 {
            ui.data_mut(|data| data.insert_temp(id, height));
            ui.ctx().request_discard("the column's height has changed");
        }
    });
}

pub(super) fn card_on_felt(ui: &mut Ui, width: f32, contents: impl FnOnce(&mut Ui)) {
    on_felt(ui, width, |ui| {
        let margin = if look::is_phone(ui.ctx()) { space::L } else { space::XL };
        look::surface(ui).inner_margin(margin).show(ui, |ui| {
            ui.set_width(ui.available_width());
            contents(ui);
        });
    });
}

/// Returns whether the player gave up waiting.
pub(crate) fn waiting(ui: &mut Ui, text: String, can_cancel: bool) -> bool {
    let mut cancelled = false;
    card_on_felt(ui, 380.0, |ui| {
        ui.vertical_centered(|ui| {
            ui.add(egui::Spinner::new().size(32.0));
            ui.label(text);
            cancelled = can_cancel && look::secondary_button(ui, tr!("cancel")).clicked();
        });
    });
    cancelled
}

pub(super) fn error(ui: &mut Ui, text: Option<&String>) {
    if let Some(text) = text {
        ui.label(RichText::new(text).color(look::theme(ui.ctx()).danger));
    }
}

pub(super) fn caption(ui: &mut Ui, text: String) -> Response {
    ui.label(RichText::new(text).font(bold(size::BODY)))
}

/// A name on the left, and its control beside it; or, on a narrow screen, under it.
pub(super) fn row<T>(ui: &mut Ui, name: String, control: impl FnOnce(&mut Ui) -> T) -> T {
    if look::is_narrow(ui.ctx()) {
        if !name.is_empty() {
            look::muted(ui, name);
        }
        return ui.horizontal_wrapped(control).inner;
    }
    let height = ui.spacing().interact_size.y;
    let row = ui.horizontal_top(|ui| {
        ui.allocate_ui_with_layout(
            vec2(120.0, height),
            Layout::left_to_right(Align::Center),
            |ui| {
                ui.set_min_width(120.0);
                look::muted(ui, name);
            },
        );
        if look::is_phone(ui.ctx()) {
            return ui.vertical(|ui| ui.horizontal_wrapped(control).inner).inner;
        }
        control(ui)
    });
    row.inner
}

pub(super) fn at_right<T>(ui: &mut Ui, contents: impl FnOnce(&mut Ui) -> T) -> T {
    let room = vec2(ui.available_width(), ui.spacing().interact_size.y.max(34.0));
    ui.allocate_ui_with_layout(room, Layout::right_to_left(Align::Center), contents).inner
}

/// As [`at_right`], for buttons that may need more lines than one on a phone.
pub(super) fn buttons<T>(ui: &mut Ui, contents: impl FnOnce(&mut Ui) -> T) -> T {
    if !look::is_phone(ui.ctx()) {
        return at_right(ui, contents);
    }
    let layout = Layout::right_to_left(Align::Min).with_main_wrap(true);
    ui.allocate_ui_with_layout(vec2(ui.available_width(), look::THUMB), layout, contents).inner
}

/// What an area of that width may take of the screen, inside a margin of its own.
pub(super) fn fitting(ctx: &egui::Context, width: f32, margin: f32) -> f32 {
    width.min(ctx.content_rect().width() - 2.0 * (margin + space::S))
}

/// Something painted that is pressed like a button.
pub(super) fn pressable(ui: &mut Ui, size: Vec2, name: &str, corner: f32) -> Response {
    let (rect, response) = ui.allocate_exact_size(size.max(Vec2::ZERO), Sense::click());
    response.widget_info(|| WidgetInfo::labeled(Role::Button, ui.is_enabled(), name));
    if response.has_focus() {
        look::paint_focus(ui.painter(), rect, corner, ON_FELT.focus);
    }
    response.on_hover_cursor(egui::CursorIcon::PointingHand)
}

/// A large choice on the felt: a picture, a name and a line about it.
pub(super) fn tile(
    ui: &mut Ui,
    size: Vec2,
    name: &str,
    about: String,
    picture: impl FnOnce(&Painter, Rect),
) -> Response {
    let response = pressable(ui, size, name, radius::PANEL.into());
    let rect = response.rect;
    let painter = ui.painter();
    let is_large = size.y > 220.0;
    let edge = if response.hovered() {
        (2.0, ON_FELT.gold)
    } else {
        (1.0, ON_FELT.gold.gamma_multiply(0.35))
    };
    painter.rect(rect, radius::PANEL, ON_FELT.plate, edge, StrokeKind::Inside);
    let (top, bottom) =
        rect.shrink(space::M).split_top_bottom_at_fraction(if is_large { 0.56 } else { 0.48 });
    picture(painter, top.translate(vec2(0.0, if response.hovered() { -3.0 } else { 0.0 })));
    let (large, small) =
        if is_large { (size::TITLE, size::BODY) } else { (size::LARGE, size::SMALL) };
    let title = painter.text(
        bottom.center_top() + vec2(0.0, space::XS),
        Align2::CENTER_TOP,
        name,
        bold(large),
        ON_FELT.gold,
    );
    let mut job =
        egui::text::LayoutJob::simple(about, look::regular(small), ON_FELT.muted, bottom.width());
    job.halign = Align::Center;
    job.wrap.max_rows = 3;
    painter.galley(title.center_bottom() + vec2(0.0, 2.0), painter.layout_job(job), ON_FELT.muted);
    response
}

/// Overlapping cards, as large as fit.
pub(super) fn paint_cards(painter: &Painter, within: Rect, cards: &[paiyou_rules::Card]) {
    let card = vec2(1.0 / look::CARD_ASPECT, 1.0) * within.height();
    let gaps = cards.len().saturating_sub(1) as f32;
    let step = (card.x * 0.42).min((within.width() - card.x) / gaps.max(1.0));
    for (at, &face) in cards.iter().enumerate() {
        let centre = within.center() + vec2(step * (at as f32 - gaps / 2.0), 0.0);
        look::paint_card(painter, Rect::from_center_size(centre, card), face);
    }
}

pub(super) fn face(ui: &mut Ui, side: f32, face: u8, photo: Option<&TextureHandle>) {
    let (rect, _) = ui.allocate_exact_size(Vec2::splat(side), Sense::hover());
    look::paint_face(ui.painter(), rect, face, photo);
}

/// Text that ends in an ellipsis where it is wider than `room`.
pub(super) fn one_line(
    painter: &Painter,
    text: String,
    font: FontId,
    room: f32,
    colour: Color32,
) -> Arc<Galley> {
    let mut job = egui::text::LayoutJob::simple(text, font, colour, room);
    job.wrap.max_rows = 1;
    job.wrap.break_anywhere = true;
    painter.layout_job(job)
}

/// A name across the foot of a face.
pub(super) fn paint_name_tag(painter: &Painter, face: Rect, name: String) {
    let font = look::regular((face.height() * 0.27).clamp(11.0, size::BODY));
    let name = one_line(painter, name, font, face.width() * 1.8, ON_FELT.text);
    let tag = Rect::from_center_size(face.center_bottom() + vec2(0.0, 4.0), name.size());
    painter.rect_filled(tag.expand2(vec2(5.0, 0.0)), 6.0, ON_FELT.sheet);
    painter.galley(tag.min, name, ON_FELT.text);
}

/// A whole number that can be typed, in an input method's wide digits too. Its tip gives its bounds.
pub(super) fn number<T: Numeric + ToString>(
    ui: &mut Ui,
    value: &mut T,
    allowed: RangeInclusive<T>,
    name: &str,
) {
    let bounds =
        tr!("number-bounds", least = allowed.start().to_string(), most = allowed.end().to_string());
    let field = DragValue::new(value)
        .range(allowed)
        .custom_parser(|typed| text::folded(typed).parse().ok());
    let field = ui.add(field).on_hover_text(bounds);
    ui.ctx().accesskit_node_builder(field.id, |node| node.set_label(name));
}
