//! Plays back the log of somebody else's search, right or wrong.
//!
//! A log lists only the squares that were tried. What was decided about each shows in the next: if
//! that is a row deeper the piece was kept, and if it is higher up then pieces were popped.

use std::sync::Arc;

use serde::{Deserialize, Serialize};

use super::Search;
use super::mistake::Mistake;
use super::scene::{Choice, ChoiceResult, Counters, Detail, Ending, Event, Scene};
use crate::board::{Board, Square, Wording};
use crate::words::{capitalised, counted};

#[derive(Debug, PartialEq, Serialize, Deserialize)]
pub(crate) struct Recording {
    /// The empty board that was searched.
    pub board: Board,
    /// A faulty search may have tried some that are off the board.
    pub squares: Vec<Square>,
    /// Whether the search fills columns, and not rows.
    pub is_by_columns: bool,
    /// Whether the log leaves out the squares that were rejected.
    pub has_only_kept: bool,
    pub first_fault: Option<Fault>,
    /// Whether it differs from an honest log by more than stopping too soon.
    pub tries_a_wrong_square: bool,
}

/// A wrong decision.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub(crate) struct Fault {
    /// The number of its choice, from 1. A log that stops too soon is at fault one past its last.
    pub moment: u64,
    pub mistake: Mistake,
}

impl Recording {
    /// The first wrong decision, or else the last choice.
    pub fn moment_of_interest(&self) -> u64 {
        match &self.first_fault {
            Some(fault) => fault.moment,
            None => self.squares.len() as u64,
        }
    }

    /// How many moves after a moment the piece on this square is popped. 0 if it is not.
    pub fn moves_until_pop(self: &Arc<Self>, moment: u64, square: Square) -> u32 {
        let mut replay = Replay::new(self.clone());
        for _ in 0..moment {
            replay.finish_choice();
        }
        let mut moves = 0;
        loop {
            replay.step();
            moves += 1;
            match replay.phase {
                Phase::Popped(popped) if popped == square => return moves,
                Phase::Popped(_) => {}
                _ => return 0,
            }
        }
    }

    /// How many pieces a search has placed before it tries this square.
    pub fn depth_of(&self, square: Square) -> u32 {
        if self.is_by_columns {
            square.column
        } else {
            square.row
        }
    }
}

/// The move that was made last.
#[derive(Clone, Copy, Debug)]
enum Phase {
    Start,
    Popped(Square),
    Chose(Square),
    Decided(Choice),
    Ended,
}

#[derive(Clone)]
pub struct Replay {
    recording: Arc<Recording>,
    stack: Vec<Square>,
    phase: Phase,
    /// `tried` is also the place of the next square in the log.
    counters: Counters,
}

impl Replay {
    pub fn new(recording: Arc<Recording>) -> Self {
        Self {
            recording,
            stack: Vec::new(),
            phase: Phase::Start,
            counters: Counters::default(),
        }
    }

    fn next_square(&self) -> Option<Square> {
        let place = self.counters.tried as usize;
        self.recording.squares.get(place).copied()
    }

    /// Pops what stands in the way of the log's next square, and then tries it.
    fn go_on(&mut self) -> Phase {
        let Some(square) = self.next_square() else {
            return Phase::Ended;
        };
        let recording = &self.recording;
        let depth = recording.depth_of(square);
        if let Some(top) = self.stack.pop_if(|top| recording.depth_of(*top) >= depth) {
            self.counters.backtracks += 1;
            return Phase::Popped(top);
        }
        self.counters.tried += 1;
        Phase::Chose(square)
    }

    fn decide(&mut self, square: Square) -> Phase {
        let board = &self.recording.board;
        let is_safe = board.contains(square) && self.attacker_of(square).is_none();
        let fills_board = self.stack.len() + 1 == board.size().as_usize();
        let result = match (self.was_kept(square, is_safe), is_safe) {
            (true, true) if fills_board && self.is_stack_sound() => ChoiceResult::Solved,
            (true, true) => ChoiceResult::Safe,
            (true, false) => ChoiceResult::WronglyKept,
            (false, true) => ChoiceResult::WronglyRejected,
            (false, false) => ChoiceResult::Conflict,
        };
        let depth = self.stack.len() + 1;
        match result {
            ChoiceResult::Solved => self.counters.solutions += 1,
            ChoiceResult::Safe | ChoiceResult::WronglyKept => {
                self.stack.push(square);
                self.counters.pushes += 1;
            }
            _ => {}
        }
        Phase::Decided(Choice {
            square,
            result,
            depth,
        })
    }

