//! What holds a table up, said on top of it: a lost link, a vote, a pause, a seat that is held.

use egui::{Align2, Area, Frame, Id, Label, Margin, Panel, Rect, Response, RichText, Ui, vec2};
use paiyou_netcode::client::{Failure, Link, Model};
use paiyou_netcode::protocol::{Chair, Motion, Refusal, TableView, ToHost, Vote};
use paiyou_netcode::{Millis, now};

use super::chat;
use crate::look::{self, Button, ON_FELT, Tone, size, space};
use crate::profile::Place;
use crate::shell::env::Env;
use crate::shell::frame::{Item, sending};
use crate::shell::widgets;
use crate::{tr, words};

/// After this, the host is more likely gone than the connection.
const HOPE_MS: Millis = 45_000;

struct Banner {
    title: String,
    text: String,
    /// From the right.
    buttons: Vec<(Tone, Item)>,
    /// Whether nothing can be done at the table meanwhile.
    blocks: bool,
}

fn notice(title: String, text: String) -> Banner {
    Banner { title, text, buttons: Vec::new(), blocks: false }
}

fn banner(model: &Model) -> Option<Banner> {
    if let Link::Reconnecting { since, why } = &model.link {
        let is_gone = *why == Failure::Refused(Refusal::HostClosed) || now() > since + HOPE_MS;
        let banner = match is_gone {
            true => notice(tr!("link-host-gone"), tr!("link-host-gone-text")),
            false if model.my_chair().is_some() => {
                notice(tr!("link-reconnecting"), tr!("link-seat-held"))
            }
            false => notice(tr!("link-reconnecting"), tr!("link-reconnecting-text")),
        };
        return Some(Banner {
            buttons: vec![(Tone::Secondary, Item::new(tr!("home-go"), Env::go_home))],
            blocks: true,
            ..banner
        });
    }
    if model.stalled {
        return Some(Banner {
            blocks: true,
            ..notice(tr!("link-stalled"), words::refusal(&Refusal::Stalled))
        });
    }
    let table = model.table.as_ref()?;
    if let Some(vote) = &table.vote {
        Some(ballot(model, table, vote))
    } else if table.paused {
        let buttons = model
            .my_chair()
            .map(|_| (Tone::Primary, sending(tr!("vote-resume"), ToHost::Resume)))
            .into_iter()
            .collect();
        Some(Banner {
            buttons,
            blocks: true,
            ..notice(tr!("vote-paused"), tr!("vote-paused-text"))
        })
    } else {
        let text = || tr!("link-resuming-text", names = away(table));
        table.resuming.then(|| notice(tr!("link-resuming"), text()))
    }
}

fn away(table: &TableView) -> String {
    let away = table.chairs.iter().flatten().filter(|chair| chair.away).filter_map(Chair::person);
    words::list(away.map(|person| person.nickname.clone()))
}

/// What holds nobody up goes in a strip above the table, where it covers no card.
pub(super) fn show_strip(ui: &mut Ui, table: &TableView) {
    let held = Some(away(table)).filter(|names| !names.is_empty() && !table.resuming);
    let held = held.map(|names| tr!("link-others-held", names = names));
    let changing =
        || Some(tr!("setup-changing", game = words::game_name(table.next_game.as_ref()?)));
    let Some(text) = held.or_else(changing) else { return };
    let frame = Frame::new().fill(ON_FELT.gold).inner_margin(Margin::symmetric(8, 1));
    Panel::top("strip").frame(frame).show_separator_line(false).show(ui, |ui| {
        let text = RichText::new(text).size(size::SMALL).color(ON_FELT.ink);
        ui.vertical_centered(|ui| announce(&ui.add(Label::new(text).truncate())));
    });
}

fn announce(text: &Response) {
    text.ctx.accesskit_node_builder(text.id, |node| node.set_live(egui::accesskit::Live::Polite));
}

fn ballot(model: &Model, table: &TableView, vote: &Vote) -> Banner {
    let people = || table.chairs.iter().flatten().filter_map(Chair::person);
    let name =
        people().find(|person| person.account == vote.by).map_or("", |person| &person.nickname);
    let title = match vote.motion {
        Motion::Leave => tr!("vote-leave", name = name),
        Motion::Pause => tr!("vote-pause", name = name),
    };
    let awaited = people()
        .filter(|person| vote.awaited.contains(&person.account))
        .map(|person| person.nickname.clone());
    let buttons = match model.account() {
        Some(me) if vote.awaited.contains(&me) => {
            vec![
                (Tone::Primary, sending(tr!("vote-agree"), ToHost::Vote(true))),
                (Tone::Secondary, sending(tr!("vote-refuse"), ToHost::Vote(false))),
            ]
        }
        Some(me) if me == vote.by => {
            vec![(Tone::Secondary, sending(tr!("vote-withdraw"), ToHost::Vote(false)))]
        }
        _ => Vec::new(),
    };
    Banner { buttons, ..notice(title, tr!("vote-awaited", names = words::list(awaited))) }
}

pub(super) fn show(ui: &mut Ui, over: Rect, env: &mut Env, model: &Model) {
    let Some(Banner { title, text, buttons, blocks }) = banner(model) else { return };
    let has_chat = model.table.is_some()
        && env.profile.settings.chat_open
        && env.place() != Some(Place::Alone);
    let table = over.with_max_x(over.max.x - if has_chat { chat::WIDTH_AT_TABLE } else { 0.0 });
    if blocks {
        // People can still talk during a pause.
        let dimmed = if model.link == Link::In { table } else { over };
        ui.painter().rect_filled(dimmed, 0.0, egui::Color32::from_black_alpha(130));
        ui.ctx().request_repaint_after_secs(2.0);
    }
    let place = table.center() - vec2(0.0, over.height() * 0.12);
    let area = Area::new(Id::unique("banner")).pivot(Align2::CENTER_CENTER).fixed_pos(place);
    let frame = look::surface(ui).stroke((1.5, look::theme(ui.ctx()).accent));
    area.show(ui.ctx(), |ui| {
        frame.inner_margin(space::L).show(ui, |ui| {
            ui.set_width(400.0);
            look::heading(ui, title);
            announce(&ui.label(text));
            if !buttons.is_empty() {
                widgets::at_right(ui, |ui| show_buttons(ui, buttons, env));
            }
        });
    });
}

fn show_buttons(ui: &mut Ui, buttons: Vec<(Tone, Item)>, env: &mut Env) {
    for (tone, item) in buttons {
        if ui.add(Button::new(tone, item.name)).clicked() {
            (item.act)(env);
        }
    }
}
