//! Buttons, the prompt, the slider and a first-time player's pointers.

use egui::{
    Align2, Color32, CursorIcon, EventFilter, FontId, Id, Key, Pos2, Rect, Role, Sense, Vec2,
    WidgetInfo, lerp, pos2, vec2,
};
use paiyou_rules::Chips;

use super::brush::{Brush, id};
use super::slots::MARGIN;
use super::{Act, Button, Plan, Scene, Slider, Slot};
use crate::look::{self, ON_FELT, Tone, bold, regular, size, space};
use crate::tr;

/// The keyboard shortcut that screen readers are told of the main button, whatever its label.
pub const MAIN_SHORTCUT: &str = "Enter";

const SLIDER: Vec2 = vec2(500.0, 26.0);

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
    let shortcut = if button.is_main() { Some(MAIN_SHORTCUT) } else { button.key.map(Key::name) };
    brush.ui.ctx().accesskit_node_builder(id, |node| {
        if let Some(shortcut) = shortcut {
            node.set_keyboard_shortcut(shortcut);
        }
        if !button.enabled {
            node.set_disabled();
        }
    });
    let corner = rect.size().min_elem() / 2.0;
    let words =
        brush.fitted(button.sign.as_ref().unwrap_or(&button.label), font, rect.width() - 8.0);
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
    brush.focus(&response, corner);
    let response = response.on_hover_cursor(CursorIcon::PointingHand);
    match shortcut {
        Some(key) if button.sign.is_some() => {
            response.on_hover_text(format!("{name}\n{}", tr!("table-shortcut", key = key)))
        }
        Some(key) => response.on_hover_text(tr!("table-shortcut", key = key)),
        None if name != button.label => response.on_hover_text(name),
        None => response,
    }
    .clicked()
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

fn show_buttons(brush: &Brush<'_>, scene: &Scene<'_>, plan: Plan, acts: &mut Vec<Act>) {
    let rect_of = |slot: Slot| slot.rect(plan, scene.width);
    let is_cramped = scene.buttons.iter().any(|(slot, button)| {
        let is_worded = !slot.is_small() && button.sign.is_none();
        is_worded
            && brush.words(&button.label, bold(size::LARGE)).size.x + space::M
                > rect_of(*slot).width()
    });
    for (slot, button) in &scene.buttons {
        let type_size = match button.sign {
            _ if slot.is_small() => size::SMALL,
            None if is_cramped => size::BODY,
            _ => size::LARGE,
        };
        let rect = rect_of(*slot);
        // With the label in the id, a press that began on one button cannot end on its successor.
        let id = id(("button", rect.left() as i32, &button.label));
        if show_button(brush, rect, id, button, &button.label, bold(type_size)) {
            acts.push(button.act.clone());
        }
    }
}

/// What the prompt or the slider, and the buttons, take up.
pub(super) fn rects(scene: &Scene<'_>, plan: Plan) -> Vec<Rect> {
    let mut rects: Vec<Rect> =
        scene.buttons.iter().map(|(slot, _)| slot.rect(plan, scene.width)).collect();
    if scene.prompt.is_some() || scene.slider.is_some() {
        rects.push(Rect::from_center_size(scene.middle(plan.control_heights().0), SLIDER));
    }
    rects
}

pub(super) fn show_controls(brush: &Brush<'_>, scene: &Scene<'_>, plan: Plan, acts: &mut Vec<Act>) {
    let (prompt_y, _) = plan.control_heights();
    let (at, room) = (scene.middle(prompt_y), scene.width - 2.0 * MARGIN);
    match (&scene.prompt, &scene.slider) {
        (Some(Err(text)), _) => paint_prompt(brush, at, room, text, Tone::Danger.colours()),
        (_, Some(slider)) => show_slider(brush, at, slider, scene.around.keys, acts),
        (Some(Ok(text)), None) => {
            paint_prompt(brush, at, room, text, (ON_FELT.sheet, ON_FELT.gold))
        }
        (None, None) => {}
    }
    show_buttons(brush, scene, plan, acts);
}

fn paint_prompt(brush: &Brush<'_>, at: Pos2, room: f32, text: &str, colours: (Color32, Color32)) {
    let words = brush.fitted(text, regular(size::BODY), room - space::M);
    let rect = brush.pill(at, Align2::CENTER_CENTER, &words, colours);
    announce(brush, rect, id("prompt"), text);
}

/// Names `rect`, and has screen readers say the name whenever it changes.
pub(super) fn announce(brush: &Brush<'_>, rect: Rect, id: Id, text: &str) {
    brush.name(rect, id, Role::Label, || text.to_owned());
    brush.ui.ctx().accesskit_node_builder(id, |node| node.set_live(egui::accesskit::Live::Polite));
}

pub(super) fn slider_id() -> Id {
    id("slider")
}

