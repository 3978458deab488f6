//! The menu bar, with its shortcuts, and the status bar.

use egui::{
    Align, Button, Key, KeyboardShortcut, Layout, MenuBar, Modifiers, Panel, RichText, Ui,
    ViewportCommand,
};
use paiyou_netcode::client::Link;
use paiyou_netcode::protocol::ToHost;

use super::dialogs::{
    About, AccountDialog, HostDialog, LabDialog, Message, Profiles, Records, RulesDialog,
    SettingsDialog,
};
use super::env::{Env, Request};
use super::room;
use super::visit::Errand;
use crate::i18n::Language;
use crate::look::{self, size, space};
use crate::profile::{Place, Settings};
use crate::{games, i18n, tr, words};

/// An entry of a menu.
pub(super) struct Item {
    pub(super) name: String,
    pub(super) shortcut: Option<KeyboardShortcut>,
    pub(super) enabled: bool,
    pub(super) act: Box<dyn FnOnce(&mut Env)>,
}

impl Item {
    pub(super) fn new(name: String, act: impl FnOnce(&mut Env) + 'static) -> Item {
        Item { name, shortcut: None, enabled: true, act: Box::new(act) }
    }

    pub(super) fn key(self, modifiers: Modifiers, key: Key) -> Item {
        Item { shortcut: Some(KeyboardShortcut::new(modifiers, key)), ..self }
    }

    pub(super) fn when(self, enabled: bool) -> Item {
        Item { enabled, ..self }
    }
}

/// Groups of items, with a line between them.
pub(super) fn show_items(ui: &mut Ui, groups: Vec<Vec<Item>>, env: &mut Env) {
    ui.set_min_width(200.0);
    for (at, group) in groups.into_iter().filter(|group| !group.is_empty()).enumerate() {
        if at > 0 {
            ui.separator();
        }
        for item in group {
            let mut button = Button::new(item.name);
            if let Some(shortcut) = &item.shortcut {
                button = button.shortcut_text(ui.ctx().format_shortcut(shortcut));
            }
            if ui.add_enabled(item.enabled, button).clicked() {
                (item.act)(env);
            }
        }
    }
}

pub(super) fn take_shortcuts(ui: &Ui, groups: Vec<Vec<Item>>, env: &mut Env) {
    for item in groups.into_iter().flatten().filter(|item| item.enabled) {
        if item
            .shortcut
            .is_some_and(|shortcut| ui.input_mut(|input| input.consume_shortcut(&shortcut)))
        {
            (item.act)(env);
        }
    }
}

fn game_menu(env: &Env, in_replay: bool) -> Vec<Vec<Item>> {
    let (model, control) = (env.model(), Modifiers::COMMAND);
    let is_named = !env.profile.settings.nickname.is_empty();
    let is_free = is_named && env.visit.is_none() && env.starting.is_none() && !in_replay;
    let is_with_others = model.link == Link::In && env.place() != Some(Place::Alone);
    let can_start = is_with_others && model.table.is_none() && !in_replay;
    vec![
        vec![
            Item::new(tr!("home-host"), |env| env.host(Place::Hosting, Errand::None))
                .key(control, Key::N)
                .when(is_free),
            Item::new(tr!("home-join"), |env| env.ask(Request::Join))
                .key(control, Key::J)
                .when(is_free),
            Item::new(tr!("home-alone"), |env| env.ask(Request::Alone))
                .key(control, Key::L)
                .when(is_free),
            Item::new(tr!("lobby-quick-start"), room::quick_start)
                .key(Modifiers::NONE, Key::F2)
                .when(can_start),
        ],
        vec![
            Item::new(tr!("host-manage"), |env| env.open(HostDialog::new(env)))
                .when(env.place() == Some(Place::Hosting)),
            Item::new(tr!("account"), |env| env.open(AccountDialog::default()))
                .when(is_with_others),
            Item::new(tr!("home-go"), Env::go_home).when(env.visit.is_some()),
        ],
        vec![
            Item::new(tr!("records"), |env| env.open(Records::statistics())).when(is_named),
            Item::new(tr!("records-replays"), |env| env.open(Records::replays()))
                .key(control, Key::R),
            Item::new(tr!("profiles"), |env| env.open(Profiles::new(env)))
                .when(env.visit.is_none()),
            Item::new(tr!("settings"), |env| env.open(SettingsDialog::new(env)))
                .key(control, Key::Comma)
                .when(is_named),
        ],
        vec![
            Item::new(tr!("menu-quit"), |env| env.ctx.send_viewport_cmd(ViewportCommand::Close))
                .key(control, Key::Q),
        ],
    ]
}

fn zoom_by(step: f32) -> impl FnOnce(&mut Env) {
    move |env| {
        let zoom = &mut env.profile.settings.zoom;
        *zoom = (((*zoom + step) * 10.0).round() / 10.0)
            .clamp(*Settings::ZOOM.start(), *Settings::ZOOM.end());
        env.ctx.request_repaint();
    }
}

