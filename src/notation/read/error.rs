//! Why a text cannot be read.

use serde::{Deserialize, Serialize};

use super::lines::lines;
use super::reading::Span;
use crate::board::SizeError;
use crate::notation::json::JsonError;
use crate::progress::Stopped;
use crate::words::{counted, quoted};

#[derive(Clone, Debug, PartialEq, thiserror::Error, Serialize, Deserialize)]
pub(crate) enum Trouble {
    #[error("no board was found: expected a grid, a list of columns, a set of squares or a count")]
    NoBoard,
    #[error("no board was found: the text is empty")]
    Empty,
    #[error("{} does not belong in a board", quoted(.0))]
    Stray(String),
    #[error("this row has {}, where {expected} are expected", counted(.found, "square"))]
    RowWidth { found: usize, expected: usize },
    #[error("this grid has {} but {}", counted(.rows, "row"), counted(.columns, "column"))]
    NotSquare { rows: usize, columns: usize },
    #[error("this grid has {} but {}: is its last column spare?", counted(.rows, "row"), counted(.rows + 1, "column"))]
    SpareColumn { rows: usize },
    #[error("these rows hold pieces, but do not make a square")]
    UnevenRows,
    #[error(
        "this looks like a table of scores, and not like boards: take it out, or add --task one if the answer comes after it"
    )]
    Scores,
    #[error("a blank line cuts this grid in two")]
    BlankLine,
    #[error("{number} is outside a board of {} counted from {base}", counted(.size, "row"))]
    Outside { number: u32, size: u32, base: u32 },
    #[error(transparent)]
    Size(SizeError),
    #[error("a square needs two numbers that are not negative, and {} is not that", quoted(.0))]
    HalfASquare(String),
    #[error("this board has both queens and rooks")]
    MixedPieces,
    #[error("this list is cut short")]
    CutShort,
    #[error("nothing says which size this is about: add --size")]
    NoSize,
    #[error("brackets are nested too deeply")]
    TooDeep,
}

#[derive(Clone, Debug)]
pub enum Problem {
    /// At a byte of the text.
    At(usize, Trouble),
    Stopped,
}

#[derive(Debug, thiserror::Error, Serialize, Deserialize)]
pub(crate) enum TextError {
    #[error("line {line}, column {column}: {cause}")]
    At {
        line: usize,
        column: usize,
        cause: Trouble,
    },
    #[error(transparent)]
    Json(#[from] JsonError),
    #[error("the reading was stopped")]
    Stopped,
}

impl TextError {
    /// Whether the text has nothing at all that looks like an answer.
    pub fn is_for_want_of_a_board(&self) -> bool {
        matches!(
            self,
            Self::At {
                cause: Trouble::NoBoard | Trouble::Empty,
                ..
            }
        )
    }
}

impl Trouble {
    pub(super) fn at(self, span: Span) -> Problem {
        Problem::At(span.start(), self)
    }
}

impl Problem {
    pub fn located_in(self, text: &str) -> TextError {
        let Self::At(at, cause) = self else {
            return TextError::Stopped;
        };
        let mut line = 1;
        let mut start = 0;
        for (index, earlier) in lines(text)
            .take_while(|line| line.span.start() <= at)
            .enumerate()
        {
            line = index + 1;
            start = earlier.span.start();
        }
        let column = 1 + text[start..at].chars().count();
        TextError::At {
            line,
            column,
            cause,
        }
    }
}

impl From<Stopped> for Problem {
    fn from(_: Stopped) -> Self {
        Self::Stopped
    }
}

impl From<Stopped> for TextError {
    fn from(_: Stopped) -> Self {
        Self::Stopped
    }
}
