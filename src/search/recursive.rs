//! Backtracking by recursion, as textbooks have it.
//!
//! `solve(row)` tries each square of its row. On a safe one it places a piece, calls itself for the next
//! row, and takes the piece off again. It returns the number of solutions that it has found.
//!
//! This is the search of `stack.rs`, square for square. The language keeps the stack for us: each call
//! has a *frame*, whose loop variable remembers how far its row has got. To be paused, this file has to
//! keep those frames itself.
//!
//! A choice costs O(n) and there are O(n · n!) choices. The frames take O(n) space.

use std::sync::Arc;

use super::Search;
use super::scene::{Choice, ChoiceResult, Counters, Detail, Ending, Event, Scene};
use super::setup::Setup;
use crate::board::{Square, Wording};
use crate::words::capitalised;

pub const PSEUDO_CODE: &[&str] = &[
    "solve(row):",
    "  if no row is left: return 1",
    "  found = 0",
    "  for each column of the row:",
    "    if the square is safe:",
    "      place a piece there",
    "      found += solve(row + 1)",
    "      take the piece off",
    "  return found",
];

/// Where each move stands in the pseudo-code.
pub mod line {
    pub const CALL: usize = 0;
    pub const RETURN_ONE: usize = 1;
    pub const NEXT_COLUMN: usize = 3;
    pub const TEST: usize = 4;
    pub const PLACE: usize = 5;
    pub const TAKE_OFF: usize = 7;
    pub const RETURN: usize = 8;
}

/// The variables of one call that has not returned.
#[derive(Clone, Copy, Debug)]
struct Frame {
    row: u32,
    /// `None` before its loop begins.
    column: Option<u32>,
    found: u64,
}

/// The move that was made last.
#[derive(Clone, Copy, Debug)]
enum Phase {
    Start,
    Called,
    /// The loop went on to its next square.
    Trying,
    /// This piece attacks that square.
    Attacked(Square),
    Placed(ChoiceResult),
    /// The innermost call is about to return what it has found.
    Returning,
    TookOff {
        square: Square,
        returned: u64,
    },
    Ended(Ending),
}

#[derive(Clone, Debug)]
pub struct RecursiveSearch {
    setup: Arc<Setup>,
    /// The outermost first.
    frames: Vec<Frame>,
    placed: Vec<Square>,
    phase: Phase,
    counters: Counters,
}

impl RecursiveSearch {
    pub(super) fn new(setup: Arc<Setup>) -> Self {
        Self {
            setup,
            frames: Vec::new(),
            placed: Vec::new(),
            phase: Phase::Start,
            counters: Counters::default(),
        }
    }

    fn is_full(&self) -> bool {
        self.placed.len() == self.setup.open_rows.len()
    }

    fn frame(&self) -> Frame {
        *self.frames.last().expect("a call is under way")
    }

    fn frame_mut(&mut self) -> &mut Frame {
        self.frames.last_mut().expect("a call is under way")
    }

    /// The square that the innermost loop is at.
    fn square(&self) -> Square {
        let frame = self.frame();
        Square::new(frame.row, frame.column.unwrap_or(0))
    }

    /// The call for a full board has the row past the last.
    fn call(&mut self) -> Phase {
        let next_row = self.setup.open_rows.get(self.placed.len()).copied();
        let row = next_row.unwrap_or(self.setup.board.size().get());
        self.frames.push(Frame {
            row,
            column: None,
            found: 0,
        });
        Phase::Called
    }

    /// Takes the innermost loop to its next square, or to its end.
    fn next_column(&mut self) -> Phase {
        if self.is_full() {
            self.frame_mut().found = 1;
            return Phase::Returning;
        }
        let Frame { row, column, .. } = self.frame();
        let from = Square::new(row, column.map_or(0, |column| column + 1));
        let Some(square) = self.setup.first_unblocked(from) else {
            return Phase::Returning;
        };
        self.frame_mut().column = Some(square.column);
        Phase::Trying
    }

    fn place_if_safe(&mut self) -> Phase {
        let square = self.square();
        let mut newest_first = self.placed.iter().rev().copied();
        let own = newest_first.find(|&other| self.setup.piece().attacks(other, square));
        if let Some(attacker) = self.setup.given_attacker(square).or(own) {
            self.counters.tried += 1;
            return Phase::Attacked(attacker);
        }
        self.placed.push(square);
        let is_full = self.is_full();
        Phase::Placed(self.counters.note_placed(is_full))
    }

