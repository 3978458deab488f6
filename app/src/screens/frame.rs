//! The menu bar, with its shortcuts, and the status bar.

use egui::{Align, Key, Layout, MenuBar, Modifiers, Panel, RichText, Ui};
use paiyou_netcode::client::Link;
use paiyou_netcode::protocol::TableView;

use super::action::{Action, Actions, DialogKind, OwnHostAction, PageKind, Travel, WindowAction};
use super::menu::{self, Item, Menu};
use super::room;
use super::state::State;
use crate::i18n::Language;
use crate::look::{self, size, space};
use crate::profile::{Change, Place};
use crate::sound::Volumes;
use crate::{games, i18n, tr, words};

const CONTROL: Modifiers = Modifiers::COMMAND;
const ZOOM_STEP: f32 = 0.1;

/// What the window is busy with, apart from its visit.
#[derive(Clone, Copy)]
pub(crate) struct Activity {
    /// The game of the replay that is open.
    pub(crate) replay: Option<&'static str>,
    pub(crate) is_starting_host: bool,
}

fn game_menu(state: &State<'_>, activity: Activity) -> Menu {
    let is_named = !state.settings().nickname.is_empty();
    let is_in_replay = activity.replay.is_some();
    let is_free = is_named && state.visit.is_none() && !activity.is_starting_host && !is_in_replay;
    let is_with_others = state.is_in() && !state.is_alone();
    let table = state.model().and_then(|model| Some(model.table.as_ref()?.id));
    let is_in_lobby = is_with_others && table.is_none();
    let dialog = |name, kind| Item::new(name, Action::open(kind));
    if state.page_url.is_some() {
        return if is_named { vec![room::guest_items()] } else { Vec::new() };
    }
    vec![
        vec![
            dialog(tr!("home-host"), DialogKind::NewRoom).key(CONTROL, Key::N).when(is_free),
            Item::new(tr!("home-join"), Action::show(PageKind::Join))
                .key(CONTROL, Key::J)
                .when(is_free),
            Item::new(tr!("home-alone"), Action::show(PageKind::Alone))
                .key(CONTROL, Key::L)
                .when(is_free),
            Item::new(tr!("lobby-quick-start"), room::quick_start(state))
                .key(Modifiers::NONE, Key::F2)
                .when(is_in_lobby && !is_in_replay),
        ],
        vec![
            Item::new(tr!("host-manage"), Action::OwnHost(OwnHostAction::OpenSettings))
                .when(state.place() == Some(Place::Hosting)),
            dialog(tr!("phones"), DialogKind::Phones(table))
                .key(CONTROL, Key::P)
                .when(state.can_invite_phones()),
            dialog(tr!("account"), DialogKind::Account).key(CONTROL, Key::U).when(is_with_others),
            Item::new(tr!("home-go"), Action::Travel(Travel::AskToGoHome))
                .when(state.visit.is_some()),
        ],
        vec![
            dialog(tr!("records"), DialogKind::Statistics).when(is_named),
            dialog(tr!("records-replays"), DialogKind::Replays).key(CONTROL, Key::R),
            dialog(tr!("profiles"), DialogKind::Profiles).when(state.visit.is_none()),
            dialog(tr!("settings"), DialogKind::Settings).key(CONTROL, Key::Comma).when(is_named),
        ],
        vec![
            Item::new(tr!("menu-quit"), Action::Window(WindowAction::AskToQuit))
                .key(CONTROL, Key::Q),
        ],
    ]
}

fn zoom_by(step: f32, state: &State<'_>) -> Action {
    Action::change(Change::Zoom(((state.settings().zoom + step) * 10.0).round() / 10.0))
}

fn view_menu(ui: &Ui, state: &State<'_>) -> Menu {
    let is_full = ui.input(|input| input.viewport().fullscreen) == Some(true);
    let volumes = state.settings().volumes;
    let mute_name = if volumes.muted { tr!("menu-unmute") } else { tr!("menu-mute") };
    let mute = Action::change(Change::Volumes(Volumes { muted: !volumes.muted, ..volumes }));
    let language = |language: Language| {
        Item::new(language.own_name().to_owned(), Action::change(Change::Language(language)))
            .when(language != i18n::language())
    };
    vec![
        vec![
            Item::new(tr!("menu-full-screen"), Action::Window(WindowAction::FullScreen(!is_full)))
                .key(Modifiers::NONE, Key::F11),
            Item::new(tr!("menu-larger"), zoom_by(ZOOM_STEP, state)).key(CONTROL, Key::Plus),
            Item::new(tr!("menu-smaller"), zoom_by(-ZOOM_STEP, state)).key(CONTROL, Key::Minus),
            Item::new(tr!("menu-usual-size"), Action::change(Change::Zoom(1.0)))
                .key(CONTROL, Key::Num0),
        ],
        vec![Item::new(mute_name, mute).key(CONTROL, Key::M)],
        Language::ALL.map(language).into(),
    ]
}

