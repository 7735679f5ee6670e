//! `nqueens list`

use std::io::Write;

use super::args::ListArgs;
use super::{Answer, Failure, note};
use crate::board::Position;
use crate::explore::Gallery;
use crate::notation::Format;
use crate::progress::Progress;

pub fn run(args: &ListArgs, out: &mut impl Write) -> Result<Answer, Failure> {
    let mut position = Position::from(args.board.load()?);
    let mut gallery = Gallery::new(&position.board, args.unique).map_err(Failure::input)?;
    let (format, progress): (Format, _) = (args.format, Progress::default());
    // On a large board solutions can be seconds apart, and should not wait for a full buffer.
    let is_slow = position.board.size().get() > 18;
    for number in 0..args.limit.unwrap_or(u64::MAX) {
        position.solution = gallery.next(&progress)?.map(|exhibit| exhibit.solution);
        match (number, &position.solution) {
            (0, None) => return Ok(Answer::No),
            (_, None) => break,
            (0, _) => format.dropped(&position).into_iter().for_each(note),
            _ if format.is_drawing() => writeln!(out)?,
            _ => {}
        }
        format.write(out, &position)?;
        if is_slow {
            out.flush()?;
        }
    }
    Ok(Answer::Yes)
}
