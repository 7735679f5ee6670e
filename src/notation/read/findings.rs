//! What the recognisers have found so far, before its sizes and bases are settled.

use super::error::ReadError;
use super::options::{Axis, ReadOptions};
use super::pool::{Pool, Stored};
use super::reading::{Certainty, Content, Counted, Label, Shape, Span};
use super::symbol::PieceMark;
use super::walls::Walls;
use crate::board::{Piece, Position, Size};

/// Only the first of them is ever reported.
const MOST_DOUBTS: usize = 1_000;

/// An item whose size and piece may still be open.
#[derive(Clone, Copy, Debug)]
pub struct Draft {
    pub span: Span,
    /// [`Draft::NO_SIZE`] until it is known. An `Option` would make each draft larger than an item.
    pub size: u32,
    pub piece: Option<Piece>,
    pub content: Content,
}

impl Draft {
    pub const NO_SIZE: u32 = u32::MAX;

    pub fn size(&self) -> Option<u32> {
        (self.size != Self::NO_SIZE).then_some(self.size)
    }

    pub fn shape(&self) -> Option<Shape> {
        self.content.shape()
    }

    pub fn is_list(&self) -> bool {
        self.shape() == Some(Shape::List)
    }
}

/// A square that stands outside any brackets. Its neighbours say whether it is part of a set, a step
/// of a log, or a row of a table of counts.
#[derive(Clone, Copy, Debug)]
pub struct LooseSquare {
    pub span: Span,
    pub shape: Shape,
    pub numbers: [u32; 2],
    pub gap: Gap,
    /// The same for two squares whose lines have the same words.
    pub wording: u32,
    pub role: Role,
    pub label: Label,
}

/// What parts a square from the one before it.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Gap {
    SameLine,
    NextLine,
    Further,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Role {
    Plain,
    /// Two numbers and nothing else, which may as well be a size and its count.
    Bare,
    /// A variable such as `x3 = 5`, whose name does not say that it is a queen's.
    Variable,
    /// "Put a queen in…", as this program's own logs have it.
    Choice,
    Undoing,
}

/// Something that looks like part of an answer, and could not be read.
pub struct Doubt {
    pub error: ReadError,
    pub matters: Matters,
}

/// When a doubt makes the whole text unreadable. Each does if nothing else was found.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Matters {
    Always,
    BesideBoardsOfSize(usize),
    /// Beside boards of this size, and beside lists of any.
    BesideLists(usize),
    BesideBarePairs,
    Alone,
}

#[derive(Default)]
pub struct Findings {
    pub options: ReadOptions,
    pub drafts: Vec<Draft>,
    pub fragments: Fragments,
    pub doubts: Vec<Doubt>,
    pub clues: Clues,
    /// What the boards among the drafts point into.
    pub pool: Pool,
    pub saved: Vec<Position>,
}

/// What means nothing by itself. `settle` makes drafts of it, going by its neighbours.
#[derive(Default)]
pub struct Fragments {
    pub squares: Vec<LooseSquare>,
    /// Numbers that have a line to themselves.
    pub lone_numbers: Vec<Span>,
    /// The entries of `[[], []]`, which are boards if the text has no others.
    pub emptied_lists: Vec<Span>,
}

/// What the text says about how it is to be read.
#[derive(Default)]
pub struct Clues {
    /// What a table's heading puts first.
    pub heading_axis: Option<Axis>,
    /// What the first drawing has for a piece.
    pub mark: Option<PieceMark>,
    /// Those of the first drawing, if the text is a board to solve or count.
    pub walls: Option<Walls>,
    pub was_trimmed: bool,
    /// Each place where the text turns to speaking of another kind of piece.
    pub mentions: Vec<(usize, Piece)>,
    /// Whether it has a word for queen that begins with R, such as "reina".
    pub has_queens_with_r: bool,
    /// What the latest words call the next board.
    pub next_label: Label,
}

impl Clues {
    pub fn note_mark(&mut self, mark: PieceMark) {
        if mark != PieceMark::Absent {
            self.mark.get_or_insert(mark);
        }
    }

    pub fn mention(&mut self, at: usize, piece: Piece) {
        let latest = self.mentions.last().map(|&(_, latest)| latest);
        if latest != Some(piece) {
            self.mentions.push((at, piece));
        }
    }
}

impl Findings {
    /// The size that the user has given.
    pub fn stated_size(&self) -> Option<u32> {
        self.options.size.map(Size::get)
    }

    pub fn boards(&self) -> impl DoubleEndedIterator<Item = &Draft> {
        self.drafts.iter().filter(|draft| draft.shape().is_some())
    }

    pub fn has_boards(&self) -> bool {
        self.boards().next().is_some()
    }

    pub fn add(&mut self, span: Span, size: Option<u32>, content: Content) -> &mut Draft {
        self.drafts.push_mut(Draft {
            span,
            size: size.unwrap_or(Draft::NO_SIZE),
            piece: None,
            content,
        })
    }

    pub fn add_count(&mut self, span: Span, size: Option<u32>, counted: Counted) {
        self.add(span, size, Content::Count(counted, Certainty::Firm));
    }

    pub fn add_board(
        &mut self,
        span: Span,
        shape: Shape,
        size: Option<u32>,
        numbers: Stored,
    ) -> &mut Draft {
        let label = std::mem::take(&mut self.clues.next_label);
        let board = Content::Board {
            shape,
            numbers,
            label,
        };
        self.add(span, size, board)
    }

    /// A board with one entry for each row.
    pub fn add_list(&mut self, span: Span, entries: &[u32]) {
        let numbers = self.pool.store(entries);
        self.add_board(span, Shape::List, Some(entries.len() as u32), numbers);
    }

    /// A board whose pieces are given by row and column, from 0.
    pub fn add_squares(
        &mut self,
        span: Span,
        shape: Shape,
        size: u32,
        squares: &[[u32; 2]],
    ) -> &mut Draft {
        let numbers = self.pool.store(squares.as_flattened());
        self.add_board(span, shape, Some(size), numbers)
    }

    pub fn add_saved(&mut self, span: Span, mut position: Position) {
        if let Some(piece) = self.options.piece {
            position = position.with_piece(piece);
        }
        let index = self.pool.store(&[self.saved.len() as u32]);
        let size = Some(position.board.size().get());
        self.add_board(span, Shape::Saved, size, index).piece = Some(position.board.piece());
        self.saved.push(position);
    }

    pub fn doubt(&mut self, error: ReadError, matters: Matters) {
        let latest = self.doubts.last().map(|latest| latest.matters);
        if self.doubts.len() < MOST_DOUBTS || latest != Some(matters) {
            self.doubts.push(Doubt { error, matters });
        }
    }
}