fn help_menu(state: &State<'_>, activity: Activity) -> Menu {
    let at_table = state.model().and_then(|model| model.table.as_ref());
    let game = activity.replay.or(at_table.map(|table| table.setup.game.as_str()));
    let rules = DialogKind::Rules(game.unwrap_or(&state.settings().last_game).to_owned());
    let page = |title: String, text| Item::new(title.clone(), Action::tell(title, text));
    vec![
        vec![
            Item::new(tr!("help-rules"), Action::open(rules)).key(Modifiers::NONE, Key::F1),
            page(tr!("help-keys"), tr!("help-keys-text")),
            page(tr!("help-connect"), tr!("help-connect-text")),
        ],
        vec![
            page(
                tr!("help-fairness"),
                format!("{}\n\n{}", tr!("shield-how"), tr!("shield-limits")),
            ),
            Item::new(tr!("lab"), Action::open(DialogKind::Lab)),
        ],
        vec![Item::new(tr!("help-about"), Action::open(DialogKind::About))],
    ]
}

pub(crate) fn show_menus(
    ui: &mut Ui,
    state: &State<'_>,
    activity: Activity,
    actions: &mut Actions,
) {
    if state.keys {
        let all = || {
            // Plus shares its key with Equals, and people do not press Shift for it.
            let larger =
                Item::new(String::new(), zoom_by(ZOOM_STEP, state)).key(CONTROL, Key::Equals);
            let menus =
                [game_menu(state, activity), view_menu(ui, state), help_menu(state, activity)];
            menus.into_iter().flatten().chain([vec![larger]]).collect()
        };
        menu::take_shortcuts(ui, all, actions);
    }
    Panel::top("menus").frame(bar(ui)).show(ui, |ui| {
        MenuBar::new().ui(ui, |ui| {
            ui.spacing_mut().button_padding.x = space::S;
            ui.menu_button(tr!("menu-game"), |ui| {
                menu::show(ui, game_menu(state, activity), actions)
            });
            ui.menu_button(tr!("menu-view"), |ui| menu::show(ui, view_menu(ui, state), actions));
            ui.menu_button(tr!("menu-help"), |ui| {
                menu::show(ui, help_menu(state, activity), actions)
            });
            if activity.replay.is_none() {
                ui.with_layout(Layout::right_to_left(Align::Center), |ui| {
                    room::show_bar(ui, state, actions)
                });
            }
        });
    });
}

fn bar(ui: &Ui) -> egui::Frame {
    egui::Frame::new()
        .fill(look::theme(ui.ctx()).window)
        .inner_margin(egui::Margin::symmetric(8, 1))
}

fn table_status(table: &TableView, is_alone: bool) -> Vec<String> {
    let mut parts = Vec::new();
    if !is_alone {
        parts.push(tr!("lobby-table", number = table.id));
    }
    parts.extend(games::describe(&table.setup));
    if table.spectators > 0 {
        parts.push(tr!("status-spectators", count = table.spectators));
    }
    parts
}

fn place_status(state: &State<'_>) -> String {
    let Some(visit) = state.visit else { return tr!("status-offline") };
    let host = visit.model.host.as_ref().map(|host| host.name.clone()).unwrap_or_default();
    let mut parts = vec![match (visit.place, &visit.model.link) {
        (Place::Alone, _) => tr!("home-alone"),
        (Place::Hosting, _) => tr!("status-hosting", name = host),
        (_, Link::Dialing | Link::Reconnecting { .. }) => tr!("status-connecting"),
        _ => host,
    }];
    if let Some(path) = visit.path() {
        parts.push(if path.is_relayed { tr!("status-relayed") } else { tr!("status-direct") });
        parts.push(tr!("status-delay", ms = path.round_trip.as_millis().max(1) as u64));
    }
    if let Some(table) = &visit.model.table {
        parts.extend(table_status(table, state.is_alone()));
    }
    parts.retain(|part| !part.is_empty());
    parts.join(" · ")
}

fn account_status(state: &State<'_>) -> String {
    let me = state.model().and_then(|model| model.me.as_ref()).filter(|_| !state.is_alone());
    let Some(me) = me else { return state.settings().nickname.clone() };
    let name = match &me.name {
        _ if state.place() == Some(Place::Hosting) => tr!("account-host"),
        Some(name) => name.clone(),
        None => tr!("account-guest"),
    };
    format!("{} ({name}) · {}", me.person.nickname, words::level(me.person.level))
}

pub(crate) fn show_status(ui: &mut Ui, state: &State<'_>) {
    if state.visit.and_then(|visit| visit.path()).is_some_and(|path| path.is_relayed) {
        // It may go direct at any time, and no message tells of that.
        ui.ctx().request_repaint_after_secs(2.0);
    }
    let colour = look::theme(ui.ctx()).muted;
    let label = |text: String| {
        egui::Label::new(RichText::new(text).size(size::SMALL).color(colour)).truncate()
    };
    Panel::bottom("status").exact_size(24.0).frame(bar(ui)).show(ui, |ui| {
        ui.with_layout(Layout::right_to_left(Align::Center), |ui| {
            ui.add(label(account_status(state)));
            ui.with_layout(Layout::left_to_right(Align::Center), |ui| {
                ui.add(label(place_status(state)));
            });
        });
    });
}
