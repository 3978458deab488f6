//! What holds a table up, said on top of it: a lost link, a vote, a pause, a seat that is held.

use egui::{Align2, Area, Color32, Frame, Id, Label, Margin, Panel, Rect, RichText, Ui, vec2};
use paiyou_netcode::Millis;
use paiyou_netcode::client::{Failure, Link};
use paiyou_netcode::protocol::{
    AccountId, Chair, Motion, Poll, Proposal, Refusal, TableView, ToHost, Vote,
};

use super::chat;
use crate::look::{self, Button, ON_FELT, Tone, size, space};
use crate::platform::{IN_BROWSER, clock};
use crate::profile::Place;
use crate::screens::action::{Action, Actions, Travel};
use crate::screens::state::State;
use crate::screens::widgets;
use crate::visit::Visit;
use crate::{tr, words};

/// After this, the link is unlikely to mend by itself.
const HOPE_MS: Millis = 45_000;

struct Banner {
    title: String,
    text: String,
    /// From the right.
    buttons: Vec<(Tone, String, Action)>,
    /// Whether nothing can be done at the table meanwhile.
    blocks: bool,
    /// Whether it is a vote, under which play goes on.
    is_vote: bool,
}

impl Banner {
    fn new(title: String, text: String) -> Banner {
        Banner { title, text, buttons: Vec::new(), blocks: false, is_vote: false }
    }

    fn blocking(self) -> Banner {
        Banner { blocks: true, ..self }
    }

    fn button(mut self, tone: Tone, name: String, action: Action) -> Banner {
        self.buttons.push((tone, name, action));
        self
    }
}

fn banner(visit: &Visit) -> Option<Banner> {
    let model = &visit.model;
    if let Link::Reconnecting { since, why } = &model.link {
        let go_home = Action::Travel(Travel::AskToGoHome);
        let banner = lost_link(*since, why, model.my_chair().is_some());
        return Some(banner.blocking().button(Tone::Secondary, tr!("home-go"), go_home));
    }
    if model.stalled {
        return Some(
            Banner::new(tr!("link-stalled"), words::refusal(&Refusal::Stalled)).blocking(),
        );
    }
    let table = model.table.as_ref()?;
    let with_go_on = |banner: Banner| {
        banner.button(Tone::Primary, tr!("vote-resume"), Action::send(ToHost::Resume))
    };
    if let Some(vote) = &table.vote {
        Some(vote_banner(visit, vote))
    } else if let Some(poll) = &visit.evening.seating.poll
        && let Some(banner) = poll_banner(visit, poll)
    {
        Some(banner)
    } else if table.paused {
        let banner = Banner::new(tr!("vote-paused"), tr!("vote-paused-text")).blocking();
        Some(if model.my_chair().is_some() { with_go_on(banner) } else { banner })
    } else if table.resuming && visit.place == Place::Hosting {
        let text = tr!("link-waiting-text", names = away(table));
        Some(with_go_on(Banner::new(tr!("link-waiting"), text)))
    } else if table.resuming {
        Some(Banner::new(tr!("link-waiting"), tr!("link-resuming-text", names = away(table))))
    } else {
        None
    }
}

/// From here, a host that is cut off looks the same as being cut off oneself. So only a host that
/// has said goodbye is promised to have kept the hand.
fn lost_link(since: Millis, why: &Failure, is_seated: bool) -> Banner {
    if *why == Failure::Refused(Refusal::HostClosed) {
        return Banner::new(tr!("link-host-gone"), tr!("link-host-gone-text"));
    }
    let is_long = clock::now() > since + HOPE_MS;
    let title = if is_long { tr!("link-no-answer") } else { tr!("link-reconnecting") };
    let text = match (is_seated, IN_BROWSER) {
        (true, true) => tr!("phone-seat-held"),
        (true, false) => tr!("link-seat-held"),
        (false, _) => tr!("link-reconnecting-text"),
    };
    Banner::new(title, text)
}

fn away(table: &TableView) -> String {
    let away = table.chairs.iter().flatten().filter(|chair| chair.away && !chair.left);
    words::list(away.filter_map(Chair::person).map(|person| person.nickname.clone()))
}

/// What holds nobody up goes in a strip above the table, where it covers no card.
pub(super) fn show_strip(ui: &mut Ui, table: &TableView) {
    let names = away(table);
    let text = match &table.next_game {
        _ if !names.is_empty() && !table.resuming => tr!("link-others-held", names = names),
        Some(game) => tr!("setup-changing", game = words::game_name(game)),
        None => return,
    };
    let frame = Frame::new().fill(ON_FELT.gold).inner_margin(Margin::symmetric(8, 1));
    Panel::top("strip").frame(frame).show_separator_line(false).show(ui, |ui| {
        let text = RichText::new(text).size(size::SMALL).color(ON_FELT.ink);
        ui.vertical_centered(|ui| widgets::announce(&ui.add(Label::new(text).truncate())));
    });
}

