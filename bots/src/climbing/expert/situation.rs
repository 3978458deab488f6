//! A hand as all seats know it, with what each seat's turns have given away.

use paiyou_rules::climbing::{Counts, Grammar, Play, Power, Shape, Trick, View};
use paiyou_rules::{Pile, Seat};

use super::setting::Setting;
use crate::climbing::climber::{Climber, Goal, loser_pays};

/// The points of Pao De Kuai that count as one stake.
pub(super) const POINTS_IN_A_STAKE: f32 = 12.0;

/// A play, told by its ranks.
#[derive(Clone, Copy, Debug)]
pub(super) struct Shed {
    pub ranks: Counts,
    pub power: Power,
    pub shape: Shape,
    /// None until the play is made, unless their suits are what makes it.
    pub cards: Pile,
}

/// Plays that differ only in their suits are the same choice.
impl PartialEq for Shed {
    fn eq(&self, other: &Shed) -> bool {
        (self.ranks, self.power) == (other.ranks, other.power)
    }
}

impl Shed {
    pub(super) fn of(play: Play, grammar: &Grammar) -> Shed {
        let Play { cards, shape, power, .. } = play;
        Shed { ranks: grammar.counts(cards), power, shape, cards }
    }

    pub(super) const fn is_bomb(&self) -> bool {
        self.power.bomb > 0
    }

    /// 0 to 2 for a single, a pair and a triple; then a triple with kickers, a straight, any
    /// other chain, and a bomb.
    pub(super) const fn family(&self) -> u8 {
        match self.shape {
            _ if self.is_bomb() => 6,
            Shape::Single => 0,
            Shape::Pair => 1,
            Shape::Triple => 2,
            Shape::FullHouse
            | Shape::TripleWithSingle
            | Shape::TripleWithPair
            | Shape::TripleWithTwo => 3,
            Shape::Straight => 4,
            _ => 5,
        }
    }

    pub(super) const fn height(&self) -> u8 {
        self.power.height as u8
    }
}

/// A play, or `None` for a pass.
pub(super) type Choice = Option<Shed>;

/// What all have seen of one seat.
#[derive(Clone, Copy, Default)]
pub(super) struct Record {
    pub played: Counts,
    /// Cards that it is known to hold.
    pub known: Pile,
    /// The family and the height of its last play, and of its last lead.
    pub latest: Option<(u8, u8)>,
    pub opened: Option<(u8, u8)>,
    /// By family: the height of the last play of an opponent's that it let go.
    pub passed_on: [Option<u8>; 7],
    pub bombs: u8,
    /// Those of its bombs that nobody beat.
    pub standing_bombs: u8,
}

#[derive(Clone, Copy)]
pub(super) struct Situation {
    pub trick: Trick<Shed>,
    /// By seat.
    pub left: [u8; 4],
    pub records: [Record; 4],
    /// The seats that are out, the first first.
    finishers: [Option<Seat>; 4],
    /// The cards that have not been played, whether dealt or not.
    pub unplayed: Pile,
}

impl Situation {
    /// The present situation, and each earlier one with the choice that was made in it. `None`
    /// before the play, and for a view whose turns do not add up.
    pub(super) fn of<V: Climber>(
        view: &View<V>,
        setting: &Setting,
    ) -> Option<(Situation, Vec<(Situation, Choice)>)> {
        let table = &view.table;
        let opener = table.turns.first().map(|turn| turn.seat).or(table.turn)?;
        let mut now = Situation {
            trick: Trick::new(opener, None),
            left: [0; 4],
            records: [Record::default(); 4],
            finishers: [None; 4],
            unplayed: view.state.cards(),
        };
        for (seat, (left, record)) in
            (0..setting.seats).zip(now.left.iter_mut().zip(&mut now.records))
        {
            *left = table.cards_of(seat).checked_add(table.played_by(seat).len() as u8)?;
            record.known = view.state.seen_taken(seat);
        }
        let mut past = Vec::new();
        for turn in &table.turns {
            let choice = turn.play.map(|play| Shed::of(play, &setting.grammar));
            let is_held = |shed: Shed| now.unplayed.includes(shed.cards) && !shed.cards.is_empty();
            if turn.seat != now.trick.turn || !choice.map_or(now.trick.standing.is_some(), is_held)
            {
                return None;
            }
            past.push((now, choice));
            now.make(choice, setting);
        }
        let is_same_lead = now.trick.standing.map(|(seat, shed)| (seat, shed.power))
            == table.to_beat.map(|(seat, play)| (seat, play.power));
        let adds_up = table.turn == Some(now.trick.turn) && is_same_lead && !now.is_over(setting);
        adds_up.then_some((now, past))
    }

