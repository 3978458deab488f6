//! What host and client say to each other. `docs/protocol.md` describes the conversation.
//!
//! postcard is positional, and a message's kind is its place in its enum. So a released message,
//! and every type inside it, never changes: the protocol grows at the ends of [`ToHostExt`] and
//! [`ToClientExt`].

mod ext;
mod frame;
pub(crate) mod hand;
mod lobby;
mod messages;
mod refusal;
mod seating;
mod sheet;

pub use crate::base::invite::TableId;
pub use ext::{Feature, Reason, ToClientExt, ToHostExt};
pub use frame::{BadStream, Decoder, GREETING, Message, Received, VERSION, encode};
pub use hand::{Ending, HandId, Terms, Turn, Update};
pub use lobby::{
    AccountId, Chair, ChatLine, HostInfo, LobbyPage, Me, Motion, Pace, Person, Query, Ranking,
    Room, Setup, Sitter, Skill, Standing, TableView, Vote,
};
pub use messages::{Credential, Login, Ticket, ToClient, ToHost};
pub use refusal::Refusal;
pub use seating::{Pending, Plan, Poll, Proposal, Rotation, SeatNotice, Seating, Sitting};
pub use sheet::{
    Column, Length, Match, MatchEnd, Placing, Player, Row, Score, ScoreSheet, Scoring,
};
