//! The page of a table: the drawn table, the tools in its corner, and the chat beside it.

use egui::{Align, CentralPanel, Frame, Layout, Panel, Rect, Ui, UiBuilder, vec2};
use paiyou_netcode::client::Link;
use paiyou_netcode::protocol::{Sitter, TableView, ToHost};

use super::chat::{self, ChatPane};
use super::{banners, seats, tools};
use crate::look::{self, space};
use crate::profile::photos::Slot;
use crate::profile::{Change, Settings};
use crate::screens::action::{Action, Actions, DialogKind, VisitAction};
use crate::screens::state::State;
use crate::table::{AnyTable, Surroundings, TableIntent};
use crate::visit::Visit;

#[derive(Default)]
pub(super) struct TablePage {
    /// `None` at a game that this version lacks.
    pub(super) drawn: Option<Box<dyn AnyTable>>,
    /// As of the last frame, since Enter takes the keyboard from a field before that is drawn.
    was_typing: bool,
}

impl TablePage {
    pub(super) fn show(
        &mut self,
        ui: &mut Ui,
        state: &State<'_>,
        visit: &Visit,
        chat: &mut ChatPane,
        actions: &mut Actions,
    ) {
        let model = &visit.model;
        let Some(table) = &model.table else { return };
        let was_typing = self.was_typing || ui.ctx().text_edit_focused();
        if !state.is_alone() {
            show_chat(ui, state, visit, chat, actions);
        }
        banners::show_strip(ui, table);
        self.was_typing = ui.ctx().text_edit_focused();
        let state = State { keys: state.keys && !was_typing && !self.was_typing, ..*state };
        CentralPanel::no_frame().show(ui, |ui| {
            let corner = ui.max_rect().min + vec2(space::S, space::XS);
            let around = Surroundings {
                keys: state.keys && !table.paused && model.link == Link::In,
                ..seats::surroundings(ui.ctx(), &state, model, table)
            };
            if let Some(drawn) = &mut self.drawn {
                for intent in drawn.show(ui, &around) {
                    actions.extend(action_for(intent, table, state.settings()));
                }
                actions.extend(drawn.take_cues().into_iter().map(Action::Sound));
            }
            let row = UiBuilder::new()
                .max_rect(Rect::from_min_size(corner, vec2(250.0, 38.0)))
                .layout(Layout::left_to_right(Align::Center));
            tools::show(&mut ui.new_child(row), &state, visit, table, actions);
        });
    }
}

fn show_chat(
    ui: &mut Ui,
    state: &State<'_>,
    visit: &Visit,
    chat: &mut ChatPane,
    actions: &mut Actions,
) {
    if chat.take_shortcut(ui, state.keys) {
        actions.push(Action::change(Change::ChatOpen(true)));
    }
    if !state.settings().chat_open {
        return;
    }
    if visit.chat.unread > 0 {
        actions.push(Action::Visit(VisitAction::ReadChat));
    }
    let frame = Frame::new().fill(look::theme(ui.ctx()).surface).inner_margin(space::S);
    let panel = Panel::right("chat").resizable(false).exact_size(chat::WIDTH_AT_TABLE);
    panel.frame(frame).show(ui, |ui| chat.show(ui, state, &visit.model.table_chat, true, actions));
}

fn action_for(intent: TableIntent, table: &TableView, settings: &Settings) -> Option<Action> {
    Some(match intent {
        TableIntent::Move(text) => Action::Visit(VisitAction::Play(text)),
        TableIntent::Ready(ready) => Action::send(ToHost::Ready(ready)),
        TableIntent::Autoplay(on) => Action::send(ToHost::Autoplay(on)),
        TableIntent::Sit(chair) => Action::send(ToHost::Sit(chair)),
        TableIntent::AddBot(chair) => {
            Action::send(ToHost::AddBot { chair, skill: settings.bot_skill })
        }
        TableIntent::RemoveBot(chair) => Action::send(ToHost::RemoveBot(chair)),
        TableIntent::ShowChair(_) | TableIntent::Company(_) => return None,
        TableIntent::PointersSeen => Action::change(Change::Learnt(table.setup.game.clone())),
        TableIntent::ShowPlayer(at) => match &table.chairs.get(usize::from(at))?.as_ref()?.sitter {
            Sitter::Person(person) => Action::open(DialogKind::Player(person.clone())),
            Sitter::Bot(_) => Action::open(DialogKind::Photo(Slot::BackOfBot(at))),
        },
    })
}
