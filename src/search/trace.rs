//! Plays back what a student's own program was seen to do, with its lines and its calls.

use std::sync::Arc;

use serde::{Deserialize, Serialize};

use super::Search;
use super::scene::{Choice, ChoiceResult, Counters, Detail, Ending, Event, Scene};
use super::timeline::Place;
use super::wrong_step::WrongStep;
use crate::board::{Board, Square, Wording};
use crate::words::counted;

#[derive(Debug, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) struct Trace {
    /// The empty board that was searched.
    pub board: Board,
    pub files: Vec<SourceFile>,
    pub steps: Vec<TraceStep>,
    pub calls: Vec<TracedCall>,
    /// With the place of its step.
    pub first_wrong: Option<(usize, WrongStep)>,
    /// Whether the program was followed to its end.
    pub is_whole: bool,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) struct SourceFile {
    /// With `/` between its folders.
    pub path: String,
    pub text: String,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) struct TraceStep {
    pub action: TraceAction,
    /// Its place among the files.
    pub file: usize,
    /// From 1.
    pub line: u32,
    /// The innermost recursive call that is under way.
    pub call: Option<usize>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) enum TraceAction {
    Keep(Square),
    Reject(Square),
    /// The piece that was kept last.
    Lift,
    /// Something happens that moves no piece, such as a crash.
    Stay,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) struct TracedCall {
    /// Such as `solve(board, row=2)`.
    pub text: String,
    pub caller: Option<usize>,
}

impl TraceStep {
    fn is_choice(&self) -> bool {
        matches!(self.action, TraceAction::Keep(_) | TraceAction::Reject(_))
    }
}

impl Trace {
    /// The first wrong step, or else the start.
    pub fn place_of_interest(&self) -> Place {
        let Some((last, _)) = self.first_wrong else {
            return Place::default();
        };
        let steps = self.steps[..=last].iter();
        Place {
            moment: steps.clone().filter(|step| step.is_choice()).count() as u64,
            moves: steps.rev().take_while(|step| !step.is_choice()).count() as u32,
        }
    }

    /// The call in which a choice was made. The first choice is 1.
    pub fn call_of_choice(&self, moment: u64) -> Option<&str> {
        let mut choices = self.steps.iter().filter(|step| step.is_choice());
        let call = choices.nth(moment.checked_sub(1)? as usize)?.call?;
        Some(&self.calls[call].text)
    }

    /// Such as "queens.py:14 keeps row 3, column 2, but…"
    pub fn wrong_step_sentence(&self, wording: Wording) -> Option<String> {
        let (place, wrong) = self.first_wrong.as_ref()?;
        let what = wrong.predicate(self.board.piece(), wording);
        Some(format!("{} {what}", self.line_name(&self.steps[*place])))
    }

    fn line_name(&self, step: &TraceStep) -> String {
        format!("{}:{}", self.files[step.file].path, step.line)
    }
}

#[derive(Clone)]
pub struct TracePlayer {
    trace: Arc<Trace>,
    /// The number of steps that have been taken. It is one more than there are, at the end.
    taken: usize,
    stack: Vec<Square>,
    /// The piece that the latest step has rejected or lifted.
    in_hand: Option<Square>,
    event: Event,
    counters: Counters,
}

impl TracePlayer {
    pub fn new(trace: Arc<Trace>) -> Self {
        Self {
            trace,
            taken: 0,
            stack: Vec::new(),
            in_hand: None,
            event: Event::Start,
            counters: Counters::default(),
        }
    }

    fn attacker_of(&self, square: Square) -> Option<Square> {
        let piece = self.trace.board.piece();
        let mut newest_first = self.stack.iter().rev().copied();
        newest_first.find(|&other| other != square && piece.attacks(other, square))
    }

