//! Backtracking that keeps every pair of rows consistent.
//!
//! Forward checking strikes out the squares that a new piece attacks. This goes further. A square is no
//! use if a piece on it would attack every square that some other row has left, so it is struck out too,
//! and that row is to blame. One strike can lead to the next, so it goes on until nothing changes.
//!
//! ```text
//! Q . . .
//! . . a .    Row 3 has only b left.
//! . b . .    A queen on a would attack b, so row 3 rules out a.
//! ```
//!
//! A strike costs O(n³) as written here, and there are O(n!) choices. The saved rows take O(n²) space.

use std::sync::Arc;

use super::Search;
use super::scene::{Choice, ChoiceResult, Counters, Detail, Ending, Event, Scene, Strike};
use super::setup::Setup;
use crate::board::{Square, Wording, low_bits, ones};
use crate::words::{capitalised, counted};

pub const PSEUDO_CODE: &[&str] = &[
    "search():",
    "  row = the top open row",
    "  for each square that it has left:",
    "    place a piece there",
    "    strike out what it attacks",
    "    while a square attacks all that",
    "        a row has left: strike it out",
    "    if no row is open: solved",
    "    if some row ran out: take it back",
    "    else: search()",
    "  take back the piece before",
];

/// Where each move stands in the pseudo-code.
mod line {
    pub const CALL: usize = 0;
    pub const STRIKE_ATTACKED: usize = 4;
    pub const STRIKE_UNSUPPORTED: usize = 6;
    pub const SOLVED: usize = 7;
    pub const RAN_OUT: usize = 8;
    pub const GO_DEEPER: usize = 9;
    pub const TAKE_BACK: usize = 10;
}

/// For each row, a bit for each square that it has left, or `None` if it has a piece.
type Rows = Vec<Option<u64>>;

/// The move that was made last.
#[derive(Clone, Copy, Debug)]
enum Phase {
    Start,
    /// A piece was placed, and what it attacks was struck out.
    Placed,
    Struck(Strike),
    Decided(ChoiceResult),
    /// The next row had nothing left to try, so this piece was taken back.
    TookBack(Square),
    Ended(Ending),
}

#[derive(Clone, Debug)]
pub struct ArcConsistency {
    setup: Arc<Setup>,
    rows: Rows,
    /// Each piece, with the rows as they were before it.
    placed: Vec<(Square, Rows)>,
    /// What the latest piece has led to, beyond what it attacks.
    strikes: Vec<Strike>,
    phase: Phase,
    counters: Counters,
}

impl ArcConsistency {
    pub(super) fn new(setup: Arc<Setup>) -> Self {
        let mut rows = vec![None; setup.free.len()];
        for &row in &setup.open_rows {
            rows[row as usize] = Some(setup.free[row as usize]);
        }
        Self {
            setup,
            rows,
            placed: Vec::new(),
            strikes: Vec::new(),
            phase: Phase::Start,
            counters: Counters::default(),
        }
    }

    /// Each open row, with the squares that it has left.
    fn open_rows(&self) -> impl Iterator<Item = (u32, u64)> {
        (0..)
            .zip(&self.rows)
            .filter_map(|(row, left)| Some((row, (*left)?)))
    }

    fn row_that_ran_out(&self) -> Option<u32> {
        self.open_rows()
            .find(|&(_, left)| left == 0)
            .map(|(row, _)| row)
    }

    fn latest_piece(&self) -> Square {
        self.placed.last().expect("a piece has been placed").0
    }

    /// Places a piece in the top open row, from a column on. If it has no square there, backtracks.
    fn place_from(&mut self, column: u32) -> Phase {
        let (row, left) = self.open_rows().next().expect("a row is open");
        let untried = left & !low_bits(column as usize);
        self.strikes.clear();
        if untried == 0 {
            return self.backtrack();
        }
        let square = Square::new(row, untried.trailing_zeros());
        self.placed.push((square, self.rows.clone()));
        self.rows[row as usize] = None;
        for (other, left) in (0..).zip(&mut self.rows) {
            if let Some(left) = left {
                *left &= !self.setup.attacked_in(other, square);
            }
        }
        Phase::Placed
    }

    fn take_back(&mut self) -> Option<Square> {
        let (square, rows) = self.placed.pop()?;
        self.rows = rows;
        Some(square)
    }

    fn backtrack(&mut self) -> Phase {
        let Some(square) = self.take_back() else {
            return Phase::Ended(Ending::Exhausted);
        };
        self.counters.backtracks += 1;
        Phase::TookBack(square)
    }

