//! Cuts a text into *runs*: rows of a grid, lists of numbers, and single squares.
//!
//! A run ends at a bracket, a quote or the end of a line. Whatever leads up to a colon or an equals
//! sign is a label. A line that yields no run, such as a title or a timing, is passed over.

use std::ops::Range;

use super::token::{self, Mark, NO_PIECE};
use super::{Problem, Trouble};

const DEEPEST_NESTING: u8 = 32;
const MOST_RUNS: usize = 40_000_000;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Kind {
    /// Marks: one row of a grid.
    Row,
    /// The same from a spreadsheet, whose blank rows and cells may be padding.
    SheetRow,
    /// Nothing but dashes: a rule, or a vacant row.
    Dashes,
    List,
    /// Only 0, 1 and dashes: a row of a matrix, or a list.
    Binary,
    /// A number by itself.
    Lone,
    Digits,
    /// Two numbers in round brackets, or around a colon.
    Pair,
    Sentence,
    Algebraic,
    /// The size, then the row and column of each piece.
    Fen,
}

#[derive(Clone, Debug)]
pub struct Run {
    pub kind: Kind,
    /// How strongly it is parted from the run before: by closing brackets, and most by other lines.
    pub gap: u8,
    /// Where it starts in the text.
    pub at: u32,
    /// Its numbers or marks, in `Scan::values`.
    values: Range<u32>,
}

pub const NEW_PARAGRAPH: u8 = 200;

#[derive(Default)]
pub struct Scan {
    pub runs: Vec<Run>,
    values: Vec<u32>,
    /// Near misses, each with its number of words.
    pub suspects: Vec<(Problem, usize)>,
    pub mentions_rooks: bool,
    gap: u8,
    depth: u8,
    /// The latest bracket, if nothing has been closed since.
    opener: Option<u8>,
}

impl Scan {
    pub fn of(text: &str) -> Result<Self, Problem> {
        let (mut scan, mut words) = (Self::default(), Vec::new());
        for line in
            text.split(['\n', '\r']).filter(|line| !line.is_empty() || !is_inside_crlf(text, line))
        {
            let before = (scan.runs.len(), scan.gap);
            scan.line(text, line, &mut words)?;
            if scan.runs.len() > MOST_RUNS {
                return Err(Problem { at: offset(text, line), trouble: Trouble::TooMany });
            }
            let is_rule = || !line.trim().is_empty() && !line.chars().any(char::is_alphanumeric);
            if before == (scan.runs.len(), scan.gap) && words.is_empty() && !is_rule() {
                (scan.gap, scan.depth) = (NEW_PARAGRAPH, 0);
            }
        }
        scan.end_run(text, &mut words);
        Ok(scan)
    }

    pub fn values(&self, run: &Run) -> &[u32] {
        &self.values[run.values.start as usize..run.values.end as usize]
    }

    fn push(&mut self, kind: Kind, at: usize, values: impl IntoIterator<Item = u32>) {
        let start = self.values.len() as u32;
        self.values.extend(values);
        let (gap, values) = (std::mem::take(&mut self.gap), start..self.values.len() as u32);
        self.runs.push(Run { kind, gap, at: at as u32, values });
    }

    fn push_marks(&mut self, kind: Kind, at: usize, marks: impl IntoIterator<Item = Mark>) {
        self.push(kind, at, marks.into_iter().map(|mark| mark as u32));
    }

