//! Bringing people together: joining the others, seeing who has come, and calling them over.

use super::Host;
use super::effects::ConnectionId;
use super::table::Table;
use crate::limits;
use crate::protocol::{
    AccountId, Feature, Plan, Reason, Refusal, SeatNotice, Setup, TableId, ToClientExt,
};

impl Host {
    /// Sits down, or else watches and waits for a chair.
    pub(super) fn join(
        &mut self,
        connection: ConnectionId,
        who: AccountId,
        id: TableId,
        code: &str,
    ) -> Result<(), Refusal> {
        let sits = self.tables.get(&id).is_some_and(|table| table.chair_for(who).is_some());
        self.enter(connection, who, id, code, sits)?;
        if sits { Ok(()) } else { self.at_table_of(who, |table, _| table.wait_in_line(who, true)) }
    }

    /// A table is made only where nobody is playing at an open one.
    pub(super) fn join_others(
        &mut self,
        connection: ConnectionId,
        who: AccountId,
        setup: Setup,
        plan: Plan,
    ) -> Result<(), Refusal> {
        let wanted = self.shared.config.catalog.find(&setup.game).map(|engine| engine.family());
        let engines = self.shared.config.catalog.engines().iter();
        let best_of_each_game = engines.filter_map(|engine| {
            let tables = self.shared.directory.public(engine.id);
            tables.filter_map(|id| self.tables.get(&id)).find(|it| it.is_open_to(who, &self.shared))
        });
        let appeal = |table: &&Table| {
            let is_wanted_game = Some(table.family()) == wanted;
            (table.has_place(), is_wanted_game, table.seated_people().count(), table.id())
        };
        match best_of_each_game.max_by_key(appeal).map(Table::id) {
            Some(id) => self.join(connection, who, id, "")?,
            None if !plan.length.is_in_bounds() => return Err(Refusal::BadRules),
            None => {
                self.create(who, setup, "")?;
                self.at_table_of(who, |table, _| table.set_plan(who, plan))?;
            }
        }
        // Someone who is still in line has nothing to be ready for.
        let _ = self.at_table_of(who, |table, _| table.set_ready(who, true));
        Ok(())
    }

    pub(super) fn call_over(&mut self, who: AccountId, other: AccountId) -> Result<(), Refusal> {
        self.at_table_of(who, |table, shared| {
            if !shared.is_online(other) || shared.whereabouts.contains_key(&other) {
                return Err(Refusal::NotNow);
            }
            // A call interrupts someone as a line of chat does, and is limited with those.
            shared.count_chat(who)?;
            if table.is_too_new_for(other, shared) {
                shared.tell_to_update(other);
                return Err(shared.explain(who, Reason::OtherMustUpdate));
            }
            table.expect(other);
            let number = table.id();
            let by = shared.nickname(who);
            if shared.has(other, Feature::Matches) {
                shared.tell_ext(
                    other,
                    &ToClientExt::Notice(SeatNotice::Called { table: number, by }),
                );
            } else {
                let text = format!("{by} 叫你去 {number} 号桌。{by} calls you to table {number}.");
                shared.say_as_host(other, text);
            }
            Ok(())
        })
    }

    /// Tells those at the tables who is in the lobby, in a room that is small enough to care.
    pub(super) fn tell_of_arrivals(&mut self) {
        let shared = &mut self.shared;
        let mut in_lobby = Vec::new();
        if shared.online.len() <= limits::LISTED_PEOPLE {
            let idle = shared.online.keys().filter(|who| !shared.whereabouts.contains_key(who));
            in_lobby.extend(idle.map(|&who| shared.person(who)));
        }
        if in_lobby == shared.in_lobby {
            return;
        }
        shared.in_lobby.clone_from(&in_lobby);
        let message = ToClientExt::InLobby(in_lobby);
        let at_tables = shared.online.keys().filter(|who| shared.whereabouts.contains_key(who));
        for who in at_tables.copied().collect::<Vec<_>>() {
            shared.tell_ext(who, &message);
        }
    }
}