    /// The suits of a play must be settled.
    pub(super) fn make(&mut self, choice: Choice, setting: &Setting) {
        let seat = self.trick.turn;
        let record = &mut self.records[usize::from(seat)];
        match (choice, self.trick.standing) {
            (Some(shed), standing) => {
                record.played = record.played + shed.ranks;
                record.known = record.known - shed.cards;
                record.latest = Some((shed.family(), shed.height()));
                record.opened = if standing.is_none() { record.latest } else { record.opened };
                record.bombs += u8::from(shed.is_bomb());
                self.unplayed = self.unplayed - shed.cards;
                let left = &mut self.left[usize::from(seat)];
                *left = left.saturating_sub(shed.ranks.len());
                if let Some(place) = self.finishers.iter_mut().find(|it| it.is_none()) {
                    *place = (*left == 0).then_some(seat);
                }
            }
            (None, Some((leader, lead))) if !setting.are_allied(seat, leader) => {
                record.passed_on[usize::from(lead.family())] = Some(lead.height());
            }
            (None, _) => {}
        }
        let standing = choice.map(|shed| (seat, shed)).or(self.trick.standing);
        self.trick.take(choice, &self.left[..usize::from(setting.seats)]);
        if let Some((owner, _)) = standing.filter(|(_, shed)| shed.is_bomb())
            && (self.trick.standing.is_none() || self.is_over(setting))
        {
            self.records[usize::from(owner)].standing_bombs += 1;
        }
    }

    pub(super) fn left_of(&self, seat: Seat) -> u8 {
        self.left[usize::from(seat)]
    }

    pub(super) fn record_of(&self, seat: Seat) -> &Record {
        &self.records[usize::from(seat)]
    }

    pub(super) const fn first_out(&self) -> Option<Seat> {
        self.finishers[0]
    }

    pub(super) fn is_over(&self, setting: &Setting) -> bool {
        let is_side_out =
            |&seat: &Seat| setting.side_of(seat).iter().all(|it| self.left_of(it) == 0);
        match setting.goal {
            Goal::Levels => self.finishers.iter().flatten().any(is_side_out),
            _ => self.first_out().is_some(),
        }
    }

    /// How many payments for standing bombs `seat` has got, less those that it has made.
    pub(super) fn bomb_balance(&self, seat: Seat, setting: &Setting) -> i16 {
        let bombs = |seat| i16::from(self.record_of(seat).standing_bombs);
        setting.others(seat).map(|other| bombs(seat) - bombs(other)).sum()
    }

    /// What `seat` has won in a hand that is over, in stakes.
    pub(super) fn score(&self, seat: Seat, setting: &Setting) -> f32 {
        let Some(first) = self.first_out() else { return 0.0 };
        let sign = if setting.are_allied(seat, first) { 1.0 } else { -1.0 };
        match setting.goal {
            Goal::FirstOut { .. } => sign,
            Goal::Levels => {
                let is_partner =
                    |it: &Option<Seat>| it.is_some_and(|it| setting.are_allied(it, first));
                let seats_between = self.finishers[1..].iter().position(is_partner).unwrap_or(2);
                sign * (3 - seats_between) as f32
            }
            Goal::Cards { for_bomb } => {
                let payment = |loser: Seat| {
                    let has_played = self.record_of(loser).latest.is_some();
                    f32::from(loser_pays(self.left_of(loser), has_played))
                };
                let all = || setting.others(seat).map(payment).sum();
                let for_cards = if first == seat { all() } else { -payment(seat) };
                let for_bombs = f32::from(self.bomb_balance(seat, setting)) * f32::from(for_bomb);
                (for_cards + for_bombs) / POINTS_IN_A_STAKE
            }
        }
    }
}
