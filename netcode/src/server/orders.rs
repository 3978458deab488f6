//! Orders from the command line. They pass as files through the data folder, so only someone who
//! may write there can give one, and the network has no way in.

use std::fs;
use std::path::{Path, PathBuf};
use std::time::Duration;

use serde::{Deserialize, Serialize};
use tokio::sync::{mpsc, oneshot};

use super::driver::Event;
use super::{Server, ServerOptions, StartError};
use crate::host::{Order, OrderError};
use crate::store::{self, HostSettings, Loaded, StoreError};
use crate::{Bytes, Catalog, Fingerprint};

const FOLDER: &str = "orders";
const VERSION: u32 = 1;
const LOOK_EVERY: Duration = Duration::from_millis(400);
const LOOKS_FOR_ANSWER: usize = 25;

#[derive(Serialize, Deserialize)]
struct OrderFile {
    order: Order,
}

#[derive(Serialize, Deserialize)]
struct AnswerFile {
    refused: Option<OrderError>,
}

#[derive(Debug, thiserror::Error)]
pub enum AdminError {
    #[error("no host has run on this data folder")]
    NoHost,
    #[error("the host does not answer")]
    Silent,
    #[error(transparent)]
    Order(#[from] OrderError),
    #[error(transparent)]
    Start(#[from] StartError),
}

/// Gives an order to the host that runs on `folder`; or, if none does, carries it out on its files.
/// If one of those is [damaged](StoreError::damage), that is the error, and nothing changes.
pub fn administer(
    folder: &Path,
    catalog: Catalog,
    order: impl FnOnce(Fingerprint) -> Order,
) -> Result<(), AdminError> {
    let fingerprint = store::require_sound(folder).map_err(StartError::from)?;
    let order = order(fingerprint.ok_or(AdminError::NoHost)?);
    let settings = HostSettings::default();
    match Server::start(ServerOptions {
        folder: folder.to_owned(),
        catalog,
        settings,
        listen: None,
        or_next_port: false,
    }) {
        Ok(server) => Ok(server.obey(order)?),
        Err(StartError::Store(StoreError::InUse(_))) => post(folder, order),
        Err(error) => Err(error.into()),
    }
}

fn post(folder: &Path, order: Order) -> Result<(), AdminError> {
    let name = Bytes::<8>::random().map_err(StartError::from)?;
    let path = folder.join(FOLDER).join(format!("{name}.order"));
    store::save(&path, VERSION, &OrderFile { order }).map_err(StartError::from)?;
    let answer = path.with_extension("answer");
    for _ in 0..LOOKS_FOR_ANSWER {
        std::thread::sleep(LOOK_EVERY);
        if let Ok(Loaded::Found(AnswerFile { refused })) = store::load(&answer, VERSION) {
            let _ = fs::remove_file(answer);
            return refused.map_or(Ok(()), |error| Err(error.into()));
        }
    }
    let _ = fs::remove_file(path);
    Err(AdminError::Silent)
}

pub(super) async fn watch(folder: PathBuf, events: mpsc::Sender<Event>) {
    loop {
        tokio::time::sleep(LOOK_EVERY).await;
        let files = fs::read_dir(folder.join(FOLDER))
            .into_iter()
            .flatten()
            .flatten()
            .map(|file| file.path());
        for path in files.filter(|path| path.extension().is_some_and(|it| it == "order")) {
            let Ok(Loaded::Found(OrderFile { order })) = store::load(&path, VERSION) else {
                continue;
            };
            let _ = fs::remove_file(&path);
            let (reply, answer) = oneshot::channel();
            let _ = events.send(Event::Order(order, reply)).await;
            let Ok(result) = answer.await else { return };
            if let Err(error) = store::save(
                &path.with_extension("answer"),
                VERSION,
                &AnswerFile { refused: result.err() },
            ) {
                tracing::warn!("an order was carried out, but not answered: {error}");
            }
        }
    }
}
