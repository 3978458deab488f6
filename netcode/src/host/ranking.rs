//! The best scores at a game.

use super::shared::Shared;
use crate::protocol::{AccountId, Person, Ranking, Refusal, Standing, ToClient};
use crate::{limits, text};

pub(super) fn send(
    who: AccountId,
    game: &str,
    with_bots: bool,
    shared: &mut Shared,
) -> Result<(), Refusal> {
    let game = shared.config.catalog.find(game).ok_or(Refusal::UnknownGame)?.family();
    let best = shared.accounts.ranked(game, with_bots).take(limits::LISTED_PEOPLE);
    let rows = best.filter_map(|account| {
        let standing = account.standings().find(|it| it.game == game && it.with_bots == with_bots);
        Some((shared.person(account.id), standing?))
    });
    let mut rows: Vec<(Person, Standing)> = rows.collect();
    mark_namesakes(&mut rows, shared);
    shared.hold(who, shared.outbox.mark());
    shared.tell(who, &ToClient::Ranking(Ranking { game: game.to_owned(), with_bots, rows }));
    Ok(())
}

/// A ranking also names people who have never been here at the same time.
fn mark_namesakes(rows: &mut [(Person, Standing)], shared: &Shared) {
    let typed = |person: &Person| shared.accounts.get(person.account).map(|it| &it.nickname);
    let names: Vec<_> = rows.iter().map(|(it, _)| typed(it).map(|it| text::folded(it))).collect();
    for ((person, _), name) in rows.iter_mut().zip(&names) {
        let has_namesake = names.iter().filter(|other| *other == name).count() > 1;
        if has_namesake && let Some(nickname) = typed(person) {
            person.nickname = text::marked(nickname, person.account);
        }
    }
}
