//! What holds a table up, said on top of it: a lost link, a vote, a pause, a seat that is held.

use egui::{Align2, Area, Id, Rect, Ui, vec2};
use paiyou_netcode::client::{Failure, Link, Model};
use paiyou_netcode::protocol::{Chair, Motion, Refusal, TableView, ToHost, Vote};
use paiyou_netcode::{Millis, now};

use crate::look::{self, Button, Tone, space};
use crate::shell::env::Env;
use crate::shell::frame::{Item, sending};
use crate::shell::widgets;
use crate::{tr, words};

/// After this, the host is more likely gone than the connection.
const HOPE_MS: Millis = 45_000;

struct Banner {
    title: String,
    text: String,
    /// The first is the main one.
    buttons: Vec<Item>,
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
            buttons: vec![Item::new(tr!("home-go"), Env::go_home)],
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
    let away = table.chairs.iter().flatten().filter(|chair| chair.away).filter_map(Chair::person);
    let away = words::list(away.map(|person| person.nickname.clone()));
    if let Some(vote) = &table.vote {
        Some(ballot(model, table, vote))
    } else if table.paused {
        let buttons = model
            .my_chair()
            .map(|_| sending(tr!("vote-resume"), ToHost::Resume))
            .into_iter()
            .collect();
        Some(Banner {
            buttons,
            blocks: true,
            ..notice(tr!("vote-paused"), tr!("vote-paused-text"))
        })
    } else if table.resuming {
        Some(notice(tr!("link-resuming"), tr!("link-resuming-text", names = away)))
    } else if !away.is_empty() {
        Some(notice(String::new(), tr!("link-others-held", names = away)))
    } else {
        table
            .next_game
            .as_ref()
            .map(|game| notice(String::new(), tr!("setup-changing", game = words::game_name(game))))
    }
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
                sending(tr!("vote-agree"), ToHost::Vote(true)),
                sending(tr!("vote-refuse"), ToHost::Vote(false)),
            ]
        }
        Some(me) if me == vote.by => vec![sending(tr!("vote-withdraw"), ToHost::Vote(false))],
        _ => Vec::new(),
    };
    Banner { buttons, ..notice(title, tr!("vote-awaited", names = words::list(awaited))) }
}

pub(super) fn show(ui: &mut Ui, over: Rect, env: &mut Env, model: &Model) {
    let Some(Banner { title, text, buttons, blocks }) = banner(model) else { return };
    if blocks {
        ui.painter().rect_filled(over, 0.0, egui::Color32::from_black_alpha(130));
        ui.ctx().request_repaint_after_secs(2.0);
    }
    let has_chat = model.table.is_some()
        && env.profile.settings.chat_open
        && env.place() != Some(crate::profile::Place::Alone);
    let middle = over.center() - vec2(if has_chat { 130.0 } else { 0.0 }, 0.0);
    let place = middle - vec2(0.0, over.height() * if title.is_empty() { 0.3 } else { 0.12 });
    Area::new(Id::unique(("banner", title.is_empty())))
        .pivot(Align2::CENTER_CENTER)
        .fixed_pos(place)
        .show(ui.ctx(), |ui| {
            let margin = if title.is_empty() { space::S } else { space::L };
            look::surface(ui)
                .stroke((1.5, look::theme(ui.ctx()).accent))
                .inner_margin(margin)
                .show(ui, |ui| {
                    ui.set_max_width(400.0);
                    if !title.is_empty() {
                        ui.set_width(400.0);
                        look::heading(ui, title);
                    }
                    let text = ui.label(text);
                    ui.ctx().accesskit_node_builder(text.id, |node| {
                        node.set_live(egui::accesskit::Live::Polite)
                    });
                    if !buttons.is_empty() {
                        widgets::at_right(ui, |ui| {
                            for (item, tone) in
                                buttons.into_iter().zip([Tone::Primary, Tone::Secondary])
                            {
                                if ui.add(Button::new(tone, item.name)).clicked() {
                                    (item.act)(env);
                                }
                            }
                        });
                    }
                });
        });
}
