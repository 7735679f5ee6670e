//! Forward checking, in row order or with the most constrained row first.
//!
//! Each open row keeps the squares that it has left. A new piece strikes out what it attacks, and
//! if some row runs out the piece is taken back at once, long before that row's turn. Taking next
//! the row with the fewest squares makes the search fail early and branch little.
//!
//! A choice costs O(n), or O(n²) after taking a piece back, since the rows are then worked out
//! afresh. There are O(n!) choices. The space is O(n) words.

use std::sync::Arc;

use super::Search;
use super::scene::{Choice, ChoiceResult, Counters, Detail, Ending, Event, Scene};
use super::setup::Setup;
use crate::board::{Square, Wording, low_bits};
use crate::words::{capitalised, counted};

const fn pseudo_code(choose: &'static str) -> [&'static str; 9] {
    [
        "search():",
        choose,
        "  for each square that it has left:",
        "    place a piece there",
        "    strike out what it attacks",
        "    if no row is open: solved",
        "    if some row ran out: take it back",
        "    else: search()",
        "  take back the piece before",
    ]
}

pub const IN_ROW_ORDER: &[&str] = &pseudo_code("  row = the top open row");
pub const FEWEST_FIRST: &[&str] = &pseudo_code("  row = open row with fewest left");

/// Where each move stands in the pseudo-code.
mod line {
    pub const CALL: usize = 0;
    pub const CHOOSE_ROW: usize = 1;
    pub const STRIKE_OUT: usize = 4;
    pub const SOLVED: usize = 5;
    pub const RAN_OUT: usize = 6;
    pub const TAKE_BACK: usize = 8;
}

/// Which open row goes next.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Order {
    Top,
    Fewest,
}

/// The move that was made last.
#[derive(Clone, Copy, Debug)]
enum Phase {
    Start,
    ChoseRow,
    Placed(ChoiceResult),
    /// The row had nothing left to try, so the piece before it was taken back.
    Popped,
    Ended(Ending),
}

#[derive(Clone, Debug)]
pub struct LookAhead {
    setup: Arc<Setup>,
    order: Order,
    placed: Vec<Square>,
    /// For each row, a bit for each square that it has left, or `None` if it has a piece.
    squares_left: Vec<Option<u64>>,
    /// The row that is being tried.
    row: u32,
    /// The column of that row to carry on from.
    next_column: u32,
    /// How many squares the row that was chosen last had at the time.
    squares_when_chosen: u32,
    phase: Phase,
    counters: Counters,
}

impl LookAhead {
    pub(super) fn new(setup: Arc<Setup>, order: Order) -> Self {
        let mut search = Self {
            setup,
            order,
            placed: Vec::new(),
            squares_left: Vec::new(),
            row: 0,
            next_column: 0,
            squares_when_chosen: 0,
            phase: Phase::Start,
            counters: Counters::default(),
        };
        search.work_out_rows();
        search
    }

    /// Works out afresh what each row has left, from the pieces that are placed.
    fn work_out_rows(&mut self) {
        self.squares_left.clear();
        self.squares_left.resize(self.setup.free.len(), None);
        for &row in &self.setup.open_rows {
            self.squares_left[row as usize] = Some(self.setup.free[row as usize]);
        }
        for index in 0..self.placed.len() {
            self.strike_out(self.placed[index]);
        }
    }

    /// Closes a piece's row, and takes what it attacks from the rows that are still open.
    fn strike_out(&mut self, piece: Square) {
        self.squares_left[piece.row as usize] = None;
        for (row, squares) in self.squares_left.iter_mut().enumerate() {
            if let Some(squares) = squares {
                *squares &= !self.setup.attacked_in(row as u32, piece);
            }
        }
    }

    /// The top open row that has no square left.
    fn row_that_ran_out(&self) -> Option<usize> {
        self.squares_left.iter().position(|&left| left == Some(0))
    }

    /// Takes the top open row, or the top one of those with the fewest squares.
    fn choose_row(&mut self) -> Phase {
        let mut fewest = u32::MAX;
        for (row, squares) in self.squares_left.iter().enumerate() {
            let Some(squares) = squares else {
                continue;
            };
            let count = squares.count_ones();
            if count < fewest {
                fewest = count;
                self.row = row as u32;
            }
            if self.order == Order::Top {
                break;
            }
        }
        self.squares_when_chosen = fewest;
        self.next_column = 0;
        Phase::ChoseRow
    }

    /// Takes off the latest piece, so that its row goes on from the square after it.
    fn take_back(&mut self) {
        let piece = self.placed.pop().expect("a piece has been placed");
        self.row = piece.row;
        self.next_column = piece.column + 1;
        self.work_out_rows();
    }

