//! Picking cards with the pointer, the keys or a screen reader.

use egui::accesskit::Action;
use egui::{EventFilter, Id, Key, PointerButton, Rect, Response, Role, Sense, WidgetInfo};

use super::brush::{Brush, id};
use super::controls::slider_id;
use super::layout::{hit, visible_strip};
use super::motion::Drawn;
use super::scene::CardKey;
use super::{Act, Pick, Scene};
use crate::i18n::card_name;
use crate::look::{self, ON_FELT};

/// What the pointer is doing to a card.
#[derive(Clone, Copy)]
pub(super) enum Touch {
    Untouched,
    Hovered,
    Swept,
}

#[derive(Default)]
pub(super) struct Hand {
    hovered: Option<CardKey>,
    /// The cards where a drag began and where it has got to.
    sweep: Option<(CardKey, CardKey)>,
    /// Among the cards that can be picked, the one that the arrow keys have reached.
    cursor: usize,
}

/// The whole hand is one stop for the Tab key, so its focus has one id wherever the cursor is.
fn cursor_id() -> Id {
    id("cursor")
}

fn pickable(drawn: &Drawn) -> bool {
    drawn.card.pick != Pick::Never && !drawn.leaving
}

fn toggle<'a>(cards: impl IntoIterator<Item = &'a Drawn>) -> Act {
    Act::Toggle(cards.into_iter().map(|it| (it.card.key, it.card.pick)).collect())
}

