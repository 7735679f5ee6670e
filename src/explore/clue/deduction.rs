//! Follows a position through as a player would, and remembers why each square was ruled out.

use serde::{Deserialize, Serialize};

use crate::board::{Board, Direction, Line, LineSet, Piece, Solution, Square};
use crate::progress::{Progress, Stopped};

/// A queen attacks at most this many squares of a line that it is not on.
const MOST_ATTACKED_IN_LINE: usize = 3;

/// The squares that may still get a queen, and the rows and columns that still need one.
#[derive(Clone)]
pub struct Grid {
    free: Vec<Square>,
    open_lines: Vec<Line>,
}

/// A square that attacks all that a line has left, and so can have no queen.
#[derive(Clone, Copy)]
pub struct Exclusion {
    pub square: Square,
    pub line: Line,
}

/// How a queen that was tried goes wrong.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) struct Refutation {
    /// The queens that it forces, in order.
    pub forced: Vec<Square>,
    /// The squares that are excluded on the way.
    pub excluded: Vec<Square>,
    /// The line that is then left with no square.
    pub starved: Line,
}

impl Grid {
    pub fn new(board: &Board, marks: &[Square]) -> Self {
        let attacked = LineSet::attacked_on(board);
        let mut free: Vec<Square> = board.size().squares().collect();
        free.retain(|&square| !attacked.crosses(square) && !board.is_blocked(square));
        free.retain(|square| !marks.contains(square));

        let mut open_lines = Vec::new();
        for direction in [Direction::Row, Direction::Column] {
            for index in 0..i64::from(board.size().get()) {
                open_lines.push(Line { direction, index });
            }
        }
        open_lines.retain(|&line| !attacked.contains(line));
        Self { free, open_lines }
    }

    pub fn open_lines(&self) -> &[Line] {
        &self.open_lines
    }

    pub fn left_on(&self, line: Line) -> Vec<Square> {
        let is_on_line = |square: &Square| square.line(line.direction) == line;
        self.free.iter().copied().filter(is_on_line).collect()
    }

    /// The line with the fewest squares left, unless the board is full.
    pub fn tightest_line(&self) -> Option<Line> {
        let lines = self.open_lines.iter().copied();
        lines.min_by_key(|&line| self.left_on(line).len())
    }

    /// The first exclusion on the way to a line with one square. If no exclusions lead to one, any
    /// that there is.
    pub fn useful_exclusion(&self) -> Option<Exclusion> {
        let mut grid = self.clone();
        let mut made = Vec::new();
        loop {
            let round = grid.exclusions();
            if round.is_empty() {
                return made.first().copied();
            }
            grid.exclude(&round);
            made.extend(round);
            let line = grid.tightest_line()?;
            if grid.left_on(line).len() <= 1 {
                return first_needed_for(line, &made);
            }
        }
    }

    /// Places a queen, and then those that have no choice. Where none is left, it tries exclusions.
    /// `None` if that goes well, or gets stuck.
    pub fn refute(&self, tried: Square) -> Option<Refutation> {
        let mut grid = self.clone();
        grid.place(tried);
        let mut forced = Vec::new();
        let mut excluded = Vec::new();
        loop {
            let line = grid.tightest_line()?;
            match grid.left_on(line)[..] {
                [] => {
                    return Some(Refutation {
                        forced,
                        excluded,
                        starved: line,
                    });
                }
                [only] => {
                    grid.place(only);
                    forced.push(only);
                }
                _ => {
                    let exclusion = grid.useful_exclusion()?;
                    grid.exclude(&[exclusion]);
                    excluded.push(exclusion.square);
                }
            }
        }
    }

    /// Tries each square that is not in the solution. Returns whether any was refuted.
    fn try_wrong_squares(&mut self, solution: &Solution) -> bool {
        let free_before = self.free.len();
        for square in self.free.clone() {
            if !solution.contains(square) && self.refute(square).is_some() {
                self.rule_out(square);
            }
        }
        self.free.len() < free_before
    }

    /// One for each square that can be excluded just now.
    fn exclusions(&self) -> Vec<Exclusion> {
        let mut exclusions: Vec<Exclusion> = Vec::new();
        for &line in &self.open_lines {
            let left = self.left_on(line);
            if left.is_empty() || left.len() > MOST_ATTACKED_IN_LINE {
                continue;
            }
            for &square in &self.free {
                let is_known = exclusions.iter().any(|known| known.square == square);
                let attacks = |&other: &Square| Piece::Queen.attacks(square, other);
                if !is_known && !left.contains(&square) && left.iter().all(attacks) {
                    exclusions.push(Exclusion { square, line });
                }
            }
        }
        exclusions
    }

    fn exclude(&mut self, exclusions: &[Exclusion]) {
        for exclusion in exclusions {
            self.rule_out(exclusion.square);
        }
    }

    fn rule_out(&mut self, wrong_square: Square) {
        self.free.retain(|&square| square != wrong_square);
    }

    fn place(&mut self, queen: Square) {
        let is_spared = |&square: &Square| square != queen && !Piece::Queen.attacks(queen, square);
        self.free.retain(is_spared);
        let is_elsewhere = |line: &Line| queen.line(line.direction) != *line;
        self.open_lines.retain(is_elsewhere);
    }
}

/// The squares to block so that a player never needs a trial within a trial.
pub(crate) fn too_deep_to_refute(
    board: &Board,
    solution: &Solution,
    progress: &Progress,
) -> Result<Vec<Square>, Stopped> {
    let mut grid = Grid::new(board, &[]);
    let mut too_deep = Vec::new();
    while let Some(line) = grid.tightest_line() {
        progress.check()?;
        let left = grid.left_on(line);
        let Some(&wrong_square) = left.iter().find(|&&square| !solution.contains(square)) else {
            grid.place(left[0]);
            continue;
        };
        if !grid.try_wrong_squares(solution) {
            grid.rule_out(wrong_square);
            too_deep.push(wrong_square);
        }
    }
    Ok(too_deep)
}

/// Goes back from a line to an exclusion that thinned it, from that one's line to an earlier one,
/// and so on. The last that is reached rests on no other.
fn first_needed_for(mut line: Line, mut made: &[Exclusion]) -> Option<Exclusion> {
    let mut needed = None;
    loop {
        let thins_line = |exclusion: &Exclusion| exclusion.square.line(line.direction) == line;
        let Some(index) = made.iter().position(thins_line) else {
            return needed;
        };
        needed = Some(made[index]);
        line = made[index].line;
        made = &made[..index];
    }
}
