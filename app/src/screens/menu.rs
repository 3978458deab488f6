//! Menus, and their shortcuts.

use egui::{Button, Key, KeyboardShortcut, ModifierNames, Modifiers, Ui};

use super::action::{Action, Actions};
use crate::look::{self, Tone};

const TILE_WIDTH: f32 = 140.0;

/// Keys go by the signs that are printed on them, as in Ctrl+,.
const KEY_NAMES: ModifierNames<'static> = ModifierNames { is_short: true, ..ModifierNames::NAMES };

/// An entry of a menu.
pub(super) struct Item {
    name: String,
    shortcut: Option<KeyboardShortcut>,
    enabled: bool,
    action: Action,
}

/// Groups of items, with a line between them.
pub(super) type Menu = Vec<Vec<Item>>;

impl Item {
    pub(super) fn new(name: String, action: Action) -> Item {
        Item { name, shortcut: None, enabled: true, action }
    }

    pub(super) fn key(self, modifiers: Modifiers, key: Key) -> Item {
        Item { shortcut: Some(KeyboardShortcut::new(modifiers, key)), ..self }
    }

    pub(super) fn when(self, enabled: bool) -> Item {
        Item { enabled, ..self }
    }
}

pub(super) fn show(ui: &mut Ui, menu: Menu, actions: &mut Actions) {
    ui.set_min_width(200.0);
    for (index, group) in menu.into_iter().filter(|group| !group.is_empty()).enumerate() {
        if index > 0 {
            ui.separator();
        }
        for item in group {
            let mut button = Button::new(item.name);
            if let Some(shortcut) = &item.shortcut {
                button =
                    button.shortcut_text(shortcut.format(&KEY_NAMES, cfg!(target_os = "macos")));
            }
            if ui.add_enabled(item.enabled, button).clicked() {
                actions.push(item.action);
            }
        }
    }
}

/// For a thumb: only what can be done, in as many columns as fit. Returns whether one was pressed.
pub(super) fn show_as_tiles(ui: &mut Ui, menu: Menu, actions: &mut Actions) -> bool {
    let gap = ui.spacing().item_spacing.x;
    let columns = ((ui.available_width() + gap) / (TILE_WIDTH + gap)).floor().max(1.0);
    let width = ((ui.available_width() + gap) / columns - gap).floor();
    let before = actions.len();
    ui.horizontal_wrapped(|ui| {
        for item in menu.into_iter().flatten().filter(|item| item.enabled) {
            if ui.add(look::Button::new(Tone::Secondary, item.name).min_width(width)).clicked() {
                actions.push(item.action);
            }
        }
    });
    actions.len() > before
}

/// `menu` is made only in a frame that has a key.
pub(super) fn take_shortcuts(ui: &Ui, menu: impl FnOnce() -> Menu, actions: &mut Actions) {
    let is_key = |event: &egui::Event| matches!(event, egui::Event::Key { .. });
    if !ui.input(|input| input.events.iter().any(is_key)) {
        return;
    }
    for item in menu().into_iter().flatten().filter(|item| item.enabled) {
        if let Some(shortcut) = item.shortcut
            && ui.input_mut(|input| input.consume_shortcut(&shortcut))
        {
            actions.push(item.action);
        }
    }
}
