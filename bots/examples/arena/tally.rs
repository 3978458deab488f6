//! A match's results. A deal is one sample, since its playings are not independent.

use std::fmt;
use std::time::Duration;

use paiyou_rules::{Outcome, Seats};

/// The processor time of the challenger's moves.
#[derive(Default)]
pub(crate) struct Timing {
    moves: u32,
    total: Duration,
    longest: Duration,
}

impl Timing {
    pub(crate) fn add(&mut self, time: Duration) {
        self.moves += 1;
        self.total += time;
        self.longest = self.longest.max(time);
    }
}

struct Sample {
    wins: f64,
    score: f64,
    defender_score: f64,
}

#[derive(Default)]
pub(crate) struct Tally {
    samples: Vec<Sample>,
    pub timing: Timing,
}

fn mean(values: impl Iterator<Item = f64> + Clone) -> f64 {
    values.clone().sum::<f64>() / values.count() as f64
}

impl Tally {
    /// Adds one deal: the challenger's seats in each playing, and what came of it.
    pub(crate) fn add(&mut self, playings: &[(Seats, Outcome)]) {
        let score = |challenger: bool| {
            mean(playings.iter().flat_map(move |(seats, outcome)| {
                let own = (0..)
                    .zip(&outcome.scores)
                    .filter(move |(seat, _)| seats.contains(*seat) == challenger);
                own.map(|(_, &score)| score as f64)
            }))
        };
        let won = playings.iter().filter_map(|(seats, outcome)| {
            seats.iter().next().map(|seat| f64::from(outcome.winners.contains(seat)))
        });
        self.samples.push(Sample {
            wins: mean(won),
            score: score(true),
            defender_score: score(false),
        });
    }

    pub(crate) fn merged(mut self, other: Tally) -> Tally {
        self.samples.extend(other.samples);
        self.timing.moves += other.timing.moves;
        self.timing.total += other.timing.total;
        self.timing.longest = self.timing.longest.max(other.timing.longest);
        self
    }

    /// The mean and its 95% interval.
    fn estimate(&self, of: fn(&Sample) -> f64) -> String {
        let values = self.samples.iter().map(of);
        let middle = mean(values.clone());
        let variance = mean(values.map(|value| (value - middle).powi(2)));
        format!("{middle:.3} ± {:.3}", 1.96 * (variance / (self.samples.len() - 1) as f64).sqrt())
    }
}

impl fmt::Display for Tally {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let Timing { moves, total, longest } = self.timing;
        writeln!(f, "share of hands won   {}", self.estimate(|it| it.wins))?;
        writeln!(f, "score a hand         {}", self.estimate(|it| it.score))?;
        writeln!(f, "lead over defender   {}", self.estimate(|it| it.score - it.defender_score))?;
        writeln!(f, "time a move          mean {:.1?}, longest {longest:.1?}", total / moves.max(1))
    }
}
