//! The lobby. Each person there gets one page of tables, a few times a second at most, and each
//! distinct page is made once; so its cost does not grow with people × tables.

use std::collections::{BTreeMap, HashMap};

use super::chat::ChatLog;
use super::shared::Shared;
use super::table::Table;
use crate::protocol::{AccountId, ChatLine, LobbyPage, Query, Refusal, TableId, ToClient, encode};
use crate::{Millis, limits, text};

#[derive(Default)]
pub(super) struct Lobby {
    readers: BTreeMap<AccountId, Reader>,
    /// Someone has come, or asks for something else.
    has_new_queries: bool,
    /// The last refresh had too many distinct pages to make them all.
    has_backlog: bool,
    refresh_at: Millis,
    chat: ChatLog,
}

struct Reader {
    query: Query,
    is_stale: bool,
    last_page: Option<blake3::Hash>,
}

impl Lobby {
    pub(super) fn browse(
        &mut self,
        who: AccountId,
        mut query: Query,
        shared: &mut Shared,
    ) -> Result<(), Refusal> {
        if shared.whereabouts.contains_key(&who) {
            return Ok(());
        }
        if query.game.as_ref().is_some_and(|game| shared.config.catalog.find(game).is_none()) {
            return Err(Refusal::UnknownGame);
        }
        query.search = text::folded(&text::clipped(&query.search, limits::NICKNAME_CHARS));
        if self.readers.insert(who, Reader { query, is_stale: true, last_page: None }).is_none() {
            self.chat.retell(who, shared);
        }
        self.has_new_queries = true;
        Ok(())
    }

    pub(super) fn unsubscribe(&mut self, who: AccountId) {
        self.readers.remove(&who);
    }

    pub(super) fn chat(&mut self, line: ChatLine, shared: &mut Shared) {
        self.chat.post(line, self.readers.keys().copied(), shared);
    }

    pub(super) fn due_at(&self, shared: &Shared) -> Option<Millis> {
        let has_news = self.has_new_queries || self.has_backlog || shared.lobby_changed;
        (has_news && !self.readers.is_empty()).then_some(self.refresh_at)
    }

    pub(super) fn refresh(&mut self, tables: &BTreeMap<TableId, Table>, shared: &mut Shared) {
        self.refresh_at = shared.now + limits::LOBBY_REFRESH_MS + self.readers.len() as Millis;
        // News waits until everyone has had the last, so that no reader starves.
        if shared.lobby_changed && !self.has_backlog {
            shared.lobby_changed = false;
            for reader in self.readers.values_mut() {
                reader.is_stale = true;
            }
        }
        self.has_new_queries = false;
        self.has_backlog = false;
        let mut pages: HashMap<Query, (Vec<u8>, blake3::Hash)> = HashMap::new();
        for (account, reader) in self.readers.iter_mut().filter(|(_, reader)| reader.is_stale) {
            if pages.len() == limits::LOBBY_QUERIES_PER_REFRESH
                && !pages.contains_key(&reader.query)
            {
                self.has_backlog = true;
                continue;
            }
            let (bytes, hash) = pages.entry(reader.query.clone()).or_insert_with(|| {
                let bytes = encode(&ToClient::Lobby(page(&reader.query, tables, shared)));
                let hash = blake3::hash(&bytes);
                (bytes, hash)
            });
            reader.is_stale = false;
            let is_news = reader.last_page != Some(*hash);
            reader.last_page = Some(*hash);
            if is_news && let Some(presence) = shared.online.get(account) {
                tracing::debug!("to {}: Lobby, {} bytes", presence.connection, bytes.len());
                shared.outbox.send_encoded(presence.connection, bytes.clone());
            }
        }
    }
}

fn page(query: &Query, tables: &BTreeMap<TableId, Table>, shared: &Shared) -> LobbyPage {
    let matching = shared.directory.matching(query);
    let mut pages = matching.chunks(limits::LOBBY_PAGE_TABLES);
    let shown =
        pages.clone().nth(usize::from(query.page)).or(pages.next_back()).unwrap_or_default();
    LobbyPage {
        tables: shown.iter().filter_map(|id| Some(tables.get(id)?.view(shared))).collect(),
        matching_tables: matching.len() as u32,
        people: shared
            .online
            .keys()
            .take(limits::LISTED_PEOPLE)
            .map(|&who| shared.person(who))
            .collect(),
        online: shared.online.len() as u32,
    }
}
