//! What the expert expects of a move, in units that a player knows.

/// The mean over deals that fit what the seat has seen, if all play on as the bots would.
#[derive(Clone, Copy, Debug, PartialEq)]
#[non_exhaustive]
pub enum Estimate {
    /// The chance, from 0 to 1, that the seat's side wins the hand.
    WinChance(f32),
    /// The points that the seat wins in the hand; negative for a loss.
    Score(f32),
    /// The chips that the seat wins; negative for a loss.
    Chips(f32),
    /// How many points the seat is ahead of the others' mean, some rounds on.
    Lead(f32),
    /// The card points that the seat's side takes in the hand.
    PointsTaken(f32),
    /// The card points that the other side takes in the hand.
    PointsConceded(f32),
}

impl Estimate {
    /// Higher is better for the seat. It compares estimates of one position.
    pub fn merit(self) -> f32 {
        match self {
            Estimate::PointsConceded(points) => -points,
            Estimate::WinChance(merit)
            | Estimate::Score(merit)
            | Estimate::Chips(merit)
            | Estimate::Lead(merit)
            | Estimate::PointsTaken(merit) => merit,
        }
    }
}
