//! Making tables and finding one's way to them.

use paiyou_rules::{Record, Seat};

use super::hall::Hall;
use super::login::NO_ACCOUNT;
use super::table::Table;
use super::{ConnectionId, Host};
use crate::protocol::{AccountId, Refusal, Setup, Skill, TableId};

impl Host {
    pub(super) fn at_table_of(
        &mut self,
        who: AccountId,
        act: impl FnOnce(&mut Table, &mut Hall) -> Result<(), Refusal>,
    ) -> Result<(), Refusal> {
        let id = *self.hall.whereabouts.get(&who).ok_or(Refusal::NotNow)?;
        self.at_table(id, act).unwrap_or(Err(Refusal::NoSuchTable))
    }

    fn require_lobby(&self, who: AccountId) -> Result<(), Refusal> {
        if self.hall.whereabouts.contains_key(&who) { Err(Refusal::NotNow) } else { Ok(()) }
    }

    fn new_table(&self, who: AccountId, setup: Setup, password: &str) -> Result<Table, Refusal> {
        self.require_lobby(who)?;
        if self.tables.len() >= self.hall.config.limits.tables as usize {
            return Err(Refusal::TooManyTables);
        }
        // People say these numbers aloud, so the lowest free one is used.
        let gap = (1..).zip(self.tables.keys()).find(|(id, taken)| id != *taken);
        let id = gap.map_or(self.tables.len() as TableId + 1, |(id, _)| id);
        Table::new(id, who, setup, password, &self.hall)
    }

    pub(super) fn create(
        &mut self,
        who: AccountId,
        setup: Setup,
        password: &str,
    ) -> Result<TableId, Refusal> {
        let mut table = self.new_table(who, setup, password)?;
        let id = table.id();
        tracing::info!("table {id} opened for {} by {:?}", table.game(), self.hall.nickname(who));
        table.admit(who, Some(0), &mut self.hall)?;
        self.lobby.unsubscribe(who);
        self.open_table(table);
        Ok(id)
    }

    pub(super) fn enter(
        &mut self,
        connection: ConnectionId,
        who: AccountId,
        id: TableId,
        password: &str,
        sit: bool,
    ) -> Result<(), Refusal> {
        self.require_lobby(who)?;
        let table = self.tables.get(&id).ok_or(Refusal::NoSuchTable)?;
        let chair = sit.then(|| table.free_chair().ok_or(Refusal::TableFull)).transpose()?;
        if table.has_password() {
            self.count_guess(
                connection,
                NO_ACCOUNT,
                table.opens_to(password),
                Refusal::TablePassword,
            )?;
        }
        self.admit(who, id, chair)
    }

    fn admit(&mut self, who: AccountId, id: TableId, chair: Option<u8>) -> Result<(), Refusal> {
        let admitted = self.at_table(id, |table, hall| table.admit(who, chair, hall));
        admitted.ok_or(Refusal::NoSuchTable)??;
        self.lobby.unsubscribe(who);
        Ok(())
    }

    pub(super) fn quick_start(&mut self, who: AccountId, setup: Setup) -> Result<(), Refusal> {
        self.require_lobby(who)?;
        let open = self.tables.values().filter(|table| {
            table.game() == setup.game && !table.has_password() && table.has_company(&self.hall)
        });
        let seats = open.filter_map(|table| Some((table, table.free_chair()?)));
        match seats.max_by_key(|(table, _)| table.seated_people().count()) {
            Some((table, chair)) => self.admit(who, table.id(), Some(chair))?,
            None => _ = self.create(who, setup, "")?,
        }
        self.at_table_of(who, |table, _| table.set_ready(who, true))
    }

    pub(super) fn rehearse(
        &mut self,
        who: AccountId,
        setup: Setup,
        record: &str,
        seat: Seat,
        skill: Skill,
    ) -> Result<(), Refusal> {
        if !self.hall.config.alone {
            return Err(Refusal::NotNow);
        }
        let record: Record = serde_json::from_str(record).or(Err(Refusal::BadRules))?;
        let (game, rules) = (record.game.clone(), record.rules.to_string());
        let mut table =
            self.new_table(who, Setup { game, rules, chairs: record.seats, ..setup }, "")?;
        table.stage(who, record, seat, skill, &mut self.hall)?;
        self.lobby.unsubscribe(who);
        self.open_table(table);
        Ok(())
    }
}
