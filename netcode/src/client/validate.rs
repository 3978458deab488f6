//! Makes a host's message safe to keep and to show, or finds that no honest host sent it.

use paiyou_rules::MAX_SEATS;

use crate::protocol::{
    Me, Person, Refusal, SeatNotice, Sitter, TableView, Terms, ToClient, ToClientExt,
};
use crate::{level, limits, text};

const CODE_CHARS: usize = 48;
const GAMES: usize = 64;
/// Those who watch, and those who have stood up to join them.
const WATCHERS: usize = limits::SPECTATORS + MAX_SEATS;

/// `None` if no honest host sent it.
pub(super) fn message(mut message: ToClient) -> Option<ToClient> {
    let mut is_sane = true;
    match &mut message {
        ToClient::Hello(host) => {
            clip(&mut host.name, limits::HOST_NAME_CHARS);
            host.games.truncate(GAMES);
        }
        ToClient::Welcome { me, .. } | ToClient::Me(me) => tidy_me(me),
        ToClient::Refused(Refusal::Illegal(code)) | ToClient::Bye(Refusal::Illegal(code)) => {
            clip(code, CODE_CHARS)
        }
        ToClient::Photo { jpeg, .. } => is_sane = jpeg.len() <= limits::PHOTO_BYTES,
        ToClient::Lobby(page) => {
            page.tables.truncate(limits::LOBBY_PAGE_TABLES);
            tidy_people(&mut page.people, limits::LISTED_PEOPLE);
            is_sane = page.tables.iter_mut().all(tidy_table);
        }
        ToClient::Ranking(ranking) => {
            ranking.rows.truncate(limits::LISTED_PEOPLE);
            for (person, _) in &mut ranking.rows {
                tidy_person(person);
            }
        }
        ToClient::Chat(line) => {
            clip(&mut line.nickname, limits::NICKNAME_CHARS);
            clip(&mut line.text, limits::CHAT_CHARS);
        }
        ToClient::Table(table) => is_sane = tidy_table(table),
        ToClient::Terms(terms) => is_sane = tidy_terms(terms),
        ToClient::Update(update) => {
            is_sane = update.step as usize <= limits::HAND_STEPS
                && update.turn.waiting.len() <= MAX_SEATS;
        }
        ToClient::Turn(turn) => is_sane = turn.waiting.len() <= MAX_SEATS,
        ToClient::Ended(ending) => is_sane = ending.steps.len() <= limits::HAND_STEPS,
        ToClient::Voided { by, .. } => clip(by, limits::NICKNAME_CHARS),
        _ => {}
    }
    is_sane.then_some(message)
}

/// As [`message`]. A match is checked once it is whole.
pub(super) fn ext_message(mut message: ToClientExt) -> Option<ToClientExt> {
    match &mut message {
        ToClientExt::Seating(seating) => {
            seating.line.truncate(WATCHERS);
            seating.pending.truncate(WATCHERS);
            tidy_people(&mut seating.watchers, WATCHERS);
            if let Some(poll) = &mut seating.poll {
                poll.awaited.truncate(WATCHERS);
            }
            if seating.chairs.len() > MAX_SEATS {
                return None;
            }
        }
        ToClientExt::Match(news) => {
            clip(&mut news.game, CODE_CHARS);
            for column in &mut news.columns {
                clip(&mut column.nickname, limits::NICKNAME_CHARS);
            }
        }
        ToClientExt::InLobby(people) => tidy_people(people, limits::LISTED_PEOPLE),
        ToClientExt::Notice(SeatNotice::Called { by, .. }) => clip(by, limits::NICKNAME_CHARS),
        _ => {}
    }
    Some(message)
}

fn tidy_people(people: &mut Vec<Person>, most: usize) {
    people.truncate(most);
    for person in people {
        tidy_person(person);
    }
}

fn clip(text: &mut String, chars: usize) {
    *text = text::clipped(text, chars);
}

fn tidy_person(person: &mut Person) {
    clip(&mut person.nickname, limits::NICKNAME_CHARS);
    person.level = person.level.clamp(1, level::WINS.len() as u8);
}

fn tidy_me(me: &mut Me) {
    tidy_person(&mut me.person);
    if let Some(name) = &mut me.name {
        clip(name, limits::ACCOUNT_CHARS);
    }
    me.standings.truncate(2 * GAMES);
}

fn tidy_table(table: &mut TableView) -> bool {
    for chair in table.chairs.iter_mut().flatten() {
        if let Sitter::Person(person) = &mut chair.sitter {
            tidy_person(person);
        }
    }
    clip(&mut table.setup.game, CODE_CHARS);
    (1..=MAX_SEATS).contains(&table.chairs.len())
        && table.chairs.len() == usize::from(table.setup.chairs)
        && table.setup.rules.len() <= limits::RULES_BYTES
        && table.vote.as_ref().is_none_or(|vote| vote.awaited.len() <= MAX_SEATS)
}

fn tidy_terms(terms: &mut Terms) -> bool {
    for name in terms.names.iter_mut().flatten() {
        clip(name, limits::NICKNAME_CHARS);
    }
    let are_chairs = |chairs: &[u8]| {
        chairs.is_sorted_by(|a, b| a < b)
            && chairs.iter().all(|&chair| usize::from(chair) < MAX_SEATS)
    };
    let entrants: Vec<u8> = terms.entrants.iter().map(|(chair, _)| *chair).collect();
    let is_seat = |seat: u8| usize::from(seat) < terms.chairs.len();
    are_chairs(&terms.chairs)
        && are_chairs(&entrants)
        && terms.names.len() == terms.chairs.len()
        && terms.seat.is_none_or(is_seat)
        && terms.contributors.iter().all(is_seat)
}