fn name_of(visit: &Visit, account: AccountId) -> String {
    visit.person(account).map(|person| person.nickname.clone()).unwrap_or_default()
}

fn names_of(visit: &Visit, accounts: &[AccountId]) -> String {
    words::list(accounts.iter().map(|&account| name_of(visit, account)))
}

fn vote_banner(visit: &Visit, vote: &Vote) -> Banner {
    let name = name_of(visit, vote.by);
    let title = match vote.motion {
        Motion::Leave => tr!("vote-leave", name = name),
        Motion::Pause => tr!("vote-pause", name = name),
    };
    let banner = Banner::new(title, tr!("vote-awaited", names = names_of(visit, &vote.awaited)));
    with_answers(banner, visit, vote.by, &vote.awaited)
}

/// A swap is between two, and holds nobody else up.
fn poll_banner(visit: &Visit, poll: &Poll) -> Option<Banner> {
    let me = visit.model.account()?;
    let name = name_of(visit, poll.by);
    let names = names_of(visit, &poll.awaited);
    let banner = match poll.proposal {
        Proposal::EndMatch => {
            Banner::new(tr!("poll-end", name = name), tr!("poll-end-text", names = names))
        }
        Proposal::Swap(_) if me == poll.by => {
            Banner::new(tr!("chair-swap"), tr!("vote-awaited", names = names))
        }
        Proposal::Swap(_) if poll.awaited.contains(&me) => {
            Banner::new(tr!("poll-swap", name = name), tr!("poll-swap-text"))
        }
        _ => return None,
    };
    Some(with_answers(banner, visit, poll.by, &poll.awaited))
}

fn with_answers(banner: Banner, visit: &Visit, by: AccountId, awaited: &[AccountId]) -> Banner {
    let banner = Banner { is_vote: true, ..banner };
    let voting = |agrees| Action::send(ToHost::Vote(agrees));
    match visit.model.account() {
        Some(me) if awaited.contains(&me) => banner
            .button(Tone::Primary, tr!("vote-agree"), voting(true))
            .button(Tone::Secondary, tr!("vote-refuse"), voting(false)),
        Some(me) if me == by => banner.button(Tone::Secondary, tr!("vote-withdraw"), voting(false)),
        _ => banner,
    }
}

pub(super) fn show(
    ui: &mut Ui,
    over: Rect,
    state: &State<'_>,
    visit: &Visit,
    actions: &mut Actions,
) {
    let Some(Banner { title, text, buttons, blocks, is_vote }) = banner(visit) else { return };
    let has_side = state.settings().chat_open && !state.is_alone() && !look::is_phone(ui.ctx());
    let has_chat = visit.model.table.is_some() && has_side;
    let table = over.with_max_x(over.max.x - if has_chat { chat::WIDTH_AT_TABLE } else { 0.0 });
    if blocks {
        // People can still talk during a pause.
        let dimmed = if state.is_in() { table } else { over };
        ui.painter().rect_filled(dimmed, 0.0, Color32::from_black_alpha(130));
        ui.ctx().request_repaint_after_secs(2.0);
    }
    let usual = widgets::fitting(ui.ctx(), 400.0, space::L);
    // A vote keeps off the cards that are being played.
    let (pivot, place, width) = if is_vote && has_chat {
        let chat = over.with_min_x(table.right()).shrink(space::S);
        (Align2::CENTER_CENTER, chat.center(), chat.width() - 2.0 * space::L)
    } else if is_vote {
        (Align2::CENTER_TOP, table.center_top(), usual)
    } else {
        (Align2::CENTER_CENTER, table.center() - vec2(0.0, over.height() * 0.12), usual)
    };
    let area = Area::new(Id::unique("banner")).pivot(pivot).fixed_pos(place);
    let frame = look::surface(ui).stroke((1.5, look::theme(ui.ctx()).accent));
    area.show(ui.ctx(), |ui| {
        frame.inner_margin(space::L).show(ui, |ui| {
            ui.set_width(width);
            look::heading(ui, title);
            widgets::announce(&ui.label(text));
            if !buttons.is_empty() {
                widgets::at_right(ui, |ui| show_buttons(ui, buttons, actions));
            }
        });
    });
}

fn show_buttons(ui: &mut Ui, buttons: Vec<(Tone, String, Action)>, actions: &mut Actions) {
    for (tone, name, action) in buttons {
        if ui.add(Button::new(tone, name)).clicked() {
            actions.push(action);
        }
    }
}
