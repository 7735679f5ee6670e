//! What a search tells about itself.

use serde::{Deserialize, Serialize};

use super::local_view::LocalView;
use crate::board::{Piece, Square, Wording};
use crate::words::capitalised;

/// What a move amounted to.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) enum Event {
    /// Nothing has happened yet.
    Start,
    /// A move that does not yet give a choice its result.
    Move,
    Choice(Choice),
    End(Ending),
}

impl Event {
    pub fn is_solution(self) -> bool {
        match self {
            Self::Choice(choice) => choice.result == ChoiceResult::Solved,
            Self::End(ending) => ending == Ending::AlreadySolved,
            Self::Start | Self::Move => false,
        }
    }

    pub fn is_end(self) -> bool {
        matches!(self, Self::End(_))
    }

    pub fn is_solution_or_end(self) -> bool {
        self.is_solution() || self.is_end()
    }
}

/// A square that was tried, and what came of it.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) struct Choice {
    pub square: Square,
    pub result: ChoiceResult,
    /// How many of the search's pieces are on the board with this one.
    pub depth: usize,
}

impl Choice {
    /// `pairs` are those that attack each other afterwards.
    pub(super) fn of_local_search(square: Square, pairs: u16) -> Self {
        let result = if pairs == 0 {
            ChoiceResult::Solved
        } else {
            ChoiceResult::Conflict
        };
        Self {
            square,
            result,
            depth: 1,
        }
    }

    /// Its line in a written log. That is a format, so it does not follow the settings.
    pub fn log_line(self, piece: Piece) -> String {
        let sentence = self.sentence(piece, Wording::default());
        let result = capitalised(self.result.name());
        format!("{sentence} {result}.")
    }

    pub fn sentence(self, piece: Piece, wording: Wording) -> String {
        format!("Put a {piece} in {}.", wording.square(self.square))
    }
}

/// What came of trying a square.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) enum ChoiceResult {
    /// The piece stays, and the search goes deeper.
    Safe,
    /// Another piece attacks the square.
    Conflict,
    /// The square is safe, but leaves some row with none.
    DeadEnd,
    /// The piece completes the board.
    Solved,
    /// A log that is replayed goes deeper, although the square is attacked.
    WronglyKept,
    /// Such a log does not go deeper, although the square is safe.
    WronglyRejected,
}

impl ChoiceResult {
    pub fn is_wrong(self) -> bool {
        matches!(self, Self::WronglyKept | Self::WronglyRejected)
    }

    pub fn name(self) -> &'static str {
        match self {
            Self::Safe => "safe",
            Self::Conflict => "conflict",
            Self::DeadEnd => "dead end",
            Self::Solved => "solved",
            Self::WronglyKept => "wrongly kept",
            Self::WronglyRejected => "wrongly left",
        }
    }
}

/// Why a search has no move left.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) enum Ending {
    /// Every possibility has been tried.
    Exhausted,
    /// The user's pieces fill the board.
    AlreadySolved,
    /// It ran out of patience, which proves nothing.
    GaveUp,
    /// A log that is replayed has no more choices.
    EndOfLog,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) struct Counters {
    pub tried: u64,
    /// The last piece of a solution is never pushed.
    pub pushes: u64,
    /// Pops that take a choice back. Moves to the temporary stack are not among them.
    pub backtracks: u64,
    pub solutions: u64,
    /// The steps of a local search: its moves, proposals, generations or repairs.
    pub moves: u64,
}

impl Counters {
    /// Counts a local search's latest move, if that has finished a choice.
    pub(super) fn note(&mut self, event: Event) {
        if let Event::Choice(_) = event {
            self.tried += 1;
            self.solutions += u64::from(event.is_solution());
        }
    }

    /// Counts a piece that was put on a safe square, and says what came of that choice.
    pub(super) fn note_placed(&mut self, completes_board: bool) -> ChoiceResult {
        self.tried += 1;
        if completes_board {
            self.solutions += 1;
            ChoiceResult::Solved
        } else {
            self.pushes += 1;
            ChoiceResult::Safe
        }
    }
}

/// One moment of a search, ready to draw.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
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

impl Scene {
    /// For someone who is to predict the next move.
    pub fn hide_best_moves(&mut self) {
        if let Detail::Local(view) = &mut self.detail {
            view.best_moves.clear();
        }
    }

    /// Those that are placed, and the one that is being tried.
    pub fn pieces(&self) -> Vec<Square> {
        let mut pieces = self.placed.clone();
        pieces.extend(self.trying.filter(|trying| !self.placed.contains(trying)));
        pieces
    }

    /// From the bottom up. A search that recurses has its placed pieces on the call stack.
    pub fn stack(&self) -> &[Square] {
        match &self.detail {
            Detail::Stacks { stack, .. }
            | Detail::Replayed { stack, .. }
            | Detail::Followed { stack, .. } => stack,
            Detail::Frames(_) | Detail::Masks(_) | Detail::Domains { .. } => &self.placed,
            Detail::Local(_) => &[],
        }
    }

    pub fn temporary_stack(&self) -> &[Square] {
        match &self.detail {
            Detail::Stacks { temporary, .. } => temporary,
            _ => &[],
        }
    }
}

/// The working memory of one kind of search.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub(crate) enum Detail {
    /// Both from the bottom up.
    Stacks {
        stack: Vec<Square>,
        temporary: Vec<Square>,
    },
    /// Each call that has not returned, with its variables. The outermost is first.
    Frames(Vec<String>),
    Masks(Masks),
    /// A bit for each square left in each open row, and the row that goes next.
    Domains {
        left: Vec<Option<u64>>,
        chosen: Option<u32>,
        strikes: Vec<Strike>,
    },
    Local(LocalView),
    /// The stack that a log implies, and whether the latest decision was a mistake.
    Replayed {
        stack: Vec<Square>,
        is_wrong: bool,
    },
    /// The same for a program, with the place of the file that it is in.
    Followed {
        stack: Vec<Square>,
        /// The outermost first. `None` if it never recurses.
        calls: Option<Vec<String>>,
        file: usize,
        is_wrong: bool,
    },
}

impl Detail {
    pub fn is_wrong(&self) -> bool {
        matches!(
            self,
            Self::Replayed { is_wrong: true, .. } | Self::Followed { is_wrong: true, .. }
        )
    }

    /// Whether it is shown on the squares, where the marks of attacked squares would crowd it.
    pub fn has_own_marks(&self) -> bool {
        matches!(self, Self::Domains { .. } | Self::Local(_))
    }
}

/// One row's bits. Bit 0 is the left column.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) struct Masks {
    pub row: u32,
    pub columns: u64,
    pub major: u64,
    pub minor: u64,
    /// The free squares that are still to be tried, and the one that is being tried.
    pub free: u64,
    pub picked: u64,
}

impl Masks {
    pub const FREE: &str = "free";

    pub fn named(&self) -> [(&'static str, u64); 4] {
        [
            ("columns", self.columns),
            ("major", self.major),
            ("minor", self.minor),
            (Self::FREE, self.free | self.picked),
        ]
    }
}

/// A square that is struck out, since it attacks all that another row has left.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) struct Strike {
    pub square: Square,
    pub blamed_row: u32,
}
