//! The page of a table: the drawn table, the tools in its corner, and the chat and log beside it.

use egui::{Align, CentralPanel, Frame, Layout, Panel, Rect, Ui, UiBuilder, Vec2, vec2};
use paiyou_netcode::Millis;
use paiyou_netcode::client::Link;
use paiyou_netcode::protocol::{Sitter, TableView, ToHost, ToHostExt};

use super::chat::{self, ChatPane};
use super::sheets::{self, Sheet};
use super::{banners, inviting, log, phone_bar, seats, tools};
use crate::look::{self, space};
use crate::platform::clock;
use crate::profile::{Change, Settings};
use crate::screens::action::{Action, Actions, DialogKind, VisitAction};
use crate::screens::state::State;
use crate::table::{AnyTable, CompanyIntent, LogLine, Next, TableIntent};
use crate::visit::Visit;

/// How long the last hand's result is on show before the standings open by themselves.
const LAST_RESULT_MS: Millis = 5_500;
/// Alone, the log has the side to itself.
const LOG_WIDTH: f32 = 200.0;
const TOOLS: Vec2 = vec2(250.0, 38.0);

/// A match whose standings the player has not seen yet.
pub(super) struct DueStandings {
    id: u64,
    opens_at: Millis,
}

impl DueStandings {
    pub(super) fn new(id: u64, is_after_hand: bool) -> DueStandings {
        DueStandings { id, opens_at: clock::now() + if is_after_hand { LAST_RESULT_MS } else { 0 } }
    }
}

#[derive(Default)]
pub(super) struct TablePage {
    /// `None` at a game that this version lacks.
    pub(super) drawn: Option<Box<dyn AnyTable>>,
    pub(super) standings: Option<DueStandings>,
    /// On a phone: what is up over the table.
    pub(super) sheet: Option<Sheet>,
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
        let Some(table) = &visit.model.table else { return };
        let mut around = seats::surroundings(ui.ctx(), state, visit, table);
        if self.standings.is_some() {
            around.company.next = Next::Standings;
        }
        let was_typing = self.was_typing || ui.ctx().text_edit_focused();
        let is_phone = look::is_phone(ui.ctx());
        let is_narrow = look::is_narrow(ui.ctx());
        let wants_log =
            if is_phone { self.sheet == Some(Sheet::Log) } else { state.settings().chat_open };
        let log = self.drawn.as_ref().filter(|_| wants_log).and_then(|drawn| drawn.log(&around));
        if is_phone {
            self.show_sheet(ui, state, visit, chat, log, actions);
        } else {
            show_side(ui, state, visit, chat, log, actions);
        }
        if is_narrow {
            self.sheet = phone_bar::show_above(ui, visit, actions).or(self.sheet);
        }
        banners::show_strip(ui, table);
        self.was_typing = ui.ctx().text_edit_focused();
        let state = State { keys: state.keys && !was_typing && !self.was_typing, ..*state };
        around.keys = state.keys && !table.paused && visit.model.link == Link::In;
        CentralPanel::no_frame().show(ui, |ui| {
            let whole = ui.max_rect();
            if let Some(drawn) = &mut self.drawn {
                for intent in drawn.show(ui, &around) {
                    if let (TableIntent::Company(CompanyIntent::Standings), Some(due)) =
                        (&intent, &mut self.standings)
                    {
                        due.opens_at = 0;
                    }
                    actions.extend(action_for(intent, table, state.settings()));
                }
                actions.extend(drawn.take_cues().into_iter().map(Action::Sound));
            }
            if !is_phone {
                let corner = Rect::from_min_size(whole.min + vec2(space::S, space::XS), TOOLS);
                let row = UiBuilder::new().layout(Layout::left_to_right(Align::Center));
                tools::show(&mut ui.new_child(row.max_rect(corner)), &state, visit, table, actions);
            } else if !is_narrow {
                self.sheet = phone_bar::show_in_corners(ui, whole, visit).or(self.sheet);
            }
            inviting::show(ui, whole, &state, visit, table, actions);
        });
        self.open_standings_if_due(ui, actions);
    }

    fn show_sheet(
        &mut self,
        ui: &Ui,
        state: &State<'_>,
        visit: &Visit,
        chat: &mut ChatPane,
        log: Option<Vec<LogLine>>,
        actions: &mut Actions,
    ) {
        let (Some(sheet), Some(table)) = (self.sheet, &visit.model.table) else { return };
        let mut next = Some(sheet);
        let stays = sheets::show(ui.ctx(), sheet, |ui| {
            match sheet {
                Sheet::Menu => next = phone_bar::show_menu(ui, state, visit, table, actions),
                Sheet::Log => log::show(ui, &log.unwrap_or_default()),
                Sheet::Chat => {
                    return chat.show_as_sheet(ui, state, &visit.model.table_chat, true, actions);
                }
            }
            false
        });
        if sheet == Sheet::Chat && visit.chat.unread > 0 {
            actions.push(Action::Visit(VisitAction::ReadChat));
        }
        // It gives way to a dialog.
        let is_on_top = state.keys || egui::Popup::is_any_open(ui.ctx());
        self.sheet = next.filter(|_| stays && is_on_top);
        if self.sheet != Some(sheet) {
            ui.ctx().request_repaint();
        }
    }

    fn open_standings_if_due(&mut self, ui: &Ui, actions: &mut Actions) {
        let Some(due) = &self.standings else { return };
        match due.opens_at.saturating_sub(clock::now()) {
            0 => {
                actions.push(Action::open(DialogKind::Scores(Some(due.id))));
                self.standings = None;
            }
            left_ms => ui.ctx().request_repaint_after_secs(left_ms as f32 / 1_000.0),
        }
    }
}

