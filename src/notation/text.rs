//! Solutions as plain text.

use std::io::{self, Write};

use crate::board::Solution;

/// `1 3 0 2`
pub fn write_list(out: &mut impl Write, solution: &Solution) -> io::Result<()> {
    for square in solution.squares() {
        let gap = if square.row == 0 { "" } else { " " };
        write!(out, "{gap}{}", square.column)?;
    }
    Ok(())
}

/// `[(0,1)(1,3)(2,0)(3,2)]`
pub fn write_pairs(out: &mut impl Write, solution: &Solution) -> io::Result<()> {
    write!(out, "[")?;
    for square in solution.squares() {
        write!(out, "({},{})", square.row, square.column)?;
    }
    write!(out, "]")
}

/// ```text
/// -------
/// | O |   |
/// -------
/// |   | O |
/// -------
/// ```
///
/// The rules are two characters shorter than the rows. Course handouts draw them so, and students
/// compare the two letter by letter.
pub fn write_box(out: &mut impl Write, solution: &Solution) -> io::Result<()> {
    let n = solution.columns().len();
    if n == 0 {
        return Ok(());
    }
    let rule = "-".repeat(4 * n - 1);
    writeln!(out, "{rule}")?;
    for &column in solution.columns() {
        let [before, after] = [column as usize, n - 1 - column as usize].map(|k| "   |".repeat(k));
        writeln!(out, "|{before} O |{after}\n{rule}")?;
    }
    Ok(())
}
