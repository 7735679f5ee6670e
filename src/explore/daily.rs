//! The puzzle of the day. It follows from the date alone, so everybody gets the same one.

use serde::{Deserialize, Serialize};
use web_time::{SystemTime, UNIX_EPOCH};

use super::Difficulty::{self, Easy, Hard, Medium};
use super::Puzzle;
use crate::progress::{Progress, Stopped};

/// 1 January 2026, in days since 1970. It was a Thursday.
const FIRST_DAY: u64 = 20_454;

/// The rows and the difficulty, from Thursday on. The week starts gently on Monday.
const WEEK: [(u32, Difficulty); 7] = [
    (9, Medium),
    (10, Medium),
    (8, Hard),
    (10, Hard),
    (8, Easy),
    (10, Easy),
    (8, Medium),
];

/// All that decides a new puzzle.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) struct Recipe {
    pub rows: u32,
    pub difficulty: Difficulty,
    pub seed: u64,
}

/// The number of today's puzzle, from 1. A day starts at midnight UTC.
pub(crate) fn today() -> u32 {
    let since_1970 = SystemTime::now().duration_since(UNIX_EPOCH);
    day_at(since_1970.unwrap_or_default().as_secs())
}

fn day_at(seconds_since_1970: u64) -> u32 {
    let days_since_1970 = seconds_since_1970 / (24 * 60 * 60);
    days_since_1970.saturating_sub(FIRST_DAY) as u32 + 1
}

impl Recipe {
    pub fn make(self, progress: &Progress) -> Result<Puzzle, Stopped> {
        Puzzle::new(self.rows, self.difficulty, self.seed, progress)
    }

    pub fn of_day(day: u32) -> Self {
        let (rows, difficulty) = WEEK[(day as usize + 6) % 7];
        Self {
            rows,
            difficulty,
            seed: day.into(),
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_day_starts_at_midnight() {
        let new_year_2027 = 1_798_761_600;
        assert_eq!(day_at(new_year_2027 - 1), 365);
        assert_eq!(day_at(new_year_2027), 366);
        assert_eq!(day_at(0), 1);
    }

    /// If this fails, a change to the generator or the solver has given this release other daily
    /// puzzles than the last.
    #[test]
    fn the_puzzles_of_a_week_never_change() {
        let mut codes = String::new();
        for day in 361..368 {
            let recipe = Recipe::of_day(day);
            let puzzle = recipe.make(&Progress::default()).unwrap();
            assert_eq!(puzzle.difficulty, recipe.difficulty);
            codes += &format!("{day} {}\n", puzzle.code());
        }
        assert_eq!(codes, include_str!("../../tests/samples/daily-puzzles.txt"));
    }
}