    /// The caller adds up what was returned, and takes its piece off.
    fn return_to_caller(&mut self) -> Phase {
        let returned = self.frame().found;
        let was_full = self.is_full();
        self.frames.pop();
        let Some(square) = self.placed.pop() else {
            return Phase::Ended(Ending::Exhausted);
        };
        self.frame_mut().found += returned;
        // The stack search never pushes the last piece of a solution, and the two count alike.
        self.counters.backtracks += u64::from(!was_full);
        Phase::TookOff { square, returned }
    }

    /// The latest move in words.
    fn sentence(&self, wording: Wording) -> String {
        let call = || format!("solve({})", wording.number(self.frame().row));
        let square = || wording.square(self.square());
        match self.phase {
            Phase::Start => "No call has been made yet. The first is for the top row.".to_owned(),
            Phase::Called => format!("{} is called, and gets a frame of its own.", call()),
            Phase::Trying => format!("The loop of {} comes to {}.", call(), square()),
            Phase::Attacked(attacker) => {
                self.setup.attack_sentence(self.square(), attacker, wording)
            }
            Phase::Placed(ChoiceResult::Solved) => {
                self.setup
                    .solved_sentence(self.square(), self.counters, wording)
            }
            Phase::Placed(_) => format!("{} is safe, so it gets a piece.", capitalised(square())),
            Phase::Returning if self.is_full() => {
                format!("No row is left, so {} returns 1.", call())
            }
            Phase::Returning => format!(
                "Its loop has ended, so {} returns {}.",
                call(),
                self.frame().found
            ),
            Phase::TookOff { returned, .. } => {
                format!(
                    "Back in {}: add {returned}, and take the piece off {}.",
                    call(),
                    square()
                )
            }
            Phase::Ended(_) => self.setup.end_sentence(self.counters, wording),
        }
    }

    /// Each frame as a debugger would show it.
    fn frames_in_words(&self, wording: Wording) -> Vec<String> {
        let mut texts = Vec::new();
        for (depth, frame) in (1..).zip(&self.frames) {
            let call = format!("solve(row={})", wording.number(frame.row));
            let is_returning = matches!(self.phase, Phase::Returning) && depth == self.frames.len();
            texts.push(match frame.column {
                _ if is_returning => format!("{call} returns {}", frame.found),
                Some(column) => format!(
                    "{call} col={} found={}",
                    wording.number(column),
                    frame.found
                ),
                None => call,
            });
        }
        texts
    }

    /// The line of the pseudo-code that made the latest move.
    fn code_line(&self) -> usize {
        match self.phase {
            Phase::Start | Phase::Called => line::CALL,
            Phase::Trying => line::NEXT_COLUMN,
            Phase::Attacked(_) => line::TEST,
            Phase::Placed(_) => line::PLACE,
            Phase::Returning if self.is_full() => line::RETURN_ONE,
            Phase::Returning | Phase::Ended(_) => line::RETURN,
            Phase::TookOff { .. } => line::TAKE_OFF,
        }
    }
}

impl Search for RecursiveSearch {
    fn step(&mut self) {
        self.phase = match self.phase {
            Phase::Start => match self.setup.ending() {
                Some(ending) => Phase::Ended(ending),
                None => self.call(),
            },
            Phase::Called | Phase::Attacked(_) | Phase::TookOff { .. } => self.next_column(),
            Phase::Trying => self.place_if_safe(),
            Phase::Placed(_) => self.call(),
            Phase::Returning => self.return_to_caller(),
            Phase::Ended(ending) => Phase::Ended(ending),
        };
    }

    fn event(&self) -> Event {
        let result = match self.phase {
            Phase::Start => return Event::Start,
            Phase::Ended(ending) => return Event::End(ending),
            Phase::Attacked(_) => ChoiceResult::Conflict,
            Phase::Placed(result) => result,
            _ => return Event::Move,
        };
        Event::Choice(Choice {
            square: self.square(),
            result,
            depth: self.frames.len(),
        })
    }

    fn counters(&self) -> Counters {
        self.counters
    }

    fn scene(&self, wording: Wording) -> Scene {
        let (trying, attacker) = match self.phase {
            Phase::Trying => (Some(self.square()), None),
            Phase::Attacked(attacker) => (Some(self.square()), Some(attacker)),
            Phase::TookOff { square, .. } => (Some(square), None),
            _ => (None, None),
        };
        Scene {
            placed: self.placed.clone(),
            trying,
            attacker,
            sentence: self.sentence(wording),
            code_line: Some(self.code_line()),
            detail: Detail::Frames(self.frames_in_words(wording)),
        }
    }
}
