//! Backtracking with an explicit stack.
//!
//! Try the squares of a row from left to right. Push one that is safe and go on to the next row;
//! when a row runs out, pop the latest choice and move it right. Only the top of a stack can be
//! seen, so to compare a square with the earlier choices they are moved to a temporary stack one by
//! one, and then moved back.
//!
//! A choice costs O(n) moves and there are O(n · n!) choices. The stacks take O(n) space.

use std::sync::Arc;

use super::Search;
use super::scene::{Choice, ChoiceResult, Counters, Detail, Ending, Event, Scene};
use super::setup::Setup;
use crate::board::{Square, Wording};
use crate::words::capitalised;

pub const PSEUDO_CODE: &[&str] = &[
    "choice = first square of the top row",
    "repeat:",
    "  if is_safe(choice):",
    "    if it is in the last row: solved",
    "    push choice on the stack",
    "    choice = start of the next row",
    "  else:",
    "    while choice is last in its row:",
    "      if the stack is empty: give up",
    "      choice = pop the stack",
    "    move choice one square right",
    "is_safe(choice):",
    "  if your piece attacks it: return no",
    "  move pieces from stack to temporary,",
    "    until one of them attacks choice",
    "  move them all back",
    "  return whether none attacked it",
];

/// Where each move stands in the pseudo-code.
pub mod line {
    pub const FIRST_SQUARE: usize = 0;
    pub const SOLVED: usize = 3;
    pub const PUSH: usize = 4;
    pub const NEXT_ROW: usize = 5;
    pub const GIVE_UP: usize = 8;
    pub const POP: usize = 9;
    pub const MOVE_RIGHT: usize = 10;
    pub const YOURS_ATTACKS: usize = 12;
    pub const TO_TEMPORARY: usize = 13;
    pub const ATTACKS: usize = 14;
    pub const RESTORE: usize = 15;
    pub const RETURN: usize = 16;
}

/// A stack and nothing more: the search cannot look under its top.
#[derive(Clone, Debug, Default)]
struct Stack(Vec<Square>);

impl Stack {
    fn push(&mut self, square: Square) {
        self.0.push(square);
    }

    fn pop(&mut self) -> Option<Square> {
        self.0.pop()
    }

    /// For the picture only.
    fn picture(&self) -> Vec<Square> {
        self.0.clone()
    }
}

/// The move that was made last.
#[derive(Clone, Copy, Debug)]
enum Phase {
    Start,
    /// A square became the choice.
    Chose,
    /// This piece went to the temporary stack, and does not attack the choice.
    Compared(Square),
    /// This piece went to the temporary stack, and attacks the choice.
    FoundAttacker(Square),
    /// This piece went back to the stack.
    Restored {
        piece: Square,
        /// What the check has found.
        attacker: Option<Square>,
    },
    /// The stack is whole again, and this piece of the search's or the user's attacks the choice.
    Rejected(Square),
    Pushed,
    Popped,
    Solved,
    Ended(Ending),
}

#[derive(Clone, Debug)]
pub struct StackSearch {
    setup: Arc<Setup>,
    stack: Stack,
    temporary: Stack,
    choice: Square,
    /// Which of the open rows the choice is in.
    depth: usize,
    phase: Phase,
    counters: Counters,
}

impl StackSearch {
    pub(super) fn new(setup: Arc<Setup>) -> Self {
        Self {
            setup,
            stack: Stack::default(),
            temporary: Stack::default(),
            choice: Square::default(),
            depth: 0,
            phase: Phase::Start,
            counters: Counters::default(),
        }
    }

    /// Chooses the first square of the present row from a column on, or pops if none is left.
    fn choose_from(&mut self, column: u32) -> Phase {
        let row = self.setup.open_rows[self.depth];
        if let Some(square) = self.setup.first_unblocked(Square::new(row, column)) {
            self.choice = square;
            self.counters.tried += 1;
            Phase::Chose
        } else if let Some(earlier) = self.stack.pop() {
            self.choice = earlier;
            self.depth -= 1;
            self.counters.backtracks += 1;
            Phase::Popped
        } else {
            Phase::Ended(Ending::Exhausted)
        }
    }

    /// Moves one piece to the temporary stack, and sees whether it attacks the choice.
    fn compare_next(&mut self) -> Phase {
        let Some(piece) = self.stack.pop() else {
            // Every earlier choice has been seen, and none attacks this one.
            return self.restore_next(None);
        };
        self.temporary.push(piece);
        if self.setup.piece().attacks(piece, self.choice) {
            Phase::FoundAttacker(piece)
        } else {
            Phase::Compared(piece)
        }
    }

    /// Moves one piece back. When all are back, rejects an attacked choice or keeps a safe one.
    fn restore_next(&mut self, attacker: Option<Square>) -> Phase {
        if let Some(piece) = self.temporary.pop() {
            self.stack.push(piece);
            Phase::Restored { piece, attacker }
        } else if let Some(attacker) = attacker {
            Phase::Rejected(attacker)
        } else if self.depth + 1 == self.setup.open_rows.len() {
            self.counters.solutions += 1;
            Phase::Solved
        } else {
            self.stack.push(self.choice);
            self.depth += 1;
            self.counters.pushes += 1;
            Phase::Pushed
        }
    }

