//! Small parts that several pages share.

use egui::{
    Align, Align2, Context, Event, Id, ImeEvent, Key, Layout, Painter, Rect, Response, RichText,
    Role, ScrollArea, Sense, Shape, StrokeKind, TextureHandle, Ui, UiBuilder, Vec2, WidgetInfo,
    pos2, vec2,
};
use paiyou_netcode::protocol::Skill;

use crate::look::{self, ON_FELT, bold, radius, size, space};
use crate::profile::Shield;
use crate::{i18n, tr, words};

/// Whose Enter and Esc are in this frame.
#[derive(Clone, Copy, Default)]
struct Keyboard {
    /// The field in which an input method is composing text.
    composing_in: Option<Id>,
    input_method_owns_enter: bool,
    popup_owns_escape: bool,
}

fn keyboard(ctx: &Context) -> Keyboard {
    ctx.data(|data| data.get_temp(Id::NULL)).unwrap_or_default()
}

/// Call it before anything is drawn.
pub(super) fn watch_keyboard(ctx: &Context) {
    let focused = ctx.memory(|memory| memory.focused());
    // A composition that is interrupted may end without an event of its own.
    let mut composing_in = keyboard(ctx).composing_in.filter(|field| Some(*field) == focused);
    // The Enter that commits an input method's text is not the player's. Some commit with no preedit.
    let mut input_method_owns_enter = composing_in.is_some();
    for event in ctx.input(|input| input.events.clone()) {
        match event {
            Event::Ime(ImeEvent::Preedit { text, .. }) => {
                composing_in = focused.filter(|_| !text.is_empty());
            }
            Event::Ime(ImeEvent::Commit(text)) => {
                composing_in = None;
                input_method_owns_enter |= !text.is_empty();
            }
            Event::PointerButton { pressed: true, .. } | Event::WindowFocused(false) => {
                composing_in = None;
            }
            _ => {}
        }
    }
    let popup_owns_escape = egui::Popup::is_any_open(ctx);
    let state = Keyboard { composing_in, input_method_owns_enter, popup_owns_escape };
    ctx.data_mut(|data| data.insert_temp(Id::NULL, state));
}

/// Whether Enter was pressed for the form as a whole. Call it after the form's fields.
pub(super) fn entered(ui: &Ui) -> bool {
    let is_free = !keyboard(ui.ctx()).input_method_owns_enter
        && ui.memory(|memory| memory.focused()).is_none();
    is_free && ui.input_mut(|input| input.consume_key(egui::Modifiers::NONE, Key::Enter))
}

/// Whether Esc was pressed, other than to close a menu.
pub(super) fn escaped(ui: &Ui) -> bool {
    !keyboard(ui.ctx()).popup_owns_escape
        && ui.input_mut(|input| input.consume_key(egui::Modifiers::NONE, Key::Escape))
}

/// Gives a field the keyboard the first time that it shows.
pub(super) fn focus_once(field: &Response, done: &mut bool) {
    if field.enabled() && !std::mem::replace(done, true) {
        field.request_focus();
    }
}

/// A column in the middle of the felt, which scrolls where the window is too low for it.
pub(super) fn on_felt(ui: &mut Ui, width: f32, contents: impl FnOnce(&mut Ui)) {
    let (whole, id) = (ui.max_rect(), ui.scope_id().with(("height", width as u32)));
    look::paint_felt(ui.painter(), whole, look::appearance(ui.ctx()).felt);
    let known_height: f32 = ui.data(|data| data.get_temp(id)).unwrap_or(0.0);
    ScrollArea::vertical().auto_shrink(false).show(ui, |ui| {
        let width = width.min(whole.width() - 2.0 * space::L);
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
        look::surface(ui).inner_margin(space::XL).show(ui, |ui| {
            ui.set_width(ui.available_width());
            contents(ui);
        });
    });
}

