//! The lobby. Each person there gets one page of tables, a few times a second at most, and each
//! distinct page is made once; so its cost does not grow with people × tables.

use std::collections::{BTreeMap, HashMap};

use super::chat::ChatLog;
use super::hall::Hall;
use super::table::Table;
use crate::protocol::{
    AccountId, ChatLine, LobbyPage, Query, Ranking, Refusal, TableId, ToClient, encode,
};
use crate::{Millis, limits, text};

#[derive(Default)]
pub(super) struct Lobby {
    readers: BTreeMap<AccountId, Reader>,
    has_stale_readers: bool,
    refresh_at: Millis,
    chat: ChatLog,
    rankings: HashMap<(&'static str, bool), CachedRanking>,
}

struct Reader {
    query: Query,
    is_stale: bool,
    last_page: Option<blake3::Hash>,
}

struct CachedRanking {
    message: ToClient,
    settled: u64,
    good_until: Millis,
}

impl Lobby {
    pub(super) fn browse(
        &mut self,
        who: AccountId,
        mut query: Query,
        hall: &mut Hall,
    ) -> Result<(), Refusal> {
        if hall.whereabouts.contains_key(&who) {
            return Ok(());
        }
        if query.game.as_ref().is_some_and(|game| hall.config.catalog.find(game).is_none()) {
            return Err(Refusal::UnknownGame);
        }
        query.search = text::folded(&text::clipped(&query.search, limits::NICKNAME_CHARS));
        if self.readers.insert(who, Reader { query, is_stale: true, last_page: None }).is_none() {
            self.chat.retell(who, hall);
        }
        self.has_stale_readers = true;
        Ok(())
    }

    pub(super) fn unsubscribe(&mut self, who: AccountId) {
        self.readers.remove(&who);
    }

    pub(super) fn chat(&mut self, line: ChatLine, hall: &mut Hall) {
        self.chat.post(line, self.readers.keys().copied(), hall);
    }

    pub(super) fn due_at(&self, hall: &Hall) -> Option<Millis> {
        let has_news = self.has_stale_readers || hall.lobby_changed;
        (has_news && !self.readers.is_empty()).then_some(self.refresh_at)
    }

    pub(super) fn refresh(&mut self, tables: &BTreeMap<TableId, Table>, hall: &mut Hall) {
        self.refresh_at = hall.now + limits::LOBBY_REFRESH_MS + self.readers.len() as Millis;
        // News waits until everyone has had the last, so that no reader starves.
        if !std::mem::take(&mut self.has_stale_readers) && std::mem::take(&mut hall.lobby_changed) {
            self.readers.values_mut().for_each(|reader| reader.is_stale = true);
        }
        let mut pages: HashMap<Query, (Vec<u8>, blake3::Hash)> = HashMap::new();
        for (account, reader) in self.readers.iter_mut().filter(|(_, reader)| reader.is_stale) {
            if pages.len() == limits::LOBBY_QUERIES_PER_REFRESH
                && !pages.contains_key(&reader.query)
            {
                self.has_stale_readers = true;
                continue;
            }
            let (bytes, hash) = pages.entry(reader.query.clone()).or_insert_with(|| {
                let bytes = encode(&ToClient::Lobby(page(&reader.query, tables, hall)));
                let hash = blake3::hash(&bytes);
                (bytes, hash)
            });
            reader.is_stale = false;
            if reader.last_page.replace(*hash) != Some(*hash)
                && let Some(presence) = hall.online.get(account)
            {
                tracing::debug!("to {}: Lobby, {} bytes", presence.connection, bytes.len());
                hall.outbox.send_encoded(presence.connection, bytes.clone());
            }
        }
    }

    pub(super) fn send_ranking(
        &mut self,
        who: AccountId,
        game: &str,
        with_bots: bool,
        hall: &mut Hall,
    ) -> Result<(), Refusal> {
        let key = (hall.config.catalog.find(game).ok_or(Refusal::UnknownGame)?.id, with_bots);
        self.rankings.retain(|_, it| it.settled == hall.settled || it.good_until > hall.now);
        let cached = self.rankings.entry(key).or_insert_with(|| CachedRanking {
            message: ToClient::Ranking(ranking(game, with_bots, hall)),
            settled: hall.settled,
            // Ranking reads every account, so a large host lets it age.
            good_until: hall.now + hall.accounts.len() as Millis / 10,
        });
        hall.tell(who, &cached.message);
        Ok(())
    }
}

fn page(query: &Query, tables: &BTreeMap<TableId, Table>, hall: &Hall) -> LobbyPage {
    let is_found = |table: &Table| {
        let is_called = |who| text::folded(&hall.nickname(who)).contains(&query.search);
        query.search.is_empty()
            || table.id().to_string() == query.search
            || table.seated_people().any(is_called)
    };
    let matching: Vec<&Table> = tables
        .values()
        .filter(|table| query.game.as_ref().is_none_or(|game| game == table.game()))
        .filter(|table| (!query.only_open || table.free_chair().is_some()) && is_found(table))
        .collect();
    let mut pages = matching.chunks(limits::LOBBY_PAGE_TABLES);
    let shown =
        pages.clone().nth(usize::from(query.page)).or(pages.next_back()).unwrap_or_default();
    LobbyPage {
        tables: shown.iter().map(|table| table.view(hall)).collect(),
        matching_tables: matching.len() as u32,
        people: hall
            .online
            .keys()
            .take(limits::LISTED_PEOPLE)
            .map(|&who| hall.person(who))
            .collect(),
        online: hall.online.len() as u32,
    }
}

fn ranking(game: &str, with_bots: bool, hall: &Hall) -> Ranking {
    let scored = hall.accounts.iter().filter_map(|it| Some((it.score(game, with_bots)?, it)));
    let mut scored: Vec<_> = scored.collect();
    scored.sort_unstable_by_key(|(score, account)| (std::cmp::Reverse(*score), account.id));
    let rows = scored.into_iter().take(limits::LISTED_PEOPLE).filter_map(|(_, account)| {
        let standing = account.standings().find(|it| it.game == game && it.with_bots == with_bots);
        Some((hall.person(account.id), standing?))
    });
    Ranking { game: game.to_owned(), with_bots, rows: rows.collect() }
}
