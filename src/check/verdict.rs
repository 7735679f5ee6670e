//! Judges all that a reading says about one empty board.

use super::Missing;
use super::answers::Answers;
use super::board::{Conflicts, Judgement};
use super::counter::Counter;
use super::finding::Finding;
use super::report::{RunReport, Standing};
use super::run::Run;
use crate::board::{AttackMap, Piece};
use crate::count::Count;
use crate::notation::{Shape, Task};
use crate::progress::Stopped;

impl Run<'_> {
    pub fn judge(mut self, missing: Missing, counter: &mut Counter) -> Result<RunReport, Stopped> {
        let mut report = RunReport::new(self.board.clone());
        let answers = self.find_answers()?;
        let is_faulty = |place: &u32| self.standing(answers.entries[*place as usize]).is_fault();
        report.faults = (0..answers.entries.len() as u32)
            .filter(is_faulty)
            .collect();
        let no_solution = self.judge_no_solution(&answers, &mut report.claims)?;
        let counts = self.judge_counts(&answers, counter, &mut report.claims)?;
        self.judge_logs(&mut report)?;
        let has_log = report.log.is_some();

        let is_several =
            answers.entries.len() > 1 && self.task().is_none() && !answers.may_be_candidates;
        let missing = match missing {
            _ if answers.all_found.is_some() => Missing::Forbid,
            Missing::ForbidAmongSeveral if is_several => Missing::Forbid,
            Missing::ForbidAmongSeveral => Missing::Allow,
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
        let has_no_solution = no_solution.as_ref().and_then(Finding::verdict).is_some();
        if answers.entries.len() > 1 || is_wrong_size || wants_list && !has_no_solution {
            self.judge_list(&answers, missing, counter, &mut report)?;
        } else if let [only] = answers.entries[..]
            && (!has_log || !report.faults.is_empty())
        {
            self.judge_only_board(only, &answers, &mut report.findings);
            if self.standing(only) == Standing::Valid
                && counts.iter().all(|count| count.verdict().is_none())
            {
                self.note_others(counter, &mut report.findings)?;
            }
            if matches!(self.text.trim(), "0" | "1") && self.reading.options.size.is_none() {
                report.findings.push(Finding::MayBeCount);
            }
        }
        let is_invalid = |&&index: &&u32| self.standing(index).is_invalid();
        if let Some(&echo) = answers.echoes.iter().find(is_invalid)
            && report.faults.is_empty()
        {
            let judgement = self.judgement_of(echo, &answers);
            report.findings.push(Finding::FaultyEcho(judgement));
        }
        // A log that agrees has said as much already.
        let is_said = |finding: &Finding| has_log && matches!(finding, Finding::RightNoSolution);
        report
            .findings
            .extend(no_solution.filter(|finding| !is_said(finding)));
        let has_count = counts.iter().any(|count| count.verdict().is_some()) || has_no_solution;
        report.findings.extend(counts);
        self.note_task(
            !answers.entries.is_empty() || has_no_solution,
            has_count,
            &mut report,
        )?;
        self.note_rooks(&answers, &mut report);
        report.entries = answers.entries;
        Ok(report)
    }

    fn judge_only_board(&self, index: u32, answers: &Answers, findings: &mut Vec<Finding>) {
        let judgement = self.judgement_of(index, answers);
        findings.push(Finding::Board(judgement));
        if let Judgement::Conflict(_) = judgement {
            let board = self.position(index).board;
            findings.push(Finding::Conflicts(Conflicts::of(&AttackMap::new(&board))));
        }
    }

    /// A pass says what it covers.
    fn note_others(
        &self,
        counter: &mut Counter,
        findings: &mut Vec<Finding>,
    ) -> Result<(), Stopped> {
        let total = counter.total_if_instant(&self.board, self.progress)?;
        let total = total.as_ref().and_then(Count::to_u128);
        if total != Some(1) {
            findings.push(Finding::OneOfSeveral { total });
        }
        Ok(())
    }

    pub fn judgement_of(&self, index: u32, answers: &Answers) -> Judgement {
        let item = self.item(index);
        match (self.standing(index), self.reading.repeated_square(item)) {
            (Standing::WrongSize, _) => Judgement::WrongSize(item.size),
            (Standing::Repeats(first), _) => {
                Judgement::Repeats(answers.entries.partition_point(|&entry| entry < first))
            }
            (Standing::IgnoresGiven, _) => Judgement::against(&self.board, &self.position(index))
                .expect("that is its standing"),
            (_, Some(square)) => Judgement::SquareTwice(square),
            (_, None) => Judgement::of(&self.position(index)),
        }
    }

    fn note_task(
        &self,
        has_answer: bool,
        has_count: bool,
        report: &mut RunReport,
    ) -> Result<(), Stopped> {
        let is_unanswered = match self.task() {
            Some(Task::One) => !has_answer && self.has_solution()?,
            Some(Task::Count) => !has_count,
            Some(Task::Log) => report.log.is_none(),
            _ => false,
        };
        if is_unanswered {
            report
                .findings
                .extend(self.task().map(Finding::TaskUnanswered));
        }
        Ok(())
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
        let queens_would_fail = answers.entries.iter().any(differs);
        report
            .findings
            .push(Finding::JudgedAsRooks { queens_would_fail });
    }
}
