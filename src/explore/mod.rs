//! Questions about a board that take many searches or counts to answer.

mod advice;
mod clue;
pub(crate) mod compare;
mod daily;
pub(crate) mod experiment;
mod gallery;
mod jump;
mod per_square;
mod puzzle;
mod puzzle_code;
mod reasoning;

pub(crate) use advice::{Hint, hint, is_dead_end};
pub(crate) use clue::{Attempt, Clue, Move, Sketch, Stage, Telling};
pub(crate) use daily::{Recipe, today};
pub(crate) use gallery::{Exhibit, Gallery};
pub(crate) use per_square::{PerSquare, Tally};
pub(crate) use puzzle::Puzzle;
pub(crate) use puzzle_code::BadCode;
pub(crate) use reasoning::Difficulty;

use crate::board::{Board, Square};
use crate::progress::{Progress, Stopped};
use crate::search::{Event, Search};

/// The board with one more piece, on a square of it.
fn with_piece_on(board: &Board, square: Square) -> Board {
    let mut board = board.clone();
    board.place(square).expect("the square is on the board");
    board
}

/// Runs a search, a choice at a time, until `done` holds.
fn run_until(
    search: &mut dyn Search,
    progress: &Progress,
    done: fn(Event) -> bool,
) -> Result<(), Stopped> {
    const CHOICES_BETWEEN_CHECKS: u32 = 256;
    loop {
        for _ in 0..CHOICES_BETWEEN_CHECKS {
            search.finish_choice();
            if done(search.event()) {
                return Ok(());
            }
        }
        progress.check()?;
    }
}

#[cfg(test)]
mod tests;
