//! From what the host says of a table to what the drawn table needs.

use egui::Context;
use paiyou_bots::Level;
use paiyou_netcode::client::{HandModel, Link, Model};
use paiyou_netcode::protocol::{self, AccountId, Chair, TableView};
use paiyou_netcode::{Millis, level, text};
use paiyou_rules::{Rhythm, Seat};

use crate::catalog::rhythm_of;
use crate::look::bot_face;
use crate::platform::{clock, tasks};
use crate::profile::photos::Slot;
use crate::screens::state::State;
use crate::table::{Clock, Sitter, Surroundings};
use crate::words;

pub(super) fn surroundings(
    ctx: &Context,
    state: &State<'_>,
    model: &Model,
    table: &TableView,
) -> Surroundings {
    let my_chair = model.my_chair();
    let hand = model.hand.as_ref();
    let is_running = model.link == Link::In && !table.paused && !table.resuming && !model.stalled;
    let turn_seconds = table.setup.clock.filter(|_| is_running);
    let waiting = hand.map_or(&[][..], |hand| &hand.waiting);
    // Nobody borrows the expert against other people.
    let hinter = if state.is_alone() { Level::Expert } else { Level::Normal };
    Surroundings {
        chairs: (0..)
            .zip(&table.chairs)
            .map(|(at, chair)| Some(sitter(ctx, state, at, chair.as_ref()?)))
            .collect(),
        my_chair,
        seat_chairs: hand.map(|hand| hand.chairs.clone()).unwrap_or_default(),
        departed: hand.map(|hand| departed(hand, &table.chairs)).unwrap_or_default(),
        waiting: waiting.iter().map(|(seat, _)| *seat).collect(),
        clocks: waiting
            .iter()
            .filter_map(|&(seat, ends_at)| Some((seat, turn_clock(ends_at?, turn_seconds?))))
            .collect(),
        outcome: hand.and_then(|hand| hand.outcome.clone()),
        match_over: hand.is_some_and(|hand| hand.match_over),
        deals_itself: rhythm_of(&table.setup) == Some(Rhythm::DropIn),
        hint: table.setup.hints.then_some(hinter),
        background: Some(tasks::detach),
        card_counter: table.setup.card_counter,
        manages_bots: my_chair.is_some() || model.account() == Some(table.owner),
        aids: state.settings().aids,
        pointers: !state.settings().learnt.contains(crate::games::family_of(&table.setup.game)),
        ..Surroundings::default()
    }
}

fn turn_clock(ends_at: Millis, seconds: u16) -> Clock {
    let seconds_left = ends_at.saturating_sub(clock::now()) as f32 / 1_000.0;
    Clock { seconds_left, seconds_total: f32::from(seconds) }
}

/// The players of `hand` whose chairs are now empty, or someone else's.
fn departed(hand: &HandModel, chairs: &[Option<Chair>]) -> Vec<(Seat, String)> {
    let mut departed = Vec::new();
    for (seat, (&at, name)) in (0..).zip(hand.chairs.iter().zip(&hand.names)) {
        let chair = chairs.get(usize::from(at)).and_then(Option::as_ref);
        let is_there = chair.is_some_and(|chair| {
            // A chair changes hands only once the hand is over.
            hand.outcome.is_none() || is_named(chair, name.as_deref())
        });
        if !is_there {
            departed.push((seat, name.clone().unwrap_or_else(|| words::bot_name(bot_face(at)))));
        }
    }
    departed
}

/// `None` names a bot. A namesake's mark may have come or gone since `name` was taken down.
fn is_named(chair: &Chair, name: Option<&str>) -> bool {
    match (chair.person(), name) {
        (Some(person), Some(name)) => {
            let marked = |name: &str| text::marked(name, person.account);
            person.nickname == name
                || person.nickname == marked(name)
                || marked(&person.nickname) == name
        }
        (person, name) => person.is_none() && name.is_none(),
    }
}

fn sitter(ctx: &Context, state: &State<'_>, at: u8, chair: &Chair) -> Sitter {
    let anyone = Sitter {
        total: chair.total,
        ready: chair.ready,
        autoplay: chair.autoplay,
        away: chair.away,
        left: chair.left,
        ..Sitter::default()
    };
    let back = |slot| state.own_picture(ctx, slot).or_else(|| state.own_picture(ctx, Slot::Back));
    match &chair.sitter {
        protocol::Sitter::Bot(skill) => Sitter {
            nickname: words::bot_name(bot_face(at)),
            face: bot_face(at),
            back: back(Slot::BackOfBot(at)),
            bot: Some(words::bot_of_skill(*skill)),
            ..anyone
        },
        protocol::Sitter::Person(person) => Sitter {
            nickname: person.nickname.clone(),
            face: person.face,
            // Alone, the only level that a player sees elsewhere is the profile's.
            level: if state.is_alone() {
                level::for_wins(state.profile.statistics().wins())
            } else {
                person.level
            },
            photo: state.photo_of(ctx, person),
            back: back(Slot::BackOf(person.account)),
            bubble: bubble(ctx, state, person.account),
            ..anyone
        },
    }
}

fn bubble(ctx: &Context, state: &State<'_>, account: AccountId) -> Option<String> {
    let now = clock::now();
    let bubble = state.visit?.chat.bubble_of(account, now)?;
    ctx.request_repaint_after_secs((bubble.until - now) as f32 / 1_000.0);
    Some(bubble.text.clone())
}

#[cfg(test)]
mod tests {
    use paiyou_netcode::fair::Verdict;
    use paiyou_netcode::protocol::{Person, Skill};
    use paiyou_rules::{Outcome, Seats};

    use super::*;

    fn chair(nickname: Option<&str>) -> Option<Chair> {
        let person = |nickname: &str| {
            let nickname = nickname.to_owned();
            protocol::Sitter::Person(Person { account: 1, nickname, face: 0, level: 1, photo: 0 })
        };
        let sitter = nickname.map_or(protocol::Sitter::Bot(Skill::Easy), person);
        Some(Chair {
            sitter,
            score: 0,
            total: 0,
            ready: false,
            autoplay: false,
            away: false,
            left: false,
        })
    }

    #[test]
    fn a_finished_hand_keeps_the_names_of_those_who_played_it() {
        let hand = HandModel {
            id: Default::default(),
            game: "duel21".to_owned(),
            chairs: vec![0, 1, 2, 3, 4],
            names: [Some("梅"), Some("兰"), Some("竹"), None, None]
                .map(|it| it.map(String::from))
                .into(),
            seat: Some(0),
            view: None,
            step: 0,
            decision: 0,
            waiting: Vec::new(),
            open: Seats::NONE,
            practice: false,
            verdict: Verdict::Proved,
            outcome: Some(Outcome::from_scores(vec![0; 5])),
            match_over: false,
        };
        let chairs = [
            chair(Some(&text::marked("梅", 1))),
            chair(Some("菊")),
            None,
            chair(None),
            chair(Some("松")),
        ];
        let bot = words::bot_name(bot_face(4));
        assert_eq!(departed(&hand, &chairs), [(1, "兰".into()), (2, "竹".into()), (4, bot)]);
    }
}