    fn choose(&mut self, square: Square, is_kept: bool) -> Event {
        let is_safe = self.attacker_of(square).is_none();
        let depth = self.stack.len() + 1;
        let is_sound = self
            .stack
            .iter()
            .all(|&other| self.attacker_of(other).is_none());
        let fills_board = depth == self.trace.board.size().as_usize();
        let result = match (is_kept, is_safe) {
            (true, true) => self.counters.note_placed(fills_board && is_sound),
            (true, false) => {
                self.counters.note_placed(false);
                ChoiceResult::WronglyKept
            }
            (false, true) => ChoiceResult::WronglyRejected,
            (false, false) => ChoiceResult::Conflict,
        };
        if is_kept {
            self.stack.push(square);
        } else {
            self.counters.tried += 1;
            self.in_hand = Some(square);
        }
        Event::Choice(Choice {
            square,
            result,
            depth,
        })
    }

    fn is_at_wrong_step(&self) -> bool {
        let first_wrong = self.trace.first_wrong.as_ref();
        first_wrong.is_some_and(|(place, _)| place + 1 == self.taken)
    }

    fn sentence(&self, step: Option<&TraceStep>, wording: Wording) -> String {
        let choices = counted(self.counters.tried, "choice");
        let Some(step) = step else {
            return match self.event {
                Event::Start => "This is your own program. The board is empty.".to_owned(),
                _ if self.trace.is_whole => format!("Your program ends here, after {choices}."),
                _ => format!("Your program was followed only this far, for {choices}."),
            };
        };
        if self.is_at_wrong_step() {
            return self.trace.wrong_step_sentence(wording).unwrap_or_default();
        }
        let line = self.trace.line_name(step);
        let square = match step.action {
            TraceAction::Keep(square) => square,
            _ => self.in_hand.unwrap_or_default(),
        };
        let name = wording.square(square);
        let objection = self.attacker_of(square).map(|attacker| {
            let piece = self.trace.board.piece();
            format!("the {piece} in {} attacks it", wording.square(attacker))
        });
        match (step.action, objection) {
            _ if self.event.is_solution() => format!("{line} completes the board with {name}."),
            (TraceAction::Keep(_), None) => format!("{line} keeps {name}, which is safe."),
            (TraceAction::Keep(_), Some(objection)) => {
                format!("{line} keeps {name}, though {objection}.")
            }
            (TraceAction::Reject(_), Some(objection)) => {
                format!("{line} tries {name}, but {objection}.")
            }
            _ => format!("{line} backtracks from {name}."),
        }
    }
}

impl Search for TracePlayer {
    fn step(&mut self) {
        self.in_hand = None;
        let action = self.trace.steps.get(self.taken).map(|step| step.action);
        self.taken = (self.taken + 1).min(self.trace.steps.len() + 1);
        self.event = match action {
            Some(TraceAction::Keep(square)) => self.choose(square, true),
            Some(TraceAction::Reject(square)) => self.choose(square, false),
            Some(TraceAction::Lift) => {
                self.in_hand = self.stack.pop();
                self.counters.backtracks += 1;
                Event::Move
            }
            Some(TraceAction::Stay) => Event::Move,
            None => Event::End(Ending::EndOfLog),
        };
    }

    fn event(&self) -> Event {
        self.event
    }

    fn counters(&self) -> Counters {
        self.counters
    }

    fn scene(&self, wording: Wording) -> Scene {
        let step = self
            .taken
            .checked_sub(1)
            .and_then(|last| self.trace.steps.get(last));
        let mut placed = self.stack.clone();
        let mut trying = self.in_hand;
        let mut attacker = None;
        if let Event::Choice(choice) = self.event {
            attacker = self.attacker_of(choice.square);
            if choice.result == ChoiceResult::WronglyKept {
                trying = placed.pop();
            }
        }
        let innermost = step.and_then(|step| step.call);
        let calls = std::iter::successors(innermost, |&call| self.trace.calls[call].caller);
        let mut calls: Vec<String> = calls
            .map(|call| self.trace.calls[call].text.clone())
            .collect();
        calls.reverse();
        Scene {
            placed,
            trying,
            attacker,
            sentence: self.sentence(step, wording),
            code_line: step.map(|step| step.line.saturating_sub(1) as usize),
            detail: Detail::Followed {
                stack: self.stack.clone(),
                calls: (!self.trace.calls.is_empty()).then_some(calls),
                file: step
                    .or(self.trace.steps.first())
                    .map_or(0, |step| step.file),
                is_wrong: self.is_at_wrong_step(),
            },
        }
    }
}
