//! Makes boards of rows whose cells are all to be seen, or are parted by something that is.

use super::row::{Row, Style};
use crate::notation::read::error::{ErrorKind, ReadError};
use crate::notation::read::findings::Findings;
use crate::notation::read::reading::{Shape, Span};
use crate::notation::read::symbol::{PieceMark, Symbol, are_labels};
use crate::notation::read::walls::Walls;

#[derive(Clone, Debug)]
pub struct Drawing {
    pub span: Span,
    pub size: usize,
    /// The row and the column of each, from 0.
    pub pieces: Vec<[u32; 2]>,
    pub mark: PieceMark,
    /// Row after row, to find walls in. Empty if the vacant squares are not drawn one by one.
    pub cells: Vec<Symbol>,
    /// Whether blank rows or columns of a sheet were taken for padding.
    pub was_trimmed: bool,
}

impl Drawing {
    pub fn add_to(self, findings: &mut Findings) {
        let draft = findings.add_squares(self.span, Shape::Grid, self.size as u32, &self.pieces);
        draft.piece = self.mark.piece();
        findings.clues.was_trimmed |= self.was_trimmed;
        findings.clues.note_mark(self.mark);
        if findings.options.is_problem && findings.clues.walls.is_none() {
            findings.clues.walls = Some(Walls::among(&self.cells, self.size));
        }
    }
}

/// The boards in some rows of one width: one, or several with nothing in between. It is an error if
/// the rows make no square, and there are no boards if the square is a table of something else.
pub fn boards_in(rows: &[Row]) -> Result<Vec<Drawing>, ReadError> {
    let mut rows = rows.to_vec();
    drop_labels(&mut rows);
    drop_padding(&mut rows);
    let size = rows[0].cells.len();
    let is_binary = || rows.iter().flat_map(Row::filled).all(Symbol::is_number);
    let has_labels = || (0..size).any(|index| are_labels(column(&rows, index)));
    // Two columns are a table of squares, or else labels and pieces with spaces between them.
    let is_table = size <= 2 && rows.len() > size && (is_binary() || has_labels());
    if size == 0 || !rows.len().is_multiple_of(size) || is_table {
        return trimmed_sheet(&rows)
            .map(|board| vec![board])
            .ok_or_else(|| not_square(&rows));
    }
    let mut boards = Vec::new();
    for square in rows.chunks(size) {
        let cells = square.iter().flat_map(|row| row.cells.iter().copied());
        match PieceMark::among(cells, size) {
            Some(PieceMark::Mixed) => return Err(ErrorKind::MixedPieces.at(square[0].span)),
            Some(mark) => boards.push(board_of(square, mark)),
            None => return Ok(Vec::new()),
        }
    }
    // Rows of nothing but zeros are one list printed again and again, unless they make one square.
    if boards.len() > 1 && is_binary() && boards.iter().all(|board| board.pieces.is_empty()) {
        boards.clear();
    }
    Ok(boards)
}

fn board_of(rows: &[Row], mark: PieceMark) -> Drawing {
    let mut pieces = Vec::new();
    let mut cells = Vec::with_capacity(rows.len() * rows.len());
    for (row_index, row) in (0..).zip(rows) {
        for (column, &symbol) in (0..).zip(&row.cells) {
            if mark.matches(symbol) {
                pieces.push([row_index, column]);
            }
            cells.push(symbol);
        }
    }
    Drawing {
        span: rows[0].span.to(rows[rows.len() - 1].span),
        size: rows.len(),
        pieces,
        mark,
        cells,
        was_trimmed: false,
    }
}

fn column(rows: &[Row], index: usize) -> impl Iterator<Item = Symbol> {
    rows.iter().map(move |row| row.cells[index])
}

fn is_blank_column(rows: &[Row], index: usize) -> bool {
    column(rows, index).all(|symbol| symbol == Symbol::Blank)
}

fn drop_columns(rows: &mut [Row], is_dropped: impl Fn(usize) -> bool) {
    for row in rows {
        let mut index = 0;
        row.cells.retain(|_| {
            index += 1;
            !is_dropped(index - 1)
        });
    }
}

/// Drops the columns that number or letter the rows, and what is outside a frame of bars.
fn drop_labels(rows: &mut [Row]) {
    let width = rows[0].cells.len();
    if width < 3 {
        return;
    }
    let is_label = |index| {
        let labels: Vec<Symbol> = column(rows, index).collect();
        let is_binary = labels.iter().all(|symbol| symbol.is_bit());
        // Several boards in a run each number their rows afresh.
        let height = labels
            .iter()
            .skip(1)
            .position(|&label| label == labels[0])
            .map_or(labels.len(), |at| at + 1);
        !is_binary
            && labels
                .chunks(height)
                .all(|board| are_labels(board.iter().copied()))
    };
    let last = width - 1;
    let is_framed = rows[0].style == Style::Bars;
    // Without a frame, a blank edge is a column of the board that has no piece.
    let is_frame = |index| is_framed && is_blank_column(rows, index) && rows.len() != width;
    let mut dropped = Vec::new();
    for (edge, next) in [(0, 1), (last, last - 1)] {
        if is_label(edge) {
            dropped.push(edge);
        } else if is_frame(edge) {
            dropped.push(edge);
            if is_label(next) {
                dropped.push(next);
            }
        }
    }
    // Bars only after, or only before, each square leave one blank edge.
    if is_framed && rows.len() + 1 == width && dropped.len() == 2 {
        dropped.remove(0);
    }
    drop_columns(rows, |index| dropped.contains(&index));
}

/// Where vacant squares have a mark, a column of blanks is only spacing.
fn drop_padding(rows: &mut [Row]) {
    let width = rows[0].cells.len();
    let marks: usize = rows.iter().map(|row| row.filled().count()).sum();
    if marks > 2 * rows.len() && width != rows.len() {
        let is_blank: Vec<bool> = (0..width)
            .map(|index| is_blank_column(rows, index))
            .collect();
        drop_columns(rows, |index| is_blank[index]);
    }
}

/// A spreadsheet may have spare blank cells on any side.
pub fn trimmed_sheet(rows: &[Row]) -> Option<Drawing> {
    let has_mark = |row: &Row| row.filled().next().is_some();
    if rows[0].style != Style::Sheet {
        return None;
    }
    let top = rows.iter().position(has_mark)?;
    let bottom = rows.iter().rposition(has_mark)?;
    let mut rows = rows[top..=bottom].to_vec();
    let is_used = |index: &usize| !is_blank_column(&rows, *index);
    let left = (0..rows[0].cells.len()).find(is_used)?;
    let right = (0..rows[0].cells.len()).rfind(is_used)?;
    let size = right + 1 - left;
    if size != rows.len() || size < 4 {
        return None;
    }
    drop_columns(&mut rows, |index| index < left || index > right);
    let mark = PieceMark::among(rows.iter().flat_map(|row| row.cells.iter().copied()), size)?;
    let mut board = board_of(&rows, mark);
    board.was_trimmed = true;
    (mark != PieceMark::Mixed).then_some(board)
}

fn not_square(rows: &[Row]) -> ReadError {
    let columns = rows[0].cells.len();
    let is_last_alike =
        columns > 0 && column(rows, columns - 1).all(|symbol| symbol == rows[0].cells[columns - 1]);
    let kind = if columns == rows.len() + 1 && is_last_alike {
        ErrorKind::SpareColumn { rows: rows.len() }
    } else {
        ErrorKind::NotSquare {
            rows: rows.len(),
            columns,
        }
    };
    kind.at(rows[0].span)
}