    fn line<'t>(
        &mut self,
        text: &'t str,
        line: &'t str,
        words: &mut Vec<&'t str>,
    ) -> Result<(), Problem> {
        let at = offset(text, line);
        if line.bytes().any(|byte| byte.is_ascii_alphabetic()) {
            let lower = line.to_ascii_lowercase();
            self.mentions_rooks |= lower.contains("rook");
            if let Some(square) = token::sentence(line) {
                // A log may also tell of pieces that are taken back, which are not choices.
                let first_half = &lower[..lower.find("row").unwrap_or(0)];
                if !["remov", "backtr", "pop", "undo", "conflict"]
                    .iter()
                    .any(|word| first_half.contains(word))
                {
                    self.push(Kind::Sentence, at, square);
                }
                return Ok(());
            }
        }
        if words.is_empty()
            && (self.boxed_rows(line, at)
                || self.bracketed_row(line, at)
                || self.sheet_row(line, at))
        {
            return Ok(());
        }
        let mut start = 0;
        for (i, byte) in line.bytes().enumerate().chain([(line.len(), b'\n')]) {
            if byte.is_ascii_digit() || !b" \t,;|:=[](){}\"'`\n".contains(&byte) {
                continue;
            }
            // A space that does not break is still a space.
            words.extend(line[start..i].split('\u{a0}').filter(|word| !word.is_empty()));
            start = i + 1;
            match byte {
                b':' | b'=' => words.push(&line[i..=i]),
                b'[' | b'(' | b'{' => {
                    self.opener = None;
                    // What stands before a bracket names it, or numbers it.
                    if words.len() > 2 {
                        self.end_run(text, words)
                    } else {
                        words.clear()
                    }
                    (self.depth, self.opener) = (self.depth + 1, Some(byte));
                    if self.depth > DEEPEST_NESTING {
                        return Err(Problem { at: at + i, trouble: Trouble::TooDeep });
                    }
                }
                b']' | b')' | b'}' => {
                    if self.opener.is_some() {
                        self.end_run(text, words)
                    } else {
                        words.clear()
                    }
                    (self.depth, self.opener) = (self.depth.saturating_sub(1), None);
                    self.gap = self.gap.saturating_add(2);
                }
                // A quoted row of a grid is a run, but a quoted cell is only a word.
                b'"' | b'\''
                    if words.last().is_some_and(|w| {
                        w.chars().nth(1).is_some()
                            && token::packed_row(w).is_some()
                            && token::number(w).is_none()
                    }) =>
                {
                    self.end_run(text, words);
                }
                // A long list may be wrapped inside its brackets.
                b'\n'
                    if self.opener.is_some()
                        && words
                            .iter()
                            .all(|word| *word == ":" || token::list_entry(word).is_some()) => {}
                b'\n' => {
                    self.opener = None;
                    self.end_run(text, words);
                    self.gap = self.gap.saturating_add(u8::from(
                        self.runs.last().is_some_and(|run| run.at as usize >= at),
                    ));
                }
                _ => {}
            }
        }
        Ok(())
    }

    /// Rows between bars. Where line breaks were lost, the rules between rows still part them.
    fn boxed_rows(&mut self, line: &str, at: usize) -> bool {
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
    fn bracketed_row(&mut self, line: &str, at: usize) -> bool {
        let Some(cells) = line.trim().strip_suffix(']') else { return false };
        let mark = |cell: &str| Mark::of_cell(cell.trim_start().strip_prefix('[')?);
        let marks = cells.split(']').map(mark).collect::<Option<Vec<_>>>();
        let row = marks.filter(|marks| marks.len() > 1);
        row.map(|marks| self.push_marks(Kind::Row, at, marks)).is_some()
    }

    /// A spreadsheet's row in which vacant squares are blank.
    fn sheet_row(&mut self, line: &str, at: usize) -> bool {
        let Some(separator) = line.chars().find(|c| ",;\t".contains(*c)) else { return false };
        let marks: Option<Vec<_>> = line.split(separator).map(Mark::of_cell).collect();
        let blanks =
            line.split(separator).filter(|cell| cell.trim_matches([' ', '"']).is_empty()).count();
        // One blank may be only an indent or a last comma, unless the row is that short.
        let marks = marks
            .filter(|marks| blanks > 1 || blanks == 1 && marks.len() == 2 && self.opener.is_none());
        marks.map(|marks| self.push_marks(Kind::SheetRow, at, marks)).is_some()
    }

    fn end_run(&mut self, text: &str, words: &mut Vec<&str>) {
        let is_dictionary = words.len().is_multiple_of(3)
            && words.chunks(3).all(|entry| {
                matches!(entry[1], ":" | "=")
                    && token::number(entry[0]).and(token::number(entry[2])).is_some()
            });
        if is_dictionary && (self.opener == Some(b'{') || words.len() > 3) {
            for entry in words.chunks(3) {
                self.push(
                    Kind::Pair,
                    offset(text, entry[0]),
                    [entry[0], entry[2]].map(|w| token::number(w).unwrap_or(0)),
                );
            }
        } else {
            let label =
                words.iter().rposition(|word| matches!(*word, ":" | "=")).map_or(0, |at| at + 1);
            // "3. " numbers a line, unless all the numbers are written so.
            let numbered = words.len() > label + 2
                && words[label].ends_with('.')
                && token::number(words[label]).is_some()
                && !words[label + 1].ends_with('.');
            let label = label + usize::from(numbered);
            if label < words.len() {
                self.classify(text, &words[label..], label > 0);
            }
        }
        words.clear();
    }

    fn classify(&mut self, text: &str, words: &[&str], labelled: bool) {
        let (at, first) = (offset(text, words[0]), words[0]);
        if let ([_], true) =
            (words, first.len() > 3 && first.bytes().all(|byte| byte.is_ascii_digit()))
        {
            let digits = first.bytes().map(|digit| u32::from(digit - b'0'));
            match digits.clone().max().unwrap_or(0) {
                ..=1 => self.push(Kind::Binary, at, digits),
                most if most as usize <= first.len() && first.len() <= 10 && !labelled => {
                    self.push(Kind::Digits, at, digits)
                }
                _ => {}
            }
        } else if words.iter().all(|word| token::list_entry(word).is_some()) {
            let entries = words.iter().filter_map(|word| token::list_entry(word));
            let kind = match (words.len(), self.opener) {
                (1, _) if labelled => return,
                (1, _)
                    if first.len() > 1
                        && first.bytes().all(|b| b == b'0' || b == b'1')
                        && (first.len() == 3 || first.starts_with('0')) =>
                {
                    return self.push(
                        Kind::Binary,
                        at,
                        first.bytes().map(|digit| u32::from(digit - b'0')),
                    );
                }
                (1, _) => Kind::Lone,
                (2, Some(b'(')) => Kind::Pair,
                _ if entries.clone().all(|entry| entry <= 1 || entry == NO_PIECE) => Kind::Binary,
                _ => Kind::List,
            };
            self.push(kind, at, entries);
        } else if first.contains('/') && self.fen(first, at) {
        } else if let Some(marks) = marks(words) {
            let dashes = words.len() == 1 && first.bytes().all(|byte| byte == b'-' || byte == b'+');
            self.push_marks(if dashes { Kind::Dashes } else { Kind::Row }, at, marks);
        } else if words.iter().all(|word| token::algebraic(word).is_some()) {
            for word in words {
                self.push(
                    Kind::Algebraic,
                    offset(text, word),
                    token::algebraic(word).unwrap_or_default(),
                );
            }
        } else if self.opener.is_some()
            && words.iter().all(|word| token::dashed_pair(word).is_some())
        {
            for word in words {
                self.push(
                    Kind::Pair,
                    offset(text, word),
                    token::dashed_pair(word).unwrap_or_default(),
                );
            }
        } else {
            self.near_miss(text, words);
        }
    }

    /// Words before a list are its label. A single stray word inside one is a mistake.
    fn near_miss(&mut self, text: &str, words: &[&str]) {
        let fits = |word: &&str| token::list_entry(word).is_some() || Mark::of_cell(word).is_some();
        let label = words
            .iter()
            .take_while(|word| word.len() > 1 && !word.contains(|c: char| c.is_ascii_digit()))
            .count();
        let rest = &words[label..];
        let mut strays = rest.iter().filter(|word| token::list_entry(word).is_none());
        if label > 0 && rest.len() > 3 && strays.next().is_none() {
            return self.classify(text, rest, true);
        }
        let numeric =
            words.iter().filter(|word| token::number(word).is_some_and(|n| n > 1)).count() > 0;
        let mut strays = words
            .iter()
            .filter(|word| if numeric { token::list_entry(word).is_none() } else { !fits(word) });
        let (stray, size) = match (words, strays.next(), strays.next()) {
            ([_, _, _, _, ..], Some(stray), None) => (*stray, words.len()),
            ([word], ..)
                if word.chars().filter(|&c| Mark::of(c).is_none()).count() == 1
                    && word.contains("..") =>
            {
                (
                    word.matches(|c| Mark::of(c).is_none()).next().unwrap_or(word),
                    word.chars().count(),
                )
            }
            _ => return,
        };
        if self.suspects.len() < 1_000 {
            self.suspects.push((
                Problem { at: offset(text, stray), trouble: Trouble::Stray(stray.to_owned()) },
                size,
            ));
        }
    }

    fn fen(&mut self, word: &str, at: usize) -> bool {
        let size = word.split('/').count() as u32;
        if !word.bytes().all(|byte| byte.is_ascii_digit() || b"/QqRrKkBbNnPp".contains(&byte)) {
            return false;
        }
        let mut values = vec![size];
        for (row, rank) in (0..).zip(word.split('/')) {
            let mut column = 0u32;
            for piece in rank.split_inclusive(|c: char| c.is_ascii_alphabetic()) {
                let (gap, letter) =
                    piece.split_at(piece.trim_end_matches(|c: char| c.is_ascii_alphabetic()).len());
                column = column.saturating_add(token::number(gap).unwrap_or(0));
                if !letter.is_empty() {
                    if !"QqRr".contains(letter) {
                        self.suspects.push((
                            Problem {
                                at: at + offset(word, letter),
                                trouble: Trouble::Stray(letter.into()),
                            },
                            0,
                        ));
                        return true;
                    }
                    self.mentions_rooks |= "Rr".contains(letter);
                    values.extend([row, column]);
                    column = column.saturating_add(1);
                }
            }
            if column != size {
                let trouble = Trouble::RowWidth { found: column as usize, expected: size as usize };
                self.suspects.push((Problem { at: at + offset(word, rank), trouble }, 0));
                return true;
            }
        }
        self.push(Kind::Fen, at, values);
        true
    }
}

