//! The page of a table: the drawn table, the tools in its corner, and the chat beside it.

use egui::{CentralPanel, Frame, Key, Layout, Modifiers, Panel, Rect, Ui, UiBuilder, Vec2, vec2};
use paiyou_netcode::client::{HandModel, Link, Model};
use paiyou_netcode::fair::Verdict;
use paiyou_netcode::protocol::{Motion, Sitter, TableView, ToHost};

use super::chat::{self, ChatPane};
use super::{banners, seats};
use crate::look::{self, Button, Tone, space};
use crate::profile::Place;
use crate::profile::photos::Slot;
use crate::shell::dialogs::{
    Confirm, LeaveDialog, PhotoDialog, PlayerDialog, RulesDialog, SetupDialog,
};
use crate::shell::env::Env;
use crate::shell::frame::{self, Item, sending};
use crate::shell::widgets;
use crate::table::{Surroundings, TableIntent};
use crate::{tr, words};

pub(super) fn show(ui: &mut Ui, env: &mut Env, model: &Model, chat: &mut ChatPane) {
    let Some(table) = &model.table else { return };
    // Before the chat's field can give up the keyboard, or its Enter would reach the table.
    let was_typing = ui.ctx().text_edit_focused()
        || ui.data(|data| data.get_temp(ui.scope_id().with("typing"))) == Some(true);
    if env.place() != Some(Place::Alone) {
        env.profile.settings.chat_open |= chat.take_shortcut(ui, env);
        if env.profile.settings.chat_open {
            env.visit.iter_mut().for_each(|visit| visit.unread = 0);
            let frame = Frame::new().fill(look::theme(ui.ctx()).surface).inner_margin(space::S);
            Panel::right("chat")
                .resizable(false)
                .exact_size(chat::WIDTH_AT_TABLE)
                .frame(frame)
                .show(ui, |ui| chat.show(ui, env, &model.table_chat, true));
        }
    }
    banners::show_strip(ui, table);
    let is_typing = ui.ctx().text_edit_focused();
    ui.data_mut(|data| data.insert_temp(ui.scope_id().with("typing"), is_typing));
    let keys = env.keys && !was_typing && !is_typing;
    CentralPanel::no_frame().show(ui, |ui| {
        let corner =
            Rect::from_min_size(ui.max_rect().min + vec2(space::S, space::XS), vec2(250.0, 38.0));
        let around = Surroundings {
            keys: keys && !table.paused && model.link == Link::In,
            ..seats::surroundings(env, model, table)
        };
        let drawn = env.visit.as_mut().and_then(|visit| visit.table.as_mut());
        let (intents, cues) = drawn
            .map(|(_, drawn)| (drawn.show(ui, &around), drawn.take_cues()))
            .unwrap_or_default();
        cues.into_iter().for_each(|cue| env.speaker.play(cue));
        intents.into_iter().for_each(|intent| act(intent, env, table));
        let tools =
            UiBuilder::new().max_rect(corner).layout(Layout::left_to_right(egui::Align::Center));
        show_tools(&mut ui.new_child(tools), env, model, table, keys);
    });
}

fn act(intent: TableIntent, env: &mut Env, table: &TableView) {
    let message = match intent {
        TableIntent::Move(text) => {
            let Some(visit) = &mut env.visit else { return };
            if !visit.session.with(|client| client.play(text)) {
                visit.table.iter_mut().for_each(|(_, drawn)| drawn.refused("not-now"));
            }
            return;
        }
        TableIntent::Ready(ready) => ToHost::Ready(ready),
        TableIntent::Autoplay(on) => ToHost::Autoplay(on),
        TableIntent::Sit(chair) => ToHost::Sit(chair),
        TableIntent::AddBot(chair) => {
            ToHost::AddBot { chair, skill: env.profile.settings.bot_skill }
        }
        TableIntent::RemoveBot(chair) => ToHost::RemoveBot(chair),
        TableIntent::PointersSeen => {
            env.profile.settings.learnt.insert(table.setup.game.clone());
            return;
        }
        TableIntent::ShowPlayer(at) => {
            return match table
                .chairs
                .get(usize::from(at))
                .and_then(Option::as_ref)
                .map(|chair| &chair.sitter)
            {
                Some(Sitter::Person(person)) => env.open(PlayerDialog::of(person.clone())),
                Some(Sitter::Bot(_)) => env.open(PhotoDialog::new(Slot::BackOfBot(at))),
                None => {}
            };
        }
    };
    env.send(message);
}

