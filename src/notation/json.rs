//! The saved form of a board. `docs/formats.md` describes it.

use std::io::{self, Write};

use serde::{Deserialize, Serialize};

use crate::board::{
    Board, BoardError, Piece, Position, Size, SizeError, Solution, Square, serialise_through,
};
use crate::words::quoted;

const VERSION: u32 = 1;

/// Why a text is not a saved board.
#[derive(Debug, thiserror::Error)]
#[error(transparent)]
pub struct JsonError(#[from] Cause);

#[derive(Debug, thiserror::Error, Serialize, Deserialize)]
enum Cause {
    #[error(r#"it is not a board in JSON form, such as {{"n":8,"pieces":[[0,3]]}}"#)]
    NotAnObject,
    /// In the words of the JSON parser, which name the line and the column.
    #[error("it is not a board in JSON form: {0}")]
    Syntax(String),
    #[error("it has format version {0}, and this program reads version {VERSION}")]
    Version(u32),
    #[error(r#""piece" is {}, but must be "queen" or "rook""#, quoted(.0))]
    Piece(String),
    #[error(transparent)]
    Size(SizeError),
    #[error(transparent)]
    Board(BoardError),
    #[error(r#"its "solution" does not solve the board"#)]
    Solution,
}

impl JsonError {
    /// Whether the text lacks the saved form altogether, as opposed to holding a wrong value.
    pub(crate) fn is_about_form(&self) -> bool {
        matches!(self.0, Cause::Syntax(_))
    }
}

serialise_through!(JsonError, JsonErrorTwin);

#[derive(Serialize, Deserialize)]
#[serde(remote = "JsonError")]
struct JsonErrorTwin(Cause);

type Pair = [u32; 2];

/// Unknown fields are refused: a misspelt "pieces" would otherwise give an empty board.
#[derive(Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
struct Saved {
    version: Option<u32>,
    n: u64,
    piece: Option<String>,
    #[serde(default)]
    pieces: Vec<Pair>,
    #[serde(default)]
    blocked: Vec<Pair>,
    #[serde(skip_serializing_if = "Option::is_none")]
    solution: Option<Vec<Pair>>,
}

fn square([row, column]: Pair) -> Square {
    Square::new(row, column)
}

fn pair(square: Square) -> Pair {
    [square.row, square.column]
}

impl Saved {
    fn new(board: &Board, solution: Option<&Solution>) -> Self {
        Self {
            version: Some(VERSION),
            n: board.size().get().into(),
            piece: Some(board.piece().name().to_owned()),
            pieces: board.pieces().iter().copied().map(pair).collect(),
            blocked: board.blocked().iter().copied().map(pair).collect(),
            solution: solution.map(|solution| solution.squares().map(pair).collect()),
        }
    }

    fn parse(text: &str) -> Result<Self, Cause> {
        #[derive(Deserialize)]
        struct Header {
            version: u32,
        }
        // Serde would also take an array, as the fields in order.
        if !text.trim_start().starts_with('{') {
            return Err(Cause::NotAnObject);
        }
        // A later version may have any shape, so its number explains more than a syntax error.
        let saved = serde_json::from_str::<Self>(text);
        let version = match &saved {
            Ok(saved) => saved.version,
            Err(_) => {
                let header = serde_json::from_str::<Header>(text).ok();
                header.map(|header| header.version)
            }
        };
        match version {
            None | Some(VERSION) => saved.map_err(|error| Cause::Syntax(error.to_string())),
            Some(other) => Err(Cause::Version(other)),
        }
    }

    fn into_position(self) -> Result<Position, Cause> {
        let n = u32::try_from(self.n).unwrap_or(u32::MAX);
        let size = Size::new(n).map_err(Cause::Size)?;
        let piece = match self.piece {
            Some(name) => piece_named(name)?,
            None => Piece::Queen,
        };
        let pieces = self.pieces.into_iter().map(square);
        let blocked = self.blocked.into_iter().map(square);
        let board = Board::with_squares(size, piece, pieces, blocked).map_err(Cause::Board)?;
        let solution = match self.solution {
            Some(pairs) => Some(solution_of(&board, pairs)?),
            None => None,
        };
        Ok(Position { board, solution })
    }
}

fn piece_named(name: String) -> Result<Piece, Cause> {
    for piece in [Piece::Queen, Piece::Rook] {
        if piece.name().eq_ignore_ascii_case(&name) {
            return Ok(piece);
        }
    }
    Err(Cause::Piece(name))
}

fn solution_of(board: &Board, mut pairs: Vec<Pair>) -> Result<Solution, Cause> {
    pairs.sort_unstable();
    let one_in_each_row = (0..).zip(&pairs).all(|(row, pair)| pair[0] == row);
    let solution = Solution::new(pairs.iter().map(|pair| pair[1]).collect());
    if one_in_each_row && solution.solves(board) {
        Ok(solution)
    } else {
        Err(Cause::Solution)
    }
}

/// The saved boards in a text: each runs from a brace to the next closing one.
pub(crate) fn find(text: &str) -> Vec<&str> {
    const FIELDS: [&str; 4] = ["\"n\"", "\"version\"", "\"pieces\"", "\"blocked\""];
    let mut objects = Vec::new();
    for part in text.split_inclusive('}') {
        let Some(start) = part.find('{') else {
            continue;
        };
        let object = &part[start..];
        if FIELDS.iter().any(|field| object.contains(field)) {
            objects.push(object);
        }
    }
    objects
}

/// Whether a text has one saved board in it, and nothing else.
pub(crate) fn is_whole_text(text: &str) -> bool {
    find(text) == [text.trim()]
}

pub(crate) fn read(text: &str) -> Result<Position, JsonError> {
    Ok(Saved::parse(text)?.into_position()?)
}

/// Writes one line, without its line break.
pub(crate) fn write(out: impl Write, board: &Board, solution: Option<&Solution>) -> io::Result<()> {
    Ok(serde_json::to_writer(out, &Saved::new(board, solution))?)
}

impl Board {
    /// Reads the saved form, in which only `n` is required. A `solution` is checked, then dropped.
    ///
    /// ```
    /// let board = nqueens::Board::from_json(r#"{"n":4,"pieces":[[0,1]]}"#)?;
    /// assert_eq!(
    ///     board.to_json(),
    ///     r#"{"version":1,"n":4,"piece":"queen","pieces":[[0,1]],"blocked":[]}"#
    /// );
    /// # Ok::<(), nqueens::JsonError>(())
    /// ```
    pub fn from_json(text: &str) -> Result<Self, JsonError> {
        read(text).map(|position| position.board)
    }

    /// The saved form, on one line.
    pub fn to_json(&self) -> String {
        serde_json::to_string(&Saved::new(self, None)).expect("numbers and lists always serialise")
    }
}

#[cfg(test)]
mod tests {
    use proptest::prelude::*;

    use super::*;
    use crate::testing::{any_board, board, brute_force, seeded};

    #[test]
    fn version_1_still_opens() {
        let position = read(include_str!("../../tests/samples/board-v1.json")).unwrap();
        assert_eq!(position.board, board(4, Piece::Queen, &[(0, 1)], &[(2, 2)]));
        assert_eq!(position.solution.unwrap().columns(), [1, 3, 0, 2]);
    }

    #[test]
    fn errors_name_their_cause() {
        for (text, cause) in [
            ("", "not a board in JSON form, such as"),
            ("[1, 8]", "not a board in JSON form, such as"),
            ("{}", "missing field `n`"),
            (r#"{"n":4,"peices":[]}"#, "unknown field `peices`"),
            (r#"{"n":-1}"#, "line 1 column 7"),
            (r#"{"n":99999999999}"#, "at most 10,000,000 rows"),
            (r#"{"version":2,"rows":[]}"#, "format version 2"),
            (r#"{"n":4,"piece":"king"}"#, r#""piece" is "king""#),
            (
                r#"{"n":4,"pieces":[[4,0]]}"#,
                "[4, 0] is outside the 4×4 board",
            ),
            (
                r#"{"n":4,"pieces":[[1,0]],"blocked":[[1,0]]}"#,
                "blocked and holds a piece",
            ),
            (r#"{"n":2,"solution":[[0,0],[1,1]]}"#, "does not solve"),
            (r#"{"n":1,"solution":[[0,7]]}"#, "does not solve"),
        ] {
            let message = read(text).unwrap_err().to_string();
            assert!(message.contains(cause), "{text}: {message}");
        }
    }

    proptest! {
        #![proptest_config(seeded(200))]

        #[test]
        fn any_board_survives(board in any_board(0..=6)) {
            let solution = brute_force(&board).pop().map(Solution::new);
            let mut bytes = Vec::new();
            write(&mut bytes, &board, solution.as_ref()).unwrap();
            let text = String::from_utf8(bytes).unwrap();
            prop_assert_eq!(read(&text).unwrap(), Position { board, solution });
        }
    }
}
