use std::sync::atomic::{AtomicBool, Ordering::Relaxed};

use tokio::io::{AsyncReadExt, DuplexStream};

use super::*;
use crate::host::Config;
use crate::protocol::{Credential, Decoder, GREETING, Login, ToClient, ToHost, encode};
use crate::store::At;
use crate::{Bytes, Catalog};

struct Rig {
    folder: tempfile::TempDir,
    events: mpsc::Sender<Event>,
    driver: tokio::task::JoinHandle<()>,
}

impl Rig {
    fn start(plant_fault: impl FnOnce(&mut DiskCalls)) -> Rig {
        let folder = tempfile::tempdir().unwrap();
        let (store, saved) = Store::open(folder.path(), &mut Vec::new()).unwrap();
        let config = Config {
            name: String::new(),
            catalog: Catalog::new(Vec::new()),
            limits: Default::default(),
            secret: None,
            alone: true,
            seed: Bytes([0; 32]),
        };
        let (events, inbox) = mpsc::channel(8);
        let host = Host::new(config, saved, now());
        let summaries = watch::Sender::default();
        let mut driver =
            Driver::new(host, store, events.clone(), summaries, None, Load::default()).unwrap();
        plant_fault(&mut driver.disk);
        Rig { folder, events, driver: tokio::spawn(driver.run(inbox)) }
    }

    async fn log_in(&self) -> Guest {
        let login = ToHost::Login(Login {
            credential: Credential::Guest,
            host_secret: None,
            nickname: "梅".to_owned(),
            face: 0,
            remember: false,
        });
        let (outbox, queued, _) = Outbox::open();
        let (stream, far_end) = tokio::io::duplex(1 << 16);
        tokio::spawn(queued.write_to(far_end));
        self.tell(Event::Connected { connection: 1, peer: Peer::Local, outbox }).await;
        self.tell(Event::Bytes(1, [&GREETING[..], &encode(&login)].concat())).await;
        Guest { stream, decoder: Decoder::default() }
    }

    async fn tell(&self, event: Event) {
        self.events.send(event).await.ok().unwrap();
    }

    /// Returns how many accounts the folder has.
    async fn wait_for_end(self) -> usize {
        self.driver.await.unwrap();
        assert!(self.events.is_closed());
        Store::open(self.folder.path(), &mut Vec::new()).unwrap().1.accounts.len()
    }
}

struct Guest {
    stream: DuplexStream,
    decoder: Decoder<ToClient>,
}

impl Guest {
    /// `None` once the host has closed the connection.
    async fn hear(&mut self) -> Option<ToClient> {
        loop {
            match self.decoder.pop().unwrap() {
                Some((ToClient::Hello(_), _)) => {}
                Some((message, _)) => return Some(message),
                None => self.decoder.push(&[self.stream.read_u8().await.ok()?]),
            }
        }
    }
}

#[tokio::test]
async fn a_write_that_panics_stops_the_host_and_frees_its_folder() {
    let rig = Rig::start(|disk| disk.append = |_, _| panic!("planted"));
    assert_eq!(rig.log_in().await.hear().await, None);
    assert_eq!(rig.wait_for_end().await, 0);
}

#[tokio::test]
async fn a_sync_that_panics_stops_the_host_and_welcomes_nobody() {
    let rig = Rig::start(|disk| disk.sync = |_| panic!("planted"));
    assert_eq!(rig.log_in().await.hear().await, None);
    rig.wait_for_end().await;
}

#[tokio::test]
async fn a_host_that_is_stopping_ends_even_if_its_disk_panics_or_fails() {
    let panics: fn(&OpenFiles) -> _ = |_| panic!("planted");
    let fails: fn(&OpenFiles) -> _ = |_| Err(io::ErrorKind::Other.into()).at("disk".as_ref());
    for sync in [panics, fails] {
        let rig = Rig::start(|disk| disk.sync = sync);
        let _guest = rig.log_in().await;
        rig.tell(Event::Shutdown).await;
        rig.wait_for_end().await;
    }
}

#[tokio::test]
async fn a_login_waits_out_a_failed_sync() {
    static HAS_FAILED: AtomicBool = AtomicBool::new(false);
    let rig = Rig::start(|disk| {
        disk.sync = |files| match HAS_FAILED.swap(true, Relaxed) {
            false => Err(io::ErrorKind::StorageFull.into()).at("disk".as_ref()),
            true => files.sync(),
        }
    });
    let mut guest = rig.log_in().await;
    assert_eq!(guest.hear().await, Some(ToClient::Stalled(true)));
    assert!(matches!(guest.hear().await, Some(ToClient::Welcome { .. })));
    assert_eq!(guest.hear().await, Some(ToClient::Stalled(false)));
    rig.tell(Event::Shutdown).await;
    assert_eq!(rig.wait_for_end().await, 1);
}
