//! What a page or a dialog can ask for. The shell carries it out once the frame is drawn.

use std::path::PathBuf;

use egui::Rect;
use paiyou_netcode::host::Order;
use paiyou_netcode::protocol::{HandId, Login, Person, Plan, Setup, TableId, ToHost, ToHostExt};
use paiyou_netcode::store::OnLoss;

use crate::platform::hosting::RoomSettings;
use crate::profile::photos::Slot;
use crate::profile::{Change, KeptMatch, Place};
use crate::sound::Cue;
use crate::tr;
use crate::visit::{AfterLogin, Destination, Leaving};

pub(crate) type Actions = Vec<Action>;

#[derive(Clone)]
pub(crate) enum Action {
    Window(WindowAction),
    Profile(ProfileAction),
    Travel(Travel),
    Visit(VisitAction),
    OwnHost(OwnHostAction),
    Sound(Cue),
}

#[derive(Clone)]
pub(crate) enum WindowAction {
    Show(PageKind),
    Open(DialogKind),
    Toast(String),
    OpenReplay(PathBuf),
    CloseReplay,
    /// Of this part of the window.
    CopyPicture(Rect),
    FullScreen(bool),
    /// As the window's close button does, with its question.
    AskToQuit,
    Quit,
}

#[derive(Clone)]
pub(crate) enum ProfileAction {
    Change(Change),
    /// `None` restores the default. The dialog closes if it succeeds.
    SetPhoto(Slot, Option<Vec<u8>>),
    ToggleStar(HandId),
    /// `None` makes a new one.
    Switch(Option<PathBuf>),
}

/// Going to a host, or from one.
#[derive(Clone)]
pub(crate) enum Travel {
    Host {
        place: Place,
        after_login: AfterLogin,
        on_loss: OnLoss,
    },
    Join(Destination),
    /// Asks first, if others would suffer for it.
    AskToGoHome,
    /// Goes from the host for good.
    HangUp,
}

#[derive(Clone)]
pub(crate) enum VisitAction {
    Send(ToHost),
    SendExt(ToHostExt),
    OpenTable {
        setup: Setup,
        plan: Plan,
        code: String,
    },
    /// Joins the others, or else opens this table.
    QuickStart {
        setup: Setup,
        plan: Plan,
    },
    ShowCards(bool),
    /// A move, in the referee's notation.
    Play(String),
    LogIn(Login),
    ClearLoginError,
    Enter {
        table: TableId,
        sit: bool,
        code: String,
    },
    GoToTable(TableId),
    AskToLeave,
    Leave(Leaving),
    Stay,
    ReadChat,
    /// To this table, or to the room.
    CopyInvite(Option<TableId>),
}

/// For the person who hosts.
#[derive(Clone)]
pub(crate) enum OwnHostAction {
    OpenSettings,
    /// The dialog closes if it succeeds, and the room opens again.
    SaveSettings(RoomSettings),
    MapPort(bool),
    OpenToInternet(bool),
    /// With what to tell the player if it is obeyed.
    Order(Order, Box<Action>),
}

/// What shows while the player is at no host.
#[derive(Clone, Copy)]
pub(crate) enum PageKind {
    Home,
    Join,
    Alone,
}

#[derive(Clone)]
pub(crate) enum DialogKind {
    /// For what the player must not miss.
    Message {
        title: String,
        text: String,
    },
    Confirm(Question),
    Account,
    TableCode {
        table: TableId,
        sit: bool,
        was_wrong: bool,
    },
    Rules(String),
    Lab,
    About,
    /// With the stored settings, or why they could not be read.
    Room(Result<RoomSettings, String>),
    Leave,
    Player(Person),
    Profiles,
    Photo(Slot),
    DroppedPhoto(PathBuf),
    Statistics,
    Replays,
    Settings,
    /// The table's, open on the standings of this match if one is named.
    Scores(Option<u64>),
    KeptScores(Box<KeptMatch>),
    Chair {
        table: TableId,
        chair: u8,
    },
    BuyChips,
    /// The QR code for this table, or for the room.
    Phones(Option<TableId>),
    /// Opens the room with its first table.
    NewRoom,
    NewTable,
    NewTableAlone,
    ChangeTable(Setup, Plan),
}

#[derive(Clone)]
pub(crate) struct Question {
    pub(crate) title: String,
    pub(crate) text: String,
    /// The name of the button that says yes.
    pub(crate) yes: String,
    /// Whether yes loses something for good. Enter then says no.
    pub(crate) is_grave: bool,
    pub(crate) then: Actions,
}

impl Action {
    pub(crate) fn send(message: ToHost) -> Action {
        Action::Visit(VisitAction::Send(message))
    }

    pub(crate) fn send_ext(message: ToHostExt) -> Action {
        Action::Visit(VisitAction::SendExt(message))
    }

    pub(crate) fn call_over(person: &Person) -> Actions {
        let sent = Action::toast(tr!("call-over-sent", name = person.nickname.as_str()));
        vec![Action::send_ext(ToHostExt::CallOver(person.account)), sent]
    }

    pub(crate) fn change(change: Change) -> Action {
        Action::Profile(ProfileAction::Change(change))
    }

    pub(crate) fn show(page: PageKind) -> Action {
        Action::Window(WindowAction::Show(page))
    }

    pub(crate) fn open(dialog: DialogKind) -> Action {
        Action::Window(WindowAction::Open(dialog))
    }

    pub(crate) fn tell(title: String, text: String) -> Action {
        Action::open(DialogKind::Message { title, text })
    }

    pub(crate) fn toast(text: String) -> Action {
        Action::Window(WindowAction::Toast(text))
    }

    pub(crate) fn confirm(title: String, text: String, yes: String, then: Actions) -> Action {
        Action::open(DialogKind::Confirm(Question { title, text, yes, is_grave: false, then }))
    }

    pub(crate) fn order(order: Order, when_obeyed: Action) -> Action {
        Action::OwnHost(OwnHostAction::Order(order, Box::new(when_obeyed)))
    }

    pub(crate) fn host(place: Place, after_login: AfterLogin) -> Action {
        Action::Travel(Travel::Host { place, after_login, on_loss: OnLoss::Stop })
    }
}