fn show_slider(brush: &Brush<'_>, centre: Pos2, slider: &Slider, keys: bool, acts: &mut Vec<Act>) {
    const STOP: Vec2 = vec2(56.0, 26.0);
    let whole = Rect::from_center_size(centre, SLIDER);
    let mut left = whole.left();
    for (index, (label, amount)) in slider.stops.iter().enumerate() {
        let tone = if *amount == slider.value { Tone::Good } else { Tone::Secondary };
        let button = Button::new(label.clone(), Act::Amount(*amount)).tone(tone);
        small_button(
            brush,
            Rect::from_min_size(pos2(left, whole.top()), STOP),
            id(("stop", index)),
            &button,
            label,
            acts,
        );
        left += STOP.x + space::XS;
    }
    for (x, sign, steps, name) in [
        (left + 17.0, "−", -1, tr!("table-less")),
        (whole.right() - 13.0, "+", 1, tr!("table-more")),
    ] {
        let rect = Rect::from_center_size(pos2(x, centre.y), Vec2::splat(STOP.y));
        small_button(
            brush,
            rect,
            id(("nudge", steps)),
            &Button::new(sign.to_owned(), Act::Amount(nudged(slider, steps))),
            &name,
            acts,
        );
    }

    let track =
        Rect::from_x_y_ranges(left + 46.0..=whole.right() - 42.0, centre.y - 3.0..=centre.y + 3.0);
    show_track(brush, track, slider, keys, acts);
}

fn nudged(slider: &Slider, steps: i64) -> Chips {
    let moved = slider.value.saturating_add_signed(steps.saturating_mul(slider.step as i64));
    moved.min(*slider.range.end()).max(*slider.range.start())
}

fn show_track(brush: &Brush<'_>, track: Rect, slider: &Slider, keys: bool, acts: &mut Vec<Act>) {
    let (least, most) = (*slider.range.start(), *slider.range.end());
    let response = brush.sense(track.expand(10.0), slider_id(), Sense::click_and_drag());
    response.widget_info(|| WidgetInfo::slider(true, slider.value as f64, &slider.name));
    // Squared, so that the small amounts, which are the usual ones, get most of the track.
    let span = most.saturating_sub(least).max(1) as f32;
    if let Some(pointer) = response.interact_pointer_pos() {
        let along = ((brush.stage.under(pointer).x - track.left()) / track.width()).clamp(0.0, 1.0);
        let steps = (along * along * span / slider.step.max(1) as f32).round() as u64;
        let amount = least.saturating_add(steps.saturating_mul(slider.step)).min(most);
        acts.push(Act::Amount(if along == 1.0 { most } else { amount }));
    }
    let arrows =
        EventFilter { horizontal_arrows: true, vertical_arrows: true, ..Default::default() };
    brush.ui.memory_mut(|memory| memory.set_focus_lock_filter(slider_id(), arrows));
    let listening =
        keys && brush.ui.memory(|memory| memory.focused()).is_none_or(|it| it == slider_id());
    let steps = brush.ui.input(|input| {
        let presses = |key| if listening { input.num_presses(key) as i64 } else { 0 };
        let asked = |action| input.num_accesskit_action_requests(slider_id(), action) as i64;
        presses(Key::ArrowRight) - presses(Key::ArrowLeft)
            + 5 * (presses(Key::ArrowUp) - presses(Key::ArrowDown))
            + asked(egui::accesskit::Action::Increment)
            - asked(egui::accesskit::Action::Decrement)
    });
    if steps != 0 {
        acts.push(Act::Amount(nudged(slider, steps)));
        brush.ui.memory_mut(|memory| memory.move_focus(egui::FocusDirection::None));
    }
    let knob = lerp(track.x_range(), (slider.value.saturating_sub(least) as f32 / span).sqrt());
    brush.fill(track, 3.0, ON_FELT.muted.gamma_multiply(0.4));
    brush.fill(track.with_max_x(knob), 3.0, ON_FELT.gold);
    brush.fill(
        Rect::from_center_size(pos2(knob, track.center().y), Vec2::splat(20.0)),
        10.0,
        ON_FELT.paper,
    );
    brush.focus(&response, 12.0);
}

/// One pointer, on a slip of paper, with the button that moves on from it.
pub(super) fn show_pointer(
    brush: &Brush<'_>,
    plan: Plan,
    text: &str,
    count: &str,
    button: &Button,
    acts: &mut Vec<Act>,
) {
    let words = brush.wrapped(text, regular(size::BODY), 330.0, 5);
    let extent = vec2(450.0, words.size.y.max(52.0) + space::XL);
    // Over whatever matters least to a player who is about to move.
    let y = match plan {
        Plan::Sides => 300.0,
        Plan::Ring => 88.0,
        Plan::Arc => 232.0,
    };
    let rect = Rect::from_center_size(pos2(brush.stage.width / 2.0, y), extent);
    brush.glow(rect.translate(vec2(0.0, 4.0)), Color32::from_black_alpha(130), 14.0);
    brush.fill(rect, 12.0, ON_FELT.paper);
    brush.outline(rect, 12.0, 2.0, ON_FELT.gold);
    let written = brush.write(
        rect.left_center() + vec2(space::L, 0.0),
        Align2::LEFT_CENTER,
        &words,
        ON_FELT.ink,
    );
    announce(brush, written, id("pointer"), text);
    let side = rect.right_center() - vec2(50.0, 0.0);
    brush.text(
        side - vec2(0.0, 18.0),
        Align2::CENTER_CENTER,
        count,
        regular(size::SMALL),
        ON_FELT.ink,
    );
    let rect = Rect::from_center_size(side + vec2(0.0, 10.0), vec2(76.0, 28.0));
    small_button(brush, rect, id("pointer-button"), button, &button.label, acts);
}
