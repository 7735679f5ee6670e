//! The next thing that the player of a puzzle can work out, or must put right.

mod deduction;
mod telling;

use serde::{Deserialize, Serialize};

use crate::board::{Board, Direction, Line, Piece, Solution, Square};
use crate::progress::{Progress, Stopped};
use crate::solve::{self, Pick};
pub(super) use deduction::too_deep_to_refute;
use deduction::{Exclusion, Grid, Refutation};
pub(crate) use telling::{Sketch, Stage, Telling};

/// A puzzle, and what the player has made of it.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub(crate) struct Attempt {
    pub givens: Board,
    /// The givens, with the player's queens.
    pub board: Board,
    pub marks: Vec<Square>,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) enum Clue {
    WrongQueen(Square, Fault),
    /// A mark on a square of the solution.
    WrongMark(Square),
    /// The only square that a line has left.
    LastSquare(Square, Line),
    /// A square that attacks all that a line has left.
    AttacksAll {
        square: Square,
        line: Line,
        left: Vec<Square>,
    },
    /// One of the squares that a line has left, which goes wrong when it is followed through.
    FailsTrial {
        square: Square,
        line: Line,
        left: Vec<Square>,
        refutation: Refutation,
    },
    /// No one trial settles anything, so a square of the solution is given away. Only a puzzle that
    /// was opened from a code can come to this.
    Gift(Square, Line),
}

/// What is wrong with a queen, beside the givens and those of the player's that are right.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) enum Fault {
    Attacks(Square),
    Fails(Refutation),
    /// It takes several guesses to see.
    Deep,
}

impl Attempt {
    /// A code may have been made by hand, and have several solutions or none. So one that keeps the
    /// player's queens comes first.
    pub fn solution(&self, progress: &Progress) -> Result<Option<Solution>, Stopped> {
        for board in [&self.board, &self.givens] {
            let outcome = solve::solve(board, Pick::Seeded(0), progress)?;
            if let Some(solution) = outcome.into_solution() {
                return Ok(Some(solution));
            }
        }
        Ok(None)
    }

    /// The board without those of the player's queens that are wrong.
    pub fn right_part(&self, solution: &Solution) -> Board {
        let mut right_queens = self.board.pieces().to_vec();
        right_queens.retain(|&queen| solution.contains(queen));
        self.givens.with_pieces(&right_queens)
    }

    /// The simplest that there is. `None` if the puzzle is solved.
    pub fn clue(&self, solution: &Solution) -> Option<Clue> {
        if let Some(mistake) = self.mistake(solution) {
            return Some(mistake);
        }
        let grid = Grid::new(&self.board, &self.marks);
        let tightest = grid.tightest_line()?;
        let left = grid.left_on(tightest);
        if let [only] = left[..] {
            return Some(Clue::LastSquare(only, tightest));
        }
        if let Some(Exclusion { square, line }) = grid.useful_exclusion() {
            let left = grid.left_on(line);
            return Some(Clue::AttacksAll { square, line, left });
        }
        if let Some(trial) = easiest_trial(&grid) {
            return Some(trial);
        }
        let right_square = left.into_iter().find(|&square| solution.contains(square))?;
        Some(Clue::Gift(right_square, tightest))
    }

    fn mistake(&self, solution: &Solution) -> Option<Clue> {
        let is_wrong = |&&queen: &&Square| !solution.contains(queen);
        if let Some(&queen) = self.board.pieces().iter().find(is_wrong) {
            let fault = fault_of(queen, &self.right_part(solution));
            return Some(Clue::WrongQueen(queen, fault));
        }
        let hides_queen = |&&mark: &&Square| solution.contains(mark) && !self.board.has_piece(mark);
        let mark = self.marks.iter().find(hides_queen)?;
        Some(Clue::WrongMark(*mark))
    }
}

fn fault_of(queen: Square, right_part: &Board) -> Fault {
    let is_attacked = |&&other: &&Square| Piece::Queen.attacks(queen, other);
    if let Some(&other) = right_part.pieces().iter().find(is_attacked) {
        return Fault::Attacks(other);
    }
    match Grid::new(right_part, &[]).refute(queen) {
        Some(refutation) => Fault::Fails(refutation),
        None => Fault::Deep,
    }
}

/// The easiest to follow needs the fewest exclusions. After that, a line with few squares left is
/// the natural one to try, and a short chain is better than a long one.
fn easiest_trial(grid: &Grid) -> Option<Clue> {
    let mut lines = grid.open_lines().to_vec();
    lines.sort_by_key(|&line| grid.left_on(line).len());
    let mut tried = Vec::new();
    let mut easiest = None;
    let mut least_effort = [usize::MAX; 3];
    for line in lines {
        let left = grid.left_on(line);
        for &square in &left {
            if tried.contains(&square) {
                continue;
            }
            tried.push(square);
            let Some(refutation) = grid.refute(square) else {
                continue;
            };
            let effort = [
                refutation.excluded.len(),
                left.len(),
                refutation.forced.len(),
            ];
            if effort < least_effort {
                least_effort = effort;
                easiest = Some(Clue::FailsTrial {
                    square,
                    line,
                    left: left.clone(),
                    refutation,
                });
            }
        }
    }
    easiest
}

/// What a clue tells the player to do.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Move {
    Place(Square),
    TakeBack(Square),
    /// Makes a mark, or rubs it out.
    Pencil(Square),
}

impl Clue {
    pub fn advised_move(&self) -> Move {
        match *self {
            Self::WrongQueen(square, _) => Move::TakeBack(square),
            Self::LastSquare(square, _) | Self::Gift(square, _) => Move::Place(square),
            Self::WrongMark(square)
            | Self::AttacksAll { square, .. }
            | Self::FailsTrial { square, .. } => Move::Pencil(square),
        }
    }

    /// Where the player is first told to look.
    pub fn line(&self) -> Line {
        match *self {
            Self::WrongQueen(square, _) | Self::WrongMark(square) => square.line(Direction::Row),
            Self::LastSquare(_, line)
            | Self::Gift(_, line)
            | Self::AttacksAll { line, .. }
            | Self::FailsTrial { line, .. } => line,
        }
    }
}

#[cfg(test)]
mod tests;
