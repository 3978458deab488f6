//! The pages and the dialogs. Each reads a [`State`], keeps only what is being typed or shown, and
//! answers with [`Action`]s.

mod action;
pub(crate) mod alone;
pub(crate) mod background;
mod dialogs;
mod export;
pub(crate) mod frame;
pub(crate) mod home;
mod internet;
mod invitation;
mod join;
pub(crate) mod keyboard;
mod menu;
mod pickers;
mod pictures;
mod qr_code;
mod room;
mod shield;
mod state;
mod toasts;
mod viewer;
mod widgets;

pub(crate) use action::{
    Action, Actions, DialogKind, OwnHostAction, PageKind, ProfileAction, Question, Travel,
    VisitAction, WindowAction,
};
pub(crate) use dialogs::Dialogs;
pub(crate) use join::JoinPage;
pub(crate) use pictures::Pictures;
pub(crate) use room::Room;
pub(crate) use state::State;
pub(crate) use toasts::Toasts;
pub(crate) use viewer::Viewer;
pub(crate) use widgets::waiting;
