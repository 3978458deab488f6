//! Buttons, panels, text and fields in the theme.

use egui::epaint::RectShape;
use egui::{
    Color32, Frame, Painter, Rect, Response, RichText, Role, Sense, Stroke, StrokeKind, Ui, Vec2,
    Widget, WidgetInfo, vec2,
};

use super::art::{self, Art};
use super::phone::{THUMB, is_phone};
use super::pictures::WHOLE;
use super::style::{bold, radius, regular, size, space};
use super::theme::{ON_FELT, theme};

/// What a button or a badge means.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Tone {
    /// Gold: the one thing most likely wanted.
    Primary,
    Secondary,
    Good,
    Danger,
}

impl Tone {
    /// The fill and the text, for the felt.
    pub fn colours(self) -> (Color32, Color32) {
        match self {
            Tone::Primary => (ON_FELT.gold, ON_FELT.ink),
            Tone::Secondary => (ON_FELT.teal, ON_FELT.text),
            Tone::Good => (ON_FELT.green, ON_FELT.text),
            Tone::Danger => (ON_FELT.red, ON_FELT.text),
        }
    }
}

/// The body of a filled button, as `response` finds it.
pub fn paint_button(painter: &Painter, response: &Response, corner: f32, fill: Color32) {
    let pressed = response.is_pointer_button_down_on();
    let fill = match (pressed, response.hovered()) {
        (true, _) => fill.lerp_to_gamma(Color32::BLACK, 0.1),
        (_, true) => fill.lerp_to_gamma(Color32::WHITE, 0.1),
        _ => fill,
    };
    let rect = response.rect;
    if !pressed {
        let shadow = RectShape::filled(
            rect.translate(vec2(0.0, 2.0)),
            corner,
            Color32::from_black_alpha(70),
        );
        painter.add(shadow.with_blur_width(4.0));
    }
    paint_glossy(painter, rect, corner, fill);
}

/// A rounded rectangle that is lit from above.
pub fn paint_glossy(painter: &Painter, rect: Rect, corner: f32, fill: Color32) {
    let sheen = art::texture_in_pixels(painter.ctx(), Art::Sheen, [1, 32]);
    painter.add(RectShape::filled(rect, corner, fill).with_texture(sheen, WHOLE));
    painter.rect_stroke(rect, corner, (1.0, Color32::from_white_alpha(50)), StrokeKind::Inside);
}

/// The ring around whatever has the keyboard's focus.
pub fn paint_focus(painter: &Painter, rect: Rect, corner: f32, colour: Color32) {
    painter.rect_stroke(rect.expand(2.0), corner + 2.0, (2.0, colour), StrokeKind::Outside);
}

/// `ui.add(Button::new(Tone::Primary, text).large())`; `ui.add_enabled` greys it out.
#[must_use]
pub struct Button {
    tone: Tone,
    text: String,
    type_size: f32,
    min_size: Vec2,
}

impl Button {
    pub fn new(tone: Tone, text: impl Into<String>) -> Button {
        Button { tone, text: text.into(), type_size: size::BODY, min_size: vec2(80.0, 34.0) }
    }

    pub fn large(self) -> Button {
        Button { type_size: size::LARGE, min_size: vec2(140.0, 46.0), ..self }
    }

    pub fn small(self) -> Button {
        Button { type_size: size::SMALL, min_size: vec2(44.0, 26.0), ..self }
    }

    pub fn min_width(self, width: f32) -> Button {
        Button { min_size: vec2(width, self.min_size.y), ..self }
    }
}