fn show_tools(ui: &mut Ui, env: &mut Env, model: &Model, table: &TableView, keys: bool) {
    ui.spacing_mut().item_spacing.x = space::XS;
    let small = |ui: &mut Ui, tone, text| ui.add(Button::new(tone, text).small());
    if small(ui, Tone::Secondary, tr!("leave")).clicked() || (keys && widgets::escaped(ui)) {
        ask_to_leave(env, model, table);
    }
    let more = small(ui, Tone::Secondary, tr!("menu-more"));
    egui::Popup::menu(&more).show(|ui| frame::show_items(ui, menu(env, model, table), env));
    if keys {
        frame::take_shortcuts(ui, menu(env, model, table), env);
    }
    if env.place() == Some(Place::Alone) {
        let undo =
            ui.add_enabled(can_undo(model), Button::new(Tone::Secondary, tr!("undo")).small());
        if undo.on_hover_text(tr!("undo-about")).clicked() {
            env.send(ToHost::Undo);
        }
    } else {
        let (tone, text) = match env.visit.as_ref().map_or(0, |visit| visit.unread) {
            0 => (Tone::Secondary, tr!("chat")),
            unread => (Tone::Primary, format!("{} {}", tr!("chat"), unread.min(99))),
        };
        env.profile.settings.chat_open ^= small(ui, tone, text).clicked();
    }
    model.hand.iter().for_each(|hand| show_shield(ui, env, hand));
}

fn can_undo(model: &Model) -> bool {
    model.hand.as_ref().is_some_and(|hand| hand.decision > 0 && hand.outcome.is_none())
}

fn menu(env: &Env, model: &Model, table: &TableView) -> Vec<Vec<Item>> {
    let (is_alone, is_seated) = (env.place() == Some(Place::Alone), model.my_chair().is_some());
    let is_in_hand = table.playing && model.hand.as_ref().is_some_and(|hand| hand.seat.is_some());
    let (game, setup) = (table.setup.game.clone(), table.setup.clone());
    let mut items = vec![
        Item::new(tr!("setup-change"), move |env| env.open(SetupDialog::change(setup)))
            .when(model.account() == Some(table.owner)),
        sending(tr!("vote-ask-pause"), ToHost::Propose(Motion::Pause))
            .when(is_seated && !table.paused && table.vote.is_none()),
    ];
    if is_alone {
        items.push(
            sending(tr!("undo"), ToHost::Undo)
                .key(Modifiers::COMMAND, Key::Z)
                .when(can_undo(model)),
        );
    } else {
        items.push(sending(tr!("stand-up"), ToHost::Stand).when(is_seated && !is_in_hand));
        items.push(Item::new(tr!("invite-copy"), Env::copy_invite));
    }
    let help = vec![
        Item::new(tr!("photo-backs"), |env| env.open(PhotoDialog::new(Slot::Back))),
        Item::new(tr!("help-rules"), move |env| env.open(RulesDialog::of(&game))),
    ];
    vec![items, help]
}

fn ask_to_leave(env: &mut Env, model: &Model, table: &TableView) {
    if env.would_flee() {
        return env.open(LeaveDialog);
    }
    let is_in_hand = table.playing && model.hand.as_ref().is_some_and(|hand| hand.seat.is_some());
    let text = if is_in_hand { tr!("leave-bots") } else { tr!("leave-free") };
    env.open(Confirm::new(tr!("leave-title"), text, tr!("leave-now"), |env| {
        env.visit.iter_mut().for_each(|visit| visit.expects_table = false);
        env.send(ToHost::Leave);
    }));
}

fn show_shield(ui: &mut Ui, env: &mut Env, hand: &HandModel) {
    let name = widgets::shield_name((&hand.verdict).into());
    let sentence = match &hand.verdict {
        Verdict::Sealed => tr!("shield-sealed-text"),
        Verdict::Proved => tr!("shield-proved-text"),
        Verdict::Unproved(doubt) => words::doubt(doubt, &hand.names),
        Verdict::Failed(fault) => tr!("shield-failed-text", fault = words::fault(fault)),
    };
    let shield = widgets::pressable(ui, Vec2::splat(30.0), &name, 6.0);
    widgets::paint_shield(ui.painter(), shield.rect.shrink(2.0), (&hand.verdict).into());
    hand.practice.then(|| {
        look::badge(ui, Tone::Secondary, tr!("practice")).on_hover_text(tr!("undo-about"))
    });
    if shield.on_hover_text(format!("{name}\n{sentence}")).clicked() {
        env.tell(name, format!("{sentence}\n\n{}\n\n{}", tr!("shield-how"), tr!("shield-limits")));
    }
}
