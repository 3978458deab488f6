//! What each message from the host does to the client.

use super::{ChatFlow, Client, Evening, Failure, Link, Notice, Photo};
use crate::limits;
use crate::protocol::{
    AccountId, Chair, ChatLine, Credential, Feature, HostInfo, Me, Person, Refusal, Room,
    TableView, Ticket, ToClient, ToClientExt, ToHost, ToHostExt,
};

impl Client {
    pub(super) fn receive_ext(&mut self, message: ToClientExt) {
        match message {
            ToClientExt::Offers { features } => self.features = Feature::among(&features),
            ToClientExt::Ping => self.post(&ToHostExt::Pong),
            ToClientExt::Reason { code } => self.reason = code.parse().ok(),
            message => self.receive_evening(message),
        }
    }

    pub(super) fn receive(&mut self, message: ToClient) {
        // A snapshot's chat comes straight after its table.
        self.chat_flow = match (&message, self.chat_flow) {
            (ToClient::Welcome { .. } | ToClient::Left, _) => ChatFlow::SnapshotDue,
            (ToClient::Table(_), ChatFlow::SnapshotDue) => ChatFlow::Retelling,
            (ToClient::Chat(_), flow) | (_, flow @ ChatFlow::SnapshotDue) => flow,
            _ => ChatFlow::Live,
        };
        match message {
            ToClient::Hello(host) => self.hello(host),
            ToClient::Welcome { me, ticket, seated } => self.welcome(me, ticket, seated),
            ToClient::Refused(refusal) => self.refused(refusal),
            ToClient::Bye(why) => self.bye(why),
            ToClient::Me(me) => self.model.me = Some(me),
            ToClient::PasswordSet => self.notify(Notice::PasswordSet),
            ToClient::Photo { account, jpeg } => self.keep_photo(account, jpeg),
            ToClient::Lobby(page) => {
                self.model.lobby = page;
                self.fetch_a_photo();
            }
            ToClient::Ranking(ranking) => self.model.ranking = Some(ranking),
            ToClient::Chat(line) => self.hear(line),
            ToClient::Table(table) => self.see_table(table),
            ToClient::Left => self.back_to_lobby(),
            ToClient::Stalled(stalled) => self.model.stalled = stalled,
            ToClient::Terms(terms) => self.see_terms(terms),
            ToClient::Pledges { hand, pledges } => self.see_pledges(hand, pledges),
            ToClient::Values { hand, values } => self.see_values(hand, values),
            ToClient::Update(update) => self.see_update(update),
            ToClient::Turn(turn) => self.see_turn(&turn),
            ToClient::Ended(ending) => self.see_ending(ending),
            ToClient::Voided { hand, by } => self.see_voided(hand, by),
        }
    }

    fn hello(&mut self, host: HostInfo) {
        self.model.host = Some(host);
        let features = Feature::names(&self.features);
        self.post(&ToHostExt::Knows { games: self.catalog.ids(), features });
        match self.wishes.login.clone() {
            Some(login) => self.post(&ToHost::Login(login)),
            None => self.model.link = Link::AtLogin,
        }
    }

    fn welcome(&mut self, me: Me, ticket: Ticket, seated: bool) {
        let Some(login) = &mut self.wishes.login else { return self.end(Failure::Rubbish) };
        login.credential = Credential::Ticket(ticket);
        let login = login.clone();
        let had_seat = self.model.my_chair().is_some();
        self.model.link = Link::In;
        self.model.me = Some(me);
        self.notify(Notice::LoggedIn { login, seated });
        if !self.wishes.photo.is_empty() {
            self.post(&ToHost::SetPhoto(self.wishes.photo.clone()));
        }
        if seated {
            // The snapshot brings the whole sheet, and the table may have dropped old matches.
            self.evening.sheet = Default::default();
            return;
        }
        if had_seat {
            self.notify(Notice::SeatLost);
        }
        if let Some(table) = self.wishes.watching {
            self.post(&ToHost::Enter {
                table,
                password: self.wishes.table_password.clone(),
                sit: false,
            });
        }
        self.back_to_lobby();
    }

