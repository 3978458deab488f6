//! What is new in a table's chat.

use std::collections::HashMap;

use paiyou_netcode::Millis;
use paiyou_netcode::protocol::{AccountId, ChatLine};

const BUBBLE_MS: Millis = 5_000;
/// Lines that follow each other faster than this chime once.
const CHIME_GAP_MS: Millis = 1_000;

pub(crate) struct Bubble {
    pub(crate) text: String,
    pub(crate) until: Millis,
}

#[derive(Default)]
pub(crate) struct ChatNews {
    /// Each person's last line.
    bubbles: HashMap<AccountId, Bubble>,
    pub(crate) unread: usize,
    last_heard_at: Option<Millis>,
}

impl ChatNews {
    /// Returns whether to chime.
    pub(super) fn hear(&mut self, line: ChatLine, is_own: bool, now: Millis) -> bool {
        self.bubbles.retain(|_, bubble| bubble.until > now);
        self.bubbles.insert(line.account, Bubble { text: line.text, until: now + BUBBLE_MS });
        if is_own {
            return false;
        }
        self.unread += 1;
        let earlier = self.last_heard_at.replace(now);
        earlier.is_none_or(|earlier| now > earlier + CHIME_GAP_MS)
    }

    pub(crate) fn bubble_of(&self, account: AccountId, now: Millis) -> Option<&Bubble> {
        self.bubbles.get(&account).filter(|bubble| bubble.until > now)
    }
}

#[cfg(test)]
mod tests {
    use paiyou_netcode::protocol::Room;

    use super::*;

    #[test]
    fn each_burst_of_chat_chimes_once() {
        let mut news = ChatNews::default();
        let text = String::new;
        let line =
            ChatLine { id: 1, room: Room::Table(1), account: 2, nickname: text(), text: text() };
        let chimes = [0, 500, 2_000, 60_000].map(|now| news.hear(line.clone(), false, now));
        assert_eq!((chimes, news.unread), ([true, false, true, true], 4));
    }
}