    /// The latest move in words.
    fn sentence(&self, wording: Wording) -> String {
        let choice = wording.square(self.choice);
        match self.phase {
            Phase::Start => "The stack is empty. The search starts at the top.".to_owned(),
            Phase::Chose => format!("Try a {} in {choice}.", self.setup.piece()),
            Phase::Compared(piece) => {
                let piece = capitalised(wording.square(piece));
                format!("{piece} goes to the temporary stack. No attack.")
            }
            Phase::FoundAttacker(piece) => {
                let piece = capitalised(wording.square(piece));
                format!("{piece} goes to the temporary stack. It attacks the choice.")
            }
            Phase::Rejected(attacker) => self.setup.attack_sentence(self.choice, attacker, wording),
            Phase::Restored { piece, .. } => {
                format!(
                    "{} goes back on the stack.",
                    capitalised(wording.square(piece))
                )
            }
            Phase::Pushed => format!("{} is safe, so it is pushed.", capitalised(choice)),
            Phase::Popped => {
                format!("The next row has no square left to try. Backtrack: pop {choice}.")
            }
            Phase::Solved => self
                .setup
                .solved_sentence(self.choice, self.counters, wording),
            Phase::Ended(_) => self.setup.end_sentence(self.counters, wording),
        }
    }

    /// The line of the pseudo-code that made the latest move.
    fn code_line(&self) -> Option<usize> {
        let line = match self.phase {
            Phase::Start => return None,
            Phase::Chose if !self.choice_starts_its_row() => line::MOVE_RIGHT,
            Phase::Chose if self.depth == 0 => line::FIRST_SQUARE,
            Phase::Chose => line::NEXT_ROW,
            Phase::Pushed => line::PUSH,
            Phase::Compared(_) => line::TO_TEMPORARY,
            Phase::Rejected(piece) if self.setup.board.has_piece(piece) => line::YOURS_ATTACKS,
            Phase::Rejected(_) => line::RETURN,
            Phase::FoundAttacker(_) => line::ATTACKS,
            Phase::Restored { .. } => line::RESTORE,
            Phase::Popped => line::POP,
            Phase::Solved | Phase::Ended(Ending::AlreadySolved) => line::SOLVED,
            Phase::Ended(_) => line::GIVE_UP,
        };
        Some(line)
    }

    fn choice_starts_its_row(&self) -> bool {
        let left_edge = Square::new(self.choice.row, 0);
        self.setup.first_unblocked(left_edge) == Some(self.choice)
    }
}

impl Search for StackSearch {
    #[inline]
    fn step(&mut self) {
        self.phase = match self.phase {
            Phase::Start => match self.setup.ending() {
                Some(ending) => Phase::Ended(ending),
                None => self.choose_from(0),
            },
            Phase::Pushed => self.choose_from(0),
            Phase::Chose => match self.setup.given_attacker(self.choice) {
                Some(given) => Phase::Rejected(given),
                None => self.compare_next(),
            },
            Phase::Compared(_) => self.compare_next(),
            Phase::FoundAttacker(piece) => self.restore_next(Some(piece)),
            Phase::Restored { attacker, .. } => self.restore_next(attacker),
            Phase::Rejected(_) | Phase::Popped | Phase::Solved => {
                self.choose_from(self.choice.column + 1)
            }
            Phase::Ended(ending) => Phase::Ended(ending),
        };
    }

    #[inline]
    fn event(&self) -> Event {
        let result = match self.phase {
            Phase::Rejected(_) => ChoiceResult::Conflict,
            Phase::Pushed => ChoiceResult::Safe,
            Phase::Solved => ChoiceResult::Solved,
            Phase::Start => return Event::Start,
            Phase::Ended(ending) => return Event::End(ending),
            _ => return Event::Move,
        };
        // A safe choice has been pushed, so the depth counts it already.
        let depth = if result == ChoiceResult::Safe {
            self.depth
        } else {
            self.depth + 1
        };
        Event::Choice(Choice {
            square: self.choice,
            result,
            depth,
        })
    }

    fn counters(&self) -> Counters {
        self.counters
    }

    fn scene(&self, wording: Wording) -> Scene {
        let stack = self.stack.picture();
        let temporary = self.temporary.picture();

        // The pieces on the temporary stack are still on the board, and lie there newest first.
        let mut placed = stack.clone();
        placed.extend(temporary.iter().rev());

        let mut trying = None;
        let mut attacker = None;
        match self.phase {
            Phase::Start | Phase::Pushed | Phase::Ended(_) => {}
            Phase::Solved => placed.push(self.choice),
            Phase::FoundAttacker(piece)
            | Phase::Rejected(piece)
            | Phase::Restored {
                attacker: Some(piece),
                ..
            } => {
                trying = Some(self.choice);
                attacker = Some(piece);
            }
            _ => trying = Some(self.choice),
        }
        Scene {
            placed,
            trying,
            attacker,
            sentence: self.sentence(wording),
            code_line: self.code_line(),
            detail: Detail::Stacks { stack, temporary },
        }
    }
}