    fn refused(&mut self, refusal: Refusal) {
        match refusal {
            _ if self.model.link == Link::In => {}
            Refusal::Banned | Refusal::Stalled => return self.bye(refusal),
            _ => self.back_to_login(),
        }
        if refusal == Refusal::VoteFailed || self.reason.is_some() {
            self.deals.wants_to_leave = false;
        }
        self.notify(Notice::Refused(refusal));
    }

    fn back_to_login(&mut self) {
        self.clear_table();
        self.model.link = Link::AtLogin;
        self.model.me = None;
        self.wishes.login = None;
    }

    fn bye(&mut self, why: Refusal) {
        use Refusal::*;
        match why {
            // The form stays up, over a fresh connection.
            LoginTooSlow => self.disconnect(),
            LoginExpired | LoggedOut => {
                self.disconnect();
                self.back_to_login();
                self.notify(Notice::Refused(why));
            }
            HostClosed | HostFull | AddressFull | Stalled | Flooding => {
                self.interrupt(Failure::Refused(why))
            }
            _ => self.end(Failure::Refused(why)),
        }
    }

    fn see_table(&mut self, table: TableView) {
        if self.model.table.as_ref().is_some_and(|known| known.id != table.id) {
            self.clear_table();
        }
        if table.hand.is_none() {
            self.drop_hand();
        }
        let is_seated = self.model.account().and_then(|me| table.chair_of(me)).is_some();
        self.wishes.watching = (!is_seated).then_some(table.id);
        self.model.table = Some(table);
        self.fetch_a_photo();
    }

    fn clear_table(&mut self) {
        self.model.table = None;
        self.wishes.watching = None;
        self.model.table_chat.clear();
        self.evening = Evening::default();
        self.drop_hand();
    }

    fn back_to_lobby(&mut self) {
        if self.deals.wants_to_leave {
            self.deals.wants_to_leave = false;
            self.forgo_hand();
        }
        self.clear_table();
        if let Some(query) = self.wishes.query.clone() {
            self.post(&ToHost::Browse(query));
        }
    }

    fn hear(&mut self, line: ChatLine) {
        let log = match line.room {
            Room::Lobby => &mut self.model.lobby_chat,
            Room::Table(_) => &mut self.model.table_chat,
        };
        if log.back().is_some_and(|last| last.id >= line.id) {
            return;
        }
        if log.len() == limits::CLIENT_CHAT_LINES {
            log.pop_front();
        }
        log.push_back(line.clone());
        if self.chat_flow == ChatFlow::Retelling {
            self.last_retold_line = Some(line.id);
        }
        self.notify(Notice::Chat(line));
    }

    fn fetch_a_photo(&mut self) {
        if self.wishes.fetching.is_some() {
            return;
        }
        let model = &self.model;
        let is_wanted = |person: &&Person| {
            person.photo != 0
                && model.photos.get(&person.account).is_none_or(|it| it.tag != person.photo)
        };
        let wanted = match &model.table {
            Some(table) => table.chairs.iter().flatten().filter_map(Chair::person).find(is_wanted),
            None => model.lobby.people.iter().find(is_wanted),
        };
        if let Some(&Person { account, photo, .. }) = wanted {
            self.wishes.fetching = Some((account, photo));
            self.post(&ToHost::GetPhoto(account));
        }
    }

    fn keep_photo(&mut self, account: AccountId, jpeg: Vec<u8>) {
        let Some((_, tag)) = self.wishes.fetching.take_if(|(asked, _)| *asked == account) else {
            return;
        };
        if self.model.photos.len() >= limits::CLIENT_PHOTOS {
            self.model.photos.clear();
        }
        self.model.photos.insert(account, Photo { tag, jpeg: jpeg.into() });
        self.fetch_a_photo();
    }
}