    /// Where the log does not show it, the search gets the benefit of the doubt.
    fn was_kept(&self, square: Square, is_safe: bool) -> bool {
        let recording = &self.recording;
        let depth = recording.depth_of(square);
        let is_deepest = depth + 1 >= recording.board.size().get();
        match self.next_square() {
            _ if recording.has_only_kept => true,
            Some(next) if recording.depth_of(next) > depth => true,
            Some(_) => is_deepest && is_safe,
            // A faulty log that ends in the last row has taken that square for a solution.
            None => is_safe || is_deepest && recording.first_fault.is_some(),
        }
    }

    fn attacker_of(&self, square: Square) -> Option<Square> {
        let piece = self.recording.board.piece();
        let mut newest_first = self.stack.iter().rev().copied();
        newest_first.find(|&other| other != square && piece.attacks(other, square))
    }

    fn is_stack_sound(&self) -> bool {
        let board = &self.recording.board;
        let is_sound = |&square| board.contains(square) && self.attacker_of(square).is_none();
        self.stack.iter().all(is_sound)
    }

    /// The log's first fault, if this is its moment.
    fn fault(&self) -> Option<&Fault> {
        let moment = match self.phase {
            Phase::Decided(_) => self.counters.tried,
            Phase::Ended => self.counters.tried + 1,
            Phase::Start | Phase::Popped(_) | Phase::Chose(_) => return None,
        };
        let fault = self.recording.first_fault.as_ref();
        fault.filter(|fault| fault.moment == moment)
    }

    fn sentence(&self, wording: Wording) -> String {
        if let Some(fault) = self.fault() {
            return fault
                .mistake
                .sentence(self.recording.board.piece(), wording);
        }
        match self.phase {
            Phase::Start => "This is your own log. The stack is empty.".to_owned(),
            Phase::Popped(square) => format!("You backtrack, and pop {}.", wording.square(square)),
            Phase::Chose(square) => format!("You try {}.", wording.square(square)),
            Phase::Decided(choice) => self.decision_sentence(choice, wording),
            Phase::Ended => {
                let choices = counted(self.counters.tried, "choice");
                format!("Your log ends here, after {choices}.")
            }
        }
    }

    fn decision_sentence(&self, choice: Choice, wording: Wording) -> String {
        let square = wording.square(choice.square);
        let piece = self.recording.board.piece();
        let objection = match self.attacker_of(choice.square) {
            Some(attacker) => format!("the {piece} in {} attacks it", wording.square(attacker)),
            None => "it is off the board".to_owned(),
        };
        match choice.result {
            ChoiceResult::Safe => format!("You kept {square}, which is safe."),
            ChoiceResult::Solved => format!("{} completes the board.", capitalised(square)),
            ChoiceResult::WronglyKept => format!("You kept {square}, but {objection}."),
            ChoiceResult::WronglyRejected => {
                format!("You gave up {square}, but no {piece} attacks it.")
            }
            ChoiceResult::Conflict | ChoiceResult::DeadEnd => {
                format!("You rejected {square}, since {objection}.")
            }
        }
    }
}

impl Search for Replay {
    fn step(&mut self) {
        self.phase = match self.phase {
            Phase::Start | Phase::Popped(_) | Phase::Decided(_) => self.go_on(),
            Phase::Chose(square) => self.decide(square),
            Phase::Ended => Phase::Ended,
        };
    }

    fn event(&self) -> Event {
        match self.phase {
            Phase::Start => Event::Start,
            Phase::Popped(_) | Phase::Chose(_) => Event::Move,
            Phase::Decided(choice) => Event::Choice(choice),
            Phase::Ended => Event::End(Ending::EndOfLog),
        }
    }

    fn counters(&self) -> Counters {
        self.counters
    }

    fn scene(&self, wording: Wording) -> Scene {
        let mut placed = self.stack.clone();
        let mut trying = None;
        let mut attacker = None;
        let mut is_wrong = self.fault().is_some();
        match self.phase {
            Phase::Start | Phase::Ended => {}
            Phase::Popped(square) | Phase::Chose(square) => trying = Some(square),
            Phase::Decided(Choice { square, result, .. }) => {
                is_wrong |= result.is_wrong();
                attacker = self.attacker_of(square);
                match result {
                    ChoiceResult::Solved => placed.push(square),
                    ChoiceResult::Safe => {}
                    _ => trying = Some(square),
                }
            }
        }
        let board = &self.recording.board;
        placed.retain(|&square| board.contains(square) && Some(square) != trying);
        Scene {
            placed,
            trying: trying.filter(|&square| board.contains(square)),
            attacker: attacker.filter(|&square| board.contains(square)),
            sentence: self.sentence(wording),
            code_line: None,
            detail: Detail::Replayed {
                stack: self.stack.clone(),
                is_wrong,
            },
        }
    }
}
