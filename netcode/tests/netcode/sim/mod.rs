//! The real host and clients under virtual time, for any games. The app's tests use this too.
#![allow(dead_code, reason = "each of the two test programs uses a part")]

pub(crate) mod cheats;
mod checks;
mod evening;
mod world;

use paiyou_netcode::{BotFn, Engine};
use paiyou_rules::{Game, Record, Viewer};

pub(crate) use evening::evening;
pub(crate) use world::World;

#[derive(Clone)]
pub(crate) struct SimGame {
    pub(crate) engine: Engine,
    /// For each step of a record, the places that the rules let the viewer know.
    knowledge: fn(&Record, Viewer) -> Vec<Vec<bool>>,
    /// The house rules to try, as JSON.
    pub(crate) rules: Vec<String>,
}

impl SimGame {
    pub(crate) fn of<G: Game>(bot: BotFn<G>) -> SimGame {
        let knowledge = |record: &Record, viewer| {
            let places = record.cards().unwrap().len();
            let known = |game: &G| (0..places).map(|place| game.may_know(viewer, place)).collect();
            record.replay::<G>().unwrap().frames.iter().map(|(game, _)| known(game)).collect()
        };
        SimGame { engine: Engine::of::<G>(bot), knowledge, rules: vec!["{}".to_owned()] }
    }
}
