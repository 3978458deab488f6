//! What can be done about one chair: an empty one, a bot's, or another player's.

use egui::Ui;
use paiyou_netcode::protocol::{Player, Proposal, Sitter, TableId, TableView, ToHost, ToHostExt};

use super::dialog::{Dialog, Flow, cancel_button};
use crate::conventions::Conventions;
use crate::look::{self, Button, Tone};
use crate::platform::IN_BROWSER;
use crate::profile::photos::Slot;
use crate::screens::action::{Action, Actions, DialogKind, VisitAction};
use crate::screens::state::State;
use crate::visit::Visit;
use crate::{tr, words};

/// How many of those in the lobby are offered by name.
const CALLS_OFFERED: usize = 4;

/// A button's name, and what it does.
pub(super) type Offer = (String, Actions);

/// For a chair that is empty or has a bot, at the player's own table or at one in the lobby.
pub(super) struct ChairDialog {
    table: TableId,
    chair: u8,
    flow: Flow,
}

impl ChairDialog {
    pub(super) fn new(table: TableId, chair: u8) -> ChairDialog {
        ChairDialog { table, chair, flow: Flow::Stay }
    }

    /// `None` once someone has taken the chair, or the table has gone.
    fn offers(&self, state: &State<'_>) -> Option<Vec<Offer>> {
        let visit = state.visit?;
        let Some(table) = &visit.model.table else {
            let table = visit.model.lobby.tables.iter().find(|table| table.id == self.table)?;
            let is_free = table.chairs.get(usize::from(self.chair))?.is_none();
            return is_free.then(|| from_lobby(table, self.chair, state));
        };
        match table.chairs.get(usize::from(self.chair))?.as_ref().map(|chair| &chair.sitter) {
            None => Some(at_empty_chair(visit, table, self.chair, state)),
            Some(Sitter::Bot(_)) => Some(about_bot(visit, table, self.chair)),
            Some(Sitter::Person(_)) => None,
        }
    }
}

fn invite(table: &TableView) -> Offer {
    let how = if IN_BROWSER {
        Action::open(DialogKind::Phones(Some(table.id)))
    } else {
        Action::Visit(VisitAction::CopyInvite(Some(table.id)))
    };
    (tr!("chair-invite"), vec![how])
}

fn add_bot(chair: u8, state: &State<'_>) -> Action {
    Action::send(ToHost::AddBot { chair, skill: state.settings().bot_skill })
}

fn from_lobby(table: &TableView, chair: u8, state: &State<'_>) -> Vec<Offer> {
    let enter =
        |sit| Action::Visit(VisitAction::Enter { table: table.id, sit, code: String::new() });
    // The code is asked for first, and any chair is taken then.
    if table.has_password {
        return vec![(tr!("lobby-sit"), vec![enter(true)]), invite(table)];
    }
    let sit_on = |chair| vec![enter(false), Action::send(ToHost::Sit(chair))];
    let mut offers = vec![(tr!("chair-sit"), sit_on(chair)), invite(table)];
    let mut chairs = (0..).zip(&table.chairs);
    if let Some((other, _)) = chairs.find(|(other, it)| it.is_none() && *other != chair) {
        offers.push((
            tr!("chair-sit-with-bot"),
            [sit_on(other), vec![add_bot(chair, state)]].concat(),
        ));
    }
    offers
}

fn manages_bots(visit: &Visit, table: &TableView) -> bool {
    visit.my_chair().is_some() || visit.model.account() == Some(table.owner)
}

fn at_empty_chair(visit: &Visit, table: &TableView, chair: u8, state: &State<'_>) -> Vec<Offer> {
    let mut offers = Vec::new();
    if !visit.is_in_hand() {
        offers.push((tr!("chair-sit"), vec![Action::send(ToHost::Sit(chair))]));
    }
    for person in visit.evening.in_lobby.iter().take(CALLS_OFFERED) {
        let name = tr!("call-over-named", name = person.nickname.as_str());
        offers.push((name, Action::call_over(person)));
    }
    if !state.is_alone() {
        offers.push(invite(table));
    }
    if manages_bots(visit, table) {
        offers.push((tr!("table-add-bot"), vec![add_bot(chair, state)]));
    }
    offers
}

fn about_bot(visit: &Visit, table: &TableView, chair: u8) -> Vec<Offer> {
    let mut offers = about_seat(visit, table, chair);
    if manages_bots(visit, table) {
        offers.push((tr!("chair-remove-bot"), vec![Action::send(ToHost::RemoveBot(chair))]));
    }
    let back = Action::open(DialogKind::Photo(Slot::BackOfBot(visit.bot_number(chair))));
    offers.push((tr!("player-back"), vec![back]));
    offers
}

/// What the player can ask of whoever else is on `chair`.
pub(super) fn about_seat(visit: &Visit, table: &TableView, chair: u8) -> Vec<Offer> {
    let Some(theirs) = visit.sitting(chair).map(|sitting| sitting.player) else {
        return Vec::new();
    };
    let conventions = Conventions::of(&table.setup);
    let swap = |player| Action::send_ext(ToHostExt::Propose(Proposal::Swap(player)));
    let mut offers = Vec::new();
    if let Some(mine) = visit.model.my_chair().filter(|mine| *mine != chair) {
        offers.push((tr!("chair-swap"), vec![swap(theirs)]));
        let opposite = (chair + table.setup.chairs / 2) % table.setup.chairs;
        if conventions.has_partners && opposite != mine {
            let other = visit.sitting(opposite).map(|sitting| swap(sitting.player));
            offers.push((
                tr!("chair-partner"),
                vec![other.unwrap_or(Action::send(ToHost::Sit(opposite)))],
            ));
        }
    }
    if let Player::Person(account) = theirs
        && visit.model.account() == Some(table.owner)
        && account != table.owner
    {
        offers.push((
            tr!("chair-ask-to-stand"),
            vec![Action::send_ext(ToHostExt::AskToStand(account))],
        ));
    }
    offers
}

impl Dialog for ChairDialog {
    fn title(&self) -> String {
        words::seat_name(self.chair)
    }

    fn width(&self) -> f32 {
        320.0
    }

    fn body(&mut self, ui: &mut Ui, state: &State<'_>, actions: &mut Actions) {
        let Some(offers) = self.offers(state) else {
            self.flow = Flow::Close;
            return;
        };
        if offers.is_empty() {
            look::muted(ui, tr!("table-empty"));
        }
        for (name, mut then) in offers {
            if ui
                .add(Button::new(Tone::Secondary, name).large().min_width(ui.available_width()))
                .clicked()
            {
                actions.append(&mut then);
                self.flow = Flow::Close;
            }
        }
    }

    fn buttons(&mut self, ui: &mut Ui, _: &State<'_>, _: &mut Actions) -> Flow {
        if self.flow == Flow::Stay { cancel_button(ui) } else { self.flow }
    }
}
