//! A match, or several added up, as people read it.

use paiyou_netcode::Millis;
use paiyou_netcode::protocol::{Column, HandId, Match, MatchEnd, Player, Scoring};

use crate::{look, tr, words};

/// One player's result.
pub(super) struct Line {
    pub(super) player: Player,
    pub(super) name: String,
    pub(super) face: u8,
    /// From 1.
    pub(super) place: usize,
    /// Whether their side passed the last level.
    pub(super) has_won_by_levels: bool,
    pub(super) total: i64,
    pub(super) bought: i64,
    hands: usize,
    wins: usize,
    /// The number of their best hand, and what it won.
    best: Option<(usize, i64)>,
    longest_streak: usize,
}

/// A hand, or a whole match where several are added up.
pub(super) struct Entry {
    pub(super) label: String,
    pub(super) hand: Option<HandId>,
    /// In the order of the lines; `None` for someone who did not play.
    pub(super) scores: Vec<Option<i64>>,
}

pub(super) struct Summary {
    pub(super) title: String,
    /// Where, when and how long.
    pub(super) about: String,
    pub(super) began_at: Millis,
    pub(super) scoring: Scoring,
    /// Best first.
    pub(super) lines: Vec<Line>,
    pub(super) entries: Vec<Entry>,
}

impl Line {
    fn new(column: &Column) -> Line {
        let (name, face) = match column.player {
            Player::Bot(number) => {
                (words::bot_name(look::bot_face(number)), look::bot_face(number))
            }
            _ => (column.nickname.clone(), look::person_face(column.face)),
        };
        Line {
            player: column.player,
            name,
            face,
            place: 0,
            has_won_by_levels: false,
            total: 0,
            bought: 0,
            hands: 0,
            wins: 0,
            best: None,
            longest_streak: 0,
        }
    }

    /// `earlier_hands` were played before this match.
    fn add(&mut self, played: &Match, column: usize, earlier_hands: usize) {
        self.total = self.total.saturating_add(played.columns[column].total);
        self.bought = self.bought.saturating_add(played.columns[column].bought);
        let mut streak = 0;
        for (number, row) in (earlier_hands + 1..).zip(&played.rows) {
            let Some(score) = row.score_of(column) else { continue };
            self.hands += 1;
            self.wins += usize::from(score.won);
            streak = if score.won { streak + 1 } else { 0 };
            self.longest_streak = self.longest_streak.max(streak);
            if score.points > self.best.map_or(0, |(_, points)| points) {
                self.best = Some((number, score.points));
            }
        }
    }

    pub(super) fn is_winner(&self) -> bool {
        self.has_won_by_levels || (self.place == 1 && self.total > 0)
    }

    /// The chips that they have, or have left with.
    pub(super) fn stack(&self) -> i64 {
        self.bought.saturating_add(self.total)
    }

    /// How they did, and their best moment.
    pub(super) fn story(&self) -> String {
        let mut parts = vec![tr!("scores-wins", hands = self.hands, wins = self.wins)];
        if self.has_won_by_levels {
            parts.insert(0, tr!("scores-past-ace"));
        }
        if let Some((number, points)) = self.best {
            parts.push(tr!("scores-best", number = number, points = words::signed(points)));
        }
        if self.longest_streak > 2 {
            parts.push(tr!("scores-streak", count = self.longest_streak));
        }
        parts.join(" · ")
    }
}

fn about(room: &str, began_at: Millis, hands: usize) -> String {
    let mut parts =
        vec![room.to_owned(), words::moment(began_at), tr!("scores-hands", count = hands)];
    parts.retain(|part| !part.is_empty());
    parts.join(" · ")
}

impl Summary {
    /// `played` is sound.
    pub(super) fn of(played: &Match, room: &str) -> Summary {
        let standings = played.standings();
        let lines = standings.iter().map(|placing| {
            let mut line = Line::new(&played.columns[placing.column]);
            line.place = placing.place;
            line.has_won_by_levels = placing.place == 1 && played.end == Some(MatchEnd::Won);
            line.add(played, placing.column, 0);
            line
        });
        let entries = (1usize..).zip(&played.rows).map(|(number, row)| Entry {
            label: tr!("scores-hand", number = number),
            hand: Some(row.hand),
            scores: standings.iter().map(|it| Some(row.score_of(it.column)?.points)).collect(),
        });
        let game = words::game_name(&played.game);
        let title = match played.end {
            None => tr!("scores-title-running", game = game),
            Some(MatchEnd::Voted) if played.length.is_limited() => {
                tr!("scores-title-early", game = game)
            }
            Some(_) => tr!("scores-title", game = game),
        };
        Summary {
            title,
            about: about(room, played.began_at, played.rows.len()),
            began_at: played.began_at,
            scoring: played.scoring,
            lines: lines.collect(),
            entries: entries.collect(),
        }
    }

    /// `matches` are sound, oldest first, and all have this `scoring`.
    pub(super) fn of_all(matches: &[&Match], scoring: Scoring, room: &str) -> Summary {
        let mut lines = Vec::<Line>::new();
        let mut hands = 0;
        for played in matches {
            for column in played.standings().into_iter().map(|placing| placing.column) {
                let known = lines.iter().position(|it| it.player == played.columns[column].player);
                let at = known.unwrap_or(lines.len());
                if known.is_none() {
                    lines.push(Line::new(&played.columns[column]));
                }
                lines[at].add(played, column, hands);
            }
            hands += played.rows.len();
        }
        lines.sort_by_key(|line| std::cmp::Reverse(line.total));
        let totals: Vec<_> = lines.iter().map(|line| line.total).collect();
        for line in &mut lines {
            line.place = 1 + totals.iter().filter(|total| **total > line.total).count();
        }
        let entry = |played: &&Match| {
            let total = |line: &Line| Some(played.columns[played.column_of(line.player)?].total);
            let label = words::game_name(&played.game);
            Entry { label, hand: None, scores: lines.iter().map(total).collect() }
        };
        let began_at = matches.first().map_or(0, |first| first.began_at);
        Summary {
            title: tr!("scores-title-all", count = matches.len()),
            about: about(room, began_at, hands),
            began_at,
            scoring,
            entries: matches.iter().map(entry).collect(),
            lines,
        }
    }

    /// The sum of one figure over all players.
    pub(super) fn sum(&self, figure: impl Fn(&Line) -> i64) -> i64 {
        self.lines.iter().map(figure).fold(0, i64::saturating_add)
    }

    /// A ledger's last line: all that was bought and cashed out, and whether the two agree.
    pub(super) fn balance(&self) -> Option<String> {
        if self.scoring != Scoring::Chips {
            return None;
        }
        let bought = self.sum(|line| line.bought).to_string();
        let left = self.sum(Line::stack).to_string();
        Some(match self.sum(|line| line.total) {
            0 => tr!("scores-balanced", bought = bought, left = left),
            net => {
                let house = words::signed(net.saturating_neg());
                tr!("scores-with-house", bought = bought, left = left, house = house)
            }
        })
    }
}
