//! A game as the simulation needs it.

use paiyou_netcode::protocol::Terms;
use paiyou_netcode::{BotFn, Engine};
use paiyou_rules::{BuyIn, Chips, Entrant, Game, Record, Viewer};

#[derive(Clone)]
pub(crate) struct SimGame {
    pub(crate) engine: Engine,
    /// For each step of a record, the places that the rules let the viewer know.
    pub(super) knowledge: fn(&Record, Viewer) -> Vec<Vec<bool>>,
    pub(super) is_scored: fn(&Record) -> bool,
    /// By seat; `None` in a game without stacks.
    pub(super) stacks: fn(&Terms) -> Option<Vec<Chips>>,
    buy_in: fn(&str) -> Option<BuyIn>,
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
        SimGame {
            engine: Engine::of::<G>(bot),
            knowledge,
            is_scored,
            stacks: stacks::<G>,
            buy_in: |rules| G::buy_in(&serde_json::from_str(rules).unwrap()),
            rules: vec!["{}".to_owned()],
        }
    }

    /// Under the most demanding of its rules.
    pub(super) fn least_to_play(&self) -> Chips {
        let terms = self.rules.iter().filter_map(|rules| (self.buy_in)(rules));
        terms.map(|buy_in| buy_in.least_to_play).max().unwrap_or(0)
    }
}

fn stacks<G: Game>(terms: &Terms) -> Option<Vec<Chips>> {
    let mut carry = serde_json::from_str(&terms.carry).unwrap_or_default();
    let entrants = terms.entrants.iter().map(|&(chair, newcomer)| Entrant { chair, newcomer });
    G::lineup(
        &serde_json::from_str(&terms.rules).ok()?,
        &mut carry,
        &entrants.collect::<Vec<_>>(),
    )?;
    terms.chairs.iter().map(|&chair| G::stack_of(&carry, chair)).collect()
}
