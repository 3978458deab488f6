//! From what the host says of a table to what the drawn table needs.

use paiyou_bots::Level;
use paiyou_netcode::client::{HandModel, Link, Model};
use paiyou_netcode::protocol::{self, Chair, TableView};
use paiyou_netcode::{level, now, text};
use paiyou_rules::{Rhythm, Seat};

use crate::catalog::facts;
use crate::profile::Place;
use crate::profile::photos::Slot;
use crate::shell::env::Env;
use crate::table::{Clock, Sitter, Surroundings};
use crate::{look, words};

pub(in crate::shell) fn bot_face(chair: u8) -> u8 {
    chair.wrapping_mul(5).wrapping_add(3) % look::FACES
}

pub(super) fn rhythm(table: &TableView) -> Option<Rhythm> {
    facts(&table.setup.game)
        .map(|facts| (facts.rhythm)(&serde_json::from_str(&table.setup.rules).unwrap_or_default()))
}

pub(super) fn surroundings(env: &mut Env, model: &Model, table: &TableView) -> Surroundings {
    let (my_chair, hand) = (model.my_chair(), model.hand.as_ref());
    let is_running = model.link == Link::In && !table.paused && !table.resuming && !model.stalled;
    let clock = |&(seat, ends_at): &(u8, Option<u64>)| {
        let seconds_total = f32::from(table.setup.clock.filter(|_| is_running)?);
        Some((
            seat,
            Clock { seconds_left: ends_at?.saturating_sub(now()) as f32 / 1_000.0, seconds_total },
        ))
    };
    let waiting = hand.map_or(&[][..], |hand| &hand.waiting);
    // Nobody borrows the expert against other people.
    let hinter = if env.place() == Some(Place::Alone) { Level::Expert } else { Level::Normal };
    Surroundings {
        chairs: (0..)
            .zip(&table.chairs)
            .map(|(at, chair)| Some(sitter(env, at, chair.as_ref()?)))
            .collect(),
        my_chair,
        seat_chairs: hand.map(|hand| hand.chairs.clone()).unwrap_or_default(),
        departed: hand.map(|hand| departed(hand, &table.chairs)).unwrap_or_default(),
        waiting: waiting.iter().map(|(seat, _)| *seat).collect(),
        clocks: waiting.iter().filter_map(clock).collect(),
        outcome: hand.and_then(|hand| hand.outcome.clone()),
        match_over: hand.is_some_and(|hand| hand.match_over),
        deals_itself: rhythm(table) == Some(Rhythm::DropIn),
        hint: table.setup.hints.then_some(hinter),
        background: Some(|work| drop(std::thread::Builder::new().name("hint".into()).spawn(work))),
        card_counter: table.setup.card_counter,
        manages_bots: my_chair.is_some() || model.account() == Some(table.owner),
        pointers: !env.profile.settings.learnt.contains(&table.setup.game),
        ..Surroundings::default()
    }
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

fn sitter(env: &mut Env, at: u8, chair: &Chair) -> Sitter {
    let state = Sitter {
        score: chair.score,
        evening: chair.total,
        ready: chair.ready,
        autoplay: chair.autoplay,
        away: chair.away,
        left: chair.left,
        ..Sitter::default()
    };
    let mut back = |slot| env.own_picture(slot).or_else(|| env.own_picture(Slot::Back));
    match &chair.sitter {
        protocol::Sitter::Bot(skill) => Sitter {
            nickname: words::bot_name(bot_face(at)),
            face: bot_face(at),
            back: back(Slot::BackOfBot(at)),
            bot: Some(words::bot_of_skill(*skill)),
            ..state
        },
        protocol::Sitter::Person(person) => {
            let (back, time) = (back(Slot::BackOf(person.account)), env.time());
            let bubble = env
                .visit
                .as_ref()
                .and_then(|visit| visit.bubbles.get(&person.account))
                .filter(|(_, until)| *until > time);
            let bubble = bubble.map(|(text, until)| {
                env.ctx.request_repaint_after_secs((until - time) as f32);
                text.clone()
            });
            let (nickname, photo) = (person.nickname.clone(), env.photo_of(person));
            // Alone, the only level that a player sees elsewhere is the profile's.
            let own = || level::for_wins(env.profile.statistics().wins());
            let level = if env.place() == Some(Place::Alone) { own() } else { person.level };
            Sitter { nickname, face: person.face, level, photo, back, bubble, ..state }
        }
    }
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