/// A row of a grid, spaced or packed, perhaps between row numbers.
fn marks(words: &[&str]) -> Option<Vec<Mark>> {
    let is_number = |word: &str| token::number(word).is_some();
    let inner = &words[usize::from(is_number(words[0]))..];
    let inner =
        &inner[..inner.len() - usize::from(inner.last().is_some_and(|word| is_number(word)))];
    // In a grid of ones and dots, a 1 at the edge is a piece.
    let is_numbered = inner.iter().any(|word| !matches!(*word, "." | "_" | "-" | "0"))
        || words.iter().any(|w| token::number(w) > Some(1));
    match if is_numbered && !inner.iter().any(|word| is_number(word)) { inner } else { words } {
        [] => None,
        [word] if Mark::of_cell(word).is_none() || word.starts_with("__") => {
            Some(token::packed_row(word)?.collect())
        }
        cells => cells.iter().map(|cell| Mark::of_cell(cell)).collect(),
    }
}

/// Where a slice starts within its text.
fn offset(text: &str, slice: &str) -> usize {
    slice.as_ptr() as usize - text.as_ptr() as usize
}

fn is_inside_crlf(text: &str, empty: &str) -> bool {
    let (before, after) = text.split_at(offset(text, empty));
    before.ends_with('\r') && after.starts_with('\n')
}
