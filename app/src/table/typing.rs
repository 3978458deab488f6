//! Amounts of chips as a player types them.

use egui::text::{CCursor, CCursorRange};
use egui::{Context, Id, TextEdit};
use paiyou_rules::Chips;

/// A whole number, in plain digits or an input method's full-width ones. Spaces are skipped, and so
/// are commas between thousands. One too large to hold is read as the largest.
pub(crate) fn read_chips(text: &str) -> Option<Chips> {
    let text: String = text.split_whitespace().collect();
    let mut chips: Chips = 0;
    for (index, group) in text.split([',', '，']).enumerate() {
        if group.is_empty() || index > 0 && group.chars().count() != 3 {
            return None;
        }
        for sign in group.chars() {
            chips = chips.saturating_mul(10).saturating_add(digit(sign)?.into());
        }
    }
    Some(chips)
}

fn digit(sign: char) -> Option<u32> {
    match sign {
        '０'..='９' => Some(u32::from(sign) - u32::from('０')),
        _ => sign.to_digit(10),
    }
}

/// Selects all of a field's `text`, so that the next digit replaces it.
pub(crate) fn select_all(ctx: &Context, field: Id, text: &str) {
    select(ctx, field, 0, text);
}

pub(super) fn place_cursor_at_end(ctx: &Context, field: Id, text: &str) {
    select(ctx, field, text.chars().count(), text);
}

/// From that character to the end.
fn select(ctx: &Context, field: Id, from: usize, text: &str) {
    let mut state = TextEdit::load_state(ctx, field).unwrap_or_default();
    let end = CCursor::new(text.chars().count());
    state.cursor.set_char_range(Some(CCursorRange::two(CCursor::new(from), end)));
    state.store(ctx, field);
}