    /// The first square that attacks all that some other row has left.
    fn next_strike(&self) -> Option<Strike> {
        /// A piece attacks no more than this many squares of another row.
        const MOST_ATTACKED: u32 = 3;
        for (blamed_row, theirs) in self
            .open_rows()
            .filter(|(_, left)| left.count_ones() <= MOST_ATTACKED)
        {
            for (row, left) in self.open_rows().filter(|&(row, _)| row != blamed_row) {
                let mut squares = ones(left).map(|column| Square::new(row, column as u32));
                if let Some(square) = squares
                    .find(|&square| theirs & !self.setup.attacked_in(blamed_row, square) == 0)
                {
                    return Some(Strike { square, blamed_row });
                }
            }
        }
        None
    }

    /// Strikes out one more square. When there is none, the piece has its result.
    fn strike_or_decide(&mut self) -> Phase {
        if self.row_that_ran_out().is_some() {
            self.counters.tried += 1;
            return Phase::Decided(ChoiceResult::DeadEnd);
        }
        let Some(strike) = self.next_strike() else {
            let is_full = self.open_rows().next().is_none();
            return Phase::Decided(self.counters.note_placed(is_full));
        };
        if let Some(left) = &mut self.rows[strike.square.row as usize] {
            *left &= !(1 << strike.square.column);
        }
        self.strikes.push(strike);
        Phase::Struck(strike)
    }

    /// The latest move in words.
    fn sentence(&self, wording: Wording) -> String {
        let piece = || wording.square(self.latest_piece());
        let more = counted(self.strikes.len(), "more square");
        match self.phase {
            Phase::Start => "Every open row starts with all its free squares.".to_owned(),
            Phase::Placed => format!(
                "{} gets a piece, and what it attacks is struck out.",
                capitalised(piece())
            ),
            Phase::Struck(Strike { square, blamed_row }) => format!(
                "{} is struck out: it attacks all that row {} has left.",
                capitalised(wording.square(square)),
                wording.number(blamed_row)
            ),
            Phase::Decided(ChoiceResult::Solved) => {
                self.setup
                    .solved_sentence(self.latest_piece(), self.counters, wording)
            }
            Phase::Decided(_) => match self.row_that_ran_out().map(|row| wording.number(row)) {
                Some(row) => format!(
                    "With {}, other rows rule out {more}, and row {row} has none left.",
                    piece()
                ),
                None => format!(
                    "With {}, other rows rule out {more}, and every row still has one.",
                    piece()
                ),
            },
            Phase::TookBack(square) => {
                format!(
                    "That row has no square left to try. Backtrack to row {}.",
                    wording.number(square.row)
                )
            }
            Phase::Ended(_) => self.setup.end_sentence(self.counters, wording),
        }
    }

    /// The line of the pseudo-code that made the latest move.
    fn code_line(&self) -> usize {
        match self.phase {
            Phase::Start => line::CALL,
            Phase::Placed => line::STRIKE_ATTACKED,
            Phase::Struck(_) => line::STRIKE_UNSUPPORTED,
            Phase::Decided(ChoiceResult::Solved) => line::SOLVED,
            Phase::Decided(ChoiceResult::DeadEnd) => line::RAN_OUT,
            Phase::Decided(_) => line::GO_DEEPER,
            Phase::TookBack(_) | Phase::Ended(_) => line::TAKE_BACK,
        }
    }
}

impl Search for ArcConsistency {
    fn step(&mut self) {
        self.phase = match self.phase {
            Phase::Start => match self.setup.ending() {
                Some(ending) => Phase::Ended(ending),
                None => self.place_from(0),
            },
            Phase::Placed | Phase::Struck(_) => self.strike_or_decide(),
            Phase::Decided(ChoiceResult::Safe) => self.place_from(0),
            Phase::Decided(_) => {
                let column = self.latest_piece().column;
                self.take_back();
                self.place_from(column + 1)
            }
            Phase::TookBack(square) => self.place_from(square.column + 1),
            Phase::Ended(ending) => Phase::Ended(ending),
        };
    }

    fn event(&self) -> Event {
        match self.phase {
            Phase::Start => Event::Start,
            Phase::Placed | Phase::Struck(_) | Phase::TookBack(_) => Event::Move,
            Phase::Decided(result) => Event::Choice(Choice {
                square: self.latest_piece(),
                result,
                depth: self.placed.len(),
            }),
            Phase::Ended(ending) => Event::End(ending),
        }
    }

    fn counters(&self) -> Counters {
        self.counters
    }

    fn scene(&self, wording: Wording) -> Scene {
        let mut placed: Vec<Square> = self.placed.iter().map(|(square, _)| *square).collect();
        let is_in_doubt = matches!(
            self.phase,
            Phase::Placed | Phase::Struck(_) | Phase::Decided(ChoiceResult::DeadEnd)
        );
        let trying = placed.pop_if(|_| is_in_doubt);
        Scene {
            placed,
            trying,
            attacker: None,
            sentence: self.sentence(wording),
            code_line: Some(self.code_line()),
            detail: Detail::Domains {
                left: self.rows.clone(),
                chosen: None,
                strikes: self.strikes.clone(),
            },
        }
    }
}
