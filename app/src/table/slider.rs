//! The slider for an amount, with its stops, its − and +, and a field to type in.

use egui::{
    Align2, Event, EventFilter, Frame, Id, ImeEvent, Key, Rect, Response, Sense, TextEdit, Ui,
    UiBuilder, Vec2, WidgetInfo, lerp, pos2, vec2,
};
use paiyou_rules::Chips;

use super::actions::{Act, Button, Slider};
use super::brush::{Brush, id};
use super::contract::TableIntent;
use super::controls::small_button;
use super::typing::{place_cursor_at_end, read_chips, select_all};
use crate::look::{ON_FELT, THUMB, Tone, bold, regular, size, space};
use crate::tr;

const FIELD_WIDTH: f32 = 76.0;
/// With less room than this for the track, there is no − and no +.
const LEAST_TRACK: f32 = 70.0;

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
    let rest = show_stops(brush, whole, slider, acts);
    let field = rest.with_min_x(rest.right() - FIELD_WIDTH);
    let mut track = rest.with_max_x(field.left() - space::XS);
    let side = rest.height();
    if track.width() > 2.0 * side + LEAST_TRACK {
        let less = track.with_max_x(track.left() + side);
        let more = track.with_min_x(track.right() - side);
        for (rect, sign, steps, name) in
            [(less, "−", -1, tr!("table-less")), (more, "+", 1, tr!("table-more"))]
        {
            let button = Button::new(sign.to_owned(), Act::Amount(nudged(slider, steps)));
            small_button(brush, rect, id(("nudge", steps)), &button, &name, acts);
        }
        track = track.shrink2(vec2(side, 0.0));
    }
    show_track(brush, track, slider, keys, acts);
    show_field(brush, field, slider, keys, acts);
}

/// Returns the room that is left: beside them, or in a line of its own.
fn show_stops(brush: &Brush<'_>, whole: Rect, slider: &Slider, acts: &mut Vec<Act>) -> Rect {
    let size = if brush.stage.is_phone { Vec2::splat(THUMB) } else { vec2(50.0, 26.0) };
    let mut left = whole.left();
    for (index, (label, amount)) in slider.stops.iter().enumerate() {
        let tone = if *amount == slider.value { Tone::Good } else { Tone::Secondary };
        let button = Button::new(label.clone(), Act::Amount(*amount)).tone(tone);
        let rect = Rect::from_min_size(pos2(left, whole.top()), size);
        small_button(brush, rect, id(("stop", index)), &button, label, acts);
        left += size.x + 3.0;
    }
    let last_line = whole.with_min_y(whole.bottom() - size.y);
    let has_two_lines = whole.height() > 2.0 * size.y;
    if has_two_lines { last_line } else { last_line.with_min_x(left + space::XS) }
}

/// The amount nearest to `chips` that can be chosen.
fn nearest(slider: &Slider, chips: Chips) -> Chips {
    let chips = chips.min(*slider.range.end());
    (chips - chips % slider.unit.max(1)).max(*slider.range.start())
}

/// Shows the amount. A click or a digit starts typing over it, and Enter makes the move.
fn show_field(brush: &Brush<'_>, rect: Rect, slider: &Slider, keys: bool, acts: &mut Vec<Act>) {
    let ctx = brush.ui.ctx();
    let field = id("amount");
    let was_typing = ctx.memory(|memory| memory.has_focus(field));
    let draft = ctx.data_mut(|data| data.remove_temp::<String>(field)).filter(|_| was_typing);
    let mut text = draft.unwrap_or_else(|| slider.value.to_string());
    let response = edit_amount(brush, rect, field, &mut text);
    ctx.accesskit_node_builder(field, |node| node.set_label(tr!("amount-field")));
    if response.gained_focus() {
        select_all(ctx, field, &text);
    }
    if keys
        && !was_typing
        && let Some(digits) = typed_digits(brush.ui)
    {
        text = digits;
        place_cursor_at_end(ctx, field, &text);
        response.request_focus();
    }
    let is_entered = was_typing && response.lost_focus() && is_players_enter(brush.ui);
    if !response.has_focus() && !is_entered {
        return;
    }

    let typed = read_chips(&text);
    let amount = typed.map_or(slider.value, |chips| nearest(slider, chips));
    let fits = typed == Some(amount);
    if is_entered && fits {
        return acts.push(Act::Ask(TableIntent::Move((slider.move_for)(amount))));
    }
    if amount != slider.value {
        acts.push(Act::Amount(amount));
        ctx.request_repaint();
    }
    if is_entered {
        // Nothing is staked that was not typed: the field shows the nearest amount, for another Enter.
        text = amount.to_string();
        select_all(ctx, field, &text);
        response.request_focus();
    }
    if !fits {
        paint_limits(brush, rect, slider);
    }
    ctx.data_mut(|data| data.insert_temp(field, text));
}

