//! The latest view, and what the player is doing about it.

use std::sync::mpsc::{self, Receiver, TryRecvError};

use paiyou_bots::Level;

use super::scene::{CardKey, Pick, Picks, Placed};
use super::{Background, Reaction, Staged, TableIntent, refusal};

/// The hints for one view.
enum Hints<M> {
    NotAsked,
    /// An expert takes too long for the window's thread.
    Thinking(Receiver<Vec<M>>),
    /// `due` is the one to show next frame; `next`, the one after that.
    Known {
        moves: Vec<M>,
        next: usize,
        due: Option<usize>,
    },
}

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
        self.suggested = self.suggested.take().filter(|it| undecided && stands(it));
        if !(self.is_thinking() && undecided && !G::legal(&view).is_empty()) {
            self.hints = Hints::NotAsked;
        }
        (self.pending, self.refused) = (false, None);
        if let Some(mv) = G::settle(&view, &mut self.picks) {
            self.ask(TableIntent::Move(mv.to_string()));
        }
        self.view = Some(view);
        reaction
    }

    pub(super) fn refuse(&mut self, code: &str) {
        (self.pending, self.refused) = (false, Some(code.to_owned()));
    }

    pub(super) fn refusal(&self) -> Option<String> {
        self.refused.as_deref().map(refusal::<G>)
    }

    pub(super) fn ask(&mut self, intent: TableIntent) {
        if !matches!(intent, TableIntent::Move(_)) || !std::mem::replace(&mut self.pending, true) {
            self.intents.push(intent);
        }
    }

    pub(super) fn take_intents(&mut self) -> Vec<TableIntent> {
        std::mem::take(&mut self.intents)
    }

    /// Raises those of `cards` that are down, and lowers the others.
    pub(super) fn toggle(&mut self, cards: &[(CardKey, Pick)], laid: &[Placed]) {
        (self.suggested, self.refused) = (None, None);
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
        (self.suggested, self.refused) = (None, None);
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
        match (&mut self.hints, &self.view) {
            (Hints::NotAsked, Some(view)) => {
                let (view, (answer, answered)) = (view.clone(), mpsc::channel());
                let think = move || {
                    // Nobody listens if the view has changed meanwhile.
                    answer.send(G::hints(&view, level)).ok();
                    wake();
                };
                match background {
                    Some(start) => start(Box::new(think)),
                    None => think(),
                }
                self.hints = Hints::Thinking(answered);
            }
            (Hints::Known { moves, next, due }, _) if !moves.is_empty() => {
                *due = Some(*next);
                *next = (*next + 1) % moves.len();
            }
            _ => {}
        }
    }

    pub(super) fn is_thinking(&self) -> bool {
        matches!(self.hints, Hints::Thinking(_))
    }

    /// Shows a hint that is due, by picking its cards among those `laid`. Returns whether it did.
    pub(super) fn show_hint(&mut self, laid: &[Placed]) -> bool {
        if let Hints::Thinking(answered) = &self.hints {
            match answered.try_recv() {
                Ok(moves) => {
                    self.hints = Hints::Known { next: 1 % moves.len().max(1), moves, due: Some(0) }
                }
                Err(TryRecvError::Disconnected) => self.hints = Hints::NotAsked,
                Err(TryRecvError::Empty) => {}
            }
        }
        let (Hints::Known { moves, due, .. }, Some(view)) = (&mut self.hints, &self.view) else {
            return false;
        };
        let Some(index) = due.take() else { return false };
        let Some(mv) = moves.get(index).filter(|mv| G::check(view, mv).is_ok()).cloned() else {
            self.hints = Hints::NotAsked;
            return true;
        };
        let forced = moves.len() == 1 && G::is_forced(view, &mv);
        self.drop_picks();
        for card in G::cards_of(&mv) {
            let free = |it: &&Placed| it.pick != Pick::Never && !self.picks.keys.contains(&it.key);
            let found = laid.iter().filter(free).find(|it| it.face == Some(card));
            self.picks.keys.extend(found.map(|it| it.key));
        }
        self.picks.amount = G::amount_of(&mv).or(self.picks.amount);
        self.suggested = Some(mv.to_string());
        if forced {
            self.ask(TableIntent::Move(mv.to_string()));
        }
        true
    }
}
