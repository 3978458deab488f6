//! The latest view, and what the player is doing about it.

use paiyou_bots::Level;

use super::contract::{Background, TableIntent};
use super::hints::Hints;
use super::pieces::{CardKey, Pick, Picks, Placed};
use super::staged::{Reaction, Staged, refusal};

pub(super) struct Model<G: Staged> {
    pub view: Option<G::View>,
    pub picks: Picks,
    /// A move has been sent, and not yet answered.
    pub pending: bool,
    /// The move that Hint last showed.
    pub suggested: Option<String>,
    /// The host's code for refusing the last move.
    refused: Option<String>,
    hints: Hints<G::Move>,
    intents: Vec<TableIntent>,
}

impl<G: Staged> Model<G> {
    pub(super) fn new() -> Self {
        Model {
            view: None,
            picks: Picks::default(),
            pending: false,
            suggested: None,
            refused: None,
            hints: Hints::NotAsked,
            intents: Vec::new(),
        }
    }

    pub(super) fn update(&mut self, view: G::View, events: &[G::Event]) -> Reaction {
        let mut reaction = Reaction::default();
        for event in events {
            G::react(&view, event, &mut reaction);
        }
        if self.pending || reaction.new_deal {
            self.picks.keys.clear();
        }
        // A move that has not yet left answered the view before this one.
        self.intents.retain(|intent| !matches!(intent, TableIntent::Move(_)));
        // Where seats decide at the same time, another's move must not cancel this one's hint.
        let undecided = !self.pending && !reaction.new_deal;
        let stands = |text: &String| text.parse().is_ok_and(|mv| G::check(&view, &mv).is_ok());
        if !(undecided && self.suggested.as_ref().is_some_and(stands)) {
            self.suggested = None;
        }
        if !(self.is_thinking() && undecided && !G::legal(&view).is_empty()) {
            self.hints = Hints::NotAsked;
        }
        self.pending = false;
        self.refused = None;
        if let Some(mv) = G::settle(&view, &mut self.picks) {
            self.ask(TableIntent::Move(mv.to_string()));
        }
        self.view = Some(view);
        reaction
    }

    pub(super) fn refuse(&mut self, code: &str) {
        self.pending = false;
        self.refused = Some(code.to_owned());
    }

    pub(super) fn refusal(&self) -> Option<String> {
        self.refused.as_deref().map(refusal::<G>)
    }

    pub(super) fn ask(&mut self, intent: TableIntent) {
        if matches!(intent, TableIntent::Move(_)) {
            if self.pending {
                return;
            }
            self.pending = true;
        }
        self.intents.push(intent);
    }

    pub(super) fn take_intents(&mut self) -> Vec<TableIntent> {
        std::mem::take(&mut self.intents)
    }

    /// Raises those of `cards` that are down, and lowers the others.
    pub(super) fn toggle(&mut self, cards: &[(CardKey, Pick)], laid: &[Placed]) {
        self.suggested = None;
        self.refused = None;
        let keys = &mut self.picks.keys;
        for &(key, pick) in cards {
            if let Some(index) = keys.iter().position(|it| *it == key) {
                keys.remove(index);
                continue;
            }
            if pick == Pick::Singly {
                keys.retain(|it| {
                    !laid.iter().any(|card| card.key == *it && card.pick == Pick::Singly)
                });
            }
            keys.push(key);
        }
    }

    pub(super) fn drop_picks(&mut self) {
        self.suggested = None;
        self.refused = None;
        self.picks.keys.clear();
    }

    /// Forgets picked cards that are no longer there to pick. Returns whether there were any.
    pub(super) fn prune_picks(&mut self, laid: &[Placed]) -> bool {
        let before = self.picks.keys.len();
        self.picks
            .keys
            .retain(|key| laid.iter().any(|it| it.key == *key && it.pick != Pick::Never));
        self.picks.keys.len() < before
    }

    /// Asks for the next hint. `wake` is called, from wherever it is thought of, when there is one.
    pub(super) fn hint(
        &mut self,
        level: Level,
        background: Option<Background>,
        wake: impl FnOnce() + Send + 'static,
    ) {
        if let (Hints::NotAsked, Some(view)) = (&self.hints, &self.view) {
            let view = view.clone();
            self.hints = Hints::start(background, move || G::hints(&view, level), wake);
        } else {
            self.hints.step();
        }
    }

    pub(super) fn is_thinking(&self) -> bool {
        matches!(self.hints, Hints::Thinking(_))
    }

    /// Shows a hint that is due, by picking its cards among those `laid`. Returns whether it did.
    pub(super) fn show_hint(&mut self, laid: &[Placed]) -> bool {
        let (Some(hint), Some(view)) = (self.hints.take_due(), &self.view) else { return false };
        let Some(mv) = hint.mv.filter(|mv| G::check(view, mv).is_ok()) else {
            self.hints = Hints::NotAsked;
            return true;
        };
        let forced = hint.is_only && G::is_forced(view, &mv);
        self.drop_picks();
        for card in G::cards_of(&mv) {
            let free = |it: &&Placed| it.pick != Pick::Never && !self.picks.keys.contains(&it.key);
            let found = laid.iter().filter(free).find(|it| it.face == Some(card));
            if let Some(found) = found {
                self.picks.keys.push(found.key);
            }
        }
        self.picks.amount = G::amount_of(&mv).or(self.picks.amount);
        self.suggested = Some(mv.to_string());
        if forced {
            self.ask(TableIntent::Move(mv.to_string()));
        }
        true
    }
}
