//! Text to and from boards.

pub(crate) mod art;
pub(crate) mod json;
mod text;

use std::io::{self, Read, Write};
use std::path::Path;

pub use json::JsonError;

use crate::board::{Board, Position, Solution};

/// The most that is read from one file.
const MAX_FILE_BYTES: u64 = 256 << 20;

/// The largest board that is drawn unless a drawing is asked for.
const MAX_DRAWN_BY_DEFAULT: u32 = 40;

/// The largest board that is drawn at all: a drawing takes 8n² bytes.
const MAX_DRAWN: u32 = 1_000;

/// A way to write a solution.
#[derive(Clone, Copy, Debug, PartialEq, Eq, clap::ValueEnum)]
pub(crate) enum Format {
    /// A boxed drawing, followed by the pairs
    Box,
    /// The column of each row, from 0: 1 3 0 2
    List,
    /// Row and column, from 0: [(0,1)(1,3)(2,0)(3,2)]
    Pairs,
    /// The saved board, with the solution
    Json,
}

/// A board is too large for a format.
#[derive(Debug, thiserror::Error)]
#[error("a boxed drawing can have at most 1,000 rows: use --format list")]
pub(crate) struct TooLargeToDraw;

impl Format {
    /// The format asked for if it can hold the board, and otherwise the one that suits its size.
    pub fn for_board(asked: Option<Self>, board: &Board) -> Result<Self, TooLargeToDraw> {
        match (asked, board.size().get()) {
            (Some(Self::Box), n) if n > MAX_DRAWN => Err(TooLargeToDraw),
            (Some(format), _) => Ok(format),
            (None, n) if n > MAX_DRAWN_BY_DEFAULT => Ok(Self::List),
            (None, _) => Ok(Self::Box),
        }
    }

    /// Writes a solution of a board, ending with a line break.
    pub fn write(self, out: &mut impl Write, board: &Board, solution: &Solution) -> io::Result<()> {
        match self {
            Self::Box => {
                text::write_box(out, solution)?;
                text::write_pairs(out, solution)?;
            }
            Self::List => text::write_list(out, solution)?,
            Self::Pairs => text::write_pairs(out, solution)?,
            Self::Json => json::write(&mut *out, board, Some(solution))?,
        }
        writeln!(out)
    }
}

/// Why a file gave no board.
#[derive(Debug, thiserror::Error)]
pub(crate) enum ReadError {
    #[error(transparent)]
    Io(#[from] io::Error),
    #[error("it is larger than the limit of 256 MiB")]
    TooLarge,
    #[error(transparent)]
    Json(#[from] JsonError),
}

/// Reads a saved board from a file.
pub(crate) fn read_file(path: &Path) -> Result<Position, ReadError> {
    Ok(json::read(&read_text(path)?)?)
}

/// The text of a file, or of standard input if the path is `-`.
pub(crate) fn read_text(path: &Path) -> Result<String, ReadError> {
    let source: Box<dyn Read> = if path == "-" {
        Box::new(io::stdin().lock())
    } else {
        let file = std::fs::File::open(path)?;
        if file.metadata()?.len() > MAX_FILE_BYTES {
            return Err(ReadError::TooLarge);
        }
        Box::new(file)
    };
    // A pipe or a device does not tell its length.
    let mut bytes = Vec::new();
    if source.take(MAX_FILE_BYTES + 1).read_to_end(&mut bytes)? as u64 > MAX_FILE_BYTES {
        return Err(ReadError::TooLarge);
    }
    Ok(decode(&bytes).into_owned())
}

/// Text as editors and shells save it: UTF-8, or UTF-16 with a byte-order mark.
fn decode(bytes: &[u8]) -> std::borrow::Cow<'_, str> {
    let utf16 = |bytes: &[u8], unit: fn([u8; 2]) -> u16| {
        let units: Vec<u16> = bytes.as_chunks().0.iter().copied().map(unit).collect();
        String::from_utf16_lossy(&units).into()
    };
    match bytes {
        [0xFF, 0xFE, rest @ ..] => utf16(rest, u16::from_le_bytes),
        [0xFE, 0xFF, rest @ ..] => utf16(rest, u16::from_be_bytes),
        [0xEF, 0xBB, 0xBF, rest @ ..] | rest => String::from_utf8_lossy(rest),
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn byte_order_marks_choose_the_encoding() {
        for bytes in [&b"{}"[..], b"\xEF\xBB\xBF{}", b"\xFF\xFE{\0}\0", b"\xFE\xFF\0{\0}"] {
            assert_eq!(decode(bytes), "{}");
        }
    }
}
