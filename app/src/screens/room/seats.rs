//! From what the host says of a table to what the drawn table needs.

use egui::Context;
use paiyou_bots::Level;
use paiyou_netcode::client::{HandModel, Link};
use paiyou_netcode::protocol::{self, AccountId, Chair, Pending, Player, TableView};
use paiyou_netcode::{Millis, level, text};
use paiyou_rules::Seat;

use crate::conventions::Conventions;
use crate::look::{self, bot_face};
use crate::platform::{clock, tasks};
use crate::profile::photos::Slot;
use crate::screens::state::State;
use crate::table::{Buying, Clock, Company, Line, Next, Sitter, Surroundings};
use crate::visit::Visit;
use crate::{games, words};

/// The player's cards lie at the bottom while their hand is on show, even once they have left its chair.
fn chair_dealt_to_me(hand: &HandModel) -> Option<u8> {
    hand.chairs.get(usize::from(hand.seat?)).copied()
}

pub(super) fn surroundings(
    ctx: &Context,
    state: &State<'_>,
    visit: &Visit,
    table: &TableView,
) -> Surroundings {
    let model = &visit.model;
    let my_chair = model.my_chair();
    let hand = model.hand.as_ref();
    let conventions = Conventions::of(&table.setup);
    let is_running = model.link == Link::In && !table.paused && !table.resuming && !model.stalled;
    let turn_seconds = table.setup.clock.filter(|_| is_running);
    let waiting = hand.map_or(&[][..], |hand| &hand.waiting);
    // Nobody borrows the expert against other people.
    let hinter = if state.is_alone() { Level::Expert } else { Level::Normal };
    let names_rules = hand.is_none() && look::is_phone(ctx);
    let chairs = (0..).zip(&table.chairs).map(|(at, chair)| {
        Some(sitter(ctx, state, visit, table, at, chair.as_ref()?, &conventions))
    });
    Surroundings {
        chairs: chairs.collect(),
        my_chair,
        bottom_chair: hand.and_then(chair_dealt_to_me),
        seat_chairs: hand.map(|hand| hand.chairs.clone()).unwrap_or_default(),
        departed: hand
            .map(|it| departed(it, &table.chairs, |seat| bot_in(visit, it, seat)))
            .unwrap_or_default(),
        waiting: waiting.iter().map(|(seat, _)| *seat).collect(),
        clocks: waiting
            .iter()
            .filter_map(|&(seat, ends_at)| Some((seat, turn_clock(ends_at?, turn_seconds?))))
            .collect(),
        outcome: hand.and_then(|hand| hand.outcome.clone()),
        match_over: hand.is_some_and(|hand| hand.match_over),
        house_rules: if names_rules { games::describe(&table.setup) } else { None },
        deals_itself: conventions.deals_itself,
        hint: table.setup.hints.then_some(hinter),
        background: Some(tasks::detach),
        card_counter: table.setup.card_counter,
        manages_bots: my_chair.is_some() || model.account() == Some(table.owner),
        aids: state.settings().aids,
        shown: visit.evening.shown.clone(),
        company: if visit.has_matches {
            company(visit, table, &conventions)
        } else {
            Company::default()
        },
        pointers: !state.settings().learnt.contains(games::family_of(&table.setup.game)),
        ..Surroundings::default()
    }
}

fn company(visit: &Visit, table: &TableView, conventions: &Conventions) -> Company {
    let evening = &visit.evening;
    let my_seat = visit.model.hand.as_ref().and_then(|hand| hand.seat);
    let has_shown = evening.shown.iter().any(|(seat, _)| Some(*seat) == my_seat);
    let sitting = visit.model.my_chair().and_then(|chair| visit.sitting(chair));
    let is_full = table.chairs.iter().all(Option::is_some);
    let columns = columns_in_hand(visit);
    let face = |column: &&protocol::Column| match column.player {
        Player::Bot(number) => bot_face(number),
        _ => look::person_face(column.face),
    };
    Company {
        totals: columns.iter().map(|column| column.total).collect(),
        faces: columns.iter().map(face).collect(),
        next: next(visit, conventions),
        buying: match (&conventions.buy_in, visit.my_stack()) {
            (Some(buy_in), Some(stack)) if stack < buy_in.least_to_play => Buying::Rebuy,
            (Some(buy_in), Some(stack)) if stack < *buy_in.range.end() => Buying::TopUp,
            _ => Buying::Closed,
        },
        time_banks: sitting.map_or(0, |sitting| sitting.time_banks),
        will_show: (conventions.is_for_chips && !has_shown).then_some(evening.will_show),
        line: match visit.place_in_line() {
            Some(place) => Line::Waiting(place),
            None if is_full || conventions.is_tournament => Line::Open,
            None => Line::Closed,
        },
    }
}

