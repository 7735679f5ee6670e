//! What each edit makes of a board.

use crate::board::{Board, Piece, Size, Square};

/// What a click on a square does.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Tool {
    #[default]
    Place,
    /// In a puzzle it makes a pencil mark instead.
    Block,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Edit {
    /// Places or blocks, or takes that back if it is done already.
    Toggle(Tool, Square),
    Move {
        from: Square,
        to: Square,
    },
    /// By this many rows.
    Grow(i32),
    SetPiece(Piece),
    Clear,
}

impl Edit {
    /// `None` if the edit does not apply to this board.
    pub(super) fn applied_to(self, board: &Board) -> Option<Board> {
        let mut board = board.clone();
        match self {
            Self::Toggle(Tool::Place, square) if board.has_piece(square) => board.clear(square),
            Self::Toggle(Tool::Block, square) if board.is_blocked(square) => board.clear(square),
            Self::Toggle(Tool::Place, square) => board.place(square).ok()?,
            Self::Toggle(Tool::Block, square) => board.block(square).ok()?,
            Self::Move { from, to } => {
                // A drop on another piece would lose one of them.
                if !board.has_piece(from) || board.has_piece(to) {
                    return None;
                }
                board.clear(from);
                board.place(to).ok()?;
            }
            Self::Grow(rows) => {
                let n = board.size().get().checked_add_signed(rows)?;
                board = board.with_size(Size::new(n).ok()?);
            }
            Self::SetPiece(piece) => board = board.with_piece(piece),
            Self::Clear => board = Board::new(board.size(), board.piece()),
        }
        Some(board)
    }

    /// Whether it would change a square that a puzzle gives.
    pub(super) fn touches(self, givens: &Board, board: &Board) -> bool {
        let is_given = |square| givens.has_piece(square) || givens.is_blocked(square);
        match self {
            Self::Toggle(_, square) => is_given(square),
            Self::Move { from, to } => board.has_piece(from) && (is_given(from) || is_given(to)),
            Self::Grow(_) | Self::SetPiece(_) | Self::Clear => false,
        }
    }
}
