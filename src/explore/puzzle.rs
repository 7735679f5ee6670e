//! Puzzles: queens boards with given pieces, blocked squares and exactly one completion.
//!
//! Start from a random solution and give away a few of its queens. Block other squares until the
//! wanted kind of reasoning settles everything, and then unblock those that turn out not to matter.
//! A hard puzzle then gets a few more, wherever one trial at a time would not get a player further.

use std::ops::RangeInclusive;

use rand::rngs::Xoshiro256PlusPlus;
use rand::seq::{IndexedRandom, SliceRandom};
use rand::{RngExt, SeedableRng};
use serde::{Deserialize, Serialize};

use super::clue::too_deep_to_refute;
use super::reasoning::{Difficulty, undecided};
use crate::board::{Board, OpenBoard, Piece, Size, Solution, Square};
use crate::progress::{Meter, Progress, Stopped};
use crate::solve::{self, CompleteSearch, Pick, Step};

const ATTEMPTS: usize = 60;

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) struct Puzzle {
    pub board: Board,
    pub difficulty: Difficulty,
}

impl Puzzle {
    pub const SIZES: RangeInclusive<u32> = 5..=20;

    /// The smallest boards may have nothing of the wanted difficulty. The nearest one found is then
    /// given, under its true difficulty.
    pub fn new(
        n: u32,
        wanted: Difficulty,
        seed: u64,
        progress: &Progress,
    ) -> Result<Self, Stopped> {
        let n = n.clamp(*Self::SIZES.start(), *Self::SIZES.end());
        let size = Size::new(n).expect("it is small");
        let mut random = Xoshiro256PlusPlus::seed_from_u64(seed);
        let mut given = queens_to_give(size, wanted);
        let mut best = attempt(size, wanted, given, &mut random, progress)?;
        for tried in 1..ATTEMPTS {
            if best.difficulty == wanted {
                break;
            }
            // Given queens make a puzzle easier, so the later attempts do without.
            if tried >= ATTEMPTS / 2 {
                given = 0;
            }
            let puzzle = attempt(size, wanted, given, &mut random, progress)?;
            if puzzle.difficulty > best.difficulty {
                best = puzzle;
            }
        }
        Ok(best)
    }

    /// The pieces of a board that this puzzle does not give.
    pub fn players_queens(&self, board: &Board) -> Vec<Square> {
        let mut queens = board.pieces().to_vec();
        queens.retain(|&queen| !self.board.has_piece(queen));
        queens
    }

    /// Its board with a player's queens, as far as they fit. They may come from a file.
    pub fn board_with(&self, queens: &[Square]) -> Board {
        let mut pieces = queens.to_vec();
        pieces.retain(|&queen| self.board.contains(queen) && !self.board.is_blocked(queen));
        pieces.extend(self.board.pieces());
        pieces.sort_unstable();
        pieces.dedup();
        self.board.with_pieces(&pieces)
    }

    /// Whether a board is this puzzle, perhaps with more pieces or blocked squares.
    pub fn underlies(&self, board: &Board) -> bool {
        let given = self.board.pieces();
        let blocked = self.board.blocked();
        board.size() == self.board.size()
            && board.piece() == Piece::Queen
            && given.iter().all(|&square| board.has_piece(square))
            && blocked.iter().all(|&square| board.is_blocked(square))
    }
}

fn queens_to_give(size: Size, difficulty: Difficulty) -> usize {
    let rows_for_each = match difficulty {
        Difficulty::Easy => 3,
        Difficulty::Medium => 4,
        Difficulty::Hard => 5,
    };
    size.as_usize() / rows_for_each
}

/// A puzzle with so many given queens. It may turn out easier than was asked.
fn attempt(
    size: Size,
    difficulty: Difficulty,
    given: usize,
    random: &mut Xoshiro256PlusPlus,
    progress: &Progress,
) -> Result<Puzzle, Stopped> {
    let empty = Board::new(size, Piece::Queen);
    let outcome = solve::solve(&empty, Pick::Seeded(random.random()), progress)?;
    let solution = outcome
        .into_solution()
        .expect("every board from 4 rows up has a solution");
    let mut queens: Vec<Square> = solution.squares().collect();
    queens.shuffle(random);
    queens.truncate(given);
    let board_with = |blocked: &[Square]| {
        Board::with_squares(size, Piece::Queen, queens.clone(), blocked.to_vec())
            .expect("no queen of the solution is blocked")
    };

    let mut blocked = Vec::new();
    loop {
        let loose = loose_squares(&board_with(&blocked), &solution, difficulty, progress)?;
        let Some(&square) = loose.choose(random) else {
            break;
        };
        blocked.push(square);
    }

    // Later blocks may have made earlier ones needless.
    for index in (0..blocked.len()).rev() {
        let square = blocked.remove(index);
        let loose = loose_squares(&board_with(&blocked), &solution, difficulty, progress)?;
        if !loose.is_empty() {
            blocked.push(square);
        }
    }
    if difficulty == Difficulty::Hard {
        let too_deep = too_deep_to_refute(&board_with(&blocked), &solution, progress)?;
        blocked.extend(too_deep);
    }
    let board = board_with(&blocked);
    Ok(Puzzle {
        difficulty: Difficulty::of(&board),
        board,
    })
}

/// Wrong squares that this difficulty cannot rule out yet.
fn loose_squares(
    board: &Board,
    solution: &Solution,
    difficulty: Difficulty,
    progress: &Progress,
) -> Result<Vec<Square>, Stopped> {
    progress.check()?;
    let mut squares = if difficulty == Difficulty::Hard {
        squares_of_another_solution(board, solution, progress)?
    } else {
        undecided(board, difficulty)
    };
    squares.retain(|&square| !solution.contains(square));
    Ok(squares)
}

/// Empty if the board has no solution but this one.
fn squares_of_another_solution(
    board: &Board,
    solution: &Solution,
    progress: &Progress,
) -> Result<Vec<Square>, Stopped> {
    let open = OpenBoard::new(board).expect("the queens of a solution have no conflict");
    let meter = &mut Meter::new(progress);
    let mut search = CompleteSearch::new(&open, meter)?;
    while search.run(u64::MAX, meter)? == Step::Found {
        let found = search.solution();
        if found != *solution {
            return Ok(found.squares().collect());
        }
    }
    Ok(Vec::new())
}
