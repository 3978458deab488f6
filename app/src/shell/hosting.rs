//! Starting the host in this process: for friends, or for one person and the bots.

use std::path::PathBuf;

use paiyou_netcode::store::{Damage, OnLoss};
use paiyou_netcode::{Route, Server, StartError};

use super::env::Env;
use super::task::Task;
use super::visit::Errand;
use crate::hosting::{self, Plan};
use crate::profile::{Place, Report};
use crate::{tr, words};

type Started = (Result<Server, StartError>, Vec<Damage>);

pub(super) struct Starting {
    task: Option<Task<Started>>,
    place: Place,
    errand: Errand,
}

impl Env {
    pub(super) fn host_folder(&self) -> PathBuf {
        self.launch.data_dir.join("host")
    }

    pub(super) fn host(&mut self, place: Place, errand: Errand) {
        // A restart keeps its port, so that the guests find it again.
        let address = self.server.as_ref().and_then(Server::address).unwrap_or(self.launch.listen);
        self.disconnect();
        let listen = (place == Place::Hosting).then_some(address);
        let folder =
            if listen.is_some() { self.host_folder() } else { self.profile.folder.join("alone") };
        let name = tr!("host-default-name", nickname = self.profile.settings.nickname.as_str());
        let closing = self.closing.take();
        let start = move || {
            let _ = closing.map(std::thread::JoinHandle::join);
            let mut mended = Vec::new();
            let plan = Plan { folder, listen, name, max_clients: None, on_loss: OnLoss::Stop };
            (hosting::start(plan, &mut mended), mended)
        };
        self.starting = Some(Starting { task: Some(Task::start(&self.ctx, start)), place, errand });
    }

    pub(super) fn finish_starting(&mut self) {
        let Some(result) = self.starting.as_mut().and_then(|it| Task::finish(&mut it.task)) else {
            return;
        };
        let Some(Starting { place, errand, .. }) = self.starting.take() else { return };
        let (result, damage) = result;
        self.report(&Report { damage, ..Report::default() });
        let server = match result {
            Ok(started) => started,
            Err(error) => {
                self.profile.settings.resume = None;
                return self.tell(tr!("host-cannot-start"), words::start_error(&error));
            }
        };
        let (wanted, port) =
            (self.launch.listen.port(), server.address().map(|address| address.port()));
        if let Some(port) = port.filter(|port| ![0, *port].contains(&wanted)) {
            self.tell(
                tr!("host-port-title"),
                tr!("host-port-moved", wanted = wanted.to_string(), port = port.to_string()),
            );
        }
        // The person who set the host's password is not asked for it.
        self.profile.settings.host_mut(server.fingerprint()).host_secret = server.secret();
        self.connect(place, Route::Memory(server.door()), Some(server.fingerprint()), errand);
        self.server = Some(server);
    }
}
