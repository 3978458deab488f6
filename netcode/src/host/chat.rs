//! Chat, in the lobby and at tables.

use std::collections::VecDeque;

use super::Host;
use super::hall::Hall;
use crate::protocol::{AccountId, ChatLine, Refusal, Room, ToClient};
use crate::{limits, text};

/// A room's latest lines, for those who arrive or return.
#[derive(Default)]
pub(super) struct ChatLog(VecDeque<ChatLine>);

impl ChatLog {
    pub(super) fn post(
        &mut self,
        line: ChatLine,
        listeners: impl Iterator<Item = AccountId>,
        hall: &mut Hall,
    ) {
        let message = ToClient::Chat(line.clone());
        listeners.for_each(|account| hall.tell(account, &message));
        if self.0.len() == limits::CHAT_BACKLOG_LINES {
            self.0.pop_front();
        }
        self.0.push_back(line);
    }

    pub(super) fn retell(&self, account: AccountId, hall: &mut Hall) {
        self.0.iter().for_each(|line| hall.tell(account, &ToClient::Chat(line.clone())));
    }
}

impl Host {
    pub(super) fn chat(&mut self, account: AccountId, text: &str) -> Result<(), Refusal> {
        let hall = &mut self.hall;
        let text = text::clean(text);
        if text.is_empty() {
            return Ok(());
        }
        if text.chars().count() > limits::CHAT_CHARS {
            return Err(Refusal::ChatTooLong);
        }
        let presence = hall.online.get_mut(&account).ok_or(Refusal::NotNow)?;
        if !presence.chat.take(limits::CHAT, hall.now) {
            return Err(Refusal::ChatTooFast);
        }
        let room = hall.whereabouts.get(&account).map_or(Room::Lobby, |&table| Room::Table(table));
        let line = ChatLine {
            id: hall.next_serial(),
            room,
            account,
            nickname: hall.nickname(account),
            text,
        };
        match room {
            Room::Lobby => self.lobby.chat(line, hall),
            Room::Table(id) => _ = self.at_table(id, |table, hall| table.chat(line, hall)),
        }
        Ok(())
    }
}
