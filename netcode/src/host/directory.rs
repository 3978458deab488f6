//! An index of the open tables, so that finding one does not take a look at each.

use std::collections::{BTreeMap, BTreeSet};

use crate::protocol::{Query, TableId};

/// What people choose a table by.
#[derive(PartialEq)]
pub(super) struct Listing {
    pub(super) game: &'static str,
    pub(super) family: &'static str,
    pub(super) has_code: bool,
    pub(super) has_free_chair: bool,
    /// A free chair, or one that holds the cards of someone who may come back.
    pub(super) may_have_chair: bool,
    /// A free chair, or a bot that will give way.
    pub(super) has_place: bool,
    /// Those of the people who sit there, folded.
    pub(super) names: Vec<String>,
}

impl Listing {
    /// `query.search` must be folded.
    fn matches(&self, query: &Query, is_searched_number: bool) -> bool {
        let is_named = || self.names.iter().any(|name| name.contains(&query.search));
        query.game.as_ref().is_none_or(|game| game == self.game || game == self.family)
            && (self.has_free_chair || !query.only_open)
            && (query.search.is_empty() || is_searched_number || is_named())
    }
}

/// The tables without a code, of one game. In each set the most inviting comes last.
#[derive(Default)]
struct PublicTables {
    /// By whether there is a place, and then by how many people sit there.
    all: BTreeSet<(bool, usize, TableId)>,
    /// Those that may have a chair, by how many people sit there.
    with_chairs: BTreeSet<(usize, TableId)>,
}

#[derive(Default)]
pub(super) struct Directory {
    listings: BTreeMap<TableId, Listing>,
    public: BTreeMap<&'static str, PublicTables>,
    /// Every number from 1 to this has been given out.
    counted_to: TableId,
    /// Those of them whose tables have closed.
    freed: BTreeSet<TableId>,
    /// The higher numbers that saved tables have.
    taken_ahead: BTreeSet<TableId>,
}

impl Directory {
    /// People say these numbers aloud, so the lowest free one is used.
    pub(super) fn free_number(&self) -> TableId {
        self.freed.first().copied().unwrap_or(self.counted_to + 1)
    }

    pub(super) fn take_number(&mut self, id: TableId) {
        self.freed.remove(&id);
        if id > self.counted_to {
            self.taken_ahead.insert(id);
        }
        while self.taken_ahead.remove(&(self.counted_to + 1)) {
            self.counted_to += 1;
        }
    }

    pub(super) fn has(&self, id: TableId, listing: &Listing) -> bool {
        self.listings.get(&id) == Some(listing)
    }

    pub(super) fn put(&mut self, id: TableId, listing: Listing) {
        if self.has(id, &listing) {
            return;
        }
        self.unlist(id);
        if !listing.has_code {
            let public = self.public.entry(listing.game).or_default();
            public.all.insert((listing.has_place, listing.names.len(), id));
            if listing.may_have_chair {
                public.with_chairs.insert((listing.names.len(), id));
            }
        }
        self.listings.insert(id, listing);
    }

    pub(super) fn close(&mut self, id: TableId) {
        self.unlist(id);
        if !self.taken_ahead.remove(&id) {
            self.freed.insert(id);
        }
    }

    fn unlist(&mut self, id: TableId) {
        let Some(listing) = self.listings.remove(&id) else { return };
        let Some(public) = self.public.get_mut(listing.game) else { return };
        public.all.remove(&(listing.has_place, listing.names.len(), id));
        public.with_chairs.remove(&(listing.names.len(), id));
    }

    /// By number. `query.search` must be folded.
    pub(super) fn matching(&self, query: &Query) -> Vec<TableId> {
        let number = query.search.parse().ok();
        let found = self.listings.iter().filter(|(id, it)| it.matches(query, number == Some(**id)));
        found.map(|(&id, _)| id).collect()
    }

    pub(super) fn families(&self) -> BTreeSet<&'static str> {
        let mut families = BTreeSet::new();
        families.extend(self.listings.values().map(|listing| listing.family));
        families
    }

    /// The game's tables that have no code and may have a chair, the fullest first.
    pub(super) fn with_chairs(&self, game: &str) -> impl Iterator<Item = TableId> {
        let tables = self.public.get(game).into_iter().flat_map(|it| it.with_chairs.iter().rev());
        tables.map(|&(_, id)| id)
    }

    /// The game's tables that have no code: those with a place first, and then the fullest.
    pub(super) fn public(&self, game: &str) -> impl Iterator<Item = TableId> {
        let tables = self.public.get(game).into_iter().flat_map(|it| it.all.iter().rev());
        tables.map(|&(_, _, id)| id)
    }
}
