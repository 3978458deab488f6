//! Buttons, and the prompt above them.

use egui::{
    Align2, CursorIcon, FontId, Id, Key, Rect, RectAlign, Response, Role, Sense, Tooltip,
    WidgetInfo,
};

use super::actions::{Act, Button};
use super::brush::{Brush, id};
use super::pieces::Prompt;
use super::scene::Scene;
use crate::look::{self, ON_FELT, Tone, bold, regular, size, space};
use crate::tr;

/// The keyboard shortcut that screen readers are told of the main button, whatever its label.
pub const MAIN_SHORTCUT: &str = "Enter";

/// Returns whether it was pressed.
fn show_button(
    brush: &Brush<'_>,
    rect: Rect,
    id: Id,
    button: &Button,
    name: &str,
    font: FontId,
) -> bool {
    let response =
        brush.sense(rect, id, if button.enabled { Sense::click() } else { Sense::CLICK });
    response.widget_info(|| WidgetInfo::labeled(Role::Button, button.enabled, name));
    describe_to_screen_reader(brush, id, button);
    let is_squat = brush.stage.is_phone && rect.width() < 1.7 * rect.height();
    let corner = if is_squat { space::M } else { rect.size().min_elem() / 2.0 };
    let text = button.sign.as_ref().unwrap_or(&button.label);
    let has_two_lines = rect.height() > 2.0 * size::LARGE && text.contains(' ');
    let words = if brush.stage.is_phone || has_two_lines {
        brush.squeezed(text, font, rect.width() - 8.0)
    } else {
        brush.fitted(text, font, rect.width() - 8.0)
    };
    if !button.enabled {
        brush.fill(rect, corner, ON_FELT.plate);
        brush.outline(rect, corner, 1.0, ON_FELT.muted.gamma_multiply(0.3));
        brush.write(
            rect.center(),
            Align2::CENTER_CENTER,
            &words,
            ON_FELT.muted.gamma_multiply(0.55),
        );
        return false;
    }
    let (fill, ink) = button.tone.colours();
    look::paint_button(&brush.painter, &response, corner * brush.stage.scale, fill);
    brush.write(rect.center(), Align2::CENTER_CENTER, &words, ink);
    if button.hinted && !button.is_main() {
        brush.outline(rect, corner, 3.0, ON_FELT.gold);
    }
    brush.focus(&response, corner);
    let response = response.on_hover_cursor(CursorIcon::PointingHand);
    if let Some(tip) = tip_of(button, name) {
        show_tip(brush, &response, tip);
    }
    response.clicked()
}

fn shortcut_of(button: &Button) -> Option<&'static str> {
    if button.is_main() { Some(MAIN_SHORTCUT) } else { button.key.map(Key::name) }
}

fn describe_to_screen_reader(brush: &Brush<'_>, id: Id, button: &Button) {
    brush.ui.ctx().accesskit_node_builder(id, |node| {
        if let Some(shortcut) = shortcut_of(button) {
            node.set_keyboard_shortcut(shortcut);
        }
        if button.hinted {
            node.set_selected(true);
        }
        if !button.enabled {
            node.set_disabled();
        }
    });
}

fn tip_of(button: &Button, name: &str) -> Option<String> {
    match shortcut_of(button) {
        Some(key) if button.sign.is_some() => {
            Some(format!("{name} · {}", tr!("table-shortcut", key = key)))
        }
        Some(key) => Some(tr!("table-shortcut", key = key)),
        None if name != button.label => Some(name.to_owned()),
        None => None,
    }
}

/// Away from the hand: above the row of buttons, and beside those in the bar.
pub(super) fn show_tip(brush: &Brush<'_>, button: &Response, text: String) {
    if brush.stage.is_phone {
        return;
    }
    let place = brush.stage.under(button.rect.center());
    let bounds = brush.stage.bounds();
    let is_at_foot = bounds.bottom() - place.y < 24.0;
    let side = if place.x < bounds.center().x { RectAlign::RIGHT } else { RectAlign::LEFT };
    let mut tooltip = Tooltip::for_enabled(button);
    tooltip.popup = tooltip.popup.align(if is_at_foot { side } else { RectAlign::TOP });
    tooltip.show(|ui| ui.label(text));
}

/// `name` is what screen readers call it.
pub(super) fn small_button(
    brush: &Brush<'_>,
    rect: Rect,
    id: Id,
    button: &Button,
    name: &str,
    acts: &mut Vec<Act>,
) {
    if show_button(brush, rect, id, button, name, bold(size::SMALL)) {
        acts.push(button.act.clone());
    }
}

pub(super) fn show_buttons(brush: &Brush<'_>, scene: &Scene<'_>, acts: &mut Vec<Act>) {
    let is_cramped = scene.buttons.iter().any(|(slot, button)| {
        let is_worded = !slot.is_small() && button.sign.is_none();
        is_worded
            && brush.words(&button.label, bold(size::LARGE)).size.x + space::M
                > scene.layout.button(*slot).width()
    });
    for (slot, button) in &scene.buttons {
        let type_size = if slot.is_small() {
            size::SMALL
        } else if is_cramped && button.sign.is_none() && !brush.stage.is_phone {
            size::BODY
        } else {
            size::LARGE
        };
        let rect = scene.layout.button(*slot);
        // With the label in the id, a press that began on one button cannot end on its successor.
        let id = id(("button", rect.left() as i32, &button.label));
        if show_button(brush, rect, id, button, &button.label, bold(type_size)) {
            acts.push(button.act.clone());
        }
    }
}

/// What the prompt or the slider, the buttons and the clock take up.
pub(super) fn rects(scene: &Scene<'_>) -> Vec<Rect> {
    let mut rects: Vec<Rect> =
        scene.buttons.iter().map(|(slot, _)| scene.layout.button(*slot)).collect();
    rects.extend(super::clock::own_clock(scene).map(|(_, rect)| rect));
    let fixtures = scene.layout.fixtures();
    if scene.slider.is_some() {
        rects.push(fixtures.slider);
    } else if scene.prompt.is_some() {
        rects.push(fixtures.prompt);
    }
    rects
}

pub(super) fn paint_prompt(brush: &Brush<'_>, line: Rect, prompt: &Prompt) {
    let (text, colours) = match prompt {
        Prompt::Advice(text) => (text, (ON_FELT.sheet, ON_FELT.gold)),
        Prompt::Problem(text) => (text, Tone::Danger.colours()),
    };
    let words = brush.fitted(text, regular(size::BODY), line.width() - space::M);
    let rect = brush.pill(line.center(), Align2::CENTER_CENTER, &words, colours);
    brush.announce(rect, id("prompt"), text);
}
