//! An account, its logins and its scores.

use std::cmp::Reverse;

use rand::Rng;
use serde::{Deserialize, Serialize};

use super::settlement::{Posting, Settlement};
use crate::protocol::{AccountId, Standing};
use crate::{Bytes, Hash, Millis, level, limits};

/// A person, as a host stores them.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Account {
    /// Drawn at random.
    pub id: AccountId,
    /// `None` for a guest.
    pub name: Option<String>,
    /// What others call the person. Several accounts may have the same.
    pub nickname: String,
    pub(super) face: u8,
    pub(super) level: u8,
    pub(super) banned: bool,
    standings: Vec<Tally>,
    password: Option<Verifier>,
    logins: Vec<StoredLogin>,
}

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
struct Tally {
    game: String,
    with_bots: bool,
    score: i64,
    hands: u32,
    wins: u32,
    flights: u32,
}

/// The client has already stretched the password, so a quick hash is enough.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
struct Verifier {
    salt: Bytes<16>,
    hash: Hash,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
struct StoredLogin {
    token_hash: Hash,
    life_ms: Millis,
    expires: Millis,
}

fn password_hash(salt: &Bytes<16>, secret: &Hash) -> Hash {
    Hash::derive("paiyou 1 stored password", &[&salt.0, &secret.0])
}

fn token_hash(token: &Hash) -> Hash {
    Hash::derive("paiyou 1 stored token", &[&token.0])
}

impl Account {
    pub(super) fn guest(id: AccountId, nickname: String, face: u8) -> Account {
        Account {
            id,
            name: None,
            nickname,
            face,
            level: 1,
            banned: false,
            standings: Vec::new(),
            password: None,
            logins: Vec::new(),
        }
    }

    /// Its results, in each game that it has played.
    pub fn standings(&self) -> impl Iterator<Item = Standing> {
        self.standings.iter().map(|tally| Standing {
            game: tally.game.clone(),
            with_bots: tally.with_bots,
            score: tally.score,
            hands: tally.hands,
            wins: tally.wins,
            flights: tally.flights,
        })
    }

    /// `None` if the account has no result there.
    pub(super) fn score(&self, game: &str, with_bots: bool) -> Option<i64> {
        self.tally_at(game, with_bots).map(|at| self.standings[at].score)
    }

    fn tally_at(&self, game: &str, with_bots: bool) -> Option<usize> {
        self.standings.iter().position(|tally| tally.game == game && tally.with_bots == with_bots)
    }

    pub(super) fn post(&mut self, settlement: &Settlement, posting: &Posting) {
        let Settlement { ref game, with_bots, .. } = *settlement;
        let at = self.tally_at(game, with_bots).unwrap_or(self.standings.len());
        if at == self.standings.len() {
            self.standings.push(Tally { game: game.clone(), with_bots, ..Tally::default() });
        }
        let tally = &mut self.standings[at];
        tally.score = tally.score.saturating_add(posting.points);
        tally.wins = tally.wins.saturating_add(u32::from(posting.won));
        let count = if settlement.flight { &mut tally.flights } else { &mut tally.hands };
        *count = count.saturating_add(1);
        let wins = self.standings.iter().fold(0u32, |sum, tally| sum.saturating_add(tally.wins));
        self.level = level::for_wins(wins);
    }

    pub(super) fn clear_standings(&mut self) {
        self.standings.clear();
        self.level = 1;
    }

    pub(super) fn adopt_standings(&mut self, earlier: Account) {
        self.standings = earlier.standings;
        self.level = earlier.level;
    }

    /// A guest has no way in but its logins.
    pub(super) fn is_expired_guest(&self, now: Millis) -> bool {
        self.name.is_none() && self.logins.iter().all(|login| login.expires <= now)
    }

    pub(super) fn set_password(&mut self, secret: &Hash, rng: &mut impl Rng) {
        let salt = Bytes::drawn(rng);
        self.password = Some(Verifier { salt, hash: password_hash(&salt, secret) });
    }

    pub(super) fn has_password(&self, secret: &Hash) -> bool {
        self.password.as_ref().is_some_and(|known| known.hash == password_hash(&known.salt, secret))
    }

    pub(super) fn issue_token(&mut self, life_ms: Millis, now: Millis, rng: &mut impl Rng) -> Hash {
        let token = Hash::drawn(rng);
        self.logins.retain(|login| login.expires > now);
        self.logins.sort_by_key(|login| Reverse(login.expires));
        self.logins.truncate(limits::LOGINS_PER_ACCOUNT - 1);
        let expires = now + life_ms;
        self.logins.push(StoredLogin { token_hash: token_hash(&token), life_ms, expires });
        token
    }

    /// Each use starts the token's life again. `None` if it is no good; else whether that is
    /// worth a write to disk.
    pub(super) fn renew_token(&mut self, token: &Hash, now: Millis) -> Option<bool> {
        let hash = token_hash(token);
        let login = self.logins.iter_mut().find(|it| it.token_hash == hash && it.expires > now)?;
        let renewed = now.saturating_add(login.life_ms);
        let is_worn = renewed.saturating_sub(login.expires) > login.life_ms / 30;
        if is_worn {
            login.expires = renewed;
        }
        Some(is_worn)
    }

    pub(super) fn revoke_token(&mut self, token: &Hash) {
        self.logins.retain(|login| login.token_hash != token_hash(token));
    }

    pub(super) fn revoke_all_but(&mut self, kept: Option<&Hash>) {
        self.logins.retain(|login| Some(login.token_hash) == kept.map(token_hash));
        for login in &mut self.logins {
            login.life_ms = login.life_ms.min(limits::REMEMBERED_LIFE_MS);
        }
    }
}
