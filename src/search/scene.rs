//! What a search tells about itself.

use crate::board::{Piece, Square};
use crate::words::capitalised;

/// What a move amounted to.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Event {
    /// Nothing has happened yet.
    Start,
    /// A move on the way to the next verdict.
    Move,
    Choice(Choice),
    End(Ending),
}

impl Event {
    pub fn is_solution(self) -> bool {
        matches!(
            self,
            Self::Choice(Choice { verdict: Verdict::Solved, .. })
                | Self::End(Ending::AlreadySolved)
        )
    }

    pub fn is_end(self) -> bool {
        matches!(self, Self::End(_))
    }
}

/// A square that was tried, and what came of it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Choice {
    pub square: Square,
    pub verdict: Verdict,
}

impl Choice {
    /// Its line in a written log.
    pub fn log_line(self, piece: Piece) -> String {
        format!("{} {}.", self.sentence(piece), capitalised(self.verdict.name()))
    }

    pub fn sentence(self, piece: Piece) -> String {
        format!("Put a {piece} in {}.", self.square)
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Verdict {
    /// The piece stays, and the search goes deeper.
    Safe,
    Conflict,
    /// The piece completes the board.
    Solved,
}

impl Verdict {
    pub fn name(self) -> &'static str {
        match self {
            Self::Safe => "safe",
            Self::Conflict => "conflict",
            Self::Solved => "solved",
        }
    }
}

/// Why a search has no move left.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Ending {
    /// Every possibility has been tried.
    Exhausted,
    /// The user's pieces fill the board.
    AlreadySolved,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) struct Counters {
    pub tried: u64,
    /// The last piece of a solution is never pushed.
    pub pushes: u64,
    /// Pops that take a choice back. Moves to the temporary stack are not among them.
    pub backtracks: u64,
    pub solutions: u64,
}

/// One moment of a search, ready to draw.
#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Scene {
    /// The search's pieces, oldest first. The user's are not among them.
    pub placed: Vec<Square>,
    pub trying: Option<Square>,
    /// The piece that was found to attack the one being tried.
    pub attacker: Option<Square>,
    pub sentence: String,
    pub code_line: Option<usize>,
    pub detail: Detail,
}

/// The working memory of one kind of search.
#[derive(Clone, Debug, PartialEq)]
pub(crate) enum Detail {
    /// Both from the bottom up.
    Stacks { stack: Vec<Square>, temporary: Vec<Square> },
}
