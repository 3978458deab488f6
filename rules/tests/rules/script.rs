//! Plays a hand from text.

use paiyou_rules::{
    Card, Deal, Entrant, Events, Game, Mode, Seat, Status, Viewer, parse_cards, unnamed_cards,
};

pub(crate) struct Script<G: Game> {
    pub game: G,
    pub events: Events<G>,
}

pub(crate) fn json<T: serde::de::DeserializeOwned>(text: &str) -> T {
    serde_json::from_str(text).unwrap()
}

pub(crate) fn entrants(chairs: &[u8], newcomers: &[u8]) -> Vec<Entrant> {
    chairs.iter().map(|&chair| Entrant { chair, newcomer: newcomers.contains(&chair) }).collect()
}

impl<G: Game> Script<G> {
    /// A live hand in which seat 0 is first. The deck starts with `top`; the rest follows in order.
    pub(crate) fn deal(seats: u8, rules: &str, start: &str, top: &str) -> Self {
        Script::from_start(seats, &json(rules), &json(start), Mode::Live, parse_cards(top).unwrap())
    }

    pub(crate) fn from_start(
        seats: u8,
        rules: &G::Rules,
        start: &G::Start,
        mode: Mode,
        mut cards: Vec<Card>,
    ) -> Self {
        cards.extend(unnamed_cards::<G>(rules, start, cards.clone()).unwrap());
        let first = G::fixed_first(start).unwrap_or(0);
        let mut events = Events::kept();
        let game =
            Deal { rules, start, seats, first, mode, cards: &cards }.begin(&mut events).unwrap();
        Script { game, events }
    }

    pub(crate) fn turn(&self) -> Vec<Seat> {
        self.game.status().actors().iter().collect()
    }

    pub(crate) fn view(&self, seat: Seat) -> G::View {
        self.game.view(Viewer::Seat(seat))
    }

    pub(crate) fn attempt(&mut self, seat: Seat, mv: &str) -> Result<(), G::Illegal> {
        self.game.apply(seat, &mv.parse().unwrap(), &mut self.events)
    }

    /// Takes the game's own steps, and returns how many there were.
    pub(crate) fn advance(&mut self) -> usize {
        let mut steps = 0;
        while let Status::Stepping { .. } = self.game.status() {
            self.game.advance(&mut self.events);
            steps += 1;
        }
        steps
    }

    /// Makes moves, separated by commas, each for the first seat that is waited for.
    pub(crate) fn play(&mut self, moves: &str) -> &mut Self {
        for mv in moves.split(',') {
            self.advance();
            self.attempt(self.turn()[0], mv).unwrap_or_else(|reason| panic!("{mv}: {reason}"));
        }
        self
    }

    /// Why the seat in turn may not make this move.
    pub(crate) fn refusal(&self, mv: &str) -> Option<G::Illegal> {
        G::check(&self.view(self.turn()[0]), &mv.parse().unwrap()).err()
    }

    pub(crate) fn legal(&mut self) -> Vec<String> {
        self.advance();
        G::legal(&self.view(self.turn()[0]))
    }

    /// Lets every clock run out, and returns the scores.
    pub(crate) fn time_out(&mut self) -> Vec<i64> {
        self.advance();
        while let Some(&seat) = self.turn().first() {
            self.play(&G::fallback(&self.view(seat)).to_string()).advance();
        }
        self.scores()
    }

    pub(crate) fn scores(&mut self) -> Vec<i64> {
        self.advance();
        self.game.outcome().unwrap().scores
    }
}
