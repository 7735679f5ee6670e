//! Martin Richards's search with three bit masks.
//!
//! One mask holds the columns that are taken, and two hold the squares of the present row that are
//! attacked along a diagonal. Going down a row shifts those two by one bit. So all the safe squares
//! of a row are known at once, and an attacked square is never tried.
//!
//! ```text
//!  board     columns    major     minor     free
//! . Q . .
//! x x x .    0 1 0 0   0 0 1 0   1 0 0 0   0 0 0 1
//! ```
//!
//! The lowest bit is the left column, so a mask is drawn here as the mirror image of its number.
//!
//! A choice costs O(1) and there are O(n!) choices. The saved masks take O(n) space.

use std::sync::Arc;

use super::Search;
use super::scene::{Choice, ChoiceResult, Counters, Detail, Ending, Event, Masks, Scene};
use super::setup::Setup;
use crate::board::{Piece, Square, Wording};
use crate::words::counted;

pub const PSEUDO_CODE: &[&str] = &[
    "search(columns, major, minor):",
    "  free = not (columns|major|minor)",
    "  while free is not 0:",
    "    bit = free & -free; free -= bit",
    "    if it is the last row: solved",
    "    search(columns | bit,",
    "           (major | bit) << 1,",
    "           (minor | bit) >> 1)",
    "  return to the row above",
];

/// Where each move stands in the pseudo-code.
mod line {
    pub const CALL: usize = 0;
    pub const FIND_FREE: usize = 1;
    pub const PICK: usize = 3;
    pub const SOLVED: usize = 4;
    pub const RETURN: usize = 8;
}

/// The move that was made last.
#[derive(Clone, Copy, Debug)]
enum Phase {
    Start,
    /// A call began, and worked out the masks of its row.
    Entered,
    /// The lowest free bit got a piece.
    Picked(ChoiceResult),
    /// A call had no free bit left, and returned to the row above.
    Returned,
    Ended(Ending),
}

#[derive(Clone, Debug)]
pub struct BitwiseSearch {
    setup: Arc<Setup>,
    /// One for each call that has not returned.
    calls: Vec<Masks>,
    phase: Phase,
    counters: Counters,
}

impl BitwiseSearch {
    pub(super) fn new(setup: Arc<Setup>) -> Self {
        Self {
            setup,
            calls: Vec::new(),
            phase: Phase::Start,
            counters: Counters::default(),
        }
    }

    /// Begins the call for the next open row.
    fn enter(&mut self) -> Phase {
        let row = self.setup.open_rows[self.calls.len()];
        let mut masks = Masks {
            row,
            ..Masks::default()
        };
        if let Some(above) = self.calls.last() {
            masks.columns = above.columns | above.picked;
            if self.setup.piece() == Piece::Queen {
                // A row with a user's piece is skipped, so the shift can be more than one.
                let distance = row - above.row;
                masks.major = (above.major | above.picked) << distance;
                masks.minor = (above.minor | above.picked) >> distance;
            }
        }
        let attacked = masks.columns | masks.major | masks.minor;
        masks.free = self.setup.free[row as usize] & !attacked;
        self.calls.push(masks);
        Phase::Entered
    }

    /// Puts a piece on the lowest free bit of the present row, or returns if there is none.
    fn pick(&mut self) -> Phase {
        let depth = self.calls.len();
        let masks = &mut self.calls[depth - 1];
        if masks.free == 0 {
            return self.return_to_row_above();
        }
        // Negating flips every bit above the lowest 1, so only that one is on in both.
        masks.picked = masks.free & masks.free.wrapping_neg();
        masks.free -= masks.picked;
        let is_last_row = depth == self.setup.open_rows.len();
        let result = self.counters.note_placed(is_last_row);
        Phase::Picked(result)
    }

    fn return_to_row_above(&mut self) -> Phase {
        if self.calls.len() == 1 {
            return Phase::Ended(Ending::Exhausted);
        }
        self.calls.pop();
        if let Some(above) = self.calls.last_mut() {
            above.picked = 0;
        }
        self.counters.backtracks += 1;
        Phase::Returned
    }

    /// The masks of the present row, or those that the first call will have.
    fn masks(&self) -> Masks {
        if let Some(&masks) = self.calls.last() {
            return masks;
        }
        match self.setup.open_rows.first() {
            Some(&row) => Masks {
                row,
                free: self.setup.free[row as usize],
                ..Masks::default()
            },
            None => Masks::default(),
        }
    }

    /// The latest move in words.
    fn sentence(&self, wording: Wording) -> String {
        let masks = self.masks();
        let row = wording.number(masks.row);
        let free = counted(masks.free.count_ones(), "free bit");
        match self.phase {
            Phase::Start => {
                "Nothing is attacked yet, so three masks are 0. The left column is the lowest bit."
                    .to_owned()
            }
            Phase::Entered => format!("The diagonal masks shift, and leave row {row} with {free}."),
            Phase::Picked(ChoiceResult::Solved) => {
                let last = picked_square(masks);
                self.setup.solved_sentence(last, self.counters, wording)
            }
            Phase::Picked(_) => {
                let square = wording.square(picked_square(masks));
                format!("The lowest free bit is {square}. It leaves {free} to try there later.")
            }
            Phase::Returned => {
                format!("No bit is free. Backtrack to row {row}, which still has {free}.")
            }
            Phase::Ended(_) => self.setup.end_sentence(self.counters, wording),
        }
    }

    /// The line of the pseudo-code that made the latest move.
    fn code_line(&self) -> usize {
        match self.phase {
            Phase::Start => line::CALL,
            Phase::Entered => line::FIND_FREE,
            Phase::Picked(ChoiceResult::Solved) => line::SOLVED,
            Phase::Picked(_) => line::PICK,
            Phase::Returned | Phase::Ended(_) => line::RETURN,
        }
    }
}

/// The square of a row's picked bit.
fn picked_square(masks: Masks) -> Square {
    Square::new(masks.row, masks.picked.trailing_zeros())
}

impl Search for BitwiseSearch {
    fn step(&mut self) {
        self.phase = match self.phase {
            Phase::Start => match self.setup.ending() {
                Some(ending) => Phase::Ended(ending),
                None => self.enter(),
            },
            Phase::Picked(ChoiceResult::Safe) => self.enter(),
            Phase::Entered | Phase::Picked(_) | Phase::Returned => self.pick(),
            Phase::Ended(ending) => Phase::Ended(ending),
        };
    }

    fn event(&self) -> Event {
        match self.phase {
            Phase::Start => Event::Start,
            Phase::Entered | Phase::Returned => Event::Move,
            Phase::Picked(result) => Event::Choice(Choice {
                square: picked_square(self.masks()),
                result,
                depth: self.calls.len(),
            }),
            Phase::Ended(ending) => Event::End(ending),
        }
    }

    fn counters(&self) -> Counters {
        self.counters
    }

    fn scene(&self, wording: Wording) -> Scene {
        let mut placed = Vec::new();
        for &masks in &self.calls {
            if masks.picked != 0 {
                placed.push(picked_square(masks));
            }
        }
        if let Phase::Ended(_) = self.phase {
            placed.clear();
        }
        Scene {
            placed,
            trying: None,
            attacker: None,
            sentence: self.sentence(wording),
            code_line: Some(self.code_line()),
            detail: Detail::Masks(self.masks()),
        }
    }
}
