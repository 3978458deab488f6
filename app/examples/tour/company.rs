//! A host with some people at it, for the window to join.

use paiyou::catalog::catalog;
use paiyou::tr;
use paiyou_netcode::client::{Client, Config, Link};
use paiyou_netcode::protocol::{
    AccountId, Credential, Length, Login, Plan, Query, Rotation, Setup, Skill, ToHost, ToHostExt,
};
use paiyou_netcode::store::HostSettings;
use paiyou_netcode::{Hash, Observer, Route, Server, ServerOptions, Session};

pub(crate) struct Company {
    server: Server,
    people: Vec<Session>,
    runtime: tokio::runtime::Runtime,
    _folder: tempfile::TempDir,
}

/// Makes the normal bot's moves, and is ready for each next hand of a match.
#[derive(Default)]
struct Player {
    /// The hand and the decision of its last move.
    answered: Option<(u64, u32)>,
    /// The last hand after which it said so.
    ready_after: Option<u64>,
}

impl Observer for Player {
    fn changed(&mut self, client: &mut Client) {
        let hand = client.model().hand.as_ref();
        let ended = hand.filter(|hand| hand.outcome.is_some()).map(|hand| hand.id);
        if ended.is_some() && ended != self.ready_after {
            self.ready_after = ended;
            client.send(ToHost::Ready(true));
        }
        let Some(hand) = client.model().hand.as_ref().filter(|hand| hand.is_my_turn()) else {
            return;
        };
        let advice = hand
            .view
            .as_ref()
            .and_then(|view| catalog().find(&hand.game)?.advise(view, Skill::Normal, 0));
        let decision = Some((hand.id, hand.decision));
        if self.answered == decision {
            return;
        }
        self.answered = decision;
        if let Some(text) = advice {
            client.play(text);
        }
    }
}

impl Company {
    /// The first two wait at a table of the first game, the third plays with bots, and the rest
    /// stand in the lobby.
    pub(crate) fn gather(names: &[&str]) -> Company {
        let folder = tempfile::tempdir().unwrap();
        let settings = HostSettings {
            name: tr!("host-default-name", nickname = names[0]),
            ..HostSettings::default()
        };
        let listen = "0.0.0.0:27000".parse().ok();
        let options = ServerOptions {
            folder: folder.path().to_owned(),
            catalog: catalog(),
            settings,
            listen,
            or_next_port: true,
        };
        let server = Server::start(options).unwrap();
        let runtime = tokio::runtime::Runtime::new().unwrap();
        let mut company = Company { server, people: Vec::new(), runtime, _folder: folder };
        for (number, name) in (1..).zip(names) {
            company.admit(name, 5 * number);
        }
        let create = |game| {
            let setup =
                Setup { clock: Some(120), ..Setup::standard(catalog().find(game).unwrap()) };
            ToHost::Create { setup, password: String::new() }
        };
        company.send(0, ToHost::Browse(Query::default()));
        company.say(0, tr!("chat-phrases").lines().next().unwrap());
        company.send(0, create("doudizhu"));
        company.send_ext(0, &ToHostExt::Plan(Plan::new(Length::Hands(4), Rotation::Never)));
        company.send(1, ToHost::Enter { table: 1, password: String::new(), sit: true });
        company.send(2, create("holdem-2"));
        for chair in 1..4 {
            company.send(2, ToHost::AddBot { chair, skill: Skill::Normal });
        }
        for who in 0..3 {
            company.send(who, ToHost::Ready(true));
        }
        company
    }

    fn admit(&mut self, name: &str, face: u8) {
        let login = Some(Login {
            credential: Credential::Guest,
            host_secret: None,
            nickname: name.to_owned(),
            face,
            remember: false,
        });
        let seed = Hash::random().unwrap();
        let session = Session::new(Client::new(Config {
            catalog: catalog(),
            seed,
            login,
            memo: None,
            patient: false,
        }));
        self.runtime
            .spawn(session.clone().run(Route::Memory(self.server.door()), Player::default()));
        while session.with(|client| client.model().link != Link::In) {
            std::thread::sleep(std::time::Duration::from_millis(10));
        }
        self.people.push(session);
    }

    pub(crate) fn address(&self) -> String {
        self.server.invite().addresses[0].to_string()
    }

    pub(crate) fn send(&self, who: usize, message: ToHost) {
        self.people[who].with(|client| client.send(message));
        std::thread::sleep(std::time::Duration::from_millis(60));
    }

    pub(crate) fn send_ext(&self, who: usize, message: &ToHostExt) {
        self.people[who].with(|client| client.send_ext(message));
        std::thread::sleep(std::time::Duration::from_millis(60));
    }

    /// Of whoever has that chair at the first table.
    pub(crate) fn account_on(&self, chair: usize) -> AccountId {
        let table = self.people[0].with(|client| client.model().table.clone()).unwrap();
        table.chairs[chair].as_ref().unwrap().person().unwrap().account
    }

    pub(crate) fn say(&self, who: usize, text: &str) {
        self.send(who, ToHost::Chat(text.to_owned()));
    }

    pub(crate) fn drop_out(&mut self, who: usize) {
        self.people[who].close();
    }
}