    /// Puts a piece on the next square of the row, or backtracks if it has none.
    fn try_next(&mut self) -> Phase {
        let squares = self.squares_left[self.row as usize].unwrap_or(0);
        let tried = low_bits(self.next_column as usize);
        let untried = squares & !tried;
        if untried == 0 {
            return self.backtrack();
        }

        let square = Square::new(self.row, untried.trailing_zeros());
        self.placed.push(square);
        self.strike_out(square);
        if self.row_that_ran_out().is_some() {
            self.counters.tried += 1;
            return Phase::Placed(ChoiceResult::DeadEnd);
        }
        let is_full = self.placed.len() == self.setup.open_rows.len();
        let result = self.counters.note_placed(is_full);
        Phase::Placed(result)
    }

    fn backtrack(&mut self) -> Phase {
        if self.placed.is_empty() {
            return Phase::Ended(Ending::Exhausted);
        }
        self.take_back();
        self.counters.backtracks += 1;
        Phase::Popped
    }

    fn latest_piece(&self) -> Square {
        *self.placed.last().expect("a piece has been placed")
    }

    /// The latest move in words.
    fn sentence(&self, wording: Wording) -> String {
        match self.phase {
            Phase::Start => "Every open row starts with all its free squares.".to_owned(),
            Phase::ChoseRow => self.why_this_row(wording),
            Phase::Placed(ChoiceResult::Solved) => {
                let last = self.latest_piece();
                self.setup.solved_sentence(last, self.counters, wording)
            }
            // Someone who steps from choice to choice never sees the move that chose the row.
            Phase::Placed(_) if self.next_column == 0 => {
                format!(
                    "{} {}",
                    self.why_this_row(wording),
                    self.what_the_piece_leaves(wording)
                )
            }
            Phase::Placed(_) => self.what_the_piece_leaves(wording),
            Phase::Popped => {
                let row = wording.number(self.row);
                format!("That row has no square left to try. Backtrack to row {row}.")
            }
            Phase::Ended(_) => self.setup.end_sentence(self.counters, wording),
        }
    }

    fn why_this_row(&self, wording: Wording) -> String {
        let row = wording.number(self.row);
        let squares = counted(self.squares_when_chosen, "square");
        match self.order {
            Order::Top => format!("Row {row} is next, with {squares} left."),
            Order::Fewest => format!("Row {row} goes next: with {squares}, no row has fewer."),
        }
    }

    fn what_the_piece_leaves(&self, wording: Wording) -> String {
        let piece = wording.square(self.latest_piece());
        match self.row_that_ran_out() {
            Some(row) => {
                let row = wording.number(row as u32);
                format!("{} leaves row {row} with nothing.", capitalised(piece))
            }
            None => format!("With {piece}, every row still has a square."),
        }
    }

    /// The line of the pseudo-code that made the latest move.
    fn code_line(&self) -> usize {
        match self.phase {
            Phase::Start => line::CALL,
            Phase::ChoseRow => line::CHOOSE_ROW,
            Phase::Placed(ChoiceResult::Solved) => line::SOLVED,
            Phase::Placed(ChoiceResult::DeadEnd) => line::RAN_OUT,
            Phase::Placed(_) => line::STRIKE_OUT,
            Phase::Popped | Phase::Ended(_) => line::TAKE_BACK,
        }
    }
}

impl Search for LookAhead {
    fn step(&mut self) {
        self.phase = match self.phase {
            Phase::Start => match self.setup.ending() {
                Some(ending) => Phase::Ended(ending),
                None => self.choose_row(),
            },
            Phase::Placed(ChoiceResult::Safe) => self.choose_row(),
            Phase::Placed(_) => {
                self.take_back();
                self.try_next()
            }
            Phase::ChoseRow | Phase::Popped => self.try_next(),
            Phase::Ended(ending) => Phase::Ended(ending),
        };
    }

    fn event(&self) -> Event {
        match self.phase {
            Phase::Start => Event::Start,
            Phase::ChoseRow | Phase::Popped => Event::Move,
            Phase::Placed(result) => Event::Choice(Choice {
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
        let mut placed = self.placed.clone();
        let mut trying = None;
        let mut chosen = None;
        match self.phase {
            Phase::Placed(ChoiceResult::DeadEnd) => trying = placed.pop(),
            Phase::ChoseRow | Phase::Popped => chosen = Some(self.row),
            _ => {}
        }
        let left = self.squares_left.clone();
        Scene {
            placed,
            trying,
            attacker: None,
            sentence: self.sentence(wording),
            code_line: Some(self.code_line()),
            detail: Detail::Domains {
                left,
                chosen,
                strikes: Vec::new(),
            },
        }
    }
}
