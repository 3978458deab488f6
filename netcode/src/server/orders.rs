//! Orders from the command line. They pass as files through the data folder, so only someone who
//! may write there can give one, and the network has no way in.

use std::fs;
use std::path::{Path, PathBuf};
use std::time::Duration;

use serde::{Deserialize, Serialize};
use tokio::sync::{mpsc, oneshot};

use super::events::Event;
use crate::host::{Order, OrderError};
use crate::store::{self, Loaded};

pub(super) const FOLDER: &str = "orders";
pub(super) const VERSION: u32 = 1;
pub(super) const LOOK_EVERY: Duration = Duration::from_millis(400);

#[derive(Serialize, Deserialize)]
pub(super) struct OrderFile {
    pub(super) order: Order,
}

#[derive(Serialize, Deserialize)]
pub(super) struct AnswerFile {
    pub(super) refused: Option<OrderError>,
}

fn waiting_orders(folder: &Path) -> Vec<PathBuf> {
    let Ok(files) = fs::read_dir(folder.join(FOLDER)) else { return Vec::new() };
    let paths = files.flatten().map(|file| file.path());
    paths.filter(|path| path.extension().is_some_and(|it| it == "order")).collect()
}

pub(super) async fn watch(folder: PathBuf, events: mpsc::Sender<Event>) {
    loop {
        tokio::time::sleep(LOOK_EVERY).await;
        for path in waiting_orders(&folder) {
            let Ok(Loaded::Found(OrderFile { order })) = store::load(&path, VERSION) else {
                continue;
            };
            let _ = fs::remove_file(&path);
            let (reply, answer) = oneshot::channel();
            let _ = events.send(Event::Order(order, reply)).await;
            let Ok(result) = answer.await else { return };
            let answer = AnswerFile { refused: result.err() };
            if let Err(error) = store::save(&path.with_extension("answer"), VERSION, &answer) {
                tracing::warn!("an order was carried out, but not answered: {error}");
            }
        }
    }
}