fn view_menu(env: &Env) -> Vec<Vec<Item>> {
    let control = Modifiers::COMMAND;
    let is_full = env.ctx.input(|input| input.viewport().fullscreen) == Some(true);
    let mute =
        if env.profile.settings.volumes.muted { tr!("menu-unmute") } else { tr!("menu-mute") };
    let language = |it: Language| {
        Item::new(it.own_name().to_owned(), move |env| env.set_language(it))
            .when(it != i18n::language())
    };
    vec![
        vec![
            Item::new(tr!("menu-full-screen"), move |env| {
                env.ctx.send_viewport_cmd(ViewportCommand::Fullscreen(!is_full))
            })
            .key(Modifiers::NONE, Key::F11),
            Item::new(tr!("menu-larger"), zoom_by(0.1)).key(control, Key::Plus),
            Item::new(tr!("menu-smaller"), zoom_by(-0.1)).key(control, Key::Minus),
            Item::new(tr!("menu-usual-size"), zoom_by(1.0 - env.profile.settings.zoom))
                .key(control, Key::Num0),
        ],
        vec![
            Item::new(mute, |env| env.profile.settings.volumes.muted ^= true).key(control, Key::M),
        ],
        Language::ALL.map(language).into(),
    ]
}

fn help_menu(env: &Env, replayed: Option<&str>) -> Vec<Vec<Item>> {
    let at_table = env.model().table.as_ref().map(|table| table.setup.game.clone());
    let game = replayed
        .map(str::to_owned)
        .or(at_table)
        .unwrap_or_else(|| env.profile.settings.last_game.clone());
    let page = |title: String, text: fn() -> String| {
        Item::new(title.clone(), move |env| env.open(Message { title, text: text() }))
    };
    vec![
        vec![
            Item::new(tr!("help-rules"), move |env| env.open(RulesDialog::of(&game)))
                .key(Modifiers::NONE, Key::F1),
            page(tr!("help-keys"), || tr!("help-keys-text")),
            page(tr!("help-connect"), || tr!("help-connect-text")),
        ],
        vec![
            page(tr!("help-fairness"), || {
                format!("{}\n\n{}", tr!("shield-how"), tr!("shield-limits"))
            }),
            Item::new(tr!("lab"), |env| env.open(LabDialog::new())),
        ],
        vec![Item::new(tr!("help-about"), |env| env.open(About))],
    ]
}

/// `replayed` is the game of the replay that is open.
pub(super) fn show_menus(ui: &mut Ui, env: &mut Env, replayed: Option<&str>) {
    let menu = |at: usize, env: &Env| match at {
        0 => game_menu(env, replayed.is_some()),
        1 => view_menu(env),
        _ => help_menu(env, replayed),
    };
    if env.keys
        && ui.input(|input| {
            input.events.iter().any(|event| matches!(event, egui::Event::Key { .. }))
        })
    {
        (0..3).for_each(|at| take_shortcuts(ui, menu(at, env), env));
        // Plus shares its key with Equals, and people do not press Shift for it.
        take_shortcuts(
            ui,
            vec![vec![Item::new(String::new(), zoom_by(0.1)).key(Modifiers::COMMAND, Key::Equals)]],
            env,
        );
    }
    Panel::top("menus").frame(bar(ui)).show(ui, |ui| {
        MenuBar::new().ui(ui, |ui| {
            ui.spacing_mut().button_padding.x = space::S;
            for (at, name) in
                [tr!("menu-game"), tr!("menu-view"), tr!("menu-help")].into_iter().enumerate()
            {
                ui.menu_button(name, |ui| show_items(ui, menu(at, env), env));
            }
        });
    });
}

fn bar(ui: &Ui) -> egui::Frame {
    egui::Frame::new()
        .fill(look::theme(ui.ctx()).window)
        .inner_margin(egui::Margin::symmetric(8, 1))
}

pub(super) fn show_status(ui: &mut Ui, env: &Env) {
    let (model, colours) = (env.model(), look::theme(ui.ctx()));
    let path = env.visit.as_ref().and_then(|visit| visit.session.path());
    let host = model.host.as_ref().map(|host| host.name.clone()).unwrap_or_default();
    let mut left = vec![match (env.place(), &model.link) {
        (None, _) => tr!("status-offline"),
        (Some(Place::Alone), _) => tr!("home-alone"),
        (Some(Place::Hosting), _) => tr!("status-hosting", name = host),
        (_, Link::Dialing | Link::Reconnecting { .. }) => tr!("status-connecting"),
        _ => host,
    }];
    left.extend(path.map(|(_, delay)| tr!("status-delay", ms = delay.as_millis().max(1) as u64)));
    if let Some((table, game)) =
        model.table.as_ref().and_then(|table| Some((table, games::find(&table.setup.game)?)))
    {
        left.extend(
            (env.place() != Some(Place::Alone)).then(|| tr!("lobby-table", number = table.id)),
        );
        left.extend([
            game.name(),
            game.describe_rules(&serde_json::from_str(&table.setup.rules).unwrap_or_default()),
        ]);
        left.extend(
            (table.spectators > 0).then(|| tr!("status-spectators", count = table.spectators)),
        );
    }
    let account = model.me.as_ref().filter(|_| env.place() != Some(Place::Alone)).map(|me| {
        let name = me.name.clone().unwrap_or_else(|| tr!("account-guest"));
        format!("{} ({name}) · {}", me.person.nickname, words::level(me.person.level))
    });
    left.retain(|part| !part.is_empty());
    let text = |text: String| {
        egui::Label::new(RichText::new(text).size(size::SMALL).color(colours.muted)).truncate()
    };
    Panel::bottom("status").exact_size(24.0).frame(bar(ui)).show(ui, |ui| {
        ui.with_layout(Layout::right_to_left(Align::Center), |ui| {
            ui.add(text(account.unwrap_or_else(|| env.profile.settings.nickname.clone())));
            ui.with_layout(Layout::left_to_right(Align::Center), |ui| {
                ui.add(text(left.join(" · ")))
            });
        });
    });
}

/// For the items that do no more than send a message.
pub(super) fn sending(name: String, message: ToHost) -> Item {
    Item::new(name, move |env| _ = env.send(message))
}
