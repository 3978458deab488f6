//! The slider for an amount, with its stops and its − and +.

use egui::{EventFilter, Id, Key, Rect, Sense, Vec2, WidgetInfo, lerp, pos2, vec2};
use paiyou_rules::Chips;

use super::actions::{Act, Button, Slider};
use super::brush::{Brush, id};
use super::controls::small_button;
use crate::look::{ON_FELT, Tone, space};
use crate::tr;

pub(super) fn slider_id() -> Id {
    id("slider")
}

pub(super) fn show_slider(
    brush: &Brush<'_>,
    whole: Rect,
    slider: &Slider,
    keys: bool,
    acts: &mut Vec<Act>,
) {
    const STOP: Vec2 = vec2(56.0, 26.0);
    let centre = whole.center();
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
    let least = *slider.range.start();
    let most = *slider.range.end();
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
