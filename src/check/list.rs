//! Judges a run's boards as a list, and says what is wrong with it or missing from it.

use super::counter::Counter;
use super::report::{Remark, RunReport, Standing, Verdict};
use super::run::{Answers, Run};
use super::{Missing, coverage};
use crate::board::{Position, Size};
use crate::count::Count;
use crate::notation::{Format, Task};
use crate::progress::Stopped;
use crate::words::{counted, grouped};

/// The most faulty entries, and missing ones, that get a line.
const MOST_LINES: usize = 20;
/// So many faulty boards and then one right one may be a search that improves whole boards.
const LEAST_CANDIDATES: usize = 3;

impl Run<'_> {
    pub fn judge_list(
        &self,
        answers: &Answers,
        missing: Missing,
        counter: &mut Counter,
        report: &mut RunReport,
    ) -> Result<(), Stopped> {
        let mut verdict = if report.faults.is_empty() {
            Verdict::Pass
        } else {
            Verdict::Fail
        };
        let mut summary = self.tally(answers, report.faults.len());
        if let Some(size) = self.other_size_of_all(answers) {
            let rows = counted(size, "row");
            summary = format!("{summary} The size is wrong: each has {rows}.");
        }
        let is_required =
            missing == Missing::Forbid || matches!(self.task(), Some(Task::All | Task::Unique));
        if is_required || missing == Missing::Mention {
            let (is_whole, sentence) = self.judge_coverage(answers, counter, report)?;
            summary = format!("{summary} {sentence}");
            if is_required && !is_whole {
                verdict = Verdict::Fail;
            }
        }
        let may_be_candidates = !is_required && self.may_be_candidates(answers, report);
        report.remarks.push(Remark::Judged(
            if may_be_candidates {
                Verdict::Undecided
            } else {
                verdict
            },
            summary,
        ));
        if may_be_candidates {
            let text = "Only the last board is valid. If that is the answer and the others are steps towards it, add --task one. If each is an answer, add --task all.";
            report.remarks.push(Remark::Note(text.to_owned()));
            return Ok(());
        }
        let has_right_count = report
            .claims
            .count
            .as_ref()
            .is_some_and(|count| count.is_right);
        let is_only_short = verdict == Verdict::Fail && report.faults.is_empty();
        if is_only_short && has_right_count && self.task().is_none() {
            let text = "The count is right. If the boards are only examples, add --task count.";
            report.remarks.push(Remark::Note(text.to_owned()));
        }
        self.list_problems(answers, report);
        Ok(())
    }

    fn tally(&self, answers: &Answers, faults: usize) -> String {
        let is_repeat = |index: &&u32| matches!(self.standing(**index), Standing::Repeats(_));
        let repeated = answers.entries.iter().filter(is_repeat).count();
        let boards = counted(answers.entries.len(), "board");
        let n = grouped(self.board.size());
        let piece = self.board.piece();
        let valid = grouped(answers.entries.len() - faults);
        let invalid = grouped(faults - repeated);
        format!(
            "{boards} of {n}×{n} {piece}s: {valid} valid, {invalid} invalid, {} repeated.",
            grouped(repeated)
        )
    }

    /// The size of the boards, if they all have one that was not asked for.
    fn other_size_of_all(&self, answers: &Answers) -> Option<Size> {
        let mut sizes = answers.entries.iter().map(|&index| self.item(index).size);
        let first = sizes.next().filter(|&size| size != self.board.size())?;
        sizes.all(|size| size == first).then_some(first)
    }

    fn may_be_candidates(&self, answers: &Answers, report: &RunReport) -> bool {
        let conflicts = answers
            .entries
            .iter()
            .take_while(|&&index| self.standing(index) == Standing::Conflict)
            .count();
        let is_same =
            |&index: &u32| matches!(self.standing(index), Standing::Valid | Standing::Repeats(_));
        let ends_right =
            answers.found.len() == 1 && answers.entries[conflicts..].iter().all(is_same);
        self.task().is_none()
            && conflicts >= LEAST_CANDIDATES
            && ends_right
            && !report.faults.is_empty()
    }

    /// Whether the list is as whole as it should be, and a sentence that says so.
    fn judge_coverage(
        &self,
        answers: &Answers,
        counter: &mut Counter,
        report: &mut RunReport,
    ) -> Result<(bool, String), Stopped> {
        let found = &answers.found;
        let total = counter.total(&self.board, self.progress)?;
        let Some(total) = total.as_ref().and_then(Count::to_u128) else {
            report.missing = coverage::missing_solutions(&self.board, found, self.progress)?;
            let text = "This board has too many solutions to count them here, so the list is not confirmed as whole.";
            return Ok((false, text.to_owned()));
        };
        let wants_classes = self.task() == Some(Task::Unique);
        let has_all = total == found.len() as u128;
        if has_all && !wants_classes {
            return Ok((true, "No solution is missing.".to_owned()));
        }
        // In a list with faults, a missing image is more likely lost than left out on purpose.
        let may_be_classes =
            wants_classes || self.task() != Some(Task::All) && report.faults.is_empty();
        let covered = if may_be_classes {
            coverage::solutions_in_classes(found, self.progress)?
        } else {
            None
        };
        if covered == Some(total) {
            let mut text = "That is exactly one from each symmetry class.".to_owned();
            if found.len() == 1 && !wants_classes {
                text.push_str(" A program that stops at its first solution looks the same; --task all tells them apart.");
            }
            return Ok((true, text));
        }
        let text = match covered {
            None if wants_classes => {
                "Some of them are turns or mirror images of each other.".to_owned()
            }
            Some(covered) if wants_classes => format!(
                "Their classes hold only {} of {}.",
                grouped(covered),
                counted(total, "solution")
            ),
            _ => {
                report.missing = coverage::missing_solutions(&self.board, found, self.progress)?;
                format!(
                    "Missing: {} of {}.",
                    grouped(total - found.len() as u128),
                    counted(total, "solution")
                )
            }
        };
        Ok((false, text))
    }

    fn list_problems(&self, answers: &Answers, report: &mut RunReport) {
        for &place in report.faults.iter().take(MOST_LINES) {
            let fault = self.fault_of(answers.entries[place as usize], answers);
            report.remarks.push(Remark::Entry(format!(
                "Entry {}: {fault}",
                grouped(place + 1)
            )));
        }
        if report.faults.len() > MOST_LINES {
            report.remarks.push(Remark::Entry(format!(
                "And {} more.",
                grouped(report.faults.len() - MOST_LINES)
            )));
        }
        for solution in report.missing.iter().take(MOST_LINES) {
            let position = Position {
                board: self.board.clone(),
                solution: Some(solution.clone()),
            };
            let columns = Format::list_from(self.reading.base()).text(&position);
            report
                .remarks
                .push(Remark::Entry(format!("Missing: {}", columns.trim_end())));
        }
    }
}
