//! A game as the simulation needs it.

use paiyou_netcode::{BotFn, Engine};
use paiyou_rules::{Game, Record, Viewer};

#[derive(Clone)]
pub(crate) struct SimGame {
    pub(crate) engine: Engine,
    /// For each step of a record, the places that the rules let the viewer know.
    pub(super) knowledge: fn(&Record, Viewer) -> Vec<Vec<bool>>,
    pub(super) is_scored: fn(&Record) -> bool,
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
        let is_scored = |record: &Record| G::is_scored(&record.setup::<G>().unwrap().0);
        SimGame { engine: Engine::of::<G>(bot), knowledge, is_scored, rules: vec!["{}".to_owned()] }
    }
}
