//! Takes the evidence for a diagnosis out of a text that has been judged.

use num_bigint::BigInt;

use super::diagnosis::{Evidence, MOST_BOARDS, MOST_ROWS, Outcome};
use super::finding::Verdict;
use super::report::{Report, RunReport};
use crate::notation::{Reading, Task};

pub fn gather(reading: &Reading, report: &Report) -> Vec<Evidence> {
    let mut gathered = Vec::new();
    let mut count_before = None;
    for run in &report.runs {
        if let Some(mut evidence) = of_run(reading, report, run) {
            evidence.count_before = count_before;
            count_before = evidence.count.clone();
            gathered.push(evidence);
        }
    }
    gathered
}

/// `None` if no search is to blame for its verdict, as when it answers another question.
fn outcome(run: &RunReport, wants_classes: bool) -> Option<Outcome> {
    let fails = run.verdict() == Verdict::Fail;
    let has_wrong_log = run
        .log
        .as_ref()
        .is_some_and(|log| log.recording.first_fault.is_some());
    let has_wrong_claim = match &run.claims.count {
        Some(_) => run.claims.is_count_wrong,
        None => run.claims.is_no_solution_wrong,
    };
    let is_list = run.entries.len() > 1 || run.entries.len() == 1 && run.is_list_required;
    let has_wrong_list = is_list && fails && (!run.missing.is_empty() || wants_classes);
    let is_wrong = has_wrong_log || has_wrong_claim || has_wrong_list || !run.faults.is_empty();
    match run.verdict() {
        Verdict::Undecided => None,
        _ if is_wrong => Some(Outcome::Wrong),
        Verdict::Pass => Some(Outcome::Right),
        Verdict::Fail => None,
    }
}

fn of_run(reading: &Reading, report: &Report, run: &RunReport) -> Option<Evidence> {
    let wants_classes = reading.options.task == Some(Task::Unique);
    let outcome = outcome(run, wants_classes)?;
    let log = run.log.as_ref().map(|log| log.recording.clone());
    // A log that runs off its board has made the run's look larger.
    let board = log.as_ref().map_or(&run.board, |log| &log.board);
    // The catalogue knows only searches of empty boards.
    if board.size().get() > MOST_ROWS || !board.is_empty() {
        return None;
    }
    let mut evidence = Evidence::of_nothing(board.clone(), outcome);
    evidence.log = log;
    evidence.empty_claims = run.claims.of_no_solution;
    evidence.is_about_classes = wants_classes;
    if let Some(count) = &run.claims.count {
        evidence.count = count.digits.parse().ok();
        evidence.is_about_classes = count.is_of_classes;
    } else if run.claims.of_no_solution > 0 {
        evidence.count = Some(BigInt::ZERO);
    }
    // The catalogue has no search that finds classes.
    if evidence.is_about_classes && outcome == Outcome::Right {
        return None;
    }

    let is_invalid = |&index: &u32| report.standings[index as usize].is_invalid();
    evidence.has_invalid_answer = run.entries.iter().any(is_invalid);
    evidence.is_whole_list = run.entries.len() > 1 || run.is_list_required;
    // One right board beside a count is an example, which another function may have found.
    let is_example = !evidence.is_whole_list && run.faults.is_empty() && run.claims.count.is_some();
    if !is_example {
        evidence.answer_count = run.entries.len();
        for &index in run.entries.iter().take(MOST_BOARDS) {
            let position = reading.position(&reading.items[index as usize]);
            evidence.answers.push(position.squares());
        }
    }
    Some(evidence)
}
