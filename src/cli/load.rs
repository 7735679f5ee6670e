//! Loads the board that the arguments name: a size, a link or a file.

use std::path::Path;

use super::args::{BoardArgs, ReadingArgs};
use super::failure::{Failure, FileCause};
use super::terminal::note;
use crate::board::{Board, Piece, Position, Size};
use crate::check::Refusal;
use crate::explain;
use crate::notation::{self, ReadOptions, Reading, Shape, Task};
use crate::platform::files;
use crate::progress::Progress;
use crate::store::{Bookmark, Link};

impl BoardArgs {
    /// The search that a link names.
    pub fn bookmark(&self) -> Option<Bookmark> {
        match self.n {
            Some(Link::Board(_, bookmark, _)) => bookmark,
            _ => None,
        }
    }

    pub fn load(&self) -> Result<Board, Failure> {
        Ok(self.load_position()?.board)
    }

    /// With the solution that a saved board shows, if any.
    pub fn load_position(&self) -> Result<Position, Failure> {
        let Some(path) = &self.board else {
            let position = match &self.n {
                Some(Link::Board(position, ..)) => position.clone(),
                _ => Board::new(Size::CHESSBOARD, Piece::Queen).into(),
            };
            return Ok(if self.rooks {
                position.board.with_piece(Piece::Rook).into()
            } else {
                position
            });
        };
        only_position(&self.read(path)?, path)
    }

    pub fn read(&self, path: &Path) -> Result<Reading, Failure> {
        let piece = self.rooks.then_some(Piece::Rook);
        self.reading.read_boards(path, piece)
    }
}

impl ReadingArgs {
    /// For the commands that want boards, and so must know their base.
    pub fn read_boards(&self, path: &Path, piece: Option<Piece>) -> Result<Reading, Failure> {
        let reading = read_problem(path, self.options(piece))?;
        if reading.base_in_doubt {
            return Err(Failure::in_file(path, Refusal::BaseInDoubt));
        }
        if reading.has_log() || reading.shape.is_none() {
            return Err(Failure::in_file(path, FileCause::NotOneBoard));
        }
        Ok(reading)
    }
}

/// The board of `--board`, for a check or a test. Of the flags for reading, only `--marks` is about
/// this file.
pub fn given_board(path: &Path, of_answer: ReadOptions) -> Result<Board, Failure> {
    if matches!(of_answer.task, Some(Task::Unique | Task::Log)) {
        return Err(Failure::TaskNeedsEmptyBoard);
    }
    let options = ReadOptions {
        piece: of_answer.piece,
        marks: of_answer.marks,
        ..ReadOptions::default()
    };
    let reading = read_problem(path, options)?;
    if reading.base_in_doubt {
        return Err(Failure::in_file(path, FileCause::GivenInDoubt));
    }
    Ok(only_position(&reading, path)?.board)
}

fn only_position(reading: &Reading, path: &Path) -> Result<Position, Failure> {
    if let Some(doubt) = Refusal::doubt_about(reading) {
        return Err(Failure::in_file(path, doubt));
    }
    let position = reading.only_position();
    position.ok_or_else(|| Failure::in_file(path, FileCause::NotOneBoard))
}

fn read_problem(path: &Path, mut options: ReadOptions) -> Result<Reading, Failure> {
    options.is_problem = true;
    let text = files::read_text(path).map_err(|error| Failure::in_file(path, error))?;
    read(&text, options).map_err(|refusal| Failure::in_file(path, refusal))
}

/// Reads a text, and says how.
pub fn read(text: &str, options: ReadOptions) -> Result<Reading, Refusal> {
    let reading = notation::read(text, options, &Progress::default()).map_err(Refusal::Text)?;
    let is_own = reading.shape == Some(Shape::Saved) && reading.dialect.is_none();
    if !is_own && !reading.base_in_doubt {
        note(format_args!("Read as: {}.", explain::description(&reading)));
    }
    Ok(reading)
}
