//! Where each card is at this instant. A card is always on its way to where the scene has it, so
//! whatever interrupts a motion, the last one ends on the latest view.

use std::collections::HashMap;
use std::f32::consts::PI;

use egui::emath::easing;
use egui::{Pos2, Rect, vec2};
use paiyou_rules::Card;

use super::pieces::{CardKey, Placed};

/// The longest that a whole deal keeps its last card waiting, in seconds.
const DEAL_SECONDS: f32 = 0.9;
const LONGEST_FLIGHT_SECONDS: f32 = 0.34;

/// A card as it is to be painted now.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) struct Drawn {
    pub card: Placed,
    pub rect: Rect,
    /// The side that is up at this instant.
    pub face: Option<Card>,
    pub opacity: f32,
    pub leaving: bool,
}

#[derive(Clone, Copy, PartialEq)]
enum Kind {
    Entering,
    Moving,
    Leaving,
}

struct Flight {
    card: Placed,
    kind: Kind,
    from: Rect,
    /// The side that is up as it sets off.
    from_face: Option<Card>,
    to: Rect,
    start: f64,
    seconds: f32,
    /// Its place in the order of painting.
    order: usize,
}

impl Flight {
    fn enter(card: &Placed, deck: Pos2, start: f64, pace: f32) -> Flight {
        let from = Rect::from_center_size(card.source.unwrap_or(deck), card.rect.size() * 0.6);
        let from_face = if card.source.is_some() { card.face } else { None };
        let seconds = LONGEST_FLIGHT_SECONDS * pace;
        Flight {
            card: *card,
            kind: Kind::Entering,
            from,
            from_face,
            to: card.rect,
            start,
            seconds,
            order: 0,
        }
    }

    fn progress(&self, now: f64) -> f32 {
        if self.seconds > 0.0 { ((now - self.start) as f32 / self.seconds).min(1.0) } else { 1.0 }
    }

    fn path(&self, progress: f32) -> Rect {
        if progress >= 1.0 {
            self.to
        } else {
            self.from.lerp_towards(&self.to, easing::cubic_out(progress.max(0.0)))
        }
    }

    fn drawn(&self, now: f64) -> Option<Drawn> {
        let progress = self.progress(now);
        let opacity = match self.kind {
            Kind::Entering if progress < 0.0 => return None,
            Kind::Leaving if progress >= 1.0 => return None,
            Kind::Entering => (progress * 6.0).min(1.0),
            Kind::Moving => 1.0,
            Kind::Leaving => 1.0 - progress * progress,
        };
        let mut rect = self.path(progress);
        let mut face = self.card.face;
        if self.from_face != face && progress < 1.0 {
            let narrowed = (progress * PI).cos().abs().max(0.05);
            rect = Rect::from_center_size(rect.center(), rect.size() * vec2(narrowed, 1.0));
            face = if progress < 0.5 { self.from_face } else { face };
        }
        Some(Drawn { card: self.card, rect, face, opacity, leaving: self.kind == Kind::Leaving })
    }

    /// Sets off for `card`'s place from wherever it is now.
    fn redirect(&mut self, card: &Placed, now: f64, pace: f32) {
        let progress = self.progress(now);
        if progress >= 0.0 {
            let here = self.path(progress);
            let face = if progress < 0.5 { self.from_face } else { self.card.face };
            let far = here.center().distance(card.rect.center());
            let seconds =
                if face == card.face { 0.08 + far / 900.0 } else { LONGEST_FLIGHT_SECONDS };
            self.kind = Kind::Moving;
            self.from = here;
            self.from_face = face;
            self.start = now;
            self.seconds = seconds.min(LONGEST_FLIGHT_SECONDS) * pace;
        }
        self.to = card.rect;
    }

    fn leave(&mut self, now: f64, pace: f32) {
        let here = self.path(self.progress(now));
        let unseen = self.progress(now) < 0.0;
        let (to, seconds) = match self.card.exit {
            Some(exit) => (Rect::from_center_size(exit, here.size() * 0.4), LONGEST_FLIGHT_SECONDS),
            None => (here, 0.12),
        };
        self.kind = Kind::Leaving;
        self.from = here;
        self.from_face = self.card.face;
        self.to = to;
        self.start = now;
        self.seconds = if unseen { 0.0 } else { seconds * pace };
    }
}

/// How long each of `dealt` waits in the deck. They go round the table, so that all hands fill together.
fn dealing_waits(dealt: &[&Placed]) -> HashMap<CardKey, f32> {
    let gap = (DEAL_SECONDS / dealt.len().max(1) as f32).min(0.13);
    let share_of_hand = |index: usize| {
        let same_hand =
            |cards: &[&Placed]| cards.iter().filter(|it| it.owner == dealt[index].owner).count();
        1000 * same_hand(&dealt[..index]) / same_hand(dealt)
    };
    let mut order: Vec<usize> = (0..dealt.len()).collect();
    order.sort_by_cached_key(|&index| share_of_hand(index));
    order
        .into_iter()
        .enumerate()
        .map(|(turn, index)| (dealt[index].key, gap * turn as f32))
        .collect()
}

#[derive(Default)]
pub(super) struct Motion {
    flights: HashMap<CardKey, Flight>,
    skipping: bool,
}

impl Motion {
    /// At the next step, every card is where it belongs.
    pub(super) fn skip(&mut self) {
        self.skipping = true;
    }

    /// Every card of the next scene is new, and is dealt.
    pub(super) fn forget(&mut self) {
        *self = Motion::default();
    }

    pub(super) fn is_moving(&self, now: f64) -> bool {
        self.flights.values().any(|flight| flight.progress(now) < 1.0)
    }

    /// The cards to paint, lowest first. `pace` multiplies every duration.
    pub(super) fn step(
        &mut self,
        cards: &[Placed],
        deck: Pos2,
        now: f64,
        mut pace: f32,
    ) -> Vec<Drawn> {
        if std::mem::take(&mut self.skipping) || pace == 0.0 {
            self.flights.clear();
            pace = 0.0;
        }
        let is_dealt =
            |card: &&Placed| card.source.is_none() && !self.flights.contains_key(&card.key);
        let waits = dealing_waits(&cards.iter().filter(is_dealt).collect::<Vec<_>>());
        let mut earlier = std::mem::take(&mut self.flights);
        for (order, card) in cards.iter().enumerate() {
            let mut flight = earlier.remove(&card.key).unwrap_or_else(|| {
                let wait = waits.get(&card.key).copied().unwrap_or(0.0);
                Flight::enter(card, deck, now + f64::from(wait * pace), pace)
            });
            if flight.to != card.rect
                || flight.card.face != card.face
                || flight.kind == Kind::Leaving
            {
                flight.redirect(card, now, pace);
            }
            flight.card = *card;
            flight.order = order;
            self.flights.insert(card.key, flight);
        }
        for (key, mut flight) in earlier {
            if flight.kind != Kind::Leaving {
                flight.leave(now, pace);
            }
            if flight.progress(now) < 1.0 {
                self.flights.insert(key, flight);
            }
        }
        let mut flights: Vec<&Flight> = self.flights.values().collect();
        flights.sort_by_key(|flight| (flight.kind != Kind::Leaving, flight.order));
        flights.into_iter().filter_map(|flight| flight.drawn(now)).collect()
    }
}