impl Hand {
    pub(super) fn touched<'a>(&self, cards: &'a [Drawn]) -> impl Fn(&Drawn) -> Touch + use<'a> {
        let (swept, hovered) = (self.swept(cards), self.hovered);
        move |card| match hovered {
            _ if swept.contains(card) => Touch::Swept,
            Some(key) if key == card.card.key => Touch::Hovered,
            _ => Touch::Untouched,
        }
    }

    /// The cards under a drag that has not yet ended.
    fn swept<'a>(&self, cards: &'a [Drawn]) -> &'a [Drawn] {
        let index = |key| cards.iter().position(|it| it.card.key == key);
        match self.sweep.and_then(|(first, last)| index(first).zip(index(last))) {
            Some((first, last)) => &cards[first.min(last)..=first.max(last)],
            None => &[],
        }
    }

    /// Reads the pointer. `felt` covers the whole table, under every button.
    pub(super) fn point(
        &mut self,
        brush: &Brush<'_>,
        felt: &Response,
        cards: &[Drawn],
        acts: &mut Vec<Act>,
    ) {
        let rects: Vec<Rect> =
            cards.iter().map(|it| if it.leaving { Rect::NOTHING } else { it.rect }).collect();
        let under = |point| hit(&rects, brush.stage.under(point)).map(|index| &cards[index]);
        let pointed = felt.interact_pointer_pos().and_then(under);
        self.hovered =
            felt.hover_pos().and_then(under).filter(|it| pickable(it)).map(|it| it.card.key);
        // Not `secondary_clicked`, which a finger resting on a touch screen also sets off.
        if felt.clicked_by(PointerButton::Secondary) {
            acts.push(Act::MainMove);
        } else if felt.clicked_by(PointerButton::Primary) {
            acts.push(pointed.filter(|it| pickable(it)).map_or(Act::DropPicks, |it| toggle([it])));
        }
        if felt.drag_started_by(PointerButton::Primary) {
            let origin = brush.ui.input(|input| input.pointer.press_origin());
            self.sweep = origin
                .and_then(under)
                .filter(|it| pickable(it))
                .map(|it| (it.card.key, it.card.key));
        }
        if let (Some((first, last)), Some(pointer)) = (&mut self.sweep, felt.interact_pointer_pos())
        {
            // A sweep follows the pointer across, even when it strays above or below the row.
            let start = cards.iter().find(|it| it.card.key == *first).map(|it| it.card);
            let row = cards
                .iter()
                .filter(|it| pickable(it) && start.is_some_and(|start| start.pick == it.card.pick));
            let x = brush.stage.under(pointer).x;
            let reached = row.clone().rfind(|it| it.rect.left() <= x).or(row.clone().next());
            *last = reached.map_or(*last, |it| it.card.key);
        }
        if !felt.dragged() {
            if self.sweep.is_some() {
                acts.push(toggle(self.swept(cards)));
            }
            self.sweep = None;
        }
    }

    /// Reads the keys: the cursor's, Enter, and the buttons' own.
    pub(super) fn press(
        &mut self,
        brush: &Brush<'_>,
        scene: &Scene<'_>,
        cards: &[Drawn],
        acts: &mut Vec<Act>,
    ) {
        let focused = brush.ui.memory(|memory| memory.focused());
        let bare = brush.ui.input(|input| input.modifiers.is_none());
        if !scene.around.keys || !bare || brush.ui.ctx().text_edit_focused() {
            return;
        }
        // A key that is held down must not play the next turn too.
        let struck = |wanted: Key| {
            let is_it = |event: &egui::Event| matches!(event, egui::Event::Key { key, pressed: true, repeat: false, .. } if *key == wanted);
            brush.ui.input(|input| input.events.iter().any(is_it))
        };
        let buttons = scene.buttons.iter().map(|(_, button)| button);
        acts.extend(
            buttons.filter(|it| it.enabled && it.key.is_some_and(struck)).map(|it| it.act.clone()),
        );
        if focused.is_some_and(|it| it != cursor_id() && it != slider_id()) {
            return;
        }
        if struck(Key::Enter) {
            acts.push(Act::Main);
        }
        let choices: Vec<&Drawn> = cards.iter().filter(|it| pickable(it)).collect();
        let Some(last) = choices.len().checked_sub(1) else { return };
        let pressed = |key| brush.ui.input(|input| input.key_pressed(key));
        self.cursor = self.cursor.min(last);
        if focused.is_none() {
            if pressed(Key::ArrowLeft) || pressed(Key::ArrowRight) {
                self.cursor = if pressed(Key::ArrowLeft) { last } else { 0 };
                brush.ui.memory_mut(|memory| {
                    memory.request_focus(cursor_id());
                    memory.move_focus(egui::FocusDirection::None);
                });
                brush.ui.ctx().request_repaint();
            }
            return;
        }
        let moves = [
            (Key::ArrowLeft, self.cursor.checked_sub(1).unwrap_or(last)),
            (Key::ArrowRight, (self.cursor + 1) % choices.len()),
            (Key::Home, 0),
            (Key::End, last),
        ];
        self.cursor =
            moves.into_iter().find(|(key, _)| pressed(*key)).map_or(self.cursor, |(_, to)| to);
        // egui locks the arrows to a widget only from its second frame of focus.
        if [Key::ArrowLeft, Key::ArrowRight, Key::ArrowUp, Key::ArrowDown].into_iter().any(pressed)
        {
            brush.ui.memory_mut(|memory| memory.move_focus(egui::FocusDirection::None));
        }
        let raised = scene.picks.keys.contains(&choices[self.cursor].card.key);
        if struck(Key::Space) || struck(if raised { Key::ArrowDown } else { Key::ArrowUp }) {
            acts.push(toggle([choices[self.cursor]]));
        }
        if struck(Key::Backspace) {
            acts.push(Act::DropPicks);
        }
    }

    /// Names every card that is face up, and rings the one under the cursor.
    pub(super) fn name(
        &self,
        brush: &Brush<'_>,
        scene: &Scene<'_>,
        cards: &[Drawn],
        acts: &mut Vec<Act>,
    ) {
        let last = cards.iter().filter(|it| pickable(it)).count().saturating_sub(1);
        let mut choices = 0..;
        for (index, drawn) in cards.iter().enumerate() {
            let Some(card) = drawn.card.face.filter(|_| !drawn.leaving) else { continue };
            let strip = visible_strip(drawn.rect, cards.get(index + 1).map(|next| next.rect));
            if !pickable(drawn) {
                brush.name(strip, id(drawn.card.key), Role::Image, || card_name(card));
                continue;
            }
            let is_cursor = choices.next() == Some(self.cursor.min(last));
            let (id, sense) = if is_cursor {
                (cursor_id(), Sense::FOCUSABLE)
            } else {
                (id(drawn.card.key), Sense::hover())
            };
            let response = brush.sense(strip, id, sense);
            let raised = scene.picks.keys.contains(&drawn.card.key);
            response.widget_info(|| {
                WidgetInfo::selected(Role::CheckBox, true, raised, card_name(card))
            });
            brush.ui.ctx().accesskit_node_builder(id, |node| node.add_action(Action::Click));
            if brush.ui.input(|input| input.has_accesskit_action_request(id, Action::Click)) {
                acts.push(toggle([drawn]));
            }
            if response.has_focus() {
                let arrows = EventFilter {
                    horizontal_arrows: true,
                    vertical_arrows: true,
                    ..Default::default()
                };
                brush.ui.memory_mut(|memory| memory.set_focus_lock_filter(id, arrows));
                brush.outline(strip, 6.0, 3.0, ON_FELT.teal);
                look::paint_focus(&brush.painter, response.rect, 6.0, ON_FELT.focus);
            }
        }
    }
}
