//! Sits down at a table that has a free chair, plays until it is left alone, and checks every hand.
//!
//! It uses only what the first release has, so that `scripts/check-release` can build it there.
//!
//! `cargo run --example guest -- paiyou://…`

use std::process::ExitCode;
use std::sync::mpsc::{Sender, channel};

use paiyou::catalog::catalog;
use paiyou_netcode::client::{Client, Config, Link, Notice};
use paiyou_netcode::fair::Verdict;
use paiyou_netcode::protocol::{Credential, HandId, Login, Query, Skill, TableView, ToHost};
use paiyou_netcode::{Address, Dialer, Hash, Invite, Observer, Route, Session};

struct Guest {
    session: Session,
    verdicts: Sender<Verdict>,
    has_asked_for_seat: bool,
    /// The table as it was when the guest last said that it was ready.
    ready_at: Option<TableView>,
    /// The hand and the decision of the last move.
    moved: Option<(HandId, u32)>,
}

impl Observer for Guest {
    fn changed(&mut self, client: &mut Client) {
        while let Some(notice) = client.poll_notice() {
            match notice {
                Notice::LoggedIn { .. } => {
                    client.send(ToHost::Browse(Query::default()));
                }
                Notice::Refused(_) => self.moved = None,
                Notice::Finished { verdict, .. } => {
                    let _ = self.verdicts.send(verdict);
                }
                _ => {}
            }
        }
        match client.model().table.clone() {
            _ if client.model().link != Link::In => {}
            Some(table) => self.play(client, table),
            None => self.find_seat(client),
        }
    }
}

impl Guest {
    fn find_seat(&mut self, client: &mut Client) {
        let mut tables = client.model().lobby.tables.iter();
        let open = tables.find(|table| table.chairs.contains(&None) && people_at(table) > 0);
        if let Some(table) = open.map(|table| table.id).filter(|_| !self.has_asked_for_seat) {
            self.has_asked_for_seat = true;
            client.send(ToHost::Enter { table, password: String::new(), sit: true });
        }
    }

    fn play(&mut self, client: &mut Client, table: TableView) {
        if people_at(&table) < 2 {
            client.send(ToHost::Leave);
            return self.session.close();
        }
        let chair = client.model().my_chair().and_then(|at| table.chairs[usize::from(at)].as_ref());
        let is_full = !table.chairs.contains(&None);
        // Where people drop in, a guest who was ready first would play hands that nobody else sees.
        let is_last = table.chairs.iter().flatten().filter(|chair| !chair.ready).count() == 1;
        if is_full
            && is_last
            && chair.is_some_and(|chair| !chair.ready)
            && self.ready_at.as_ref() != Some(&table)
        {
            self.ready_at = Some(table);
            client.send(ToHost::Ready(true));
        }
        let Some(hand) = client.model().hand.as_ref().filter(|hand| hand.is_my_turn()) else {
            return;
        };
        let decision = Some((hand.id, hand.decision));
        let advise =
            |view: &Vec<u8>| catalog().find(&hand.game)?.advise(view, Skill::Easy, hand.id);
        if let Some(text) = hand.view.as_ref().and_then(advise).filter(|_| self.moved != decision) {
            self.moved = decision;
            client.play(text);
        }
    }
}

fn people_at(table: &TableView) -> usize {
    table.chairs.iter().flatten().filter(|chair| chair.person().is_some() && !chair.left).count()
}

#[tokio::main(flavor = "current_thread")]
async fn main() -> Result<ExitCode, Box<dyn std::error::Error>> {
    let link = std::env::args().nth(1).ok_or("give an invite")?;
    let Invite { addresses, fingerprint, .. } =
        Invite::find(&link).ok_or("that is no invite")??;
    if !addresses.iter().all(|it| matches!(it, Address::Socket(at) if at.ip().is_loopback())) {
        return Err("the guest takes loopback addresses only".into());
    }
    let nickname = "guest".to_owned();
    let login = Login {
        credential: Credential::Guest,
        host_secret: None,
        nickname,
        face: 0,
        remember: false,
    };
    let config = Config {
        catalog: catalog(),
        seed: Hash::random()?,
        login: Some(login),
        memo: None,
        patient: false,
    };
    let session = Session::new(Client::new(config));
    let (verdicts, seen) = channel();
    let guest = Guest {
        session: session.clone(),
        verdicts,
        has_asked_for_seat: false,
        ready_at: None,
        moved: None,
    };
    let route = Route::Quic { dialer: Dialer::default(), addresses, pin: Some(fingerprint) };
    session.run(route, guest).await;

    let seen: Vec<Verdict> = seen.try_iter().collect();
    let proved = seen.iter().filter(|verdict| **verdict == Verdict::Proved).count();
    let failed: Vec<_> =
        seen.iter().filter(|verdict| matches!(verdict, Verdict::Failed(_))).collect();
    println!(
        "the guest saw {} hands, proved {proved}, and found these faults: {failed:?}",
        seen.len()
    );
    Ok(if proved > 0 && failed.is_empty() { ExitCode::SUCCESS } else { ExitCode::FAILURE })
}
