//! A board as a model for a general solver. Each model has just the solutions that the board has.

use std::collections::BTreeMap;
use std::io::{self, Write};

use crate::board::{Board, Direction, Line, LineSet, Piece, Square};

/// A variable is called `at_ROW_COLUMN`. GLPK's reports wrap names of more than 12 letters.
pub const LP_PREFIX: &str = "at_";

/// The squares of one line that may hold a piece.
struct Constraint {
    squares: Vec<Square>,
    /// A row or a column holds exactly one piece, and a diagonal at most one.
    needs_one: bool,
}

fn all_squares(board: &Board) -> impl Iterator<Item = Square> {
    let n = board.size().get();
    (0..n).flat_map(move |row| (0..n).map(move |column| Square::new(row, column)))
}

/// The squares that may hold a piece, and those that are blocked or attacked.
fn usable_and_ruled_out(board: &Board) -> (Vec<Square>, Vec<Square>) {
    let attacked = LineSet::attacked_on(board);
    let is_free = |square| !attacked.crosses(square) && !board.is_blocked(square);
    all_squares(board).partition(|&square| board.has_piece(square) || is_free(square))
}

fn constraints(board: &Board, usable: &[Square]) -> Vec<Constraint> {
    let mut constraints = Vec::new();
    for &direction in board.piece().directions() {
        let mut lines: BTreeMap<i64, Vec<Square>> = BTreeMap::new();
        for &square in usable {
            let index = square.line(direction).index;
            lines.entry(index).or_default().push(square);
        }
        let needs_one = matches!(direction, Direction::Row | Direction::Column);
        if needs_one {
            // Not every solver takes an empty constraint, so such a line gets a square that is ruled out.
            for index in 0..i64::from(board.size().get()) {
                let squares = Line { direction, index }.squares(board.size());
                let stand_in = || squares.take(1).collect();
                lines.entry(index).or_insert_with(stand_in);
            }
        } else {
            lines.retain(|_, squares| squares.len() > 1);
        }
        let constraint = |squares| Constraint { squares, needs_one };
        constraints.extend(lines.into_values().map(constraint));
    }
    constraints
}

/// Clauses end to end, each closed by a 0.
struct Formula {
    literals: Vec<i32>,
    variables: i32,
}

impl Formula {
    fn add(&mut self, clause: &[i32]) {
        self.literals.extend(clause);
        self.literals.push(0);
    }

    fn new_variable(&mut self) -> i32 {
        self.variables += 1;
        self.variables
    }

    /// Sinz's sequential encoding: a helper says whether any variable so far is true. It is defined
    /// in both directions, so that a model counter finds each solution once.
    fn add_at_most_one(&mut self, variables: &[i32]) {
        let mut any_before = variables[0];
        for &variable in &variables[1..] {
            let any_so_far = self.new_variable();
            self.add(&[-any_before, -variable]);
            self.add(&[-any_before, any_so_far]);
            self.add(&[-variable, any_so_far]);
            self.add(&[-any_so_far, any_before, variable]);
            any_before = any_so_far;
        }
    }
}

pub fn write_dimacs(out: &mut impl Write, board: &Board) -> io::Result<()> {
    let n = board.size().get() as i32;
    let variable = |square: &Square| square.row as i32 * n + square.column as i32 + 1;
    let (usable, ruled_out) = usable_and_ruled_out(board);
    let mut formula = Formula {
        literals: Vec::new(),
        variables: n * n,
    };
    for square in board.pieces() {
        formula.add(&[variable(square)]);
    }
    for square in &ruled_out {
        formula.add(&[-variable(square)]);
    }
    for constraint in constraints(board, &usable) {
        let variables: Vec<i32> = constraint.squares.iter().map(variable).collect();
        if constraint.needs_one {
            formula.add(&variables);
        }
        formula.add_at_most_one(&variables);
    }
    // An answer with a square number of variables would be read back as a larger board.
    if formula.variables > n * n && formula.variables.isqrt().pow(2) == formula.variables {
        let spare = formula.new_variable();
        formula.add(&[-spare]);
    }

    let clauses = formula.literals.split_inclusive(|&literal| literal == 0);
    writeln!(out, "c {}", title(board))?;
    writeln!(
        out,
        "c Row r and column c, counted from 0, is variable {n}r + c + 1."
    )?;
    write!(
        out,
        "p cnf {} {}",
        formula.variables,
        clauses.clone().count()
    )?;
    for clause in clauses {
        let literals: Vec<String> = clause.iter().map(i32::to_string).collect();
        write!(out, "\n{}", literals.join(" "))?;
    }
    Ok(())
}

/// CPLEX's LP format.
pub fn write_lp(out: &mut impl Write, board: &Board) -> io::Result<()> {
    /// Some readers limit the length of a line.
    const NAMES_IN_LINE: usize = 10;
    let name = |square: &Square| format!("{LP_PREFIX}{}_{}", square.row, square.column);
    let joined = |squares: &[Square], between: &str| {
        let line = |some: &[Square]| some.iter().map(name).collect::<Vec<_>>().join(between);
        let lines: Vec<String> = squares.chunks(NAMES_IN_LINE).map(line).collect();
        lines.join(&format!("\n  {between}"))
    };
    let (usable, _) = usable_and_ruled_out(board);
    let constraints = constraints(board, &usable);
    let mut used: Vec<Square> = constraints
        .iter()
        .flat_map(|one| one.squares.clone())
        .collect();
    used.sort_unstable();
    used.dedup();

    writeln!(out, "\\ {}", title(board))?;
    writeln!(
        out,
        "\\ {LP_PREFIX}R_C is 1 for a piece in row R and column C, counted from 0."
    )?;
    writeln!(out, "Minimize")?;
    let any = used.first().map(|square| format!(" 0 {}", name(square)));
    writeln!(out, " nothing:{}", any.unwrap_or_default())?;
    writeln!(out, "Subject To")?;
    for constraint in &constraints {
        let relation = if constraint.needs_one { "=" } else { "<=" };
        writeln!(out, " {} {relation} 1", joined(&constraint.squares, " + "))?;
    }
    for square in &used {
        if board.has_piece(*square) {
            writeln!(out, " {} = 1", name(square))?;
        } else if usable.binary_search(square).is_err() {
            writeln!(out, " {} = 0", name(square))?;
        }
    }
    writeln!(out, "Binary\n {}", joined(&used, " "))?;
    write!(out, "End")
}

pub fn write_minizinc(out: &mut impl Write, board: &Board) -> io::Result<()> {
    writeln!(out, "% {}", title(board))?;
    writeln!(out, "include \"alldifferent.mzn\";")?;
    writeln!(out, "int: n = {};", board.size().get())?;
    writeln!(
        out,
        "% The column of the piece in each row, counted from 1."
    )?;
    writeln!(out, "array[1..n] of var 1..n: q;")?;
    writeln!(out, "constraint alldifferent(q);")?;
    if board.piece() == Piece::Queen {
        writeln!(
            out,
            "constraint alldifferent([q[row] + row | row in 1..n]);"
        )?;
        writeln!(
            out,
            "constraint alldifferent([q[row] - row | row in 1..n]);"
        )?;
    }
    for (squares, relation) in [(board.pieces(), "="), (board.blocked(), "!=")] {
        for square in squares {
            let row = square.row + 1;
            let column = square.column + 1;
            writeln!(out, "constraint q[{row}] {relation} {column};")?;
        }
    }
    write!(out, "solve satisfy;")
}

/// In ASCII, which every solver takes.
fn title(board: &Board) -> String {
    board.summary().replace('×', " by ")
}