fn show_side(
    ui: &mut Ui,
    state: &State<'_>,
    visit: &Visit,
    chat: &mut ChatPane,
    log: Option<Vec<LogLine>>,
    actions: &mut Actions,
) {
    let frame = Frame::new().fill(look::theme(ui.ctx()).surface).inner_margin(space::S);
    let side = |width: f32| Panel::right("side").resizable(false).exact_size(width).frame(frame);
    if state.is_alone() {
        if let Some(lines) = log {
            side(LOG_WIDTH).show(ui, |ui| log::show(ui, &lines));
        }
        return;
    }
    if chat.take_shortcut(ui, state.keys) {
        actions.push(Action::change(Change::ChatOpen(true)));
    }
    if !state.settings().chat_open {
        return;
    }
    if visit.chat.unread > 0 {
        actions.push(Action::Visit(VisitAction::ReadChat));
    }
    side(chat::WIDTH_AT_TABLE).show(ui, |ui| {
        if let Some(lines) = log {
            let height = ui.available_height() * 0.45;
            let top =
                Panel::top("log").resizable(false).exact_size(height).show_separator_line(false);
            top.frame(Frame::NONE).show(ui, |ui| log::show(ui, &lines));
            ui.add_space(space::S);
        }
        chat.show(ui, state, &visit.model.table_chat, true, actions);
    });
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
        TableIntent::ShowChair(chair) => Action::open(DialogKind::Chair { table: table.id, chair }),
        TableIntent::Company(intent) => match intent {
            CompanyIntent::MoreTime => Action::send_ext(ToHostExt::MoreTime),
            CompanyIntent::BuyChips => Action::open(DialogKind::BuyChips),
            CompanyIntent::ShowCards(is_wanted) => Action::Visit(VisitAction::ShowCards(is_wanted)),
            CompanyIntent::WaitInLine(waits) => Action::send_ext(ToHostExt::WaitInLine(waits)),
            CompanyIntent::Standings => return None,
        },
        TableIntent::PointersSeen => Action::change(Change::Learnt(table.setup.game.clone())),
        TableIntent::ShowPlayer(at) => match &table.chairs.get(usize::from(at))?.as_ref()?.sitter {
            Sitter::Person(person) => Action::open(DialogKind::Player(person.clone())),
            Sitter::Bot(_) => Action::open(DialogKind::Chair { table: table.id, chair: at }),
        },
    })
}
