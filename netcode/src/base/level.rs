//! Levels, which follow from hands won.

/// The wins that each level takes, from level 1.
pub const WINS: [u32; 10] = [0, 3, 10, 25, 50, 100, 200, 400, 800, 1500];

/// The level, from 1, of someone who has won so many hands over all games.
pub fn for_wins(wins: u32) -> u8 {
    WINS.iter().filter(|&&needed| wins >= needed).count() as u8
}

/// The wins that the level after `level` takes; `None` at the top.
pub fn next_at(level: u8) -> Option<u32> {
    WINS.get(usize::from(level)).copied()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_level_starts_at_its_threshold() {
        assert_eq!([0, 2, 3, 1499, 1500, u32::MAX].map(for_wins), [1, 1, 2, 9, 10, 10]);
        assert_eq!([1, 9, 10].map(next_at), [Some(3), Some(1500), None]);
    }
}
