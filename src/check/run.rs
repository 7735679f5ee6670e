//! Judges all that a reading says about one empty board, and puts it into words.

use std::collections::HashMap;

use super::Missing;
use super::board::{Judgement, conflict_lines};
use super::counter::Counter;
use super::report::{Claims, Remark, RunReport, Standing, Verdict};
use crate::board::{Board, Piece, Position, Solution, Square, Survey};
use crate::notation::{Content, Item, Reading, Shape, Task};
use crate::progress::{Progress, Stopped};
use crate::words::{counted, grouped};

/// Each solution of a list, with the item that first has it.
pub type Found = HashMap<Solution, u32>;

pub struct Answers {
    /// The answers in the shape that most of them have.
    pub entries: Vec<u32>,
    pub found: Found,
    /// Those in other shapes, which are the same boards again and so cannot be repeats.
    pub echoes: Vec<u32>,
}

pub struct Run<'a> {
    pub reading: &'a Reading,
    pub text: &'a str,
    pub board: Board,
    /// Indices into the reading's items and the standings.
    pub items: Vec<u32>,
    pub standings: &'a mut [Standing],
    pub progress: &'a Progress,
}

impl Run<'_> {
    pub fn item(&self, index: u32) -> &Item {
        &self.reading.items[index as usize]
    }

    pub fn position(&self, index: u32) -> Position {
        self.reading.position(self.item(index))
    }

    pub fn standing(&self, index: u32) -> Standing {
        self.standings[index as usize]
    }

    pub fn set(&mut self, index: u32, standing: Standing) {
        self.standings[index as usize] = standing;
    }

    pub fn task(&self) -> Option<Task> {
        self.reading.options.task
    }

    pub fn boards(&self) -> impl DoubleEndedIterator<Item = u32> {
        self.items
            .iter()
            .copied()
            .filter(|&index| self.item(index).shape().is_some())
    }

    pub fn judge(mut self, missing: Missing, counter: &mut Counter) -> Result<RunReport, Stopped> {
        let mut report = RunReport {
            board: self.board.clone(),
            remarks: Vec::new(),
            entries: Vec::new(),
            faults: Vec::new(),
            missing: Vec::new(),
            log: None,
            claims: Claims::default(),
            is_list_required: false,
        };
        let answers = self.judge_boards()?;
        let is_faulty = |place: &u32| self.standing(answers.entries[*place as usize]).is_fault();
        report.faults = (0..answers.entries.len() as u32)
            .filter(is_faulty)
            .collect();
        let no_solution = self.judge_no_solution(&mut report.claims)?;
        let counts = self.judge_counts(&answers, counter, &mut report.claims)?;
        self.judge_logs(&mut report)?;
        let has_log = report.log.is_some();

        let missing = match missing {
            Missing::ForbidAmongSeveral if answers.entries.len() > 1 && self.task().is_none() => {
                Missing::Forbid
            }
            Missing::ForbidAmongSeveral => Missing::Ignore,
            other => other,
        };
        // A log with one board has stopped at its first solution, and is no list.
        let wants_list = matches!(self.task(), Some(Task::All | Task::Unique))
            || missing == Missing::Forbid && !has_log;
        report.is_list_required = wants_list;
        let is_wrong_size = report
            .faults
            .iter()
            .any(|&place| self.standing(answers.entries[place as usize]) == Standing::WrongSize);
        let has_no_solution = no_solution.is_some();
        if answers.entries.len() > 1 || is_wrong_size || wants_list && !has_no_solution {
            self.judge_list(&answers, missing, counter, &mut report)?;
        } else if let [only] = answers.entries[..]
            && (!has_log || !report.faults.is_empty())
        {
            self.describe_board(only, &mut report.remarks);
        }
        if let Some(&echo) = answers.echoes.iter().find(|&&index| {
            self.standing(index).is_fault() && !matches!(self.standing(index), Standing::Repeats(_))
        }) && report.faults.is_empty()
        {
            let text = format!(
                "The text gives a board in a second way too. {}",
                self.fault_of(echo, &answers)
            );
            report.remarks.push(Remark::Judged(Verdict::Fail, text));
        }
        // A log that agrees has said as much already.
        let is_said =
            |remark: &Remark| has_log && matches!(remark, Remark::Judged(Verdict::Pass, _));
        report
            .remarks
            .extend(no_solution.filter(|remark| !is_said(remark)));
        let has_count = !counts.is_empty() || has_no_solution;
        report.remarks.extend(counts);
        self.note_task(&answers, has_count, &mut report);
        self.note_rooks(&answers, &mut report);
        report.entries = answers.entries;
        Ok(report)
    }

    fn describe_board(&self, index: u32, remarks: &mut Vec<Remark>) {
        let position = self.position(index);
        if let Some(square) = self.reading.repeated_square(self.item(index)) {
            remarks.push(Remark::Judged(Verdict::Fail, given_twice(square)));
            return;
        }
        let judgement = Judgement::of(&position);
        let verdict = if judgement == Judgement::Valid {
            Verdict::Pass
        } else {
            Verdict::Fail
        };
        remarks.push(Remark::Judged(verdict, judgement.to_string()));
        if let Judgement::Conflict(_) = judgement {
            let lines = conflict_lines(&position.board, &Survey::new(&position.board));
            remarks.extend(lines.into_iter().map(Remark::Entry));
        }
    }

    pub fn fault_of(&self, index: u32, answers: &Answers) -> String {
        let item = self.item(index);
        match (self.standing(index), self.reading.repeated_square(item)) {
            (Standing::WrongSize, _) => {
                format!("Wrong size: it has {}.", counted(item.size, "row"))
            }
            (Standing::Repeats(first), _) => {
                let place = answers.entries.partition_point(|&entry| entry < first);
                format!("Repeats entry {}.", grouped(place + 1))
            }
            (_, Some(square)) => given_twice(square),
            (_, None) => Judgement::of(&self.position(index)).to_string(),
        }
    }

    fn note_task(&self, answers: &Answers, has_count: bool, report: &mut RunReport) {
        let has_answer = !answers.entries.is_empty()
            || self.items.iter().any(|&index| {
                self.standing(index) == Standing::Right
                    && self.item(index).content == Content::NoSolution
            });
        let has_solutions =
            !matches!(self.board.size().get(), 2 | 3) || self.board.piece() == Piece::Rook;
        let lacking = match self.task() {
            Some(Task::One) if !has_answer && has_solutions => "board",
            Some(Task::Count) if !has_count => "count",
            Some(Task::Log) if report.log.is_none() => "log of choices",
            _ => return,
        };
        report.remarks.push(Remark::Judged(
            Verdict::Fail,
            format!("The task asks for a {lacking}, and none was found."),
        ));
    }

    /// An R may have been meant for a queen, in a language whose word the text does not have.
    fn note_rooks(&self, answers: &Answers, report: &mut RunReport) {
        let is_guessed = self.reading.options.piece.is_none()
            && answers
                .entries
                .first()
                .is_some_and(|&index| self.item(index).shape() != Some(Shape::Saved));
        if self.board.piece() != Piece::Rook || !is_guessed {
            return;
        }
        let differs = |&index: &u32| {
            !self.standing(index).is_fault()
                && self
                    .position(index)
                    .board
                    .with_piece(Piece::Queen)
                    .has_conflicts()
        };
        let text = if answers.entries.iter().any(differs) {
            "The pieces were judged as rooks. As queens they would attack each other: if they are queens, add --queens."
        } else {
            "The pieces were judged as rooks."
        };
        report.remarks.push(Remark::Note(text.to_owned()));
    }
}

fn given_twice(square: Square) -> String {
    format!("Invalid. The square in {square} is given twice.")
}
