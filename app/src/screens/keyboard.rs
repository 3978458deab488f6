//! Whose Enter and Esc are in a frame: an input method's, a menu's, or the page's.

use egui::{Context, Event, Id, ImeEvent, Key, Modifiers, Ui};

use crate::look;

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
pub(crate) fn watch(ctx: &Context) {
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

/// Whether the key was pressed while no field or button had the keyboard.
pub(super) fn pressed(ui: &Ui, key: Key) -> bool {
    let is_free = ui.memory(|memory| memory.focused()).is_none();
    is_free && ui.input_mut(|input| input.consume_key(Modifiers::NONE, key))
}

/// Whether Enter was pressed for the form as a whole. Call it after the form's fields.
pub(super) fn entered(ui: &Ui) -> bool {
    look::is_submitted(ui.ctx())
        || (!keyboard(ui.ctx()).input_method_owns_enter && pressed(ui, Key::Enter))
}

/// Whether Esc was pressed, other than to close a menu.
pub(super) fn escaped(ui: &Ui) -> bool {
    !keyboard(ui.ctx()).popup_owns_escape
        && ui.input_mut(|input| input.consume_key(Modifiers::NONE, Key::Escape))
}
