//! The log of chat that the lobby and each table keep.

use std::collections::VecDeque;

use super::shared::Shared;
use crate::limits;
use crate::protocol::{AccountId, ChatLine, ToClient};

/// A room's latest lines, for those who arrive or return.
#[derive(Default)]
pub(super) struct ChatLog(VecDeque<ChatLine>);

impl ChatLog {
    pub(super) fn post(
        &mut self,
        line: ChatLine,
        listeners: impl IntoIterator<Item = AccountId>,
        shared: &mut Shared,
    ) {
        let message = ToClient::Chat(line.clone());
        for account in listeners {
            shared.tell(account, &message);
        }
        if self.0.len() == limits::CHAT_BACKLOG_LINES {
            self.0.pop_front();
        }
        self.0.push_back(line);
    }

    pub(super) fn retell(&self, account: AccountId, shared: &mut Shared) {
        for line in &self.0 {
            shared.tell(account, &ToClient::Chat(line.clone()));
        }
    }
}
