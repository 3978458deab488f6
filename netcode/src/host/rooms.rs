//! Making tables and finding one's way to them, and to each other's chat.

use paiyou_rules::{Record, Seat};

use super::Host;
use super::chairs::ChairId;
use super::effects::ConnectionId;
use super::login::Guessed;
use super::shared::Shared;
use super::table::Table;
use crate::protocol::{AccountId, ChatLine, Reason, Refusal, Room, Setup, Skill, TableId};
use crate::{limits, text};

impl Host {
    pub(super) fn at_table_of(
        &mut self,
        who: AccountId,
        act: impl FnOnce(&mut Table, &mut Shared) -> Result<(), Refusal>,
    ) -> Result<(), Refusal> {
        let id = *self.shared.whereabouts.get(&who).ok_or(Refusal::NotNow)?;
        self.at_table(id, act).unwrap_or(Err(Refusal::NoSuchTable))
    }

    fn require_lobby(&self, who: AccountId) -> Result<(), Refusal> {
        match self.shared.room_of(who) {
            Room::Lobby => Ok(()),
            Room::Table(_) => Err(Refusal::NotNow),
        }
    }

    fn new_table(
        &mut self,
        who: AccountId,
        setup: Setup,
        password: &str,
    ) -> Result<Table, Refusal> {
        self.require_lobby(who)?;
        if self.tables.len() >= self.shared.config.limits.tables as usize {
            return Err(Refusal::TooManyTables);
        }
        let id = self.shared.directory.free_number();
        let table = Table::new(id, who, setup, password, &self.shared)?;
        if table.is_too_new_for(who, &self.shared) {
            return Err(self.shared.explain(who, Reason::UpdateNeeded));
        }
        Ok(table)
    }

    pub(super) fn create(
        &mut self,
        who: AccountId,
        setup: Setup,
        password: &str,
    ) -> Result<(), Refusal> {
        let mut table = self.new_table(who, setup.clone(), password)?;
        if let Some(id) = self.match_kept_for(who, &table) {
            self.at_table(id, |kept, _| kept.adjust(setup));
            let chair =
                self.tables.get(&id).and_then(|kept| kept.own_chair(who).or(kept.chair_for(who)));
            return self.admit(who, id, chair);
        }
        let nickname = self.shared.nickname(who);
        tracing::info!("table {} opened for {} by {nickname:?}", table.id(), table.game());
        table.admit(who, Some(ChairId(0)), &mut self.shared)?;
        self.lobby.unsubscribe(who);
        self.open_table(table);
        Ok(())
    }

    /// Alone: the table where this person left a match of the same game and rules.
    fn match_kept_for(&self, who: AccountId, wanted: &Table) -> Option<TableId> {
        if !self.shared.config.alone {
            return None;
        }
        let mut kept = self.tables.values().filter(|table| table.keeps_match(&self.shared));
        kept.find(|table| table.plays_like(wanted) && table.is_owned_by(who)).map(Table::id)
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
        if table.is_too_new_for(who, &self.shared) {
            return Err(self.shared.explain(who, Reason::UpdateNeeded));
        }
        let chair = if sit { Some(table.chair_for(who).ok_or(Refusal::TableFull)?) } else { None };
        if table.has_password() && !table.expects(who) {
            self.count_guess(connection, Guessed::TableCode, table.opens_to(password))?;
        }
        self.admit(who, id, chair)
    }

    fn admit(
        &mut self,
        who: AccountId,
        id: TableId,
        chair: Option<ChairId>,
    ) -> Result<(), Refusal> {
        let admitted = self.at_table(id, |table, shared| table.admit(who, chair, shared));
        admitted.ok_or(Refusal::NoSuchTable)??;
        self.lobby.unsubscribe(who);
        Ok(())
    }

    pub(super) fn quick_start(&mut self, who: AccountId, setup: Setup) -> Result<(), Refusal> {
        self.require_lobby(who)?;
        let seat = self.shared.directory.with_chairs(&setup.game).find_map(|id| {
            let table = self.tables.get(&id).filter(|it| it.is_open_to(who, &self.shared))?;
            Some((id, table.chair_for(who)?))
        });
        match seat {
            Some((id, chair)) => self.admit(who, id, Some(chair))?,
            None => self.create(who, setup, "")?,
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
        if !self.shared.config.alone {
            return Err(Refusal::NotNow);
        }
        let record: Record = serde_json::from_str(record).or(Err(Refusal::BadRules))?;
        let setup = Setup {
            game: record.game.clone(),
            rules: record.rules.to_string(),
            chairs: record.seats,
            ..setup
        };
        let mut table = self.new_table(who, setup, "")?;
        table.stage(who, record, seat, skill, &mut self.shared)?;
        self.lobby.unsubscribe(who);
        self.open_table(table);
        Ok(())
    }

    pub(super) fn chat(&mut self, account: AccountId, text: &str) -> Result<(), Refusal> {
        let shared = &mut self.shared;
        let text = text::clean(text);
        if text.is_empty() {
            return Ok(());
        }
        if text.chars().count() > limits::CHAT_CHARS {
            return Err(Refusal::ChatTooLong);
        }
        shared.count_chat(account)?;
        let room = shared.room_of(account);
        let nickname = shared.nickname(account);
        let line = ChatLine { id: shared.next_serial(), room, account, nickname, text };
        match room {
            Room::Lobby => self.lobby.chat(line, shared),
            Room::Table(id) => {
                self.at_table(id, |table, shared| table.chat(line, shared));
            }
        }
        Ok(())
    }
}