/// Returns whether the player gave up waiting.
pub(super) fn waiting(ui: &mut Ui, text: String, can_cancel: bool) -> bool {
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

/// A name on the left, and its control beside it.
pub(super) fn row<T>(ui: &mut Ui, name: String, control: impl FnOnce(&mut Ui) -> T) -> T {
    let row = ui.horizontal_top(|ui| {
        ui.allocate_ui_with_layout(vec2(120.0, 28.0), Layout::left_to_right(Align::Center), |ui| {
            ui.set_min_width(120.0);
            look::muted(ui, name);
        });
        control(ui)
    });
    row.inner
}

pub(super) fn at_right<T>(ui: &mut Ui, contents: impl FnOnce(&mut Ui) -> T) -> T {
    let room = vec2(ui.available_width(), 34.0);
    ui.allocate_ui_with_layout(room, Layout::right_to_left(Align::Center), contents).inner
}

/// Something painted that is pressed like a button.
pub(super) fn pressable(ui: &mut Ui, size: Vec2, name: &str, corner: f32) -> Response {
    let (rect, response) = ui.allocate_exact_size(size, Sense::click());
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
    let (rect, painter, is_large) = (response.rect, ui.painter(), size.y > 220.0);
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
    (job.halign, job.wrap.max_rows) = (Align::Center, 3);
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

pub(super) fn face_picker(ui: &mut Ui, side: f32, chosen: &mut u8) -> bool {
    let before = *chosen;
    ui.horizontal_wrapped(|ui| {
        for face in 0..look::FACES {
            let response = pressable(ui, Vec2::splat(side), &look::face_name(face), side / 2.0);
            look::paint_face(ui.painter(), response.rect.shrink(3.0), face, None);
            if face == *chosen % look::FACES {
                ui.painter().circle_stroke(
                    response.rect.center(),
                    side / 2.0,
                    (3.0, look::theme(ui.ctx()).accent),
                );
            }
            if response.on_hover_text(look::face_name(face)).clicked() {
                *chosen = face;
            }
        }
    });
    before != *chosen
}

pub(super) fn skill_picker(ui: &mut Ui, skill: &mut Skill) {
    look::segmented(
        ui,
        skill,
        [Skill::Easy, Skill::Normal, Skill::Expert].map(|it| (it, words::skill(it))),
    );
}

pub(super) fn language_picker(ui: &mut Ui) -> Option<i18n::Language> {
    let mut language = i18n::language();
    look::segmented(ui, &mut language, i18n::Language::ALL.map(|it| (it, it.own_name().to_owned())))
        .then_some(language)
}

pub(super) fn shield_name(shield: Shield) -> String {
    match shield {
        Shield::Sealed => tr!("shield-sealed"),
        Shield::Proved => tr!("shield-proved"),
        Shield::Unproved => tr!("shield-unproved"),
        Shield::Failed => tr!("shield-failed"),
    }
}

/// Each verdict has its own sign as well as its own colour.
pub(super) fn paint_shield(painter: &Painter, rect: Rect, shield: Shield) {
    let at = |(x, y): (f32, f32)| rect.lerp_inside(vec2(x, y));
    let (fill, ink) = match shield {
        Shield::Sealed => (ON_FELT.teal, ON_FELT.text),
        Shield::Proved => (ON_FELT.green, ON_FELT.text),
        Shield::Unproved => (ON_FELT.gold, ON_FELT.ink),
        Shield::Failed => (ON_FELT.red, ON_FELT.text),
    };
    let outline = [
        (0.5, 0.02),
        (0.92, 0.16),
        (0.9, 0.55),
        (0.76, 0.8),
        (0.5, 0.98),
        (0.24, 0.8),
        (0.1, 0.55),
        (0.08, 0.16),
    ];
    painter.add(Shape::convex_polygon(outline.map(at).to_vec(), fill, (1.5, ON_FELT.text)));
    let stroke = (rect.width() * 0.09, ink);
    let line = |points: &[(f32, f32)]| {
        _ = painter.add(Shape::line(points.iter().copied().map(at).collect(), stroke))
    };
    match shield {
        Shield::Proved => line(&[(0.3, 0.48), (0.45, 0.63), (0.72, 0.33)]),
        Shield::Failed => [[(0.34, 0.3), (0.66, 0.64)], [(0.66, 0.3), (0.34, 0.64)]]
            .iter()
            .for_each(|it| line(it)),
        Shield::Unproved => {
            _ = painter.text(
                at((0.5, 0.47)),
                Align2::CENTER_CENTER,
                "?",
                bold(rect.height() * 0.62),
                ink,
            )
        }
        Shield::Sealed => {
            painter.circle_stroke(at((0.5, 0.4)), rect.width() * 0.1, (stroke.0 * 0.7, ink));
            painter.rect_filled(Rect::from_min_max(at((0.32, 0.42)), at((0.68, 0.68))), 1.0, ink);
        }
    }
}