fn next(visit: &Visit, conventions: &Conventions) -> Next {
    let gives_way = |me| visit.evening.seating.pending.contains(&Pending::GiveWay(me));
    match visit.shown_match() {
        _ if visit.model.account().is_some_and(gives_way) => Next::GivingWay,
        Some(played) if played.end.is_some() => Next::Match,
        Some(played) if played.length.is_limited() || conventions.has_own_end => Next::HandOfMatch,
        _ => Next::Hand,
    }
}

/// By seat; empty until the hand on the table is on the score sheet.
fn columns_in_hand(visit: &Visit) -> Vec<&protocol::Column> {
    let hand = visit.model.hand.as_ref().map(|hand| hand.id);
    let Some(played) = visit.shown_match() else { return Vec::new() };
    let row = played.rows.last().filter(|row| Some(row.hand) == hand);
    let scores = row.iter().flat_map(|row| &row.scores);
    scores.filter_map(|score| played.columns.get(usize::from(score.column))).collect()
}

/// The number of the bot that played `seat`.
fn bot_in(visit: &Visit, hand: &HandModel, seat: Seat) -> u8 {
    match columns_in_hand(visit).get(usize::from(seat)).map(|column| column.player) {
        Some(Player::Bot(number)) => number,
        _ => hand.chairs.get(usize::from(seat)).copied().unwrap_or(seat),
    }
}

fn turn_clock(ends_at: Millis, seconds: u16) -> Clock {
    let seconds_left = ends_at.saturating_sub(clock::now()) as f32 / 1_000.0;
    Clock { seconds_left, seconds_total: f32::from(seconds) }
}

/// The players of `hand` whose chairs are now empty, or someone else's.
fn departed(
    hand: &HandModel,
    chairs: &[Option<Chair>],
    bot_in: impl Fn(Seat) -> u8,
) -> Vec<(Seat, String)> {
    let mut departed = Vec::new();
    for (seat, (&at, name)) in (0..).zip(hand.chairs.iter().zip(&hand.names)) {
        let chair = chairs.get(usize::from(at)).and_then(Option::as_ref);
        let is_there = chair.is_some_and(|chair| {
            // A chair changes hands only once the hand is over.
            hand.outcome.is_none() || is_named(chair, name.as_deref())
        });
        if !is_there {
            departed.push((
                seat,
                name.clone().unwrap_or_else(|| words::bot_name(bot_face(bot_in(seat)))),
            ));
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

fn sitter(
    ctx: &Context,
    state: &State<'_>,
    visit: &Visit,
    table: &TableView,
    at: u8,
    chair: &Chair,
    conventions: &Conventions,
) -> Sitter {
    let player = visit.sitting(at).map(|sitting| sitting.player);
    let total_in_match = |player| {
        let played = visit.shown_match()?;
        Some(played.columns.get(played.column_of(player)?)?.total)
    };
    let usual_stack = conventions.buy_in.as_ref().map(|buy_in| buy_in.usual);
    let anyone = Sitter {
        total: player.map_or(chair.total, |player| total_in_match(player).unwrap_or(0)),
        stack: player.and_then(|player| visit.stack_of(player).or(usual_stack)),
        is_owner: !state.is_alone() && table.chair_of(table.owner) == Some(at),
        ready: chair.ready,
        autoplay: chair.autoplay,
        away: chair.away,
        left: chair.left,
        ..Sitter::default()
    };
    let back = |slot| state.own_picture(ctx, slot).or_else(|| state.own_picture(ctx, Slot::Back));
    match &chair.sitter {
        protocol::Sitter::Bot(skill) => Sitter {
            nickname: words::bot_name(bot_face(visit.bot_number(at))),
            face: bot_face(visit.bot_number(at)),
            back: back(Slot::BackOfBot(visit.bot_number(at))),
            bot: Some(words::bot_of_skill(*skill)),
            ..anyone
        },
        protocol::Sitter::Person(person) => Sitter {
            nickname: person.nickname.clone(),
            face: look::person_face(person.face),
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
        assert_eq!(
            departed(&hand, &chairs, |seat| seat),
            [(1, "兰".into()), (2, "竹".into()), (4, bot)]
        );
    }
}
