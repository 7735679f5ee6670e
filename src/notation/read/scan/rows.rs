//! Lines that are a row of a grid in which a vacant square may be blank.

use super::{Kind, Scan};
use crate::notation::read::token::{self, Mark};

impl Scan {
    /// Rows between bars. Where line breaks were lost, the rules between rows still part them.
    pub(super) fn boxed_rows(&mut self, line: &str, at: usize) -> bool {
        let bars = ['|', '│', '║', '┃'];
        let cells: Vec<&str> =
            if line.contains(bars) { line.split(bars).collect() } else { return false };
        let is_rule = |cell: &&str| cell.contains("---") || cell.contains("───");
        let (first, last) = (cells[0].trim(), cells[cells.len() - 1].trim());
        let is_cell = |edge: &str| {
            !edge.is_empty() && token::number(edge).is_none() && Mark::of_cell(edge).is_some()
        };
        let inner = &cells[usize::from(!is_cell(first))..cells.len() - usize::from(!is_cell(last))];
        let rows = inner.split(is_rule).filter(|row| !row.is_empty());
        let Some(rows) = rows
            .map(|row| row.iter().map(|c| Mark::of_cell(c)).collect())
            .collect::<Option<Vec<Vec<_>>>>()
        else {
            return false;
        };
        rows.into_iter().for_each(|row| self.push_marks(Kind::Row, at, row));
        !inner.is_empty()
    }

    /// A row in which each square has its own brackets: `[ ][Q][ ]`.
    pub(super) fn bracketed_row(&mut self, line: &str, at: usize) -> bool {
        let Some(cells) = line.trim().strip_suffix(']') else { return false };
        let mark = |cell: &str| Mark::of_cell(cell.trim_start().strip_prefix('[')?);
        let marks = cells.split(']').map(mark).collect::<Option<Vec<_>>>();
        let row = marks.filter(|marks| marks.len() > 1);
        row.map(|marks| self.push_marks(Kind::Row, at, marks)).is_some()
    }

    /// A spreadsheet's row in which vacant squares are blank.
    pub(super) fn sheet_row(&mut self, line: &str, at: usize) -> bool {
        let Some(separator) = line.chars().find(|c| ",;\t".contains(*c)) else { return false };
        let marks: Option<Vec<_>> = line.split(separator).map(Mark::of_cell).collect();
        let blanks =
            line.split(separator).filter(|cell| cell.trim_matches([' ', '"']).is_empty()).count();
        // One blank may be only an indent or a last comma, unless the row is that short.
        let marks = marks
            .filter(|marks| blanks > 1 || blanks == 1 && marks.len() == 2 && self.opener.is_none());
        marks.map(|marks| self.push_marks(Kind::SheetRow, at, marks)).is_some()
    }
}