fn edit_amount(brush: &Brush<'_>, rect: Rect, field: Id, text: &mut String) -> Response {
    const CORNER: f32 = 6.0;
    brush.fill(rect, CORNER, ON_FELT.sheet);
    brush.outline(rect, CORNER, 1.0, ON_FELT.gold.gamma_multiply(0.7));
    let room = brush.stage.rect(rect.shrink2(vec2(space::XS, 0.0)));
    let place = UiBuilder::new().layer_id(brush.ui.layer_id()).max_rect(room);
    let mut ui = Ui::new(brush.ui.ctx().clone(), id("amount-place"), place);
    ui.visuals_mut().text_cursor.stroke.color = ON_FELT.gold;
    ui.visuals_mut().selection.bg_fill = ON_FELT.teal;
    ui.visuals_mut().selection.stroke.color = ON_FELT.text;
    let type_size = match text.chars().count() {
        8.. => size::SMALL,
        ..=5 if brush.stage.is_phone => size::LARGE,
        _ => size::BODY,
    };
    let edit = TextEdit::singleline(text)
        .id(field)
        .char_limit(16)
        .frame(Frame::NONE)
        .font(bold(type_size * brush.stage.scale))
        .text_color(ON_FELT.gold)
        .align(Align2::CENTER_CENTER);
    let response = ui.add_sized(room.size(), edit);
    brush.focus(&response, CORNER);
    response
}

/// The digits that were typed in this frame with no field to take them.
fn typed_digits(ui: &Ui) -> Option<String> {
    let digits = |event: &Event| match event {
        Event::Text(text) => read_chips(text).map(|_| text.clone()),
        _ => None,
    };
    let typed: String = ui.input(|input| input.events.iter().filter_map(digits).collect());
    (!typed.is_empty() && !ui.ctx().text_edit_focused()).then_some(typed)
}

/// Whether Enter was pressed, other than to end an input method's composition.
fn is_players_enter(ui: &Ui) -> bool {
    let commits =
        |event: &Event| matches!(event, Event::Ime(ImeEvent::Commit(text)) if !text.is_empty());
    ui.input(|input| input.key_pressed(Key::Enter) && !input.events.iter().any(commits))
}

fn paint_limits(brush: &Brush<'_>, field: Rect, slider: &Slider) {
    let least = *slider.range.start();
    let most = *slider.range.end();
    let text = match slider.unit {
        2 => tr!("amount-even-range", least = least, most = most),
        _ => tr!("amount-range", least = least, most = most),
    };
    let words = brush.words(&text, regular(size::SMALL));
    let at = field.right_top() - vec2(0.0, space::XS);
    let rect = brush.pill(at, Align2::RIGHT_BOTTOM, &words, Tone::Danger.colours());
    brush.announce(rect, id("amount-limits"), &text);
}

fn nudged(slider: &Slider, steps: i64) -> Chips {
    let moved = slider.value.saturating_add_signed(steps.saturating_mul(slider.step as i64));
    moved.min(*slider.range.end()).max(*slider.range.start())
}

fn show_track(brush: &Brush<'_>, room: Rect, slider: &Slider, keys: bool, acts: &mut Vec<Act>) {
    let least = *slider.range.start();
    let most = *slider.range.end();
    let track = Rect::from_center_size(room.center(), vec2(room.width() - 32.0, 6.0));
    let response = brush.sense(room.shrink2(vec2(6.0, 0.0)), slider_id(), Sense::click_and_drag());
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