impl Widget for Button {
    fn ui(mut self, ui: &mut Ui) -> Response {
        let mut padding = self.type_size * 2.0;
        if is_phone(ui.ctx()) {
            padding = space::XL;
            self.type_size = self.type_size.max(size::PHONE);
            self.min_size = self.min_size.max(Vec2::splat(THUMB));
        }
        let colours = theme(ui.ctx());
        let quiet = self.tone == Tone::Secondary;
        let (fill, ink) = if quiet { (colours.raised, colours.text) } else { self.tone.colours() };
        let font = if quiet { regular(self.type_size) } else { bold(self.type_size) };
        let text = ui.painter().layout_no_wrap(self.text.clone(), font, ink);
        let wanted = self.min_size.max(text.size() + vec2(padding, 0.0));
        let (rect, response) = ui.allocate_at_least(wanted, Sense::click());
        response.widget_info(|| WidgetInfo::labeled(Role::Button, ui.is_enabled(), &self.text));
        let corner = f32::from(radius::CONTROL);
        if quiet {
            let (fill, edge) = if response.hovered() {
                (colours.hovered, colours.accent)
            } else {
                (fill, colours.outline)
            };
            ui.painter().rect(rect, corner, fill, (1.0, edge), StrokeKind::Inside);
        } else {
            paint_button(ui.painter(), &response, corner, fill);
        }
        ui.painter().galley(rect.center() - text.size() / 2.0, text, ink);
        if response.has_focus() {
            paint_focus(ui.painter(), rect, corner, colours.focus);
        }
        response
    }
}

pub fn primary_button(ui: &mut Ui, text: impl Into<String>) -> Response {
    ui.add(Button::new(Tone::Primary, text))
}

pub fn secondary_button(ui: &mut Ui, text: impl Into<String>) -> Response {
    ui.add(Button::new(Tone::Secondary, text))
}

pub fn danger_button(ui: &mut Ui, text: impl Into<String>) -> Response {
    ui.add(Button::new(Tone::Danger, text))
}

/// A row of choices, one of which is lit. Returns whether `value` changed.
pub fn segmented<T: PartialEq>(
    ui: &mut Ui,
    value: &mut T,
    choices: impl IntoIterator<Item = (T, String)>,
) -> bool {
    let mut changed = false;
    ui.horizontal_wrapped(|ui| {
        ui.spacing_mut().item_spacing = Vec2::splat(space::XS);
        for (choice, name) in choices {
            let lit = *value == choice;
            let mut button =
                egui::Button::new(name).selected(lit).wrap_mode(egui::TextWrapMode::Extend);
            if is_phone(ui.ctx()) {
                button = button.min_size(Vec2::splat(THUMB));
            }
            if lit {
                button = button.stroke((2.0, theme(ui.ctx()).accent));
            }
            let response = ui.add(button);
            if response.has_focus() {
                paint_focus(
                    ui.painter(),
                    response.rect,
                    radius::CONTROL.into(),
                    theme(ui.ctx()).focus,
                );
            }
            if response.clicked() && !lit {
                *value = choice;
                changed = true;
            }
        }
    });
    changed
}

/// A panel that stands out from the window: `surface(ui).show(ui, |ui| …)`.
pub fn surface(ui: &Ui) -> Frame {
    let colours = theme(ui.ctx());
    Frame::new()
        .fill(colours.surface)
        .stroke(Stroke::new(1.0, colours.line))
        .corner_radius(radius::PANEL)
        .inner_margin(space::L)
        .shadow(ui.visuals().popup_shadow)
}

pub fn title(ui: &mut Ui, text: impl Into<String>) -> Response {
    ui.label(RichText::new(text).font(bold(size::TITLE)).color(theme(ui.ctx()).accent))
}

pub fn heading(ui: &mut Ui, text: impl Into<String>) -> Response {
    ui.label(RichText::new(text).font(bold(size::HEADING)))
}

pub fn muted(ui: &mut Ui, text: impl Into<String>) -> Response {
    ui.label(RichText::new(text).color(theme(ui.ctx()).muted))
}

/// A word or a count in a small pill.
pub fn badge(ui: &mut Ui, tone: Tone, text: impl Into<String>) -> Response {
    let text = text.into();
    let (fill, ink) = tone.colours();
    let galley = ui.painter().layout_no_wrap(text.clone(), bold(size::SMALL), ink);
    let (rect, response) =
        ui.allocate_exact_size(vec2(galley.size().x + space::L, 20.0), Sense::hover());
    response.widget_info(|| WidgetInfo::labeled(Role::Label, true, &text));
    ui.painter().rect_filled(rect, rect.height() / 2.0, fill);
    ui.painter().galley(rect.center() - galley.size() / 2.0, galley, ink);
    response
}
