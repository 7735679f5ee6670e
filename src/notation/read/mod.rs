//! Reads whatever a solver printed, as a sequence of boards, counts, steps and claims.
//!
//! 1. `saved` takes out the boards that are in this program's own format. A text that is wholly
//!    another tool's is read by `instance` or `assignment` alone.
//! 2. `prompt` gives a line of its own to output that runs on from a prompt.
//! 3. `drawing` finds drawn boards by their geometry.
//! 4. `prose` reads the lines in between: lists, squares, counts and sizes.
//! 5. `settle` works out what the text leaves unsaid, such as the size that a count is for.
//! 6. `walls` adds the blocked squares of a drawing that is to be solved.
//!
//! A reading is never chosen for its verdict. Each stage takes time in proportion to the text.

mod assignment;
mod drawing;
mod error;
mod findings;
mod instance;
mod lines;
mod options;
mod pool;
mod prompt;
mod prose;
mod reading;
mod saved;
mod settle;
mod symbol;
#[cfg(test)]
mod tests;
mod vocabulary;
mod walls;

pub(crate) use error::{ErrorKind, TextError};
pub(crate) use lines::{lines, without_colours};
pub(crate) use options::{Axis, Base, Marks, Origin, ReadOptions, Task};
pub(crate) use reading::{Certainty, Content, Counted, Dialect, Item, Label, Reading, Shape, Span};
pub(crate) use symbol::{PieceMark, Symbol, scientific};

use crate::board::Position;
use crate::progress::Progress;
use error::ReadError;
use findings::Findings;
use prose::Prose;

/// The spans of the reading are within [`without_colours`] of the text.
pub(crate) fn read(
    text: &str,
    options: ReadOptions,
    progress: &Progress,
) -> Result<Reading, TextError> {
    let text = &*without_colours(text);
    let located = |error: ReadError| error.located_in(text);
    let (dialect, saved) = match instance::read(text, options).map_err(located)? {
        Some((dialect, board)) => {
            let whole = Span::new(0, text.len());
            (Some(dialect), vec![(whole, board.into())])
        }
        None => (None, saved::boards(text, progress)?),
    };
    let mut findings = recognise(text, saved, options, progress).map_err(located)?;
    let walls = findings.clues.walls.take();
    let mut reading = settle::settle(text, findings, progress).map_err(located)?;
    reading.dialect = dialect;
    if let Some(walls) = walls {
        walls.add_to(&mut reading);
    }
    Ok(reading)
}

fn recognise(
    text: &str,
    saved: Vec<(Span, Position)>,
    options: ReadOptions,
    progress: &Progress,
) -> Result<Findings, ReadError> {
    if text.trim().is_empty() {
        return Err(ReadError::At(0, ErrorKind::Empty));
    }
    let mut findings = Findings {
        options,
        ..Findings::default()
    };
    if assignment::read(text, &mut findings) {
        return Ok(findings);
    }
    let mut start = 0;
    for (span, position) in saved {
        let before = Span::new(start, span.start());
        read_lines(text, before, &mut findings, progress)?;
        findings.add_saved(span, position);
        start = span.end();
    }
    read_lines(text, Span::new(start, text.len()), &mut findings, progress)?;
    Ok(findings)
}

fn read_lines(
    text: &str,
    span: Span,
    findings: &mut Findings,
    progress: &Progress,
) -> Result<(), ReadError> {
    let mut prose = Prose::new(text);
    let size = findings.options.size;
    // A SAT solver's comments are full of statistics, which could pass for lists.
    let has_comments = text.starts_with('c') && text.contains("SATISFIABLE");
    let mut lines = lines::lines_within(text, span)
        .filter(|line| !(has_comments && line.text.starts_with("c ")))
        .flat_map(|line| prompt::parted(line, text, size))
        .peekable();
    while let Some(line) = lines.next() {
        progress.check()?;
        if prose.read_bare_list(line, findings) {
            continue;
        }
        if prose.expects_squares() {
            prose.read_line(line, findings, progress)?;
            continue;
        }
        let Some(block) = drawing::Block::starting_at(line, &mut lines, progress)? else {
            prose.read_line(line, findings, progress)?;
            continue;
        };
        for part in block.read(findings) {
            match part {
                drawing::Part::Line(line) => prose.read_line(line, findings, progress)?,
                drawing::Part::Drawing(drawing) => {
                    prose.finish(findings);
                    drawing.add_to(findings);
                }
            }
        }
    }
    prose.finish(findings);
    Ok(())
}
